"""Counting the whole space of states, layer by layer.

Items that start in one camp and have the same conflicts can be exchanged without changing any state's distance
from the start. So one key stands for all the states that differ only in that way, and is counted as many.
"""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.numbers import counted
from core.progress import Progress, unwatched
from core.teleporter.model.faults import goal_faults
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.search.budget import MEMORY_LIMIT, TIME_LIMIT, Budget, OverBudget
from core.teleporter.search.frontier import Frontier
from core.teleporter.search.seats import Seatings, seating_of
from core.teleporter.search.solution import Solution, Status, why_unsolvable
from core.teleporter.search.solver import solve
from core.teleporter.search.space import Space
from core.teleporter.search.turns import finish
from core.teleporter.survey.grades import Grade
from core.teleporter.survey.plan_counting import states_per_key
from core.teleporter.survey.plans import Measures, measures_within

_SURELY_COUNTABLE = 10**7


@dataclass(frozen=True)
class Analysis:
    """With `gave_up`, `layers` holds those that are complete, and what is unknown is None."""

    status: Status
    moves: int | None
    shortest_solutions: int | None
    reachable: int | None
    layers: list[int]
    reason: str | None = None
    plans: int | None = None  # 1000 stands for at least that many
    setbacks: int | None = None
    grade: Grade | None = None

    def with_measures(self, measures: Measures | None) -> "Analysis":
        if measures is None:
            return self
        return replace(
            self,
            shortest_solutions=measures.solutions or self.shortest_solutions,
            plans=measures.plans,
            setbacks=measures.setbacks,
            grade=measures.grade,
        )


class CountedLayer(NamedTuple):
    seatings: Seatings  # one for each key
    states: NDArray  # how many states each key stands for
    ways: NDArray  # the shortest sequences of swaps to each one of them


class StateCounter:
    """The layers around a puzzle's start."""

    def __init__(self, puzzle: Puzzle, budget: Budget) -> None:
        self.space = Space(puzzle, puzzle.start)
        self._budget = budget

    def layers(self) -> Iterator[CountedLayer]:
        frontier = Frontier(self.space, seating_of(self.space.puzzle.start), self._budget, count_ways=True)
        while len(frontier):
            assert frontier.ways is not None
            states = states_per_key(self.space, frontier.seatings)
            yield CountedLayer(frontier.seatings, states, frontier.ways // states)
            finish(frontier.grow())

    def solutions_in(self, layer: CountedLayer) -> int:
        """The shortest sequences of swaps that end in this layer with every item home."""
        found = self.space.at_goal(layer.seatings)
        if not len(found):
            return 0
        # Of a key's states, those count in which only the items without a destination are dealt out freely.
        space, seatings = self.space, layer.seatings[:, found]
        wanted = np.zeros((len(space.kinds), len(space.puzzle.camps)), np.int16)
        for place, items in space.wanted().items():
            wanted[place] = items
        free_repeats = np.maximum(space.repeats(seatings) - wanted[space.kinds[seatings], space.camp_of[:, None]], 1)
        free = Counter(kind for kind, home in zip(space.kinds, space.puzzle.destinations, strict=True) if home is None)
        deals = math.prod(map(math.factorial, free.values())) // free_repeats.astype(object).prod(axis=0)
        return int(deals @ layer.ways[found].astype(object))


def analyze(
    puzzle: Puzzle,
    *,
    time_limit: float = TIME_LIMIT,
    memory_limit: int = MEMORY_LIMIT,
    most_states: float = math.inf,
    solution: Solution | None = None,
    progress: Progress = unwatched,
) -> Analysis:
    """Gives up counting past `most_states`. A `solution` that is already known saves looking for one."""
    budget = Budget(time_limit, memory_limit, progress, most_states)
    if solution is None and puzzle.arrangements > _SURELY_COUNTABLE:
        # Counting may not get as far as the goal, and solving often does.
        solution = solve(puzzle, time_limit=time_limit / 3, memory_limit=memory_limit, progress=progress)
    if solution and solution.moves is not None:
        measures = measures_within(puzzle, solution.moves, Budget(budget.seconds_left / 2, memory_limit, progress))
        return count_states(puzzle, solution, budget).with_measures(measures)
    analysis = count_states(puzzle, solution, budget)
    if analysis.moves is None:
        return analysis
    rest = Budget(budget.seconds_left, memory_limit, progress)
    return analysis.with_measures(measures_within(puzzle, analysis.moves, rest))


def count_states(puzzle: Puzzle, solution: Solution | None, budget: Budget) -> Analysis:
    """All but the measures that `with_measures` adds."""
    moves = solution.moves if solution else None
    solutions = 0 if goal_faults(puzzle) or (solution and solution.status == "unsolvable") else None
    sizes: list[int] = []
    try:
        counter = StateCounter(puzzle, budget)
        for layer in counter.layers():
            if solutions is None and (found := counter.solutions_in(layer)):
                moves, solutions = len(sizes), found
            sizes.append(int(layer.states.sum()))
            budget.doing = f"Counting: {sum(sizes):,} states in {len(sizes)} layers"
            budget.check_states(sum(sizes))
    except (OverBudget, MemoryError) as limit:
        named = limit if isinstance(limit, OverBudget) else budget.out_of_memory()
        reason = f"Gave up counting at {named}"
        if moves is None and solutions is None:
            bound = max(len(sizes), (solution and solution.lower_bound) or 0)
            reason += f". A solution, if there is one, takes at least {bound} swaps"
        return Analysis("gave_up", moves, solutions, None, sizes, reason, plans=0 if solutions == 0 else None)
    if moves is None:
        return Analysis("unsolvable", None, 0, sum(sizes), sizes, why_unsolvable(puzzle), plans=0)
    return Analysis("solved", moves, solutions, sum(sizes), sizes)


def verdict(result: Solution | Analysis) -> str:
    if result.status == "solved":
        return f"Solvable in {counted(result.moves or 0, 'swap')}."
    if result.status == "unsolvable":
        return f"Unsolvable. {result.reason}."
    if isinstance(result, Analysis):
        return f"{result.reason}."
    stopped = result.reason or "Still searching"
    if result.best_swaps is None:
        return f"{stopped}. A solution, if there is one, takes {swaps_needed(result)}."
    return f"Solvable: a shortest solution takes {swaps_needed(result)}. {stopped}."


def swaps_needed(solution: Solution) -> str:
    """As "4 swaps", "between 20 and 23 swaps" or "at least 20 swaps". Not for an unsolvable puzzle."""
    least, most = solution.lower_bound or 0, solution.upper_bound
    if most is None:
        return f"at least {counted(least, 'swap')}"
    return counted(most, "swap") if least == most else f"between {least} and {most} swaps"
