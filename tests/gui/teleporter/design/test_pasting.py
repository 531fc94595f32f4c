import random
import subprocess
import sys

import pytest
from PySide6.QtCore import QMimeData
from PySide6.QtWidgets import QApplication

from core.teleporter.design import editing
from core.teleporter.model.puzzle import Item
from tests.gui.teleporter.design.setter import CAST
from tests.samples import ROOT

PIECES = [*'"",;|\'=+-\t\n\xa0é🦉', "  ", ", ", "Item", "Goal", "---", "camps =", "<b>", "&amp;", "007", "Smith"]


def names(setter):
    return [setter.puzzle.items[number].name for number in setter.puzzle.table_order]


def copy_in_a_spreadsheet(text):
    data = QMimeData()
    data.setText(text)
    data.setHtml("<table></table>")
    QApplication.clipboard().setMimeData(data)


def test_copy_then_paste_returns_any_names_unchanged(setter):
    rng, table = random.Random(0), setter.tab("Items")
    for _ in range(25):
        drawn = ("".join(rng.choices(PIECES, k=rng.randint(1, 3))).strip() for _ in range(rng.randint(1, 6)))
        wanted = list(dict.fromkeys(filter(None, drawn))) or ["Owl"]
        items = [Item(name, name, 0) for name in wanted]
        setter.page.document.open(editing.with_items(editing.new_puzzle(), items))
        before = setter.table()
        setter.click(table, 0, 0)
        width = rng.choice([1, 4])
        setter.keys(*["Shift+Down"] * (len(wanted) - 1), *["Shift+Right"] * (width - 1), "Ctrl+C", "Ctrl+V")
        assert setter.table() == before
        setter.keys("Del", "Ctrl+V")
        assert names(setter) == wanted


@pytest.mark.parametrize("row", [0, 10], ids=["over items", "in the blank row"])
def test_one_column_is_not_split_at_its_commas(manor, row):
    manor.click(table := manor.tab("Items"), row, 0)
    manor.paste('Smith, John\n"Lucky" Luke, Jr.\n')
    assert names(manor)[row : row + 2] == ["Smith, John", '"Lucky" Luke, Jr.']
    manor.keys("Ctrl+Z")
    manor.click(table, row, 0)
    copy_in_a_spreadsheet("Smith,John\nDoe,Jane\n")
    manor.keys("Ctrl+V")
    assert (names(manor)[row : row + 2], manor.table()[0].count("Hunter")) == (["Smith,John", "Doe,Jane"], 1)


def test_a_column_from_a_spreadsheet_pasted_in_play_begins_a_puzzle(user):
    user.press("Teleporter")
    copy_in_a_spreadsheet("Owl\nSmith,John\n")
    user.keys("Ctrl+V")
    assert [item.name for item in user.teleporter.document.value.items] == ["Owl", "Smith,John"]


@pytest.mark.parametrize("row", [0, 10], ids=["over items", "in the blank row"])
def test_a_whole_row_of_a_spreadsheet_is_pasted_without_its_empty_columns(manor, row):
    manor.click(manor.tab("Items"), row, 0)
    manor.paste("Bat\tNeutral\tTower\tCrypt" + "\t" * 2100 + "\n")
    assert manor.table()[row] == "Bat,Neutral,Tower,Crypt"


def test_the_program_ends_cleanly_with_its_cells_on_the_clipboard():
    script = "from gui.teleporter.design.pasting import *; app = QApplication([]); copy_cells([['Owl']])"
    assert subprocess.run([sys.executable, "-c", script], cwd=ROOT, check=False).returncode == 0


def test_a_column_that_is_left_out_is_named(setter):
    setter.user.press("Play")
    setter.user.paste(CAST.read_text().replace("\n", ",Colour\n", 1).replace("Kitchen\n", "Kitchen,red\n"))
    assert setter.notice == "Left out the column “Colour”."
    setter.user.paste("Item\tNotes\nBat\tsmall")
    assert setter.notice == "Added 1 item. Left out the column “Notes”."
