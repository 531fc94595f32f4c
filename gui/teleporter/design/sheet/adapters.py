"""The model and the header that Qt needs for a table, both fed from cells."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, Qt
from PySide6.QtGui import QPainter, QStandardItemModel
from PySide6.QtWidgets import QHeaderView, QWidget

from gui.kit.text import as_tooltip
from gui.kit.theme import theme
from gui.teleporter.design.sheet.cells import Cell, paint_cell, scale_of

_SPOKEN = (Qt.ItemDataRole.AccessibleTextRole, Qt.ItemDataRole.ToolTipRole)


class SizeModel(QStandardItemModel):
    """Holds only the table's size. Its words are for tooltips and screen readers."""

    def __init__(self, table: QWidget, cell: Callable[[int, int], Cell], heading: Callable[[int], Cell]) -> None:
        super().__init__(table)
        self._cell, self._heading = cell, heading

    def data(self, index: QModelIndex | QPersistentModelIndex, role: int = 0) -> Any:
        return _words(self._cell(index.row(), index.column()), role) if role in _SPOKEN and index.isValid() else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = 0) -> Any:
        across = orientation == Qt.Orientation.Horizontal
        return _words(self._heading(section), role) if across and role in _SPOKEN else None


class CellHeader(QHeaderView):
    def __init__(self, table: QWidget, heading: Callable[[int], Cell], *, ruled: bool) -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self._table, self._heading, self._ruled = table, heading, ruled

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        painter.fillRect(rect, theme().panel)
        paint_cell(painter, QRectF(rect), self._heading(section), scale_of(self._table), 12)
        if self._ruled:
            painter.fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), theme().border)


def _words(cell: Cell, role: int) -> str:
    words = cell.tip or ". ".join(filter(None, (cell.text, cell.note, cell.tag)))
    return as_tooltip(words) if role == Qt.ItemDataRole.ToolTipRole else words
