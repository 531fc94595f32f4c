"""The map of states: which ones to show, and where."""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from core.teleporter.model.game import Game
from core.teleporter.model.puzzle import Puzzle, State, Swap
from core.teleporter.search.budget import Budget, OverBudget
from core.teleporter.search.space import Space, seating_of
from core.teleporter.survey.routes import Graph, distinct_space, graph_of, solutions_graph, whole_graph

MOST_SHOWN = 3000
_SAMPLED_SOLUTIONS = 100


@dataclass(frozen=True)
class StateMap:
    graph: Graph
    states: list[State]
    height: NDArray[np.float64]  # of each state in its layer, from -1 to 1
    whole: bool  # otherwise it holds only shortest solutions
    all_solutions: int | None  # how many there are, shown or not; None if unknown

    @cached_property
    def number_of(self) -> dict[State, int]:
        return {state: k for k, state in enumerate(self.states)}

    @property
    def shown_solutions(self) -> int:
        return int(self.graph.onward[0])

    def swaps_along(self, path: list[int]) -> list[Swap]:
        moved = (np.flatnonzero(np.not_equal(self.states[a], self.states[b])).tolist() for a, b in pairwise(path))
        return [(one, other) for one, other in moved]

    def path_to(self, state: int) -> list[int]:
        """A shortest one from the start."""
        path, edges = [state], self.graph.edges
        while path[-1]:
            path.append(int(edges[edges[:, 1] == path[-1], 0].min()))
        return path[::-1]


def map_states(puzzle: Puzzle, reachable: int | None, solution: tuple[Swap, ...] | None, budget: Budget) -> StateMap:
    """Every state while they are few; past that as many shortest solutions as can be found and shown."""
    space = distinct_space(puzzle)
    whole = reachable is not None and reachable <= MOST_SHOWN
    try:
        if whole:
            graph = whole_graph(space, budget)
        elif solution is None:
            return _laid_out(space, graph_of(space, [seating_of(puzzle.start)]), whole=False, all_solutions=None)
        else:
            graph = solutions_graph(space, len(solution), budget)
    except OverBudget:
        layers = [seating_of(state) for state in Game(puzzle, solution or ()).states]
        return _laid_out(space, graph_of(space, layers), whole=False, all_solutions=None)
    all_solutions = int(graph.onward[0])
    if len(graph.layer) > MOST_SHOWN:
        picks = (k * all_solutions // _SAMPLED_SOLUTIONS for k in range(_SAMPLED_SOLUTIONS))
        paths = np.array([graph.solution(pick) for pick in picks])
        graph = graph_of(space, [graph.seatings[:, np.unique(states)] for states in paths.T])
    return _laid_out(space, graph, whole=whole, all_solutions=all_solutions)


def _laid_out(space: Space, graph: Graph, *, whole: bool, all_solutions: int | None) -> StateMap:
    """Puts each state near the mean height of those that lead to it, which keeps edges short."""
    height, sizes = np.zeros(len(graph.layer)), np.bincount(graph.layer)
    near, far = graph.edges[graph.layer[graph.edges[:, 0]] < graph.layer[graph.edges[:, 1]]].T
    parents = np.maximum(np.bincount(far, minlength=len(height)), 1)
    for depth, size in enumerate(sizes):
        members = np.flatnonzero(graph.layer == depth)
        pull = (np.bincount(far, height[near], len(height)) / parents)[members]
        spread = (size / sizes.max()) ** 0.5
        height[members[pull.argsort(kind="stable")]] = (2 * np.arange(size) + 1 - size) / size * spread
    return StateMap(graph, space.states(graph.seatings), height, whole, all_solutions)
