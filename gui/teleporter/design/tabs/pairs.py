"""Tables with a row and a column of tick boxes for each attribute or camp. A row also has its icon and its name."""

from collections.abc import Sequence
from functools import partial
from itertools import product

from PySide6.QtCore import QModelIndex, QPoint, QRectF
from PySide6.QtGui import QPainter, QPaintEvent

from core.teleporter.model.rules import fold
from gui.kit.theme import theme
from gui.teleporter.design.icon_picker import IconPicker
from gui.teleporter.design.mode import Design, Edit
from gui.teleporter.design.table.cells import CellLook, paint_cell
from gui.teleporter.design.table.editor import CellEditor
from gui.teleporter.design.table.view import ROW_HEIGHT, CellTable

ICON, NAME, TICKS = 0, 1, 2


class PairTable(CellTable):
    text_columns = (NAME,)
    relation = ""  # what a tick says of its row and its column
    names: Sequence[str] = ()

    def __init__(self, name: str, design: Design) -> None:
        super().__init__(name)
        self.design = design
        self.editor = CellEditor(self, design, self._name_at, self.edit_for)
        self.moved.connect(self._uncover_cursor)

    def badge(self, _number: int) -> CellLook:
        raise NotImplementedError

    def tick_box(self, _one: int, _other: int) -> CellLook:
        raise NotImplementedError

    def toggle(self, _one: int, _other: int) -> None:
        raise NotImplementedError

    def set_icon(self, _number: int, _icon: str | None) -> None:
        raise NotImplementedError

    def edit_for(self, _row: int, _column: int, _name: str) -> Edit:
        raise NotImplementedError

    def show_names(self, names: Sequence[str], blank_rows: int = 0) -> None:
        first, self.names = not self.rows, names
        self.show_size(len(names) + blank_rows, TICKS + len(names))
        if first:
            self.go_to(0, NAME, quietly=True)

    def cell(self, row: int, column: int) -> CellLook:
        if max(row, column - TICKS) >= len(self.names):
            return CellLook()
        name = self.names[row]
        if column == ICON:
            return self.badge(row)._replace(tip=f"Choose an icon for {name}")
        if column == NAME:
            return CellLook(name, tip=f"{name}. Double-click or type to rename it everywhere.")
        return self.tick_box(row, column - TICKS)

    def heading(self, column: int) -> CellLook:
        if column == NAME and not self.horizontalOffset():
            return CellLook(self.relation, ink="muted")
        number = column - TICKS
        shown = 0 <= number < len(self.names) and self.columnViewportPosition(column) >= self._names_width
        return self.badge(number)._replace(tip=self.names[number]) if shown else CellLook()

    def press(self, row: int, column: int) -> None:
        if row >= len(self.names):
            self.go_to(row, NAME)
            self.editor.start()
        elif column == ICON:
            self.choose_icon(row)
        elif column >= TICKS:
            self.toggle(row, column - TICKS)

    def paintEvent(self, event: QPaintEvent) -> None:
        """Icons and names stay in sight while the boxes scroll sideways, under them."""
        super().paintEvent(event)
        if offset := self.horizontalOffset():
            with QPainter(self.viewport()) as painter:
                painter.fillRect(0, 0, self._names_width, self.height(), theme().panel)
                for row, column in product(range(self.rows), (ICON, NAME)):
                    box = self.box(row, column).translated(offset, 0)
                    if box.intersects(event.rect()):
                        paint_cell(painter, QRectF(box), self.cell(row, column), self.scale)

    def indexAt(self, point: QPoint) -> QModelIndex:
        return super().indexAt(point - QPoint(self.horizontalOffset() * (point.x() < self._names_width), 0))

    def scrollContentsBy(self, across: int, down: int) -> None:
        super().scrollContentsBy(across, down)
        self.viewport().update()
        self.horizontalHeader().viewport().update()

    def _uncover_cursor(self) -> None:
        if self.place[1] >= TICKS and (covered := self._names_width - self.box(*self.place).left()) > 0:
            self.horizontalScrollBar().setValue(self.horizontalOffset() - covered)

    @property
    def _names_width(self) -> int:
        return self.columnWidth(ICON) + self.columnWidth(NAME)

    def go_to_name(self, name: str | None) -> None:
        """Stays in its row if there is no such name."""
        rows = (row for row, other in enumerate(self.names) if name and fold(other) == fold(name))
        self.go_to(next(rows, self.place[0]), NAME)

    def choose_icon(self, row: int) -> None:
        self.horizontalScrollBar().setValue(0)
        IconPicker(self, self.box(row, ICON), self.names[row], partial(self.set_icon, row))

    def _name_at(self, row: int, _column: int) -> str:
        return self.names[row] if row < len(self.names) else ""

    def widths(self) -> dict[int, float]:
        """The same for any names, so that renaming does not move the boxes."""
        return {ICON: ROW_HEIGHT + 6, NAME: 124} | dict.fromkeys(range(TICKS, TICKS + len(self.names)), ROW_HEIGHT)
