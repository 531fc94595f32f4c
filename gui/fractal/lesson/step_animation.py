"""Draws the grid at any moment of Watch a step."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.fractal.view.explaining import Origin
from gui.fractal.pattern_view import cell_under, draw_pattern
from gui.kit.theme import theme
from gui.kit.widgets import draw_box

PHASES = 4
_ease = QEasingCurve(QEasingCurve.Type.InOutCubic).valueForProgress


class StepAnimation(QWidget):
    pointed = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Animation")
        self.setMinimumSize(260, 260)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMouseTracking(True)
        self.origins: list[Origin] = []  # in reading order
        self.followed = 0
        self.time = 0.0  # in phases: cut, turn, replace, join

    def block_rect(self, origin: Origin) -> QRectF:
        square, across = self._square, self._across
        gap = (_ease(self._done(0)) - _ease(self._done(3))) * square.width() * 0.24 / max(across, 2)
        size = (square.width() - gap * (across + 1)) / across
        corner = square.topLeft() + QPointF(origin.column, origin.row) * (size + gap) + QPointF(gap, gap)
        return QRectF(corner.x(), corner.y(), size, size)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for k, origin in enumerate(self.origins):
                area = self.block_rect(origin)
                if k == self.followed and 0.3 < self.time < 3.5:
                    draw_box(painter, area.adjusted(-3, -3, 3, 3), 6, None, theme().text, 2)
                painter.save()
                painter.translate(area.center())
                self._draw_block(painter, area.translated(-area.center()), origin, k)
                painter.restore()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if at := cell_under(self._square, self._across, event.position()):
            self.pointed.emit(at[1] * self._across + at[0])

    @property
    def _across(self) -> int:
        return self.origins[-1].column + 1

    @property
    def _square(self) -> QRectF:
        side = min(self.width(), self.height())
        return QRectF((self.width() - side) / 2, (self.height() - side) / 2, side, side)

    def _done(self, phase: int) -> float:
        """From 0 to 1, with a rest at either end."""
        return _clamped((self.time - phase) * 1.3 - 0.15)

    def _draw_block(self, painter: QPainter, area: QRectF, origin: Origin, place: int) -> None:
        # Blocks are replaced one after another, as a solver would take them.
        replaced = _ease(_clamped((self._done(2) * (len(self.origins) + 2) - place) / 3))
        shrink = 1 - 0.9 * (1 - abs(1 - 2 * replaced))
        painter.scale(shrink, shrink)
        if replaced >= 0.5:
            draw_pattern(painter, area, origin.match.rule.output, theme().gold)
            return
        # Mirroring comes first, and then come the quarter turns, one by one.
        mirrored, turns = divmod(origin.match.orientation, 4)
        moves = self._done(1) * 4
        flipped = _ease(_clamped(moves)) * mirrored
        whole, part = divmod(max(0, min(moves - mirrored, turns)), 1)
        # A turning square needs more room than it has.
        tuck = 1 - 0.25 * (1 - abs(1 - 2 * _ease(part)))
        painter.rotate(90 * (whole + _ease(part)))
        painter.scale(tuck * (1 - 2 * flipped), tuck)
        draw_pattern(painter, area, origin.block)


def _clamped(share: float) -> float:
    return max(0, min(share, 1))
