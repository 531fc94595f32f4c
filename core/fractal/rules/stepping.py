"""One iteration done the plain way: cut, match, replace, join. Leading axes hold several grids at once."""

import numpy as np
from numpy.typing import NDArray

from core.fractal.rules.blocks import SHAPE_OF, SHAPES, SMALL_SHAPES, all_blocks
from core.fractal.rules.patterns import Cells, blank, to_cells
from core.fractal.rules.rulebook import Rulebook

Shapes = NDArray[np.uint8]

_SHAPE_OF_CODE = {side: np.array([SHAPE_OF[block] for block in all_blocks(side)], np.uint8) for side in (2, 3)}
_CELL_WEIGHTS = (1 << np.arange(16, dtype=np.uint16))[::-1].copy()
# Below this one product is quicker than a pass for each cell of a block.
_FEW_CELLS = 10_000


def block_side(grid_side: int) -> int:
    """Even wins: a side of 6 is cut by 2."""
    return 3 if grid_side % 2 else 2


def cut(grid: NDArray, side: int) -> NDArray:
    """[y, x] → [block row, block column, y, x]."""
    across = grid.shape[-1] // side
    return grid.reshape(*grid.shape[:-2], across, side, across, side).swapaxes(-3, -2)


def join(blocks: NDArray) -> NDArray:
    """The reverse of `cut`."""
    *leading, rows, columns, height, width = blocks.shape
    return blocks.swapaxes(-3, -2).reshape(*leading, rows * height, columns * width)


def turned(cells: NDArray, orientation: int) -> NDArray:
    """The last two axes in one of ORIENTATIONS."""
    return np.rot90(cells[..., ::-1] if orientation >= 4 else cells, -orientation, axes=(-2, -1))


def codes_of(blocks: Cells) -> NDArray[np.uint16]:
    """Each block's cells as one binary number."""
    side = blocks.shape[-1]
    if blocks.size < _FEW_CELLS:
        return blocks.reshape(*blocks.shape[:-2], side * side) @ _CELL_WEIGHTS[-side * side :]
    codes = np.zeros(blocks.shape[:-2], np.uint16)
    for y, x in np.ndindex(side, side):
        codes += codes
        codes += blocks[..., y, x]
    return codes


def match(blocks: Cells) -> Shapes:
    """Each block's shape, which is what picks its rule."""
    return _SHAPE_OF_CODE[blocks.shape[-1]].take(codes_of(blocks))


class Outputs:
    """A rulebook as tables indexed by shape. A missing rule writes a blank, and `missing` tells."""

    def __init__(self, rulebook: Rulebook) -> None:
        outputs = [blank(3)] * SMALL_SHAPES + [blank(4)] * (len(SHAPES) - SMALL_SHAPES)
        for shape, rule in rulebook.rules.items():
            outputs[shape] = rule.output
        self.small = to_cells("/".join(outputs[:SMALL_SHAPES])).reshape(-1, 3, 3)
        self._large = to_cells("/".join(outputs[SMALL_SHAPES:])).reshape(-1, 4, 4)
        self.missing = np.array([shape not in rulebook.rules for shape in range(len(SHAPES))])

    def replace(self, shapes: Shapes, side: int) -> Cells:
        return self.small.take(shapes, axis=0) if side == 2 else self._large.take(shapes - SMALL_SHAPES, axis=0)

    def step(self, grid: Cells) -> tuple[Cells, Shapes]:
        """The next grid, and the shape of each block that was replaced."""
        side = block_side(grid.shape[-1])
        shapes = match(cut(grid, side))
        return join(self.replace(shapes, side)), shapes
