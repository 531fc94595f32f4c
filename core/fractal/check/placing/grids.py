"""Placing a log's grids, and telling them from the blocks that a program prints along the way."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby, takewhile
from math import isqrt

import numpy as np

from core.fractal.check.log.reading import Grid
from core.fractal.check.placing.results import DRAWABLE, Result, nearest, side_series
from core.fractal.engine.fractal import Fractal
from core.fractal.rules.patterns import Cells
from core.fractal.rules.stepping import block_side, join

_LARGEST_OUTPUT = 4


def place_grids(fractal: Fractal, grids: list[Grid]) -> list[Result]:
    placed: list[Result] = []
    candidates = list(_without_blocks(fractal, list(_bands_joined(grids))))
    for k, result in enumerate(candidates):
        assert result.cells is not None
        twin = next((earlier for earlier in placed[: DRAWABLE.stop] if earlier.agrees(result.cells)), None)
        before = placed[-1] if placed else None
        # Twice the same grid is an “after” and the next “before”. Three times, the program makes no headway.
        same = [other.agrees(result.cells) for other in candidates[max(k - 2, 0) : k + 2]]
        if before and before.agrees(result.cells) and sum(same) >= 3:
            iteration = before.iteration + 1
        elif not before and result.label == 1 and [result.agrees(g.cells) for g in grids[1:3]] == [True] * 2:
            iteration = 1  # the start again and again, as the program numbers it
        elif twin:
            iteration = twin.iteration
        elif result.is_right(fractal):
            iteration = result.iteration
        else:
            iteration = _iteration_of_wrong(fractal, result, before, candidates)
        placed.append(replace(result, iteration=iteration))
    return placed


def _bands_joined(grids: list[Grid]) -> Iterator[Grid]:
    """A grid may be printed a row of blocks at a time."""
    for (height, width), same in groupby(grids, lambda grid: grid.cells.shape):
        bands = list(same)
        if height < width == height * len(bands) and height <= _LARGEST_OUTPUT:
            yield _stacked(bands)
        else:
            yield from bands


def _stacked(grids: list[Grid]) -> Grid:
    return grids[0]._replace(cells=np.vstack([grid.cells for grid in grids]))


def _by_side(fractal: Fractal, grid: Grid, pieces: int = 1) -> Result:
    iteration = nearest(isqrt(grid.cells.size), DRAWABLE, fractal.side)
    return Result(iteration, grid.line, grid.cells, pieces=pieces, ragged=grid.ragged, label=grid.label)


def _iteration_of_wrong(fractal: Fractal, result: Result, before: Result | None, every: list[Result]) -> int:
    assert result.cells is not None
    side, grids = isqrt(result.cells.size), len(every)
    has_a_right_side = result.size == (fractal.side(result.iteration),) * 2
    if before and before.cells is not None:
        if result.label is not None and before.label is not None and result.label > before.label:
            return before.iteration + result.label - before.label
        # A log of every iteration goes on to the next, whatever side that has.
        growth = side / isqrt(before.cells.size)
        if result.pieces > 1 or (growth < 3 if grids > 2 else growth < 2 and not has_a_right_side):
            return before.iteration + 1
    if has_a_right_side:
        # A grid that has not grown is no start, if it is numbered 1 and the next has not the side that follows.
        is_first = result.iteration == 0 and result.label == 1 and grids > 1
        return 1 if is_first and every[1].size != (fractal.side(1),) * 2 else result.iteration
    if result.label is not None and result.label in DRAWABLE:
        return max(result.label, 1)
    if before is None and grids > 2 and side < fractal.side(3):
        return 1
    three_first = side_series(fractal)[1]
    return three_first.index(side) if side in three_first[1:] else max(result.iteration, 1)


def _without_blocks(fractal: Fractal, grids: list[Grid]) -> Iterator[Result]:
    """Small grids count only as the first iterations, or where they are all that the program has for one."""
    last_large = max((grid.line for grid in grids if not _is_small(grid)), default=0)
    if last_large and _each_has_a_label(grids):
        yield from (_by_side(fractal, grid) for grid in grids)
        return
    first_large = min((grid.line for grid in grids if not _is_small(grid)), default=None)
    opening = _opening(fractal, [g for g in grids if _is_small(g) and (first_large is None or g.line < first_large)])
    side = 0
    for (shape, _), group in groupby(grids, lambda grid: (grid.cells.shape, grid.label)):
        run = list(group)
        across = isqrt(len(run))
        is_layer = across > 1 and across**2 == len(run) and shape[0] == shape[1] and _is_small(run[0])
        if is_layer and run[0].line > last_large and side < across * shape[0] <= side * 3 // 2:
            blocks = np.array([grid.cells for grid in run]).reshape(across, across, *shape)
            yield _by_side(fractal, run[0]._replace(cells=join(blocks)), len(run))
            side = across * shape[0]
            continue
        if run[0].line > last_large and _is_strip(run, side):
            yield _by_side(fractal, _stacked(run))
            continue
        for grid in run:
            if not _is_small(grid) or (side <= _LARGEST_OUTPUT and any(np.array_equal(grid.cells, c) for c in opening)):
                yield _by_side(fractal, grid)
                side = isqrt(grid.cells.size)


def _is_strip(run: list[Grid], side_before: int) -> bool:
    """As high as the next grid and one output wide, so that it was read as outputs with no gap between them."""
    block = block_side(side_before)
    across, size = side_before // block, block + 1
    lines = [run[0].line + k * size for k in range(across)]
    return across > 1 and run[0].cells.shape == (size, size) and [grid.line for grid in run] == lines


def _each_has_a_label(grids: list[Grid]) -> bool:
    """And no two the same."""
    return len(grids) == len({grid.label for grid in grids} - {None})


def _is_small(grid: Grid) -> bool:
    return max(grid.cells.shape) <= _LARGEST_OUTPUT


def _opening(fractal: Fractal, small: list[Grid]) -> list[Cells]:
    """Of the small grids before any large one, those that stand for the first iterations."""
    # Where blocks are drawn too, a 4×4 far down the log is more likely an output than the grid.
    is_traced = fractal.side(0) > 2 and any(len(grid.cells) == 2 for grid in small[:12])
    if not is_traced and _each_has_a_label(small):
        return [grid.cells for grid in small]
    chosen = []
    for n in takewhile(lambda n: fractal.side(n) <= _LARGEST_OUTPUT, DRAWABLE):
        sized = [(k, grid.cells) for k, grid in enumerate(small) if grid.cells.shape == (fractal.side(n),) * 2]
        latest = 0 if n == 0 else 3 if is_traced else len(small)
        right = [cells for _, cells in sized if Result(n, cells=cells).is_right(fractal)]
        chosen += right[:1] or [cells for k, cells in sized[:1] if k <= latest]
    return chosen or [grid.cells for grid in small[:1] if not is_traced]
