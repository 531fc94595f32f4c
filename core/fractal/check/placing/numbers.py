"""Placing a log's counts, and the sides that it states."""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, takewhile
from math import prod

from core.fractal.check.log.numbers import Number
from core.fractal.check.placing.results import Result, nearest, side_series
from core.fractal.engine.fractal import CLASSIC_ITERATIONS, Fractal

SEARCHED = 100  # a count is looked for among so many iterations

_SHORTEST_SERIES = 4
_MOST_GROWTH = 12  # from one count to the next of a series, which may take three iterations at a time


def iteration_counting(fractal: Fractal, count: int, first: int = 0) -> int | None:
    """The first iteration from `first` on that has this count."""
    reached = takewhile(fractal.reaches, range(first, SEARCHED))
    return next((n for n in reached if fractal.side(n) ** 2 >= count and fractal.count(n) == count), None)


def place_counts(fractal: Fractal, counts: list[Number], grids: list[Result]) -> Iterator[Result]:
    """Of the `grids`, only the side may be known."""
    if not grids:
        counts = _without_series(counts, (range(SEARCHED), range(1, SEARCHED)))[0]
        counts, sides = _without_series(counts, [series[first:] for series in side_series(fractal) for first in (0, 1)])
        first = int(bool(sides) and sides[0].value != fractal.side(0))
        yield from (Result(n, side.line, side=side.value) for n, side in enumerate(sides, first))
    lines = [grid.line for grid in grids]
    labelled, loose = [], []
    for count in counts:
        at = bisect_right(lines, count.line)
        beside = grids[max(at - 1, 0) : at + 1]
        if count.part is not None:
            yield _at(count.part if count.label is None else count.label, count)
        elif own := next((grid for grid in beside if grid.cells_on == count.value), None):
            yield _at(own.iteration, count)
        elif count.bare and any(count.value in _numbers_of(grid) for grid in beside):
            continue
        elif count.label is not None:
            labelled.append(count)
        elif at and count.value <= prod(beside[0].size or ()) and iteration_counting(fractal, count.value) is None:
            yield _at(beside[0].iteration, count)
        else:
            loose.append(count)
    usual = next((grid.iteration - grid.label for grid in grids if grid.label is not None), None)
    numbered = _placed_by_label(fractal, labelled, usual)
    repeated = {result.count: result.iteration for result in numbered}
    yield from numbered
    yield from (_at(repeated[count.value], count) for count in loose if count.value in repeated)
    yield from _placed_in_order(fractal, [count for count in loose if count.value not in repeated])


def place_sides(fractal: Fractal, sides: list[Number]) -> list[Result]:
    """A “size” may be that of a block, or an area. It is taken for the side only if the first two are right."""
    labelled = [side for side in sides if side.label is not None]
    shift = _shift(labelled, lambda n, value: fractal.side(n) == value, None)
    results = [
        Result(max((side.label or 0) + shift, 0), side.line, side=side.value, label=side.label) for side in labelled
    ]
    return results if len(results) > 1 and all(result.is_right(fractal) for result in results[:2]) else []


def _without_series(counts: list[Number], known: Iterable[Sequence[int]]) -> tuple[list[Number], list[Number]]:
    """Bare numbers may be a loop's counter or the sides, with counts among them. Those come back apart."""
    longest: list[Number] = []
    for series in known:
        found: list[Number] = []
        for count in counts if series[0] in [count.value for count in counts[:2]] else ():
            if count.bare and len(found) < len(series) and count.value == series[len(found)]:
                found.append(count)
        longest = max(longest, found, key=len)
    apart = {*map(id, longest)} if len(longest) >= _SHORTEST_SERIES else set()
    return [count for count in counts if id(count) not in apart], longest if apart else []


def _at(iteration: int, count: Number) -> Result:
    return Result(max(iteration, 0), count.line, count=count.value, guessed=count.bare and count.label is None)


def _placed_by_label(fractal: Fractal, counts: list[Number], usual: int | None) -> list[Result]:
    # Of several numbers on each line, the words may point to the wrong one. Then another is right throughout.
    for shift in (0, 1, -1) if len(counts) > 2 and all(len(count.beside) > 1 for count in counts) else ():
        right = [_right_one(fractal, (count.label or 0) + shift, count) for count in counts]
        if all(right):
            return list(filter(None, right))
    shift = _shift(counts, lambda n, value: Result(n, count=value).is_right(fractal), usual)
    placed = [_at((count.label or 0) + shift, count) for count in counts]
    if shift > 0 and counts:
        # A closing line such as “after 5 iterations” counts from 1, whatever the loop did.
        closing = _at(counts[-1].label or 0, counts[-1])
        if closing.is_right(fractal) or closing.count in [count.value for count in counts[-2:-1]]:
            placed[-1] = closing
    return placed


def _right_one(fractal: Fractal, n: int, count: Number) -> Result | None:
    readings = (_at(n, count._replace(value=value)) for value in count.beside)
    return next((result for result in readings if result.is_right(fractal)), None)


def _numbers_of(grid: Result) -> tuple[int, ...]:
    """What a program may print bare beside a grid, other than its count."""
    return (grid.iteration - 1, grid.iteration, grid.iteration + 1, *(grid.size or ()))


def _shift(numbers: list[Number], is_right: Callable[[int, int], bool], usual: int | None) -> int:
    """What to add to the program's numbers: it may count from 0, or print before each step."""
    labels = [number.label or 0 for number in numbers]
    if usual not in (-1, 0, 1):
        usual = int(bool(labels) and labels[0] == 0 and max(labels) not in CLASSIC_ITERATIONS and len(labels) > 1)
    if labels[:1] == [0] and is_right(1, numbers[0].value) and not is_right(0, numbers[0].value):
        return 1
    if len(labels) < 2 or labels[1] != labels[0] + 1:
        return usual or 0

    def right_ones(shift: int) -> int:
        """In a row from the first. One alone may be chance, and two are too few to believe the rarest numbering."""
        checks = (
            n + shift >= 0 and is_right(n + shift, number.value) for n, number in zip(labels, numbers, strict=True)
        )
        found = len(list(islice(takewhile(bool, checks), 4)))
        return found if found > 1 + (shift < 0) else 0

    return max((usual or 0, 0, 1, -1), key=right_ones)


def _placed_in_order(fractal: Fractal, counts: list[Number]) -> Iterator[Result]:
    values = [count.value for count in counts]
    if len({*values}) <= 2 and len(values) <= 3:
        yield from (_at(_iteration_of_answer(fractal, count.value), count) for count in counts)
        return
    placed: dict[int, int] = {}  # a count that comes again is a run begun anew, or the answer once more
    n, stride = _before_series(fractal, values), 1
    for k, count in enumerate(counts):
        if _at(n + stride, count).is_right(fractal):
            n += stride
        elif count.value in placed and (k > 3 or count.value != values[k - 1]):
            n = placed[count.value]
        elif k == 1 and _at(n + 3, count).is_right(fractal):
            n, stride = n + 3, 3
        elif k and count.value > _MOST_GROWTH * max(values[k - 1], 20):
            n = _iteration_of_answer(fractal, count.value)
        else:
            n += stride
        placed.setdefault(count.value, n)
        yield _at(n, count)


def _before_series(fractal: Fractal, values: list[int]) -> int:
    """The iteration before the one with which a series of counts begins."""
    first = iteration_counting(fractal, values[0])
    if first is not None and (first == 0 or iteration_counting(fractal, values[1], first + 1) is not None):
        is_next = first == 0 and fractal.reaches(1) and values[0] == fractal.count(1) != values[1]
        return 0 if is_next else first - 1
    return 0 if values[0] <= fractal.side(2) ** 2 else _iteration_of_answer(fractal, values[0]) - 1


def _iteration_of_answer(fractal: Fractal, count: int) -> int:
    """A count alone is taken for an answer to the puzzle, unless it is plainly that of another iteration."""
    asked = [n for n in CLASSIC_ITERATIONS if fractal.reaches(n)]
    own = next((n for n in asked if fractal.count(n) == count), iteration_counting(fractal, count))
    if own is not None:
        return next((n for n in asked if abs(n - own) <= 1), own)
    if asked:
        n = nearest(count, asked, fractal.count)
        if count <= 2 * fractal.side(n) ** 2 and (n == asked[0] or count * _MOST_GROWTH > fractal.count(n)):
            return n
    return nearest(count, takewhile(fractal.reaches, range(SEARCHED)), fractal.count)
