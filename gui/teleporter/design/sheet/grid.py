"""A table that asks for its cells as it paints them, so that an edit rebuilds nothing and the cursor stays."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QFocusEvent, QKeyEvent, QKeySequence, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QAbstractScrollArea, QFrame, QHeaderView, QTableView

from gui.kit.theme import faded, theme
from gui.kit.widgets import PRESS_KEYS, draw_box
from gui.teleporter.design.sheet.adapters import CellHeader, SizeModel
from gui.teleporter.design.sheet.cells import Cell, paint_cell, scale_of

ROW_HEIGHT = 26
_ERASERS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)


class Grid(QTableView):
    moved = Signal()  # the cursor, by the user

    _row_height = 0  # until it is built
    ruled = False  # lines between the rows
    whole_rows = False  # the cursor takes in a row

    def __init__(self, name: str, row_height: int = ROW_HEIGHT, *, headed: bool = True) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._model = SizeModel(self, self.cell, self.heading)
        self._quiet = False
        self.setHorizontalHeader(CellHeader(self, self.heading, ruled=self.ruled))
        self.setModel(self._model)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setEditTriggers(QTableView.EditTrigger.NoEditTriggers)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        keep_room_for_scroll_bar(self)
        self.setTabKeyNavigation(False)
        self.setAcceptDrops(False)
        self.horizontalHeader().setVisible(headed)
        self.verticalHeader().hide()
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setMinimumSectionSize(10)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        self._row_height = row_height
        self.fit()

    @property
    def scale(self) -> float:
        """Everything grows with the font."""
        return scale_of(self)

    def fit(self) -> None:
        """Sets the sizes of rows and columns."""
        self.horizontalHeader().setFixedHeight(round(ROW_HEIGHT * self.scale))
        self.verticalHeader().setDefaultSectionSize(round(self._row_height * self.scale))
        for column, width in self.widths().items():
            self.setColumnWidth(column, round(width * self.scale))

    def widths(self) -> dict[int, float]:
        """By column, at a scale of 1."""
        return {}

    def cell(self, row: int, column: int) -> Cell:
        raise NotImplementedError

    def heading(self, _column: int) -> Cell:
        return Cell()

    def press(self, _row: int, _column: int) -> None:
        """A click."""

    def activate(self, row: int, column: int) -> None:
        """Space or Enter, where that is not the same as a click."""
        self.press(row, column)

    def erase(self) -> None:
        """Delete or Backspace."""

    @property
    def place(self) -> tuple[int, int]:
        """The cursor's row and column."""
        return max(self.currentIndex().row(), 0), max(self.currentIndex().column(), 0)

    @property
    def rows(self) -> int:
        return self._model.rowCount()

    @property
    def full_height(self) -> int:
        """At which all rows are in sight."""
        header = self.horizontalHeader()
        return self.verticalHeader().length() + (0 if header.isHidden() else header.height())

    def box(self, row: int, column: int) -> QRect:
        return self.visualRect(self._model.index(row, column))

    def go_to(self, row: int, column: int, *, quietly: bool = False) -> None:
        self._quiet, flags = quietly, self.selectionModel().SelectionFlag
        index = self._model.index(max(0, min(row, self.rows - 1)), min(column, self._model.columnCount() - 1))
        self.selectionModel().setCurrentIndex(index, flags.ClearAndSelect)
        self._quiet = False

    def show_size(self, rows: int, columns: int) -> None:
        """Also when only the cells have changed."""
        if (rows, columns) != (self.rows, self._model.columnCount()):
            place, self._quiet = self.place, True
            self._model.setRowCount(rows)
            self._model.setColumnCount(columns)
            self.fit()
            self.go_to(*place, quietly=True)
        self.viewport().update()
        self.horizontalHeader().viewport().update()

    def stretch(self, *columns: int) -> None:
        for column in columns:
            self.horizontalHeader().setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)

    def takes_key(self, event: QKeyEvent) -> bool:
        """Keys that the window's shortcuts must leave to the table."""
        return event.key() in (*_ERASERS, *PRESS_KEYS) or event.matches(QKeySequence.StandardKey.Copy)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and self.takes_key(event):
            event.accept()
            return True
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.Resize) and self._row_height:
            self.fit()
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.rows and event.key() in PRESS_KEYS:
            self.activate(*self.place)
        elif self.rows and event.key() in _ERASERS:
            self.erase()
        else:
            super().keyPressEvent(event)

    def keyboardSearch(self, _text: str) -> None:
        """The model has no text to search."""

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        index = self.indexAt(event.position().toPoint())
        if event.button() == Qt.MouseButton.LeftButton and index.isValid() and index == self.currentIndex():
            self.press(*self.place)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Where all rows are in sight, the wheel is for what the table lies in."""
        if event.angleDelta().y() and not self.verticalScrollBar().maximum():
            event.ignore()
        else:
            super().wheelEvent(event)

    def currentChanged(
        self, current: QModelIndex | QPersistentModelIndex, previous: QModelIndex | QPersistentModelIndex
    ) -> None:
        super().currentChanged(current, previous)
        if self.whole_rows:
            self.viewport().update()
        if not self._quiet:
            self.moved.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        look, exposed, selection = theme(), event.rect(), self.selectionModel().selection()
        scale = self.scale
        rows = _between(self.rowAt(exposed.top()), self.rowAt(exposed.bottom()), self.rows)
        columns = _between(self.columnAt(exposed.left()), self.columnAt(exposed.right()), self._model.columnCount())
        with QPainter(self.viewport()) as painter:
            chosen = QRectF(self.visualRegionForSelection(selection).boundingRect())
            cursor = QRectF(self.visualRect(self.currentIndex()))
            if self.whole_rows:
                chosen = cursor = QRectF(4, cursor.top(), self.viewport().width() - 8, cursor.height())
            if self.rows and self.shows_selection():
                draw_box(painter, chosen, 5, look.tint)
            for row in rows:
                for column in columns:
                    paint_cell(painter, QRectF(self.box(row, column)), self.cell(row, column), scale)
                if self.ruled:
                    painter.fillRect(0, self.box(row, 0).bottom(), self.width(), 1, faded(look.border, 0.55))
            if self.rows and self.shows_cursor():
                draw_box(painter, cursor.adjusted(1, 1, -1, -1), 4, None, look.accent, 1.6)

    def shows_selection(self) -> bool:
        return self.hasFocus()

    def shows_cursor(self) -> bool:
        return self.hasFocus()

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self.viewport().update()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.viewport().update()


def keep_room_for_scroll_bar(area: QAbstractScrollArea) -> None:
    """So that one more row does not narrow the columns. The bar is unseen until it is needed."""
    bar = area.verticalScrollBar()
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    bar.rangeChanged.connect(lambda _, most: bar.setEnabled(most > 0))
    bar.setEnabled(False)


def _between(first: int, last: int, count: int) -> Sequence[int]:
    """Qt says -1 for a point past the end."""
    return range(first, count if last < 0 else last + 1) if first >= 0 else ()
