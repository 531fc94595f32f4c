"""Checking a solver's count or grid, and finding which known mistakes give exactly that result."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.fractal.check.mistakes import FAULTY_STEPS
from core.fractal.check.printed_grid import parse_grid
from core.fractal.engine.fractal import MAX_CELLS, MAX_COUNTED, MAX_VIEWED, Fractal
from core.fractal.rules.patterns import Cells, to_pattern
from core.fractal.view.explaining import Origin, origin_of
from core.numbers import parse_integer
from core.progress import Progress, unwatched

MAX_REPLAYED = 18
_MOST_LISTED = 100


class Mistake(NamedTuple):
    id: str
    explanation: str
    iteration: int  # the first at which it goes astray


class Difference(NamedTuple):
    """Where a grid of the right side is wrong."""

    cells: NDArray[np.bool_]
    first: tuple[int, int]  # x and y of a wrong cell in the first wrong block
    origin: Origin | None  # what should have written that block; None at iteration 0
    found: str  # what the grid has there


@dataclass(frozen=True)
class Diagnosis:
    iteration: int
    correct: bool
    mistakes: tuple[Mistake, ...] = ()
    replayed: bool = True
    right_counts: tuple[tuple[int, int], ...] = ()  # by iteration, where no mistake fits
    wrong_size: tuple[int, int, int] | None = None  # the grid's width and height, and the right side
    difference: Difference | None = None
    right_for: int | None = None  # another iteration whose count it is, where no mistake fits


def diagnose_count(fractal: Fractal, n: int, answer: int, progress: Progress = unwatched) -> Diagnosis:
    count = fractal.count(n)
    if answer == count:
        return Diagnosis(n, correct=True)
    mistakes = _off_by_one(fractal, n, lambda other: fractal.count(other) == answer)
    if _replayable(fractal, n):
        mistakes += _replay(fractal, n, lambda grid: np.count_nonzero(grid) == answer, progress)
        if answer == fractal.side(n) ** 2 - count:
            mistakes.append(Mistake("counted-off", "Your code counts the cells that are off (.), not on (#).", n))
    others = (k for k in range(_MOST_LISTED) if not mistakes and fractal.reaches(k) and fractal.count(k) == answer)
    return replace(_wrong(fractal, n, mistakes), right_for=next(others, None))


def diagnose_grid(fractal: Fractal, n: int, grid: Cells, progress: Progress = unwatched) -> Diagnosis:
    def is_iteration(other: int) -> bool:
        return other <= MAX_VIEWED and grid.shape == (fractal.side(other),) * 2 and (grid == fractal.grid(other)).all()

    side = fractal.tiling(n).side
    if is_iteration(n):
        return Diagnosis(n, correct=True)
    difference = _difference(fractal, n, grid) if grid.shape == (side, side) else None
    mistakes = _off_by_one(fractal, n, is_iteration)
    if _replayable(fractal, n):
        mistakes += _replay(fractal, n, lambda replayed: np.array_equal(replayed, grid), progress)
        if difference and difference.cells.all():
            mistakes.append(Mistake("counted-off", "Every cell is inverted: your code takes . for on.", n))
    return _wrong(fractal, n, mistakes, None if difference else (grid.shape[1], len(grid), side), difference)


def diagnose_text(fractal: Fractal, n: int, text: str, progress: Progress = unwatched) -> Diagnosis:
    """For a box that takes either: what is on one line and has no rows is a count."""
    if re.search(r"[\n/\[#]", text.strip()):
        return diagnose_grid(fractal, n, parse_grid(text), progress)
    return diagnose_count(fractal, n, parse_integer(text), progress)


def _wrong(
    fractal: Fractal,
    n: int,
    mistakes: list[Mistake],
    wrong_size: tuple[int, int, int] | None = None,
    difference: Difference | None = None,
) -> Diagnosis:
    listed = [] if mistakes else sorted({*range(min(n, _MOST_LISTED)), n})
    counts = tuple((k, fractal.count(k)) for k in listed)
    return Diagnosis(n, False, tuple(mistakes), _replayable(fractal, n), counts, wrong_size, difference)


def _replayable(fractal: Fractal, n: int) -> bool:
    return n <= MAX_REPLAYED and fractal.side(n) ** 2 <= MAX_CELLS


def _off_by_one(fractal: Fractal, n: int, fits: Callable[[int], bool]) -> list[Mistake]:
    for other, how in ((n - 1, "too few"), (n + 1, "too many")):
        if 0 <= other <= MAX_COUNTED and fractal.reaches(other) and fits(other):
            words = f"That is the result of iteration {other}: your code runs one iteration {how}. The start is 0."
            return [Mistake("off-by-one", words, max(n, other))]
    return []


def _replay(fractal: Fractal, n: int, fits: Callable[[Cells], bool], progress: Progress) -> list[Mistake]:
    found = []
    for done, faulty in enumerate(FAULTY_STEPS):
        astray = None
        for k, grid in zip(range(1, n + 1), faulty.replay(fractal), strict=False):
            progress("Replaying known mistakes", done / len(FAULTY_STEPS))
            if astray is None and not np.array_equal(grid, fractal.grid(k)):
                astray = k
            if k == n and astray and fits(grid):
                found.append(Mistake(faulty.id, faulty.explanation, astray))
    return found


def _difference(fractal: Fractal, n: int, grid: Cells) -> Difference:
    cells = grid != fractal.grid(n)
    corner = origin_of(fractal, n, 0, 0)
    side = corner.output_side if corner else len(grid)
    # First in the reading order of blocks, which is not that of cells.
    top = int(cells.any(axis=1).argmax()) // side * side
    x = int(cells[top : top + side].any(axis=0).argmax())
    y, left = top + int(cells[top : top + side, x].argmax()), x // side * side
    return Difference(
        cells, (x, y), origin_of(fractal, n, x, y), to_pattern(grid[top : top + side, left : left + side])
    )
