"""Scores that lead a beam to its target. They may overestimate, so they are no lower bounds.

Each has `notes` at the start. `changes` gives what each swap adds to the score, by [pair, state], and `notes_after` the
notes that go with the seatings after some swaps.
"""

import numpy as np
from numpy.typing import NDArray

from core.teleporter.model.puzzle import State
from core.teleporter.search.bounds.inversions import Numbers, Track, half_swaps, kept_apart, passing
from core.teleporter.search.bounds.links import Targets, distances_to
from core.teleporter.search.packed_rules import passengers
from core.teleporter.search.seats import Indices, Seatings, seating_of
from core.teleporter.search.space import Space

Scores = NDArray[np.float32]
Notes = tuple[Scores, ...]  # what a heuristic keeps for each [seat, state]


class Distances:
    """For any links: each item's distance d from its target counts as d + `convexity` × d², times its weight.

    A camp is further by `toll` for each item that will end there and that cannot be with this one.
    """

    notes: Notes = ()

    def __init__(self, space: Space, targets: Targets, weights: NDArray, convexity: float, toll: float) -> None:
        puzzle, rides = space.puzzle, np.array(passengers(space.puzzle))
        ends_in = np.array([[target == camp for target in targets] for camp in range(len(puzzle.camps))])
        far = distances_to(puzzle, targets, (toll * ends_in) @ kept_apart(puzzle))
        # A carrier gets about anyway.
        weights = weights * np.where(rides, 2, 0.1) if rides.any() else weights
        self._table = (weights * (far + convexity * far**2) / (1 + convexity)).astype(np.float32)
        self._seats = space.seats

    def changes(self, seatings: Seatings, notes: Notes) -> Scores:
        return self._seats.changes(self._table, seatings)

    def notes_after(self, seatings: Seatings, notes: Notes, pairs: Indices, states: Indices) -> Notes:
        return notes


class Inversions:
    """For a line or a ring: the terms of the inversion bound, for given trips. Those fix who goes round which way.

    Its notes are the trip still ahead of each seat's item, and the rest of that trip which passes will not cover.
    """

    def __init__(
        self,
        space: Space,
        track: Track,
        start: State,
        targets: Targets,
        trips: Numbers,
        weights: NDArray,
        convexity: float,
    ) -> None:
        self._seats, self._convexity, self._apart = space.seats, float(convexity), passing(space.puzzle, targets)
        self._weights = (weights * [target is not None for target in targets]).astype(np.float32)
        self._pass_weights = (self._apart * (weights + weights[:, None])).astype(np.float32)
        rests = trips - track.passes(start, trips, self._apart).sum(axis=1)
        self.notes: Notes = tuple(values[seating_of(start)].astype(np.float32) for values in (trips, rests))
        place = track.place[space.camp_of]
        step = place[space.far] - place[space.near]
        forward = (step % len(track.place) if track.is_ring else step) == 1
        self._behind, self._ahead = np.where(forward, [space.near, space.far], [space.far, space.near])  # by pair

    def changes(self, seatings: Seatings, notes: Notes) -> Scores:
        (trips, rests), behind, ahead = notes, self._behind, self._ahead
        weights = self._weights.take(seatings)
        now = self._cost(rests)
        changes = (weights * (self._cost(rests - 1) - now))[behind] + (weights * (self._cost(rests + 1) - now))[ahead]
        if self._apart.any():
            items = (seatings.astype(np.uint16) * len(seatings))[behind] + seatings[ahead]
            pass_weights = self._pass_weights.take(items)
            changes *= pass_weights == 0
            changes -= pass_weights * np.sign((trips - 1)[behind] - trips[ahead])
        return changes

    def notes_after(self, seatings: Seatings, notes: Notes, pairs: Indices, states: Indices) -> Notes:
        trips, rests = (self._seats.exchanged(values, pairs, states) for values in notes)
        each = np.arange(len(states))
        behind, ahead = (self._behind[pairs], each), (self._ahead[pairs], each)
        for values, step in ((trips, 1), (rests, ~self._apart[seatings[behind], seatings[ahead]])):
            values[behind] += step
            values[ahead] -= step
        return trips, rests

    def _cost(self, rests: Scores) -> Scores:
        return (np.abs(rests) + self._convexity * rests * rests) / (1 + self._convexity)


Heuristic = Distances | Inversions


def promising_trips(
    track: Track, start: State, targets: Targets, apart: NDArray[np.bool_], rng: np.random.Generator | None
) -> Numbers:
    """Ways round a ring that need few swaps. With `rng`, ways that all avoid one link, as conflicts may wall it off."""
    trips, length = track.trips(start, targets), len(track.place)
    if not track.is_ring or not apart.any() or len(start) == length or None in targets:
        return trips

    def cost(trips: Numbers) -> float:
        return half_swaps(trips, track.passes(start, trips, apart))

    avoiding = _avoiding_each_link(track, start, targets)
    if rng:
        return min(avoiding, key=lambda trips: cost(trips) * rng.uniform(1, 1.2))
    trips, turn = min([trips, *avoiding], key=cost), length * np.eye(len(start), dtype=np.intp)
    while True:
        order = trips.argsort()
        turned = (trips - turn[one] + turn[other] for one in order[-5:] for other in order[:5])
        if (better := min([trips, *turned], key=cost)) is trips:
            return trips
        trips = better


def detours(track: Track, start: State, targets: Targets) -> list[Numbers]:
    """Ways round a ring that each avoid one link which the shortest ways take."""
    shortest = track.trips(start, targets)
    return [trips for trips in _avoiding_each_link(track, start, targets) if (trips != shortest).any()]


def _avoiding_each_link(track: Track, start: State, targets: Targets) -> list[Numbers]:
    length = len(track.place)
    return [Track((track.place + cut) % length, False).trips(start, targets) for cut in range(length)]
