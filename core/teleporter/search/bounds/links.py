"""A lower bound from the links that items still have to cross."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from core.teleporter.model.puzzle import UNLINKED, Puzzle, State
from core.teleporter.search.packed_rules import kept_off, passengers
from core.teleporter.search.seats import Seatings, Seats

Targets = Sequence[int | None]  # by item: the camp to get it to, if any


def distances_to(puzzle: Puzzle, targets: Targets, tolls: NDArray | None = None) -> NDArray:
    """[camp, item]: the links to the item's target, by a way that no ban closes to it. UNLINKED if there is none.

    `tolls`, by [camp, item], are added for entering a camp.
    """
    aimed = np.array([target is not None for target in targets])
    links, ends = np.array(puzzle.distances, np.int16), [target or 0 for target in targets]
    closed = {link: attributes for link in puzzle.linked if (attributes := kept_off(puzzle, link))}
    if tolls is None and not closed and not puzzle.verdicts.barred:
        return links[:, ends] * aimed
    steps = np.where(links > 1, UNLINKED, links)[:, :, None].repeat(len(puzzle.verdicts.attributes), axis=2)
    for (here, there), attributes in closed.items():
        steps[here, there, attributes] = steps[there, here, attributes] = UNLINKED
    for camp, barred in puzzle.verdicts.barred.items():
        steps[:, camp, list(barred)] = UNLINKED
    steps = steps[:, :, puzzle.attribute_numbers] + (0 if tolls is None else tolls)  # [from, to, item]
    far = np.full(steps.shape[1:], UNLINKED, steps.dtype)
    far[ends, range(len(ends))] = 0
    while ((nearer := (steps + far).min(axis=1)) < far).any():
        far = np.minimum(far, nearer)
    return far * aimed


def stranded(puzzle: Puzzle) -> list[int]:
    """The items that have no way to their destination."""
    far = distances_to(puzzle, puzzle.destinations)[puzzle.start, range(len(puzzle.items))]
    return np.flatnonzero(far >= UNLINKED).tolist()


class LinkBound:
    """A swap takes two items over a link, so half their distances is a bound.

    With a carrier it takes at most one passenger, so the passengers' whole distances are one too.
    """

    def __init__(self, puzzle: Puzzle, seats: Seats, start: State, targets: Targets) -> None:
        self._seats = seats
        table = distances_to(puzzle, targets)
        # In half swaps. Whichever bound is higher at the start is used throughout.
        tables = [table, table * np.array(passengers(puzzle), np.int16) * 2]
        totals = [int(table[start, range(len(start))].sum()) for table in tables]
        self._table = tables[totals[1] >= totals[0]]
        self.at_start = (max(totals) + 1) // 2

    def half_swaps(self, seatings: Seatings) -> NDArray[np.int16]:
        return self._seats.totals(self._table, seatings)

    def within_after(self, seatings: Seatings, swaps: int) -> NDArray[np.bool_]:
        """[pair, state]: whether the bound after that swap is at most `swaps`."""
        return self._seats.changes(self._table, seatings) <= 2 * swaps - self.half_swaps(seatings)
