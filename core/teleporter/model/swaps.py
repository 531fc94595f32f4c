"""The swap, and the referee's answers about it in the words of a puzzle."""

from collections.abc import Sequence
from typing import NamedTuple

from core.teleporter.model.puzzle import Puzzle, State, Swap, link_between
from core.teleporter.model.rules import CampBan, Conflict, LinkBan, Rule, fold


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
    for rule in puzzle.referee.against_crossing(link, *(puzzle.items[item].attribute for item in swap)):
        if isinstance(rule, LinkBan):
            banned = _having(puzzle, swap, rule.attribute)
            way = f"between {puzzle.camps[here]} and {puzzle.camps[there]}"
            return Objection(f"{described(puzzle, banned[0])} can't cross {way}", banned, rule)
        return Objection(rule.sentence(puzzle.camps), swap, rule)
    return None


def objections_to_holding(puzzle: Puzzle, camp: int, held: Sequence[int]) -> list[Objection]:
    """One for each rule that these items would break in the camp. They are named in the order given."""
    objections, place = [], puzzle.camps[camp]
    for rule in puzzle.referee.against_holding(camp, (puzzle.items[item].attribute for item in held)):
        if isinstance(rule, CampBan):
            items = _having(puzzle, held, rule.attribute)
            reason = f"{described(puzzle, items[0])} is not allowed at {place}"
        else:
            assert isinstance(rule, Conflict)
            first, *rest = _having(puzzle, held, rule.one, rule.other)
            opposite = rule.other if fold(rule.one) == fold(puzzle.items[first].attribute) else rule.one
            items = (first, *_having(puzzle, rest, opposite))
            reason = f"{described(puzzle, first)} can't be with {described(puzzle, items[1])} at {place}"
            reason += f" unless {rule.unless} is there" if rule.unless else ""
        objections.append(Objection(reason, items, rule))
    return objections


def swapped(state: State, swap: Swap) -> State:
    one, other = swap
    after = list(state)
    after[one], after[other] = state[other], state[one]
    return tuple(after)


def partners(puzzle: Puzzle, state: State, item: int) -> list[int]:
    return [other for other in range(len(state)) if other != item and not objection_to(puzzle, state, (item, other))]


def _having(puzzle: Puzzle, items: Sequence[int], *attributes: str) -> tuple[int, ...]:
    wanted = set(map(fold, attributes))
    return tuple(item for item in items if fold(puzzle.items[item].attribute) in wanted)


def described(puzzle: Puzzle, item: int) -> str:
    name, attribute = puzzle.items[item].name, puzzle.items[item].attribute
    return name if fold(name) == fold(attribute) else f"{name} ({attribute})"
