"""A wrong grid beside the right one, block by block."""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.fractal.engine.fractal import Fractal
from core.fractal.rules.patterns import Cells
from core.fractal.rules.stepping import block_side
from core.fractal.view.explaining import Origin, origin_of

_SIDE_SHOWN = 18


class Replacement(NamedTuple):
    origin: Origin
    found: str  # what the program has in place of the rule's output

    @property
    def is_right(self) -> bool:
        return self.found == self.origin.match.rule.output


@dataclass(frozen=True, eq=False)
class Comparison:
    """Of a large grid, `theirs`, `right` and `replacements` hold the part around the first wrong block."""

    iteration: int
    theirs: Cells
    right: Cells
    corner: tuple[int, int] = (0, 0)
    wrong_cells: NDArray[np.bool_] | None = None  # of the whole grid; None if its side is wrong
    first: tuple[int, int] = (0, 0)  # x and y of a wrong cell in the first wrong block
    replacements: tuple[Replacement, ...] = ()  # in reading order

    @property
    def wrong(self) -> list[Replacement]:
        return [replacement for replacement in self.replacements if not replacement.is_right]


def compare(fractal: Fractal, n: int, grid: Cells) -> Comparison:
    side = fractal.side(n)
    if grid.shape != (side, side):
        shown = min(side, _SIDE_SHOWN)
        return Comparison(n, grid[:_SIDE_SHOWN, :_SIDE_SHOWN].copy(), fractal.region(n, 0, 0, shown, shown))
    right = fractal.grid(n)
    wrong = grid != right
    output = block_side(fractal.side(n - 1)) + 1 if n else side
    # First in the reading order of blocks, which is not that of cells.
    top = int(wrong.any(axis=1).argmax()) // output * output
    x = int(wrong[top : top + output].any(axis=0).argmax())
    y = top + int(wrong[top : top + output, x].argmax())
    shown = min(side, max(_SIDE_SHOWN // output, 1) * output)
    left, top = (min(place // output * output, side - shown) for place in (x, y))
    part = np.s_[top : top + shown, left : left + shown]
    replacements = tuple(
        Replacement(origin, drawn(grid[row : row + output, column : column + output]))
        for row in range(top, top + shown, output)
        for column in range(left, left + shown, output)
        if (origin := origin_of(fractal, n, column, row))
    )
    return Comparison(n, grid[part].copy(), right[part].copy(), (left, top), wrong, (x, y), replacements)


def drawn(cells: Cells) -> str:
    """A pattern, with `?` for a cell that is neither on nor off."""
    return "/".join("".join(".#?"[cell] for cell in row) for row in cells.tolist())
