"""Where camps, seats and links go on the board."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations

from PySide6.QtCore import QPointF, QRectF, QSizeF

Link = tuple[int, int]

TITLE_HEIGHT = 30
_PADDING, _SEAT_GAP = 8, 5
_ROOMY_CARD, _COMPACT_CARD = QSizeF(232, 52), QSizeF(196, 26)
_LEAST_ROOMY_SCALE = 0.76
_LOYALTY = 1.3
_WIDEST_CARD = 260
# Past this, a line for each pair of camps says less than the words "every two camps are linked".
_MOST_CAMPS_ALL_DRAWN = 4


@dataclass(frozen=True)
class Layout:
    card: QSizeF
    columns: int
    camps: list[QRectF]
    seats: list[list[QPointF]]  # by camp
    links: dict[Link, list[QPointF]]

    @property
    def bounds(self) -> QRectF:
        whole = QRectF()
        for rect in [*self.camps, *(QRectF(p, QSizeF(1, 1)) for path in self.links.values() for p in path)]:
            whole |= rect
        return whole.adjusted(-14, -14, 14, 14)


@dataclass(frozen=True)
class _Grid:
    """Rows of equal places for camps, the last row centred."""

    count: int
    columns: int
    seats: int
    seat_columns: int
    card: QSizeF
    gap: float

    def camp_size(self, seats: int) -> QSizeF:
        rows = max(1, math.ceil(seats / self.seat_columns))
        width = self.seat_columns * (self.card.width() + _SEAT_GAP) - _SEAT_GAP + 2 * _PADDING
        return QSizeF(width, TITLE_HEIGHT + rows * (self.card.height() + _SEAT_GAP) - _SEAT_GAP + _PADDING)

    @property
    def pitch(self) -> QSizeF:
        return self.camp_size(self.seats) + QSizeF(self.gap, self.gap)

    def scale_in(self, room: QSizeF) -> float:
        width, height = self.columns * self.pitch.width(), math.ceil(self.count / self.columns) * self.pitch.height()
        return min(room.width() / (width - self.gap + 28), room.height() / (height - self.gap + 28))

    def widened(self, room: QSizeF) -> "_Grid":
        """Spare width goes to the cards' names."""
        spare = room.width() / min(self.scale_in(room), 1) - self.columns * self.pitch.width() + self.gap - 40
        width = min(self.card.width() + max(spare, 0) // (self.columns * self.seat_columns), _WIDEST_CARD)
        return replace(self, card=QSizeF(width, self.card.height()))


def lay_out(sizes: Sequence[int], links: frozenset[Link] | None, room: QSizeF, columns: int = 0) -> Layout:
    """The arrangement that shows camps of these sizes largest. `links` is None where all are linked.

    Camps stay in their present number of `columns` unless another is much better.
    """
    if links is None:
        links = frozenset(combinations(range(len(sizes)), 2) if len(sizes) <= _MOST_CAMPS_ALL_DRAWN else ())
    roomy, compact = (_best_grid(sizes, card, bool(links), room, columns) for card in (_ROOMY_CARD, _COMPACT_CARD))
    grid = roomy if roomy.scale_in(room) >= _LEAST_ROOMY_SCALE else compact
    grid = grid.widened(room)
    places = _assign_places(len(sizes), grid.columns, links)
    camps, seats = [], []
    for (x, y), size in zip(places, sizes, strict=True):
        camps.append(rect := QRectF(QPointF(), grid.camp_size(size)))
        rect.moveCenter(QPointF(x * grid.pitch.width(), y * grid.pitch.height()))
        steps = (divmod(seat, grid.seat_columns) for seat in range(size))
        first, step = rect.topLeft() + QPointF(_PADDING, TITLE_HEIGHT), grid.card + QSizeF(_SEAT_GAP, _SEAT_GAP)
        seats.append([first + QPointF(across * step.width(), down * step.height()) for down, across in steps])
    return Layout(grid.card, grid.columns, camps, seats, _routes(grid, places, camps, links))


def _best_grid(sizes: Sequence[int], card: QSizeF, linked: bool, room: QSizeF, present: int) -> _Grid:
    gap = (56 if card == _ROOMY_CARD else 30) if linked else 14
    grids = [
        _Grid(len(sizes), columns, max(sizes), seat_columns, card, gap)
        for seat_columns in range(1, max(sizes) // 4 + 2)
        for columns in range(len(sizes), 0, -1)
    ]

    # Once the cards are at full size, a squarer arrangement shows links better than a larger one.
    def merit(grid: _Grid) -> tuple[float, float]:
        size = min(grid.scale_in(room), 1) * (_LOYALTY if grid.columns == present else 1)
        return size, -abs(grid.columns - grid.count**0.5 - 0.2)

    return max(grids, key=merit)


Place = tuple[float, int]


def _is_straight(one: Place, other: Place) -> bool:
    return abs(one[0] - other[0]) <= 1 and abs(one[1] - other[1]) <= 1


@lru_cache(maxsize=64)
def _assign_places(count: int, columns: int, links: frozenset[Link]) -> list[Place]:
    """Exchanges places for as long as that shortens the links, from reading order and from a snake."""
    rows = [range(first, min(first + columns, count)) for first in range(0, count, columns)]
    places = [(x + (columns - len(row)) / 2, y) for y, row in enumerate(rows) for x in range(len(row))]
    cost = [[math.dist(a, b) + (0 if _is_straight(a, b) else 3) for b in places] for a in places]
    neighbours = [[sum(link) - camp for link in links if camp in link] for camp in range(count)]

    def strain(order: list[int], *camps: int) -> float:
        return sum(cost[order[camp]][order[other]] for camp in camps for other in neighbours[camp])

    orders = [list(range(count)), [k for y, row in enumerate(rows) for k in (reversed(row) if y % 2 else row)]]
    for order in orders:
        for _ in range(4 if len(links) <= 3 * count else 0):
            for a, b in combinations(range(count), 2):
                before = strain(order, a, b)
                order[a], order[b] = order[b], order[a]
                if strain(order, a, b) > before - 1e-9:
                    order[a], order[b] = order[b], order[a]
    return [places[k] for k in min(orders, key=lambda order: round(strain(order, *range(count)), 6))]


def _routes(grid: _Grid, places: list[Place], camps: list[QRectF], links: frozenset[Link]) -> dict[Link, list[QPointF]]:
    """Neighbours are joined straight. Other links go through the gutters, each in a lane of its own."""
    routes = {link: [camps[camp].center() for camp in link] for link in sorted(links)}
    detours = [link for link in routes if not _is_straight(places[link[0]], places[link[1]])]
    width, height = grid.pitch.width(), grid.pitch.height()
    for k, link in enumerate(detours):
        lane = ((k + 1) / (len(detours) + 1) - 0.5) * grid.gap * 0.8
        upper, lower = sorted(link, key=lambda camp: places[camp][1])
        (x, y), (other_x, other_y) = places[upper], places[lower]
        start, end = (camps[camp].center() + QPointF(26 + 2 * lane, 0) for camp in (upper, lower))
        below = (y + 0.5) * height + lane
        above = (other_y - 0.5) * height + lane if other_y > y else below
        aside = (x + (0.5 if other_x >= x else -0.5)) * width + lane
        corners = [(start.x(), below), *([(aside, below), (aside, above)] if above != below else []), (end.x(), above)]
        routes[link] = [start, *(QPointF(*corner) for corner in corners), end]
    return routes
