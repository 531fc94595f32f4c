"""The referee's answers in advance, for code that cannot ask about every swap. Attributes go by number.

The tables can hold a camp's rule only if one or two attributes break it and at most one more mends it, and a link's
rule only if it looks at the two attributes that cross. Any other kind must not be let through `_places_named`.
"""

from collections.abc import Hashable
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple, assert_never

from core.teleporter.model.rules import CampBan, Carrier, Conflict, Link, LinkBan, Referee, Rule

Pair = tuple[int, int]


class Clash(NamedTuple):
    one: int
    other: int
    guard: int | None


class Verdicts:
    def __init__(self, rules: tuple[Rule, ...], attributes: tuple[str, ...]) -> None:
        self.attributes = attributes
        self._referee = referee = Referee(rules)
        camps, links = _places_named(rules)
        self._pairs = list(combinations_with_replacement(range(len(attributes)), 2))
        # By camp: the attributes that it may not hold even alone.
        self.barred = {
            camp: frozenset(k for k, name in enumerate(attributes) if referee.against_holding(camp, [name]))
            for camp in camps
        }
        self.clashes = tuple(dict.fromkeys(clash for pair in self._pairs for clash in self._clashes_of(*pair)))
        self._stopped = {link: self._stopped_on(link) for link in (None, *links)}

    def stopped(self, link: Link) -> frozenset[Pair]:
        """The pairs that may not trade places over a link, in both orders."""
        return self._stopped.get(link, self._stopped[None])

    @cached_property
    def roles(self) -> tuple[int, ...]:
        """By attribute. Those with the same role get the same answers, so one can stand in for the other."""
        numbers: dict[Hashable, int] = {}
        return tuple(numbers.setdefault(self._answers_to(k), len(numbers)) for k in range(len(self.attributes)))

    def _answers_to(self, own: int) -> Hashable:
        return (
            frozenset(camp for camp, barred in self.barred.items() if own in barred),
            frozenset((one + other - own, guard) for one, other, guard in self.clashes if own in (one, other)),
            # Where a pair needs two guards, neither can stand in for the other.
            own if any(clash.guard == own for clash in self.clashes) else None,
            tuple(tuple((own, k) in pairs for k in range(len(self.attributes))) for pairs in self._stopped.values()),
        )

    def _clashes_of(self, one: int, other: int) -> list[Clash]:
        ask, pair = self._referee.against_holding, [self.attributes[one], self.attributes[other]]
        clashes = []
        for rule in ask(None, pair):
            guards = (k for k, name in enumerate(self.attributes) if rule not in ask(None, [*pair, name]))
            clashes.append(Clash(one, other, next(guards, None) if rule.guard else None))
        return clashes

    def _stopped_on(self, link: Link | None) -> frozenset[Pair]:
        ask, names = self._referee.against_crossing, self.attributes
        stopped = [(one, other) for one, other in self._pairs if ask(link, names[one], names[other])]
        return frozenset([*stopped, *((other, one) for one, other in stopped)])


def _places_named(rules: tuple[Rule, ...]) -> tuple[set[int], set[Link]]:
    """The camps and the links that need tables of their own. Fails on a kind of rule that the tables cannot hold."""
    camps, links = set(), set()
    for rule in rules:
        match rule:
            case CampBan():
                camps.add(rule.camp)
            case LinkBan():
                links.add(rule.link)
            case Conflict() | Carrier():
                pass
            case _:
                assert_never(rule)
    return camps, links


# Many deals of one cast share their verdicts.
verdicts_of = lru_cache(maxsize=64)(Verdicts)
