"""A hint's ghost and its tempting way. Neither changes the game."""

import math
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPolygonF

from core.teleporter.looks.faces import CardFace
from core.teleporter.looks.geometry import Box
from core.teleporter.looks.link_routes import route_to_ghost
from core.teleporter.model.puzzle import Swap
from gui.kit.theme import theme
from gui.kit.timers import repeating
from gui.teleporter.board.art.arrows import clearest_arc, draw_arrow, draw_ghost, draw_swap, middle_of
from gui.teleporter.board.art.camps_and_links import link_path
from gui.teleporter.board.motion import Tween
from gui.teleporter.board.pieces import HINTS, CampBox, Card
from gui.teleporter.board.scene import BoardPiece

Groups = Sequence[Sequence[int]]

_BEAT_MS, _BEATS_HELD = 750, 3


class GhostCard(BoardPiece):
    """Every seat is taken, so a ghost waits on the lower edge of its camp."""

    def __init__(self) -> None:
        super().__init__(self._draw, HINTS)
        self.face: CardFace | None = None
        self.place, self.arc = QRectF(), [QPointF()]
        self.hide()

    def stand(self, card: Card, camp: CampBox, camps: Sequence[Box]) -> None:
        face, seat, place = card.face, card.rect.translated(card.seat), _under(camp.rect, 6)
        path = link_path(route_to_ghost(_box(seat), _box(place), camps))
        arc = path.toSubpathPolygons()[0].toList()
        if (face, place, arc) != (self.face, self.place, self.arc):
            self.face, self.place, self.arc = face, place, arc
            self.set_rect(place | path.boundingRect())

    def _draw(self, painter: QPainter) -> None:
        assert self.face
        draw_arrow(painter, self.arc, theme().gold, theme())
        draw_ghost(painter, self.place, self.face, theme().gold, theme())


class Rehearsal(BoardPiece):
    """The cards act out some swaps, balk at the last one, and go back. Numbered arrows stay, from seat to seat."""

    def __init__(self, cards: list[Card], seat: Callable[[Groups], object]) -> None:
        super().__init__(self._draw, HINTS)
        self.swaps: Sequence[Swap] = ()
        self.arcs: list[list[QPointF]] = []
        self._cards, self._seat, self._beat = cards, seat, 0
        self._stages: list[Groups] = []  # before each swap
        self._refused_at: dict[int, QRectF] = {}  # the seats that the last two cards have by then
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

    def place(self, seats: Sequence[Sequence[QRectF]], signs: Iterable[QRectF]) -> None:
        self.arcs, badges = [], [sign.center() for sign in signs]
        for stage, swap in zip(self._stages, self.swaps, strict=False):
            ends = {k: seats[camp][group.index(k)] for camp, group in enumerate(stage) for k in swap if k in group}
            self.arcs.append(clearest_arc(ends[swap[0]], ends[swap[1]], badges))
            badges.append(middle_of(self.arcs[-1]))
            self._refused_at = ends
        bounds = QPolygonF([point for arc in self.arcs for point in arc]).boundingRect()
        self.set_rect(reduce(QRectF.united, self._refused_at.values(), bounds))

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
        for item, seat in self._refused_at.items():
            # Once the cards are back, a ghost tells who was refused in another's seat.
            if not self.clock.isActive() and self._cards[item].seat != seat.topLeft():
                draw_ghost(painter, _under(seat, 6), self._cards[item].face, theme().bad, theme())
        for number, arc in enumerate(self.arcs[: self._beat + 1], 1):
            draw_swap(painter, arc, number if number < len(self.swaps) else None, theme())


def _swapped(groups: Groups, swap: Swap) -> Groups:
    return [[sum(swap) - item if item in swap else item for item in group] for group in groups]


def _box(rect: QRectF) -> Box:
    return Box(rect.x(), rect.y(), rect.width(), rect.height())


def _under(box: QRectF, overlap: float) -> QRectF:
    width = min(box.width() - 8, 170)
    return QRectF(box.center().x() - width / 2, box.bottom() - overlap, width, 21)
