"""A program's result for one iteration."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property
from itertools import accumulate, takewhile
from math import log
from weakref import WeakKeyDictionary

import numpy as np

from core.fractal.engine.fractal import Fractal
from core.fractal.rules.patterns import Cells

DRAWABLE = range(30)  # no later grid fits in a log
SEARCHED = 100  # a count is looked for among so many iterations

_SEARCHED_COUNTS = WeakKeyDictionary[Fractal, list[int]]()


class Trust(IntEnum):
    """How sure it is that a number is the count of its iteration."""

    UNKNOWN = 0  # among words that say nothing of counts
    STRAY = 1  # a bare number
    ALIKE = 2  # in a series that looks like counts, and is wrong from the start
    LIKELY = 3  # words call it a count
    FIRM = 4  # plainly labelled, or in a series that begins right


@dataclass(frozen=True, eq=False)
class Result:
    """A grid, a count or a side."""

    iteration: int
    line: int = 0
    cells: Cells | None = None
    count: int | None = None
    side: int | None = None
    pieces: int = 1  # the grid was printed as so many small ones
    ragged: bool = False
    label: int | None = None  # the program's own number for it
    trust: Trust = Trust.FIRM

    @cached_property
    def cells_on(self) -> int | None:
        return self.count if self.cells is None else int(np.count_nonzero(self.cells == 1))

    @property
    def size(self) -> tuple[int, ...] | None:
        """A grid's height and width."""
        return self.cells.shape if self.cells is not None else None if self.side is None else (self.side, self.side)

    def agrees(self, grid: Cells) -> bool:
        if self.cells is not None:
            return np.array_equal(self.cells, grid)
        return self.side == len(grid) if self.count is None else self.count == np.count_nonzero(grid)

    def is_right(self, fractal: Fractal) -> bool:
        n = self.iteration
        if not fractal.reaches(n):
            return False
        if self.cells is not None:
            return self.cells.shape == (fractal.side(n),) * 2 and self.agrees(fractal.grid(n))
        return self.side == fractal.side(n) if self.count is None else self.count == fractal.count(n)


def iteration_counting(fractal: Fractal, count: int, first: int = 0) -> int | None:
    """The first iteration from `first` on that has this count."""
    if (counts := _SEARCHED_COUNTS.get(fractal)) is None:
        counts = _SEARCHED_COUNTS[fractal] = list(map(fractal.count, takewhile(fractal.reaches, range(SEARCHED))))
    return counts.index(count, first) if count in counts[first:] else None


def nearest(value: int, iterations: Iterable[int], measure: Callable[[int], int]) -> int:
    """The iteration whose measure is nearest by ratio."""
    return min(iterations, key=lambda n: abs(log(measure(n) + 1) - log(value + 1)))


def side_series(fractal: Fractal) -> tuple[list[int], list[int]]:
    """The right sides, and those from cutting by 3 first: the one common way to get a square of another side."""
    three_first = accumulate(
        DRAWABLE[1:], lambda side, _: side + side // (2 if side % 3 else 3), initial=fractal.side(0)
    )
    return [fractal.side(n) for n in DRAWABLE], list(three_first)
