"""The designer's edits, each from a puzzle to a new one. They may leave it unfinished, but never malformed."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import chain, count

from core.errors import InputError, excerpt
from core.teleporter.design.names import CAMP_NAMES
from core.teleporter.model.puzzle import Item, Puzzle, check_limits
from core.teleporter.model.rules import CampBan, Conflict, LinkBan, Rule, fold


def new_puzzle() -> Puzzle:
    items = (Item("Item 1", "Neutral", 0, 1), Item("Item 2", "Neutral", 1, 0))
    return Puzzle("Untitled", CAMP_NAMES[:2], items)


def add_camp(puzzle: Puzzle) -> Puzzle:
    check_limits(len(puzzle.camps) + 1, len(puzzle.items))
    return replace(puzzle, camps=(*puzzle.camps, _unused(chain(CAMP_NAMES, _numbered("Camp")), puzzle.camps)))


def rename_camp(puzzle: Puzzle, camp: int, name: str) -> Puzzle:
    name = _filled(name, "A camp needs a name.")
    if any(fold(name) == fold(other) for k, other in enumerate(puzzle.camps) if k != camp):
        raise InputError(f"There is already a camp named {excerpt(name)}.")
    return replace(puzzle, camps=(*puzzle.camps[:camp], name, *puzzle.camps[camp + 1 :]))


def remove_camp(puzzle: Puzzle, camp: int) -> Puzzle:
    """Its items go with it, and items that were bound for it may end anywhere."""
    if len(puzzle.camps) == 1:
        raise InputError("A puzzle needs a camp. Add another before removing this one.")
    kept = [k for k in range(len(puzzle.camps)) if k != camp]
    number: dict[int | None, int] = {old: new for new, old in enumerate(kept)}
    items = [item for item in puzzle.items if item.origin != camp]
    rules: list[Rule] = []
    for rule in puzzle.rules:
        if isinstance(rule, CampBan):
            rules += [replace(rule, camp=number[rule.camp])] if rule.camp != camp else []
        elif isinstance(rule, LinkBan):
            rules += [replace(rule, link=(number[rule.link[0]], number[rule.link[1]]))] if camp not in rule.link else []
        else:
            rules.append(rule)
    return replace(
        puzzle,
        rules=tuple(rules),
        camp_looks=tuple(puzzle.camp_looks[k] for k in kept),
        camps=tuple(puzzle.camps[k] for k in kept),
        items=tuple(
            replace(item, origin=number[item.origin], destination=number.get(item.destination)) for item in items
        ),
        links=puzzle.links and tuple((number[a], number[b]) for a, b in puzzle.links if camp not in (a, b)),
    )


def add_item(puzzle: Puzzle, camp: int) -> Puzzle:
    check_limits(len(puzzle.camps), len(puzzle.items) + 1)
    name = _unused(_numbered("Item"), [item.name for item in puzzle.items])
    return _with_items(puzzle, [*puzzle.items, Item(name, "Neutral", camp, camp)])


def remove_item(puzzle: Puzzle, item: int) -> Puzzle:
    return _with_items(puzzle, puzzle.items[:item] + puzzle.items[item + 1 :])


def rename_item(puzzle: Puzzle, item: int, name: str) -> Puzzle:
    name = _filled(name, "An item needs a name.")
    if any(name == other.name for k, other in enumerate(puzzle.items) if k != item):
        raise InputError(f"There is already an item named {excerpt(name)}.")
    return _changed(puzzle, {item: replace(puzzle.items[item], name=name)})


def set_attribute(puzzle: Puzzle, item: int, attribute: str) -> Puzzle:
    attribute = _filled(attribute, "An item needs an attribute. One that conflicts with nothing could be Neutral.")
    return _changed(puzzle, {item: replace(puzzle.items[item], attribute=attribute)})


def set_origin(puzzle: Puzzle, item: int, camp: int) -> Puzzle:
    return _changed(puzzle, {item: replace(puzzle.items[item], origin=camp)})


def set_destination(puzzle: Puzzle, item: int, camp: int | None) -> Puzzle:
    return _changed(puzzle, {item: replace(puzzle.items[item], destination=camp)})


def exchange_origins(puzzle: Puzzle, one: int, other: int) -> Puzzle:
    a, b = puzzle.items[one], puzzle.items[other]
    return _changed(puzzle, {one: replace(b, origin=a.origin), other: replace(a, origin=b.origin)})


def exchange_destinations(puzzle: Puzzle, one: int, other: int) -> Puzzle:
    homes = puzzle.destinations
    return set_destination(set_destination(puzzle, one, homes[other]), other, homes[one])


def with_goal(puzzle: Puzzle, goal: Sequence[int]) -> Puzzle:
    return _with_items(puzzle, [replace(item, destination=camp) for item, camp in zip(puzzle.items, goal, strict=True)])


def toggle_conflict(puzzle: Puzzle, attribute: str, other: str) -> Puzzle:
    if not puzzle.in_conflict(attribute, other):
        return replace(puzzle, rules=(*puzzle.rules, Conflict(attribute, other)))
    gone = puzzle.referee.against_holding(None, (attribute, other))
    return replace(puzzle, rules=tuple(rule for rule in puzzle.rules if rule not in gone))


def toggle_link(puzzle: Puzzle, camp: int, other: int) -> Puzzle:
    links = puzzle.linked ^ {(min(camp, other), max(camp, other))}
    all_linked = len(links) == len(puzzle.camps) * (len(puzzle.camps) - 1) // 2
    return replace(puzzle, links=None if all_linked else tuple(sorted(links)))


def _changed(puzzle: Puzzle, changes: dict[int, Item]) -> Puzzle:
    return _with_items(puzzle, [changes.get(k, item) for k, item in enumerate(puzzle.items)])


def _with_items(puzzle: Puzzle, items: Iterable[Item]) -> Puzzle:
    return replace(puzzle, items=tuple(sorted(items, key=lambda item: item.origin)))


def _filled(text: str, complaint: str) -> str:
    if not text.strip():
        raise InputError(complaint)
    return text.strip()


def _numbered(stem: str) -> Iterable[str]:
    return (f"{stem} {k}" for k in count(1))


def _unused(candidates: Iterable[str], taken: Iterable[str]) -> str:
    folded = set(map(fold, taken))
    return next(name for name in candidates if fold(name) not in folded)
