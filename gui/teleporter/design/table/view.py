"""A table view with its model and delegate. It asks for cells as it paints them, so an edit rebuilds nothing."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QEvent, QModelIndex, QPersistentModelIndex, QRect, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QKeySequence, QMouseEvent, QPainter, QResizeEvent, QStandardItemModel, QWheelEvent
from PySide6.QtWidgets import (
    QAbstractScrollArea,
    QHeaderView,
    QStyle,
    QStyledItemDelegate,
    QStyleOptionViewItem,
    QTableView,
)

from gui.kit.styling import scale_of
from gui.kit.text import as_tooltip
from gui.kit.theme import faded, theme
from gui.kit.timers import single_shot
from gui.kit.widgets import PRESS_KEYS, draw_box
from gui.teleporter.design.table.cells import CellLook, paint_cell

ROW_HEIGHT, SIDEWAYS_BAR = 26, 10
_DELETE_KEYS = (Qt.Key.Key_Delete, Qt.Key.Key_Backspace)
_ROLE, _SELECTED = Qt.ItemDataRole, QStyle.StateFlag.State_Selected
_SELECTABLE = Qt.ItemFlag.ItemIsEnabled | Qt.ItemFlag.ItemIsSelectable
_EDITABLE = _SELECTABLE | Qt.ItemFlag.ItemIsEditable

Index = QModelIndex | QPersistentModelIndex


class CellModel(QStandardItemModel):
    """Stores only the size. It asks the table for the words of tooltips and screen readers."""

    def __init__(self, table: "CellTable") -> None:
        super().__init__(table)
        self._table = table

    def flags(self, index: Index) -> Qt.ItemFlag:
        return _EDITABLE if index.column() in self._table.text_columns else _SELECTABLE

    def data(self, index: Index, role: int = _ROLE.DisplayRole) -> Any:
        return _words(role, self._table.cell, index.row(), index.column()) if index.isValid() else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _ROLE.DisplayRole) -> Any:
        return _words(role, self._table.heading, section) if orientation == Qt.Orientation.Horizontal else None


def _words(role: int, look_at: Callable[..., CellLook], *place: int) -> str | None:
    if role not in (_ROLE.AccessibleTextRole, _ROLE.ToolTipRole):
        return None
    cell = look_at(*place)
    words = cell.tip or ". ".join(filter(None, (cell.text, cell.note, cell.tag)))
    return as_tooltip(words) if role == _ROLE.ToolTipRole else words


class CellDelegate(QStyledItemDelegate):
    def __init__(self, table: "CellTable") -> None:
        super().__init__(table)
        self.table = table

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        table, rect = self.table, option.rect  # type: ignore[attr-defined]
        if _SELECTED in option.state:  # type: ignore[attr-defined]
            self._paint_selection(painter, rect, index)
        elif table.ruled:
            painter.fillRect(rect.left(), rect.bottom(), rect.width(), 1, faded(theme().border, 0.55))
        paint_cell(painter, QRectF(rect), table.cell(index.row(), index.column()), table.scale)

    def _paint_selection(self, painter: QPainter, rect: QRect, index: Index) -> None:
        table, look = self.table, theme()
        box = QRectF(4, rect.top(), table.viewport().width() - 8, rect.height()) if table.whole_rows else QRectF(rect)
        painter.save()
        painter.setClipRect(rect)
        painter.fillRect(rect, look.panel)  # over the style's own highlight
        if table.shows_selection():
            draw_box(painter, box, 5 if table.whole_rows else 0, look.tint)
        if table.shows_cursor() and (table.whole_rows or index == table.currentIndex()):
            draw_box(painter, box.adjusted(1, 1, -1, -1), 4, None, look.accent, 1.6)
        painter.restore()


class _CellHeader(QHeaderView):
    def __init__(self, table: "CellTable") -> None:
        super().__init__(Qt.Orientation.Horizontal, table)
        self._table = table

    def paintSection(self, painter: QPainter, rect: QRect, section: int) -> None:
        painter.fillRect(rect, theme().panel)
        paint_cell(painter, QRectF(rect), self._table.heading(section), self._table.scale, 12)
        if self._table.ruled:
            painter.fillRect(rect.adjusted(0, rect.height() - 1, 0, 0), theme().border)


class CellTable(QTableView):
    """A subclass says what each cell shows, and what a click, Enter and Delete do."""

    moved = Signal()  # the cursor, by the user

    ruled = False  # lines between the rows
    whole_rows = False  # the cursor takes in a row
    text_columns: tuple[int, ...] = ()  # those that a `CellEditor` may edit
    scale = 1.0  # everything grows with the font
    _row_height = 0  # until it is built
    _quiet = False

    def __init__(self, name: str, row_height: int = ROW_HEIGHT, *, headed: bool = True) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self._model = CellModel(self)
        self.setHorizontalHeader(_CellHeader(self))
        self.setModel(self._model)
        self.setItemDelegate(CellDelegate(self))
        self.setShowGrid(False)
        self.setSelectionMode(QTableView.SelectionMode.SingleSelection)
        if self.whole_rows:
            self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.setVerticalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        self.setHorizontalScrollMode(QTableView.ScrollMode.ScrollPerPixel)
        keep_room_for_scroll_bar(self)
        self.setTabKeyNavigation(False)
        self.horizontalHeader().setVisible(headed)
        self.verticalHeader().hide()
        for header in (self.horizontalHeader(), self.verticalHeader()):
            header.setMinimumSectionSize(10)
            header.setSectionResizeMode(QHeaderView.ResizeMode.Fixed)
        # A moment after the board: on a large screen, both in one frame would be felt.
        self._repainting = single_shot(self, 2, self._repaint_cells)
        self._row_height = row_height
        self._fit()

    def cell(self, row: int, column: int) -> CellLook:
        raise NotImplementedError

    def heading(self, _column: int) -> CellLook:
        return CellLook()

    def widths(self) -> dict[int, float]:
        """By column, at a scale of 1."""
        return {}

    def heights(self) -> Sequence[float]:
        """By row, at a scale of 1, where they differ."""
        return ()

    def press(self, _row: int, _column: int) -> None:
        """A click."""

    def activate(self, row: int, column: int) -> None:
        """Space or Enter, where that is not the same as a click."""
        self.press(row, column)

    def erase(self) -> None:
        """Delete or Backspace."""

    def leave_cell(self, key: int) -> None:
        """Moves the cursor on from a cell whose editing this key has ended."""
        self.go_to(self.place[0] + (-1 if key in (Qt.Key.Key_Up, Qt.Key.Key_Backtab) else 1), self.place[1])

    def shows_selection(self) -> bool:
        return self.hasFocus()

    def shows_cursor(self) -> bool:
        return self.hasFocus()

    def takes_key(self, event: QKeyEvent) -> bool:
        """Keys that the window's shortcuts must leave to the table."""
        return event.key() in (*_DELETE_KEYS, *PRESS_KEYS) or event.matches(QKeySequence.StandardKey.Copy)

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
        command = flags.ClearAndSelect | flags.Rows if self.whole_rows else flags.ClearAndSelect
        self.selectionModel().setCurrentIndex(index, command)
        self._quiet = False

    def show_size(self, rows: int, columns: int) -> None:
        """Also when only the cells have changed."""
        if (rows, columns) != (self.rows, self._model.columnCount()):
            place, self._quiet = self.place, True
            self._model.setRowCount(rows)
            self._model.setColumnCount(columns)
            self._fit()
            self.go_to(*place, quietly=True)
        else:
            self._fit_cells()
        self._repainting.start()

    def stretch(self, column: int) -> None:
        self.horizontalHeader().setSectionResizeMode(column, QHeaderView.ResizeMode.Stretch)

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent) and self.takes_key(event):
            event.accept()
            return True
        if event.type() in (QEvent.Type.FontChange, QEvent.Type.Resize) and self._row_height:
            self._fit()
        return super().event(event)

    def resizeEvent(self, event: QResizeEvent) -> None:
        """The viewport has its new width only now."""
        super().resizeEvent(event)
        self._fit_cells()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.rows and event.key() in PRESS_KEYS:
            self.activate(*self.place)
        elif self.rows and event.key() in _DELETE_KEYS:
            self.erase()
        else:
            super().keyPressEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        super().mouseReleaseEvent(event)
        index = self.indexAt(event.position().toPoint())
        if event.button() == Qt.MouseButton.LeftButton and index.isValid() and index == self.currentIndex():
            self.press(*self.place)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Where all rows are in sight, the wheel scrolls what the table lies in."""
        if event.angleDelta().y() and not self.verticalScrollBar().maximum():
            event.ignore()
        else:
            super().wheelEvent(event)

    def currentChanged(self, current: Index, previous: Index) -> None:
        quiet = self._quiet
        super().currentChanged(current, previous)
        if not quiet:
            self.moved.emit()

    def _repaint_cells(self) -> None:
        self.viewport().update()
        self.horizontalHeader().viewport().update()

    def _fit(self) -> None:
        self.scale = scale_of(self)
        self.horizontalHeader().setFixedHeight(round(ROW_HEIGHT * self.scale))
        self.verticalHeader().setDefaultSectionSize(round(self._row_height * self.scale))
        self._fit_cells()

    def _fit_cells(self) -> None:
        for column, width in self.widths().items():
            self.setColumnWidth(column, round(width * self.scale))
        for row, height in enumerate(self.heights() if self.rows else ()):
            self.setRowHeight(row, round(height * self.scale))


def keep_room_for_scroll_bar(area: QAbstractScrollArea) -> None:
    """So that one more row does not narrow the columns. The bar is unseen until it is needed."""
    bar = area.verticalScrollBar()
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOn)
    bar.rangeChanged.connect(lambda _, most: bar.setEnabled(most > 0))
    bar.setEnabled(False)
