"""From a log to the results that speak for the program."""

from collections import Counter
from dataclasses import replace
from itertools import filterfalse

import numpy as np

from core.fractal.check.log.numbers import Column
from core.fractal.check.log.reading import Grid, Log
from core.fractal.check.log.words import MOST_COUNTS, Called
from core.fractal.check.placing.doubts import doubtful
from core.fractal.check.placing.grids import place_grids
from core.fractal.check.placing.numbers import place_numbers
from core.fractal.check.placing.results import DRAWABLE, Result, nearest
from core.fractal.engine.fractal import Fractal
from core.fractal.rules.blocks import ORIENTATIONS
from core.fractal.rules.patterns import to_cells
from core.fractal.rules.stepping import turned
from core.numbers import shorten

_EXAMPLE_GRID = to_cells("##.##./#..#../....../##.##./#..#../......")
_EXAMPLE_COUNTS = [5, 4, 12]


def results_in(fractal: Fractal, log: Log) -> tuple[list[Result], list[str]]:
    """In the order of the log, with remarks on what was left out."""
    log = _without_example(fractal, log) if fractal.rulebook.complete else log
    cut = {grid.line for grid in _cut_off(fractal, log)}
    unread = [*log.unread[:1], *((line, "This grid is cut off, and was not checked.") for line in sorted(cut))]
    numbers, seen = [], Counter[Column]()
    for number in log.numbers:
        seen[number.column] += 1
        if seen[number.column] <= MOST_COUNTS:
            numbers.append(number)
        elif seen[number.column] == MOST_COUNTS + 1 and number.called >= Called.NOTHING:
            unread.append((number.line, f"Only the first {MOST_COUNTS:,} counts are checked."))
    remarks = [f"Line {line}: {why}" for line, why in unread]

    grids = place_grids(fractal, [grid for grid in log.grids if grid.line not in cut])
    results = sorted([*grids, *place_numbers(fractal, numbers, grids)], key=lambda result: result.line)
    if left_out := doubtful(fractal, results, crashed=bool(log.stop and log.stop.fatal)):
        remarks.append(_left_out_words(left_out[-1]))
        results = list(filterfalse({*left_out}.__contains__, results))

    reached = [result for result in results if fractal.reaches(result.iteration)]
    if fractal.gap and 0 < len(reached) < len(results):
        remarks.append(f"From iteration {fractal.gap.iteration} on nothing was checked: the rulebook lacks a rule.")
        results = reached
    if way := _printed_turned(fractal, reached):
        remarks.append(f"Every grid, the start too, is printed {ORIENTATIONS[way]}. That changes no count.")
        results = [r if r.cells is None else replace(r, cells=fractal.grid(r.iteration)) for r in results]
    return results, remarks


def _left_out_words(result: Result) -> str:
    if result.count is None:
        return f"Line {result.line} is not taken for a result, since a later iteration is right."
    number = shorten(result.count)
    return f"Line {result.line}: {number} is not taken for a count. If it is one, print it as “iteration N: {number}”."


def _without_example(fractal: Fractal, log: Log) -> Log:
    """Many programs run the puzzle's example before the input."""
    end = next((k + 1 for k, grid in enumerate(log.grids[:9]) if np.array_equal(grid.cells, _EXAMPLE_GRID)), 0)
    values = [count.value for count in log.counts]
    counted = next((k for k in (3, 2, 1) if values[:k] == _EXAMPLE_COUNTS[-k:]), 0)
    # An input may well begin with the same counts. After the example's, a series starts again or the answers follow.
    after = values[counted:]
    is_answer = counted == 1 and log.counts[0].label in (None, 2) and not log.grids and len(after) <= 2
    is_example = end or is_answer or (counted > 1 and after[:1] in ([fractal.count(0)], [fractal.count(1)]))
    lines = {count.line for count in log.counts[:counted] if is_example} - {c.line for c in log.counts[counted:][:1]}
    rest = replace(log, grids=log.grids[end:], numbers=[number for number in log.numbers if number.line not in lines])
    return rest if rest.grids or rest.counts else log


def _cut_off(fractal: Fractal, log: Log) -> list[Grid]:
    """A log copied from a terminal may begin or end in the middle of a grid."""

    def is_cut(grid: Grid, neighbour: Grid, *, at_top: bool) -> bool:
        height, width = grid.cells.shape
        n = nearest(width, DRAWABLE, fractal.side)
        if not (height < width == fractal.side(n) and fractal.reaches(n) and len({*neighbour.cells.shape}) == 1):
            return False
        right = fractal.region(n, 0, width - height if at_top else 0, width, height)
        return np.array_equal(grid.cells[1:-1], right[1:-1])

    grids = log.grids
    if len(grids) < 2:
        return []
    ends_there = not log.stop and all(count.line < grids[-1].line for count in log.counts[-1:])
    ends = [(grids[0], grids[1], True)] + [(grids[-1], grids[-2], False)] * ends_there
    return [grid for grid, neighbour, at_top in ends if is_cut(grid, neighbour, at_top=at_top)]


def _printed_turned(fractal: Fractal, results: list[Result]) -> int:
    """The orientation in which a right program prints its grids."""
    grids = {result.iteration: result for result in results if result.cells is not None}
    if len(grids) < 3 or 0 not in grids or grids[0].is_right(fractal):
        return 0

    def is_turned(result: Result, way: int) -> bool:
        fits = result.size == (fractal.side(result.iteration),) * 2
        return fits and result.agrees(turned(fractal.grid(result.iteration), way))

    return next((way for way in range(1, 8) if all(is_turned(result, way) for result in grids.values())), 0)
