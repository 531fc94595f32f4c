"""A shortest solution, a proof that there is none or, when time is up, the best found. See docs/solver.md."""

from collections.abc import Iterator, Sequence

from core.progress import Progress, unwatched
from core.teleporter.model.checks import goal_faults
from core.teleporter.model.puzzle import Puzzle, State, Swap
from core.teleporter.search.bounds.inversions import inversion_bound
from core.teleporter.search.bounds.links import LinkBound, stranded
from core.teleporter.search.bounds.parity import parities
from core.teleporter.search.bracket import Bracket
from core.teleporter.search.budget import MEMORY_LIMIT, TIME_LIMIT, Budget, OverBudget
from core.teleporter.search.schedule import Schedule
from core.teleporter.search.solution import Solution, Status, named, why_blocked
from core.teleporter.search.space import seats_and_rules


def solve(
    puzzle: Puzzle,
    state: State | None = None,
    *,
    time_limit: float = TIME_LIMIT,
    memory_limit: int = MEMORY_LIMIT,
    progress: Progress = unwatched,
) -> Solution:
    """From the start, or from a `state` that was reached from it."""
    *_, last = solve_gradually(puzzle, state, time_limit=time_limit, memory_limit=memory_limit, progress=progress)
    return last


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
    budget, state = Budget(time_limit, memory_limit, progress), state or puzzle.start
    if faults := goal_faults(puzzle):
        yield Solution("unsolvable", reason=faults[0].reason)
        return
    bracket = Bracket(parities(puzzle, state))
    bracket.unsolvable |= bool(stranded(puzzle))
    bracket.at_least(LinkBound(puzzle, seats_and_rules(puzzle)[0], state, puzzle.destinations).at_start)
    bracket.at_least(inversion_bound(puzzle, state))
    if known:
        bracket.offer(known)
    limit: OverBudget = budget.out_of_memory()  # the only cause for every search to end with the bracket open
    told = None
    try:
        for _ in Schedule(puzzle, state, bracket, budget).run():
            budget.doing = f"Searching: at least {bracket.lower} swaps"
            if bracket.best is not None and not bracket.closed and told != (bracket.lower, len(bracket.best)):
                told = bracket.lower, len(bracket.best)
                yield _result(puzzle, bracket, "searching")
    except OverBudget as reached:
        limit = reached
    yield _result(puzzle, bracket, "gave_up", f"Gave up at {limit}")


def _result(puzzle: Puzzle, bracket: Bracket, if_open: Status, reason: str | None = None) -> Solution:
    if bracket.unsolvable:
        return Solution("unsolvable", reason=why_blocked(puzzle))
    steps = bracket.best or ()
    names = None if bracket.best is None else named(puzzle, steps)
    if bracket.closed:
        return Solution("solved", names, steps, len(steps), None, names, steps)
    return Solution(if_open, None, (), bracket.lower, reason, names, steps)
