"""The mistakes that solvers really make, each as a faulty iteration that can be replayed."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass

from core.fractal.engine.fractal import Fractal
from core.fractal.rules.patterns import Cells, to_cells
from core.fractal.rules.stepping import Outputs, block_side, cut, join, match


@dataclass(frozen=True)
class FaultyStep:
    """An iteration with one of its parts exchanged."""

    id: str
    explanation: str
    block_side: Callable[[int], int] = block_side
    cut: Callable[[Cells, int], Cells] = cut
    join: Callable[[Cells], Cells] = join

    def replay(self, fractal: Fractal) -> Iterator[Cells]:
        """The grids from iteration 1 on. They end where such a solver would stop at a missing rule."""
        outputs, grid = Outputs(fractal.rulebook), to_cells(fractal.start)
        while True:
            side = self.block_side(len(grid))
            shapes = match(self.cut(grid, side))
            if not fractal.rulebook.complete and outputs.missing[shapes].any():
                return
            grid = self.join(outputs.replace(shapes, side))
            yield grid


FAULTY_STEPS = (
    FaultyStep(
        "three-before-two",
        "Your code tests for a side divisible by 3 first, so it cuts 6×6 into 3×3 blocks. Test for an even side first.",
        block_side=lambda side: 2 if side % 3 else 3,
    ),
    FaultyStep(
        "flat-split",
        "Your code cuts by reshaping, so each block is consecutive cells in reading order. "
        "A block takes its cells from 2 or 3 different rows.",
        cut=lambda grid, side: grid.reshape(len(grid) // side, -1, side, side),
    ),
    FaultyStep(
        "flat-join",
        "Your code joins by reshaping, so the outputs' cells are laid down one after another. "
        "Each row of the grid takes one row from every output beside it.",
        join=lambda outputs: outputs.reshape(len(outputs) * outputs.shape[-1], -1),
    ),
    FaultyStep(
        "blocks-transposed",
        "Your code puts the output of the block at row r, column c at row c, column r. Swap the two indices.",
        join=lambda outputs: join(outputs.swapaxes(0, 1)),
    ),
    FaultyStep(
        "output-transposed",
        "Your code transposes each output as it writes it. Outputs are never turned or mirrored.",
        join=lambda outputs: join(outputs.swapaxes(2, 3)),
    ),
)
