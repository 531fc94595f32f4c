"""A swap: whether it is allowed, why not, and how it is put in words."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from core.teleporter.model.puzzle import Puzzle, State, Swap, link_between
from core.teleporter.model.rules import Rule, Situation, fold


class Objection(NamedTuple):
    """What is wrong, in words, with the items and the rule that it is about."""

    reason: str
    items: tuple[int, ...] = ()
    rule: Rule | None = None


def objection_to(puzzle: Puzzle, state: State, swap: Swap) -> Objection | None:
    """Why two items may not trade places, or None if they may."""
    one, other = swap
    if state[one] == state[other]:
        names = f"{puzzle.items[one].name} and {puzzle.items[other].name}"
        return Objection(f"{names} are both at {puzzle.camps[state[one]]}: a swap needs two camps", swap)
    if objection := objection_to_crossing(puzzle, state[one], state[other], swap):
        return objection
    after = swapped(state, swap)
    for arriving in swap:
        held = [arriving, *(item for item, camp in enumerate(after) if camp == after[arriving] and item != arriving)]
        if objections := objections_to_holding(puzzle, after[arriving], held):
            return objections[0]
    return None


def objection_to_crossing(puzzle: Puzzle, here: int, there: int, swap: Swap) -> Objection | None:
    link = link_between(here, there)
    if link not in puzzle.linked:
        return Objection(f"{puzzle.camps[here]} has no link to {puzzle.camps[there]}", swap)
    broken = puzzle.referee.against_crossing(link, *(puzzle.items[item].attribute for item in swap))
    return _objection(puzzle, broken[0], swap, here, there) if broken else None


def objections_to_holding(puzzle: Puzzle, camp: int, held: Sequence[int]) -> list[Objection]:
    """One for each rule that these items would break in the camp. They are named in the order given."""
    broken = puzzle.referee.against_holding(camp, (puzzle.items[item].attribute for item in held))
    return [_objection(puzzle, rule, held, camp) for rule in broken]


def _objection(puzzle: Puzzle, rule: Rule, items: Sequence[int], *camps: int) -> Objection:
    attributes = {item: fold(puzzle.items[item].attribute) for item in items}
    situation = Situation(attributes, tuple(puzzle.camps[camp] for camp in camps), partial(described, puzzle))
    return Objection(*rule.objection(situation), rule)


def swapped(state: State, swap: Swap) -> State:
    one, other = swap
    after = list(state)
    after[one], after[other] = state[other], state[one]
    return tuple(after)


def partners(puzzle: Puzzle, state: State, item: int) -> list[int]:
    return [other for other in range(len(state)) if other != item and not objection_to(puzzle, state, (item, other))]


def described(puzzle: Puzzle, item: int) -> str:
    """Its name and its attribute, unless the name holds that already, as "Head Chef" does."""
    name, attribute = puzzle.items[item].name, puzzle.items[item].attribute
    return name if f" {fold(attribute)} " in f" {fold(name)} " else f"{name} ({attribute})"


def swap_words(puzzle: Puzzle, swap: Swap) -> str:
    return " ⇄ ".join(puzzle.items[item].name for item in swap)


def swap_in_prose(puzzle: Puzzle, swap: Swap) -> str:
    return " with ".join(puzzle.items[item].name for item in swap)


def camp_lines(puzzle: Puzzle, state: State) -> list[str]:
    return [
        f"{name}: {', '.join(item.name for item, at in zip(puzzle.items, state, strict=True) if at == camp)}"
        for camp, name in enumerate(puzzle.camps)
    ]


def listed(phrases: list[str], conjunction: str = "and") -> str:
    return f" {conjunction} ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))
