"""An iteration as wrong programs do it: with one of its parts exchanged."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import count, product

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from core.fractal.engine.fractal import Fractal
from core.fractal.rules.patterns import Cells, to_cells
from core.fractal.rules.rulebook import Rulebook
from core.fractal.rules.stepping import block_side, codes_of, cut, join, turned

Orientations = tuple[int, ...]  # places in ORIENTATIONS

_ALL: Orientations = tuple(range(8))
_TRY_ALL = "Try all four turns of the block, and all four of its mirror image."
_TOO_FEW: dict[str, list[Orientations]] = {
    "Never trying a mirror image": [(0, 1, 2, 3)],
    "Trying mirror images but no quarter turn": [(0, 4, 6), (0, 2, 4, 6), (0, 4)],
    "Trying the block only as it stands": [(0,)],
    "Trying only three of the four turns": [(0, 2, 4, 6, *odd) for odd in product((1, 3), (5, 7))],
    "Never turning the mirror image": [(0, 1, 2, 3, 4, 6), (0, 1, 2, 3, 4)],
}
# The usual orders of a loop over them. Of a symmetric rule's orientations, the first or the last is kept.
_ORDERS = [_ALL, (0, 3, 2, 1, 4, 7, 6, 5), (0, 4, 1, 7, 2, 6, 3, 5), (0, 4, 3, 5, 2, 6, 1, 7)]


@dataclass(frozen=True)
class FaultyStep:
    id: str
    explanation: str
    block_side: Callable[[int], int] = block_side
    cut: Callable[[Cells, int], Cells] = cut
    join: Callable[[Cells], Cells] = join
    orientations: Orientations = _ALL  # in which each rule is entered; the last one wins
    turns_outputs: int = 0  # 1: as the rule's input was turned; -1: as the block was, to match it
    repeats: int = 0  # without a match, the last output: 1, of this iteration; 2, of the one before too
    skipped: tuple[int, ...] = ()  # the axes along which the last block is left blank
    skips_a_lone_block: bool = True

    def replay(self, fractal: Fractal, last_drawn: int) -> Iterator[tuple[Cells, int]]:
        """Each iteration's grid and count, until a rule is missing. After `last_drawn`, only the count holds."""
        is_local = (self.block_side, self.cut, self.join, self.repeats, self.skipped) == (block_side, cut, join, 0, ())
        grids, times, last_code = to_cells(fractal.start)[None], np.ones(1, np.int64), dict[int, int]()
        for n in count():
            yield grids[0], int(times @ [np.count_nonzero(grid) for grid in grids])
            side = self.block_side(grids.shape[-1])
            codes = codes_of(cut(grids, side) if is_local else self.cut(grids[0], side)[None])
            if is_local and side == 3 and n >= last_drawn:
                # From here each block grows by itself, so one of each kind stands for all.
                tally = np.bincount(codes.ravel(), np.repeat(times, codes[0].size))
                codes, times = np.flatnonzero(tally).astype(np.uint16)[:, None, None], tally[tally > 0].astype(np.int64)
            outputs, is_matched = _table(fractal.rulebook, side, self.orientations, self.turns_outputs)
            if not fractal.rulebook.complete and not _table(fractal.rulebook, side, _ALL, 0)[1][codes].all():
                return
            if self.repeats:
                flat = np.append(np.uint16(last_code.get(side, len(outputs) - 1)), codes)
                places = np.arange(len(flat), dtype=np.int32) * is_matched.take(flat)
                codes = flat.take(np.maximum.accumulate(places)[1:]).reshape(codes.shape)
                last_code = {side: int(codes.flat[-1])} if self.repeats > 1 else {}
            for axis in self.skipped if self.skips_a_lone_block or codes.size > 1 else ():
                codes.swapaxes(0, axis)[-1] = len(outputs) - 1
            written = outputs.take(codes, axis=0)
            grids = _joined(written) if self.join is join else self.join(written[0])[None]


def _joined(outputs: Cells) -> Cells:
    """As `join`, moving a row of an output at a time."""
    return join(outputs.view(f"V{outputs.shape[-1]}")).view(np.uint8)


@lru_cache(maxsize=128)
def _table(rulebook: Rulebook, side: int, ways: Orientations, turns: int) -> tuple[Cells, NDArray[np.bool_]]:
    """By a block's code, its output and whether it has one. A last entry is blank."""
    blocks, written = _rules(rulebook, side)
    outputs, is_matched = np.zeros((2**side**2 + 1, side + 1, side + 1), np.uint8), np.zeros(2**side**2 + 1, bool)
    for way in ways:
        back = way if way >= 4 else -way % 4
        codes = codes_of(turned(blocks, back if turns < 0 else way))
        outputs[codes], is_matched[codes] = turned(written, way if turns else 0), True
    return outputs, is_matched


@lru_cache(maxsize=2)
def _rules(rulebook: Rulebook, side: int) -> tuple[Cells, Cells]:
    rules = [rule[:2] for rule in rulebook.rules.values() if rule.block.count("/") == side - 1]
    blocks, outputs = (np.array([to_cells(rule[k]) for rule in rules], np.uint8) for k in (0, 1))
    return blocks.reshape(-1, side, side), outputs.reshape(-1, side + 1, side + 1)


def _families() -> Iterator[FaultyStep]:
    for words, ways in ((words, ways) for words, sets in _TOO_FEW.items() for ways in sets):
        blank = f"{words}, and leaving a block without a match blank. {_TRY_ALL}"
        again = f"{words}, and using the last output again for a block without a match. {_TRY_ALL}"
        yield FaultyStep("unmatched-blank", blank, orientations=ways)
        yield from (FaultyStep("unmatched-repeats", again, orientations=ways, repeats=since) for since in (1, 2))
    as_it_stands = "Write the output as it stands in the rulebook."
    for order in _ORDERS:
        words = f"Turning or mirroring each output along with its rule's input. {as_it_stands}"
        yield from (FaultyStep("outputs-turned", words, orientations=order[::k], turns_outputs=1) for k in (1, -1))
    words = f"Turning or mirroring each output as the block was turned to find its rule. {as_it_stands}"
    yield FaultyStep("outputs-turned", words, orientations=_ALL[::-1], turns_outputs=-1)
    for lone, (what, axes) in product((True, False), {"column": (2,), "row": (1,), "row and column": (1, 2)}.items()):
        words = f"Leaving the last {what} of blocks blank. Check where the loops over the blocks end."
        yield FaultyStep("last-block-skipped", words, skipped=axes, skips_a_lone_block=lone)


THREE_FIRST = FaultyStep(
    "three-before-two",
    "Testing for a side divisible by 3 first, which cuts 6×6 into 3×3 blocks. Test for an even side first.",
    block_side=lambda side: 2 if side % 3 else 3,
)
FAULTY_STEPS = (
    THREE_FIRST,
    FaultyStep(
        "flat-split",
        "Cutting by reshaping, so that each block is consecutive cells in reading order. "
        "A block takes its cells from 2 or 3 different rows.",
        cut=lambda grid, side: grid.reshape(len(grid) // side, -1, side, side),
    ),
    FaultyStep(
        "stride-of-one",
        "Cutting the block of row r, column c at the cell r, c. Multiply both by the block's side.",
        cut=lambda grid, side: sliding_window_view(grid, (side, side))[: len(grid) // side, : len(grid) // side],
    ),
    FaultyStep(
        "flat-join",
        "Joining by reshaping, so that the outputs' cells are laid down one after another. "
        "Each row of the grid takes one row from every output beside it.",
        join=lambda outputs: outputs.reshape(len(outputs) * outputs.shape[-1], -1),
    ),
    FaultyStep(
        "blocks-transposed",
        "Putting the output of the block at row r, column c at row c, column r. Swap the two indices.",
        join=lambda outputs: join(outputs.swapaxes(0, 1)),
    ),
    FaultyStep(
        "output-transposed",
        "Transposing each output as it is written, or the grid as it is printed. The count is not affected.",
        join=lambda outputs: join(outputs.swapaxes(2, 3)),
    ),
    *_families(),
)
