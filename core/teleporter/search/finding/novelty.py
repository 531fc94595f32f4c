"""Keeps a beam from filling up with states that differ in nothing that matters.

Where rules block the way, the best-looking states differ only in items that hinder nobody, or far from the trouble.
A state's *pattern* leaves those out, and a state pays for the others that have had its pattern.
"""

import numpy as np
from numpy.typing import NDArray

from core.teleporter.model.puzzle import Puzzle
from core.teleporter.search.finding.heuristics import Scores
from core.teleporter.search.packed_rules import passengers
from core.teleporter.search.seats import Indices, Seatings, Seats

Patterns = NDArray[np.uint16]  # hashes


def hindering(puzzle: Puzzle) -> NDArray[np.bool_]:
    """By item: whether its place decides what other items may do."""
    named = {attribute for clash in puzzle.verdicts.clashes for attribute in clash if max(puzzle.capacities) > 1}
    rides = np.array(passengers(puzzle))
    return np.array([attribute in named for attribute in puzzle.attribute_numbers]) | (~rides & rides.any())


class Novelty:
    def __init__(self, seats: Seats, codes: NDArray[np.uint64]) -> None:
        """`codes`, by [camp, item], are random for the items that hinder and 0 for the others."""
        self._seats, self.weight = seats, 1.0
        self._codes = self._all_codes = codes.astype(np.uint16)
        self._visits, self._penalty = np.zeros((2, 2**16), np.float32)  # by pattern

    def focus(self, camps: NDArray[np.bool_]) -> None:
        self._codes = self._all_codes * camps[:, None]

    def patterns_after(self, seatings: Seatings) -> Patterns:
        """[pair, state]"""
        return self._seats.changes(self._codes, seatings) + self._seats.totals(self._codes, seatings)

    def penalty_for_visits(self, patterns: Patterns) -> Scores:
        return self._penalty.take(patterns)

    def penalty_for_repeats(self, patterns: Patterns) -> Scores:
        """For candidates in order of merit: each pays for the better ones with its pattern."""
        order: Indices = patterns.argsort(kind="stable")
        better = np.empty(len(order), np.float32)
        better[order] = np.arange(len(order)) - patterns[order].searchsorted(patterns[order])
        return better * np.float32(self.weight / 3)

    def visit(self, patterns: Patterns) -> None:
        np.add.at(self._visits, patterns, np.float32(1))
        self._penalty[patterns] = self.weight * np.sqrt(self._visits[patterns])
