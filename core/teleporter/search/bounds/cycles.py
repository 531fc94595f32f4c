"""A lower bound from the cycles in which misplaced items want each other's camps."""

import numpy as np
from numpy.typing import NDArray

from core.teleporter.search.bounds.links import Targets
from core.teleporter.search.budget import Budget, OutOfMemory
from core.teleporter.search.seats import Seatings
from core.teleporter.search.space import Space


class CycleBound:
    """The fewest swaps with all links and no rules: the misplaced items, less the most cycles that they form.

    An *arc* leads from an item's camp to its target. A graph is an integer with one byte per arc, counting its items.
    """

    _MOST_REMEMBERED = 2_000_000
    _MOST_FOR_ONE_GRAPH = 30_000
    _MOST_AT_ONCE = 10_000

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
        """The bound for each state, exact if within `limit`.

        After `enough` of those, or much work, it returns the bounds of only the states so far.
        """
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
            exact.append(paired + (known(graph) or self._decompose(graph)))
            enough -= exact[-1] <= limit
            if not enough or len(self._known) - before > self._MOST_AT_ONCE:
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

    def _decompose(self, graph: int) -> int:
        """The swaps of the best decomposition into cycles. Sends one item home, trying each there as its partner."""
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
        best = 255 if self._balanced else known.get(rest) or self._decompose(rest)
        while leaving:
            onward = ((leaving.bit_length() - 1) >> 3) // camps
            leaving &= unit[target][onward] - 1
            after, back = rest - unit[target][onward], unit[onward][source]
            if after & 255 * back:
                after -= back
                swaps = 1 + (known.get(after) or self._decompose(after))
            else:
                after += unit[source][onward]
                swaps = known.get(after) or self._decompose(after)
            if swaps < best:
                best = swaps
        known[graph] = best + 1
        return best + 1
