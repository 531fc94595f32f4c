"""A lower bound from the exact distances in a simpler version of the puzzle."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from core.teleporter.search.seats import Indices, Seatings
from core.teleporter.search.space import Keys, Space, position_in, sorted_with_order


class PatternDatabase:
    """Rejects the states that even in an abstraction cannot reach the target within `swaps` in all.

    It holds only states that could be on such a way, so it says nothing about a greater number of swaps.
    """

    def __init__(self, swaps: int) -> None:
        self.swaps = swaps
        self.filled = False

    def fill(self, space: Space, layers: Sequence[Keys]) -> None:
        """The layers lie around the target, and a state in none of them is on no way to it."""
        keys, order = sorted_with_order(np.concatenate(layers))
        distances = np.repeat(np.arange(len(layers), dtype=np.int16), [len(layer) for layer in layers])
        self._space, self._keys, self._distances = space, keys, distances.take(order)
        self.filled = True

    def passes(self, seatings: Seatings, depth: int) -> NDArray[np.bool_]:
        return self._within(self._space.keys(seatings), depth)

    def passes_after(self, seatings: Seatings, pairs: Indices, states: Indices, depth: int) -> NDArray[np.bool_]:
        """By swap, for states of layer `depth`. Asked before their keys are sorted, which is the slow part."""
        return self._within(self._space.keys_after(seatings, self._space.keys(seatings), pairs, states), depth + 1)

    def _within(self, keys: Keys, depth: int) -> NDArray[np.bool_]:
        places, known = position_in(self._keys, keys)
        return known & (self._distances.take(places) <= self.swaps - depth)
