"""Solves abstractions: the puzzle with some destinations left out. The real puzzle takes at least as many swaps."""

from collections.abc import Hashable, Iterator, Sequence
from contextlib import suppress

from core.teleporter.model.puzzle import Puzzle, State
from core.teleporter.search.bidirectional import goal_of, meet
from core.teleporter.search.bounds.pattern_database import PatternDatabase
from core.teleporter.search.budget import Budget, OutOfMemory
from core.teleporter.search.frontier import Frontier
from core.teleporter.search.seats import Seatings, seating_of
from core.teleporter.search.solution import SearchBounds
from core.teleporter.search.space import Space, numbered
from core.teleporter.search.turns import Steps

_MEMORY_SHARE = 0.1
_FEW_ARRANGEMENTS = 500_000  # so few that nothing is gained by merging states


class Abstractions:
    def __init__(self, puzzle: Puzzle, state: State, bounds: SearchBounds, budget: Budget) -> None:
        self._puzzle, self._bounds, self._budget = puzzle, bounds, budget
        self._ends = [seating_of(end) for end in (state, goal_of(puzzle)) if end]
        self.is_small = puzzle.arrangements <= _FEW_ARRANGEMENTS
        self.bound = 0  # the most swaps that an abstraction has taken

    def solve_each(self) -> Steps[None]:
        """Breadth first from both ends. This alone can show that the goal is out of reach."""
        for traits, is_whole in self._by_role():
            with suppress(OutOfMemory):
                space = Space(self._puzzle, traits)
                meeting = yield from meet(*(self._frontier(space, end) for end in self._ends))
                if meeting is None:
                    self._bounds.unsolvable = True
                    return
                self.bound = max(self.bound, meeting.length)
                self._bounds.at_least(meeting.length)
                if is_whole:
                    self._bounds.offer(meeting.swaps(self._ends[0]))

    def fill(self, databases: Sequence[PatternDatabase]) -> Steps[None]:
        """Gives each end's database the distances to the other end, which may rule out their number of swaps.

        The ends take turns in ever finer abstractions, and each search stays where the one before it left a way.
        """
        for level, traits in enumerate(self._ever_finer()):
            side, space = level % 2, Space(self._puzzle, traits)
            own, other = databases[side], databases[1 - side]
            frontier = self._frontier(space, self._ends[side], own)
            while len(frontier) and frontier.depth < own.swaps:
                yield from frontier.grow()
            other.fill(space, frontier.layers)
            if not other.passes(self._ends[1 - side], depth=0).all():
                self._bounds.at_least(own.swaps + 1)
                return

    def _frontier(self, space: Space, end: Seatings, database: PatternDatabase | None = None) -> Frontier:
        return Frontier(space, end, self._budget, database=database, memory_share=_MEMORY_SHARE)

    def _by_role(self) -> Iterator[tuple[Sequence[Hashable], bool]]:
        """No destinations; then those of one role, rare roles first; then all. With each, whether none is lost."""
        homes, roles = self._puzzle.destinations, self._puzzle.roles
        whole = numbered(zip(roles, homes, strict=True))
        coarser = [(), *((role,) for role in sorted(set(roles), key=roles.count))]
        for chosen in [roles] if self.is_small else [*coarser, roles]:
            traits = [home if role in chosen else None for home, role in zip(homes, roles, strict=True)]
            yield traits, numbered(zip(roles, traits, strict=True)) == whole

    def _ever_finer(self) -> Iterator[Sequence[Hashable]]:
        """No destinations; then ever more, those of the items with the most conflicts first."""
        puzzle = self._puzzle
        labels = list(zip(puzzle.roles, puzzle.destinations, strict=True))
        clashing = {pair for one, other, _ in puzzle.verdicts.clashes for pair in ((one, other), (other, one))}
        clashes = {
            role: sum((own, other) in clashing for other in puzzle.attribute_numbers)
            for role, own in zip(puzzle.roles, puzzle.attribute_numbers, strict=True)
        }
        ranked = sorted(dict.fromkeys(labels), key=lambda label: -clashes[label[0]])
        for count in range(len(ranked)):
            yield [label if label in ranked[:count] else None for label in labels]
