"""The mistakes that solvers really make, each as a faulty program that can be replayed."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from itertools import count, product
from typing import NamedTuple

import numpy as np

from core.fractal.check.faulty_steps import FAULTY_STEPS, THREE_FIRST, FaultyStep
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
    found = {mistake.id: mistake for mistake in _slips(fractal, results, wrong)}
    if not is_replayable(fractal, wrong[0].iteration):
        return [*found.values()]
    replayed = [result for result in results if is_replayable(fractal, result.iteration)]
    is_in_pieces = any(result.pieces > 1 for result in replayed)
    for done, faulty in enumerate([THREE_FIRST] if is_in_pieces else FAULTY_STEPS):
        progress("Replaying known mistakes", done / len(FAULTY_STEPS))
        if faulty.id in found or not (astray := _astray_if_it_fits(fractal, faulty, replayed)):
            continue
        if not is_in_pieces:
            found[faulty.id] = Mistake(faulty.id, faulty.explanation, astray)
        # Cutting by 3 first keeps the outputs apart too, so the two have the same counts.
        if faulty is THREE_FIRST and (is_in_pieces or all(result.cells is None for result in wrong)):
            found["never-joined"] = Mistake("never-joined", _NEVER_JOINED, astray - 1)
    return [*found.values(), *_mistyped_start(fractal, replayed)]


def _astray_if_it_fits(fractal: Fractal, faulty: FaultyStep, results: list[Result]) -> int | None:
    by_iteration: dict[int, list[Result]] = {}
    for result in results:
        by_iteration.setdefault(result.iteration, []).append(result)
    last_drawn = max((r.iteration for r in results if r.cells is not None and r.pieces == 1), default=0)
    for n, (grid, cells_on) in zip(range(max(by_iteration) + 1), faulty.replay(fractal, last_drawn), strict=False):
        for result in by_iteration.pop(n, ()):
            if not (result.cells_on == cells_on if result.cells is None or result.pieces > 1 else result.agrees(grid)):
                return None
    if by_iteration:
        return None
    grids = zip(count(), faulty.replay(fractal, MAX_REPLAYED))
    return next(n for n, (grid, _) in grids if not Result(n, cells=grid).is_right(fractal))


def _mistyped_start(fractal: Fractal, results: list[Result]) -> Iterator[Mistake]:
    side = fractal.side(0)
    starts = [toggled(fractal.start, x, y) for y, x in product(range(side * (side <= _LARGEST_TYPED_START)), repeat=2)]
    others = (Fractal(fractal.rulebook, start) for start in starts)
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
    return 0 <= n <= (MAX_COUNTED if result.cells is None else MAX_VIEWED) and replace(result, iteration=n).is_right(
        fractal
    )


def _is_inverted(fractal: Fractal, result: Result) -> bool:
    n = result.iteration
    if result.cells is not None:
        return Result(n, cells=result.cells ^ np.uint8(1)).is_right(fractal)
    return result.count == fractal.side(n) ** 2 - fractal.count(n)
