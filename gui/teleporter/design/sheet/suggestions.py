"""Names that are offered under a cell while it is typed into."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit

from core.teleporter.model.rules import fold
from gui.teleporter.design.sheet.cells import Cell
from gui.teleporter.design.sheet.grid import Grid

_MOST_ROWS = 6


class Suggestions(Grid):
    """None is taken unless it is chosen, so "Wolf" never turns into "Wolfman". No popup: that would take the keys."""

    whole_rows = True

    def __init__(self, table: Grid, field: QLineEdit, take: Callable[[], object]) -> None:
        super().__init__("Suggestions", headed=False)
        self._table, self._field, self._take = table, field, take
        self._cells: Sequence[Cell] = ()
        self._chosen = False
        self.setParent(table)
        self.setProperty("role", "suggestions")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setFocusProxy(field)
        self.show_size(0, 1)
        self.stretch(0)
        self.hide()

    def offer(self, cells: Sequence[Cell], typed: str) -> None:
        """Those that begin as typed."""
        self._cells, self._chosen = [cell for cell in cells if fold(cell.text).startswith(fold(typed))], False
        self.show_size(len(self._cells), 1)
        self.scrollToTop()
        at = self._field.geometry().translated(self._table.viewport().pos())
        below = self._table.height() - at.bottom() - 3
        wanted = min(self.rows, _MOST_ROWS) * self.rowHeight(0) + 2
        height, width = min(wanted, max(below, at.top())), at.width() + 40
        top = at.bottom() + 2 if height <= below else at.top() - height - 1
        self.setGeometry(min(at.left(), self._table.width() - width - 4), top, width, height)
        self.setVisible(any(cell.text != typed for cell in self._cells))
        self.raise_()

    def step(self, by: int) -> None:
        self.go_to((self.place[0] + by if self._chosen else min(by, 0)) % self.rows, 0)
        self._chosen = True
        self._field.setText(self._cells[self.place[0]].text)
        self.viewport().update()

    def cell(self, row: int, _column: int) -> Cell:
        return self._cells[row] if row < len(self._cells) else Cell()

    def press(self, row: int, _column: int) -> None:
        self._field.setText(self._cells[row].text)
        self._take()

    def shows_selection(self) -> bool:
        return self._chosen

    def shows_cursor(self) -> bool:
        return False
