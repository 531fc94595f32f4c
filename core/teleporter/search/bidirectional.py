"""Breadth-first search from the start and from the goal, until the two meet."""

from typing import NamedTuple

from core.teleporter.model.puzzle import Puzzle, State, Swap
from core.teleporter.search.bounds.cycles import CycleBound
from core.teleporter.search.bounds.links import LinkBound, Targets
from core.teleporter.search.bounds.pattern_database import PatternDatabase
from core.teleporter.search.budget import Budget
from core.teleporter.search.frontier import Cutoff, Frontier
from core.teleporter.search.seats import Indices, Seatings, seating_of
from core.teleporter.search.space import Space, position_in
from core.teleporter.search.turns import Steps


def goal_of(puzzle: Puzzle) -> State | None:
    """None where items without a destination leave it open."""
    homes = tuple(home for home in puzzle.destinations if home is not None)
    return homes if len(homes) == len(puzzle.items) else None


class Endpoint:
    """A state to search from, with the bounds on its way to the other end."""

    def __init__(self, space: Space, state: State, targets: Targets, budget: Budget) -> None:
        self.seating = seating_of(state)
        self._space, self._budget = space, budget
        self._links = LinkBound(space.puzzle, space.seats, state, targets)
        self._cycles, self.bound = None, self._links.at_start
        # Where links are few the cycle bound is seldom the higher one, and it is by far the slower.
        if sum(target not in (None, camp) for camp, target in zip(state, targets, strict=True)) >= self.bound:
            cycles = CycleBound(space, targets, self.seating, budget)
            if cycles.at_start >= self.bound:
                self._cycles, self.bound = cycles, cycles.at_start
        self.counts_cycles = self._cycles is not None

    def frontier(self, swaps: int, database: PatternDatabase | None = None) -> Frontier:
        cutoff = Cutoff(swaps, self._links, self._cycles)
        return Frontier(self._space, self.seating, self._budget, cutoff=cutoff, database=database, memory_share=0.5)


def ends_of(space: Space, start: State, budget: Budget) -> list[Endpoint]:
    """The start and, if it is one state, the goal."""
    ends = [Endpoint(space, start, space.puzzle.destinations, budget)]
    if goal := goal_of(space.puzzle):
        ends.append(Endpoint(space, goal, start, budget))
    return ends


class Meeting(NamedTuple):
    """The states of the outermost forward layer that are at the goal, or in the outermost backward one."""

    forward: Frontier
    backward: Frontier | None
    states: Indices

    @property
    def length(self) -> int:
        return self.forward.depth + (0 if self.backward is None else self.backward.depth)

    def swaps(self, start: Seatings) -> list[Swap]:
        space, seating = self.forward.space, self.forward.seatings[:, self.states[:1]]
        keys = [space.keys(seating), *(key for _, key in self.forward.trail(seating, self.forward.depth))][::-1]
        if self.backward is not None:
            keys += (key for _, key in self.backward.trail(seating, self.backward.depth))
        # Only keys are known, so they are walked again to see which items really move.
        swaps = []
        for key in keys[1:]:
            pairs, states, neighbours = space.neighbours(start)
            step = (neighbours == key).nonzero()[0][:1]
            swaps.append(space.swap_of(start, pairs[step[0]]))
            start = space.seats.exchanged(start, pairs[step], states[step])
        return swaps


def meet(
    forward: Frontier,
    backward: Frontier | None = None,
    *,
    most_swaps: int | None = None,
    width: int | None = None,
    lead: Frontier | None = None,
) -> Steps[Meeting | None]:
    """Grows the smaller frontier, or only `lead`, until the two meet. None if they do not, within `most_swaps`."""
    frontiers = [forward] if backward is None else [forward, backward]
    while all(len(frontier) for frontier in frontiers):
        if backward is None:
            states = forward.space.at_goal(forward.seatings)
        else:
            states = position_in(backward.layers[-1], forward.layers[-1])[1].nonzero()[0]
        if len(states):
            return Meeting(forward, backward, states)
        if sum(frontier.depth for frontier in frontiers) == most_swaps:
            break
        yield from (min(frontiers, key=len) if lead is None else lead).grow(width)
    return None
