"""Finds some solution, then shorter ones, by running ever wider beams and annealing what they find."""

import math
import random
from collections.abc import Sequence
from functools import reduce

import numpy as np

from core.teleporter.model.puzzle import Puzzle, State, Swap
from core.teleporter.model.swaps import swapped
from core.teleporter.search.bidirectional import goal_of
from core.teleporter.search.bounds.inversions import kept_apart, track_of
from core.teleporter.search.bounds.links import Targets
from core.teleporter.search.budget import Budget
from core.teleporter.search.finding.annealing import Annealer
from core.teleporter.search.finding.beam import Beam
from core.teleporter.search.finding.heuristics import Distances, Heuristic, Inversions, detours, promising_trips
from core.teleporter.search.finding.novelty import hindering
from core.teleporter.search.solution import SearchBounds
from core.teleporter.search.space import Space
from core.teleporter.search.turns import Steps, Task, in_turns

_SWAPS_AT_ONCE = 1 << 20
_BYTES_A_SWAP = 400
_ATTEMPTS = 40  # by which the beams have long been at their widest
_MOST_LEGS = 12
_FAR_OFF = 0.2  # with more excess than this, a solution of any length is worth settling
_HEADWAY = 5  # a beam whose best state is fewer swaps away has stalled
_SWEEPING = 200  # the work of a sweep, for each swap
_LONGEST_ANNEALING = 3000  # in sweeps
_SETTLED_AFTER = 30  # sweeps that save nothing
_HEAT, _SETTLING_HEAT = 0.12, 0.02
_ROOM_WIDTH, _ROOM_SWAPS = 16, 50  # of the beam that makes room
_ROOM_CAMPFULS = 2, 6  # the least and the most that it gathers


class Improver:
    def __init__(self, puzzle: Puzzle, state: State, bounds: SearchBounds, budget: Budget) -> None:
        self._puzzle, self._state, self._bounds, self._budget = puzzle, state, bounds, budget
        self._rng, self._annealing_rng = np.random.default_rng(0), random.Random(0)  # the second is faster for one draw
        self._track, self._apart = track_of(puzzle), kept_apart(puzzle)
        pairs = sum(puzzle.capacities[here] * puzzle.capacities[there] for here, there in puzzle.linked)
        self._widest = max(1, min(_SWAPS_AT_ONCE, budget.memory // _BYTES_A_SWAP) // max(pairs, 16))

    def run(self) -> Steps[None]:
        restarting = self.restart()
        yield from in_turns(Task(restarting), until=lambda: self._bounds.best is not None)
        yield from in_turns(Task(restarting), Task(self.anneal(), lambda: min(0.1 + 3 * self._excess, 0.5)))

    def restart(self) -> Steps[None]:
        """Ever wider beams. A solution that is longer than the best may still settle into a shorter one."""
        width = 8.0
        for attempt in range(_ATTEMPTS):
            best = self._bounds.best
            if best is None or (attempt % 2 and self._excess > _FAR_OFF):
                most, legs = math.inf, _MOST_LEGS
            else:
                most, legs = len(best) * (1 + 1.5 * self._excess) - 1, 2
            swaps = yield from self._connect(width, most, legs, exploring=attempt > 1)
            if swaps is not None:
                self._bounds.offer(swaps)
                yield from self._settle(self._annealer(swaps))
            # A narrow beam costs little less than one of a hundred states.
            width *= 2 if width < 100 else 1.35

    def anneal(self) -> Steps[None]:
        """Heats the best solution and lets it cool, ever more slowly."""
        sweeps = 50
        while (best := self._bounds.best) and sweeps < _LONGEST_ANNEALING:
            annealer = self._annealer(best)
            for left in reversed(range(sweeps)):
                yield self._sweep(annealer, _HEAT * left / sweeps)
            sweeps += sweeps // 2

    @property
    def _excess(self) -> float:
        """The share by which the best solution is above the bound. Only with much of that are detours likely."""
        return len(self._bounds.best or ()) / max(self._bounds.lower, 1) - 1

    def _annealer(self, solution: Sequence[Swap]) -> Annealer:
        return Annealer(self._puzzle, self._state, solution, self._annealing_rng)

    def _settle(self, annealer: Annealer) -> Steps[None]:
        shortest, fruitless = math.inf, 0
        while fruitless < _SETTLED_AFTER:
            yield self._sweep(annealer, _SETTLING_HEAT)
            swaps = len(annealer.solution)
            shortest, fruitless = (swaps, 0) if swaps < shortest else (shortest, fruitless + 1)

    def _sweep(self, annealer: Annealer, heat: float) -> int:
        """Returns the work done."""
        self._budget.check()
        annealer.sweep(heat)
        self._bounds.offer(solution := annealer.solution)
        return _SWEEPING * len(solution)

    def _connect(self, width: float, most_swaps: float, legs: int, *, exploring: bool) -> Steps[list[Swap] | None]:
        """A beam from one end. Where it sticks, one from the other end aims at that state, and so on.

        Each beam is a *leg*. Where the goal is not one state, all go forward to the puzzle's destinations.
        """
        rng, goal = self._rng, goal_of(self._puzzle)
        ends = [self._state, goal or self._state]
        halves: list[list[Swap]] = [[], []]
        first, stalls = int(rng.integers(2)), 0

        def go(side: int, swaps: list[Swap]) -> None:
            halves[side] += swaps
            ends[side] = reduce(swapped, swaps, ends[side])

        for turn in range(legs):
            side = (first + turn) % 2 if goal else 0
            targets = ends[1 - side] if goal else self._puzzle.destinations
            space = Space(self._puzzle, targets)
            heuristic = self._heuristic(space, ends[side], targets, stalls, exploring=exploring)
            beam = Beam(space, ends[side], targets, heuristic, min(int(width), self._widest), rng)
            leg = yield from beam.search(most_swaps - sum(map(len, halves)), self._budget, stalls)
            go(side, leg.swaps)
            if leg.arrived:
                return halves[0] + halves[1][::-1]
            unfinished = [camp for camp, target in zip(ends[side], targets, strict=True) if target not in (None, camp)]
            if sum(map(len, halves)) + len(unfinished) > most_swaps:
                break
            stalls = stalls + 1 if len(leg.swaps) < _HEADWAY else 0
            if stalls and turn + 1 < legs:
                go(side, (yield from make_room(self._puzzle, ends[side], rng.choice(unfinished), rng, self._budget)))
        return None

    def _heuristic(self, space: Space, start: State, targets: Targets, stalls: int, *, exploring: bool) -> Heuristic:
        """A random one of those that suit the links. While `exploring`, also one that seldom does best."""
        rng, track = self._rng, self._track
        weights = 1 + rng.choice([0, 1, 2]) * self._apart.mean(axis=0)  # items with many conflicts go first
        if stalls and rng.random() < 0.6:
            # Items without conflicts may have to leave home to open a way, and are easy to bring back.
            weights *= np.where(self._apart.any(axis=0), 1, 0.2)
        if track is None or (exploring and rng.random() < 0.2):
            return Distances(
                space, targets, weights, convexity=rng.choice([0, 0, 0, 0.3]), toll=rng.choice([0, 0.3, 0.6])
            )
        trips = promising_trips(track, start, targets, self._apart, rng if exploring and rng.random() < 0.3 else None)
        if stalls and track.is_ring and rng.random() < 0.6 and (ways := detours(track, start, targets)):
            trips = ways[rng.integers(len(ways))]  # what has stopped the beams may be a wall
        return Inversions(space, track, start, targets, trips, weights, convexity=rng.choice([0.03, 0.1, 0.3]))


def make_room(puzzle: Puzzle, state: State, camp: int, rng: np.random.Generator, budget: Budget) -> Steps[list[Swap]]:
    """Swaps that gather the nearest items without conflicts around a camp where a beam is stuck.

    Items in conflict can pass each other only where such items fill the camps between them. A beam has sent those
    home by the time that it sticks, and would not fetch them back by itself.
    """
    if not puzzle.verdicts.clashes or max(puzzle.capacities) == 1:
        return []
    harmless = np.flatnonzero(~hindering(puzzle))
    far = np.take(puzzle.distances[camp], np.take(state, harmless)) + 2 * rng.random(len(harmless))
    called = harmless[far.argsort()[: int(rng.uniform(*_ROOM_CAMPFULS) * puzzle.capacities[camp])]]
    targets = [camp if item in called else None for item in range(len(state))]
    space = Space(puzzle, targets)
    heuristic = Distances(space, targets, np.ones(len(state)), convexity=0, toll=0)
    leg = yield from Beam(space, state, targets, heuristic, _ROOM_WIDTH, rng).search(_ROOM_SWAPS, budget)
    return leg.swaps
