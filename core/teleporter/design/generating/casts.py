"""Casts drawn at random for given sizes. Until they are named, their items go by numbers."""

import random
from collections import Counter
from dataclasses import replace
from itertools import combinations_with_replacement

from core.teleporter.design.editing import shaped_links
from core.teleporter.design.generating.goals import finished, started_at
from core.teleporter.design.generating.request import Sizes
from core.teleporter.design.names import ADJECTIVES, CAMP_NAMES, NOUNS
from core.teleporter.model.checks import start_faults
from core.teleporter.model.puzzle import Item, Puzzle
from core.teleporter.model.rules import CampBan, Carrier, Conflict, LinkBan, Referee, Rule
from core.teleporter.model.swaps import swapped

_GUARD, _COURIER = "Guard", "Courier"
_ORDINARY = [attribute for attribute in ADJECTIVES if attribute not in (_GUARD, _COURIER)]
_NEUTRAL, *_LIVELY = _ORDINARY
_PAIRS = list(combinations_with_replacement(_LIVELY, 2))
_NEUTRAL_SHARE = 0.25
_GUARDED_SHARE = 0.4


def drawn_goal(sizes: Sizes, rng: random.Random) -> Puzzle:
    links = None if sizes.links == "all" else shaped_links(sizes.links, sizes.camps)
    while True:
        conflicts = [
            _conflict(pair, sizes, rng) for pair in _PAIRS if rng.random() < (0.7 if pair[0] != pair[1] else 0.2)
        ]
        attributes = [new for _ in range(sizes.camps) for new in _company(sizes.capacity, Referee(conflicts), rng)]
        helpers = [_COURIER] * ("carrier" in sizes.extras) + [_GUARD] * ("guards" in sizes.extras)
        for k, helper in zip(rng.sample(range(len(attributes)), len(helpers)), helpers, strict=True):
            attributes[k] = helper
        items = tuple(Item(str(k), attribute, k // sizes.capacity) for k, attribute in enumerate(attributes))
        rules: tuple[Rule, ...] = (*conflicts, Carrier(_COURIER)) if _COURIER in helpers else tuple(conflicts)
        cast = Puzzle("", CAMP_NAMES[: sizes.camps], items, rules, links)
        if "bans" in sizes.extras:
            cast = replace(cast, rules=(*rules, *(_ban(cast, rng) for _ in range(rng.randint(1, sizes.camps)))))
        if _is_as_sized(cast, sizes):
            return finished(cast)


def varied_cast(goal: Puzzle, sizes: Sizes, rng: random.Random) -> Puzzle:
    """One change to a rule, an attribute or the goal."""
    while True:
        change = rng.choice(["conflict", "attribute", "goal", *["ban"] * ("bans" in sizes.extras)])
        one, other = rng.sample(range(len(goal.items)), 2)
        if change == "goal":
            varied = started_at(goal, swapped(goal.start, (one, other)))
        elif change == "attribute":
            item = replace(goal.items[one], attribute=rng.choice(_ORDINARY))
            varied = replace(goal, items=(*goal.items[:one], item, *goal.items[one + 1 :]))
        else:
            rule = _ban(goal, rng) if change == "ban" else _conflict(rng.choice(_PAIRS), sizes, rng)
            kept = tuple(old for old in goal.rules if _unguarded(old) != _unguarded(rule))
            varied = replace(goal, rules=kept if kept != goal.rules else (*kept, rule))
        if _is_as_sized(varied, sizes):
            return finished(varied)


def named(puzzle: Puzzle, sizes: Sizes, seed: int) -> Puzzle:
    """With a title, names for its items, and only the rules that can apply."""
    rng = random.Random(seed)
    items = tuple(
        replace(item, name=f"{rng.choice(ADJECTIVES[item.attribute])} {noun}")
        for item, noun in zip(puzzle.items, rng.sample(NOUNS, len(puzzle.items)), strict=True)
    )
    rules = tuple(sorted(_applying(puzzle), key=lambda rule: rule.attributes))
    return replace(puzzle, title=f"{sizes.camps} camps of {sizes.capacity}, seed {seed}", items=items, rules=rules)


def _company(capacity: int, referee: Referee, rng: random.Random) -> list[str]:
    present: list[str] = []
    for _ in range(capacity):
        fitting = [new for new in _LIVELY if not referee.against_holding(None, [*dict.fromkeys(present), new])]
        present.append(rng.choice(fitting) if fitting and rng.random() > _NEUTRAL_SHARE else _NEUTRAL)
    return present


def _conflict(pair: tuple[str, str], sizes: Sizes, rng: random.Random) -> Conflict:
    return Conflict(*pair, _GUARD if "guards" in sizes.extras and rng.random() < _GUARDED_SHARE else None)


def _unguarded(rule: Rule) -> Rule:
    return replace(rule, unless=None) if isinstance(rule, Conflict) else rule


def _ban(cast: Puzzle, rng: random.Random) -> Rule:
    """One that the start obeys."""
    attribute, camp = rng.choice(cast.attributes), rng.randrange(len(cast.camps))
    if rng.random() < 0.5 and all((item.attribute, item.origin) != (attribute, camp) for item in cast.items):
        return CampBan(camp, attribute)
    return LinkBan(rng.choice(sorted(cast.linked)), attribute)


def _applying(cast: Puzzle) -> list[Rule]:
    held, company = Counter(item.attribute for item in cast.items), cast.capacities[0]
    rules = dict.fromkeys(cast.rules)
    return [rule for rule in rules if len(rule.attributes) <= company and Counter(rule.attributes) <= held]


def _is_as_sized(cast: Puzzle, sizes: Sizes) -> bool:
    """Whether its start is valid, and it has every kind of rule that is asked for."""
    return not start_faults(cast) and (not sizes.extras or set(sizes.extras) <= set(map(_extra, _applying(cast))))


def _extra(rule: Rule) -> str | None:
    if isinstance(rule, Conflict):
        return "guards" if rule.unless else None
    return "carrier" if isinstance(rule, Carrier) else "bans"
