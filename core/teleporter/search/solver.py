"""A shortest solution, a proof that there is none or, when time is up, the best found. See docs/solver.md."""

import math
from collections.abc import Iterator, Sequence

from core.progress import Progress, unwatched
from core.teleporter.model.checks import goal_faults
from core.teleporter.model.puzzle import Puzzle, State, Swap
from core.teleporter.search.bounds.inversions import inversion_bound
from core.teleporter.search.bounds.links import LinkBound, stranded
from core.teleporter.search.bounds.parity import parities
from core.teleporter.search.bracket import Bracket
from core.teleporter.search.budget import MEMORY_LIMIT, TIME_LIMIT, Budget, OverBudget
from core.teleporter.search.finding.improving import Improver
from core.teleporter.search.proving.abstractions import Abstractions
from core.teleporter.search.proving.deepening import HEAD_START, Deepening
from core.teleporter.search.solution import Solution, Status, named, why_blocked
from core.teleporter.search.space import seats_and_rules
from core.teleporter.search.turns import Steps, Task, in_turns

# In units of work, of which a second holds about ten million. Most puzzles that can be settled at all are settled
# before the improver begins, and the longer a proof takes, the more turns it gives up.
_IMPROVING_BEGINS = 4_000_000
_IMPROVING_PEAKS = 20_000_000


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
        for _ in _search(puzzle, state, bracket, budget):
            budget.doing = f"Searching: at least {bracket.lower} swaps"
            if bracket.best is not None and not bracket.closed and told != (bracket.lower, len(bracket.best)):
                told = bracket.lower, len(bracket.best)
                yield _result(puzzle, bracket, "searching")
    except OverBudget as reached:
        limit = reached
    yield _result(puzzle, bracket, "gave_up", f"Gave up at {limit}")


def _search(puzzle: Puzzle, state: State, bracket: Bracket, budget: Budget) -> Steps[None]:
    def improving() -> Steps[None]:
        yield from Improver(puzzle, state, bracket, budget).run()

    def share_of_improving() -> float:
        gap = math.inf if bracket.best is None else len(bracket.best) - bracket.lower
        return min(max(gap, 1), 8) / 2 * min(max(spent, _IMPROVING_BEGINS) / _IMPROVING_PEAKS, 1)

    # Among so many states a proof is not worth waiting for, if the way is long or a beam meets no obstacle.
    is_large = puzzle.arrangements > 10**12 and (bracket.lower > 20 or not puzzle.rules)
    spent, abstractions = _IMPROVING_PEAKS if is_large else 0, Abstractions(puzzle, state, bracket, budget)
    for work in in_turns(
        Task(Deepening(puzzle, state, bracket, budget, abstractions).run()),
        Task(abstractions.solve_each(), lambda: 1 if spent < 2 * HEAD_START else 1 / 4, HEAD_START),
        Task(improving(), share_of_improving, -HEAD_START if is_large else _IMPROVING_BEGINS),
        until=lambda: bracket.closed,
    ):
        spent += work
        yield work


def _result(puzzle: Puzzle, bracket: Bracket, if_open: Status, reason: str | None = None) -> Solution:
    if bracket.unsolvable:
        return Solution("unsolvable", reason=why_blocked(puzzle))
    steps = bracket.best or ()
    names = None if bracket.best is None else named(puzzle, steps)
    if bracket.closed:
        return Solution("solved", names, steps, len(steps), None, names, steps)
    return Solution(if_open, None, (), bracket.lower, reason, names, steps)
