"""States packed into arrays, so that a whole layer's swaps are tried at once.

Items of one *kind* are not told apart: seatings have the same *key* exactly when each camp holds the same kinds.
"""

from collections import Counter
from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property, lru_cache

import numpy as np
from numpy.typing import NDArray

from core.teleporter.model.puzzle import Puzzle, State, Swap
from core.teleporter.search.packed_rules import PackedRules
from core.teleporter.search.seats import Indices, Seatings, Seats, places_of

Keys = NDArray  # uint64, or byte strings where 64 bits are too few


def numbered(labels: Iterable[Hashable]) -> list[int]:
    numbers: dict[Hashable, int] = {}
    return [numbers.setdefault(label, len(numbers)) for label in labels]


def sorted_with_order(keys: Keys) -> tuple[Keys, Indices]:
    """`sort` is several times as fast as `argsort`, so keys with bits to spare carry their own index."""
    bits = len(keys).bit_length()
    if len(keys) < 500 or keys.dtype != np.uint64 or int(keys.max()) >> (64 - bits):
        order = keys.argsort()
        return keys.take(order), order
    both = keys << bits
    both |= np.arange(len(keys), dtype=np.uint64)
    both.sort()
    return both >> bits, (both & (2**bits - 1)).view(np.int64)


def position_in(layer: Keys, keys: Keys) -> tuple[Indices, NDArray[np.bool_]]:
    """Where each key is in a sorted layer, and whether it is there at all."""
    if not len(layer):
        return np.zeros(len(keys), np.intp), np.zeros(len(keys), bool)
    places = np.minimum(layer.searchsorted(keys), len(layer) - 1)
    return places, layer.take(places) == keys


@lru_cache(maxsize=1)  # one search looks at its puzzle through many spaces
def seats_and_rules(puzzle: Puzzle) -> tuple[Seats, PackedRules]:
    seats = Seats(puzzle)
    return seats, PackedRules(puzzle, seats)


class Space:
    """The states of a puzzle. Items are of one kind if they have the same role and the same `traits`."""

    def __init__(self, puzzle: Puzzle, traits: Iterable[Hashable]) -> None:
        self.puzzle = puzzle
        self.kinds = np.array(numbered(zip(puzzle.roles, traits, strict=True)), np.uint8)
        self.seats, self._rules = seats_and_rules(puzzle)
        self.camp_of, self.near, self.far = self.seats.camp_of, self.seats.near, self.seats.far

    @cached_property
    def key_bytes(self) -> int:
        return 8 * self._words.shape[-1]

    def keys(self, seatings: Seatings) -> Keys:
        places = seatings * np.intp(len(self.puzzle.camps)) + self.camp_of[:, None]
        return self._as_keys(self._words.reshape(-1, self._words.shape[-1]).take(places, axis=0).sum(axis=0))

    def legal(self, seatings: Seatings) -> NDArray[np.bool_]:
        """[pair, state]. The swaps that the rules allow, less those that change no key."""
        legal = np.not_equal(*self.seats.at_pairs(self.kinds.take(seatings)))
        self._rules.forbid(seatings, legal)
        return legal

    def keys_after(self, seatings: Seatings, keys: Keys, pairs: Indices, states: Indices) -> Keys:
        near, far = self.near.take(pairs), self.far.take(pairs)
        flat, count = seatings.ravel(), seatings.shape[1]
        items = flat.take(near * count + states).astype(np.intp) * len(seatings) + flat.take(far * count + states)
        items *= len(self.puzzle.camps)
        words = keys.view(np.uint64).reshape(len(keys), -1).take(states, axis=0)
        words += self._shift.take(items + self.camp_of.take(near), axis=0)
        words -= self._shift.take(items + self.camp_of.take(far), axis=0)
        return self._as_keys(words)

    def neighbours(self, seatings: Seatings) -> tuple[Indices, Indices, Keys]:
        """Every legal swap: its pair of seats, the state that it is made in, and the key that it leads to."""
        pairs, states = places_of(self.legal(seatings).ravel().nonzero()[0], seatings.shape[1])
        return pairs, states, self.keys_after(seatings, self.keys(seatings), pairs, states)

    def swap_of(self, seating: Seatings, pair: int) -> Swap:
        return int(seating[self.near[pair], 0]), int(seating[self.far[pair], 0])

    def states(self, seatings: Seatings) -> list[State]:
        return [tuple(state) for state in self.camp_of[seatings.argsort(axis=0)].T.tolist()]

    def at_goal(self, seatings: Seatings) -> Indices:
        """The states in which items of the right kinds could be the ones that are home."""
        found = np.arange(seatings.shape[1])
        for (kind, camp), wanted in self.wanted().items():
            held = self.kinds.take(seatings[self.seats.in_camp[camp]].take(found, axis=1))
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
        kinds = self.kinds.take(seatings)
        earlier = (self.seats.mates < np.arange(len(seatings)))[:, :, None]
        return 1 + ((self.seats.of_mates(kinds) == kinds) & earlier).sum(axis=0, dtype=np.uint8)

    def _as_keys(self, words: NDArray[np.uint64]) -> Keys:
        return np.ascontiguousarray(words).view(np.uint64 if self.key_bytes == 8 else f"S{self.key_bytes}").ravel()

    @cached_property
    def _shift(self) -> NDArray[np.uint64]:
        """[leaving item × arriving item × camp, word]"""
        return (self._words[None, :] - self._words[:, None]).reshape(-1, self._words.shape[-1])

    @cached_property
    def _words(self) -> NDArray[np.uint64]:
        """[item, camp, word]: what an item in a camp adds to a key, a number in mixed radix over 64-bit words."""
        camps, capacities = len(self.puzzle.camps), self.puzzle.capacities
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
