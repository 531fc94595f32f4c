"""A beam search that follows a heuristic for as long as it makes headway."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.teleporter.model.puzzle import State, Swap
from core.teleporter.search.bounds.links import Targets
from core.teleporter.search.budget import Budget
from core.teleporter.search.finding.heuristics import Heuristic
from core.teleporter.search.packed_rules import passengers
from core.teleporter.search.seats import Indices, seating_of
from core.teleporter.search.space import Space
from core.teleporter.search.turns import Steps

_LAYER_OVERHEAD = 2500
_CANDIDATES = 6  # for each place in the beam: many turn out to be the same state
_NOISE = 0.05
_PATIENCE = 30  # layers without headway


class Leg(NamedTuple):
    """The swaps to the target or, if the beam has not `arrived`, to the most promising state that it saw."""

    swaps: list[Swap]
    arrived: bool


class Beam(NamedTuple):
    width: int
    most_swaps: float
    # Where conflicts block the way, the best-looking states differ only in items that hinder nobody. So a state
    # pays for others with its *pattern*, the places of the remaining items: those in earlier layers and in its own.
    restlessness: float

    def search(
        self,
        space: Space,
        start: State,
        targets: Targets,
        heuristic: Heuristic,
        rng: np.random.Generator,
        budget: Budget,
    ) -> Steps[Leg]:
        """The space must tell apart items with different targets."""
        seats, seatings = space.seats, seating_of(start)
        # Zobrist hashing: a collision can only lose a state.
        codes = rng.integers(2**64, size=(len(space.puzzle.camps), len(start)), dtype=np.uint64)[:, space.kinds]
        pattern_codes = (codes * _hinders(space)).astype(np.uint16)
        away = np.array([[to not in (None, camp) for to in targets] for camp in range(len(codes))], np.int8)
        keys, patterns, misplaced = (
            table[start, range(len(start))].sum(keepdims=True, dtype=table.dtype)
            for table in (codes, pattern_codes, away)
        )
        seen = np.zeros(min(self.width << 9, 1 << 21) | 1, np.uint64)
        visits, toll = np.zeros(2**16, np.float32), np.zeros(2**16, np.float32)
        diverse = self.restlessness > 0 and pattern_codes.any()
        scores, notes = np.zeros(1, np.float32), heuristic.notes
        trail: list[tuple[Indices, Indices]] = []
        best_score, best_depth, best_state = 0.0, 0, 0

        while misplaced.all() and len(trail) < min(self.most_swaps, best_depth + _PATIENCE):
            budget.check()
            legal = space.legal(seatings)
            swaps = np.flatnonzero(legal)
            after = (heuristic.changes(seatings, notes) + scores).take(swaps)
            ranks = after + _NOISE * rng.random(len(swaps), np.float32)
            if diverse:
                patterns_after = (seats.changes(pattern_codes, seatings) + patterns).take(swaps)
                ranks += toll.take(patterns_after)
            chosen = _lowest(ranks, _CANDIDATES * self.width + 20)
            pairs, states = np.divmod(swaps[chosen], len(keys))
            keys_after = keys[states] + seats.changes_by(codes, seatings, pairs, states)
            kept = np.sort(np.unique(keys_after, return_index=True)[1])
            kept = kept[seen[keys_after[kept] % len(seen)] != keys_after[kept]]
            if not len(kept):
                break
            if diverse:
                crowding = self.restlessness / 3 * _earlier_alike(patterns_after[chosen[kept]])
                kept = kept[(ranks[chosen[kept]] + crowding).argsort(kind="stable")]
            kept = kept[: self.width]
            pairs, states, keys, scores = pairs[kept], states[kept], keys_after[kept], after[chosen[kept]]
            seen[keys % len(seen)] = keys
            if diverse:
                patterns = patterns_after[chosen[kept]]
                np.add.at(visits, patterns, np.float32(1))
                toll[patterns] = self.restlessness * np.sqrt(visits[patterns])
            misplaced = misplaced[states] + seats.changes_by(away, seatings, pairs, states)
            seatings = seats.exchanged(seatings, pairs, states)
            notes = heuristic.notes_after(seatings, notes, pairs, states)
            trail.append((pairs.astype(np.int16), states.astype(np.int32)))
            if scores.min() < best_score - _NOISE:
                best_score, best_depth, best_state = scores.min(), len(trail), int(scores.argmin())
            yield _LAYER_OVERHEAD + legal.size // 8 + 10 * len(keys)

        if arrived := not misplaced.all():
            best_depth, best_state = len(trail), int(misplaced.argmin())
        return Leg(_swaps_along(space, start, trail[:best_depth], best_state), arrived)


def _hinders(space: Space) -> NDArray[np.bool_]:
    """By item: whether its place decides what other items may do."""
    puzzle = space.puzzle
    named = {attribute for clash in puzzle.verdicts.clashes for attribute in clash if max(puzzle.capacities) > 1}
    rides = np.array(passengers(puzzle))
    return np.array([attribute in named for attribute in puzzle.attribute_numbers]) | (~rides & rides.any())


def _lowest(values: NDArray, count: int) -> Indices:
    """In rising order."""
    chosen = values.argpartition(count)[:count] if len(values) > count else np.arange(len(values))
    return chosen[values[chosen].argsort()]


def _earlier_alike(values: NDArray) -> Indices:
    order = values.argsort(kind="stable")
    counts = np.empty_like(order)
    counts[order] = np.arange(len(order)) - values[order].searchsorted(values[order])
    return counts


def _swaps_along(space: Space, start: State, trail: list[tuple[Indices, Indices]], state: int) -> list[Swap]:
    backward = []
    for pairs, parents in reversed(trail):
        backward.append(pairs[state])
        state = parents[state]
    seating, swaps = seating_of(start)[:, 0].tolist(), []
    for pair in reversed(backward):
        near, far = space.near[pair], space.far[pair]
        swaps.append((seating[near], seating[far]))
        seating[near], seating[far] = seating[far], seating[near]
    return swaps
