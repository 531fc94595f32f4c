"""What a user does in Design."""

import os
import shutil
from pathlib import Path

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.teleporter import parse_puzzle
from core.teleporter.design.cast import cells_of
from tests.driver.events import click, dialog, until, wait
from tests.samples import CASES, puzzle_path

CAST = CASES / "casts/manor.csv"


class Setter:
    def __init__(self, user):
        self.user, self.keys = user, user.keys
        user.press("Teleporter")
        user.press("Design")
        self.page = user.teleporter
        self.panel = self.page.designer.panel

    @property
    def puzzle(self):
        return self.page.document.value

    @property
    def notice(self):
        return self.panel.notice.text() if self.panel.notice.isVisible() else ""

    @property
    def rules(self):
        return [rule.sentence(self.puzzle.camps) for rule in self.puzzle.rules]

    def open(self, name):
        """A copy, so that it can be saved."""
        self.user.drop(Path(shutil.copy(puzzle_path(name), Path(os.environ["PUZZLESCOPE_HOME"]).parent)))

    def saved(self):
        self.keys("Ctrl+S")
        return parse_puzzle(self.page.document.file.path.read_text())

    def tab(self, name):
        if name != "Items" or self.panel.tabs.isTabVisible(0):
            self.user.tab(self.panel.tabs, name)
        return self.panel.part("Ideas" if name == "Faults" else name)

    def type(self, text):
        """Key by key, to whatever has the focus."""
        for character in text:
            if character in "\t\n":
                self.keys("Tab" if character == "\t" else "Return")
            else:
                target = dialog() or self.user.window
                QTest.keyClicks(target.focusWidget() or target, character)
                if dialog() not in (None, target):
                    wait()  # off screen, a popup that has just opened needs a moment to settle the focus
        wait()

    def paste(self, text):
        QApplication.clipboard().setText(text)
        self.keys("Ctrl+V")

    def click(self, grid, row, column):
        grid.scrollTo(grid.model().index(row, column))
        click(grid.viewport(), grid.box(row, column).center())

    def choose(self, *captions):
        """Clicks through the menu that is open."""
        for caption in captions:
            menu = dialog()
            place = menu.actionGeometry(next(action for action in menu.actions() if action.text() == caption)).center()
            QTest.mouseMove(menu, place)
            click(menu, place)
            until(lambda menu=menu: dialog() is not menu)

    def table(self):
        """As it is shown, without the blank row."""
        table = self.panel.part("Items")
        return [",".join(table.cell(row, column).text for column in range(4)) for row in range(table.rows - 1)]

    def items(self):
        return {",".join(cells_of(self.puzzle, item)) for item in self.puzzle.items}

    def figures(self):
        self.user.findings()
        return [value.text() for value in self.panel.figures.values.values()]
