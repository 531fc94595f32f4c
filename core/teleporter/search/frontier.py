"""Breadth-first search, a whole layer at a time."""

from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.teleporter.model.puzzle import Swap
from core.teleporter.search.bounds.cycles import CycleBound
from core.teleporter.search.bounds.links import LinkBound
from core.teleporter.search.bounds.pattern_database import PatternDatabase
from core.teleporter.search.budget import Budget
from core.teleporter.search.seats import Indices, Seatings, places_of
from core.teleporter.search.space import Keys, Space, position_in, sorted_with_order
from core.teleporter.search.turns import Steps

_SWAPS_AT_ONCE = 1 << 19
_STATES_AT_ONCE = 2048
_LAYER_OVERHEAD = 2000


class Cutoff(NamedTuple):
    """Drops the states that cannot reach the target within `swaps` in all."""

    swaps: int
    links: LinkBound
    cycles: CycleBound | None


class LayerSwaps(NamedTuple):
    """Every swap from the `seatings` of one layer into the next layer."""

    seatings: Seatings
    pairs: Indices
    sources: Indices
    targets: Indices  # in rising order, and none left out

    def summed(self, values: NDArray) -> NDArray:
        """By target: the sum of its sources' values."""
        return np.add.reduceat(values.take(self.sources), self._firsts())

    def one_each(self) -> "LayerSwaps":
        """Only the first swap to each target."""
        firsts = self._firsts()
        return LayerSwaps(self.seatings, self.pairs.take(firsts), self.sources.take(firsts), self.targets.take(firsts))

    def _firsts(self) -> Indices:
        return self.targets.searchsorted(np.arange(self.targets[-1] + 1))


class _Reached(NamedTuple):
    keys: Keys
    sources: Indices  # a swap that leads to each key, as pair × states + state
    ways: NDArray | None
    swaps: tuple[Indices, Indices] | None = None  # all sources in the order of their keys, and how many each key has

    def distinct(self, keep_swaps: bool = False) -> "_Reached":
        keys, order = sorted_with_order(self.keys)
        firsts = np.concatenate([[len(keys) > 0], keys[1:] != keys[:-1]]).nonzero()[0]
        ways = None if self.ways is None else np.add.reduceat(self.ways.take(order), firsts)
        sources = self.sources.take(order)
        swaps = (sources, np.diff(firsts, append=len(keys))) if keep_swaps else None
        # The least source, so that the result does not depend on how the sort breaks ties.
        return _Reached(keys.take(firsts), np.minimum.reduceat(sources, firsts), ways, swaps)

    def without(self, layers: list[Keys]) -> "_Reached":
        """The keys must be distinct and sorted. The fewer keys are looked up among the more."""
        new = np.ones(len(self.keys), bool)
        for layer in layers:
            if len(layer) < len(self.keys):
                places, known = position_in(self.keys, layer)
                new[places[known]] = False
            else:
                new &= ~position_in(layer, self.keys)[1]
        found = self.only(new.nonzero()[0])
        if self.swaps:
            sources, counts = self.swaps
            return found._replace(swaps=(sources[new.repeat(counts)], counts[new]))
        return found

    def only(self, chosen: NDArray) -> "_Reached":
        return _Reached(self.keys[chosen], self.sources[chosen], None if self.ways is None else self.ways[chosen])


class Frontier:
    """The layers around the start. Each keeps its sorted keys, and the outermost also one seating per key.

    With `keep_swaps`, `swaps` holds those that lead into the outermost layer. Such a frontier takes no cutoff.
    """

    def __init__(
        self,
        space: Space,
        start: Seatings,
        budget: Budget,
        *,
        cutoff: Cutoff | None = None,
        database: PatternDatabase | None = None,
        memory_share: float = 0.7,
        count_ways: bool = False,
        keep_swaps: bool = False,
    ) -> None:
        self.space = space
        self.seatings, self.layers = start, [space.keys(start)]
        if start.shape[1] > 1:
            keys, firsts = np.unique(self.layers[0], return_index=True)
            self.seatings, self.layers = start[:, firsts], [keys]
        # By key, the shortest sequences of swaps that lead to any of its states.
        self.ways: NDArray | None = np.ones(len(self), np.int64) if count_ways else None
        self.swaps: LayerSwaps | None = None
        self.truncated = False
        self._keep_swaps = keep_swaps
        self._budget, self._cutoff, self._database = budget, cutoff, database
        self._memory = budget.memory * memory_share

    @property
    def depth(self) -> int:
        return len(self.layers) - 1

    def __len__(self) -> int:
        return len(self.layers[-1])

    def grow(self, width: int | None = None) -> Steps[None]:
        """Adds a layer. With a `width`, only that many of the most promising states stay, and `truncated` tells."""
        if self.ways is not None and self.ways.dtype != object and self.ways.sum(dtype=float) * 2048 > 2**62:
            self.ways = self.ways.astype(object)
        parts: list[_Reached] = []
        held = merged = 0
        room = self._room()
        at_once = len(self) if self._keep_swaps else max(1, _SWAPS_AT_ONCE // max(1, len(self.space.near)))
        for first in range(0, len(self), at_once):
            self._budget.check()
            found, tried = self._expand(first, first + at_once)
            parts.append(found)
            held += len(found.keys)
            if held > min(room, 2 * merged + _SWAPS_AT_ONCE):
                parts = [self._merged(parts)]
                held = merged = len(parts[0].keys)
                self._budget.check_states(held)
                if held > 0.8 * room:
                    raise self._budget.out_of_memory()
            yield tried + _LAYER_OVERHEAD
        found = self._merged(parts)
        if found.swaps:
            sources, counts = found.swaps
            self.swaps = LayerSwaps(
                self.seatings, *places_of(sources, len(self)), np.arange(len(counts)).repeat(counts)
            )
        pairs, states = places_of(found.sources, len(self))
        seatings = self.space.seats.exchanged(self.seatings, pairs, states)
        if self._cutoff and len(found.keys) and (self._cutoff.cycles or width):
            kept = yield from self._promising(seatings, self._cutoff, width)
            found, seatings = found.only(kept), seatings.take(kept, axis=1)
        self.layers.append(found.keys)
        self.seatings, self.ways = seatings, found.ways

    def trail(self, seating: Seatings, depth: int) -> Iterator[tuple[Swap, Keys]]:
        """The swaps of a shortest way back from a state of layer `depth`, each with the key that it leads to."""
        for layer in reversed(self.layers[:depth]):
            pairs, states, neighbours = self.space.neighbours(seating)
            step = position_in(layer, neighbours)[1].nonzero()[0][:1]
            yield self.space.swap_of(seating, pairs[step[0]]), neighbours[step]
            seating = self.space.seats.exchanged(seating, pairs[step], states[step])

    @cached_property
    def _shuffler(self) -> "np.random.Generator":  # in quotes, or every command would load numpy.random
        return np.random.default_rng(0)

    def _room(self) -> float:
        """How many more states fit, with the copies that sorting them makes."""
        in_use = sum(layer.nbytes for layer in self.layers) + self.seatings.nbytes
        ways = 0 if self.ways is None else 8 if self.ways.dtype != object else 32
        return (self._memory - in_use) / (4 * (self.space.key_bytes + 8 + ways) + 16 + len(self.seatings))

    def _expand(self, first: int, end: int) -> tuple[_Reached, int]:
        """The new keys one swap from these states of the outermost layer, and the work that they took."""
        seatings = np.ascontiguousarray(self.seatings[:, first:end])
        allowed = self.space.legal(seatings)
        if self._cutoff:
            allowed &= self._cutoff.links.within_after(seatings, self._cutoff.swaps - self.depth - 1)
        pairs, states = places_of(allowed.ravel().nonzero()[0], seatings.shape[1])
        tried = len(pairs)
        if self._database and self._database.filled:
            kept = self._database.passes_after(seatings, pairs, states, self.depth)
            pairs, states = pairs[kept], states[kept]
        keys = self.space.keys_after(seatings, self.layers[-1][first:end], pairs, states)
        states += first
        ways = None if self.ways is None else self.ways.take(states)
        found = _Reached(keys, pairs * len(self) + states, ways).distinct(self._keep_swaps)
        # Swaps can be undone, so a neighbour that is not new is in one of the last two layers.
        return found.without(self.layers[-2:]), tried + allowed.size // 40

    @staticmethod
    def _merged(parts: list[_Reached]) -> _Reached:
        if len(parts) == 1:
            return parts[0]
        keys, sources, ways, _ = zip(*parts, strict=True)
        all_ways = None if ways[0] is None else np.concatenate(ways)
        return _Reached(np.concatenate(keys), np.concatenate(sources), all_ways).distinct()

    def _promising(self, seatings: Seatings, cutoff: Cutoff, width: int | None) -> Steps[Indices]:
        """The states within the cycle bound, or the `width` of them with the fewest links to go.

        Sets `truncated` if that leaves any state unexamined, since a failure then proves nothing.
        """
        order = np.arange(seatings.shape[1])
        if width is None or len(order) <= width:
            width = len(order)
        else:
            # Shuffled, or equally near states would all descend from one parent.
            order = self._shuffler.permutation(order)
            order = order[cutoff.links.half_swaps(seatings).take(order).argsort(kind="stable")]
        kept, looked_at = order[:width], width
        if cutoff.cycles:
            left, looked_at, chosen, wanted = cutoff.swaps - self.depth - 1, 0, [], width
            while wanted > 0 and looked_at < len(order):
                self._budget.check()
                batch, before = order[looked_at:][: min(_STATES_AT_ONCE, 64 * width)], cutoff.cycles.work
                bounds = cutoff.cycles.swaps(seatings.take(batch, axis=1), left, wanted)
                chosen.append(batch[: len(bounds)][bounds <= left][:wanted])
                looked_at += len(bounds) if len(chosen[-1]) < wanted else batch.tolist().index(chosen[-1][-1]) + 1
                wanted -= len(chosen[-1])
                yield cutoff.cycles.work - before + 5 * len(batch)
            kept = np.concatenate(chosen)
        self.truncated |= looked_at < len(order)
        return np.sort(kept)
