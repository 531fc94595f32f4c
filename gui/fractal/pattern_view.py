"""Patterns drawn as little grids, to look at or to edit."""

from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from core.fractal.rules.patterns import side_of
from core.fractal.view.colours import colour_map, colour_name
from gui.fractal.exploration import Cell
from gui.kit.theme import Theme, font, theme
from gui.kit.widgets import ARROWS, draw_box

_PADDING = 3
CELL_LINE, BLOCK_LINE = "#686470", "#9d90ff"


class CellInks(NamedTuple):
    off: str
    on: str


@lru_cache(maxsize=8)
def cell_inks(colours: str) -> CellInks:
    """The heatmap's own two, so that a cell looks the same wherever it is explained."""
    return CellInks(*map(colour_name, colour_map(colours)[[0, -1]]))


def cell_rect(area: QRectF, side: int, cell: Cell) -> QRectF:
    pitch = area.width() / side
    gap = min(1.5, pitch * 0.07)
    return QRectF(area.left() + cell[0] * pitch, area.top() + cell[1] * pitch, pitch, pitch).adjusted(
        gap, gap, -gap, -gap
    )


def cell_under(area: QRectF, side: int, point: QPointF) -> Cell | None:
    x, y = (int(offset * side // area.width()) for offset in (point.x() - area.left(), point.y() - area.top()))
    return (x, y) if 0 <= x < side and 0 <= y < side else None


def draw_pattern(painter: QPainter, area: QRectF, pattern: str, on: str = "") -> None:
    side, look = side_of(pattern), theme()
    inks = {"#": QColor(on or look.accent), ".": QColor(look.border)}
    radius = min(4.0, area.width() / side * 0.16)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(Qt.PenStyle.NoPen)
    for y, row in enumerate(pattern.split("/")):
        for x, cell in enumerate(row):
            if side > 6:
                painter.fillRect(cell_rect(area, side, (x, y)), inks[cell])
            else:
                painter.setBrush(inks[cell])
                painter.drawRoundedRect(cell_rect(area, side, (x, y)), radius, radius)


def draw_cells(painter: QPainter, area: QRectF, pattern: str, inks: CellInks) -> None:
    """As the heatmap shows them: parted and framed by lines, so that both colours show on any ground."""
    side = side_of(pattern)
    line = min(2.0, area.width() / side * 0.09)
    pitch = (area.width() - line) / side
    cells: dict[str, list[QRectF]] = {".": [], "#": []}
    for y, row in enumerate(pattern.split("/")):
        for x, cell in enumerate(row):
            cells[cell].append(
                QRectF(area.left() + line + x * pitch, area.top() + line + y * pitch, pitch - line, pitch - line)
            )
    draw_box(painter, area, line, CELL_LINE)
    for ink, rects in zip(inks, cells.values(), strict=True):
        if rects:
            painter.setBrush(QColor(ink))
            painter.drawRects(rects)


def draw_offspring(painter: QPainter, area: QRectF, names: tuple[str, ...], lit: str, look: Theme) -> None:
    """The letters of the nine that a block becomes."""
    face = font(round(2 + area.width() * 0.23), bold=True)
    for k, name in enumerate(names):
        cell = cell_rect(area, 3, (k % 3, k // 3)).adjusted(-0.5, -0.5, 0.5, 0.5)
        draw_box(painter, cell, area.width() / 16, look.accent if name == lit else look.hover)
        painter.setFont(face)
        painter.setPen(QColor(look.on_accent if name == lit else look.text))
        painter.drawText(cell, Qt.AlignmentFlag.AlignCenter | Qt.TextFlag.TextDontClip, name)


class PatternView(QWidget):
    """While editable, a click or Space asks for a cell to be toggled."""

    toggled = Signal(int, int)

    def __init__(self, name: str, size: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.set_size(size)
        self.pattern = ""
        self.inks: CellInks | None = None  # None for the theme's
        self._ringed: Cell | None = None
        self._cursor = (0, 0)
        self._editable = self._framed = False

    def set_size(self, size: int) -> None:
        self.setFixedSize(size + 2 * _PADDING, size + 2 * _PADDING)
        self.area = QRectF(_PADDING, _PADDING, size, size)

    def show_pattern(
        self, pattern: str, *, editable: bool = False, ringed: Cell | None = None, framed: bool = False
    ) -> None:
        if side_of(pattern) != side_of(self.pattern):
            self._cursor = (0, 0)
        self.pattern, self._editable, self._ringed, self._framed = pattern, editable, ringed, framed
        self.setAccessibleDescription(pattern)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus if editable else Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor if editable else Qt.CursorShape.ArrowCursor)
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if not self.pattern:
            return
        with QPainter(self) as painter:
            if self.inks:
                draw_cells(painter, self.area, self.pattern, self.inks)
            else:
                draw_pattern(painter, self.area, self.pattern)
            if self._editable or self._framed:
                edge = theme().gold if self._editable else theme().good
                draw_box(painter, self.area.adjusted(-2, -2, 2, 2), 6, None, edge, 2)
            if ringed := self._cursor if self.hasFocus() else self._ringed:
                ring = cell_rect(self.area, side_of(self.pattern), ringed)
                for ink, width in ((theme().panel, 4), (theme().text, 2)):
                    draw_box(painter, ring, 3, None, ink, width)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self._editable and (cell := cell_under(self.area, side_of(self.pattern), event.position())):
            self.toggled.emit(*cell)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := ARROWS.get(Qt.Key(event.key())):
            x, y = ((at + by) % side_of(self.pattern) for at, by in zip(self._cursor, step, strict=True))
            self._cursor = x, y
            self.update()
        elif event.key() == Qt.Key.Key_Space and self._editable:
            self.toggled.emit(*self._cursor)
        else:
            super().keyPressEvent(event)


def scroll_area_of(part: QWidget) -> QWidget:
    """Its size includes the scroll bar. Pictures that shrank when that came could make it go and come for ever."""
    while not isinstance(part, QScrollArea) and (parent := part.parentWidget()):
        part = parent
    return part
