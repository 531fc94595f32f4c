"""A shortest solution, or a proof that there is none.

Three lines of work take turns. One asks whether n swaps are enough, for n from a lower bound up. One, in small
puzzles, uses no bounds at all. One solves coarser puzzles, which raise the bound or show a wall before the goal.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress

from core.progress import Progress, unwatched
from core.teleporter.model.checks import goal_faults
from core.teleporter.model.puzzle import Puzzle, State, Swap
from core.teleporter.search.bounds import Sieve
from core.teleporter.search.budget import MEMORY_LIMIT, TIME_LIMIT, Budget, OutOfMemory, OverBudget
from core.teleporter.search.coarse import MEMORY_SHARE, coarsenings, tighten
from core.teleporter.search.frontier import Frontier
from core.teleporter.search.meeting import End, Meeting, ends_of, goal_of, meet
from core.teleporter.search.solution import Solution, Status, named, why_blocked
from core.teleporter.search.space import Space, seating_of
from core.teleporter.search.turns import Steps, finish, idle, in_turns, only_while

__all__ = ["NO_WAY", "Solution", "Status", "solve", "solve_gradually"]

NO_WAY = "Every way to the goal is blocked by a conflict"
_WIDTHS = (4, 16, 64, 256, 1024, 4096)
_HEAD_START = 100_000
_FEW_ARRANGEMENTS = 5_000_000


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
    budget = Budget(time_limit, memory_limit, progress)
    if faults := goal_faults(puzzle):
        yield Solution("unsolvable", reason=faults[0].reason)
        return
    search = _Search(puzzle, state or puzzle.start, budget)
    try:
        steps = search.run()
    except (OverBudget, MemoryError) as limit:
        reason = f"Gave up at {limit if isinstance(limit, OverBudget) else budget.out_of_memory()}"
        best = tuple(known or ())
        yield Solution("gave_up", None, (), search.lower_bound, reason, named(puzzle, best) or None, best)
        return
    if steps is None:
        yield Solution("unsolvable", reason=why_blocked(puzzle))
    else:
        names = named(puzzle, tuple(steps))
        yield Solution("solved", names, tuple(steps), len(steps), None, names, tuple(steps))


class _Search:
    def __init__(self, puzzle: Puzzle, state: State, budget: Budget) -> None:
        self._puzzle, self._state, self._budget = puzzle, state, budget
        self._goal = goal_of(puzzle)
        self.lower_bound = self._coarse_bound = 0

    def run(self) -> list[Swap] | None:
        solving = in_turns(self._deepen(), self._search_plainly(), ratio=1, head_start=_HEAD_START)
        meeting = finish(in_turns(solving, self._solve_coarser(), ratio=4, head_start=_HEAD_START))
        return meeting and meeting.swaps(seating_of(self._state))

    def _deepen(self) -> Steps[Meeting | None]:
        # The backward bounds aim at each item's own origin, so items from different camps must be told apart.
        traits = zip(self._puzzle.destinations, self._state, strict=True) if self._goal else self._puzzle.destinations
        ends = ends_of(Space(self._puzzle, traits), self._state, self._budget)
        self._raise_bound(max(end.bound for end in ends))
        while True:
            swaps = self.lower_bound
            self._budget.doing = f"Searching: at least {swaps} swaps"
            if meeting := (yield from self._try(ends, swaps)):
                return meeting
            self._raise_bound(swaps + 1)

    def _try(self, ends: list[End], swaps: int) -> Steps[Meeting | None]:
        """None as soon as this or another line of work has ruled out that many swaps."""
        sieves = [Sieve(swaps) for _ in ends]

        def frontiers() -> list[Frontier]:
            return [end.frontier(swaps, sieve) for end, sieve in zip(ends, sieves, strict=True)]

        # Beams find a solution quickly where there are many; only the full search can rule one out.
        full = meet(*frontiers(), most_swaps=swaps)
        searching = in_turns(full, _beams(frontiers, len(ends), swaps), ratio=1 if ends[0].counts_cycles else 4)
        # Pattern databases pay only where a coarser puzzle has done as well as the quick bounds.
        if self._goal and self._coarse_bound >= max(end.bound for end in ends):
            tightening = tighten(self._puzzle, [end.seating for end in ends], sieves, self._budget)
            searching = in_turns(searching, tightening, ratio=1, head_start=_HEAD_START)
        return only_while(lambda: self.lower_bound == swaps, searching)

    def _raise_bound(self, swaps: int) -> None:
        self.lower_bound = max(self.lower_bound, swaps)

    def _search_plainly(self) -> Steps[Meeting | None]:
        """Wins where the states are few and the bounds far too low."""
        if self._puzzle.arrangements <= _FEW_ARRANGEMENTS:
            with suppress(OutOfMemory):
                return (yield from self._unguided(self._puzzle.destinations))
        return (yield from idle())

    def _solve_coarser(self) -> Steps[None]:
        """Ends only on finding that the goal is out of reach."""
        for traits in coarsenings(self._puzzle):
            with suppress(OutOfMemory):
                if (meeting := (yield from self._unguided(traits))) is None:
                    return
                self._coarse_bound = max(self._coarse_bound, meeting.length)
                self._raise_bound(meeting.length)
        yield from idle()

    def _unguided(self, traits: Sequence[Hashable]) -> Steps[Meeting | None]:
        space, states = Space(self._puzzle, traits), filter(None, (self._state, self._goal))
        return meet(*(Frontier(space, seating_of(state), self._budget, memory_share=MEMORY_SHARE) for state in states))


def _beams(new_frontiers: Callable[[], list[Frontier]], sides: int, swaps: int) -> Steps[Meeting | None]:
    """Ever wider, from each end. A beam that never had to drop a state was a full search."""
    for width in _WIDTHS:
        for side in range(sides):
            frontiers = new_frontiers()
            meeting = yield from meet(*frontiers, most_swaps=swaps, width=width, lead=frontiers[side])
            if meeting or not frontiers[side].narrowed:
                return meeting
    return (yield from idle())
