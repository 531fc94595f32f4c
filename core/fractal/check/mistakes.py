"""The mistakes that solvers really make, each as a faulty program that can be replayed."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product
from typing import NamedTuple

import numpy as np

from core.fractal.check.faulty_steps import FAULTY_STEPS, THREE_FIRST
from core.fractal.check.replay import FaultyStep, is_worth_replaying, replayed_counts, replayed_grids
from core.fractal.check.results import Result
from core.fractal.engine.fractal import CLASSIC_ITERATIONS, MAX_CELLS, MAX_COUNTED, MAX_VIEWED, Fractal
from core.fractal.rules.patterns import toggled
from core.progress import Progress

MAX_REPLAYED = 18

_LARGEST_TYPED_START = 6
_NEVER_JOINED = (
    "Growing each output by itself. Join them into one grid, and cut that afresh: 6×6 is cut into 2×2 blocks."
)


class Mistake(NamedTuple):
    id: str
    explanation: str
    iteration: int  # the first at which it goes astray


def is_replayable(fractal: Fractal, n: int) -> bool:
    return n <= MAX_REPLAYED and fractal.side(n) ** 2 <= MAX_CELLS


def fitting_mistakes(fractal: Fractal, results: list[Result], wrong: list[Result], progress: Progress) -> list[Mistake]:
    """Those that give all that the program printed, as far as they are replayed. Of a family, the first that does."""
    slips = list(_slips(fractal, results, wrong))
    if not is_replayable(fractal, wrong[0].iteration):
        return slips
    replayed = [result for result in results if is_replayable(fractal, result.iteration)]
    return [*slips, *_faulty_steps(fractal, replayed, wrong, progress), *_mistyped_start(fractal, replayed)]


def _faulty_steps(
    fractal: Fractal, results: list[Result], wrong: list[Result], progress: Progress
) -> Iterator[Mistake]:
    # Cutting by 3 first keeps the outputs apart too, so it has the counts of a program that never joins them.
    if any(result.pieces > 1 for result in results):
        if _fits(fractal, THREE_FIRST, results):
            yield Mistake("never-joined", _NEVER_JOINED, _astray_at(fractal, THREE_FIRST) - 1)
        return
    families: set[str] = set()
    last = max(result.iteration for result in results)
    for done, faulty in enumerate(FAULTY_STEPS):
        progress("Replaying known mistakes", done / len(FAULTY_STEPS))
        if faulty.id in families or not (is_worth_replaying(fractal, faulty, last) and _fits(fractal, faulty, results)):
            continue
        families.add(faulty.id)
        astray = _astray_at(fractal, faulty)
        yield Mistake(faulty.id, faulty.explanation, astray)
        if faulty is THREE_FIRST and all(result.cells is None for result in wrong):
            yield Mistake("never-joined", _NEVER_JOINED, astray - 1)


def _fits(fractal: Fractal, faulty: FaultyStep, results: list[Result]) -> bool:
    """Counts come first, even those of grids: they are far quicker to replay, and rule out most mistakes."""
    last = max(result.iteration for result in results)
    for n, count in enumerate(replayed_counts(fractal, faulty, last)):
        if any(result.iteration == n and result.cells_on != count for result in results):
            return False
    if n < last:  # it stops at a missing rule
        return False
    drawn = [result for result in results if result.cells is not None and result.pieces == 1]
    last_drawn = max((result.iteration for result in drawn), default=0)
    grids = zip(range(last_drawn + 1), replayed_grids(fractal, faulty), strict=False)
    return all(result.agrees(grid) for n, grid in grids for result in drawn if result.iteration == n)


def _astray_at(fractal: Fractal, faulty: FaultyStep) -> int:
    grids = enumerate(replayed_grids(fractal, faulty))
    return next(n for n, grid in grids if not Result(n, cells=grid).is_right(fractal))


def _mistyped_start(fractal: Fractal, results: list[Result]) -> Iterator[Mistake]:
    if (side := fractal.side(0)) > _LARGEST_TYPED_START:
        return
    others = (Fractal(fractal.rulebook, toggled(fractal.start, x, y)) for y, x in product(range(side), repeat=2))
    if fitting := [f"“{other.start}”" for other in others if all(result.is_right(other) for result in results)]:
        words = f"Beginning with {' or '.join(fitting)}, which has one cell wrong. The start is “{fractal.start}”."
        yield Mistake("mistyped-start", words, 0)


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

    def is_sum(count: int | None, iterations: Iterable[int]) -> bool:
        return count == sum(map(fractal.count, iterations))

    if (
        all(is_sum(count, range(k + 1)) for k, count in counts)
        or all(is_sum(count, range(1, k + 1)) for k, count in counts)
        or all(is_sum(count, {min(first, k), k}) for k, count in counts)  # of the two parts
    ):
        yield Mistake("running-total", "Adding each count to the ones before. Set the counter to 0 each time.", n)
    for bits in (8, 16):
        if all(count == fractal.count(k) % 2**bits for k, count in counts):
            yield Mistake("overflow", f"Counting in {bits} bits, as sum() does with numpy's small integers.", n)
            break


def _is_right_for(fractal: Fractal, result: Result, n: int) -> bool:
    furthest = MAX_COUNTED if result.cells is None else MAX_VIEWED
    return 0 <= n <= furthest and replace(result, iteration=n).is_right(fractal)


def _is_inverted(fractal: Fractal, result: Result) -> bool:
    n = result.iteration
    if result.cells_on != fractal.side(n) ** 2 - fractal.count(n):
        return False
    return result.cells is None or Result(n, cells=result.cells ^ np.uint8(1)).is_right(fractal)
