"""Edits of rules and attributes. Each changes the one rule that it is asked to, and leaves the rest in their order."""

from dataclasses import replace
from typing import Any

from core.errors import InputError, excerpt
from core.teleporter.design.editing import filled
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.rules import Conflict, Rule, fold


def known_attributes(puzzle: Puzzle) -> dict[str, str]:
    """By folded name, in the order of the rule grid: as met down the item table, then those that only rules name."""
    known: dict[str, str] = {}
    in_rules = sorted((name for rule in puzzle.rules for name in rule.attributes), key=fold)
    for name in (*(puzzle.items[item].attribute for item in puzzle.table_order), *in_rules):
        known.setdefault(fold(name), name)
    return known


def add_rule(puzzle: Puzzle, rule: Rule) -> Puzzle:
    _check(puzzle, rule, puzzle.rules)
    return replace(puzzle, rules=(*puzzle.rules, rule))


def change_rule(puzzle: Puzzle, number: int, **changes: Any) -> Puzzle:
    before, after = puzzle.rules[:number], puzzle.rules[number + 1 :]
    rule = replace(puzzle.rules[number], **changes)
    _check(puzzle, rule, before + after)
    return replace(puzzle, rules=(*before, rule, *after))


def remove_rule(puzzle: Puzzle, number: int) -> Puzzle:
    return replace(puzzle, rules=puzzle.rules[:number] + puzzle.rules[number + 1 :])


def toggle_conflict(puzzle: Puzzle, one: str, other: str) -> Puzzle:
    new = Conflict(one, other)
    found = [rule for rule in puzzle.conflicts if rule.pair == new.pair]
    if len({rule.canonical(puzzle.camps) for rule in found}) > 1:
        raise InputError(f"{len(found)} rules keep {excerpt(one)} from {excerpt(other)}. Remove them one at a time.")
    if not found:
        return add_rule(puzzle, new)
    return replace(puzzle, rules=tuple(rule for rule in puzzle.rules if rule not in found))


def rename_attribute(puzzle: Puzzle, old: str, new: str) -> Puzzle:
    """In items, rules and icons. Under the name of another attribute, the two become one."""
    new = filled(new, "An attribute needs a name.")
    merging = fold(new) != fold(old) and fold(new) in known_attributes(puzzle)
    if merging:
        new = known_attributes(puzzle)[fold(new)]
        for rule in puzzle.rules:
            if {fold(old), fold(new)} <= set(map(fold, rule.attributes)):
                words = excerpt(rule.sentence(puzzle.camps), 120)
                raise InputError(f"{excerpt(old)} and {excerpt(new)} cannot become one while the rule {words} stands.")

    def renamed(value: Any, fields: tuple[str, ...]) -> Any:
        names = {field: getattr(value, field) for field in fields}
        return replace(value, **{field: new for field, name in names.items() if name and fold(name) == fold(old)})

    dropped = fold(old if merging else new) if fold(old) != fold(new) else None
    return replace(
        puzzle,
        items=tuple(renamed(item, ("attribute",)) for item in puzzle.items),
        rules=tuple(renamed(rule, rule.attribute_fields) for rule in puzzle.rules),
        icons=tuple(
            (new if fold(key) == fold(old) else key, icon) for key, icon in puzzle.icons if fold(key) != dropped
        ),
    )


def set_attribute_icon(puzzle: Puzzle, attribute: str, icon: str | None) -> Puzzle:
    icons = {fold(name): (name, chosen) for name, chosen in puzzle.icons} | {fold(attribute): (attribute, icon or "")}
    return replace(puzzle, icons=tuple(entry for entry in icons.values() if entry[1]))


def _check(puzzle: Puzzle, rule: Rule, others: tuple[Rule, ...]) -> None:
    if rule.guard and list(map(fold, rule.attributes)).count(fold(rule.guard)) > 1:
        raise InputError(f"{excerpt(rule.guard)} cannot guard its own pair. A guard is a third attribute.")
    table, key, _, single = rule.file_form
    if table == "links" and rule.camps not in puzzle.linked:
        raise InputError(f"{' and '.join(excerpt(puzzle.camps[camp]) for camp in rule.camps)} are not linked.")
    meaning = rule.canonical(puzzle.camps)
    for other in others:
        if type(other) is type(rule) and (single or other.canonical(puzzle.camps) == meaning):
            only = f" A puzzle has one {key} at most." * single
            raise InputError(f"There is already the rule {excerpt(other.sentence(puzzle.camps), 120)}.{only}")
