"""Warnings about things that are valid in a puzzle, but probably not what its setter meant."""

import difflib
import re
from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from itertools import chain, islice
from typing import assert_never

from core.errors import excerpt
from core.teleporter.model.puzzle import Item, Puzzle
from core.teleporter.model.rules import CampBan, Carrier, Conflict, LinkBan, Rule, fold

_MOST_WARNINGS = 5
_ONE_OF_A_SERIES = re.compile(r"\d|\b\w$")  # Team 2, Type B
_SEPARATORS = re.compile(r"[,;/|+&]|\band\b")


def warnings_about(puzzle: Puzzle) -> list[str]:
    about_items = (warning_about_item(puzzle, item) for item in puzzle.items)
    about_rules = (warning_about_rule(puzzle, rule, quoting=True) for rule in puzzle.rules)
    about_camps = (warning_about_camp(puzzle, camp) for camp in range(len(puzzle.camps)))
    return list(dict.fromkeys(islice(filter(None, chain(about_items, about_rules, about_camps)), _MOST_WARNINGS)))


def warning_about_camp(puzzle: Puzzle, camp: int) -> str | None:
    """Why no swap can ever reach it. A puzzle without items is only begun, and gets none."""
    name = excerpt(puzzle.camps[camp])
    if not puzzle.capacities[camp]:
        return f"{name} is empty, so nothing can be swapped into it or through it." if puzzle.items else None
    if len(puzzle.camps) > 1 and not any(camp in link for link in puzzle.linked):
        return f"{name} has no link, so nothing can leave it."
    return None


def warning_about_rule(puzzle: Puzzle, rule: Rule, *, quoting: bool = False) -> str | None:
    """Why a rule, or its guard, can never apply."""
    held = Counter(fold(item.attribute) for item in puzzle.items)
    which = f"rule {excerpt(rule.sentence(puzzle.camps), 120)}" if quoting else "rule"
    missing = next((name for name in rule.attributes if not held[fold(name)]), None)
    cause = None
    if missing is not None:
        close = closest_name(missing, puzzle.attributes, cutoff=0.75)
        cause = f"no item is {excerpt(missing)}." + (f" Did you mean {excerpt(close)}?" if close else "")
    match rule:
        case Carrier():
            return cause and f"No swap is possible under the {which}: {cause}"
        case Conflict():
            if cause and missing == rule.unless:
                which = f"guard of the {which}"
            elif not cause and len(rule.pair) == 1 and held[fold(rule.one)] == 1:
                cause = f"only one item is {excerpt(rule.one)}."
            elif not cause and max(puzzle.capacities) < 2:
                cause = "no camp holds two items."
        case CampBan() | LinkBan():
            pass
        case _:
            assert_never(rule)
    return cause and f"The {which} can never apply: {cause}"


def warning_about_item(puzzle: Puzzle, item: Item) -> str | None:
    """Whether it slips past the rules, because its attribute is a list or a misspelling of those that rules name."""
    named = puzzle.ruled_attributes
    if fold(item.attribute) in named:
        return None
    opening = f"No rule applies to {excerpt(item.name)}, which is {excerpt(item.attribute)}."
    if parts := [named[part] for part in map(fold, _SEPARATORS.split(fold(item.attribute))) if part in named]:
        return f"{opening} An item has one attribute: did you mean {' or '.join(map(excerpt, parts[:3]))}?"
    ruled = tuple(attribute for attribute in puzzle.attributes if fold(attribute) in named)
    close = None if _ONE_OF_A_SERIES.search(item.attribute) else _misspelled(item.attribute, ruled)
    return close and f"{opening} Did you mean {excerpt(close)}?"


@lru_cache(maxsize=128)  # many items share an attribute, and each edit asks again
def _misspelled(attribute: str, ruled: tuple[str, ...]) -> str | None:
    return closest_name(attribute, ruled, cutoff=0.8)


def closest_name(name: str, known: Sequence[str], cutoff: float = 0.6) -> str | None:
    # Clipped, since comparing takes time that grows with the square of the length.
    clipped = {fold(word)[:40]: word for word in known}
    return next((clipped[word] for word in difflib.get_close_matches(fold(name)[:40], clipped, 1, cutoff)), None)
