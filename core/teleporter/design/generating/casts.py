"""Where goals come from: a setter's cast, or casts drawn at random for given sizes.

A *cast* is a puzzle's camps, links, rules and items, without its start and goal.
"""

import random
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations_with_replacement, permutations
from typing import assert_never

from core.errors import InputError
from core.teleporter.design.editing import LINK_SHAPES, shaped_links
from core.teleporter.design.generating.goals import TooMany, every_goal, finished, random_goal, started_at
from core.teleporter.design.generating.kept import Kept
from core.teleporter.design.names import ADJECTIVES, CAMP_NAMES, NOUNS
from core.teleporter.model.faults import start_faults
from core.teleporter.model.puzzle import Item, Puzzle, check_limits, link_between
from core.teleporter.model.rules import CampBan, Carrier, Conflict, LinkBan, Referee, Rule
from core.teleporter.model.swaps import swapped

EXTRAS = ("guards", "bans", "carrier")  # the kinds of rule that can be asked for besides conflicts
EFFORT_TO_IMPROVE = 30_000_000  # on deals that already fit, in swaps tried

_EFFORT_TO_MAKE_RULES_MATTER = 1_500_000
_GUARD, _COURIER = "Guard", "Courier"
_ORDINARY = [attribute for attribute in ADJECTIVES if attribute not in (_GUARD, _COURIER)]
_NEUTRAL, *_LIVELY = _ORDINARY
_PAIRS = list(combinations_with_replacement(_LIVELY, 2))
_NEUTRAL_SHARE = 0.25
_GUARDED_SHARE = 0.4
_MOST_CAMPS_REORDERED = 6


@dataclass(frozen=True)
class Sizes:
    camps: int
    capacity: int
    links: str = "all"
    extras: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.camps < 2 or self.capacity < 1:
            raise InputError("A puzzle needs at least 2 camps with at least 1 item each.")
        check_limits(self.camps, self.camps * self.capacity)
        if self.links not in LINK_SHAPES:
            raise InputError(f"Links must be one of {', '.join(LINK_SHAPES)}.")
        if not set(self.extras) <= set(EXTRAS):
            raise InputError(f"Further rules must be among {', '.join(EXTRAS)}.")
        if "guards" in self.extras and self.capacity < 3:
            raise InputError("Guards need at least 3 items in a camp: a guard and the two that it keeps apart.")
        if "bans" in self.extras and self.camps * self.capacity < 3:
            raise InputError("Bans need at least 3 items: with 2, any ban stops the only swap.")


class GivenCast:
    """A setter's cast, of which only the start and the goal may change."""

    noun = "deal"
    can_be_redrawn = False
    always_measured = True

    def __init__(self, cast: Puzzle, kept: Kept) -> None:
        self._given = cast
        if all(home is None for home in cast.destinations):
            items = (item if item.name in kept.origins else replace(item, destination=0) for item in cast.items)
            cast = replace(cast, items=tuple(items))
        self._cast, self._kept, self.items = cast, kept, len(cast.items)
        self.pins, self.kept_words = kept.origins, kept.words

    def every_goal(self, rng: random.Random) -> tuple[int, Iterator[Puzzle]] | None:
        """How many there are, and each in turn. None if they are too many to list."""
        try:
            states = every_goal(self._cast, self._kept, rng)
        except TooMany:
            return None
        return len(states), (finished(started_at(self._cast, state)) for state in states)

    def fresh_goal(self, rng: random.Random) -> Puzzle | None:
        return random_goal(self._cast, self._kept, rng)

    def varied_goal(self, goal: Puzzle, rng: random.Random) -> Puzzle | None:
        one, other = rng.sample(self._kept.unsettled(goal), 2)
        varied = started_at(goal, swapped(goal.start, (one, other)))
        return None if start_faults(varied) else finished(varied)

    def named(self, puzzle: Puzzle, _seed: int) -> Puzzle:
        """The setter's hints are about one start and one goal, and nothing can tell whether they suit another."""
        return replace(puzzle, hints=()) if puzzle.hints and puzzle.identity != self._given.identity else puzzle

    def is_new(self, puzzle: Puzzle) -> bool:
        """Not if it is the setter's own, with like items exchanged or the camps turned round."""
        return _journeys(puzzle, range(len(puzzle.camps))) not in self._own_journeys

    @cached_property
    def _own_journeys(self) -> set[Hashable]:
        return {_journeys(self._given, order) for order in _symmetries(self._given)}

    def effort_after_a_fit(self, *, has_wishes: bool) -> int:
        """The first that fits may have flaws. If nothing is asked, any fits, and it is worth looking for a long one."""
        return _EFFORT_TO_MAKE_RULES_MATTER if has_wishes else EFFORT_TO_IMPROVE


class RandomCasts:
    """Casts of given sizes, each drawn with its goal. Until they are named, their items go by numbers."""

    noun = "puzzle"
    can_be_redrawn = True
    always_measured = False

    def __init__(self, sizes: Sizes) -> None:
        self.sizes, self.items = sizes, sizes.camps * sizes.capacity
        self.pins: dict[str, int] = {}
        self.kept_words: list[str] = []

    def every_goal(self, _rng: random.Random) -> None:
        return None

    def fresh_goal(self, rng: random.Random) -> Puzzle:
        links = None if self.sizes.links == "all" else shaped_links(self.sizes.links, self.sizes.camps)
        while True:
            conflicts = [
                _conflict(pair, self.sizes, rng)
                for pair in _PAIRS
                if rng.random() < (0.7 if pair[0] != pair[1] else 0.2)
            ]
            attributes = [
                new for _ in range(self.sizes.camps) for new in _campful(self.sizes.capacity, Referee(conflicts), rng)
            ]
            helpers = [_COURIER] * ("carrier" in self.sizes.extras) + [_GUARD] * ("guards" in self.sizes.extras)
            for k, helper in zip(rng.sample(range(len(attributes)), len(helpers)), helpers, strict=True):
                attributes[k] = helper
            items = tuple(Item(str(k), each, k // self.sizes.capacity, 0) for k, each in enumerate(attributes))
            rules: tuple[Rule, ...] = (*conflicts, Carrier(_COURIER)) if _COURIER in helpers else tuple(conflicts)
            cast = Puzzle("", CAMP_NAMES[: self.sizes.camps], items, rules, links)
            if "bans" in self.sizes.extras:
                cast = replace(
                    cast, rules=(*rules, *(_ban(cast, rng) for _ in range(rng.randint(1, self.sizes.camps))))
                )
            if _is_as_sized(cast, self.sizes):
                return finished(cast)

    def varied_goal(self, goal: Puzzle, rng: random.Random) -> Puzzle:
        """One change to a rule, an attribute or the goal."""
        while True:
            change = rng.choice(["conflict", "attribute", "goal", *["ban"] * ("bans" in self.sizes.extras)])
            one, other = rng.sample(range(len(goal.items)), 2)
            if change == "goal":
                varied = started_at(goal, swapped(goal.start, (one, other)))
            elif change == "attribute":
                item = replace(goal.items[one], attribute=rng.choice(_ORDINARY))
                varied = replace(goal, items=(*goal.items[:one], item, *goal.items[one + 1 :]))
            else:
                rule = _ban(goal, rng) if change == "ban" else _conflict(rng.choice(_PAIRS), self.sizes, rng)
                kept = tuple(old for old in goal.rules if _unguarded(old) != _unguarded(rule))
                varied = replace(goal, rules=kept if kept != goal.rules else (*kept, rule))
            if _is_as_sized(varied, self.sizes):
                return finished(varied)

    def named(self, puzzle: Puzzle, seed: int) -> Puzzle:
        """With a title, names for its items, and only the rules that can apply."""
        rng = random.Random(seed)
        items = tuple(
            replace(item, name=f"{rng.choice(ADJECTIVES[item.attribute])} {noun}", row=None)
            for item, noun in zip(puzzle.items, rng.sample(NOUNS, len(puzzle.items)), strict=True)
        )
        rules = tuple(sorted(_applying(puzzle), key=lambda rule: rule.attributes))
        return replace(
            puzzle, title=f"{self.sizes.camps} camps of {self.sizes.capacity}, seed {seed}", items=items, rules=rules
        )

    def is_new(self, _puzzle: Puzzle) -> bool:
        return True

    def effort_after_a_fit(self, *, has_wishes: bool) -> int:
        """In the first cast that fits, guards and bans are often idle."""
        return _EFFORT_TO_MAKE_RULES_MATTER if self.sizes.extras else 0


Casts = GivenCast | RandomCasts


def _journeys(puzzle: Puzzle, order: Sequence[int]) -> Hashable:
    """Each item's role, start and goal, with the camps renumbered by `order`."""
    journeys = Counter(
        (role, order[item.origin], None if item.destination is None else order[item.destination])
        for role, item in zip(puzzle.roles, puzzle.items, strict=True)
    )
    return frozenset(journeys.items())


def _symmetries(cast: Puzzle) -> list[Sequence[int]]:
    """The ways to renumber the camps that keep every link and ban. Of many camps, only the way that they have."""
    camps, verdicts = range(len(cast.camps)), cast.verdicts

    def links_and_bans(order: Sequence[int]) -> object:
        links = {link_between(order[a], order[b]): verdicts.stopped((a, b)) for a, b in cast.linked}
        return links, {order[camp]: barred for camp, barred in verdicts.barred.items()}

    orders, own = permutations(camps) if len(camps) <= _MOST_CAMPS_REORDERED else [camps], links_and_bans(camps)
    return [order for order in orders if links_and_bans(order) == own]


def _campful(capacity: int, referee: Referee, rng: random.Random) -> list[str]:
    present: list[str] = []
    for _ in range(capacity):
        fitting = [new for new in _LIVELY if not referee.against_holding(None, [*dict.fromkeys(present), new])]
        present.append(rng.choice(fitting) if fitting and rng.random() > _NEUTRAL_SHARE else _NEUTRAL)
    return present


def _conflict(pair: tuple[str, str], sizes: Sizes, rng: random.Random) -> Conflict:
    return Conflict(*pair, _GUARD if "guards" in sizes.extras and rng.random() < _GUARDED_SHARE else None)


def _unguarded(rule: Rule) -> Rule:
    match rule:
        case Conflict():
            return replace(rule, unless=None)
        case CampBan() | LinkBan() | Carrier():
            return rule
        case _:
            assert_never(rule)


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
    match rule:
        case Conflict():
            return "guards" if rule.unless else None
        case CampBan() | LinkBan():
            return "bans"
        case Carrier():
            return "carrier"
        case _:
            assert_never(rule)
