"""Finds the best starts for one goal: by listing them all where they are few, or else by walking away from it."""

import math
import random
from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.teleporter.design.generating.goals import TooMany, solved_states, started_at
from core.teleporter.design.generating.pins import Pins
from core.teleporter.design.generating.request import Request
from core.teleporter.model.puzzle import Puzzle, State, Swap
from core.teleporter.model.swaps import swapped
from core.teleporter.reasons.shortest_ways import settled_solution
from core.teleporter.search.budget import Budget, OutOfMemory
from core.teleporter.search.frontier import Frontier
from core.teleporter.search.seats import Indices, Seatings, seating_of
from core.teleporter.search.solution import check_solution
from core.teleporter.search.space import Space
from core.teleporter.search.turns import finish
from core.teleporter.survey.plan_counting import PlanCounter, states_per_key, twins_of
from core.teleporter.survey.plans import measures_of, plan_space
from core.teleporter.survey.solution_graph import fewest_swaps

# Effort is counted in swaps tried, not by the clock, so that a seed gives the same puzzle on every machine.
_MOST_EFFORT = 3_000_000
_MOST_THOROUGH_EFFORT = 24_000_000
_EFFORT_PER_LAYER = 5000
_EFFORT_PER_STEP = 100_000
_MEMORY_PER_STEP = 10_000_000
_MEMORY_FOR_PLANS = 500_000_000
_SHARE_OF_OUTINGS = 0.25  # of a walk's steps: those in which pinned items leave their camps and come back
_LONGEST_OUTING = 12
_SMALL_PUZZLE = 1_000_000  # arrangements


class Rank(NamedTuple):
    """The lower the better: the nearest to what is asked, then the longest, the most setbacks, the fewest plans."""

    miss: int
    minus_moves: int
    minus_setbacks: int
    plans: int


class Candidate(NamedTuple):
    """A start. It was listed in the layer `depth` around the goal, and then moved by the swaps `walked`."""

    rank: Rank
    seating: Seatings
    depth: int = 0
    walked: tuple[Swap, ...] = ()

    @property
    def moves(self) -> int:
        return -self.rank.minus_moves


class _StartLayer(NamedTuple):
    """The starts that take so many `moves`. Plans go up to the request's `plans_told_apart`."""

    moves: int
    seatings: Seatings
    eligible: Indices  # all, or those with one shortest solution if that is asked
    plans: NDArray
    setbacks: NDArray


class StartSearch:
    """Looks for the `best` starts for a finished puzzle, as many as are `wanted`. They stay if time runs out."""

    def __init__(
        self, goal: Puzzle, request: Request, rng: random.Random, budget: Budget, wanted: int, *, thorough: bool
    ) -> None:
        self.best: list[Candidate] = []
        self._wanted, self._most_effort = wanted, _MOST_THOROUGH_EFFORT if thorough else _MOST_EFFORT
        self.effort = 0
        self.tried_all = False
        self._frontier: Frontier | None = None
        self._goal, self._request, self._rng, self._budget = goal, request, rng, budget
        self._space = Space(goal, twins_of(goal) if request.counts_plans else goal.destinations)
        self._pins = Pins(self._space, request.casts.pins)
        self._last = Candidate(self._rank(0, 1, 0), seating_of(goal.start))

    def run(self) -> None:
        request, goal = self._request, self._goal
        # Few plans and setbacks are found in tight casts, and to draw another is often quicker than to search on.
        redraw_early = request.casts.can_be_redrawn and (request.unique or request.asks_measures)
        with suppress(TooMany):
            self.tried_all = self._list_all(solved_states(goal), self._most_effort // (5 if redraw_early else 1))
        lacks_setbacks = -self._last.rank.minus_setbacks < request.min_setbacks
        if not self.tried_all and not (redraw_early and (goal.arrangements <= _SMALL_PUZZLE or lacks_setbacks)):
            self._walk_on()

    def checked_puzzle(self, start: Candidate) -> Puzzle:
        """The referee first replays the way from this start to the goal."""
        state, way = self._space.states(start.seating)[0], list(reversed(start.walked))
        if self._frontier is not None:
            listed = seating_of(reduce(swapped, way, state))
            way += (swap for swap, _ in self._frontier.trail(listed, start.depth))
        places = self._pins.stand_ins(state)
        state = tuple(state[place] for place in places)
        check_solution(self._goal, state, [(places.index(one), places.index(other)) for one, other in way])
        return started_at(self._goal, state)

    def _rank(self, moves: int, plans: int, setbacks: int) -> Rank:
        return Rank(int(self._request.miss(moves, plans, setbacks)), -moves, -setbacks, plans)

    def _consider(self, *starts: Candidate) -> None:
        """The best of them first."""
        self._last = starts[0]
        if self._last.moves:
            self.best = sorted([*self.best, *starts], key=lambda start: start.rank)[: self._wanted]

    def _list_all(self, solved: list[State], most_effort: int) -> bool:
        """Goes through the starts a layer at a time. Returns whether it saw every start that could fit."""
        pairs = len(self._space.near)
        if len(solved) * pairs > most_effort:
            return False
        self.effort += len(solved) * pairs + _EFFORT_PER_LAYER
        goals, request = np.concatenate([seating_of(state) for state in solved], axis=1), self._request
        self._frontier = Frontier(self._space, goals, self._budget, keep_swaps=request.counts_plans or request.unique)
        for layer in _layers_of(self._frontier, request, self._budget):
            self._choose(layer)
            effort = len(layer.plans) * pairs + _EFFORT_PER_LAYER
            if self.effort + effort > most_effort:
                return False
            self.effort += effort
        return True

    def _choose(self, layer: _StartLayer) -> None:
        moves, seatings, states, plans, setbacks = layer
        if self._pins:
            states = states[self._pins.held_in(seatings).take(states)]
        measures = (self._request.miss(moves, plans, setbacks), -setbacks, plans) if self._request.counts_plans else ()
        chosen: list[int] = []
        while len(states):
            ties = states
            for measure in measures:
                values = measure.take(ties)
                ties = ties[values == values.min()]
            chosen += ties[self._rng.sample(range(len(ties)), min(len(ties), self._wanted - len(chosen)))].tolist()
            states = np.setdiff1d(states, ties, assume_unique=True) if len(chosen) < self._wanted else states[:0]
        if chosen:
            ranks = (self._rank(moves, int(plans[state]), int(setbacks[state])) for state in chosen)
            self._consider(*(Candidate(rank, seatings[:, [k]], moves) for rank, k in zip(ranks, chosen, strict=True)))

    def _walk_on(self) -> None:
        """Where the states are too many to list: moves the start a step at a time, as long as it gets no worse."""
        space, request = self._space, self._request
        misses = 0
        while (self._last.rank.miss or self._last.moves < request.fair_length) and misses < 4 * len(space.kinds):
            misses += 1
            self.effort += _EFFORT_PER_STEP
            last = self._last
            with suppress(OutOfMemory):
                if (swaps := self._step_from(last.seating)) is None:
                    return
                state = reduce(swapped, swaps, space.states(last.seating)[0])
                rank = self._measure(started_at(self._goal, state), last, len(swaps))
                # Until there is a start that holds the pins, any is a gain.
                if rank and (self._walk_rank(rank) <= self._walk_rank(last.rank) or (self._pins and not self.best)):
                    misses *= self._walk_rank(rank) == self._walk_rank(last.rank)
                    seating = self._seated(last.seating, swaps)
                    self._consider(Candidate(rank, seating, last.depth, (*last.walked, *swaps)))

    def _step_from(self, seating: Seatings) -> list[Swap] | None:
        """A random swap, or with pins some swaps after which they hold. None if there is no such step."""
        space, pins = self._space, self._pins
        options, states, _ = space.neighbours(seating)
        if not len(options):
            return None
        holding = options[pins.held_in(space.seats.exchanged(seating, options, states))] if pins else options
        if len(holding) and not (pins and self._rng.random() < _SHARE_OF_OUTINGS):
            return [space.swap_of(seating, holding[self._rng.randrange(len(holding))])]
        # Pinned items may have to make way for others, and a pinned carrier is part of every swap.
        swaps: list[Swap] = []
        for _ in range(self._rng.randint(1, _LONGEST_OUTING)):
            swaps.append(space.swap_of(seating, self._rng.choice(space.neighbours(seating)[0].tolist())))
            seating = self._seated(seating, swaps[-1:])
        way_back = pins.way_back(space.states(seating)[0], self._budget)
        return None if way_back is None else swaps + way_back

    @staticmethod
    def _seated(seating: Seatings, swaps: list[Swap]) -> Seatings:
        for one, other in swaps:
            seating = np.where(seating == one, other, np.where(seating == other, one, seating)).astype(np.uint8)
        return seating

    def _walk_rank(self, rank: Rank) -> tuple[int, int]:
        """The lower the better. Past a fair length, more swaps only make each step slower."""
        return rank.miss, abs(self._request.fair_length + rank.minus_moves)

    def _measure(self, puzzle: Puzzle, neighbour: Candidate, swaps_away: int) -> Rank | None:
        """None for a start that is of no use."""
        request = self._request
        self._budget.check()
        budget = Budget(self._budget.seconds_left, _MEMORY_PER_STEP, self._budget.relay)
        if self._pins and not self.best:
            # The first start that holds the pins may lie far from all that is known.
            budget.memory = _MEMORY_FOR_PLANS
            moves = len(settled_solution(puzzle, puzzle.start, budget).steps)
        else:
            moves = fewest_swaps(plan_space(puzzle), neighbour.moves + swaps_away, budget)
        if moves > (request.max_moves or math.inf) or moves < neighbour.moves - bool(request.asks_measures):
            return None
        if not (request.asks_measures or request.unique):
            return self._rank(moves, 1, 0)
        budget.memory = _MEMORY_FOR_PLANS
        measures = measures_of(puzzle, moves, budget, most=request.plans_told_apart)
        if request.unique and measures.solutions != 1:
            return None
        return self._rank(moves, measures.plans, measures.setbacks)


def _layers_of(frontier: Frontier, request: Request, budget: Budget) -> Iterator[_StartLayer]:
    """Twins and distances depend on the goal alone, so one search outward from it measures every start.

    It ends where no farther start could fit. Where plans are not counted, every start has one plan and no setback.
    """
    space, most, kept = frontier.space, request.plans_told_apart, 0 if request.max_plans else 1
    counter = PlanCounter(space, len(frontier), most=most, kept=kept, budget=budget) if request.counts_plans else None
    ways = states_per_key(space, frontier.seatings).astype(float) if request.unique else None
    while frontier.depth != request.max_moves:
        finish(frontier.grow())
        if not (size := len(frontier)):
            return
        eligible, plans, setbacks = np.arange(size), np.ones(size, np.intp), np.zeros(size, np.intp)
        if frontier.swaps and ways is not None:
            ways = frontier.swaps.summed(ways)
            eligible = np.flatnonzero(ways < 1.5 * states_per_key(space, frontier.seatings).astype(float))
        if frontier.swaps and counter:
            counter.advance(frontier.swaps)
            plans, setbacks = np.where(counter.crowded, most, counter.counts), counter.fewest_setbacks
        # A state has at least the solutions and plans of each on its way, so none farther out would do either.
        if not len(eligible):
            return
        yield _StartLayer(frontier.depth, frontier.seatings, eligible, plans, setbacks)
        if counter and request.max_plans and counter.crowded.all():
            return
