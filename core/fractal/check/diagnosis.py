"""Checking what a program printed: where it first goes wrong, what is seen there, and which mistakes fit."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import NamedTuple

from core.files import MEGABYTE
from core.fractal.check.block_signs import WrongStep
from core.fractal.check.log.reading import Crash, Log, parse_log, results_in
from core.fractal.check.mistakes import Mistake, fitting_mistakes, is_replayable
from core.fractal.check.results import DRAWABLE, SEARCHED, Result, UnreadLine, first_counts
from core.fractal.check.signs import Sign, orientation_of, sign_of_counts, signs_of_grid
from core.fractal.check.step import Comparison, compare, drawn
from core.fractal.check.stops import LookUp, explain_stop
from core.fractal.engine.fractal import CLASSIC_ITERATIONS, Fractal
from core.fractal.rules.blocks import ORIENTATIONS, SHAPE_OF
from core.fractal.rules.patterns import Cells
from core.fractal.rules.stepping import turned
from core.fractal.view.explaining import look_up
from core.kinds import check_kind
from core.numbers import shorten
from core.progress import Progress, unwatched

_MOST_SIGNS = 3
_LONGEST_LONE_BLOCK = 1000  # characters
_VAGUE = {"scrambled-cells", "extra-cells", "no-such-output"}  # named only where nothing else is seen


class Outcome(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    CANNOT_TELL = "cannot tell"
    LOOK_UP = "look-up"  # of a block alone, which is no verdict


class Understood(NamedTuple):
    """One thing read from the log."""

    iteration: int
    line: int
    kind: str  # grid or count
    what: str
    right: bool


@dataclass(frozen=True)
class Diagnosis:
    outcome: Outcome
    understood: tuple[Understood, ...] = ()
    unread: tuple[UnreadLine, ...] = ()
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
    def correct(self) -> bool | None:
        """None if it cannot be told. For a block alone, whether it has a rule."""
        if self.outcome is Outcome.LOOK_UP:
            return bool(self.look_up and self.look_up.match)
        return None if self.outcome is Outcome.CANNOT_TELL else self.outcome is Outcome.RIGHT

    @property
    def step_is_known(self) -> bool:
        """Whether the fault lies in the step to `first_wrong`, and not in some step before it."""
        return self.first_wrong is not None and self.first_wrong <= (self.last_right or 0) + 1


def diagnose_log(fractal: Fractal, text: str, n: int | None = None, progress: Progress = unwatched) -> Diagnosis:
    """Takes anything that a program printed. `n` is the iteration of its last grid or count, if that is known."""
    log = parse_log(text, progress)
    if n is None and (block := _lone_block(log, text)):
        return Diagnosis(Outcome.LOOK_UP, look_up=LookUp(block, look_up(fractal.rulebook, block)))
    results, unread = results_in(fractal, log)
    if n is not None:
        results, unread = _ending_at(n, results, unread)
    if not (results or log.crash):
        check_kind(text[:MEGABYTE], "log")
    results, unread = _within_reach(fractal, results, unread)
    crash = log.crash
    if crash and results and results[-1].line > crash.line:
        # It may have been caught, or standard output may have come late.
        if results[-1].iteration != CLASSIC_ITERATIONS[-1]:
            unread = [UnreadLine(crash.line, "The program may have stopped here."), *unread]
        crash = None
    results, remarks = _turned_back(fractal, results)
    found = replace(diagnose(fractal, results, crash, progress), unread=tuple(unread), remarks=remarks)
    is_beyond_start = results and (results[-1].iteration > 0 or n is not None)
    if found.outcome is Outcome.RIGHT and (unread or not is_beyond_start):
        return replace(found, outcome=Outcome.CANNOT_TELL)
    return found


def diagnose(
    fractal: Fractal, results: list[Result], crash: Crash | None = None, progress: Progress = unwatched
) -> Diagnosis:
    """Raises MissingRule for a result that the rulebook does not reach."""
    right: list[Result] = []
    wrong: list[Result] = []
    for done, result in enumerate(results):
        progress("Checking each iteration", done / len(results))
        fractal.tiling(result.iteration)
        # Blocks that are never joined are right at first, but that is where they should have been joined.
        (right if result.is_right(fractal) and result.pieces == 1 else wrong).append(result)
    understood = _understood(results, wrong)
    wrong.sort(key=lambda result: (result.iteration, result.cells is None))
    grids = [result.iteration for result in right if result.cells is not None]
    if wrong:
        last_right = max((n for n in grids if n < wrong[0].iteration), default=None)
        found = Diagnosis(Outcome.WRONG, understood, first_wrong=wrong[0].iteration, last_right=last_right)
        return _explained(fractal, found, results, wrong, progress)
    if crash is None:
        return Diagnosis(Outcome.RIGHT, understood)
    n, sign, block = explain_stop(fractal, crash, results)
    last_right = max((k for k in grids if n is None or k < n), default=None)
    return Diagnosis(Outcome.WRONG, understood, first_wrong=n, last_right=last_right, signs=(sign,), look_up=block)


def _lone_block(log: Log, text: str) -> str | None:
    """The block, if the text holds one and nothing else."""
    has_count = any(number.is_plain for row in log.numbers for number in row)
    if len(log.drawings) != 1 or log.crash or has_count or len(text) > _LONGEST_LONE_BLOCK:
        return None
    (drawing,) = log.drawings
    is_alone = drawing.label is None and len(text.strip().splitlines()) in (1, len(drawing.cells))
    return block if is_alone and (block := drawn(drawing.cells)) in SHAPE_OF else None


def _ending_at(n: int, results: list[Result], unread: list[UnreadLine]) -> tuple[list[Result], list[UnreadLine]]:
    """The user has said that the last result is of iteration `n`. It may be a number that was left unread."""
    last_read = results[-1].line if results else 0
    if numbers := [line for line in unread if line.number is not None and line.line >= last_read]:
        last = numbers[-1]
        return [*results, Result(n, last.line, count=last.number)], [line for line in unread if line.line != last.line]
    return [replace(r, iteration=n) if r.iteration == results[-1].iteration else r for r in results], unread


def _within_reach(
    fractal: Fractal, results: list[Result], unread: list[UnreadLine]
) -> tuple[list[Result], list[UnreadLine]]:
    """Results past a missing rule are left unread. If there are no others they stay, so that the rule gets named."""
    reached = [result for result in results if fractal.reaches(result.iteration)]
    beyond = [result for result in results if not fractal.reaches(result.iteration)]
    if not (reached and beyond):
        return results, unread
    why = f"The rulebook lacks a rule that iteration {beyond[0].iteration} needs, so this was not checked."
    return reached, [UnreadLine(beyond[0].line, why), *unread]


def _turned_back(fractal: Fractal, results: list[Result]) -> tuple[list[Result], tuple[str, ...]]:
    """A right program may print every grid in the same other orientation."""
    grids = {
        r.iteration: r.cells
        for r in results
        if r.cells is not None and r.cells.shape == (fractal.side(r.iteration),) * 2
    }
    if len(grids) < 3 or 0 not in grids or not orientation_of(grids[0], fractal.grid(0)):
        return results, ()
    drawn_ones = [result for result in results if result.cells is not None]
    for way in range(1, 8):
        if all(r.iteration in grids and r.agrees(turned(fractal.grid(r.iteration), way)) for r in drawn_ones):
            remark = f"Every grid, the start too, is printed {ORIENTATIONS[way]}. That changes no count."
            return [r if r.cells is None else replace(r, cells=fractal.grid(r.iteration)) for r in results], (remark,)
    return results, ()


def _understood(results: list[Result], wrong: list[Result]) -> tuple[Understood, ...]:
    found: dict[Understood, Understood] = {}
    mistaken = set(wrong)
    for result in results:
        if result.cells is None:
            kind, what = "count", shorten(result.count or 0)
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
    n = first.iteration
    mistakes = tuple(fitting_mistakes(fractal, results, wrong, progress))
    found = replace(found, mistakes=mistakes, replayed=is_replayable(fractal, n), right_for=_right_for(fractal, first))
    if not mistakes:
        listed = sorted({*range(min(n, SEARCHED)), n})
        found = replace(found, right_counts=tuple((k, fractal.count(k)) for k in listed))
    if first.cells is None:
        return replace(found, signs=_signs_of_count(fractal, found, results, wrong))
    return _with_wrong_grid(fractal, found, first, first.cells, is_alone=len(results) == 1)


def _signs_of_count(fractal: Fractal, found: Diagnosis, results: list[Result], wrong: list[Result]) -> tuple[Sign, ...]:
    n = wrong[0].iteration
    if any(result.iteration == n and result.cells is not None for result in results):
        advice = "Look at how the cells are counted: every # of every row, once."
        return (Sign("miscounted", f"Your grid of iteration {n} is right, but that is not its count.", advice),)
    return () if found.mistakes else tuple(sign_of_counts(fractal, wrong))


def _with_wrong_grid(fractal: Fractal, found: Diagnosis, first: Result, grid: Cells, *, is_alone: bool) -> Diagnosis:
    n, side = first.iteration, fractal.side(first.iteration)
    is_only_mislabelled = is_alone and found.right_for is not None
    signs = [] if is_only_mislabelled else list(signs_of_grid(fractal, first))
    if first.pieces == 1:
        found = replace(found, comparison=compare(fractal, n, grid) if n <= SEARCHED else None)
        if grid.shape != (side, side):
            found = replace(found, wrong_size=(grid.shape[1], len(grid), side))
        elif n and found.step_is_known and not first.ragged:
            in_blocks = WrongStep(fractal, n, grid, start_seen=found.last_right is not None).signs()
            signs += [sign for sign in in_blocks if not signs or sign.id not in _VAGUE]
    return replace(found, signs=tuple(signs[:_MOST_SIGNS]))


def _right_for(fractal: Fractal, result: Result) -> int | None:
    if result.cells is None:
        return next((n for n, count in enumerate(first_counts(fractal)) if count == result.count), None)
    return next((n for n in DRAWABLE if replace(result, iteration=n).is_right(fractal)), None)
