"""Counts the plans of every state, a layer at a time from the goal backward.

Each swap has a 64-bit hash, its *mark*. A plan is known by the sum of its marks, which does not depend on their order.
"""

import math
import random
from collections import Counter
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.teleporter.model.puzzle import MAX_CAMPS, MAX_ITEMS, UNLINKED, Puzzle
from core.teleporter.model.rules import Link
from core.teleporter.search.budget import Budget
from core.teleporter.search.frontier import LayerSwaps
from core.teleporter.search.seats import Indices, Seatings
from core.teleporter.search.space import Space, numbered

_ROWS_AT_ONCE = 1 << 19
_STATES_AT_ONCE = 1 << 14
_MARKS = np.frombuffer(random.Random(0).randbytes(8 * MAX_ITEMS * MAX_CAMPS), "<u8").reshape(MAX_ITEMS, MAX_CAMPS)


def twins_of(puzzle: Puzzle) -> list[int]:
    """By item: a number that only its twins share."""
    return numbered(zip(puzzle.attribute_numbers, puzzle.destinations, strict=True))


def states_per_key(space: Space, seatings: Seatings) -> NDArray:
    """How many states differ from each only by exchanging items of a kind, itself included."""
    exchanges = math.prod(map(math.factorial, Counter(space.kinds.tolist()).values()))
    count_type = np.int64 if max(space.puzzle.arrangements, exchanges) < 2**62 else object
    parts = (seatings[:, first : first + _STATES_AT_ONCE] for first in range(0, seatings.shape[1], _STATES_AT_ONCE))
    return exchanges // np.concatenate([space.repeats(part).prod(axis=0, dtype=count_type) for part in parts])


def links_to_go(puzzle: Puzzle) -> NDArray[np.int16]:
    """[item, camp]: the links from the camp to the item's destination, be the camps between empty or not."""
    camps = len(puzzle.camps)
    return _links_between(camps, puzzle.linked)[[camps if home is None else home for home in puzzle.destinations]]


@lru_cache(maxsize=16)
def _links_between(camps: int, linked: frozenset[Link]) -> NDArray[np.int16]:
    """With a last row of zeros, for items that may end anywhere."""
    far = UNLINKED * (1 - np.eye(camps, dtype=np.int16))
    for a, b in linked:
        far[a, b] = far[b, a] = 1
    for via in range(camps):
        far = np.minimum(far, far[:, via, None] + far[via])
    return np.vstack([far, np.zeros_like(far[0])])


class PlanRows(NamedTuple):
    """A row for each plan of each state of a layer, by state, and those with fewer setbacks first."""

    state: Indices
    mark: NDArray[np.uint64]
    setbacks: NDArray[np.int16]
    swap: Indices  # the number in `LayerSwaps` of its first swap
    rest: Indices  # the row, in the layer before, that holds the rest of the plan

    @property
    def nbytes(self) -> int:
        return sum(column.nbytes for column in self)


class PlanCounter:
    """A state is *crowded* if it has `most` plans or more. Of those, only the `kept` with the fewest setbacks stay."""

    def __init__(self, space: Space, goals: int, *, most: int, kept: int, budget: Budget) -> None:
        self.most = most
        self._space, self._kept, self._budget = space, kept, budget
        self._marks, self._links_to_go = _MARKS[twins_of(space.puzzle)], links_to_go(space.puzzle)
        each = np.arange(goals)
        self.rows = PlanRows(each, np.zeros(goals, np.uint64), np.zeros(goals, np.int16), each, each)
        self.counts = np.ones(goals, np.intp)  # by state: its rows
        self.crowded = np.zeros(goals, bool)

    def advance(self, swaps: LayerSwaps) -> None:
        """Goes on to the next layer."""
        seatings, pairs, sources, targets = swaps
        crowded = np.zeros(targets[-1] + 1, bool)
        crowded[targets[self.crowded.take(sources)]] = True
        counts = self.counts.take(sources)
        counts = np.where(crowded.take(targets), np.minimum(counts, self._kept), counts)
        live = np.flatnonzero(counts)
        marks, setbacks = self._swaps(seatings, pairs.take(live), sources.take(live))
        firsts = self.firsts.take(sources.take(live))
        counts, targets = counts.take(live), targets.take(live)

        parts, ends = [], counts.cumsum()
        cuts = targets.searchsorted(targets[ends.searchsorted(range(_ROWS_AT_ONCE, counts.sum(), _ROWS_AT_ONCE))])
        for first, end in pairwise([0, *cuts, len(live)]):
            self._budget.check()
            swap = np.repeat(np.arange(first, end), counts[first:end])
            rest = firsts.take(swap) + _ranks(counts[first:end])
            mark, setback = self.rows.mark.take(rest) + marks.take(swap), self.rows.setbacks.take(rest)
            rows = PlanRows(targets.take(swap), mark, setback + setbacks.take(swap), live.take(swap), rest)
            parts.append(self._distinct(rows, crowded))
            # The layer before, these parts, and the copy that joins them.
            if self.rows.nbytes + 2 * sum(part.nbytes for part in parts) > self._budget.memory / 2:
                raise self._budget.out_of_memory()
        self.rows = parts[0] if len(parts) == 1 else PlanRows(*map(np.concatenate, zip(*parts, strict=True)))
        self.counts, self.crowded = np.bincount(self.rows.state, minlength=len(crowded)), crowded

    @property
    def firsts(self) -> Indices:
        """By state: its first row."""
        return self.counts.cumsum() - self.counts

    @property
    def fewest_setbacks(self) -> NDArray:
        """By state, and 0 for one of which no plan is kept."""
        return np.append(self.rows.setbacks, np.int16(0)).take(self.firsts) * (self.counts > 0)

    def _swaps(self, seatings: Seatings, pairs: Indices, states: Indices) -> tuple[NDArray[np.uint64], NDArray]:
        """The mark of each swap, and whether to undo it is a setback."""
        space, links = self._space, self._links_to_go
        near, far = space.near.take(pairs), space.far.take(pairs)
        one, other = seatings[near, states], seatings[far, states]
        here, there = space.camp_of.take(near), space.camp_of.take(far)
        setbacks = links[one, here] + links[other, there] > links[one, there] + links[other, here]
        return self._marks[one, here] * self._marks[other, there], setbacks

    def _distinct(self, rows: PlanRows, crowded: NDArray[np.bool_]) -> PlanRows:
        order = np.lexsort((rows.mark, rows.state << 16 | rows.setbacks))
        state, mark = rows.state.take(order), rows.mark.take(order)
        new = np.ones(len(order), bool)
        new[1:] = (mark[1:] != mark[:-1]) | (state[1:] != state[:-1])
        order, state = order[new], state[new]
        counts = np.bincount(state, minlength=len(crowded))
        crowded |= counts >= self.most
        order = order[~crowded.take(state) | (_ranks(counts) < self._kept)]
        return PlanRows._make(column.take(order) for column in rows)


def _ranks(counts: Indices) -> Indices:
    """0 up to each count in turn."""
    return np.arange(counts.sum()) - np.repeat(counts.cumsum() - counts, counts)
