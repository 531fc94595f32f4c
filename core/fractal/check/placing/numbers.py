"""Placing a log's counts, and the sides that it states."""

from bisect import bisect_right
from dataclasses import replace
from itertools import takewhile
from math import prod

from core.fractal.check.log.numbers import Number
from core.fractal.check.log.words import MOST_COUNTS, Called
from core.fractal.check.placing.results import SEARCHED, Result, Trust, iteration_counting, nearest
from core.fractal.check.placing.series import is_count_like, sort_columns
from core.fractal.engine.fractal import CLASSIC_ITERATIONS, Fractal

_FAR_TOO_FEW = 12


def place_numbers(fractal: Fractal, numbers: list[Number], grids: list[Result]) -> list[Result]:
    """Sides are of use only where there are no grids."""
    series, sides, loose = sort_columns(fractal, numbers)
    lines = [grid.line for grid in grids]

    def beside(number: Number) -> list[Result]:
        at = bisect_right(lines, number.line)
        return grids[max(at - 1, 0) : at + 1]

    def of_own_grid(number: Number) -> Result | None:
        own = (grid for grid in beside(number) if grid.cells_on == number.value and number.part is None)
        return next((Result(grid.iteration, number.line, count=number.value) for grid in own), None)

    counted = [of_own_grid(number) or result for number, result in series]
    repeated = {result.count: result.iteration for result in counted}
    results: list[Result] = []
    shift = next((grid.iteration - grid.label for grid in grids if grid.label is not None), 0)
    answered = {n.part for n in loose if n.part and Result(n.part, count=n.value).is_right(fractal)}
    for number in _candidates(fractal, loose, is_all=not (grids or series))[-MOST_COUNTS:]:
        trust = {Called.UNKNOWN: Trust.UNKNOWN, Called.NOTHING: Trust.STRAY}.get(number.called, Trust.LIKELY)
        result, near = Result(0, number.line, count=number.value, trust=trust), beside(number)
        if own := of_own_grid(number):
            results.append(own)
        elif number.part in answered:
            # Beside the right answer, another is that of the example, of another day or of an earlier run.
            results.append(replace(result, iteration=number.part, trust=Trust.LIKELY))
        elif number.part or _has_room(fractal, number):
            results.append(_by_label(fractal, number, shift if abs(shift) == 1 else 0))
        elif number.value in repeated:
            results.append(replace(result, iteration=repeated[number.value]))
        elif near and near[0].line <= number.line and _may_be_of(fractal, near[0], number.value):
            results.append(replace(result, iteration=near[0].iteration))
        else:
            results.append(replace(result, iteration=_iteration_of_answer(fractal, number.value)))
    if any(_contradicts(fractal, answer, series) for answer in results[-3:] if answer.count not in repeated):
        counted = []
    return [*counted, *results, *([] if grids else sides)]


def _contradicts(fractal: Fractal, answer: Result, series: list[tuple[Number, Result]]) -> bool:
    """A series that only looks like counts is something else if the program's answer is not in it."""
    if not series or series[0][1].trust == Trust.FIRM or answer.iteration not in CLASSIC_ITERATIONS:
        return False
    if answer.is_right(fractal):
        return answer.line >= series[-1][1].line
    is_plain = series[0][0].called >= Called.NOTHING and series[0][0].label is not None
    is_due = answer.iteration <= max(series[-1][1].iteration, CLASSIC_ITERATIONS[0])
    return is_due and not is_plain and is_count_like(fractal, answer.iteration, answer.count or 0)


def _candidates(fractal: Fractal, loose: list[Number], *, is_all: bool) -> list[Number]:
    """A number among unknown words may be a count if its column has a right answer, or if nothing else is one."""
    answers = {fractal.count(n) for n in CLASSIC_ITERATIONS if fractal.reaches(n)}
    answering = {number.column for number in loose if number.value in answers and number.called >= Called.UNKNOWN}
    is_all = is_all and all(number.called < Called.NOTHING for number in loose)
    last_of_line = {number.line: number for number in loose if number.called == Called.UNKNOWN}
    return [
        number._replace(called=max(number.called, Called.NOTHING)) if number.column in answering else number
        for number in loose
        if number.called >= Called.NOTHING
        or number.part
        or number.label
        or (number.called == Called.UNKNOWN and number.column in answering)
        or (is_all and number is last_of_line.get(number.line))
    ]


def _has_room(fractal: Fractal, number: Number) -> bool:
    """A bare number before a count is no iteration if that grid is far too small, as with R's “[1] 122”."""
    if number.label is None:
        return False
    return bool(number.column.shape) or number.value <= 2 * fractal.side(number.label + 1) ** 2


def _by_label(fractal: Fractal, number: Number, shift: int) -> Result:
    """A closing line such as “after 5 iterations” counts from 1, whatever the loop did."""
    n = number.label if number.label is not None else number.part or 0
    is_asked = number.part or number.label in CLASSIC_ITERATIONS
    is_plain = number.called >= (Called.NOTHING if is_asked else Called.COUNT)
    result = Result(n, number.line, count=number.value, trust=Trust.FIRM if is_plain else Trust.LIKELY)
    if number.part:
        return result
    shifted = replace(result, iteration=max(n + (shift or n == 0), 0))
    # What seems a heading may be a setting, such as “max steps: 18”, or a trace of something else.
    answers = [replace(result, iteration=k) for k in CLASSIC_ITERATIONS if number.is_below]
    usual = shifted if shift and not is_asked else result
    return next((reading for reading in (result, shifted, *answers) if reading.is_right(fractal)), usual)


def _may_be_of(fractal: Fractal, grid: Result, count: int) -> bool:
    return count <= prod(grid.size or ()) and iteration_counting(fractal, count, grid.iteration) is None


def _iteration_of_answer(fractal: Fractal, count: int) -> int:
    """A count alone is taken for an answer to the puzzle, unless it is plainly that of another iteration."""
    asked = [n for n in CLASSIC_ITERATIONS if fractal.reaches(n)]
    own = next((n for n in asked if fractal.count(n) == count), iteration_counting(fractal, count))
    if own is not None:
        return next((n for n in asked if abs(n - own) <= 1), own)
    if asked:
        n = nearest(count, asked, fractal.count)
        if count <= 2 * fractal.side(n) ** 2 and (n == asked[0] or count * _FAR_TOO_FEW > fractal.count(n)):
            return n
    return nearest(count, takewhile(fractal.reaches, range(SEARCHED)), fractal.count)
