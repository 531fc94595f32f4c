"""Placing a log's counts, and the sides that it states."""

from bisect import bisect_left
from collections.abc import Callable, Iterator
from itertools import islice, takewhile

from core.fractal.check.log.numbers import Number
from core.fractal.check.placing.results import Result, nearest
from core.fractal.engine.fractal import CLASSIC_ITERATIONS, Fractal

SEARCHED = 100  # a count is looked for among so many iterations

_MOST_GROWTH = 12  # from one count to the next of a series, which may take three iterations at a time


def iteration_counting(fractal: Fractal, count: int, first: int = 0) -> int | None:
    """The first iteration from `first` on that has this count."""
    reached = takewhile(fractal.reaches, range(first, SEARCHED))
    return next((n for n in reached if fractal.side(n) ** 2 >= count and fractal.count(n) == count), None)


def place_counts(fractal: Fractal, counts: list[Number], grids: list[Result]) -> Iterator[Result]:
    lines = [grid.line for grid in grids]
    labelled, loose = [], []
    for count in counts:
        at = bisect_left(lines, count.line + 1)
        beside = grids[max(at - 1, 0) : at + 1]
        own = next((grid for grid in beside if grid.cells_on == count.value), None)
        if count.part is not None:
            yield Result(count.part if count.label is None else count.label, count.line, count=count.value)
        elif own:
            yield Result(own.iteration, count.line, count=count.value)
        elif count.bare and any(count.value in _numbers_of(grid) for grid in beside):
            continue
        elif count.label is not None:
            labelled.append(count)
        elif at and count.value <= _area(grids[at - 1]) and iteration_counting(fractal, count.value) is None:
            yield Result(grids[at - 1].iteration, count.line, count=count.value, guessed=count.bare)
        else:
            loose.append(count)
    usual = next((grid.iteration - grid.label for grid in grids if grid.label is not None), None)
    shift = _shift(labelled, lambda n, value: fractal.reaches(n) and fractal.count(n) == value, usual)
    for count in labelled:
        assert count.label is not None
        # A closing line such as “after 5 iterations” counts from 1, whatever the loop did.
        as_it_stands = Result(count.label, count.line, count=count.value, label=count.label)
        is_closing = count is labelled[-1] and (
            as_it_stands.is_right(fractal) or count.value in [c.value for c in labelled[-2:-1]]
        )
        yield (
            as_it_stands
            if is_closing and shift > 0
            else Result(max(count.label + shift, 0), count.line, count=count.value, label=count.label)
        )
    known = {count.value: max(count.label + shift, 0) for count in labelled if count.label is not None}
    yield from (Result(known[c.value], c.line, count=c.value) for c in loose if c.value in known)
    yield from _placed_in_order(fractal, [count for count in loose if count.value not in known])


def place_sides(fractal: Fractal, sides: list[Number]) -> list[Result]:
    """A “size” may be that of a block, or an area. It is taken for the side only if the first two are right."""
    labelled = [side for side in sides if side.label is not None]
    shift = _shift(labelled, lambda n, value: fractal.side(n) == value, None)
    results = [Result(max((side.label or 0) + shift, 0), side.line, side=side.value) for side in labelled]
    return results if len(results) > 1 and all(result.is_right(fractal) for result in results[:2]) else []


def _area(grid: Result) -> int:
    return 0 if grid.cells is None else grid.cells.size


def _numbers_of(grid: Result) -> tuple[int, ...]:
    """What a program may print bare beside a grid, other than its count."""
    return (grid.iteration - 1, grid.iteration, grid.iteration + 1, *(() if grid.cells is None else grid.cells.shape))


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
        yield from (Result(_iteration_of_answer(fractal, c.value), c.line, count=c.value) for c in counts)
        return
    placed: dict[int, int] = {}
    n, stride = _before_series(fractal, values), 1
    for k, count in enumerate(counts):
        following = Result(n + stride, count.line, count=count.value)
        if following.is_right(fractal):
            n += stride
        elif count.value in placed and (k > 3 or count.value != values[k - 1]):
            n = placed[count.value]
        elif k == 1 and fractal.reaches(n + 3) and count.value == fractal.count(n + 3):
            n, stride = n + 3, 3
        elif k and count.value > _MOST_GROWTH * max(values[k - 1], 20):
            n = _iteration_of_answer(fractal, count.value)
        else:
            n += stride
        placed.setdefault(count.value, n)
        yield Result(n, count.line, count=count.value, guessed=count.bare)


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
    if (
        asked
        and count <= fractal.side(n := nearest(count, asked, fractal.count)) ** 2 * 2
        and (n == asked[0] or count * 30 > fractal.count(n))
    ):
        return n
    return nearest(count, takewhile(fractal.reaches, range(SEARCHED)), fractal.count)
