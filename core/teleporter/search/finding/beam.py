"""Beam search: keeps only the best few states of each layer, and stops when they get no nearer to the target."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.teleporter.model.puzzle import State, Swap
from core.teleporter.search.bounds.links import Targets
from core.teleporter.search.budget import Budget
from core.teleporter.search.finding.heuristics import Heuristic
from core.teleporter.search.finding.novelty import Novelty, hindering
from core.teleporter.search.seats import Indices, seating_of
from core.teleporter.search.space import Space
from core.teleporter.search.turns import Steps

_LAYER_OVERHEAD = 2500
_CANDIDATES = 6  # for each place in the beam: many turn out to be the same state
_NOISE = 0.05  # breaks ties
# In layers without headway.
_FOCUS_AFTER = 3
_PATIENCE = 30


class BeamResult(NamedTuple):
    """The swaps to the target or, if the beam has not `arrived`, to the most promising state that it saw."""

    swaps: list[Swap]
    arrived: bool


class Beam:
    """The space must tell apart items with different targets."""

    def __init__(
        self, space: Space, start: State, targets: Targets, heuristic: Heuristic, width: int, rng: np.random.Generator
    ) -> None:
        self._space, self._start, self._targets = space, start, targets
        self._heuristic, self._width, self._rng = heuristic, width, rng
        camps, hinders = range(len(space.puzzle.camps)), hindering(space.puzzle)
        # Tables by [camp, item]. Keys are Zobrist hashes: a collision can only lose a state.
        self._codes = rng.integers(2**64, size=(len(camps), len(start)), dtype=np.uint64)[:, space.kinds]
        self._away = np.array([[target not in (None, camp) for target in targets] for camp in camps], np.int8)
        self._novelty = Novelty(space.seats, self._codes * hinders) if hinders.any() else None
        self._seen = np.zeros(min(width << 9, 1 << 21) | 1, np.uint64)  # a key pushes out another in its slot
        self._trail: list[tuple[NDArray, NDArray]] = []  # by layer: each state's pair, and its state before
        # The last layer, by state.
        self._seatings, self._notes, self._scores = seating_of(start), heuristic.notes, np.zeros(1, np.float32)
        self._keys = self._codes[start, range(len(start))].sum(keepdims=True)
        self._misplaced = self._away[start, range(len(start))].sum(keepdims=True)

    def search(self, most_swaps: float, budget: Budget, stalls: int = 0) -> Steps[BeamResult]:
        """After each of the `stalls` of earlier beams, it strays further and longer from the best that it has seen."""
        patience = _PATIENCE + stalls * _PATIENCE // 3
        if self._novelty:
            self._novelty.weight = self._rng.choice([1, 3]) * (1 + stalls)
        best_score, best_depth, best_state, best_seating = 0.0, 0, 0, self._seatings
        while self._misplaced.all() and len(self._trail) < min(most_swaps, best_depth + patience):
            budget.check()
            if self._novelty and len(self._trail) == best_depth + _FOCUS_AFTER:
                self._novelty.focus(self._unfinished_camps(self._space.states(best_seating)[0]))
            work = _LAYER_OVERHEAD + len(self._keys) * (len(self._space.near) // 8 + 10)
            if not self._grow():
                break
            if self._scores.min() < best_score - _NOISE:
                best_score, best_depth, best_state = self._scores.min(), len(self._trail), int(self._scores.argmin())
                best_seating = self._seatings[:, [best_state]]
            yield work
        if self._misplaced.all():
            return BeamResult(self._swaps_to(best_depth, best_state), arrived=False)
        return BeamResult(self._swaps_to(len(self._trail), int(self._misplaced.argmin())), arrived=True)

    def _grow(self) -> bool:
        """False if no swap leads to a new state."""
        seats, seatings, novelty = self._space.seats, self._seatings, self._novelty
        swaps = np.flatnonzero(self._space.legal(seatings))
        scores = (self._heuristic.changes(seatings, self._notes) + self._scores).take(swaps)
        ranks = scores + _NOISE * self._rng.random(len(swaps), np.float32)
        if novelty:
            patterns = novelty.patterns_after(seatings).take(swaps)
            ranks += novelty.penalty_for_visits(patterns)
        chosen = _lowest(ranks, _CANDIDATES * self._width + 20)
        pairs, states = np.divmod(swaps[chosen], len(self._keys))
        keys = self._keys[states] + seats.changes_by(self._codes, seatings, pairs, states)
        kept = np.sort(np.unique(keys, return_index=True)[1])
        kept = kept[self._seen[keys[kept] % len(self._seen)] != keys[kept]]
        if not len(kept):
            return False
        if novelty:
            kept = kept[_lowest(ranks[chosen[kept]] + novelty.penalty_for_repeats(patterns[chosen[kept]]), self._width)]
            novelty.visit(patterns[chosen[kept]])
        kept = kept[: self._width]

        pairs, states, self._keys, self._scores = pairs[kept], states[kept], keys[kept], scores[chosen[kept]]
        self._seen[self._keys % len(self._seen)] = self._keys
        self._misplaced = self._misplaced[states] + seats.changes_by(self._away, seatings, pairs, states)
        self._seatings = seats.exchanged(seatings, pairs, states)
        self._notes = self._heuristic.notes_after(self._seatings, self._notes, pairs, states)
        self._trail.append((pairs.astype(np.int16), states.astype(np.int32)))
        return True

    def _unfinished_camps(self, state: State) -> NDArray[np.bool_]:
        """By camp: whether an item has yet to leave it or reach it, or sometimes one of its neighbours."""
        ways = [(at, to) for at, to in zip(state, self._targets, strict=True) if to is not None and to != at]
        far = np.array(self._space.puzzle.distances)[np.ravel(ways)]
        return far.min(axis=0) <= self._rng.choice([0, 0, 1])

    def _swaps_to(self, depth: int, state: int) -> list[Swap]:
        backward = []
        for pairs, states in reversed(self._trail[:depth]):
            backward.append(pairs[state])
            state = states[state]
        seating, swaps = seating_of(self._start)[:, 0].tolist(), []
        for pair in reversed(backward):
            near, far = self._space.near[pair], self._space.far[pair]
            swaps.append((seating[near], seating[far]))
            seating[near], seating[far] = seating[far], seating[near]
        return swaps


def _lowest(values: NDArray, count: int) -> Indices:
    """In rising order."""
    chosen = values.argpartition(count)[:count] if len(values) > count else np.arange(len(values))
    return chosen[values[chosen].argsort()]
