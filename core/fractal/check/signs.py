"""Signs: what can be seen in the first wrong step of a log, whatever program made it."""

from collections.abc import Iterator
from typing import NamedTuple

from core.fractal.check.log.drawings import UNWRITTEN
from core.fractal.check.results import Result
from core.fractal.check.step import drawn
from core.fractal.engine.fractal import Fractal
from core.fractal.rules.blocks import ORIENTATIONS, orientations
from core.fractal.rules.patterns import Cells
from core.fractal.rules.rulebook import Rulebook
from core.fractal.rules.stepping import block_side, turned

STRIPPING = "Strip each line of the input, and both sides of its arrow: a space or a line break becomes a cell."
TRY_ALL_ORIENTATIONS = "Try all four turns of the block, and all four of its mirror image."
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
    assert grid is not None
    if n == 0:
        yield _other_start(fractal, grid)
    elif result.pieces > 1:
        yield Sign(
            "not-joined",
            f"There are {result.pieces} small grids where there should be one of side {side}.",
            "Join the outputs into one grid after each iteration, and cut that afresh: the cuts do not line up.",
        )
    elif _is_right_but_for_strays(fractal, n, grid):
        yield Sign("stray-characters", "The cells are right, but there are other characters among them.", STRIPPING)
    elif result.ragged:
        yield Sign(
            "wrong-side",
            "The rows are not all of one length.",
            f"{_JOINING} Begin with empty rows for each row of blocks, and strip the rules.",
        )
    elif grid.shape != (side, side):
        sign = _wrong_side(fractal, n, grid.shape[1], len(grid))
        yield sign._replace(advice=_part_kept(fractal, n, grid) or sign.advice)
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


def sign_of_counts(fractal: Fractal, wrong: list[Result]) -> Iterator[Sign]:
    """What the wrong counts show together, in rising order of iteration."""
    counts = [(result.iteration, result.count) for result in wrong if result.count is not None]
    level = [n for n, count in counts if 2 * counts[-1][1] < 3 * count]  # over two thirds of the last count
    if len(level) > 2 and fractal.count(level[-1]) > 4 * fractal.count(level[0]):
        yield Sign(
            "not-growing",
            f"From iteration {level[0]} on your counts hardly grow, and the right ones do.",
            "Check that the new grid takes the place of the old one. "
            "If you tally blocks, each output adds its block's number, not 1.",
        )


def _other_start(fractal: Fractal, grid: Cells) -> Sign:
    seen = f"Your start is “{drawn(grid[:6, :6])}”, not “{drawn(fractal.grid(0)[:6, :6])}”."
    if grid.shape == (fractal.side(0),) * 2 and drawn(grid) in orientations(fractal.start):
        return Sign("other-start", seen, "Check whether rows and columns are swapped.")
    return Sign("other-start", seen, "Check the pattern that your code starts from.")


def _is_right_but_for_strays(fractal: Fractal, n: int, grid: Cells) -> bool:
    if not len(grid) == (side := fractal.side(n)) < grid.shape[1]:
        return False
    is_cell = grid != UNWRITTEN
    return bool((is_cell.sum(axis=1) == side).all() and (grid[is_cell] == fractal.grid(n).ravel()).all())


def _part_kept(fractal: Fractal, n: int, grid: Cells) -> str:
    """Advice for a grid that is one corner of the right one."""
    (height, width), side = grid.shape, fractal.side(n)
    if max(height, width) > side or side - max(height, width) == block_side(fractal.side(n - 1)) + 1:
        return ""
    if (grid == fractal.region(n, side - width, side - height, width, height)).all():
        return "It is the end of the right grid. Look for a list that is begun anew in a loop, or added to after it."
    if (grid == fractal.region(n, 0, 0, width, height)).all():
        return "It is the beginning of the right grid. Look for a loop over the blocks that ends or returns early."
    return ""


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
