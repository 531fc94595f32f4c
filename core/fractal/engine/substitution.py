"""A substitution system: a grid of symbols, each of which becomes 3×3 symbols one level further down."""

from functools import cached_property, lru_cache, partial

import numpy as np
from numpy.typing import NDArray

from core.fractal.engine.powers import Exact, matrix_power
from core.fractal.rules.blocks import SMALL_SHAPES
from core.fractal.rules.stepping import join

Symbols = NDArray[np.integer]

# A descent is remembered at every 32nd level, so that a neighbouring place redoes only the last stretch.
_STRIDE = 32
# Rows of a tile are copied whole, and shorter ones than this cost more in overhead than in copying.
_TILE_SIDE = 100
# Deeper powers take megabytes each, and are too deep to be viewed.
_DEEPEST_REMEMBERED = 4000
# After 2^64 levels, a share that dies out at all has gone below the smallest float.
_SQUARINGS = 64


@lru_cache(maxsize=64)
def power_of_three(exponent: int) -> int:
    """Remembered, since a frame asks for the same huge side dozens of times."""
    return int(3**exponent)


class Substitution:
    """Below level 0 only the first six symbols occur: one for the output of each 2×2 rule."""

    def __init__(self, base: Symbols, children: Symbols) -> None:
        self.base = base
        self.children = children
        self._offspring = (children.reshape(-1, 9, 1) == np.arange(SMALL_SHAPES)).sum(axis=1).astype(object)
        self._remembered = lru_cache(maxsize=64)(partial(matrix_power, self._offspring[:SMALL_SHAPES]))
        self._symbol_at = lru_cache(maxsize=2048)(self._descend)

    def tally(self, level: int) -> Exact:
        """How often each symbol occurs at a level."""
        in_base = np.bincount(self.base.ravel(), minlength=len(self.children)).astype(object)
        if level == 0:
            return in_base
        tally = np.zeros(len(self.children), object)
        tally[:SMALL_SHAPES] = in_base @ self._offspring @ self._descendants(level - 1)
        return tally

    def next_tally(self, tally: Exact) -> Exact:
        return np.append(tally @ self._offspring, np.zeros(len(tally) - SMALL_SHAPES, object))

    @cached_property
    def limiting_shares(self) -> NDArray[np.float64]:
        """[turn, symbol]: the shares of the six symbols that the levels tend to, which may go round in a cycle."""
        step = self._offspring[:SMALL_SHAPES].astype(float) / 9
        far = step
        for _ in range(_SQUARINGS):
            far = far @ far
            far /= far.sum(axis=1, keepdims=True)
        first = self.tally(1)[:SMALL_SHAPES].astype(float)
        return np.array([first / first.sum() @ far @ np.linalg.matrix_power(step, k) for k in range(SMALL_SHAPES)])

    def totals(self, weights: NDArray, depth: int) -> Exact:
        """For each symbol, the summed weights of what it has become `depth` levels further down."""
        exact = weights.astype(object)
        return self._offspring @ (self._descendants(depth - 1) @ exact[:SMALL_SHAPES]) if depth else exact

    def window(self, level: int, x: int, y: int, width: int, height: int) -> Symbols:
        if level == 0:
            return self.base[y : y + height, x : x + width]
        if width <= 2 and height <= 2:
            return np.array([[self._symbol_at(level, x + i, y + j) for i in range(width)] for j in range(height)])
        (column, left), (row, top) = divmod(x, 3), divmod(y, 3)
        parents = self.window(level - 1, column, row, (left + width + 2) // 3, (top + height + 2) // 3)
        return join(self.children.take(parents, axis=0))[top : top + height, left : left + width]

    def _descendants(self, depth: int) -> Exact:
        return (self._remembered if depth <= _DEEPEST_REMEMBERED else self._remembered.__wrapped__)(depth)

    @cached_property
    def _child_lists(self) -> list[list[list[int]]]:
        return self.children.tolist()

    def _descend(self, level: int, x: int, y: int) -> int:
        if level == 0:
            return int(self.base[y, x])
        steps = (level - 1) % _STRIDE + 1
        span = 3**steps
        (column, x), (row, y) = divmod(x, span), divmod(y, span)
        symbol, children = self._symbol_at(level - steps, column, row), self._child_lists
        for _ in range(steps):
            span //= 3
            symbol = children[symbol][y // span % 3][x // span % 3]
        return symbol


class Mosaic:
    """The picture made by drawing a square leaf in place of each symbol of one level."""

    def __init__(self, substitution: Substitution, level: int, leaves: NDArray[np.uint8]) -> None:
        self.side: int = len(substitution.base) * power_of_three(level) * leaves.shape[-1]
        while level and leaves.shape[-1] < _TILE_SIDE:
            level -= 1
            leaves = join(leaves.take(substitution.children[: SMALL_SHAPES if level else None], axis=0))
        self._substitution = substitution
        self._level = level
        self._tile_rows = leaves.reshape(-1, leaves.shape[-1])

    def rows(self, x: int, y: int, width: int, offsets: NDArray[np.intp]) -> NDArray[np.uint8]:
        """`width` values from column `x` on, for the rows `y + offsets`. The offsets ascend."""
        strip, left = self._strip(x, y, width, offsets)
        return strip[:, left : left + width]

    def samples(self, x: int, y: int, columns: NDArray[np.intp], rows: NDArray[np.intp]) -> NDArray[np.uint8]:
        """The values at `x + columns` in each of `y + rows`. Both ascend."""
        strip, left = self._strip(x, y, int(columns[-1]) + 1, rows)
        return strip.take(columns + left, axis=1, mode="wrap")

    def _strip(self, x: int, y: int, width: int, offsets: NDArray[np.intp]) -> tuple[NDArray[np.uint8], int]:
        """The rows of whole tiles that hold what is asked for, and where in them column `x` is."""
        tile = self._tile_rows.shape[1]
        (column, left), (row, top) = divmod(x, tile), divmod(y, tile)
        tile_row, within = np.divmod(offsets + top, tile)
        symbols = self._substitution.window(self._level, column, row, -(-(left + width) // tile), int(tile_row[-1]) + 1)
        index = (symbols.astype(np.intp) * tile).take(tile_row, axis=0)
        index += within[:, None]
        return self._tile_rows.take(index, axis=0).reshape(len(offsets), -1), left
