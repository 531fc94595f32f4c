"""The best start for one goal: of them all where they can be listed, and otherwise by walking away from the goal."""

import math
import random
from contextlib import suppress
from typing import NamedTuple

from core.teleporter.design.generating.goals import TooMany, solved_states, started_at
from core.teleporter.design.generating.request import Request, Sizes
from core.teleporter.design.generating.sweep import Layer, sweep
from core.teleporter.model.puzzle import Puzzle, State
from core.teleporter.search.budget import Budget, OutOfMemory
from core.teleporter.search.space import Seatings, Space, seating_of
from core.teleporter.survey.plan_counting import twins_of
from core.teleporter.survey.plans import character_of, plan_space
from core.teleporter.survey.solution_graph import fewest_swaps

# Effort is counted in moves tried, not by the clock, so that a seed gives the same puzzle on every machine.
_MOST_EFFORT = 3_000_000
_EFFORT_PER_LAYER = 5000
_EFFORT_PER_STEP = 100_000
_MEMORY_PER_STEP = 10_000_000
_MEMORY_FOR_PLANS = 500_000_000
_SMALL_PUZZLE = 1_000_000  # arrangements


class Rank(NamedTuple):
    """The lower the better: the nearest to what is asked, then the longest, the most setbacks, the fewest plans."""

    miss: int
    less_moves: int
    less_setbacks: int
    plans: int


class Start(NamedTuple):
    rank: Rank
    seating: Seatings

    @property
    def moves(self) -> int:
        return -self.rank.less_moves


class Starts:
    """Looks for the `best` start for a finished puzzle. That is kept even if time runs out."""

    def __init__(self, goal: Puzzle, request: Request, rng: random.Random, budget: Budget) -> None:
        self.best: Start | None = None
        self.effort = 0
        self.tried_all = False
        self._goal, self._request, self._rng, self._budget = goal, request, rng, budget
        self._tallied = request.asks_measures or isinstance(request.source, Puzzle)
        self._space = Space(goal, twins_of(goal) if self._tallied else goal.destinations)
        self._last = Start(self._rank(0, 1, 0), seating_of(goal.start))

    def search(self) -> None:
        request, goal = self._request, self._goal
        # Few plans and setbacks are found in tight casts, and to draw another is often quicker than to search on.
        choosy = isinstance(request.source, Sizes) and (request.unique or request.asks_measures)
        with suppress(TooMany):
            self.tried_all = self._sweep(solved_states(goal), _MOST_EFFORT // (5 if choosy else 1))
        lacks_setbacks = -self._last.rank.less_setbacks < request.min_setbacks
        if not self.tried_all and not (choosy and (goal.arrangements <= _SMALL_PUZZLE or lacks_setbacks)):
            self._walk_on()

    def puzzle(self, start: Start) -> Puzzle:
        return started_at(self._goal, self._space.states(start.seating)[0])

    def _rank(self, moves: int, plans: int, setbacks: int) -> Rank:
        return Rank(int(self._request.miss(moves, plans, setbacks)), -moves, -setbacks, plans)

    def _consider(self, start: Start) -> None:
        self._last = start
        if start.moves and (self.best is None or start.rank < self.best.rank):
            self.best = start

    def _sweep(self, solved: list[State], most_effort: int) -> bool:
        """Whether it saw every start that could fit."""
        moves = len(self._space.near)
        if len(solved) * moves > most_effort:
            return False
        self.effort += len(solved) * moves + _EFFORT_PER_LAYER
        for layer in sweep(self._space, solved, self._request, self._budget, tallied=self._tallied):
            self._choose(layer)
            effort = len(layer.plans) * moves + _EFFORT_PER_LAYER
            if self.effort + effort > most_effort:
                return False
            self.effort += effort
        return True

    def _choose(self, layer: Layer) -> None:
        moves, seatings, states, plans, setbacks = layer
        if self._tallied:
            for measure in (self._request.miss(moves, plans, setbacks), -setbacks, plans):
                values = measure.take(states)
                states = states[values == values.min()]
        state = states[self._rng.randrange(len(states))]
        self._consider(Start(self._rank(moves, int(plans[state]), int(setbacks[state])), seatings[:, [state]]))

    def _walk_on(self) -> None:
        """Where the states are too many to list: moves the start a swap at a time, as long as it gets no worse."""
        space, request = self._space, self._request
        misses = 0
        while (self._last.rank.miss or self._last.moves < request.fair_length) and misses < 4 * len(space.kinds):
            misses += 1
            self.effort += _EFFORT_PER_STEP
            last = self._last
            options, states, _ = space.neighbours(last.seating)
            if not len(options):
                return
            pick = [self._rng.randrange(len(options))]
            seating = space.seatings_after(last.seating, options[pick], states[pick])
            with suppress(OutOfMemory):
                rank = self._measure(self.puzzle(last._replace(seating=seating)), last)
                if rank and self._promise(rank) <= self._promise(last.rank):
                    misses *= self._promise(rank) == self._promise(last.rank)
                    self._consider(Start(rank, seating))

    def _promise(self, rank: Rank) -> tuple[int, int]:
        """The lower the better. Past a fair length, more swaps only make each step dearer."""
        return rank.miss, abs(self._request.fair_length + rank.less_moves)

    def _measure(self, puzzle: Puzzle, neighbour: Start) -> Rank | None:
        """None for a start that is of no use."""
        request = self._request
        self._budget.check()
        budget = Budget(self._budget.seconds_left, _MEMORY_PER_STEP, self._budget.relay)
        moves = fewest_swaps(plan_space(puzzle), neighbour.moves + 1, budget)
        if moves > (request.max_moves or math.inf) or moves < neighbour.moves - bool(request.asks_measures):
            return None
        if not (request.asks_measures or request.unique):
            return self._rank(moves, 1, 0)
        budget.memory = _MEMORY_FOR_PLANS
        character = character_of(puzzle, moves, budget, most=request.plans_told_apart)
        if request.unique and character.solutions != 1:
            return None
        return self._rank(moves, character.plans, character.setbacks)
