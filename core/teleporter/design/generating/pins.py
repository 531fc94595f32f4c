"""Holds a search for starts to the items that are pinned to a camp."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

import numpy as np
from numpy.typing import NDArray

from core.teleporter.model.puzzle import State, Swap
from core.teleporter.search.bidirectional import Endpoint, meet
from core.teleporter.search.budget import Budget
from core.teleporter.search.seats import Seatings
from core.teleporter.search.space import Space
from core.teleporter.search.turns import finish

_BEAM_WIDTH = 64
_SPARE_SWAPS = 30


class Pins:
    """A search does not tell twins apart, so any twin may stand in for a pinned item until `stand_ins` sorts it out."""

    def __init__(self, space: Space, origins: Mapping[str, int]) -> None:
        self._space = space
        self._camps = {k: origins[item.name] for k, item in enumerate(space.puzzle.items) if item.name in origins}
        self._wanted = Counter((int(space.kinds[item]), camp) for item, camp in self._camps.items())

    def __bool__(self) -> bool:
        return bool(self._camps)

    def held_in(self, seatings: Seatings) -> NDArray[np.bool_]:
        """By state."""
        space, held = self._space, np.ones(seatings.shape[1], bool)
        for (kind, camp), wanted in self._wanted.items():
            held &= (space.kinds.take(seatings[space.seats.in_camp[camp]]) == kind).sum(axis=0) >= wanted
        return held

    def stand_ins(self, state: State) -> list[int]:
        """By item: the one whose place it takes in a state that holds the pins. That is itself or a twin."""
        kinds, places, open_ = self._space.kinds, list(range(len(state))), set(range(len(state)))
        for item, camp in self._camps.items():
            twin = next(k for k in [item, *sorted(open_)] if kinds[k] == kinds[item] and state[places[k]] == camp)
            places[item], places[twin] = places[twin], places[item]
            open_.remove(item)
        return places

    def way_back(self, state: State, budget: Budget) -> list[Swap] | None:
        """Some swaps that bring every pinned item to its camp, if a beam finds them."""
        space = self._space_of_pins
        end = Endpoint(space, state, space.puzzle.destinations, budget)
        most = 4 * end.bound + _SPARE_SWAPS
        meeting = finish(meet(end.frontier(most), most_swaps=most, width=_BEAM_WIDTH))
        return meeting and meeting.swaps(end.seating)

    @cached_property
    def _space_of_pins(self) -> Space:
        puzzle = self._space.puzzle
        items = tuple(replace(item, destination=self._camps.get(k)) for k, item in enumerate(puzzle.items))
        return Space(replace(puzzle, items=items), [item.destination for item in items])
