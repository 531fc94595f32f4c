"""Checking what a program printed: where it first goes wrong, what is seen there, and which mistakes fit."""

from dataclasses import dataclass, replace
from itertools import islice
from typing import NamedTuple

from core.errors import InputError
from core.fractal.check.block_signs import WrongStep
from core.fractal.check.log.reading import Log, Stop, read_log
from core.fractal.check.mistakes import Mistake, fitting_mistakes, is_replayable
from core.fractal.check.placing.results import DRAWABLE, SEARCHED, Result, iteration_counting, nearest
from core.fractal.check.placing.sorting_out import results_in
from core.fractal.check.signs import Sign, sign_of_counts, signs_of_grid
from core.fractal.check.step import Comparison, compare, drawn
from core.fractal.check.stops import LookUp, explain_stop
from core.fractal.engine.fractal import CLASSIC_ITERATIONS, Fractal
from core.fractal.rules.blocks import SHAPE_OF
from core.fractal.view.explaining import look_up
from core.numbers import shorten
from core.progress import Progress, unwatched

_MOST_SIGNS = 3
_VAGUE = {"scrambled-cells", "extra-cells", "no-such-output"}  # named only where nothing else is seen


class Understood(NamedTuple):
    """One thing read from the log."""

    iteration: int
    line: int
    kind: str  # grid, count or side
    what: str
    right: bool


@dataclass(frozen=True)
class Diagnosis:
    correct: bool
    understood: tuple[Understood, ...] = ()
    remarks: tuple[str, ...] = ()
    first_wrong: int | None = None  # the earliest at which what was printed is wrong
    last_right: int | None = None  # the last right grid before that
    signs: tuple[Sign, ...] = ()
    mistakes: tuple[Mistake, ...] = ()
    replayed: bool = True
    comparison: Comparison | None = None
    look_up: LookUp | None = None
    wrong_size: tuple[int, int, int] | None = None  # the grid's width and height, and the right side
    right_for: int | None = None  # another iteration for which the wrong result is right
    right_counts: tuple[tuple[int, int], ...] = ()  # by iteration, where nothing explains the result

    @property
    def step_is_known(self) -> bool:
        """Whether the fault lies in the step to `first_wrong`, and not in some step before it."""
        return self.first_wrong is not None and self.first_wrong <= (self.last_right or 0) + 1


def diagnose_log(fractal: Fractal, text: str, n: int | None = None, progress: Progress = unwatched) -> Diagnosis:
    """Takes anything that a program printed. `n` is the iteration of its last grid or count, if that is known."""
    log = read_log(text, progress)
    if n is None and (block := _lone_block(log)):
        match = look_up(fractal.rulebook, block)
        found = (
            diagnose(fractal, [Result(0, 1, log.grids[0].cells)]) if block == fractal.start else Diagnosis(bool(match))
        )
        return replace(found, look_up=LookUp(block, match))
    results, remarks = results_in(fractal, log)
    if n is not None and results:
        last = results[-1].iteration
        results = [replace(result, iteration=n) if result.iteration == last else result for result in results]
    if not log.stop and all(result.side is not None and result.is_right(fractal) for result in results):
        seen = "The sides in it are right, but nothing" if results else "Nothing in it"
        raise InputError(f"{seen} could be told to be a whole grid or a count. Print “iteration 5: 123” or a grid.")
    return replace(diagnose(fractal, results, log.stop, progress), remarks=tuple(remarks))


def diagnose(
    fractal: Fractal, results: list[Result], stop: Stop | None = None, progress: Progress = unwatched
) -> Diagnosis:
    """Raises MissingRule for a result that the rulebook does not reach."""
    right: list[Result] = []
    wrong: list[Result] = []
    for done, result in enumerate(results):
        progress("Checking each iteration", done / len(results))
        fractal.tiling(result.iteration)
        (right if result.is_right(fractal) else wrong).append(result)
    if any(result.pieces > 1 for result in wrong):
        # Its blocks were right at first, but that is where it should have joined them.
        wrong += [result for result in right if result.pieces > 1]
    understood = _understood(results, wrong)
    wrong.sort(key=lambda result: (result.iteration, result.cells is None, result.count is None))
    grids = [result.iteration for result in right if result.cells is not None]
    if wrong:
        last_right = max((n for n in grids if n < wrong[0].iteration), default=None)
        found = Diagnosis(False, understood, first_wrong=wrong[0].iteration, last_right=last_right)
        return _explained(fractal, found, results, wrong, progress)
    has_answered = bool(results) and results[-1].iteration in CLASSIC_ITERATIONS
    if stop is None or (has_answered and not stop.fatal and stop.block is None):
        return Diagnosis(True, understood)
    n, sign, block = explain_stop(fractal, stop, results[-1].iteration if results else None)
    last_right = max((k for k in grids if n is None or k < n), default=None)
    return Diagnosis(False, understood, first_wrong=n, last_right=last_right, signs=(sign,), look_up=block)


def _lone_block(log: Log) -> str | None:
    if len(log.grids) != 1 or log.counts or log.stop or log.grids[0].label is not None or len(log.grids[0].cells) > 3:
        return None
    return block if (block := drawn(log.grids[0].cells)) in SHAPE_OF else None


def _understood(results: list[Result], wrong: list[Result]) -> tuple[Understood, ...]:
    found: dict[Understood, Understood] = {}
    mistaken = set(wrong)
    for result in results:
        if result.cells is None:
            kind, what = (
                ("side", shorten(result.side or 0)) if result.count is None else ("count", shorten(result.count))
            )
        elif result.pieces > 1:
            kind, what = "grid", f"{result.cells.shape[1]} × {len(result.cells)} in {result.pieces} pieces"
        else:
            kind, what = "grid", f"{result.cells.shape[1]} × {len(result.cells)}"
        entry = Understood(result.iteration, result.line, kind, what, result not in mistaken)
        found.setdefault(entry._replace(line=0), entry)
    return tuple(sorted(found.values()))


def _explained(
    fractal: Fractal, found: Diagnosis, results: list[Result], wrong: list[Result], progress: Progress
) -> Diagnosis:
    first = wrong[0]
    n, grid = first.iteration, first.cells
    mistakes = tuple(fitting_mistakes(fractal, results, wrong, progress))
    found = replace(found, mistakes=mistakes, replayed=is_replayable(fractal, n), right_for=_right_for(fractal, first))
    signs = [] if found.right_for is not None and len(results) == 1 else list(signs_of_grid(fractal, first))
    if grid is None:
        stated = (result for result in wrong[1:3] if result.iteration == n and result.side is not None)
        signs += [sign for result in stated for sign in signs_of_grid(fractal, result)]
        if first.count is not None and any(r.iteration == n and r.cells is not None for r in results):
            advice = "Look at how the cells are counted: every # of every row, once."
            signs.append(Sign("miscounted", f"Your grid of iteration {n} is right, but that is not its count.", advice))
        signs += [] if mistakes or signs else sign_of_counts(fractal, wrong)
    elif first.pieces == 1:
        found = replace(found, comparison=compare(fractal, n, grid) if n <= SEARCHED else None)
        if grid.shape != (fractal.side(n),) * 2:
            found = replace(found, wrong_size=(grid.shape[1], len(grid), fractal.side(n)))
        elif n and found.step_is_known and not first.ragged:
            more = WrongStep(fractal, n, grid, start_seen=found.last_right is not None).signs()
            signs += [sign for sign in more if not signs or sign.id not in _VAGUE]
    listed = [] if mistakes else sorted({*range(min(n, SEARCHED)), n})
    counts = tuple((k, fractal.count(k)) for k in listed)
    return replace(found, signs=tuple(islice(signs, _MOST_SIGNS)), right_counts=counts)


def _right_for(fractal: Fractal, result: Result) -> int | None:
    if result.cells is None:
        return None if result.count is None else iteration_counting(fractal, result.count)
    other = nearest(len(result.cells), DRAWABLE, fractal.side)
    return other if other != result.iteration and replace(result, iteration=other).is_right(fractal) else None
