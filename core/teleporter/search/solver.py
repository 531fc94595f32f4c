"""A shortest solution, a proof that there is none or, when time is up, the best found. See docs/solver.md."""

from collections.abc import Iterator, Sequence

from core.progress import Progress, unwatched
from core.teleporter.model.faults import goal_faults
from core.teleporter.model.puzzle import Puzzle, State, Swap
from core.teleporter.search.bounds.inversions import inversion_bound
from core.teleporter.search.bounds.links import LinkBound, stranded
from core.teleporter.search.bounds.parity import parities
from core.teleporter.search.budget import MEMORY_LIMIT, TIME_LIMIT, Budget, OverBudget
from core.teleporter.search.proving.abstractions import Abstractions
from core.teleporter.search.proving.deepening import HEAD_START, Deepening
from core.teleporter.search.solution import SearchBounds, Solution, Status, check_solution, named, why_unsolvable
from core.teleporter.search.space import seats_and_rules
from core.teleporter.search.turns import Steps, Task, in_turns

# In units of work, of which a second holds about ten million.
_PLAIN_SEARCH_ALONE = 300_000
_IMPROVING_BEGINS = 4_000_000  # most puzzles that can be settled at all are settled sooner
_WAIT_PER_SECOND = 500_000  # of the time limit, so that a short one leaves time to find some solution
_IMPROVING_FADES = 50_000_000  # since it last found something


def solve(
    puzzle: Puzzle,
    state: State | None = None,
    *,
    time_limit: float = TIME_LIMIT,
    memory_limit: int = MEMORY_LIMIT,
    progress: Progress = unwatched,
) -> Solution:
    """From the start, or from a `state` that was reached from it."""
    state = state or puzzle.start
    *_, last = _search(puzzle, state, None, Budget(time_limit, memory_limit, progress))
    return _checked(puzzle, state, last)


def solve_gradually(
    puzzle: Puzzle,
    state: State | None = None,
    known: Sequence[Swap] | None = None,
    *,
    time_limit: float = TIME_LIMIT,
    memory_limit: int = MEMORY_LIMIT,
    progress: Progress = unwatched,
) -> Iterator[Solution]:
    """Ever better results, of which the last is final. None is longer than a solution that is already `known`."""
    state = state or puzzle.start
    for solution in _search(puzzle, state, known, Budget(time_limit, memory_limit, progress)):
        yield _checked(puzzle, state, solution)


def _checked(puzzle: Puzzle, state: State, solution: Solution) -> Solution:
    if solution.best_swaps is not None:
        check_solution(puzzle, state, solution.best_steps)
    return solution


def _search(puzzle: Puzzle, state: State, known: Sequence[Swap] | None, budget: Budget) -> Iterator[Solution]:
    if faults := goal_faults(puzzle):
        yield Solution("unsolvable", reason=faults[0].reason)
        return
    bounds = SearchBounds(parities(puzzle, state))
    bounds.unsolvable |= bool(stranded(puzzle))
    bounds.at_least(LinkBound(puzzle, seats_and_rules(puzzle)[0], state, puzzle.destinations).at_start)
    bounds.at_least(inversion_bound(puzzle, state))
    if known:
        bounds.offer(known)
    limit: OverBudget = budget.out_of_memory()  # the only cause for every search to end with the puzzle unsettled
    told = None
    try:
        for _ in Schedule(puzzle, state, bounds, budget).run():
            budget.doing = f"Searching: at least {bounds.lower} swaps"
            if bounds.best is not None and not bounds.settled and told != (bounds.lower, len(bounds.best)):
                told = bounds.lower, len(bounds.best)
                yield _result(puzzle, bounds, "searching")
    except OverBudget as reached:
        limit = reached
    yield _result(puzzle, bounds, "gave_up", f"Gave up at {limit}")


def _result(puzzle: Puzzle, bounds: SearchBounds, if_open: Status, reason: str | None = None) -> Solution:
    if bounds.unsolvable:
        return Solution("unsolvable", reason=why_unsolvable(puzzle))
    steps = bounds.best or ()
    names = None if bounds.best is None else named(puzzle, steps)
    if bounds.settled:
        return Solution("solved", len(steps), None, names, steps)
    return Solution(if_open, bounds.lower, reason, names, steps)


class Schedule:
    """Shares the work among the searches. That decides how soon an answer comes, never whether it is right."""

    def __init__(self, puzzle: Puzzle, state: State, bounds: SearchBounds, budget: Budget) -> None:
        self._given, self._bounds = (puzzle, state, bounds, budget), bounds
        self._abstractions = Abstractions(*self._given)
        # Among so many states a proof is not worth waiting for, if the way is long or a beam meets no obstacle.
        self._is_large = puzzle.arrangements > 10**12 and (bounds.lower > 20 or not puzzle.rules)
        self._wait = min(_IMPROVING_BEGINS, budget.seconds * _WAIT_PER_SECOND)
        self._fruitless = 0  # the work since the best solution last changed

    def run(self) -> Steps[None]:
        """Until the puzzle is settled, or every search has run out of memory."""
        bounds, best = self._bounds, self._bounds.best
        # Among few states, bounds cost more than they save.
        delay_of_abstractions = -_PLAIN_SEARCH_ALONE if self._abstractions.is_small else HEAD_START
        for work in in_turns(
            Task(Deepening(*self._given, self._abstractions).run()),
            Task(self._abstractions.solve_each(), self._share_of_abstractions, delay_of_abstractions),
            Task(self._improve(), self._share_of_improving, -HEAD_START if self._is_large else int(self._wait)),
            until=lambda: bounds.settled,
        ):
            self._fruitless, best = self._fruitless + work if best is bounds.best else 0, bounds.best
            yield work

    def _improve(self) -> Steps[None]:
        """Loads and builds the improver only when its turn comes."""
        from core.teleporter.search.finding.improving import Improver

        yield from Improver(*self._given).run()

    def _share_of_abstractions(self) -> float:
        may_be_unsolvable = self._is_large and self._bounds.best is None
        return 1 if self._abstractions.is_small or may_be_unsolvable else 1 / 4

    def _share_of_improving(self) -> float:
        """The wider the gap, the more there is to find, and the less hope of a proof."""
        best = self._bounds.best
        gap = 8 if best is None else min(max(len(best) - self._bounds.lower, 1), 32)
        return gap / (2 if self._is_large else 8) / max(self._fruitless / _IMPROVING_FADES, 1)
