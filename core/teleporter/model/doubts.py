"""What is valid in a puzzle, but probably not what its setter meant."""

import difflib
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import chain, islice

from core.errors import excerpt
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.rules import Carrier, Conflict, Rule, fold

_MOST_DOUBTS = 5
_SEPARATORS = re.compile(r"\s*(?:[,;/|+&]|\band\b)\s*")


def doubts(puzzle: Puzzle) -> list[str]:
    about_rules = (doubt for rule in puzzle.rules if (doubt := doubt_about(puzzle, rule)))
    return list(dict.fromkeys(islice(chain(_about_attributes(puzzle), about_rules), _MOST_DOUBTS)))


def doubt_about(puzzle: Puzzle, rule: Rule) -> str | None:
    """Why a rule, or its guard, can never apply."""
    held = Counter(fold(item.attribute) for item in puzzle.items)
    words = excerpt(rule.sentence(puzzle.camps), 120)
    for name in rule.attributes:
        if not held[fold(name)]:
            close = nearest(name, puzzle.attributes, cutoff=0.75)
            cause = f"no item is {excerpt(name)}." + (f" Did you mean {excerpt(close)}?" if close else "")
            if isinstance(rule, Carrier):
                return f"No swap is possible, since {words} and {cause}"
            guard = isinstance(rule, Conflict) and name == rule.unless
            return f"{'The guard of' if guard else 'The rule'} {words} can never apply: {cause}"
    if isinstance(rule, Conflict) and len(rule.pair) == 1 and held[fold(rule.one)] == 1:
        return f"The rule {words} can never apply: only one item is {excerpt(rule.one)}."
    if isinstance(rule, Conflict) and max(puzzle.capacities) < 2:
        return f"The rule {words} can never apply: no camp holds two items."
    return None


def nearest(name: str, known: Sequence[str], cutoff: float = 0.6) -> str | None:
    # Clipped, since comparing takes time that grows with the square of the length.
    clipped = {fold(word)[:40]: word for word in known}
    return next((clipped[word] for word in difflib.get_close_matches(fold(name)[:40], clipped, 1, cutoff)), None)


def _about_attributes(puzzle: Puzzle) -> Iterator[str]:
    """Items that slip past the rules, because their attribute is a list or a misspelling of those that rules name."""
    named = {fold(name): name for rule in puzzle.rules for name in rule.attributes}
    ruled = [attribute for attribute in puzzle.attributes if fold(attribute) in named]
    for item in puzzle.items:
        if fold(item.attribute) in named:
            continue
        opening = f"No rule applies to {excerpt(item.name)}, which is {excerpt(item.attribute)}."
        if parts := [named[part] for part in _SEPARATORS.split(fold(item.attribute)) if part in named]:
            yield f"{opening} An item has one attribute: did you mean {' or '.join(map(excerpt, parts[:3]))}?"
        elif (close := nearest(item.attribute, ruled, cutoff=0.8)) and not re.search(r"\d|\b\w$", item.attribute):
            yield f"{opening} Did you mean {excerpt(close)}?"
