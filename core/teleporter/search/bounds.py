"""Lower bounds on the swaps still needed."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from core.teleporter.search.budget import Budget, OutOfMemory
from core.teleporter.search.space import Indices, Keys, Seatings, Space, position_in

Targets = Sequence[int | None]  # by item: the camp to get it to


class LinkBound:
    """A swap takes two items over one link each, so half the links still to cross is a bound."""

    def __init__(self, space: Space, targets: Targets) -> None:
        distances = space.puzzle.distances
        self._space = space
        self._distance = np.array([[0 if to is None else row[to] for to in targets] for row in distances], np.int16)

    def crossings(self, seatings: Seatings) -> NDArray[np.integer]:
        return self._distance[self._space.camp_of[:, None], seatings].sum(axis=0)

    def crossings_after(self, seatings: Seatings) -> NDArray[np.int16]:
        """[move, state]"""
        space = self._space
        change = self._distance.take(seatings, axis=1)  # [camp, seat, state]
        now = change[space.camp_of, np.arange(len(seatings))]
        change -= now
        after = change[space.camp_of[space.far], space.near] + change[space.camp_of[space.near], space.far]
        return after + now.sum(axis=0, dtype=np.int16)


class Sieve:
    """A pattern database: drops the states that even in a coarser puzzle cannot reach the target in `swaps` in all."""

    def __init__(self, swaps: int) -> None:
        self.swaps = swaps
        self.has_learnt = False

    def learn(self, space: Space, layers: Sequence[Keys]) -> None:
        """The layers lie around the target, and a state in none of them is on no way to it."""
        keys = np.concatenate(layers)
        order = keys.argsort()
        distances = np.repeat(np.arange(len(layers), dtype=np.int16), [len(layer) for layer in layers])
        self._space, self._keys, self._distances = space, keys.take(order), distances.take(order)
        self.has_learnt = True

    def passes(self, seatings: Seatings, depth: int) -> NDArray[np.bool_]:
        return self._within(self._space.keys(seatings), depth)

    def passes_after(self, seatings: Seatings, moves: Indices, states: Indices, depth: int) -> NDArray[np.bool_]:
        """By move, for states of layer `depth`. Asked before their keys are sorted, which is the dear part."""
        return self._within(self._space.keys_after(seatings, self._space.keys(seatings), moves, states), depth + 1)

    def _within(self, keys: Keys, depth: int) -> NDArray[np.bool_]:
        places, known = position_in(self._keys, keys)
        return known & (self._distances.take(places) <= self.swaps - depth)


class CycleBound:
    """The fewest swaps with all links and no conflicts: the misplaced items, less the most cycles that they form.

    An *arc* leads from an item's camp to its target. A graph is an integer with one byte per arc, counting its items.
    """

    _MOST_REMEMBERED = 2_000_000
    _MOST_FOR_ONE_GRAPH = 300_000

    def __init__(self, space: Space, targets: Targets, start: Seatings, budget: Budget) -> None:
        self._budget = budget
        self._camps = camps = len(space.puzzle.camps)
        self._known = {0: 0}
        self._allowance = self._MOST_FOR_ONE_GRAPH
        self.work = 0
        self._from = space.camp_of
        # An item without a target gets an extra camp, whose arcs are then dropped.
        self._to = np.array([camps if to is None else to for to in targets])
        # Camps are emptied in order, and those with few arcs first keep the branching low.
        rank = self._graphs(start)[1].reshape(camps, camps).sum(axis=1).argsort(kind="stable").argsort()
        self._from, self._to = rank[self._from], np.append(rank, camps)[self._to]
        self._unit = [[1 << 8 * (to * camps + source) for to in range(camps)] for source in range(camps)]
        self._leaving = [sum(255 * unit for unit in row) for row in self._unit]
        self._balanced = None not in targets
        self.exact = True
        try:
            self.at_start = int(self.swaps(start, limit=255, enough=1)[0])
        except OutOfMemory:
            # The exact bound would take more work than it saves.
            self.exact = False
            self.at_start = int(self.swaps(start, limit=255, enough=1)[0])
        self._allowance = self._MOST_REMEMBERED

    def swaps(self, seatings: Seatings, limit: int, enough: int) -> NDArray[np.integer]:
        """The bound for each state, exact if within `limit`. Stops short once `enough` states are within it."""
        pairs, graphs = self._graphs(seatings)
        # Longer cycles take at least two swaps for three items.
        bounds = pairs + (2 * graphs.sum(axis=1, dtype=np.intp) + 2) // 3
        if not self.exact:
            return bounds
        if len(self._known) > self._MOST_REMEMBERED // 2:
            self._known = {0: 0}
        known, data, size = self._known.get, graphs.tobytes(), graphs.shape[1]
        before, hopeful = len(self._known), np.flatnonzero(bounds <= limit)
        exact = []
        for k, paired in zip(hopeful.tolist(), pairs[hopeful].tolist(), strict=True):
            graph = int.from_bytes(data[k * size : (k + 1) * size], "little")
            exact.append(paired + (known(graph) or self._untangle(graph)))
            enough -= exact[-1] <= limit
            if not enough:
                break
        self.work += 10 * len(exact) + 30 * (len(self._known) - before)
        bounds[hopeful[: len(exact)]] = exact
        return bounds[: hopeful[len(exact)]] if len(exact) < len(hopeful) else bounds

    def _graphs(self, seatings: Seatings) -> tuple[NDArray[np.intp], NDArray[np.uint8]]:
        """Opposite arcs are best settled by one swap: how many such pairs there are, and the graph without them."""
        camps, count = self._camps, seatings.shape[1]
        cells = (self._to.take(seatings) * camps + self._from[:, None]) * count + np.arange(count)
        arcs = np.bincount(cells.ravel(), minlength=(camps + 1) * camps * count).astype(np.uint8)
        arcs = arcs.reshape(camps + 1, camps, count)[:camps]
        opposite = np.minimum(arcs, arcs.swapaxes(0, 1))
        pairs = (opposite.sum(axis=(0, 1), dtype=np.intp) - opposite.trace(dtype=np.intp)) // 2
        return pairs, (arcs - opposite).reshape(-1, count).T

    def _untangle(self, graph: int) -> int:
        """Sends one item to its target, trying each item there as the one that makes way."""
        if not graph:
            return 0
        known, unit, camps = self._known, self._unit, self._camps
        if not len(known) & 0x3FF:
            self._budget.check()
            if len(known) > self._allowance:
                raise self._budget.out_of_memory()
        target, source = divmod(((graph & -graph).bit_length() - 1) >> 3, camps)
        rest = graph - unit[source][target]
        leaving = rest & self._leaving[target]
        # Items without a target can make way too.
        best = 255 if self._balanced else known.get(rest) or self._untangle(rest)
        while leaving:
            onward = ((leaving.bit_length() - 1) >> 3) // camps
            leaving &= unit[target][onward] - 1
            after, back = rest - unit[target][onward], unit[onward][source]
            if after & 255 * back:
                after -= back
                swaps = 1 + (known.get(after) or self._untangle(after))
            else:
                after += unit[source][onward]
                swaps = known.get(after) or self._untangle(after)
            if swaps < best:
                best = swaps
        known[graph] = best + 1
        return best + 1
