"""A hint's ghost and its tempting way. Neither changes the game."""

import math
from collections.abc import Callable, Sequence
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from core.teleporter.looks.card_forms import SLIM, SQUARE
from core.teleporter.looks.faces import CardFace
from core.teleporter.model.puzzle import Swap
from gui.kit.theme import faded, theme
from gui.kit.timers import repeating
from gui.teleporter.board.art.arrows import arc_between, draw_arrow, draw_swap
from gui.teleporter.board.art.cards import draw_card
from gui.teleporter.board.art.primitives import pen, rounded
from gui.teleporter.board.motion import Tween
from gui.teleporter.board.pieces import HINTS, CampBox, Card
from gui.teleporter.board.scene import BoardPiece

Groups = Sequence[Sequence[int]]

_BEAT_MS, _BEATS_HELD, _BEND = 750, 3, 22


class GhostCard(BoardPiece):
    """A small, pale copy of a card. Every seat is taken, so it waits on the lower edge of its camp."""

    def __init__(self) -> None:
        super().__init__(self._draw, HINTS)
        self.face: CardFace | None = None
        self.place, self._arc = QRectF(), [QPointF()]
        self.hide()

    def stand(self, card: Card, camp: CampBox) -> None:
        width = min(camp.rect.width() - 10, 150 if card.form is SQUARE else 170)
        place = QRectF(camp.rect.center().x() - width / 2, camp.rect.bottom() - 8, width, 22)
        face = card.face._replace(home=False, destination=None, entry=None)
        arc = arc_between(card.rect.translated(card.seat), place.adjusted(-8, -8, 8, 8), -_BEND)
        if (face, place, arc) != (self.face, self.place, self._arc):
            self.face, self.place, self._arc = face, place, arc
            self.set_rect(place | QPolygonF(arc).boundingRect())

    def _draw(self, painter: QPainter) -> None:
        assert self.face
        style, outline = theme(), rounded(self.place, 6)
        draw_arrow(painter, self._arc, style.gold, style)
        painter.strokePath(outline, pen(faded(style.gold, 0.22), 8))
        painter.fillPath(outline, QColor(style.panel))
        painter.setOpacity(0.72)
        draw_card(painter, self.place, self.face, SLIM, style)
        painter.setOpacity(1)
        painter.fillPath(outline, faded(style.gold, 0.12))
        painter.strokePath(outline, pen(style.gold, 1.8, Qt.PenStyle.DashLine))


class Rehearsal(BoardPiece):
    """The cards act out some swaps, balk at the last one, and go back. Numbered arrows stay, from seat to seat."""

    def __init__(self, cards: list[Card], seat: Callable[[Groups], object]) -> None:
        super().__init__(self._draw, HINTS)
        self.swaps: Sequence[Swap] = ()
        self.arcs: list[list[QPointF]] = []
        self._cards, self._seat, self._beat = cards, seat, 0
        self._stages: list[Groups] = []  # before each swap
        self.clock = repeating(self, _BEAT_MS, self._go_on)
        self._balk = Tween(self, 520, self._lunge)

    def begin(self, groups: Groups, swaps: Sequence[Swap]) -> None:
        """With no swaps, it ends what it was showing."""
        self.clock.stop()
        if self._balk.running:
            self._balk.stop()
            self._lunge(0)
        self.swaps, self._beat = swaps, 0
        self._stages = list(accumulate(swaps[:-1], _swapped, initial=groups))
        self.setVisible(bool(swaps))
        self.arcs = []
        if swaps:
            self.clock.start()

    def place(self, seats: Sequence[Sequence[QRectF]]) -> None:
        self.arcs, used = [], []
        for stage, swap in zip(self._stages, self.swaps, strict=False):
            ends = sorted((camp, group.index(k)) for camp, group in enumerate(stage) for k in swap if k in group)
            one, other = (seats[camp][seat] for camp, seat in ends)
            again = used.count(ends)
            self.arcs.append(arc_between(one, other, _BEND * (-1) ** again * (1 + again // 2)))
            used.append(ends)
        self.set_rect(QPolygonF([point for arc in self.arcs for point in arc]).boundingRect())

    def _go_on(self) -> None:
        self._beat += 1
        if self._beat < len(self.swaps):
            self._seat(self._stages[self._beat])
        elif self._beat == len(self.swaps):
            self._balk.start()
        elif self._beat >= len(self.swaps) + _BEATS_HELD:
            self.clock.stop()
            self._seat(self._stages[0])
        self.update()

    def _lunge(self, time: float) -> None:
        one, other = (self._cards[item] for item in self.swaps[-1])
        way = other.seat - one.seat
        step = way * (math.sin(math.pi * time) ** 2 * min(0.2, 36 / way.manhattanLength()) if time < 1 else 0)
        one.setPos(one.seat + step)
        other.setPos(other.seat - step)

    def _draw(self, painter: QPainter) -> None:
        for number, arc in enumerate(self.arcs[: self._beat + 1], 1):
            draw_swap(painter, arc, number if number < len(self.swaps) else None, theme())


def _swapped(groups: Groups, swap: Swap) -> Groups:
    return [[sum(swap) - item if item in swap else item for item in group] for group in groups]
