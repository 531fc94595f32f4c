"""Some solution first, then ever shorter ones, by restarting ever wider beams and solving parts again."""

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
from core.teleporter.search.finding.heuristics import Distances, Heuristic, Inversions, promising_trips
from core.teleporter.search.finding.stretches import wasteful_stretch
from core.teleporter.search.meeting import goal_of
from core.teleporter.search.space import Space
from core.teleporter.search.turns import Steps, Task, in_turns

_SWAPS_AT_ONCE = 1 << 20
_BYTES_A_SWAP = 400
_ATTEMPTS = 100
_HEADWAY = 5  # a beam whose best state is fewer swaps away has stalled
_SAMPLING = 20_000  # the work of choosing a stretch


class Improver:
    def __init__(self, puzzle: Puzzle, state: State, bracket: Bracket, budget: Budget) -> None:
        self._puzzle, self._state, self._bracket, self._budget = puzzle, state, bracket, budget
        self._rng = np.random.default_rng(0)
        self._track, self._apart = track_of(puzzle), kept_apart(puzzle)
        pairs = sum(puzzle.capacities[here] * puzzle.capacities[there] for here, there in puzzle.linked)
        self._widest = max(1, min(_SWAPS_AT_ONCE, budget.memory // _BYTES_A_SWAP) // max(pairs, 16))

    def run(self) -> Steps[None]:
        restarting = self.restart()
        yield from in_turns(Task(restarting), until=lambda: self._bracket.best is not None)
        yield from in_turns(Task(restarting), Task(self.shorten(), self._share_of_shortening))

    def restart(self) -> Steps[None]:
        """Beams over the whole way."""
        width = 8.0
        for attempt in range(_ATTEMPTS):
            best, goal = self._bracket.best, goal_of(self._puzzle)
            most, legs = (math.inf, 10) if best is None else (len(best) - 1, 2)
            swaps = yield from self._connect(self._state, goal, width, most, legs, daring=attempt > 1)
            if swaps is not None:
                self._bracket.offer(swaps)
            # A narrow beam costs little less than one of a hundred states.
            width *= 2 if width < 100 else 1.2

    def shorten(self) -> Steps[None]:
        """Beams over parts of the best solution."""
        width = 16.0
        while (best := self._bracket.best) and width < self._widest:
            before, stretch, after = wasteful_stretch(self._puzzle, self._state, best, self._rng)
            start = reduce(swapped, before, self._state)
            yield _SAMPLING
            swaps = yield from self._connect(start, reduce(swapped, stretch, start), width, len(stretch) - 1, legs=1)
            if swaps is None:
                width *= 1.04
            else:
                self._bracket.offer([*before, *swaps, *after])

    def _share_of_shortening(self) -> float:
        """Only a solution well above the bound is likely to have detours."""
        excess = len(self._bracket.best or ()) / max(self._bracket.lower, 1) - 1
        return min(0.1 + 4 * excess, 4)

    def _connect(
        self, start: State, goal: State | None, width: float, most_swaps: float, legs: int, *, daring: bool = False
    ) -> Steps[list[Swap] | None]:
        """A beam from one end. Where it sticks, one from the other end aims at that state, and so on.

        Without a goal, all beams go forward to the puzzle's destinations.
        """
        rng, ends = self._rng, [start, goal or start]
        halves: list[list[Swap]] = [[], []]
        first, stalls = rng.integers(2), 0
        for turn in range(first, first + legs):
            side = turn % 2 if goal else 0
            targets = ends[1 - side] if goal else self._puzzle.destinations
            space = Space(self._puzzle, targets)
            heuristic = self._heuristic(space, ends[side], targets, stalls, daring=daring)
            beam = Beam(space, ends[side], targets, heuristic, min(int(width), self._widest), rng)
            leg = yield from beam.search(most_swaps, self._budget, stalls)
            stalls = stalls + 1 if len(leg.swaps) < _HEADWAY else 0
            halves[side] += leg.swaps
            if leg.arrived:
                return halves[0] + halves[1][::-1]
            ends[side], most_swaps = reduce(swapped, leg.swaps, ends[side]), most_swaps - len(leg.swaps)
            if most_swaps < sum(target not in (None, camp) for camp, target in zip(ends[side], targets, strict=True)):
                break
        return None

    def _heuristic(self, space: Space, start: State, targets: Targets, stalls: int, *, daring: bool) -> Heuristic:
        """A random one of those that suit the links. A `daring` choice may be one that seldom does best."""
        rng, track = self._rng, self._track
        weights = 1 + rng.choice([0, 1, 2]) * self._apart.mean(axis=0)  # items with many conflicts go first
        if stalls and rng.random() < 0.6:
            # Items without conflicts may have to leave home to open a way, and are easy to bring back.
            weights *= np.where(self._apart.any(axis=0), 1, 0.2)
        if track is None or (daring and rng.random() < 0.2):
            return Distances(
                space, targets, weights, convexity=rng.choice([0, 0, 0, 0.3]), toll=rng.choice([0, 0.3, 0.6])
            )
        trips = promising_trips(track, start, targets, self._apart, rng if daring and rng.random() < 0.3 else None)
        return Inversions(space, track, start, targets, trips, weights, convexity=rng.choice([0.03, 0.1, 0.3]))
