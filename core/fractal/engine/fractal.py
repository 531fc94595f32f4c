"""`Fractal`: the count, the side and the cells of any iteration."""

import operator
from collections.abc import Iterator
from functools import lru_cache

import numpy as np

from core.errors import InputError
from core.fractal.engine.growth import Growth, Tiling
from core.fractal.engine.substitution import Mosaic
from core.fractal.rules.patterns import Cells, parse_start
from core.fractal.rules.rulebook import Rulebook
from core.fractal.rules.stepping import block_side, codes_of, cut
from core.numbers import shorten

CLASSIC_ITERATIONS = (5, 18)
MAX_COUNTED = 1_000_000
MAX_VIEWED = 10_000
MAX_CELLS = 400_000_000

# A long, thin region is built in pieces, or its tiles' margins would dwarf it.
_PIECE = 32_768


class MissingRule(InputError):
    def __init__(self, iteration: int, block: str) -> None:
        super().__init__(iteration, block)
        self.iteration = iteration
        self.block = block

    def __str__(self) -> str:
        return f"Iteration {self.iteration} needs a rule for the block “{self.block}”, and the rulebook has none."


class Fractal:
    """A rulebook and a start, which is the rulebook's own unless given."""

    def __init__(self, rulebook: Rulebook, start: str | None = None) -> None:
        self.rulebook = rulebook
        self.start = rulebook.start if start is None else parse_start(start)
        self._growth = Growth(rulebook, self.start)
        self.gap = self._growth.gap
        self.first_odd = self._growth.first_odd  # the first iteration whose side is odd
        self.substitution = self._growth.substitution  # of every later iteration
        self.symbols = self._growth.symbols  # the 3×3 block that each of its symbols stands for
        self._mosaic = lru_cache(maxsize=4)(self._build_mosaic)

    def __reduce__(self) -> tuple[type["Fractal"], tuple[Rulebook, str]]:
        return Fractal, (self.rulebook, self.start)

    def reaches(self, n: int) -> bool:
        """Whether the rulebook has every rule that iteration `n` needs."""
        return self.gap is None or n < self.gap.iteration

    def last_reached(self, n: int) -> int:
        """`n`, or the last iteration before a missing rule if that comes sooner."""
        return min(n, self.gap.iteration - 1) if self.gap else n

    def side(self, n: int) -> int:
        return self._growth.tiling(_checked(n)).side

    def count(self, n: int) -> int:
        """How many cells are on."""
        tiling = self.tiling(n)
        return tiling.count(tiling.substitution.tally(tiling.level))

    def counts(self, first: int, last: int) -> Iterator[tuple[int, int, int]]:
        """Each iteration from `first` to `last`, with its side and its count."""
        for n in range(first, min(last, self.first_odd) + 1):
            yield n, self.side(n), self.count(n)
        later = range(max(first, self.first_odd + 1), last + 1)
        for n in later:
            tiling = self.tiling(n)
            if n == later[0]:
                tally = self.substitution.tally(tiling.level)
            elif (n - self.first_odd) % 3 == 1:
                tally = self.substitution.next_tally(tally)
            yield n, tiling.side, tiling.count(tally)

    def grid(self, n: int) -> Cells:
        side = self.side(check_viewable(n))
        return self.region(n, 0, 0, side, side)

    def region(self, n: int, x: int, y: int, w: int, h: int) -> Cells:
        """The `w` × `h` cells whose top left one is in column `x` and row `y`, indexed [y, x]."""
        x, y, w, h = map(operator.index, (x, y, w, h))
        self.check_region(n, x, y, w, h)
        mosaic = self._mosaic(n)
        if w and h and max(w, h) <= _PIECE:
            return mosaic.rows(x, y, w, np.arange(h))
        cells = np.empty((h, w), np.uint8)
        for top in range(0, h if w else 0, _PIECE):
            for left in range(0, w, _PIECE):
                piece = cells[top : top + _PIECE, left : left + _PIECE]
                piece[:] = mosaic.rows(x + left, y + top, piece.shape[1], np.arange(len(piece)))
        return cells

    def blocks_of(self, n: int) -> Cells:
        """[block, y, x]: the different blocks that the iteration is cut into."""
        tiling, side = self.tiling(n), block_side(self.side(n))
        blocks = cut(tiling.cells[tiling.substitution.tally(tiling.level) > 0], side).reshape(-1, side, side)
        return blocks[np.unique(codes_of(blocks), return_index=True)[1]]

    def check_inside(self, n: int, x: int, y: int, w: int, h: int) -> None:
        side = self._mosaic(check_viewable(n)).side
        if min(x, y, w, h) < 0 or max(x + w, y + h) > side:
            raise InputError(
                f"The region does not lie inside the grid, whose side at iteration {n} is {shorten(side)}."
            )

    def check_region(self, n: int, x: int, y: int, w: int, h: int) -> None:
        self.check_inside(n, x, y, w, h)
        if max(w * h, w, h) > MAX_CELLS:
            raise InputError(
                f"{shorten(w)} × {shorten(h)} cells are past the limit of 400 million. "
                "Take a smaller region or an earlier iteration, or draw a picture of a given size."
            )

    def tiling(self, n: int) -> Tiling:
        n = _checked(n)
        if self.gap and n >= self.gap.iteration:
            raise MissingRule(*self.gap)
        return self._growth.tiling(n)

    def _build_mosaic(self, n: int) -> Mosaic:
        tiling = self.tiling(n)
        return Mosaic(tiling.substitution, tiling.level, tiling.cells)


def check_viewable(n: int) -> int:
    if n > MAX_VIEWED:
        raise InputError(
            f"Iteration {shorten(n)} is past the limit of {MAX_VIEWED:,} for viewing. "
            f"Choose an earlier one, or count it with “puzzlescope count”, which reaches {MAX_COUNTED:,}."
        )
    return n


def _checked(n: int) -> int:
    n = operator.index(n)
    if n < 0:
        raise InputError(f"There is no iteration {shorten(n)}: the start is iteration 0.")
    if n > MAX_COUNTED:
        raise InputError(f"Iteration {shorten(n)} is past the limit of {MAX_COUNTED:,}. Choose an earlier one.")
    return n
