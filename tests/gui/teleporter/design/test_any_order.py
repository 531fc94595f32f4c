import random

import pytest
from PySide6.QtWidgets import QApplication

from core.teleporter.model.file.reading import parse_design
from core.teleporter.model.file.writing import write_puzzle
from gui.teleporter.design.table.view import CellTable
from tests.driver.events import dialog
from tests.gui.teleporter.design.setter import Setter

KEYS = "Tab Shift+Tab Return Space Del F2 Esc Down Up Right Shift+Down Ctrl+Z Ctrl+Y Ctrl+X Ctrl+V Ctrl+A Ctrl+I Ctrl+]"
TEXTS = ("Owl", "vampire", "Tower", " ")
PASTED = ("Bat\tVampire", "a\nb\nc", "Name,Goal\nIgor,Tower", "1\t2\t3\t4\t5")


@pytest.mark.parametrize(("seed", "size"), [(0, (1093, 550)), (1, (1400, 1000))])
def test_edits_in_any_order_leave_a_puzzle_that_saves_and_a_table_that_shows_it(launch, seed, size):
    setter, rng = Setter(launch(*size)), random.Random(seed)
    setter.open("manor")
    setter.panel.part("Items").setFocus()
    checked = None
    for _ in range(150):
        choice, grids = (
            rng.random(),
            [grid for grid in setter.panel.findChildren(CellTable) if grid.isVisible() and grid.rows],
        )
        if dialog():
            setter.keys(rng.choice(["Down", "Right", "Return", "Esc"]))
        elif not setter.panel.isAncestorOf(setter.user.window.focusWidget()):
            setter.keys("Ctrl+I")  # back from the toolbar, where Space could begin a new puzzle
        elif choice < 0.1:
            setter.tab(rng.choice(["Items", "Rules", "Camps", "Plans", "Words"]))
        elif choice < 0.4 and grids:
            grid = rng.choice(grids)
            setter.click(grid, rng.randrange(grid.rows), rng.randrange(grid.model().columnCount()))
        elif choice < 0.55 and isinstance(QApplication.focusWidget(), CellTable):
            setter.type(rng.choice(TEXTS))
        else:
            QApplication.clipboard().setText(rng.choice(PASTED))
            setter.keys(rng.choice(KEYS.split()))
        if (typed := setter.page.value_as_typed()) is not checked:
            assert parse_design(write_puzzle(typed)) == typed
            checked = typed
        if setter.panel.part("Items").isVisible():
            assert {row.removesuffix("Anywhere") for row in setter.table()} == setter.items()
    while dialog():
        dialog().close()
    setter.page.finish_typing()
