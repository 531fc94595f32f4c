"""From a rulebook and a start to the substitution system that describes every iteration.

Once the side is odd, each 3×3 block grows to 4×4, 6×6 and 9×9 whatever its neighbours are. The 9×9 is made of
outputs of the six 2×2 rules, so those outputs and the blocks of the first odd grid are all the symbols there are.
"""

from typing import NamedTuple

import numpy as np

from core.fractal.engine.powers import Exact
from core.fractal.engine.substitution import Substitution, power_of_three
from core.fractal.rules.blocks import SMALL_SHAPES
from core.fractal.rules.patterns import Cells, to_cells, to_pattern
from core.fractal.rules.rulebook import Rulebook
from core.fractal.rules.stepping import Outputs, Shapes, block_side, codes_of, cut


class Tiling(NamedTuple):
    """One iteration: a level of a substitution, and what stands for each of its symbols."""

    substitution: Substitution
    level: int
    cells: Cells  # [symbol, y, x]
    writers: Shapes | None  # [symbol, block row, block column]: whose rule wrote the block; None for the start

    @property
    def side(self) -> int:
        return len(self.substitution.base) * power_of_three(self.level) * self.cells.shape[-1]

    def count(self, tally: Exact) -> int:
        return int(tally @ self.cells.sum(axis=(1, 2)).astype(object))


class Gap(NamedTuple):
    """The first iteration that needs a missing rule, and a block that has none."""

    iteration: int
    block: str


# The iterations before the side is odd are each one symbol, drawn whole.
_ONE_SYMBOL = Substitution(np.zeros((1, 1), np.intp), np.zeros((1, 3, 3), np.intp))


class Growth:
    def __init__(self, rulebook: Rulebook, start: str) -> None:
        self._outputs = Outputs(rulebook)
        grid = to_cells(start)
        self._early = [Tiling(_ONE_SYMBOL, 0, grid[None], None)]
        while len(grid) % 2 == 0:
            grid, writers = self._outputs.step(grid)
            self._early.append(Tiling(_ONE_SYMBOL, 0, grid[None], writers[None]))

        self.first_odd = len(self._early) - 1
        blocks = cut(grid, 3)
        codes = codes_of(blocks)
        _, first, base = np.unique(codes.ravel(), return_index=True, return_inverse=True)
        self.symbols = cells = np.concatenate([self._outputs.small, blocks.reshape(-1, 3, 3)[first]])
        self._phases: list[tuple[Cells, Shapes]] = []
        for _ in range(3):
            cells, writers = self._outputs.step(cells)
            self._phases.append((cells, writers))
        self.substitution = Substitution(base.reshape(codes.shape) + SMALL_SHAPES, children=writers)
        self.gap = None if rulebook.complete else self._find_gap()

    def tiling(self, iteration: int) -> Tiling:
        """From the gap on, only its side means anything."""
        if iteration < len(self._early):
            return self._early[iteration]
        level, phase = divmod(iteration - len(self._early), 3)
        return Tiling(self.substitution, level, *self._phases[phase])

    def _find_gap(self) -> Gap | None:
        # Every symbol that ever occurs has done so by level 6.
        sources = self._early[0].cells
        level_starts = range(len(self._early), len(self._early) + 3 * (SMALL_SHAPES + 1), 3)
        for iteration in range(1, level_starts.stop):
            tiling = self.tiling(iteration)
            assert tiling.writers is not None
            if iteration in level_starts:
                sources = self.symbols
            lacking = self._outputs.missing[tiling.writers]
            if lacking.any():
                lacking &= (tiling.substitution.tally(tiling.level) > 0)[:, None, None]
            if lacking.any():
                return Gap(iteration, to_pattern(cut(sources, block_side(sources.shape[-1]))[lacking][0]))
            sources = tiling.cells
        return None
