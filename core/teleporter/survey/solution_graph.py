"""Finds the states that lie on shortest solutions, and joins states into a graph."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from core.teleporter.model.puzzle import State
from core.teleporter.search.bidirectional import ends_of, meet
from core.teleporter.search.budget import Budget
from core.teleporter.search.frontier import Frontier
from core.teleporter.search.seats import Indices, Seatings
from core.teleporter.search.space import Space, position_in
from core.teleporter.search.turns import finish

_MOST_SWAPS = 20_000_000


@dataclass(frozen=True)
class StateGraph:
    """States in layers from the start, numbered layer by layer, with every swap between two of them."""

    seatings: Seatings
    layer: Indices
    edges: Indices  # [edge, 2], sorted, the lower number first; an edge comes again for each like item that could go
    goals: Indices

    @cached_property
    def onward(self) -> NDArray[np.object_]:
        """By state: the shortest solutions that go on from it; 0 off all of them."""
        onward, layer = np.zeros(len(self.layer), object), self.layer
        if len(self.goals):
            moves = layer[self.goals[0]]
            onward[self.goals[layer[self.goals] == moves]] = 1
            outward = self.edges[layer[self.edges[:, 0]] < layer[self.edges[:, 1]]]
            for depth in reversed(range(moves)):
                near, far = outward[layer[outward[:, 0]] == depth].T
                np.add.at(onward, near, onward[far])
        return onward

    def solution(self, index: int) -> list[int]:
        """The states of one of the `onward[0]` shortest solutions."""
        path = [0]
        while len(ahead := [state for state in self.successors(path[-1]) if self.onward[state]]):
            for state in ahead:
                if index < self.onward[state]:
                    break
                index -= self.onward[state]
            path.append(state)
        return path

    def successors(self, state: int) -> list[int]:
        first, end = self.edges[:, 0].searchsorted([state, state + 1])
        reached = self.edges[first:end, 1]
        return reached[self.layer[reached] > self.layer[state]].tolist()


def graph_of(space: Space, layers: Sequence[Seatings]) -> StateGraph:
    seatings = np.concatenate(layers, axis=1)
    layer = np.repeat(np.arange(len(layers)), [part.shape[1] for part in layers])
    keys = space.keys(seatings)
    order = keys.argsort()
    _, sources, reached = space.neighbours(seatings)
    places, present = position_in(keys[order], reached)
    edges = np.column_stack([sources, order[places]])[present & (sources < order[places])]
    edges = edges[np.lexsort(edges.T[::-1])]
    return StateGraph(seatings, layer, np.asfortranarray(edges), space.at_goal(seatings))


def solution_layers(
    space: Space, moves: int, budget: Budget, width: int | None = None, start: State | None = None
) -> list[Seatings]:
    """Only the states on a shortest solution, from the start on. `moves` must be the fewest swaps.

    With a `width`, only the solutions that a beam so wide finds, and no layers if it finds none.
    """
    ends = ends_of(space, start or space.puzzle.start, budget)[: 1 if width else 2]
    meeting = finish(meet(*(end.frontier(moves) for end in ends), most_swaps=moves, width=width))
    if meeting is None:
        return []
    middle = meeting.forward.seatings[:, meeting.states]
    before, after = (_layers_back(frontier, middle, budget) for frontier in (meeting.forward, meeting.backward))
    return [*reversed(before), middle, *after]


def fewest_swaps(space: Space, enough: int, budget: Budget) -> int:
    """For a puzzle that is known to have a solution of `enough` swaps."""
    ends = ends_of(space, space.puzzle.start, budget)
    if max(end.bound for end in ends) >= enough:
        return enough
    meeting = finish(meet(*(end.frontier(enough - 1) for end in ends), most_swaps=enough - 1))
    return enough if meeting is None else meeting.length


def _layers_back(frontier: Frontier | None, seatings: Seatings, budget: Budget) -> list[Seatings]:
    """Layer by layer inward, the states that lead to some of a frontier's outermost ones."""
    if frontier is None:
        return []
    space, layers, effort = frontier.space, [], 0
    for keys in reversed(frontier.layers[:-1]):
        budget.check()
        effort += seatings.shape[1] * len(space.near)
        if effort * space.key_bytes > min(8 * _MOST_SWAPS, budget.memory // 8):
            raise budget.out_of_memory()
        pairs, states, reached = space.neighbours(seatings)
        inward = np.flatnonzero(position_in(keys, reached)[1])
        inward = inward[np.unique(reached[inward], return_index=True)[1]]
        seatings = space.seats.exchanged(seatings, pairs[inward], states[inward])
        layers.append(seatings)
    return layers
