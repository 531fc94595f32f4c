"""What is valid in a puzzle, but probably not what its setter meant."""

import difflib
import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain, islice

from core.errors import excerpt
from core.teleporter.model.puzzle import Item, Puzzle
from core.teleporter.model.rules import Carrier, Conflict, Rule, fold

_MOST_DOUBTS = 5
_ONE_OF_A_SERIES = re.compile(r"\d|\b\w$")  # Team 2, Type B
_SEPARATORS = re.compile(r"[,;/|+&]|\band\b")


def doubts(puzzle: Puzzle) -> list[str]:
    about_items = (doubt_about_item(puzzle, item) for item in puzzle.items)
    about_rules = (doubt_about(puzzle, rule, quoting=True) for rule in puzzle.rules)
    return list(dict.fromkeys(islice(filter(None, chain(about_items, about_rules)), _MOST_DOUBTS)))


def doubt_about(puzzle: Puzzle, rule: Rule, *, quoting: bool = False) -> str | None:
    """Why a rule, or its guard, can never apply."""
    held = Counter(fold(item.attribute) for item in puzzle.items)
    which = f"rule {excerpt(rule.sentence(puzzle.camps), 120)}" if quoting else "rule"
    for name in rule.attributes:
        if not held[fold(name)]:
            close = nearest(name, puzzle.attributes, cutoff=0.75)
            cause = f"no item is {excerpt(name)}." + (f" Did you mean {excerpt(close)}?" if close else "")
            if isinstance(rule, Carrier):
                return f"No swap is possible under the {which}: {cause}"
            guard = isinstance(rule, Conflict) and name == rule.unless
            return f"The {'guard of the ' * guard}{which} can never apply: {cause}"
    if isinstance(rule, Conflict) and len(rule.pair) == 1 and held[fold(rule.one)] == 1:
        return f"The {which} can never apply: only one item is {excerpt(rule.one)}."
    if isinstance(rule, Conflict) and max(puzzle.capacities) < 2:
        return f"The {which} can never apply: no camp holds two items."
    return None


def doubt_about_item(puzzle: Puzzle, item: Item) -> str | None:
    """Whether it slips past the rules, because its attribute is a list or a misspelling of those that rules name."""
    named = puzzle.ruled_attributes
    if fold(item.attribute) in named:
        return None
    opening = f"No rule applies to {excerpt(item.name)}, which is {excerpt(item.attribute)}."
    if parts := [named[part] for part in map(fold, _SEPARATORS.split(fold(item.attribute))) if part in named]:
        return f"{opening} An item has one attribute: did you mean {' or '.join(map(excerpt, parts[:3]))}?"
    ruled = [attribute for attribute in puzzle.attributes if fold(attribute) in named]
    close = None if _ONE_OF_A_SERIES.search(item.attribute) else nearest(item.attribute, ruled, cutoff=0.8)
    return close and f"{opening} Did you mean {excerpt(close)}?"


def nearest(name: str, known: Sequence[str], cutoff: float = 0.6) -> str | None:
    # Clipped, since comparing takes time that grows with the square of the length.
    clipped = {fold(word)[:40]: word for word in known}
    return next((clipped[word] for word in difflib.get_close_matches(fold(name)[:40], clipped, 1, cutoff)), None)
