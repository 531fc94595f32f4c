"""All the shortest solutions from one state, and what happens in every one of them."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import accumulate, compress, pairwise
from typing import NamedTuple, Protocol, Self, TypeVar

import numpy as np
from numpy.typing import NDArray

from core.teleporter.model.puzzle import MAX_CAMPS, Puzzle, State, Swap
from core.teleporter.model.swaps import swapped
from core.teleporter.search.budget import Budget, OverBudget
from core.teleporter.search.seats import Indices, Seatings
from core.teleporter.search.solution import Solution
from core.teleporter.search.solver import solve
from core.teleporter.search.space import Space
from core.teleporter.survey.plan_counting import twins_of
from core.teleporter.survey.plans import plan_space, swaps_between
from core.teleporter.survey.solution_graph import solution_layers

Truths = NDArray[np.bool_]


class SwapTable(NamedTuple):
    """Many swaps at once. Each has two sides: an item, and the camp that it leaves for the other side's."""

    items: NDArray[np.uint8]  # [side, swap]
    camps: Indices  # [side, swap]
    seatings: Seatings  # the states that the swaps are made in
    states: Indices  # by swap
    camp_of_seat: Indices

    @classmethod
    def of(cls, space: Space, seatings: Seatings, pairs: Indices, states: Indices) -> Self:
        seats = np.stack([space.near.take(pairs), space.far.take(pairs)])
        return cls(seatings[seats, states], space.camp_of[seats], seatings, states, space.camp_of)

    def moving(self, items: Sequence[int]) -> Truths:
        """[side, swap]"""
        return _among(items, len(self.seatings)).take(self.items)

    def leaving(self, camps: Sequence[int]) -> Truths:
        """[side, swap]"""
        return _among(camps, MAX_CAMPS).take(self.camps)

    def entering(self, camp: int) -> Truths:
        """[side, swap]"""
        return self.camps[::-1] == camp

    def present(self, items: Sequence[int], camp: int) -> Truths:
        """By swap: whether one of the items is in the camp before it."""
        seated = self.seatings[self.camp_of_seat == camp]
        return _among(items, len(self.seatings)).take(seated).any(axis=0).take(self.states)


def table_of_way(state: State, swaps: Sequence[Swap]) -> SwapTable:
    """The swaps of one way from a state."""
    states = np.array(list(accumulate(swaps, swapped, initial=state)))
    items, steps = np.array(swaps, np.uint8).reshape(-1, 2).T, np.arange(len(swaps))
    return SwapTable(items, states[steps, items], states.argsort().T.astype(np.uint8), steps, np.sort(state))


def _among(numbers: Sequence[int], size: int) -> Truths:
    chosen = np.zeros(size, bool)
    chosen[list(numbers)] = True
    return chosen


class SwapEvent(Protocol):
    """Something that a swap may do."""

    def happens(self, swaps: SwapTable) -> Truths: ...


Event = TypeVar("Event", bound=SwapEvent)


def settled_solution(puzzle: Puzzle, state: State, budget: Budget) -> Solution:
    """A shortest solution, or the proof that there is none. Raises OverBudget otherwise."""
    solution = solve(puzzle, state, time_limit=budget.seconds_left, memory_limit=budget.memory, progress=budget.relay)
    if not solution.settled:
        budget.check()
        raise OverBudget(str(solution.reason).removeprefix("Gave up at "))
    return solution


class ShortestWays:
    """States are numbered layer by layer from 0, the one to start from. Swaps are sorted by the state they leave.

    `moves` must be the fewest swaps. Twins count as one item, unless `traits` say which items to tell apart.
    """

    def __init__(
        self, puzzle: Puzzle, state: State, moves: int, budget: Budget, traits: Iterable[Hashable] | None = None
    ) -> None:
        self.puzzle, self.state, self.moves = puzzle, state, moves
        space = plan_space(puzzle, state) if traits is None else Space(puzzle, traits)
        layers = solution_layers(space, moves, budget, start=state)
        self._first_states = np.cumsum([0, *(layer.shape[1] for layer in layers)])
        parts = [np.zeros((3, 0), np.intp)]
        for (near, far), (first, onward) in zip(pairwise(layers), pairwise(self._first_states), strict=False):
            budget.check()
            parts.append(self._swaps_out(space, near, far) + np.array([[0], [first], [onward]]))
        pairs, sources, self.targets = np.concatenate(parts, axis=1)
        self.swaps = SwapTable.of(space, np.concatenate(layers, axis=1), pairs, sources)
        self._first_swaps = sources.searchsorted(np.arange(self._first_states[-1] + 1))

    def swaps_from(self, state: int) -> range:
        return range(self._first_swaps[state], self._first_swaps[state + 1])

    def first_solution(self) -> list[Swap]:
        swaps, number, state = [], 0, self.state
        while choices := self.swaps_from(number):
            swaps.append(self.played(choices[0], state))
            number, state = self.targets[choices[0]], swapped(state, swaps[-1])
        return swaps

    def unavoidable(self, events: Sequence[SwapEvent]) -> Truths:
        """[state, event]: whether it happens on every way on from there."""
        happening = np.zeros((len(self.targets), len(events)), bool)
        for column, event in enumerate(events):
            happening[:, column] = event.happens(self.swaps)
        ahead = np.zeros((self._first_states[-1], len(events)), bool)
        for states, swaps, groups in self.backward():
            ahead[states] = np.logical_and.reduceat(happening[swaps] | ahead[self.targets[swaps]], groups, axis=0)
        return ahead

    def in_every_solution(self, events: Sequence[Event]) -> list[Event]:
        return list(compress(events, self.unavoidable(events)[0]))

    def earliest(self, event: SwapEvent) -> int:
        """How many swaps come before it, on the way where it comes soonest."""
        state = self.swaps.states[event.happens(self.swaps).argmax()]
        return int(self._first_states.searchsorted(state, side="right")) - 1

    def backward(self) -> Iterator[tuple[slice, slice, Indices]]:
        """Layer by layer from the goal: its states, their swaps, and where among those each state's begin."""
        for first, end in reversed(list(pairwise(self._first_states[:-1]))):
            starts = self._first_swaps[first : end + 1]
            yield slice(first, end), slice(starts[0], starts[-1]), starts[:-1] - starts[0]

    def played(self, swap: int, state: State) -> Swap:
        """One of the table's swaps, made by whichever twins stand in those camps in `state`."""
        twins = twins_of(self.puzzle)
        standing = list(zip(twins, state, strict=True))
        one, other = (
            standing.index((twins[item], camp))
            for item, camp in zip(self.swaps.items[:, swap], self.swaps.camps[:, swap], strict=True)
        )
        return one, other

    @staticmethod
    def _swaps_out(space: Space, near: Seatings, far: Seatings) -> Indices:
        """[pair of seats, state in `near`, state in `far`; swap]"""
        swaps = swaps_between(space, near, far)
        return np.stack([swaps.pairs, swaps.sources, swaps.targets])[:, swaps.sources.argsort(kind="stable")]
