"""The referee's answers in advance, for code that cannot ask about every swap. Attributes go by number.

A few questions tell all, since a camp's rule is broken by one or two attributes and mended by at most one more.
"""

from collections.abc import Hashable
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement
from typing import NamedTuple

from core.teleporter.model.rules import CampBan, Link, LinkBan, Referee, Rule

Pair = tuple[int, int]


class Clash(NamedTuple):
    one: int
    other: int
    guard: int | None


class Verdicts:
    def __init__(self, rules: tuple[Rule, ...], attributes: tuple[str, ...]) -> None:
        self.attributes = attributes
        self._referee = referee = Referee(rules)
        self._pairs = list(combinations_with_replacement(range(len(attributes)), 2))
        # By camp: the attributes that it may not hold even alone.
        self.barred = {
            camp: frozenset(k for k, name in enumerate(attributes) if referee.against_holding(camp, [name]))
            for camp in {rule.camp for rule in rules if isinstance(rule, CampBan)}
        }
        self.clashes = tuple(dict.fromkeys(clash for pair in self._pairs for clash in self._clashes_of(*pair)))
        named = {rule.link for rule in rules if isinstance(rule, LinkBan)}
        self._stopped = {link: self._stopped_on(link) for link in (None, *named)}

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
            clashes.append(Clash(one, other, next(guards, None) if len(rule.attributes) > len(pair) else None))
        return clashes

    def _stopped_on(self, link: Link | None) -> frozenset[Pair]:
        ask, names = self._referee.against_crossing, self.attributes
        stopped = [(one, other) for one, other in self._pairs if ask(link, names[one], names[other])]
        return frozenset([*stopped, *((other, one) for one, other in stopped)])


# Many deals of one cast share their verdicts.
verdicts_of = lru_cache(maxsize=64)(Verdicts)
