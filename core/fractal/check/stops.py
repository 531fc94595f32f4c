"""A program that stopped, and the block that it stopped at."""

import re
from itertools import takewhile
from typing import NamedTuple

from core.errors import excerpt
from core.fractal.check.log.reading import Crash
from core.fractal.check.results import Result
from core.fractal.check.signs import STRIPPING, Sign, ways_to_match
from core.fractal.check.step import drawn
from core.fractal.engine.fractal import CLASSIC_ITERATIONS, Fractal
from core.fractal.rules.blocks import ORIENTATIONS, SHAPE_OF, orientations
from core.fractal.view.explaining import Match, look_up

# Every block that ever occurs has done so within this many iterations.
_HORIZON = 24
_NOT_NEEDED = "No right grid has this block there, so check the cut as well."
# By what the message says, in any of the usual languages.
_USUAL_CAUSES = {
    r"float.* integer|indices must be integers.* float|slice indices": "Divide with //, since / gives a float.",
    r"unhashable": "Keys must be tuples or strings: convert the rules and the block in the same way.",
    r"item assignment": "A row that is a string or a tuple cannot be changed. Build the new grid from lists.",
    r"values to unpack": "Check how the input is split: at “ => ”, with blank lines left out.",
    r"NoneType|StopIteration|NullPointer|None. value|undefined|\bnil\b": (
        "Look for a block that finds no rule, so that its look-up gives nothing. Try all eight orientations."
    ),
    r"reshape|broadcast|equal division|dimension": (
        "Check the side of the new grid and of each slice: an even side grows by a half, and an odd one by a third."
    ),
    r"[Ii]ndex|range|bounds": "Check the side of the new grid, and where the loops over blocks end.",
    r"No such file|FileNotFound": "It has not read your input. Check the file's name, and the folder that it runs in.",
}


class LookUp(NamedTuple):
    block: str
    match: Match | None


def explain_stop(fractal: Fractal, stop: Crash, results: list[Result]) -> tuple[int | None, Sign, LookUp | None]:
    """With the iteration that it was computing, if the log shows that."""
    following = _iteration_after(results)
    if stop.block is None:
        wanted = "the block that is being looked up" if following else "each iteration's grid, and each block"
        causes = (advice for message, advice in _USUAL_CAUSES.items() if re.search(message, stop.message))
        advice = next(causes, f"Print {wanted}.")
        return following, Sign("stopped", f"Your program stopped with {excerpt(stop.message, 90)}.", advice), None
    block = drawn(stop.block[:8, :8])
    if "?" in block:
        seen = f"Your program stopped with {excerpt(stop.message, 90)}, and that is no square of cells."
        return following, Sign("bad-block", seen, f"{STRIPPING} Then look at the cut."), None
    if block not in SHAPE_OF:
        height, width = stop.block.shape
        seen = f"Your program looked up “{block}”, which is {width} × {height} and so no block."
        return following, Sign("bad-block", seen, "Look at the cut: every block is 2×2 or 3×3."), None
    found = LookUp(block, look_up(fractal.rulebook, block))
    # No program gets past the start without its rule.
    following = 1 if block == fractal.start and not results else following
    if found.match is None:
        seen = f"The rulebook has no rule for “{block}” in any orientation."
        is_needed = fractal.gap and SHAPE_OF[fractal.gap.block] == SHAPE_OF[block]
        advice = "Your program is right to stop: check that it read the whole input." if is_needed else _NOT_NEEDED
        return following, Sign("missing-rule", seen, advice), found
    needed = _first_needing(fractal, {*orientations(block)}, following or 1)
    is_needed = needed is not None and following in (None, needed)
    return following, _no_rule(fractal, block, found.match, is_needed=is_needed), found


def _iteration_after(results: list[Result]) -> int | None:
    """Only for a program that prints every iteration. After an answer, it may have begun anew."""
    iterations = sorted({result.iteration for result in results[-4:]})
    last = results[-1].iteration if results else -1
    is_each = last in (0, 1) or last - 1 in iterations
    return last + 1 if is_each and last not in CLASSIC_ITERATIONS else None


def _no_rule(fractal: Fractal, block: str, match: Match, *, is_needed: bool) -> Sign:
    ways = ways_to_match(fractal.rulebook, block)
    seen = f"Your program found no rule for “{block}”, which matches {match}."
    if ways[0] == 0:
        advice = (
            "Check that this line is read, that the block is tried unturned too, "
            "and that keys and blocks have the same type, with no stray space."
        )
    else:
        needs_mirror = "No turn alone will do. " if ways[0] >= 4 else ""
        advice = (
            f"It did not try the block {ORIENTATIONS[ways[0]]}. {needs_mirror}"
            "Try all four turns, with and without mirroring. If you do, check that a turn is no mirror or transpose."
        )
    return Sign("no-rule", seen, advice if is_needed else f"{advice} {_NOT_NEEDED}")


def _first_needing(fractal: Fractal, blocks: set[str], first: int) -> int | None:
    """The earliest iteration, from `first` on, that replaces one of these blocks."""
    for n in takewhile(fractal.reaches, range(first - 1, min(first, _HORIZON) + _HORIZON)):
        if any(drawn(cells) in blocks for cells in fractal.blocks_of(n)):
            return n + 1
    return None
