"""Placing a log's grids, and telling them from the blocks that a program prints along the way."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from math import isqrt

import numpy as np

from core.fractal.check.log.reading import Grid
from core.fractal.check.placing.results import DRAWABLE, Result, nearest
from core.fractal.engine.fractal import Fractal
from core.fractal.rules.stepping import join

_LARGEST_OUTPUT = 4


def place_grids(fractal: Fractal, grids: list[Grid]) -> list[Result]:
    placed: list[Result] = []
    candidates = list(_without_blocks(fractal, list(_bands_joined(grids))))
    for k, result in enumerate(candidates):
        assert result.cells is not None
        twin = next((earlier for earlier in placed[: DRAWABLE.stop] if earlier.agrees(result.cells)), None)
        before = placed[-1] if placed else None
        is_stuck = len(candidates) - k > 1 and all(
            later.agrees(result.cells) for later in candidates[k - 1 : k + 2 : 2]
        )
        if before and (is_stuck or (twin and twin.iteration < before.iteration and before.agrees(result.cells))):
            iteration = before.iteration + 1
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
            yield bands[0]._replace(cells=np.vstack([band.cells for band in bands]))
        else:
            yield from bands


def _by_side(fractal: Fractal, grid: Grid, pieces: int = 1) -> Result:
    iteration = nearest(isqrt(grid.cells.size), DRAWABLE, fractal.side)
    return Result(iteration, grid.line, grid.cells, pieces=pieces, ragged=grid.ragged, label=grid.label)


def _iteration_of_wrong(fractal: Fractal, result: Result, before: Result | None, every: list[Result]) -> int:
    assert result.cells is not None
    side, grids = isqrt(result.cells.size), len(every)
    has_a_right_side = result.cells.shape == (fractal.side(result.iteration),) * 2
    if before and before.cells is not None:
        if result.label is not None and before.label is not None and result.label > before.label:
            return before.iteration + result.label - before.label
        growth = side / isqrt(before.cells.size)
        if result.pieces > 1 or (growth < 3 if grids > 2 else growth < 2 and not has_a_right_side):
            return before.iteration + 1
    if has_a_right_side:
        # A grid that has not grown is no start, if it is numbered 1 and the next has not the side that follows.
        is_first = result.iteration == 0 and result.label == 1 and grids > 1
        return 1 if is_first and every[1].size != (fractal.side(1),) * 2 else result.iteration
    if result.label in DRAWABLE:
        return max(result.label, 1)
    if before is None and grids > 2 and side < fractal.side(3):
        return 1
    # The one common way to get a square of a wrong side is to cut by 3 first.
    other = fractal.side(0)
    for iteration in DRAWABLE:
        if result.cells.shape == (other, other):
            return iteration
        other += other // (2 if other % 3 else 3)
    return max(result.iteration, 1)


def _without_blocks(fractal: Fractal, grids: list[Grid]) -> Iterator[Result]:
    """Small grids count only as the first iterations, or where they are all that the program has for one."""
    last_large = max((grid.line for grid in grids if not _is_small(grid)), default=0)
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
        for grid in run:
            if not _is_small(grid) or (side <= _LARGEST_OUTPUT and any(np.array_equal(grid.cells, c) for c in opening)):
                yield _by_side(fractal, grid)
                side = isqrt(grid.cells.size)


def _is_small(grid: Grid) -> bool:
    return max(grid.cells.shape) <= _LARGEST_OUTPUT


def _opening(fractal: Fractal, small: list[Grid]) -> list[np.ndarray]:
    """Of the small grids before any large one, those that stand for the first iterations."""
    is_traced = len(small) > 1 and fractal.side(0) > 2 and any(len(grid.cells) == 2 for grid in small[:12])
    if not is_traced and 0 < len(small) == len({grid.label for grid in small} - {None}):
        return [grid.cells for grid in small]
    chosen, after = [], -1
    for n in range(3):
        if (side := fractal.side(n)) > _LARGEST_OUTPUT:
            break
        sized = [(k, grid) for k, grid in enumerate(small) if grid.cells.shape == (side, side) and k > after]
        right = fractal.grid(n) if fractal.reaches(n) else None
        if any(right is not None and np.array_equal(grid.cells, right) for _, grid in sized):
            chosen.append(right)
        elif sized and (sized[0][0] == 0 or (n > 0 and not is_traced) or (n > 0 and sized[0][0] <= 3)):
            after = sized[0][0]
            chosen.append(sized[0][1].cells)
    return [cells for cells in chosen if cells is not None] or [grid.cells for grid in small[:1] if not is_traced]
