"""A lower bound for camps in a line or a ring: items that may never share a camp must swap to pass each other."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.teleporter.model.puzzle import Puzzle, State
from core.teleporter.search.bounds.links import Targets

Numbers = NDArray[np.intp]


class Track(NamedTuple):
    """A line or a ring. An item's *trip* is how many places forward it goes in all, or backward if negative."""

    place: Numbers  # by camp
    is_ring: bool

    def trips(self, state: State, targets: Targets) -> Numbers:
        """On a ring the shortest, which must add up to 0 if all have a target: a swap sends one item each way."""
        ends = [camp if target is None else target for camp, target in zip(state, targets, strict=True)]
        trips, length = self.place[ends] - self.place[list(state)], len(self.place)
        if self.is_ring and None in targets:
            return (trips + length // 2) % length - length // 2
        while self.is_ring and np.ptp(trips) > length:
            trips[[trips.argmax(), trips.argmin()]] += [-length, length]
        return trips

    def passes(self, state: State, trips: Numbers, apart: NDArray[np.bool_]) -> Numbers:
        """[item, other], for those kept apart: how often it passes the other forward, less how often backward."""
        before = self.place[list(state)]
        after, length = before + trips, len(self.place)
        return ((after[:, None] - after) // length - (before[:, None] - before) // length) * apart


def track_of(puzzle: Puzzle) -> Track | None:
    """None where the links make another shape."""
    linked = np.array(puzzle.distances) == 1
    degrees = linked.sum(axis=0)
    order = [int(degrees.argmin())]
    while onward := [camp for camp in np.flatnonzero(linked[order[-1]]).tolist() if camp not in order]:
        order.append(onward[0])
    if degrees.max() > 2 or len(order) < len(puzzle.camps):
        return None
    return Track(np.argsort(order), bool(degrees.min() == 2))


def kept_apart(puzzle: Puzzle) -> NDArray[np.bool_]:
    """[item, other]: whether the two can never be in one camp."""
    clashing = np.full((len(puzzle.verdicts.attributes),) * 2, max(puzzle.capacities) == 1)
    for one, other, guard in puzzle.verdicts.clashes:
        if guard is None:
            clashing[one, other] = clashing[other, one] = True
    attributes = puzzle.attribute_numbers
    return clashing[np.ix_(attributes, attributes)] & ~np.eye(len(attributes), dtype=bool)


def passing(puzzle: Puzzle, targets: Targets) -> NDArray[np.bool_]:
    """[item, other]: those kept apart whose order in the end is known."""
    aimed = np.array([target is not None for target in targets])
    return kept_apart(puzzle) & aimed & aimed[:, None]


def half_swaps(trips: Numbers, passes: Numbers) -> int:
    """Each pass is a swap. What the passes leave of the trips is done by other swaps, two links at a time."""
    return int(np.abs(passes).sum() + np.abs(trips - passes.sum(axis=1)).sum())


def inversion_bound(puzzle: Puzzle, state: State) -> int:
    track, homes = track_of(puzzle), puzzle.destinations
    if track is None or (track.is_ring and None in homes):
        return 0
    apart = passing(puzzle, homes)
    # On a ring the shortest trips are known to have the fewest passes only where all items are kept apart.
    if track.is_ring and max(puzzle.capacities) > 1:
        apart[:] = False
    trips = track.trips(state, homes)
    return (half_swaps(trips, track.passes(state, trips, apart)) + 1) // 2
