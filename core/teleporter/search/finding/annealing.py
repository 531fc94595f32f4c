"""Shortens a solution by simulated annealing.

Its move is a *trade*: for a while, two items each make the swaps that the other would have made. The two must change
places at both ends of a trade. That is free while they share a camp, takes a new swap while they are in linked camps,
and saves a swap where they were to swap with each other anyway. Most trades leave the length alone, and only reorder
or reroute swaps until one can be saved.
"""

import random
from collections.abc import Sequence
from functools import lru_cache

from core.teleporter.model.puzzle import MAX_ITEMS, Puzzle, State, Swap

# The swaps that one end of a trade adds.
_SAVED, _FREE, _NEW = -1, 0, 1
_COUNT_BITS = MAX_ITEMS.bit_length()


class Annealer:
    """Sweeps to and fro through a solution, and tries trades that begin where it has got to.

    A camp's *load* is an integer that counts the items of each role in it.
    """

    def __init__(self, puzzle: Puzzle, start: State, solution: Sequence[Swap], rng: random.Random) -> None:
        self._puzzle, self._rng, camps = puzzle, rng, range(len(puzzle.camps))
        self._weights = [1 << _COUNT_BITS * role for role in puzzle.roles]  # by item: what it adds to a load
        self._may_hold = lru_cache(maxsize=1 << 16)(self._ask_referee)
        # By camp and linked camp: the pairs of attributes that may not swap there.
        self._stopped: list[dict[int, frozenset[tuple[int, int]]]] = [{} for _ in camps]
        for here, there in sorted(puzzle.linked):
            self._stopped[here][there] = self._stopped[there][here] = puzzle.verdicts.stopped((here, there))
        self._linked = [[camp for camp in camps if far[camp] == 1] for far in puzzle.distances]
        self._swaps, self._is_reversed = list(solution), False
        # The state that the sweep has got to.
        self._camp_of = list(start)
        self._items_in = [[item for item, at in enumerate(start) if at == camp] for camp in camps]
        self._loads = [sum(self._weights[item] for item in items) for items in self._items_in]

    @property
    def solution(self) -> list[Swap]:
        return self._swaps[:: -1 if self._is_reversed else 1]

    def sweep(self, heat: float) -> None:
        """A trade that adds a swap is made with the chance `heat`, and any that adds none is always made."""
        chance, choice, done = self._rng.random, self._rng.choice, 0
        while done < len(self._swaps):
            one, other = self._swaps[done][:: 1 if chance() < 0.5 else -1]
            here, pick = self._camp_of[one], chance()
            # Trade with its partner, with a mate in its camp, or with an item in a linked camp; or else go on.
            if pick < 0.3:
                self._trade(done, one, other, _SAVED, 0)
            elif pick < 0.6:
                if (mate := choice(self._items_in[here])) != one:
                    self._trade(done, one, mate, _FREE, chance() < heat)
            elif pick < 0.7:
                there = choice(self._linked[here])
                neighbour = choice(self._items_in[there])
                if neighbour != other and self._may_swap(one, neighbour, here, there):
                    self._trade(done, one, neighbour, _NEW, chance() < heat)
            else:
                self._make(one, other)
                done += 1
        # Swaps can be undone, so the way back is a solution of the same kind.
        self._swaps.reverse()
        self._is_reversed ^= True

    def _make(self, one: int, other: int) -> None:
        here, there = self._camp_of[one], self._camp_of[other]
        for camp, leaving, arriving in ((here, one, other), (there, other, one)):
            self._camp_of[arriving] = camp
            self._items_in[camp][self._items_in[camp].index(leaving)] = arriving
            self._loads[camp] += self._weights[arriving] - self._weights[leaving]

    def _trade(self, done: int, one: int, other: int, opening: int, most_added: int) -> None:
        """Makes the trade that begins after `done` swaps, if it can end without adding too many."""
        first = done + (opening == _SAVED)
        ending = self._ending(done, one, other, opening)
        if ending is None or opening + ending[1] > most_added:
            return
        (last, closing), instead = ending, {one: other, other: one}.get
        traded = [(instead(a, a), instead(b, b)) for a, b in self._swaps[first : last + (closing != _SAVED)]]
        self._swaps[done : last + 1] = [(one, other)] * (opening == _NEW) + traded + [(one, other)] * (closing == _NEW)

    def _ending(self, done: int, one: int, other: int, opening: int) -> tuple[int, int] | None:
        """The place of the trade's last swap, and what its end adds. None if a rule stops it before it can end.

        It plays on without the trade, and looks whether all would be legal with the two in each other's place.
        """
        camp_of, loads, weights, swaps = self._camp_of[:], self._loads[:], self._weights, self._swaps
        here, there, may_hold, instead = camp_of[one], camp_of[other], self._may_hold, {one: other, other: one}.get
        change = weights[other] - weights[one]  # 0 if no rule tells the two apart
        if opening == _NEW and not (may_hold(here, loads[here] + change) and may_hold(there, loads[there] - change)):
            return None
        places, may_swap = [], opening != _FREE  # where a new swap could end it
        for place in range(done, len(swaps)):
            a, b = swaps[place]
            left_a, left_b = camp_of[a], camp_of[b]
            camp_of[a], camp_of[b] = left_b, left_a
            loads[left_a] += weights[b] - weights[a]
            loads[left_b] += weights[a] - weights[b]
            if left_a in (here, there) or left_b in (here, there):
                moved = (camp_of[one] != here) + (camp_of[other] != there)
                here, there = camp_of[one], camp_of[other]
                if moved == 2:
                    if place == done:  # the swap that the trade begins by saving
                        continue
                    return place, _SAVED
                if change and moved and not self._may_swap(instead(a, a), instead(b, b), left_a, left_b):
                    break
                if here == there:
                    return place, _FREE
                if change and not (may_hold(here, loads[here] + change) and may_hold(there, loads[there] - change)):
                    break
                may_swap = self._may_swap(one, other, here, there)
            if may_swap:
                places.append(place)
        return (self._rng.choice(places), _NEW) if places else None

    def _may_swap(self, one: int, other: int, here: int, there: int) -> bool:
        """Whether the camps are linked, and these two may cross."""
        stopped, attributes = self._stopped[here].get(there), self._puzzle.attribute_numbers
        return stopped is not None and (attributes[one], attributes[other]) not in stopped

    def _ask_referee(self, camp: int, load: int) -> bool:
        names = dict(zip(self._puzzle.verdicts.roles, self._puzzle.verdicts.attributes, strict=True))
        held = [name for role, name in names.items() for _ in range((load >> _COUNT_BITS * role) % 2**_COUNT_BITS)]
        return not self._puzzle.referee.against_holding(camp, held)
