"""A list of fixed size whose entries a subclass paints. It scrolls if they are too many."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSize, Qt
from PySide6.QtGui import QPainter, QShowEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QListWidget, QStyle, QStyledItemDelegate, QStyleOptionViewItem

from gui.kit.text import as_tooltip

Index = QModelIndex | QPersistentModelIndex

_SCROLL_BAR = 10


class PaintedList(QListWidget):
    def __init__(self, name: str, size: QSize, columns: int, rows: int, most_entries: int, scale: float) -> None:
        """Entries are measured and painted as if `scale` were 1."""
        super().__init__()
        self.scale, cell = scale, QSize(size.width() // columns, size.height() // rows) * scale
        scrolls, policy = most_entries > columns * rows, Qt.ScrollBarPolicy
        self.setAccessibleName(name)
        self.setViewMode(QListWidget.ViewMode.IconMode)
        self.setMovement(QListWidget.Movement.Static)
        self.setSelectionRectVisible(False)
        self.setAutoScroll(False)
        self.setUniformItemSizes(True)
        self.setGridSize(cell)
        self.setHorizontalScrollBarPolicy(policy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(policy.ScrollBarAlwaysOn if scrolls else policy.ScrollBarAlwaysOff)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.verticalScrollBar().setSingleStep(cell.height() // 3)
        self.setFixedSize(cell.width() * columns + 2 + _SCROLL_BAR * scrolls, cell.height() * rows + 2)
        self.setItemDelegate(_Delegate(self))
        self.setMouseTracking(True)
        self.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.currentRowChanged.connect(self._show_current)

    def show_entries(self, count: int) -> None:
        self.clear()
        self.addItems([self.describe(row)[0] for row in range(count)])  # typing goes by the title
        self.describe_entries()

    def describe_entries(self) -> None:
        self.model().blockSignals(True)  # or each would lay the list out anew
        for row in range(self.count()):
            title, details, tooltip = self.describe(row)
            entry = self.item(row)
            entry.setData(Qt.ItemDataRole.AccessibleTextRole, f"{title}. {details}")
            entry.setToolTip(as_tooltip(tooltip))
        self.model().blockSignals(False)
        self.viewport().update()

    def describe(self, row: int) -> tuple[str, str, str]:
        """Its title, details for screen readers, and a tooltip."""
        raise NotImplementedError

    def paint_entry(self, painter: QPainter, rect: QRectF, row: int, *, pointed: bool) -> None:
        raise NotImplementedError

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._show_current()

    def wheelEvent(self, event: QWheelEvent) -> None:
        super().wheelEvent(event)
        event.setAccepted(self.verticalScrollBar().maximum() > 0)

    def _show_current(self) -> None:
        # Not under a pressed button, which would then be let go on another entry.
        if self.isVisible() and not QApplication.mouseButtons():
            self.scrollTo(self.currentIndex())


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
