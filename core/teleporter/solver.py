"""A shortest solution, or a proof that there is none.

Three lines of work take turns. One asks whether n swaps are enough, for n from a lower bound up. One, in small
puzzles, uses no bounds at all. One looks for a wall between start and goal, in puzzles that tell fewer items apart.
"""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from core.progress import Progress, unwatched
from core.teleporter.budget import MEMORY_LIMIT, TIME_LIMIT, Budget, OutOfMemory, OverBudget
from core.teleporter.checks import goal_faults
from core.teleporter.frontier import Frontier, Result, Steps, finish
from core.teleporter.puzzle import Puzzle, State, Swap
from core.teleporter.search import End, Meeting, ends_of, goal_of, meet
from core.teleporter.space import Space, numbered, seating_of

Status = Literal["solved", "unsolvable", "gave_up"]

NO_WAY = "Every way to the goal is blocked by a conflict"
_WIDTHS = (4, 16, 64, 256, 1024, 4096)
_IDLE = 10**18  # so much work that its turn never comes again
_HEAD_START = 100_000
_FEW_ARRANGEMENTS = 5_000_000


@dataclass(frozen=True)
class Solution:
    status: Status
    swaps: list[tuple[str, str]] | None = None  # by the items' names
    steps: tuple[Swap, ...] = ()  # the same by their numbers
    lower_bound: int | None = None
    reason: str | None = None

    @property
    def moves(self) -> int | None:
        return None if self.swaps is None else len(self.swaps)


def solve(
    puzzle: Puzzle,
    state: State | None = None,
    *,
    time_limit: float = TIME_LIMIT,
    memory_limit: int = MEMORY_LIMIT,
    progress: Progress = unwatched,
) -> Solution:
    """From the start, or from a `state` that was reached from it."""
    budget = Budget(time_limit, memory_limit, progress)
    if faults := goal_faults(puzzle):
        return Solution("unsolvable", reason=faults[0].reason)
    search = _Search(puzzle, state or puzzle.start, budget)
    try:
        steps = search.run()
    except (OverBudget, MemoryError) as limit:
        named = limit if isinstance(limit, OverBudget) else budget.out_of_memory()
        reason = f"Gave up at {named}. A solution, if there is one, takes at least {search.lower_bound} swaps"
        return Solution("gave_up", lower_bound=search.lower_bound, reason=reason)
    if steps is None:
        return Solution("unsolvable", reason=NO_WAY)
    names = [(puzzle.items[one].name, puzzle.items[other].name) for one, other in steps]
    return Solution("solved", names, tuple(steps), lower_bound=len(steps))


class _Search:
    def __init__(self, puzzle: Puzzle, state: State, budget: Budget) -> None:
        self._puzzle, self._state, self._budget = puzzle, state, budget
        self._goal = goal_of(puzzle)
        self.lower_bound = 0

    def run(self) -> list[Swap] | None:
        solving = _in_turns(self._deepen(), self._search_plainly(), ratio=1, head_start=_HEAD_START)
        meeting = finish(_in_turns(solving, self._look_for_walls(), ratio=4, head_start=_HEAD_START))
        return meeting and meeting.swaps(seating_of(self._state))

    def _deepen(self) -> Steps[Meeting | None]:
        # The backward bounds aim at each item's own origin, so items from different camps must be told apart.
        traits = zip(self._puzzle.destinations, self._state, strict=True) if self._goal else self._puzzle.destinations
        ends = ends_of(Space(self._puzzle, traits), self._state, self._budget)
        self.lower_bound = max(end.bound for end in ends)
        while True:
            swaps = self.lower_bound
            self._budget.doing = f"Searching: at least {swaps} swaps"
            # Beams find a solution quickly where there are many; only the full search can rule one out.
            full = meet(*(end.frontier(swaps) for end in ends), most_swaps=swaps)
            if meeting := (
                yield from _in_turns(full, _beams(ends, swaps), ratio=1 if ends[0].counts_cycles else 4, head_start=0)
            ):
                return meeting
            self.lower_bound += 1

    def _search_plainly(self) -> Steps[Meeting | None]:
        """Wins where the states are few and the bounds far too low."""
        if self._puzzle.arrangements <= _FEW_ARRANGEMENTS:
            with suppress(OutOfMemory):
                return (yield from self._unguided(self._puzzle.destinations, memory_share=0.1))
        return (yield from _idle())

    def _look_for_walls(self) -> Steps[None]:
        """Ends only on finding that the goal is out of reach."""
        for traits in self._coarsenings():
            with suppress(OutOfMemory):
                if (yield from self._unguided(traits, memory_share=0.1)) is None:
                    return
        yield from _idle()

    def _unguided(self, traits: Sequence[Hashable], memory_share: float) -> Steps[Meeting | None]:
        space, states = Space(self._puzzle, traits), filter(None, (self._state, self._goal))
        return meet(*(Frontier(space, seating_of(state), self._budget, memory_share=memory_share) for state in states))

    def _coarsenings(self) -> Iterator[Sequence[Hashable]]:
        """Conflicts alone; then with the destinations of one class of conflicts, rare ones first; then with all."""
        homes, tempers = self._puzzle.destinations, numbered(self._puzzle.foes)
        yield [None] * len(homes)
        for chosen in sorted(set(tempers), key=tempers.count):
            yield [home if temper == chosen else None for home, temper in zip(homes, tempers, strict=True)]
        yield homes


def _beams(ends: list[End], swaps: int) -> Steps[Meeting | None]:
    """Ever wider, from each end. A beam that never had to drop a state was a full search."""
    for width in _WIDTHS:
        for side in range(len(ends)):
            frontiers = [end.frontier(swaps) for end in ends]
            meeting = yield from meet(*frontiers, most_swaps=swaps, width=width, lead=frontiers[side])
            if meeting or not frontiers[side].narrowed:
                return meeting
    return (yield from _idle())


def _in_turns(main: Steps[Result], aside: Steps[Result], *, ratio: int, head_start: int) -> Steps[Result]:
    """The result of whichever ends first. Turns go by work done, not by the clock, so results repeat."""
    lead = -head_start
    try:
        while True:
            work = next(main if lead < 0 else aside)
            if work != _IDLE:
                yield work
            lead += work if lead < 0 else -ratio * work
    except StopIteration as stop:
        result: Result = stop.value
        return result


def _idle() -> Steps[Meeting | None]:
    while True:
        yield _IDLE
