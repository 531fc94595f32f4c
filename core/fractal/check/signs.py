"""Signs: what can be seen in the first wrong step of a log, whatever program made it."""

from collections.abc import Iterator
from typing import NamedTuple

from core.fractal.check.placing.results import Result
from core.fractal.check.step import drawn
from core.fractal.engine.fractal import Fractal
from core.fractal.rules.blocks import ORIENTATIONS, orientations
from core.fractal.rules.patterns import Cells
from core.fractal.rules.rulebook import Rulebook
from core.fractal.rules.stepping import block_side, turned

_JOINING = "Look at the join: each row of the new grid takes one row from every output beside it."


class Sign(NamedTuple):
    id: str
    seen: str
    advice: str  # what to look for in the code


def ways_to_match(rulebook: Rulebook, block: str) -> list[int]:
    """Every orientation that turns the block into its rule's input."""
    rule = rulebook.rule_for(block)
    return [k for k, pattern in enumerate(orientations(block)) if rule and pattern == rule.block]


def orientation_of(grid: Cells, right: Cells) -> int | None:
    """The first that makes the right grid into this one. A look at one row rules out most."""
    ways = (turned(right, way) for way in range(8))
    return next((k for k, way in enumerate(ways) if (way[0] == grid[0]).all() and (way == grid).all()), None)


def signs_of_grid(fractal: Fractal, result: Result) -> Iterator[Sign]:
    """Those that need no right grid before this one."""
    n, grid = result.iteration, result.cells
    side = fractal.side(n)
    if grid is None:
        if result.side is not None:
            yield _wrong_side(fractal, n, result.side, result.side)
    elif n == 0:
        is_turned = grid.shape == (side, side) and drawn(grid) in orientations(fractal.start)
        advice = (
            "Check whether rows and columns are swapped."
            if is_turned
            else "Check the pattern that your code starts from."
        )
        yield Sign(
            "other-start", f"Your start is “{drawn(grid[:6, :6])}”, not “{drawn(fractal.grid(0)[:6, :6])}”.", advice
        )
    elif result.pieces > 1:
        yield Sign(
            "not-joined",
            f"There are {result.pieces} small grids where there should be one of side {side}.",
            "Join the outputs into one grid after each iteration, and cut that afresh: the cuts do not line up.",
        )
    elif result.ragged:
        yield Sign("wrong-side", "The rows are not all of one length.", f"{_JOINING} Strip spaces from the rules too.")
    elif grid.shape != (side, side):
        yield _wrong_side(fractal, n, grid.shape[1], len(grid))
    elif (grid == grid[0]).all() and grid.any() and not (grid > 1).any():
        yield Sign(
            "repeated-rows",
            "Every row is the same.",
            "Look for one list that serves as every row, as in [[0] * n] * n, or for a row index that never changes.",
        )
    elif (grid ^ 1 == fractal.grid(n)).all():
        yield Sign("inverted", "Every cell is inverted.", "Look for # and . changing places as you read or print them.")
    elif n > 1 and (way := orientation_of(grid, fractal.grid(n))):
        yield Sign(
            "turned-grid",
            f"The whole grid is the right one, {ORIENTATIONS[way]}.",
            "Look for rows and columns swapped or reversed as the grid is joined or printed.",
        )


def _wrong_side(fractal: Fractal, n: int, width: int, height: int) -> Sign:
    before, side = fractal.side(n - 1), fractal.side(n)
    block = block_side(before)
    if width != height:
        advice = f"{_JOINING} Check too that rows and columns are cut to the same end."
    elif width == before:
        advice = "It has not grown. Check that the new grid is made larger, and that it takes the place of the old one."
    elif block == 2 and width * 3 == before * 4:
        advice = f"That is what 3×3 blocks would give. A side of {before} is even, so it is cut into 2×2 blocks."
    elif width == (before - block + 1) * (block + 1):
        advice = f"That is one output for every cell at which a block fits. Step by {block} cells from block to block."
    elif width == side - block - 1:
        advice = "That is one row and one column of outputs too few. Check where the loops over the blocks end."
    else:
        advice = f"Check how the new side is worked out: {before} is cut by {block}, and each block grows by one."
    return Sign("wrong-side", f"Your grid is {width} × {height}, and iteration {n} has side {side}.", advice)
