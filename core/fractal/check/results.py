"""A program's result for one iteration, and a line that could not be made into one."""

from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import takewhile
from typing import NamedTuple

import numpy as np

from core.fractal.engine.fractal import CLASSIC_ITERATIONS, Fractal
from core.fractal.rules.patterns import Cells

DRAWABLE = range(30)  # no later grid fits in a log
SEARCHED = 100  # a count is looked for among so many iterations


@dataclass(frozen=True, eq=False)
class Result:
    """A grid or a count."""

    iteration: int
    line: int = 0
    cells: Cells | None = None
    count: int | None = None
    pieces: int = 1  # the grid was printed as so many small ones
    ragged: bool = False
    may_be_chatter: bool = False  # if it is wrong, a right result after it clears it

    @cached_property
    def cells_on(self) -> int | None:
        return self.count if self.cells is None else int(np.count_nonzero(self.cells == 1))

    def agrees(self, grid: Cells) -> bool:
        return self.count == np.count_nonzero(grid) if self.cells is None else np.array_equal(self.cells, grid)

    def is_right(self, fractal: Fractal) -> bool:
        n = self.iteration
        if self.cells is not None and not (fractal.reaches(n) and self.cells.shape == (fractal.side(n),) * 2):
            return False
        return self.cells_on == right_count(fractal, n) and (self.cells is None or self.agrees(fractal.grid(n)))


class UnreadLine(NamedTuple):
    """One that may hold an answer or a failure."""

    line: int
    why: str
    number: int | None = None
    may_be_chatter: bool = True


@lru_cache(maxsize=8192)
def right_count(fractal: Fractal, n: int) -> int | None:
    return fractal.count(n) if n >= 0 and fractal.reaches(n) else None


def could_be_count(fractal: Fractal, n: int, count: int) -> bool:
    """Neither far too few cells, nor too many for a grid at which a program may end by mistake."""
    furthest = sum(CLASSIC_ITERATIONS) if n == CLASSIC_ITERATIONS[1] else n + 1
    return fractal.side(n) ** 2 // 50 <= count <= fractal.side(furthest) ** 2


@lru_cache(maxsize=1)
def first_counts(fractal: Fractal) -> list[int]:
    return list(map(fractal.count, takewhile(fractal.reaches, range(SEARCHED))))
