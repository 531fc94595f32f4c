"""Where items can be. A *seat* is one place in a camp, and a *seating* puts an item on each.

Arrays of seatings are indexed [seat, state]. A *pair* is two seats in linked camps, whose items a swap exchanges.
"""

from itertools import product

import numpy as np
from numpy.typing import NDArray

from core.teleporter.model.puzzle import Puzzle, State

Seatings = NDArray[np.uint8]
Indices = NDArray[np.intp]


def seating_of(state: State) -> Seatings:
    return np.argsort(state, kind="stable").astype(np.uint8)[:, None]


def places_of(flat: Indices, columns: int) -> tuple[Indices, Indices]:
    """Rows and columns, as from `np.divmod`, which is several times slower."""
    rows = flat // columns
    return rows, flat - rows * columns


class Seats:
    def __init__(self, puzzle: Puzzle) -> None:
        self.camp_of = np.array(puzzle.start)  # by seat
        self.in_camp: list[list[int]] = [[] for _ in puzzle.camps]
        for seat, camp in enumerate(puzzle.start):
            self.in_camp[camp].append(seat)
        self.links = sorted(puzzle.linked)
        pairs = [
            (link, *pair)
            for link, (here, there) in enumerate(self.links)
            for pair in product(self.in_camp[here], self.in_camp[there])
        ]
        self.link_of, self.near, self.far = np.array(pairs, np.intp).reshape(-1, 3).T.copy()  # by pair
        # [k, seat]: the k-th other seat in the same camp, or one past the last seat.
        self.mates = np.full((max(puzzle.capacities) - 1, len(puzzle.items)), len(puzzle.items))
        for seat, camp in enumerate(puzzle.start):
            self.mates[: len(self.in_camp[camp]) - 1, seat] = [mate for mate in self.in_camp[camp] if mate != seat]
        self._table_row = self.camp_of[:, None] * len(self.camp_of)
        # An *arrival* is a seat's item coming to a linked camp. A swap is two of them, and many swaps share each.
        arriving = np.concatenate([self.near, self.far])
        camps = self.camp_of[np.concatenate([self.far, self.near])]
        arrivals, numbers = np.unique(camps * len(self.camp_of) + arriving, return_inverse=True)
        self._arrivals_of = numbers.reshape(2, -1)  # by pair
        self._arrival_camp, self._arrival_seat = np.divmod(arrivals, len(self.camp_of))
        self._departure_camp = self.camp_of[self._arrival_seat]
        self._arrival_row = np.arange(len(arrivals))[:, None] * len(self.camp_of)

    def totals(self, table: NDArray, seatings: Seatings) -> NDArray:
        """By state: the sum, over all items, of a table by [camp, item]."""
        return table.take(seatings + self._table_row).sum(axis=0, dtype=table.dtype)

    def changes(self, table: NDArray, seatings: Seatings) -> NDArray:
        """[pair, state]: what each swap adds to that sum."""
        gains = table.take(self._arrival_camp, axis=0) - table.take(self._departure_camp, axis=0)  # [arrival, item]
        gains = gains.take(seatings.take(self._arrival_seat, axis=0) + self._arrival_row)
        return gains.take(self._arrivals_of[0], axis=0) + gains.take(self._arrivals_of[1], axis=0)

    def changes_by(self, table: NDArray, seatings: Seatings, pairs: Indices, states: Indices) -> NDArray:
        """The same for a few swaps, one in each of these states."""
        near, far = self.near.take(pairs), self.far.take(pairs)
        one, other, here, there = seatings[near, states], seatings[far, states], self.camp_of[near], self.camp_of[far]
        return table[there, one] - table[here, one] + table[here, other] - table[there, other]

    def at_pairs(self, values: NDArray) -> tuple[NDArray, NDArray]:
        """Values by [seat, state] as [pair, state]: at the near seats, and at the far ones."""
        return values.take(self.near, axis=0), values.take(self.far, axis=0)

    def of_mates(self, values: NDArray) -> NDArray:
        """[k, seat, state]: the value at the k-th other seat in the same camp, or 0."""
        return np.concatenate([values, np.zeros((1, values.shape[1]), values.dtype)]).take(self.mates, axis=0)

    def exchanged(self, values: NDArray, pairs: Indices, states: Indices) -> NDArray:
        """Values by [seat, state], such as seatings, after one swap in each of these states."""
        after, each = values.take(states, axis=1), np.arange(len(states))
        near, far = (seats.take(pairs) * len(states) + each for seats in (self.near, self.far))
        flat = after.reshape(-1)  # a view, and faster to index
        flat[near], flat[far] = flat.take(far), flat.take(near)
        return after
