"""The starts for one goal.

Twins and distances hang on the goal alone, so one search outward from it measures every start at once.
"""

import math
import random
from contextlib import suppress
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.teleporter.design.generating.goals import TooMany, solved_states, started_at
from core.teleporter.design.generating.request import Request, Sizes
from core.teleporter.model.puzzle import Puzzle, State
from core.teleporter.search.budget import Budget, OutOfMemory
from core.teleporter.search.space import Keys, Seatings, Space, position_in, seating_of
from core.teleporter.survey.plans import character_of, plan_space
from core.teleporter.survey.routes import fewest_swaps
from core.teleporter.survey.tally import Retreats, Tally, states_per_key, twins_of

# Effort is counted in moves tried, not by the clock, so that a seed gives the same puzzle on every machine.
_MOST_EFFORT = 3_000_000
_EFFORT_PER_LAYER = 5000
_EFFORT_PER_STEP = 100_000
_MEMORY_PER_STEP = 10_000_000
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
        self._space = Space(goal, twins_of(goal) if request.needs_tally else goal.destinations)
        self._last = Start(self._rank(0, 1, 0), seating_of(goal.start))

    def search(self) -> None:
        request, goal = self._request, self._goal
        # Few plans are found in tight casts, and in a small puzzle another cast is the quicker way to one.
        choosy = isinstance(request.source, Sizes) and (request.unique or request.needs_tally)
        with suppress(TooMany):
            self.tried_all = self._sweep(solved_states(goal), _MOST_EFFORT // (5 if choosy else 1))
        if not self.tried_all and not (choosy and goal.arrangements <= _SMALL_PUZZLE):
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
        """Layer by layer. Whether it saw every start that could fit."""
        space, request = self._space, self._request
        seatings = np.concatenate([seating_of(state) for state in solved], axis=1)
        keys, firsts = np.unique(space.keys(seatings), return_index=True)
        seatings, inner = seatings[:, firsts], keys[:0]
        most, kept = request.plans_told_apart, 0 if request.max_plans else 1
        tally = Tally(space, len(keys), most=most, kept=kept, check=self._budget.check)
        ways = states_per_key(space, seatings).astype(float)
        for moves in range(1, (request.max_moves or 2**31) + 1):
            self._budget.check()
            most_effort -= len(keys) * len(space.near)
            if most_effort < 0:
                return False
            self.effort += len(keys) * len(space.near) + _EFFORT_PER_LAYER
            retreats, seatings, outer = _next_layer(space, seatings, keys, inner)
            inner, keys = keys, outer
            if not len(keys):
                break
            plans, setbacks, fitting = np.ones(len(keys), np.intp), np.zeros(len(keys), np.intp), np.arange(len(keys))
            if request.unique:
                ways = retreats.summed(ways)
                fitting = np.flatnonzero(ways < 1.5 * states_per_key(space, seatings).astype(float))
            if request.needs_tally:
                tally.retreat(retreats)
                plans, setbacks = np.where(tally.crowded, most, tally.counts), tally.fewest_setbacks
            # A state has at least the solutions and plans of each on its way, so none farther out would do either.
            if not len(fitting):
                break
            self._choose(moves, seatings, fitting, plans, setbacks)
            if request.max_plans and tally.crowded.all():
                break
        return True

    def _choose(self, moves: int, seatings: Seatings, states: NDArray, plans: NDArray, setbacks: NDArray) -> None:
        if self._request.needs_tally:
            for measure in (self._request.miss(moves, plans, setbacks), -setbacks, plans):
                values = measure.take(states)
                states = states[values == values.min()]
        state = self._rng.choice(states)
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
                if rank and rank[:2] <= last.rank[:2]:
                    misses *= rank[:2] == last.rank[:2]
                    self._consider(Start(rank, seating))

    def _measure(self, puzzle: Puzzle, neighbour: Start) -> Rank | None:
        """None for a start that is of no use."""
        request = self._request
        self._budget.check()
        budget = Budget(self._budget.seconds_left, _MEMORY_PER_STEP, self._budget.relay)
        moves = fewest_swaps(plan_space(puzzle), neighbour.moves + 1, budget)
        if moves > (request.max_moves or math.inf) or moves < neighbour.moves - bool(request.needs_tally):
            return None
        if not (request.needs_tally or request.unique):
            return self._rank(moves, 1, 0)
        character = character_of(puzzle, moves, budget, most=request.plans_told_apart)
        if request.unique and character.solutions > 1:
            return None
        return self._rank(moves, character.plans, character.setbacks)


def _next_layer(space: Space, seatings: Seatings, keys: Keys, inner: Keys) -> tuple[Retreats, Seatings, Keys]:
    """The swaps that lead outward from a layer, and the seatings and sorted keys that they reach."""
    moves, sources = np.divmod(np.flatnonzero(space.legal(seatings)), len(keys))
    reached = space.keys_after(seatings, keys, moves, sources)
    order = reached.argsort()
    reached = reached.take(order)
    firsts = np.flatnonzero(np.append(len(reached) > 0, reached[1:] != reached[:-1]))
    outer, sizes = reached.take(firsts), np.diff(firsts, append=len(reached))
    new = ~(position_in(keys, outer)[1] | position_in(inner, outer)[1])
    # The first swap to each, so that the result does not hang on how the sort breaks ties.
    chosen, outward = np.minimum.reduceat(order, firsts)[new], order[new.repeat(sizes)]
    targets = np.arange(len(chosen)).repeat(sizes[new])
    retreats = Retreats(seatings, moves.take(outward), sources.take(outward), targets)
    return retreats, space.seatings_after(seatings, moves.take(chosen), sources.take(chosen)), outer[new]
