"""Camp positions that the puzzle's setter chose, in its file or by dragging."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise

from core.teleporter.looks.board_shapes import Shape
from core.teleporter.looks.geometry import Box, Point
from core.teleporter.model.puzzle import CampLook
from core.teleporter.model.rules import Link

_STEPS = 48  # chosen places count as alike where they are nearer than one such part of the board


@lru_cache(maxsize=64)
def chosen_shapes(looks: tuple[CampLook, ...], links: frozenset[Link]) -> tuple[Shape, ...]:
    """Empty if no camp has a position. Those without, or with that of another, go in rows underneath."""
    given = {camp: look.position for camp, look in enumerate(looks) if look.position}
    if not given:
        return ()
    xs, ys = (_normalised(along) for along in zip(*given.values(), strict=True))
    first_at = dict(reversed(list(zip(zip(xs, ys, strict=True), given, strict=True))))
    shapes = []
    for across, down in _stretches(list(first_at)):
        places = {camp: (x * across, y * down) for (x, y), camp in first_at.items()}
        columns, bottom = max(int(max(xs) * across) + 1, 2), max(ys) * down
        for k, camp in enumerate([camp for camp in range(len(looks)) if camp not in places]):
            places[camp] = k % columns, bottom + 1 + k // columns
        boxes = {camp: Box.around(place, 0.85, 0.85) for camp, place in places.items()}
        detours = sum(any(boxes[c].crossing(places[a], places[b]) for c in boxes.keys() - {a, b}) for a, b in links)
        shapes.append(Shape(tuple(places[camp] for camp in range(len(looks))), 0.75**detours))
    return tuple(shapes)


def positions_after_drag(camps: Sequence[Box], dragged: int, centre: Point) -> list[Point]:
    """All positions once a camp is put down. It lines up with those nearly in line, and trades with one under it."""
    centres, box = [camp.centre for camp in camps], camps[dragged]
    others = centres[:dragged] + centres[dragged + 1 :]

    def snapped(axis: int, reach: float) -> float:
        lines = sorted({place[axis] for place in others})
        halfway = [(a + b) / 2 for a, b in pairwise(lines)]
        nearest = min(lines + halfway, key=lambda line: abs(line - centre[axis]), default=centre[axis])
        return nearest if abs(nearest - centre[axis]) < reach else centre[axis]

    place = snapped(0, box.width / 4), snapped(1, box.height / 4)
    core = Box.around(place, box.width / 3, box.height / 3)
    under = next((k for k, camp in enumerate(camps) if k != dragged and camp.overlaps(core)), None)
    if under is None:
        centres[dragged] = place
    else:
        centres[dragged], centres[under] = centres[under], centres[dragged]
    left, top = map(min, zip(*centres, strict=True))
    return [(round(x - left), round(y - top)) for x, y in centres]


def _stretches(places: Sequence[Point]) -> Iterator[Point]:
    """The least factors on x and y that keep squares of side 1 apart."""
    apart = {(abs(a[0] - b[0]), abs(a[1] - b[1])) for a, b in combinations(places, 2)}
    least: dict[float, float] = {}  # for each factor on y, that on x
    for reach in sorted({dx for dx, _ in apart if dx} or {1}):
        if all(close := [dy for dx, dy in apart if dx < reach]):
            least[1 / min(close, default=_STEPS)] = 1 / reach
    return ((across, down) for down, across in least.items())


def _normalised(along: Sequence[float]) -> list[float]:
    low, span = min(along), max(along) - min(along)
    return [round((value - low) / span * _STEPS) if span else 0 for value in along]
