"""One way to arrange a board: how large it can be drawn in the space available, and where its camps then are."""

import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations
from typing import NamedTuple

from core.teleporter.looks.board_shapes import Shape
from core.teleporter.looks.card_forms import CardForm
from core.teleporter.looks.geometry import Box, Point

MARGIN = 16
_APART = 1 - 1e-6


class Arrangement(NamedTuple):
    shape: Shape
    sizes: tuple[int, ...]  # the camps' seats
    form: CardForm
    columns: int  # of seats
    gap: float
    stub: float = 0
    margin: float = MARGIN

    def size(self) -> Point:
        """Of the whole board, as tight as it can be."""
        return self._placed(self.form.width)[0][2:]

    def rough_size(self) -> Point:
        """Quickly, as if all camps were as large as the largest."""
        camp, span = self.form.camp_size(max(self.sizes), self.columns, self.form.width + self.stub), self.shape.span
        width, height = (span[k] * (camp[k] + self.gap) + camp[k] + 2 * self.margin for k in (0, 1))
        return width, height

    def filling(self, room: Point) -> tuple[float, tuple[Box, ...], tuple[tuple[Box, ...], ...]]:
        """The scale, camps and seats. Spare room goes to a margin, then to the cards' width, then to the links."""
        form, span, size = self.form, self.shape.span, self.size()
        tight = min(room[0] / size[0], room[1] / size[1])
        scale = min(tight, 1 + (tight - 1) * 0.72, form.largest_scale)
        width, height = room[0] / scale, room[1] / scale
        spare = width - size[0]
        card = min(form.widest, form.width + 0.7 * spare / (span[0] + 1) / self.columns)
        whole = self._placed(card)[0]
        most = 1.6 * self.gap * (self.gap >= form.gap)
        across, down = (
            min(0.6 * left / max(steps, 1), most)
            for left, steps in zip((width - whole.width, height - whole.height), span, strict=True)
        )
        whole, boxes = self._placed(card, (across, down))
        x, y = width / 2 - whole.centre[0], height / 2 - whole.centre[1]
        camps = tuple(box._replace(x=box.x + x, y=box.y + y) for box in boxes)
        seats = (
            form.seats_in(camp, n, self.columns, card + self.stub) for camp, n in zip(camps, self.sizes, strict=True)
        )
        return scale, camps, tuple(seats)

    def _placed(self, card_width: float, extra: Point = (0, 0)) -> tuple[Box, list[Box]]:
        """The whole board and its camps, as close as the gap and `extra` allow."""
        size = {seats: self.form.camp_size(seats, self.columns, card_width + self.stub) for seats in set(self.sizes)}
        across, down = (min(along) + self.gap for along in zip(*size.values(), strict=True))  # from camp to camp
        for (dx, dy), one, other in _pairs(self.shape.places, self.sizes):
            needs_across = ((size[one][0] + size[other][0]) / 2 + self.gap) / dx if dx >= _APART else math.inf
            needs_down = ((size[one][1] + size[other][1]) / 2 + self.gap) / dy if dy >= _APART else math.inf
            # Camps that the shape parts both ways are parted the cheaper way.
            if needs_across / across <= needs_down / down:
                across = max(across, needs_across)
            else:
                down = max(down, needs_down)
        centres = ((x * (across + extra[0]), y * (down + extra[1])) for x, y in self.shape.places)
        camps = [Box.around(centre, *size[seats]) for centre, seats in zip(centres, self.sizes, strict=True)]
        left, top = min(camp.x for camp in camps), min(camp.y for camp in camps)
        right, bottom = max(camp.x + camp.width for camp in camps), max(camp.y + camp.height for camp in camps)
        return Box(left, top, right - left, bottom - top).grown(self.margin), camps


@lru_cache(maxsize=128)
def _pairs(places: Sequence[Point], sizes: Sequence[int]) -> list[tuple[Point, int, int]]:
    """How far apart two camps are, and their sizes, for those that can touch: two of the smallest size cannot."""
    pairs = combinations(zip(places, sizes, strict=True), 2)
    least = min(sizes)
    apart = {((abs(a[0] - b[0]), abs(a[1] - b[1])), m, n) for (a, m), (b, n) in pairs if max(m, n) > least}
    return sorted(apart, key=lambda pair: (min(pair[0]), pair))
