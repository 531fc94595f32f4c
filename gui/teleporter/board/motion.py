"""Animations on the board."""

import math
from collections.abc import Callable

from PySide6.QtCore import QAbstractAnimation, QEasingCurve, QObject, QPointF, QVariantAnimation
from PySide6.QtGui import QPainterPath
from PySide6.QtWidgets import QGraphicsObject

GLIDE_MS, TELEPORT_MS = 220, 460
_SMALLEST = 0.3


class Tween(QVariantAnimation):
    """Calls `step` with a time that goes from 0 to 1."""

    def __init__(
        self,
        owner: QObject,
        milliseconds: int,
        step: Callable[[float], object],
        end: Callable[[], object] | None = None,
    ) -> None:
        super().__init__(owner)
        self.setStartValue(0.0)
        self.setEndValue(1.0)
        self.setDuration(milliseconds)
        self.valueChanged.connect(lambda time: self.running and step(time))
        if end:
            self.finished.connect(end)

    @property
    def running(self) -> bool:
        return self.state() == QAbstractAnimation.State.Running

    @property
    def time(self) -> float:
        return self.currentValue()


class Flight(Tween):
    """Takes a card to its seat: straight, or shrinking into a teleporter and growing out of its other end."""

    def __init__(self, card: QGraphicsObject, land: Callable[[], object]) -> None:
        super().__init__(card, GLIDE_MS, self._step, land)
        self._card, self._way, self._seat, self._scale, self._shrinks = card, QPainterPath(), QPointF(), 1.0, False

    def fly(self, seat: QPointF, through: QPainterPath | None) -> None:
        self.stop()
        card = self._card
        self._way, self._seat, self._scale, self._shrinks = QPainterPath(card.pos()), seat, card.scale(), bool(through)
        if through:
            self._way.connectPath(through.translated(-card.transformOriginPoint()))
        self._way.lineTo(seat)
        self.setDuration(TELEPORT_MS if through else GLIDE_MS)
        self.setEasingCurve(QEasingCurve.Type.InOutSine if through else QEasingCurve.Type.OutCubic)
        self.start()

    def _step(self, time: float) -> None:
        shrunk = min(1, 1.4 * math.sin(math.pi * time)) * (1 - _SMALLEST) * self._shrinks
        way = self._way
        self._card.setPos(way.pointAtPercent(way.percentAtLength(way.length() * time)) if time < 1 else self._seat)
        self._card.setScale(self._scale + (1 - self._scale) * time - shrunk if time < 1 else 1)
