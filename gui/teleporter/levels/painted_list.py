"""A list of fixed size whose entries a subclass paints."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyle, QStyledItemDelegate, QStyleOptionViewItem

Index = QModelIndex | QPersistentModelIndex


class PaintedList(QListWidget):
    def __init__(self, name: str, cell: QSize, columns: int, rows: int, scale: float) -> None:
        """Entries are measured and painted as if `scale` were 1."""
        super().__init__()
        self.scale, cell = scale, cell * scale
        self.setAccessibleName(name)
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setSelectionRectVisible(False)
        self.setAutoScroll(False)
        self.setGridSize(cell)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedSize(cell.width() * columns + 2, cell.height() * rows + 2)
        self.setItemDelegate(_Delegate(self))
        self.setMouseTracking(True)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)

    def add_entry(self, title: str, details: str) -> QListWidgetItem:
        """The details are for screen readers. Typing goes by the title."""
        entry = QListWidgetItem(title, self)
        entry.setData(Qt.ItemDataRole.AccessibleTextRole, f"{title}. {details}")
        return entry

    def paint_entry(self, painter: QPainter, rect: QRectF, row: int, *, pointed: bool) -> None:
        raise NotImplementedError


class _Delegate(QStyledItemDelegate):
    def __init__(self, entries: PaintedList) -> None:
        super().__init__(entries)
        self._entries = entries

    def sizeHint(self, _option: QStyleOptionViewItem, _index: Index) -> QSize:
        return self._entries.gridSize()

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        pointed = QStyle.StateFlag.State_MouseOver in option.state  # type: ignore[attr-defined]
        entries = self._entries
        place = entries.visualRect(index)
        painter.save()
        painter.translate(place.topLeft())
        painter.scale(entries.scale, entries.scale)
        rect = QRectF(0, 0, place.width() / entries.scale, place.height() / entries.scale)
        entries.paint_entry(painter, rect, index.row(), pointed=pointed)
        painter.restore()
