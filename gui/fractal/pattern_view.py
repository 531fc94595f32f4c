"""Patterns drawn as little grids, to look at or to edit."""

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QScrollArea, QWidget

from core.fractal.rules.patterns import side_of
from gui.fractal.exploration import Cell
from gui.kit.theme import theme
from gui.kit.widgets import ARROWS, draw_box

_PADDING = 3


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


class PatternView(QWidget):
    """While editable, a click or Space asks for a cell to be toggled."""

    toggled = Signal(int, int)

    def __init__(self, name: str, size: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.set_size(size)
        self.pattern = ""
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
            draw_pattern(painter, self.area, self.pattern)
            if self._editable or self._framed:
                draw_box(
                    painter,
                    self.area.adjusted(-2, -2, 2, 2),
                    6,
                    None,
                    theme().gold if self._editable else theme().good,
                    2,
                )
            if ringed := self._cursor if self.hasFocus() else self._ringed:
                draw_box(painter, cell_rect(self.area, side_of(self.pattern), ringed), 3, None, theme().text, 2)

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


def panel_width(part: QWidget) -> int:
    """With the scroll bar, if any. Pictures that shrank when it came could make it go, and come again, for ever."""
    while not isinstance(part, QScrollArea) and (parent := part.parentWidget()):
        part = parent
    return part.width()
