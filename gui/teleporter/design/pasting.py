"""Cells on the clipboard, and adding a spreadsheet's rows to the design."""

from contextlib import suppress

import msgspec
from PySide6.QtCore import QStringListModel
from PySide6.QtWidgets import QApplication

from core.numbers import counted
from core.teleporter.design import spreadsheet
from core.teleporter.design.cast import with_cast
from core.teleporter.design.cast_reading import Cast
from core.teleporter.model.swaps import listed
from gui.teleporter.design.mode import Design

_OWN_FORMAT = "application/x-puzzlescope-cells"  # as plain text, a few names could be read in two ways


def copy_cells(texts: list[list[str]]) -> None:
    # Made by Qt: off screen the clipboard outlives Python, and a QMimeData made in Python then crashes the exit.
    model = QStringListModel([""])
    data = model.mimeData([model.index(0)])
    data.clear()
    data.setText(spreadsheet.write_cells(texts))
    data.setHtml(spreadsheet.write_html(texts))
    data.setData(_OWN_FORMAT, msgspec.json.encode(texts))
    QApplication.clipboard().setMimeData(data)


def own_cells() -> list[list[str]] | None:
    """Those on the clipboard, if Puzzlescope put them there."""
    if data := QApplication.clipboard().mimeData():
        with suppress(msgspec.DecodeError):
            return msgspec.json.decode(data.data(_OWN_FORMAT).data(), type=list[list[str]])
    return None


def is_from_spreadsheet(text: str) -> bool:
    """Whether it is the clipboard's text. Spreadsheets put a table in HTML beside it."""
    data = QApplication.clipboard().mimeData()
    return bool(data) and data.text() == text and "<table" in data.html().lower()


def read_pasted(text: str) -> list[spreadsheet.SheetRow]:
    """Raises InputError."""
    is_file = spreadsheet.is_csv(text) and not is_from_spreadsheet(text)
    return spreadsheet.read_csv(text) if is_file else spreadsheet.read_copied(text)


def add_cast(design: Design, cast: Cast) -> None:
    """As one step that can be undone. Raises InputError if the rows are ambiguous."""
    before = design.puzzle
    puzzle = with_cast(before, cast)
    new_items = len(puzzle.items) - len(before.items)
    new_camps = len(set(puzzle.camps).difference(before.camps))
    added = listed([counted(new, what) for new, what in ((new_items, "item"), (new_camps, "camp")) if new])
    updated = len(cast.rows) - new_items
    sentences = added and f"Added {added}.", updated and f"Updated {counted(updated, 'item')}.", left_out_notice(cast)
    design.apply(lambda _: puzzle, " ".join(str(each) for each in sentences if each))


def left_out_notice(cast: Cast) -> str:
    columns = list(cast.left_out)
    return f"Left out the column{'s' * (len(columns) > 1)} {listed(columns)}." if columns else ""
