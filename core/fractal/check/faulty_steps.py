"""The wrong ways to do an iteration that are known. Those with one id are a family, which counts as one mistake."""

from collections.abc import Iterator
from itertools import product

from numpy.lib.stride_tricks import sliding_window_view

from core.fractal.check.replay import ALL_ORIENTATIONS, FaultyStep, Orientations, OutputTurn, Unmatched
from core.fractal.check.signs import TRY_ALL_ORIENTATIONS
from core.fractal.rules.patterns import Cells
from core.fractal.rules.stepping import join

# In ORIENTATIONS, 0 to 3 are the turns, and 4 to 7 those of the mirror image.
_TOO_FEW: dict[str, list[Orientations]] = {
    "Never trying a mirror image": [(0, 1, 2, 3)],
    "Trying mirror images but no quarter turn": [(0, 4, 6), (0, 2, 4, 6), (0, 4)],
    "Trying the block only as it stands": [(0,)],
    "Trying only three of the four turns": [(0, 2, 4, 6, *odd) for odd in product((1, 3), (5, 7))],
    "Never turning the mirror image": [(0, 1, 2, 3, 4, 6), (0, 1, 2, 3, 4)],
}
# The usual orders of a loop over them. Of a symmetric rule's orientations, the first or the last is kept.
_ORDERS = [ALL_ORIENTATIONS, (0, 3, 2, 1, 4, 7, 6, 5), (0, 4, 1, 7, 2, 6, 3, 5), (0, 4, 3, 5, 2, 6, 1, 7)]


def _cut_flat(grids: Cells, side: int) -> Cells:
    across = grids.shape[-1] // side
    return grids.reshape(-1, across, across, side, side)


def _cut_one_apart(grids: Cells, side: int) -> Cells:
    across = grids.shape[-1] // side
    return sliding_window_view(grids, (side, side), axis=(1, 2))[:, :across, :across]


def _join_flat(outputs: Cells) -> Cells:
    side = outputs.shape[1] * outputs.shape[-1]
    return outputs.reshape(-1, side, side)


def _too_few_orientations() -> Iterator[FaultyStep]:
    for fault, choices in _TOO_FEW.items():
        blank = f"{fault}, and leaving a block without a match blank. {TRY_ALL_ORIENTATIONS}"
        again = f"{fault}, and using the last output again for a block without a match. {TRY_ALL_ORIENTATIONS}"
        for tried in choices:
            yield FaultyStep("unmatched-blank", blank, orientations=tried)
            for unmatched in (Unmatched.LAST_OF_THIS_ITERATION, Unmatched.LAST_OF_ANY_ITERATION):
                yield FaultyStep("unmatched-repeats", again, orientations=tried, unmatched=unmatched)


def _turned_outputs() -> Iterator[FaultyStep]:
    advice = "Write the output as it stands in the rulebook."
    words = f"Turning or mirroring each output along with its rule's input. {advice}"
    for order in _ORDERS:
        for entered in (order, order[::-1]):
            yield FaultyStep("outputs-turned", words, orientations=entered, output_turn=OutputTurn.WITH_THE_RULE)
    yield FaultyStep(
        "outputs-turned",
        f"Turning or mirroring each output as the block was turned to find its rule. {advice}",
        orientations=ALL_ORIENTATIONS[::-1],
        output_turn=OutputTurn.WITH_THE_BLOCK,
    )


def _skipped_blocks() -> Iterator[FaultyStep]:
    for lone, edge in product((True, False), ("column", "row", "row and column")):
        yield FaultyStep(
            "last-block-skipped",
            f"Leaving the last {edge} of blocks blank. Check where the loops over the blocks end.",
            skips_last_row="row" in edge,
            skips_last_column="column" in edge,
            skips_a_lone_block=lone,
        )


THREE_FIRST = FaultyStep(
    "three-before-two",
    "Testing for a side divisible by 3 first, which cuts 6×6 into 3×3 blocks. Test for an even side first.",
    block_side=lambda side: 2 if side % 3 else 3,
    mixes_blocks=True,
)
FAULTY_STEPS = (
    THREE_FIRST,
    FaultyStep(
        "flat-split",
        "Cutting by reshaping, so that each block is consecutive cells in reading order. "
        "A block takes its cells from 2 or 3 different rows.",
        cut=_cut_flat,
        mixes_blocks=True,
    ),
    FaultyStep(
        "stride-of-one",
        "Cutting the block of row r, column c at the cell r, c. Multiply both by the block's side.",
        cut=_cut_one_apart,
        mixes_blocks=True,
    ),
    FaultyStep(
        "flat-join",
        "Joining by reshaping, so that the outputs' cells are laid down one after another. "
        "Each row of the grid takes one row from every output beside it.",
        join=_join_flat,
        mixes_blocks=True,
    ),
    FaultyStep(
        "blocks-transposed",
        "Putting the output of the block at row r, column c at row c, column r. Swap the two indices.",
        join=lambda outputs: join(outputs.swapaxes(1, 2)),
    ),
    FaultyStep(
        "output-transposed",
        "Transposing each output as it is written, or the grid as it is printed. The count is not affected.",
        join=lambda outputs: join(outputs.swapaxes(3, 4)),
    ),
    *_too_few_orientations(),
    *_turned_outputs(),
    *_skipped_blocks(),
)
