"""The rule that every swap must obey."""

from collections.abc import Sequence
from typing import NamedTuple

from core.teleporter.model.puzzle import Puzzle, State, Swap


class Objection(NamedTuple):
    """What is wrong, in words, and the items that it is about."""

    reason: str
    items: tuple[int, ...] = ()


def objection_to(puzzle: Puzzle, state: State, swap: Swap) -> Objection | None:
    """Why two items may not trade places, or None if they may."""
    one, other = swap
    here, there = sorted((state[one], state[other]))
    if here == there:
        names = f"{puzzle.items[one].name} and {puzzle.items[other].name}"
        return Objection(f"{names} are both at {puzzle.camps[here]}: a swap needs two camps", swap)
    if (here, there) not in puzzle.linked:
        return Objection(f"{puzzle.camps[state[one]]} has no link to {puzzle.camps[state[other]]}", swap)
    after = swapped(state, swap)
    return clash_of(puzzle, after, one) or clash_of(puzzle, after, other)


def clash_of(puzzle: Puzzle, places: Sequence[int | None], item: int) -> Objection | None:
    """The conflict that an item has with those in the same place, if any."""
    camp = places[item]
    foes = sorted(foe for foe in puzzle.foes[item] if foe != item and places[foe] == camp)
    if camp is None or not foes:
        return None
    own, first = (f"{puzzle.items[k].name} ({puzzle.items[k].attribute})" for k in (item, foes[0]))
    return Objection(f"{own} can't be with {first} at {puzzle.camps[camp]}", (item, *foes))


def swapped(state: State, swap: Swap) -> State:
    one, other = swap
    after = list(state)
    after[one], after[other] = state[other], state[one]
    return tuple(after)


def partners(puzzle: Puzzle, state: State, item: int) -> list[int]:
    return [other for other in range(len(state)) if other != item and not objection_to(puzzle, state, (item, other))]
