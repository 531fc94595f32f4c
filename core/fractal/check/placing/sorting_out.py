"""From a log to the results that speak for the program."""

from dataclasses import replace

import numpy as np

from core.fractal.check.log.reading import Grid, Log
from core.fractal.check.placing.grids import place_grids
from core.fractal.check.placing.numbers import place_counts, place_sides
from core.fractal.check.placing.results import DRAWABLE, Result, nearest
from core.fractal.engine.fractal import Fractal
from core.fractal.rules.blocks import ORIENTATIONS
from core.fractal.rules.patterns import to_cells
from core.fractal.rules.stepping import turned

_EXAMPLE_GRID = to_cells("##.##./#..#../....../##.##./#..#../......")
_EXAMPLE_COUNTS = [5, 4, 12]


def results_in(fractal: Fractal, log: Log) -> tuple[list[Result], list[str]]:
    """In the order of the log, with remarks on what was left out."""
    log = _without_example(log) if fractal.rulebook.complete else log
    cut = {grid.line for grid in _cut_off(fractal, log)}
    unread = [*log.unread[:1], *((line, "This grid is cut off, and was not checked.") for line in sorted(cut))]
    remarks = [f"Line {line}: {why}" for line, why in unread]

    grids = place_grids(fractal, [grid for grid in log.grids if grid.line not in cut])
    sides = [] if grids else place_sides(fractal, log.sides)
    results = sorted([*grids, *place_counts(fractal, log.counts, grids), *sides], key=lambda result: result.line)
    # Small grids are the program's own only if nothing after them is right. Otherwise it does join them.
    apart = next((result for result in grids if result.pieces > 1 and not result.is_right(fractal)), None)
    if apart and any(result.iteration >= max(apart.iteration, 4) and result.is_right(fractal) for result in results):
        results = [result for result in results if result.pieces == 1]

    reached = [result for result in results if fractal.reaches(result.iteration)]
    if fractal.gap and 0 < len(reached) < len(results):
        remarks.append(f"From iteration {fractal.gap.iteration} on nothing was checked: the rulebook lacks a rule.")
        results = reached
    if way := _printed_turned(fractal, reached):
        remarks.append(f"Every grid, the start too, is printed {ORIENTATIONS[way]}. That changes no count.")
        results = [r if r.cells is None else replace(r, cells=fractal.grid(r.iteration)) for r in results]
    return results, remarks


def _without_example(log: Log) -> Log:
    """Many programs run the puzzle's example before the input."""
    end = next((k + 1 for k, grid in enumerate(log.grids[:9]) if np.array_equal(grid.cells, _EXAMPLE_GRID)), 0)
    values = [count.value for count in log.counts]
    counted = next((k for k in (3, 2, 1) if values[:k] == _EXAMPLE_COUNTS[-k:]), 0)
    # An input may well begin with the same counts. After the example's, a series starts again or the answers follow.
    after = values[counted:]
    is_example = end or (not log.grids and len(after) <= 2 and counted == 1) or (counted > 1 and after[:1] < [12])
    rest = replace(log, grids=log.grids[end:], counts=log.counts[counted if is_example else 0 :])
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
        fits = result.cells is not None and result.cells.shape == (fractal.side(result.iteration),) * 2
        return fits and result.agrees(turned(fractal.grid(result.iteration), way))

    return next((way for way in range(1, 8) if all(is_turned(result, way) for result in grids.values())), 0)
