"""The map of states: which ones to show, and where. States that differ only in which twin is where are one."""

import math
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from core.numbers import counted
from core.teleporter.model.game import Game
from core.teleporter.model.puzzle import Puzzle, State, Swap
from core.teleporter.model.swaps import swapped
from core.teleporter.search.budget import Budget, OverBudget
from core.teleporter.search.frontier import Frontier
from core.teleporter.search.seats import Seatings, seating_of
from core.teleporter.search.space import Space
from core.teleporter.search.turns import finish
from core.teleporter.survey.plan_counting import twins_of
from core.teleporter.survey.solution_graph import StateGraph, graph_of, solution_layers

MOST_SHOWN = 3000
_SAMPLED_SOLUTIONS = 100


@dataclass(frozen=True)
class StateMap:
    puzzle: Puzzle
    graph: StateGraph
    states: list[State]  # one of those that each stands for
    rows: NDArray[np.float64]  # each state's place in its layer, from the middle; no two are nearer than 1
    whole: bool  # otherwise it holds only shortest solutions
    has_all_solutions: bool
    all_solutions: int | None  # of the puzzle, twins told apart, shown or not; None if unknown

    @property
    def shown_solutions(self) -> int:
        return int(self.graph.onward[0])

    @property
    def caption(self) -> str:
        twins = ", twins merged" if len(set(self._twins)) < len(self._twins) else ""
        if self.whole:
            return f"All {counted(len(self.states), 'state')}{twins}, in layers from the start"
        if not self.shown_solutions:
            return "Too many states to show"
        return f"Too many states: only {'the' if self.has_all_solutions else 'some'} shortest solutions{twins}"

    @cached_property
    def on_route(self) -> NDArray[np.bool_]:
        """By edge: whether a shortest solution takes it."""
        graph = self.graph
        return (graph.onward > 0)[graph.edges].all(axis=1) & (np.diff(graph.layer[graph.edges]).ravel() > 0)

    def number_of(self, state: State) -> int | None:
        return self._numbers.get(self._merged(state))

    def swaps_along(self, path: list[int]) -> list[Swap]:
        """For a path from the start. They move the very items that are in place, whichever twins the map shows."""
        swaps, state = [], self.puzzle.start
        for number in path[1:]:
            wanted, leaving = list(self._merged(self.states[number])), []
            for item, place in enumerate(zip(self._twins, state, strict=True)):
                if place in wanted:
                    wanted.remove(place)
                else:
                    leaving.append(item)
            swaps.append((leaving[0], leaving[1]))
            state = swapped(state, swaps[-1])
        return swaps

    def path_to(self, state: int) -> list[int]:
        """A shortest one from the start."""
        path, edges = [state], self.graph.edges
        while path[-1]:
            path.append(int(edges[edges[:, 1] == path[-1], 0].min()))
        return path[::-1]

    @cached_property
    def _twins(self) -> list[int]:
        return twins_of(self.puzzle)

    @cached_property
    def _numbers(self) -> dict[tuple[tuple[int, int], ...], int]:
        return {self._merged(state): k for k, state in enumerate(self.states)}

    def _merged(self, state: State) -> tuple[tuple[int, int], ...]:
        return tuple(sorted(zip(self._twins, state, strict=True)))


def whole_map(puzzle: Puzzle, most: int, budget: Budget) -> StateMap | None:
    """None if there are more states than `most`."""
    space = Space(puzzle, twins_of(puzzle))
    frontier, layers, count = Frontier(space, seating_of(puzzle.start), budget), [], 0
    while len(frontier):
        if (count := count + len(frontier)) > most:
            return None
        layers.append(frontier.seatings)
        finish(frontier.grow())
    return _mapped(space, layers, whole=True)


def solutions_map(puzzle: Puzzle, solution: tuple[Swap, ...], budget: Budget) -> StateMap:
    """As many shortest solutions as can be found and shown, and at least the one that is given."""
    twins = twins_of(puzzle)
    space = Space(puzzle, twins)
    try:
        # The search from the goal aims at each item's own origin, so twins from two camps merge only afterwards.
        layers = solution_layers(Space(puzzle, zip(twins, puzzle.start, strict=True)), len(solution), budget)
    except OverBudget:
        return _one_way(puzzle, solution)
    return _mapped(space, [part[:, np.unique(space.keys(part), return_index=True)[1]] for part in layers])


def map_states(puzzle: Puzzle, reachable: int | None, solution: tuple[Swap, ...] | None, budget: Budget) -> StateMap:
    """Every state while they are few, and past that the shortest solutions."""
    has_twins = len(set(twins_of(puzzle))) < len(puzzle.items)
    with suppress(OverBudget):
        if (has_twins or (reachable or math.inf) <= MOST_SHOWN) and (whole := whole_map(puzzle, MOST_SHOWN, budget)):
            return whole
    return _one_way(puzzle, ()) if solution is None else solutions_map(puzzle, solution, budget)


def _one_way(puzzle: Puzzle, swaps: tuple[Swap, ...]) -> StateMap:
    way = _mapped(Space(puzzle, twins_of(puzzle)), [seating_of(state) for state in Game(puzzle, swaps).states])
    return replace(way, has_all_solutions=False, all_solutions=None)


def _mapped(space: Space, layers: list[Seatings], *, whole: bool = False) -> StateMap:
    with_repeats = graph_of(space, layers)
    graph = _without_repeats(with_repeats)
    complete = whole or len(graph.layer) <= MOST_SHOWN
    if not complete:
        picks = (k * graph.onward[0] // _SAMPLED_SOLUTIONS for k in range(_SAMPLED_SOLUTIONS))
        paths = np.array([graph.solution(pick) for pick in picks])
        graph = _without_repeats(graph_of(space, [graph.seatings[:, np.unique(states)] for states in paths.T]))
    states = space.states(graph.seatings)
    return StateMap(space.puzzle, graph, states, _rows(graph), whole, complete, int(with_repeats.onward[0]))


def _without_repeats(graph: StateGraph) -> StateGraph:
    is_new = np.diff(graph.edges, axis=0, prepend=-1).any(axis=1)
    return replace(graph, edges=np.asfortranarray(graph.edges[is_new]))


def _rows(graph: StateGraph) -> NDArray[np.float64]:
    """Puts each state near the mean row of those that lead to it, which keeps edges short."""
    rows, sizes = np.zeros(len(graph.layer)), np.bincount(graph.layer)
    near, far = graph.edges[graph.layer[graph.edges[:, 0]] < graph.layer[graph.edges[:, 1]]].T
    parents = np.maximum(np.bincount(far, minlength=len(rows)), 1)
    for first, end in pairwise([0, *sizes.cumsum()]):
        size = end - first
        pull = (np.bincount(far, rows[near], len(rows)) / parents)[first:end]
        rows[first + pull.argsort(kind="stable")] = (np.arange(size) - (size - 1) / 2) * (sizes.max() / size) ** 0.5
    return rows


Points = NDArray[np.float64]  # [..., 2]


def edge_strokes(ends: Points, board_width: float, column_pitch: float) -> Points:
    """Pairs of points, for pairs of states' centres: from side to side, and within a layer bowed out of its column."""
    one, other = ends.reshape(-1, 2, 2).swapaxes(0, 1)
    side, way = np.array([board_width / 2, 0]), np.sign(other - one)[:, :1]
    level = way.ravel() == 0
    straight = np.hstack([one + way * side, other - way * side])[~level]
    one, other = one[level] + side, other[level] + side
    bow = (one + other) / 2 + np.minimum(abs(one - other)[:, ::-1] / 8, (column_pitch - board_width) / 5)
    return np.vstack([straight, np.hstack([one, bow]), np.hstack([bow, other])]).reshape(-1, 2, 2)
