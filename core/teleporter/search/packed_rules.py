"""The referee's verdicts as bit masks, one bit for each role, so that many swaps are judged at once."""

from collections.abc import Iterable
from functools import lru_cache, reduce
from itertools import compress, product

import numpy as np
from numpy.typing import NDArray

from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.rules import Link
from core.teleporter.model.verdicts import Pair
from core.teleporter.search.seats import Seatings, Seats

Masks = NDArray[np.unsignedinteger]


def passengers(puzzle: Puzzle) -> list[bool]:
    """By item: whether it moves only by swapping with a carrier."""
    rides = [bool(puzzle.referee.against_crossing(None, name, name)) for name in puzzle.verdicts.attributes]
    return [rides[attribute] for attribute in puzzle.attribute_numbers]


def kept_off(puzzle: Puzzle, link: Link) -> list[int]:
    """The attributes that cannot cross a link, whatever they are swapped with."""
    stopped, attributes = puzzle.verdicts.stopped(link), range(len(puzzle.verdicts.attributes))
    return [own for own in attributes if all((own, other) in stopped for other in attributes)] if stopped else []


@lru_cache(maxsize=256)
def _check_packable(stopped: frozenset[Pair], banned: tuple[int, ...], riding: frozenset[int], attributes: int) -> None:
    """The masks can stop an attribute on a link, or two passengers, but no other pair."""
    packed = {*product(banned, range(attributes)), *product(range(attributes), banned), *product(riding, riding)}
    if packed != stopped:
        raise NotImplementedError("The searches cannot follow a rule that stops only certain pairs from swapping.")


class PackedRules:
    """Does what `objection_to` does, for many states at once. The states must break no rule."""

    def __init__(self, puzzle: Puzzle, seats: Seats) -> None:
        self._seats, verdicts = seats, puzzle.verdicts
        mask_type = np.min_scalar_type(2 ** len(set(puzzle.roles)) - 1)

        def mask(attributes: Iterable[int]) -> int:
            return sum({1 << verdicts.roles[attribute] for attribute in attributes})

        clashing = [0] * len(verdicts.attributes)
        self._guarded = set()
        for one, other, guard in verdicts.clashes:
            if guard is None:
                clashing[one] |= mask([other])
                clashing[other] |= mask([one])
            else:
                self._guarded.add(tuple(mask_type.type(mask([attribute])) for attribute in (one, other, guard)))
        self._bit = np.array([1 << role for role in puzzle.roles], mask_type)  # by item
        self._clashing = np.array([clashing[attribute] for attribute in puzzle.attribute_numbers], mask_type)
        self._barred = np.array([[mask(verdicts.barred.get(camp, ()))] for camp in puzzle.start], mask_type)  # by seat
        self._camps_refuse = bool(verdicts.clashes or verdicts.barred)
        banned, riding = {link: tuple(kept_off(puzzle, link)) for link in seats.links}, passengers(puzzle)
        riders = frozenset(compress(puzzle.attribute_numbers, riding))
        for link in seats.links:
            _check_packable(verdicts.stopped(link), banned[link], riders, len(verdicts.attributes))
        by_link = list(map(mask, banned.values()))
        self._kept_off = np.array(by_link, mask_type)[seats.link_of, None] if any(by_link) else None  # by pair
        self._carries = ~np.array(riding) if riders else None  # by item

    def forbid(self, seatings: Seatings, legal: NDArray[np.bool_]) -> None:
        """Clears in `legal`, [pair, state], the swaps that break a rule."""
        at_pairs = self._seats.at_pairs
        if self._carries is not None:
            legal &= np.logical_or(*at_pairs(self._carries.take(seatings)))
        if self._camps_refuse or self._kept_off is not None:
            bits = self._bit.take(seatings)
            (near, far), (near_refuses, far_refuses) = at_pairs(bits), at_pairs(self._refused(seatings, bits))
            broken = (near & far_refuses) | (far & near_refuses)
            if self._kept_off is not None:
                broken |= (near | far) & self._kept_off
            legal &= broken == 0

    def _refused(self, seatings: Seatings, bits: Masks) -> Masks:
        """[seat, state]: the roles that may not take the seat, given who stays in the rest of its camp."""
        refused = reduce(np.bitwise_or, self._seats.of_mates(self._clashing.take(seatings)), self._barred)
        if self._guarded:
            staying = twice = np.zeros_like(bits)
            for mate in self._seats.of_mates(bits):
                staying, twice = staying | mate, twice | (staying & mate)
            for one, other, guard in self._guarded:
                unguarded = (staying & guard) == 0
                has_one, has_other = unguarded & (staying & one > 0), unguarded & (staying & other > 0)
                # Where both stay, it is the guard that leaves, and only a guard may come.
                has_both = has_one & (twice & one > 0 if one == other else has_other)
                refused = refused | has_one * other | has_other * one | has_both * ~guard
        return refused
