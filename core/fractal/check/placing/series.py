"""What a column of numbers is, judged by how it agrees with what a right program would print."""

from collections.abc import Callable, Iterator
from itertools import groupby, pairwise, takewhile
from typing import NamedTuple

from core.fractal.check.log.numbers import SHORTEST_SERIES, Column, Number
from core.fractal.check.log.words import Called
from core.fractal.check.placing.results import DRAWABLE, Result, Trust, iteration_counting, side_series
from core.fractal.engine.fractal import CLASSIC_ITERATIONS, Fractal
from core.fractal.rules.stepping import block_side

Measure = Callable[[int], int | None]  # by iteration
Placed = list[tuple[int, Number]]

_MOST_BEFORE = 4  # numbers before a series that are no part of it, such as those of the puzzle's example
_GLANCE = 20
_FAR_TOO_FEW = 4  # times fewer than the right count


class Sorted(NamedTuple):
    counts: list[tuple[Number, Result]]
    sides: list[Result]
    loose: list[Number]  # in no series


def sort_columns(fractal: Fractal, numbers: list[Number]) -> Sorted:
    """One column at most is the counts, unless more agree with the right ones. The others are passed over."""
    columns: dict[Column, list[Number]] = {}
    for number in numbers:
        columns.setdefault(number.column, []).append(number)
    sides: list[Result] = []
    loose = [column[0] for column in columns.values() if len(column) == 1]
    proven: Placed = []
    possible: list[Placed] = []
    for column in (part for whole in columns.values() if len(whole) > 1 for part in _unwoven(fractal, whole)):
        column = _without_counter(column)
        if stated := _sides(fractal, column):
            sides = sides or [Result(n, number.line, side=number.value) for n, number in stated]
            column = _apart_from(column, stated) if _is_mixed(column) else []
        is_answers = all(n.part or n.label in CLASSIC_ITERATIONS for n in column)
        if is_answers or (len(column) < SHORTEST_SERIES and len({n.label for n in column} - {None}) < 2):
            loose += column
            continue
        agreeing, series = _best_reading(column, _counts(fractal), fractal)
        series = _until_answers(fractal, series) if _is_mixed(column) else series
        if agreeing >= 2 + (column[0].called < Called.NOTHING):
            proven += series
        elif _may_be_counts(fractal, series):
            possible.append(series)
        elif _is_mixed(column):
            series = []
        loose += _apart_from(column, series) if _is_mixed(column) else []
    # Words decide between columns that all disagree. Where they cannot, none is believed.
    surest = max((series[0][1].called for series in possible), default=None)
    likely = [series for series in possible if series[0][1].called == surest]
    chosen, trust = (proven, Trust.FIRM) if proven or len(likely) != 1 else (likely[0], Trust.ALIKE)
    by_line = {side.line: side.iteration for side in sides}
    # Counts that all disagree cannot tell how the program numbers its iterations, but the sides beside them can.
    if trust == Trust.ALIKE and all(number.line in by_line for _, number in chosen):
        chosen = [(by_line[number.line], number) for _, number in chosen]
    counts = [(number, Result(n, number.line, count=number.value, trust=trust)) for n, number in chosen]
    return Sorted(counts, sides, sorted(loose, key=lambda number: number.line))


def is_count_like(fractal: Fractal, n: int, value: int) -> bool:
    """Neither far too many for the grid, nor far too few."""
    right = _counts(fractal)(n)
    return right is not None and right <= value * _FAR_TOO_FEW and value <= fractal.side(n) ** 2


def _counts(fractal: Fractal) -> Measure:
    return lambda n: fractal.count(n) if fractal.reaches(n) else None


def _is_mixed(column: list[Number]) -> bool:
    """Bare numbers on lines of their own may come from several places in the program."""
    return all(n.called == Called.NOTHING and n.label is None and n.column.width == 1 for n in column)


def _apart_from(column: list[Number], series: Placed) -> list[Number]:
    taken = {id(number) for _, number in series}
    return [number for number in column if id(number) not in taken]


def _labels(column: list[Number]) -> list[int]:
    """The program's own numbers for the iterations, if it gives one to each value and they count up."""
    labels = [number.heading for number in column if number.heading is not None]
    turns = [label for (label, _), _ in groupby((number.heading or 0, number.value) for number in column[:4])]
    rises = [after - before for before, after in pairwise(turns)]
    return labels if len(labels) == len(column) and all(rises) and (len(turns) < 2 or rises[0] > 0) else []


def _readings(column: list[Number], first: int | None) -> Iterator[Placed]:
    """The ways to give each number an iteration, the most usual first. `first` is where its first value would fit."""
    labels = _labels(column)
    # Numbers that begin anew with other counts go on from part 1.
    if labels and len({n.value for n in column if n.heading == labels[0]}) == 1:
        # A program may count from 0, or print before each step.
        shifts = [1, 0] if labels[0] == 0 and max(labels) not in CLASSIC_ITERATIONS else [0]
        shifts += [1] * (labels[0] == 0 or labels == [n - 1 for n in CLASSIC_ITERATIONS])
        shifts += [1, -1] * (labels[0] > 0 and labels[0] + 1 in labels[1:3])
        for shift in shifts:
            yield [(label + shift, number) for label, number in zip(labels, column, strict=True)]
        return
    for start, stride in [(1, 1), (0, 1), (0, 3), (3, 3), *([] if first is None else [(first, 1)])]:
        n, placed = start, []
        for k, number in enumerate(column):
            if k > 2 and [other.value for other in column[k : k + 2]] == [column[0].value, column[1].value]:
                n = start  # part 2 begins anew
            placed.append((n, number))
            n += stride
        yield placed


def _agreeing(series: Placed, measure: Measure) -> int:
    """In a row from the first."""
    return len(list(takewhile(lambda entry: measure(entry[0]) == entry[1].value, series[:_GLANCE])))


def _best_reading(column: list[Number], measure: Measure, fractal: Fractal) -> tuple[int, Placed]:
    def merit(series: Placed) -> int:
        """One number may agree by chance, and two if that takes a rare numbering or leaving some out."""
        agreeing, (n, first) = _agreeing(series, measure), series[0]
        is_rare = first is not column[0] or n < (first.heading or 0) or (first.heading is None and n > 1)
        is_enough = agreeing > 2 or (agreeing == len(series) > 1 and first is column[0])
        return agreeing if is_enough or not is_rare else 0

    labels = _labels(column)
    skips = range(1, min(_MOST_BEFORE + 1, len(column) - 2))
    rests = [column, *(column[k:] for k in skips if not labels or labels[k] <= labels[k - 1])]
    readings = (series for rest in rests for series in _readings(rest, iteration_counting(fractal, rest[0].value)))
    best = max(readings, key=merit)
    return merit(best), best


def _until_answers(fractal: Fractal, series: Placed) -> Placed:
    """Bare numbers after a series may be the answers, or anything else."""
    for k, (n, number) in enumerate(series):
        count, before = _counts(fractal), series[k - 1]
        has_answered = k > 0 and before[0] in CLASSIC_ITERATIONS and len(series) - k <= 2
        is_repeat = k > 0 and k == len(series) - 1 and number.value == before[1].value
        is_answer = k == len(series) - 1 and number.value in map(count, CLASSIC_ITERATIONS)
        if count(n) != number.value and (
            has_answered or is_repeat or is_answer or number.value > 2 * fractal.side(n) ** 2
        ):
            return series[:k]
    return series


def _may_be_counts(fractal: Fractal, series: Placed) -> bool:
    """For a column that disagrees from the start: only if nothing else that a program prints explains it."""
    if len(series) < 2 or (called := series[0][1].called) < Called.UNKNOWN:
        return False
    if len(series) >= _GLANCE and series[0][1].label is None and max(x.value for _, x in series) < _GLANCE**2:
        return False  # one for each block or row: so many iterations would have far more
    if called == Called.ON:
        return True
    side = fractal.side
    others: list[Measure] = [
        lambda n: side(n) ** 2,
        lambda n: (side(n) // block_side(side(n))) ** 2,
        lambda n: side(n) ** 2 // 9,
        lambda n: side(n) ** 2 // 4,
    ]
    for shift in (0, 1, -1):
        moved = [(max(n + shift, 0), number) for n, number in series[:4]]
        if any(_agreeing(moved, measure) == len(moved) for measure in others):
            return False
    if called == Called.COUNT or (called == Called.NOTHING and series[0][1].label is not None):
        return True
    if len(series) > SHORTEST_SERIES and _is_mixed([number for _, number in series]):
        return series[0][1].value <= side(1) ** 2
    alike = [is_count_like(fractal, n, number.value) for n, number in series[:_GLANCE]]
    return len(alike) >= SHORTEST_SERIES and (all(alike) or (called == Called.NOTHING and 2 * sum(alike) > len(alike)))


def _unwoven(fractal: Fractal, column: list[Number]) -> list[list[Number]]:
    """A program may print its counter, the side and the count in turn, each in the same way."""
    for period in (2, 3) if len(column) > 2 * SHORTEST_SERIES else ():
        parts = [column[k::period] for k in range(period)]
        for known in (list(range(len(column))), *side_series(fractal)):
            if any(len(_following(part, known)) >= max(len(part) - 1, 1) for part in parts):
                return parts
    return [column]


def _following(column: list[Number], known: list[int]) -> Placed:
    """The numbers that follow a known sequence from its first or second place, among others if the column is mixed."""
    found: Placed = []
    for k, number in enumerate(column):
        n = found[-1][0] + 1 if found else len(known)
        if n < len(known) and number.value == known[n]:
            found.append((n, number))
        elif number.value in known[:2] and (k <= _MOST_BEFORE or len(found) > SHORTEST_SERIES):
            found = [*found[: len(found) * (len(found) > 1)], (known.index(number.value), number)]
    return found if len(found) > SHORTEST_SERIES and 3 * len(found) >= len(column) else []


def _without_counter(column: list[Number]) -> list[Number]:
    counter = _following(column, list(range(len(column) + 1))) if column[0].called < Called.ON else []
    return column if not counter else _apart_from(column, counter) if _is_mixed(column) else []


def _sides(fractal: Fractal, column: list[Number]) -> Placed:
    """A “size” may be that of a block, or an area. It is taken for the side only if the first two are right."""
    if len(column) < 2 or column[0].called == Called.ON:
        return []
    if column[0].called == Called.SIDE:
        agreeing, series = _best_reading(column, lambda n: fractal.side(n) if n in DRAWABLE else None, fractal)
        if agreeing > 1 and series[0][1].heading is not None:
            return series
    return max((_following(column, known) for known in side_series(fractal)), key=len)
