"""Iterative deepening: are n swaps enough, for n from the lower bound up?"""

from functools import cached_property

from core.teleporter.model.puzzle import Puzzle, State
from core.teleporter.search.bidirectional import Endpoint, Meeting, ends_of, goal_of, meet
from core.teleporter.search.bounds.pattern_database import PatternDatabase
from core.teleporter.search.budget import Budget
from core.teleporter.search.proving.abstractions import Abstractions
from core.teleporter.search.solution import SearchBounds
from core.teleporter.search.space import Space
from core.teleporter.search.turns import Steps, Task, in_turns

# Easy puzzles are settled within this much work, and need no other search.
HEAD_START = 100_000
_PROBE_LAYER = 2500  # the work of one layer of the narrowest beam
_WIDTHS = (4, 16, 64, 256, 1024, 4096)


class Deepening:
    def __init__(
        self, puzzle: Puzzle, state: State, bounds: SearchBounds, budget: Budget, abstractions: Abstractions
    ) -> None:
        self._puzzle, self._state, self._bounds, self._budget = puzzle, state, bounds, budget
        self._abstractions = abstractions

    @cached_property
    def _ends(self) -> list[Endpoint]:
        # The backward bounds aim at each item's own origin, so items from different camps must be told apart.
        homes = self._puzzle.destinations
        traits = zip(homes, self._state, strict=True) if goal_of(self._puzzle) else homes
        return ends_of(Space(self._puzzle, traits), self._state, self._budget)

    def run(self) -> Steps[None]:
        """Ends with the puzzle unsettled only for want of memory."""
        bounds, tried = self._bounds, -1
        bounds.at_least(max(end.bound for end in self._ends))
        while not bounds.settled and bounds.lower > tried:
            tried = bounds.lower
            yield from self._try(tried)

    def exhaust(self, databases: list[PatternDatabase]) -> Steps[None]:
        """Breadth first from both ends, through every state that the bounds leave."""
        swaps = databases[0].swaps
        frontiers = [end.frontier(swaps, database) for end, database in zip(self._ends, databases, strict=False)]
        self._conclude((yield from meet(*frontiers, most_swaps=swaps)), swaps)

    def probe(self, databases: list[PatternDatabase]) -> Steps[None]:
        """Ever wider beams from each end, which are quick where solutions are many."""
        swaps = databases[0].swaps
        for width in _WIDTHS:
            for side in range(len(self._ends)):
                frontiers = [end.frontier(swaps, base) for end, base in zip(self._ends, databases, strict=False)]
                meeting = yield from meet(*frontiers, most_swaps=swaps, width=width, lead=frontiers[side])
                # A beam that never had to drop a state was exhaustive.
                if meeting or not frontiers[side].truncated:
                    self._conclude(meeting, swaps)
                    return

    def _try(self, swaps: int) -> Steps[None]:
        """Until some search has found a solution of so many swaps, or ruled one out."""
        databases, ends = [PatternDatabase(swaps), PatternDatabase(swaps)], self._ends
        quick_bound, probing = max(end.bound for end in ends), 1 if ends[0].counts_cycles else 1 / 4
        # The cycle bound is so often exact that the first beam deserves to go alone.
        head_start = _PROBE_LAYER * swaps if ends[0].counts_cycles and swaps == quick_bound else 0
        tasks = [Task(self.probe(databases), lambda: probing), Task(self.exhaust(databases), delay=head_start)]
        # Pattern databases pay only where an abstraction has done as well as the quick bounds.
        if len(ends) == 2 and self._abstractions.bound >= quick_bound:
            tasks.append(Task(self._abstractions.fill(databases), lambda: 1 + probing, HEAD_START))
        return in_turns(*tasks, until=lambda: self._bounds.settled or self._bounds.lower > swaps)

    def _conclude(self, meeting: Meeting | None, swaps: int) -> None:
        if meeting:
            self._bounds.offer(meeting.swaps(self._ends[0].seating))
        else:
            self._bounds.at_least(swaps + 1)
