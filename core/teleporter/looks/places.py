"""Places that a setter chose for camps, and how far any places must be stretched to keep camps apart."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, pairwise

from core.teleporter.looks.geometry import Box, Point
from core.teleporter.looks.shapes import Shape
from core.teleporter.model.puzzle import CampLook

_STEPS = 48  # chosen places count as alike where they are nearer than one such part of the board


def chosen_shape(looks: Sequence[CampLook]) -> tuple[Shape, ...]:
    """One shape, or none if no camp has a position. Those without, or with that of another, go in rows underneath."""
    given = {camp: look.position for camp, look in enumerate(looks) if look.position}
    if not given:
        return ()
    xs, ys = (_normalised(along) for along in zip(*given.values(), strict=True))
    first_at = {place: camp for camp, place in reversed(list(zip(given, zip(xs, ys, strict=True), strict=True)))}
    places = {camp: place for place, camp in first_at.items()}
    (across, down), (wide, _) = min(spacings(tuple(first_at)), key=lambda each: sum(each[1]))
    columns, bottom = max(int(wide) + 1, 2), max(ys)
    for k, camp in enumerate(camp for camp in range(len(looks)) if camp not in places):
        places[camp] = k % columns / (across or 1), bottom + (k // columns + 1) / (down or 1)
    return (Shape(tuple(places[camp] for camp in range(len(looks)))),)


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


@lru_cache(maxsize=512)
def spacings(places: tuple[Point, ...]) -> list[tuple[Point, Point]]:
    """The least stretches in x and y that keep squares of side 1 apart, each with the span that it gives the places."""
    apart = {(round(abs(a[0] - b[0]), 9), round(abs(a[1] - b[1]), 9)) for a, b in combinations(places, 2)}
    wide, tall = (max(along) - min(along) for along in zip(*places, strict=True))
    least: dict[float, float] = {}  # for each stretch in y, that in x
    for reach in sorted({dx for dx, _ in apart if dx} or {1.0}):
        if all(close := [dy for dx, dy in apart if dx < reach]):
            least[1 / min(close) if close else 0] = 1 / reach
    # Places that differ stay visibly apart, even where the other direction alone would do.
    stretches = ((across, max(down, 0.5 / tall) if tall else 0) for down, across in least.items())
    return [((across, down), (across * wide, down * tall)) for across, down in stretches]


def _normalised(along: Sequence[float]) -> list[float]:
    low, span = min(along), max(along) - min(along)
    return [round((value - low) / span * _STEPS) if span else 0 for value in along]
