"""The mistakes that solvers really make, each as a faulty iteration that can be replayed."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from core.fractal.check.placing.results import Result
from core.fractal.engine.fractal import CLASSIC_ITERATIONS, MAX_CELLS, MAX_COUNTED, MAX_VIEWED, Fractal
from core.fractal.rules.patterns import Cells, to_cells
from core.fractal.rules.stepping import Outputs, block_side, cut, join, match
from core.progress import Progress

MAX_REPLAYED = 18


class Mistake(NamedTuple):
    id: str
    explanation: str
    iteration: int  # the first at which it goes astray


@dataclass(frozen=True)
class FaultyStep:
    """An iteration with one of its parts exchanged."""

    id: str
    explanation: str
    block_side: Callable[[int], int] = block_side
    cut: Callable[[Cells, int], Cells] = cut
    join: Callable[[Cells], Cells] = join

    def replay(self, fractal: Fractal) -> Iterator[Cells]:
        """The grids from iteration 0 on. They end where such a solver would stop at a missing rule."""
        outputs, grid = Outputs(fractal.rulebook), to_cells(fractal.start)
        while True:
            yield grid
            side = self.block_side(len(grid))
            shapes = match(self.cut(grid, side))
            if not fractal.rulebook.complete and outputs.missing[shapes].any():
                return
            grid = self.join(outputs.replace(shapes, side))


_THREE_FIRST = FaultyStep(
    "three-before-two",
    "Testing for a side divisible by 3 first, which cuts 6×6 into 3×3 blocks. Test for an even side first.",
    block_side=lambda side: 2 if side % 3 else 3,
)
FAULTY_STEPS = (
    _THREE_FIRST,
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
)
_NEVER_JOINED = (
    "Growing each output by itself. Join them into one grid, and cut that afresh: 6×6 is cut into 2×2 blocks."
)


def is_replayable(fractal: Fractal, n: int) -> bool:
    return n <= MAX_REPLAYED and fractal.side(n) ** 2 <= MAX_CELLS


def fitting_mistakes(fractal: Fractal, results: list[Result], wrong: list[Result], progress: Progress) -> list[Mistake]:
    """Those that give all that the program printed, as far as they are replayed."""
    found = list(_slips(fractal, results, wrong))
    if not is_replayable(fractal, wrong[0].iteration):
        return found
    replayed = [result for result in results if is_replayable(fractal, result.iteration)]
    is_in_pieces = any(result.pieces > 1 for result in replayed)
    for done, faulty in enumerate(FAULTY_STEPS):
        progress("Replaying known mistakes", done / len(FAULTY_STEPS))
        if is_in_pieces and faulty is not _THREE_FIRST:
            continue
        astray = _astray_if_it_fits(fractal, faulty, replayed)
        if astray and not is_in_pieces:
            found.append(Mistake(faulty.id, faulty.explanation, astray))
        # Cutting by 3 first keeps the outputs apart too, so the two have the same counts.
        if astray and faulty is _THREE_FIRST and (is_in_pieces or all(r.count is not None for r in wrong)):
            found.append(Mistake("never-joined", _NEVER_JOINED, astray - 1))
    return found


def _astray_if_it_fits(fractal: Fractal, faulty: FaultyStep, results: list[Result]) -> int | None:
    astray, last = None, max(result.iteration for result in results)
    for n, grid in enumerate(faulty.replay(fractal)):
        for result in results:
            if result.iteration == n and not (
                result.cells_on == grid.sum() if result.pieces > 1 else result.agrees(grid)
            ):
                return None
        if astray is None and not (fractal.reaches(n) and np.array_equal(grid, fractal.grid(n))):
            astray = n
        if n == last:
            return astray
    return None


def _slips(fractal: Fractal, results: list[Result], wrong: list[Result]) -> Iterator[Mistake]:
    """The mistakes that leave every step right, and need no replay."""
    n = wrong[0].iteration
    for by, how in ((-1, "too few"), (1, "too many")):
        if all(_is_right_for(fractal, result, result.iteration + by) for result in wrong):
            words = f"Running one iteration {how}: that is the result of iteration {n + by}. The start is 0."
            yield Mistake("off-by-one", words, max(n, n + by))
            break
    first = max((result.iteration for result in results if result.iteration < n), default=CLASSIC_ITERATIONS[0])
    if 1 < first < n and all(_is_right_for(fractal, result, result.iteration + first) for result in wrong):
        words = f"Going on from the grid of iteration {first}, which makes {first + n}. Begin each part at the start."
        yield Mistake("not-restarted", words, n)
    if is_replayable(fractal, n):
        yield from _slips_in_counting(fractal, wrong, first)


def _slips_in_counting(fractal: Fractal, wrong: list[Result], first: int) -> Iterator[Mistake]:
    """`first` is the iteration of the part before."""
    n = wrong[0].iteration
    if all(_is_inverted(fractal, result) for result in wrong):
        yield Mistake("counted-off", "Taking the cells that are off (.) for those that are on (#).", n)
    counts = [(result.iteration, result.count) for result in wrong if result.iteration <= MAX_REPLAYED]
    sums: list[Callable[[int], Iterable[int]]] = [
        lambda k: range(k + 1),
        lambda k: range(1, k + 1),
        lambda k: {min(first, k), k},
    ]
    if any(all(count == sum(map(fractal.count, summed(k))) for k, count in counts) for summed in sums):
        yield Mistake("running-total", "Adding each count to the ones before. Set the counter to 0 each time.", n)
    for bits in (8, 16):
        if all(count == fractal.count(k) % 2**bits for k, count in counts):
            yield Mistake("overflow", f"Counting in {bits} bits, as sum() does with numpy's small integers.", n)
            break


def _is_right_for(fractal: Fractal, result: Result, n: int) -> bool:
    other = Result(n, cells=result.cells, count=result.count, side=result.side)
    return 0 <= n <= (MAX_COUNTED if result.cells is None else MAX_VIEWED) and other.is_right(fractal)


def _is_inverted(fractal: Fractal, result: Result) -> bool:
    n = result.iteration
    if result.cells is not None:
        return Result(n, cells=result.cells ^ np.uint8(1)).is_right(fractal)
    return result.count == fractal.side(n) ** 2 - fractal.count(n)
