"""Some solution first, then ever shorter ones, by restarting ever wider beams with varied heuristics."""

import math
from functools import reduce

import numpy as np

from core.teleporter.model.puzzle import Puzzle, State, Swap
from core.teleporter.model.swaps import swapped
from core.teleporter.search.bounds.inversions import kept_apart, track_of
from core.teleporter.search.bounds.links import Targets
from core.teleporter.search.bracket import Bracket
from core.teleporter.search.budget import Budget
from core.teleporter.search.finding.beam import Beam
from core.teleporter.search.finding.heuristics import Distances, Heuristic, Inversions, Scores, promising_trips
from core.teleporter.search.meeting import goal_of
from core.teleporter.search.space import Space
from core.teleporter.search.turns import Steps

_SWAPS_AT_ONCE = 1 << 20
_BYTES_A_SWAP = 400
_ATTEMPTS = 100


class Improver:
    def __init__(self, puzzle: Puzzle, state: State, bracket: Bracket, budget: Budget) -> None:
        self._puzzle, self._state, self._bracket, self._budget = puzzle, state, bracket, budget
        self._rng = np.random.default_rng(0)
        self._track, self._apart = track_of(puzzle), kept_apart(puzzle)

    def run(self) -> Steps[None]:
        capacities = self._puzzle.capacities
        pairs = sum(capacities[here] * capacities[there] for here, there in self._puzzle.linked)
        widest = min(_SWAPS_AT_ONCE, self._budget.memory // _BYTES_A_SWAP) // max(pairs, 16)
        width = 8.0
        for attempt in range(_ATTEMPTS):
            yield from self._attempt(max(1, min(int(width), widest)), attempt)
            # A narrow beam costs little less than one of a hundred states.
            width *= 2 if width < 100 else 1.2

    def _attempt(self, width: int, attempt: int) -> Steps[None]:
        """A beam from one end. Where it sticks, one from the other end aims at that state, and so on."""
        goal, best = goal_of(self._puzzle), self._bracket.best
        ends = [self._state, goal or self._state]
        halves: list[list[Swap]] = [[], []]
        left = math.inf if best is None else len(best) - 1
        weights = np.ones(len(self._state), np.float32)
        for turn in range(4 if best is None else 2):
            side = (attempt + turn) % 2 if goal else 0
            targets = ends[1 - side] if goal else self._puzzle.destinations
            space = Space(self._puzzle, targets)
            heuristic = self._heuristic(space, ends[side], targets, weights, daring=attempt > 1)
            beam = Beam(width, left, restlessness=self._rng.choice([1, 3]))
            leg = yield from beam.search(space, ends[side], targets, heuristic, self._rng, self._budget)
            halves[side] += leg.swaps
            left -= len(leg.swaps)
            if leg.arrived:
                self._bracket.offer(halves[0] + halves[1][::-1])
                return
            ends[side] = reduce(swapped, leg.swaps, ends[side])
            stuck = [target not in (None, camp) for camp, target in zip(ends[side], targets, strict=True)]
            if left < sum(stuck):
                return
            weights += 2 * self._rng.random(len(stuck), np.float32) * stuck

    def _heuristic(self, space: Space, start: State, targets: Targets, weights: Scores, *, daring: bool) -> Heuristic:
        rng, track = self._rng, self._track
        weights = weights * (1 + rng.choice([0, 1, 2]) * self._apart.mean(axis=0))
        convexity = float(rng.choice([0.1, 0.3, 1]))
        if track is None or None in targets or (daring and rng.random() < 0.2):
            return Distances(space, targets, weights, convexity, toll=rng.choice([0, 0.3, 0.6]))
        trips = promising_trips(track, start, targets, self._apart, rng if daring and rng.random() < 0.3 else None)
        return Inversions(space, track, start, trips, weights, convexity / 3)
