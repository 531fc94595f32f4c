"""A triangle of tick boxes, one for each pair of things: conflicts of attributes, or links of camps."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.kit.icons import draw_glyph
from gui.kit.text import CENTRE, as_tooltip, draw_text
from gui.kit.theme import font, theme
from gui.kit.widgets import ARROWS, PRESS_KEYS, draw_box
from gui.teleporter.board.looks import Look

_NAMES_WIDTH, _PITCH = 112, 26


class PairMatrix(QWidget):
    """Rows are named. Columns carry the icon or the number of the row that they stand for."""

    toggled = Signal(int, int)

    def __init__(self, name: str, glyph: str, *, with_itself: bool) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMouseTracking(True)
        self._glyph, self._diagonal = glyph, int(with_itself)
        self._names: Sequence[str] = ()
        self._looks: Sequence[Look] = ()
        self._ticked: Callable[[int, int], bool] = lambda _row, _column: False
        self._cursor = (0, 0)

    def show_pairs(self, names: Sequence[str], ticked: Callable[[int, int], bool], looks: Sequence[Look] = ()) -> None:
        self._names, self._ticked, self._looks = names, ticked, looks
        self._move_cursor(*self._cursor)
        self.setFixedSize(_NAMES_WIDTH + _PITCH * len(names) + 2, _PITCH * (len(names) + 1) + 2)

    def box(self, row: int, column: int) -> QRectF:
        return QRectF(_NAMES_WIDTH + column * _PITCH, (row + 1) * _PITCH, _PITCH, _PITCH).adjusted(2, 2, -2, -2)

    def paintEvent(self, event: QPaintEvent) -> None:
        look, exposed = theme(), QRectF(event.rect())
        with QPainter(self) as painter:
            for row, name in enumerate(self._names):
                line = QRectF(0, (row + 1) * _PITCH, _NAMES_WIDTH, _PITCH)
                self._draw_badge(painter, QRectF(0, line.top() + 2, 22, 22), row)
                if row < len(self._names) - 1 + self._diagonal:
                    self._draw_badge(painter, self.box(-1, row), row)
                draw_text(painter, line.adjusted(24, 0, -4, 0), name, font(12), look.text)
                for column in range(row + self._diagonal):
                    if not (box := self.box(row, column)).intersects(exposed):
                        continue
                    ticked, focused = self._ticked(row, column), self.hasFocus() and self._cursor == (row, column)
                    draw_box(
                        painter,
                        box,
                        5,
                        look.accent if ticked else look.raised,
                        look.text if focused else look.border,
                        1 + focused,
                    )
                    if ticked:
                        draw_glyph(painter, box.adjusted(3, 3, -3, -3), self._glyph, look.on_accent)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pair = self._pair_at(event)
        self.setToolTip(as_tooltip(self._words(*pair)) if pair else "")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if pair := self._pair_at(event):
            self._cursor = pair
            self.toggled.emit(*pair)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := ARROWS.get(Qt.Key(event.key())):
            self._move_cursor(self._cursor[0] + step[1], self._cursor[1] + step[0])
        elif event.key() in PRESS_KEYS and self._exists(*self._cursor):
            self.toggled.emit(*self._cursor)
        else:
            super().keyPressEvent(event)

    def _move_cursor(self, row: int, column: int) -> None:
        row = max(1 - self._diagonal, min(row, len(self._names) - 1))
        self._cursor = row, max(0, min(column, row - 1 + self._diagonal))
        self.setAccessibleDescription(self._words(*self._cursor) if self._exists(*self._cursor) else "")
        self.update()

    def _words(self, row: int, column: int) -> str:
        return f"{self._names[row]} and {self._names[column]}"

    def _exists(self, row: int, column: int) -> bool:
        return 0 <= row < len(self._names) and 0 <= column < row + self._diagonal

    def _pair_at(self, event: QMouseEvent) -> tuple[int, int] | None:
        pair = int(event.position().y() // _PITCH) - 1, int((event.position().x() - _NAMES_WIDTH) // _PITCH)
        return pair if self._exists(*pair) else None

    def _draw_badge(self, painter: QPainter, rect: QRectF, index: int) -> None:
        if self._looks:
            draw_glyph(painter, rect.adjusted(3, 3, -3, -3), self._looks[index].glyph, self._looks[index].colour)
        else:
            draw_text(painter, rect, str(index + 1), font(11, bold=True), theme().muted, CENTRE)
