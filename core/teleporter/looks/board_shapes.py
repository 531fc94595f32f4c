"""Ways to place camps that show how they are linked: line, ring, star or grid. `layout` picks the one that fits."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import combinations, product

from core.teleporter.looks.geometry import Point
from core.teleporter.model.rules import Link


@dataclass(frozen=True)
class Shape:
    places: tuple[Point, ...]  # by camp, in camps' widths and heights: any two differ by 1 in x or in y
    clarity: float = 1  # how well it shows the links, as a factor on the size that it can be drawn at

    @cached_property
    def span(self) -> list[float]:
        return [max(along) - min(along) for along in zip(*self.places, strict=True)]

    def facing(self, others: dict[int, Point]) -> tuple["Shape", float]:
        """Mirrored so that its camps stand most as these do, and how alike the two then are, from 0 to 1."""
        own, theirs = _centred([self.places[camp] for camp in others]), _centred(list(others.values()))
        across, down = (sum(a[axis] * b[axis] for a, b in zip(own, theirs, strict=True)) for axis in (0, 1))
        places = tuple((-x if across < -1e-9 else x, -y if down < -1e-9 else y) for x, y in self.places)
        return Shape(places, self.clarity), abs(across) + abs(down) if len(others) > 1 else 1


Neighbours = Sequence[Sequence[int]]

_SMALL_STARS: dict[int, list[tuple[Point, ...]]] = {
    3: [((-1, -0.4), (1, -0.4), (0, 1))],
    4: [((-1, -0.55), (1, -0.55), (1, 0.55), (-1, 0.55))],
}


@lru_cache(maxsize=128)
def shapes_of(count: int, links: frozenset[Link]) -> tuple[Shape, ...]:
    near = [sorted(sum(link) - camp for link in links if camp in link) for camp in range(count)]
    degrees = sorted(map(len, near))
    if not links:
        return tuple(Shape(_rows(count, columns), _evenness(count, columns)) for columns in range(count, 0, -1))
    if len(walk := _walk(near, min(range(count), key=lambda camp: len(near[camp])))) == count and degrees[-1] <= 2:
        return tuple(_in_order(walk, shape) for shape in (_lines(count) if degrees[0] == 1 else _rings(count)))
    if len(links) == count - 1 == degrees[-1]:
        hub = max(range(count), key=lambda camp: len(near[camp]))
        return tuple(_in_order([hub, *near[hub]], shape) for shape in _stars(count - 1))
    if grid := _grid(near, links):
        return Shape(grid), Shape(_turned(grid), 0.6)
    side = math.isqrt(count)
    untangled = [_untangled(near, columns) for columns in range(max(2, side), side + 3)]
    return (*untangled, *(Shape(_turned(shape.places), shape.clarity * 0.99) for shape in untangled))


def _in_order(camps: Sequence[int], shape: Shape) -> Shape:
    return Shape(tuple(shape.places[camps.index(camp)] for camp in range(len(camps))), shape.clarity)


def _centred(places: Sequence[Point]) -> list[Point]:
    """Around the origin, and scaled so that their squares add up to 1."""
    middle = [sum(along) / len(places) for along in zip(*places, strict=True)]
    size = math.hypot(*(math.dist(place, middle) for place in places)) or 1
    return [((x - middle[0]) / size, (y - middle[1]) / size) for x, y in places]


def _turned(places: Sequence[Point]) -> tuple[Point, ...]:
    return tuple((y, x) for x, y in places)


def _walk(near: Neighbours, first: int) -> list[int]:
    walk = [first]
    while onward := [camp for camp in near[walk[-1]] if camp not in walk]:
        walk.append(onward[0])
    return walk


def _rows(count: int, columns: int) -> tuple[Point, ...]:
    """In reading order, the last row centred."""
    rows = [min(columns, count - first) for first in range(0, count, columns)]
    return tuple((x - length / 2, y) for y, length in enumerate(rows) for x in range(length))


def _evenness(count: int, columns: int) -> float:
    return 1 - 0.02 * (-count % columns)


def _lines(count: int) -> Iterator[Shape]:
    """Straight or, where that is too long, winding."""
    for columns in range(count, 0, -1):
        cells = (divmod(k, columns) for k in range(count))
        places = tuple((columns - 1 - x if y % 2 else x, y) for y, x in cells)
        yield Shape(places, 1 if columns == count else 0.85 if columns == 1 else 0.62 * _evenness(count, columns))


def _rings(count: int) -> Iterator[Shape]:
    """Clockwise from the top left: two rows, and so many camps down each side between them."""
    for side in range(count // 2):
        fewer, more = (count - 2 * side) // 2, (count - 2 * side + 1) // 2
        if not side:
            yield Shape(_ring(more, 0, fewer, 0), 1 if count < 5 else 0.76)
        for bulge, roundness in ((0.5, 1), (1, 0.98), (0, 0.88)) if side else ():
            yield Shape(
                _ring(fewer, side, more, max((more - 1) / 2 + bulge, 0.5)), roundness * (1 if count > 4 else 0.8)
            )
    if count == 3:
        yield Shape(((0, 0), (0.7, 1), (0, 2)), 0.8)


def _ring(top: int, side: int, bottom: int, reach: float) -> tuple[Point, ...]:
    # Sides that stand clear of a row can move up beside it.
    first, last = (0.5 if reach - (row - 1) / 2 >= 1 else 1 for row in (top, bottom))
    return (
        *((x - (top - 1) / 2, 0) for x in range(top)),
        *((reach, first + y) for y in range(side)),
        *(((bottom - 1) / 2 - x, first + side - 1 + last) for x in range(bottom)),
        *((-reach, first + y) for y in reversed(range(side))),
    )


def _stars(leaves: int) -> Iterator[Shape]:
    """The hub first."""
    for around in _SMALL_STARS.get(leaves, ()):
        yield Shape(((0, 0), *around))
    above = (leaves + 1) // 2
    rows = [(x - (length - 1) / 2, y) for y, length in ((-1, above), (1, leaves - above)) for x in range(length)]
    for places in (rows, _turned(rows)):
        yield Shape(((0, 0), *places), 0.85 if leaves <= 6 else 0.6)
    for ring in _rings(leaves):
        middle = max(y for _, y in ring.places) / 2
        if all(abs(x) >= 1 or abs(y - middle) >= 1 for x, y in ring.places):
            yield Shape(((0, middle), *ring.places), ring.clarity)


def _grid(near: Neighbours, links: frozenset[Link]) -> tuple[Point, ...] | None:
    """In a grid, the steps from two corners of one side give each camp's column and row."""
    corners = [camp for camp, others in enumerate(near) if len(others) == 2]
    if len(corners) != 4 or len(first := _steps(near, corners[0])) < len(near):
        return None
    for corner in corners[1:]:
        second = _steps(near, corner)
        columns = [(first[camp] - second[camp] + first[corner]) / 2 for camp in range(len(near))]
        places = tuple((x, first[camp] - x) for camp, x in enumerate(columns))
        adjacent = {(a, b) for a, b in combinations(range(len(near)), 2) if math.dist(places[a], places[b]) == 1}
        if len(set(places)) == len(near) and adjacent == links:
            return places
    return None


def _steps(near: Neighbours, first: int) -> dict[int, int]:
    steps, queue = {first: 0}, [first]
    for camp in queue:
        for other in near[camp]:
            if other not in steps:
                steps[other] = steps[camp] + 1
                queue.append(other)
    return steps


def _untangled(near: Neighbours, columns: int) -> Shape:
    """Camps trade cells of a grid, empty ones too, for as long as that shortens the links."""
    count, rows = len(near), math.ceil(len(near) / columns)
    cells = list(product(range(rows), range(columns)))
    cost = [[far + 3 * (far > 1.5) for far in (math.dist(a, b) for b in cells)] for a in cells]
    near = [*near, *[()] * (len(cells) - count)]

    def strain(order: list[int], *camps: int) -> float:
        total = 0.0
        for camp in camps:
            costs = cost[order[camp]]
            for other in near[camp]:
                total += costs[order[other]]
        return total

    winding = sorted(range(len(cells)), key=lambda k: (cells[k][0], cells[k][1] * (-1) ** cells[k][0]))
    orders = [list(range(len(cells))), winding, sorted(winding, key=lambda k: cells[k][::-1])]
    # Where most camps are linked, no order is much clearer than another.
    passes = 3 if sum(map(len, near)) <= count * count / 2 or count < 9 else 0
    for order in orders:
        for _, (a, b) in product(range(passes), combinations(range(len(cells)), 2)):
            before = strain(order, a, b)
            order[a], order[b] = order[b], order[a]
            if strain(order, a, b) > before - 1e-9:
                order[a], order[b] = order[b], order[a]
    best = min(orders, key=lambda order: round(strain(order, *range(count)), 6))
    clarity = sum(map(len, near)) / strain(best, *range(count))
    shape = Shape(tuple(cells[k][::-1] for k in best[:count]), clarity**0.7)
    return shape.facing(dict(enumerate(_rows(count, columns))))[0]
