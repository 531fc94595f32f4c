"""States packed into arrays, so that a whole layer's swaps are tried at once.

A *seat* is one place in a camp, and a *seating* puts an item on each. Arrays of seatings are indexed [seat, state].
Items of one *kind* are not told apart: seatings have the same *key* exactly when each camp holds the same kinds.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from itertools import product

import numpy as np
from numpy.typing import NDArray

from core.teleporter.model.puzzle import Puzzle, State, Swap

Seatings = NDArray[np.uint8]
Keys = NDArray  # uint64, or byte strings where 64 bits are too few
Indices = NDArray[np.intp]


def numbered(labels: Iterable[Hashable]) -> list[int]:
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(label, len(numbers)) for label in labels]


def seating_of(state: State) -> Seatings:
    return np.argsort(state, kind="stable").astype(np.uint8)[:, None]


def position_in(layer: Keys, keys: Keys) -> tuple[Indices, NDArray[np.bool_]]:
    """Where each key is in a sorted layer, and whether it is there at all."""
    if not len(layer):
        return np.zeros(len(keys), np.intp), np.zeros(len(keys), bool)
    places = np.minimum(layer.searchsorted(keys), len(layer) - 1)
    return places, layer.take(places) == keys


class Space:
    """The states of a puzzle. Items are of one kind if they have the same role and the same `traits`."""

    def __init__(self, puzzle: Puzzle, traits: Iterable[Hashable]) -> None:
        self.puzzle = puzzle
        self.kinds = np.array(numbered(zip(puzzle.roles, traits, strict=True)), np.uint8)
        self.camp_of = np.array(puzzle.start)  # by seat
        seats = [np.flatnonzero(self.camp_of == camp).tolist() for camp in range(len(puzzle.camps))]
        self._seats = seats
        pairs = [pair for a, b in sorted(puzzle.linked) for pair in product(seats[a], seats[b])]
        # A *move* is a pair of seats in linked camps.
        self.near, self.far = np.array(pairs, np.intp).reshape(-1, 2).T.copy()

        self._pack_verdicts()
        # [k, seat]: the k-th other seat in the same camp, or one past the last seat.
        self._mates = np.full((max(puzzle.capacities) - 1, len(puzzle.items)), len(puzzle.items))
        for seat, camp in enumerate(puzzle.start):
            self._mates[: len(seats[camp]) - 1, seat] = [mate for mate in seats[camp] if mate != seat]

        self._words = self._digit_values()  # [item, camp, word]
        self.key_bytes = 8 * self._words.shape[-1]
        shift = self._words[None, :] - self._words[:, None]  # [leaving item, arriving item, camp, word]
        self._shift = shift.reshape(-1, self._words.shape[-1])

    def keys(self, seatings: Seatings) -> Keys:
        return self._as_keys(self._words[seatings, self.camp_of[:, None]].sum(axis=0))

    def legal(self, seatings: Seatings) -> NDArray[np.bool_]:
        """[move, state]. The packed twin of `objection_to`, less the swaps that change no key."""
        kinds = self.kinds.take(seatings)
        legal = kinds[self.near] != kinds[self.far]
        if self._clash_bits.any():
            bits, clashes = self._bit.take(seatings), self._clash_bits.take(seatings)
            banned = np.bitwise_or.reduce(np.vstack([clashes, np.zeros_like(clashes[:1])])[self._mates], axis=0)
            legal &= ((bits[self.near] & banned[self.far]) | (bits[self.far] & banned[self.near])) == 0
        if self._passable is not None:
            roles = self._roles.take(seatings)
            legal &= self._passable[np.arange(len(self.near))[:, None], roles[self.near], roles[self.far]]
        for one, other, guard in self._guarded:
            sides = [self._held_after(self._roles.take(seatings) == role) for role in (one, other, guard)]
            for ones, others, guards in zip(*sides, strict=True):
                legal &= (ones == 0) | (others <= (one == other)) | (guards > 0)
        return legal

    def keys_after(self, seatings: Seatings, keys: Keys, moves: Indices, states: Indices) -> Keys:
        near, far = self.near.take(moves), self.far.take(moves)
        flat, count = seatings.ravel(), seatings.shape[1]
        pair = flat.take(near * count + states).astype(np.intp) * len(seatings) + flat.take(far * count + states)
        pair *= len(self._seats)
        words = keys.view(np.uint64).reshape(len(keys), -1).take(states, axis=0)
        words += self._shift.take(pair + self.camp_of.take(near), axis=0)
        words -= self._shift.take(pair + self.camp_of.take(far), axis=0)
        return self._as_keys(words)

    def seatings_after(self, seatings: Seatings, moves: Indices, states: Indices) -> Seatings:
        after, each = seatings.take(states, axis=1), np.arange(len(states))
        near, far = self.near.take(moves), self.far.take(moves)
        after[near, each], after[far, each] = after[far, each], after[near, each]
        return after

    def neighbours(self, seatings: Seatings) -> tuple[Indices, Indices, Keys]:
        """Every legal move, the state that it is made from, and the key that it leads to."""
        moves, states = self.legal(seatings).nonzero()
        return moves, states, self.keys_after(seatings, self.keys(seatings), moves, states)

    def swap_of(self, seating: Seatings, move: int) -> Swap:
        return int(seating[self.near[move], 0]), int(seating[self.far[move], 0])

    def states(self, seatings: Seatings) -> list[State]:
        return [tuple(state) for state in self.camp_of[seatings.argsort(axis=0)].T.tolist()]

    def at_goal(self, seatings: Seatings) -> Indices:
        """The states in which items of the right kinds could be the ones that are home."""
        found = np.arange(seatings.shape[1])
        for (kind, camp), wanted in self.wanted().items():
            held = self.kinds.take(seatings[self._seats[camp]].take(found, axis=1))
            found = found[(held == kind).sum(axis=0) >= wanted]
            if not len(found):
                break
        return found

    def wanted(self) -> Counter[tuple[int, int]]:
        """How many items of each kind have each camp as their destination."""
        homes = zip(self.kinds.tolist(), self.puzzle.destinations, strict=True)
        return Counter((kind, camp) for kind, camp in homes if camp is not None)

    def repeats(self, seatings: Seatings) -> NDArray[np.uint8]:
        """[seat, state]: how many seats of the camp up to this one hold its kind."""
        kinds = np.vstack([self.kinds.take(seatings), np.zeros_like(seatings[:1])])
        earlier = (self._mates < np.arange(len(seatings)))[:, :, None]
        return 1 + ((kinds[self._mates] == kinds[:-1]) & earlier).sum(axis=0, dtype=np.uint8)

    def _pack_verdicts(self) -> None:
        puzzle, verdicts = self.puzzle, self.puzzle.verdicts
        role_of, count = verdicts.roles, max(verdicts.roles) + 1
        clashes = [0] * count
        self._guarded = set()
        for one, other, guard in verdicts.clashes:
            if guard is None:
                clashes[role_of[one]] |= 1 << role_of[other]
                clashes[role_of[other]] |= 1 << role_of[one]
            else:
                self._guarded.add((role_of[one], role_of[other], role_of[guard]))
        mask_type = np.min_scalar_type(2**count - 1)
        self._roles = np.array(puzzle.roles, np.uint8)
        self._bit = np.array([1 << role for role in puzzle.roles], mask_type)
        self._clash_bits = np.array([clashes[role] for role in puzzle.roles], mask_type)
        self._passable = None  # [move, role at its near seat, role at its far seat]
        if verdicts.barred or any(map(verdicts.stopped, puzzle.linked)):
            self._passable = np.ones((len(self.near), count, count), bool)
            for link in puzzle.linked:
                moves = (self.camp_of[self.near] == link[0]) & (self.camp_of[self.far] == link[1])
                for one, other in verdicts.stopped(link):
                    self._passable[moves, role_of[one], role_of[other]] = False
                self._passable[np.ix_(moves, [role_of[k] for k in verdicts.barred.get(link[1], ())], range(count))] = (
                    False
                )
                self._passable[np.ix_(moves, range(count), [role_of[k] for k in verdicts.barred.get(link[0], ())])] = (
                    False
                )

    def _held_after(self, chosen: NDArray[np.bool_]) -> tuple[NDArray[np.int8], NDArray[np.int8]]:
        """[move, state]: how many of the chosen items the near and the far camp hold after the move."""
        held = np.stack([chosen[seats].sum(axis=0, dtype=np.int8) for seats in self._seats])
        gain = chosen[self.far].view(np.int8) - chosen[self.near].view(np.int8)
        return held[self.camp_of[self.near]] + gain, held[self.camp_of[self.far]] - gain

    def _as_keys(self, words: NDArray[np.uint64]) -> Keys:
        return np.ascontiguousarray(words).view(np.uint64 if self.key_bytes == 8 else f"S{self.key_bytes}").ravel()

    def _digit_values(self) -> NDArray[np.uint64]:
        """What an item in a camp adds to a key, which is a number in mixed radix spread over 64-bit words."""
        camps, capacities = len(self._seats), self.puzzle.capacities
        digits: list[tuple[int, Sequence[int], int]] = []  # a kind, its value in each camp, the radix
        # The commonest kind fills whatever room the others leave, so it needs no digit.
        for kind, size in Counter(self.kinds.tolist()).most_common()[1:]:
            if size == 1:
                digits.append((kind, range(camps), camps))
            else:
                digits += [
                    (kind, [c == k for c in range(camps)], min(size, capacities[k]) + 1) for k in range(1, camps)
                ]
        words, place = [np.zeros((len(self.kinds), camps), np.uint64)], 1
        for kind, values, radix in digits:
            if place * radix >= 2**64:
                words, place = [*words, np.zeros_like(words[0])], 1
            words[-1][kind] += np.array([value * place for value in values], np.uint64)
            place *= radix
        return np.stack(words, axis=-1)[self.kinds]
