"""The four kinds of rule, and the two questions that they answer. Nothing else decides what is allowed.

May this camp hold these attributes? May these two cross this link? An answer lists the rules that say no.
"""

import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations

Link = tuple[int, int]  # the lower camp first


@lru_cache(maxsize=1024)
def fold(name: str) -> str:
    """What references to camps and attributes are compared by."""
    return unicodedata.normalize("NFKC", name).strip().casefold()


@dataclass(frozen=True)
class Conflict:
    """The two may not share a camp, unless a guard is there too."""

    one: str
    other: str
    unless: str | None = None

    @property
    def attributes(self) -> tuple[str, ...]:
        return (self.one, self.other) if self.unless is None else (self.one, self.other, self.unless)

    @property
    def pair(self) -> frozenset[str]:
        return frozenset((fold(self.one), fold(self.other)))

    def sentence(self, _camps: Sequence[str]) -> str:
        other = f"another {self.other}" if len(self.pair) == 1 else self.other
        return f"{self.one} can't be with {other}" + (f" unless {self.unless} is there" if self.unless else "")


@dataclass(frozen=True)
class CampBan:
    camp: int
    attribute: str

    @property
    def attributes(self) -> tuple[str, ...]:
        return (self.attribute,)

    def sentence(self, camps: Sequence[str]) -> str:
        return f"{self.attribute} can't enter {camps[self.camp]}"


@dataclass(frozen=True)
class LinkBan:
    link: Link
    attribute: str

    @property
    def attributes(self) -> tuple[str, ...]:
        return (self.attribute,)

    def sentence(self, camps: Sequence[str]) -> str:
        return f"{self.attribute} can't cross between {camps[self.link[0]]} and {camps[self.link[1]]}"


@dataclass(frozen=True)
class Carrier:
    """One of the two items of every swap has this attribute."""

    attribute: str

    @property
    def attributes(self) -> tuple[str, ...]:
        return (self.attribute,)

    def sentence(self, _camps: Sequence[str]) -> str:
        return f"Every swap must move {self.attribute}"


Rule = Conflict | CampBan | LinkBan | Carrier


class Referee:
    """Answers the two questions. A camp or link of None is one that no rule names."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self._conflicts: dict[frozenset[str], list[Conflict]] = defaultdict(list)
        self._bans: dict[tuple[int | Link | None, str], list[Rule]] = defaultdict(list)
        self._carriers: list[Carrier] = []
        for rule in rules:
            if isinstance(rule, Conflict):
                self._conflicts[rule.pair].append(rule)
            elif isinstance(rule, Carrier):
                self._carriers.append(rule)
            else:
                self._bans[rule.camp if isinstance(rule, CampBan) else rule.link, fold(rule.attribute)].append(rule)

    def against_holding(self, camp: int | None, attributes: Iterable[str]) -> list[Rule]:
        """May this camp hold items of these attributes, one for each entry?"""
        held = [fold(attribute) for attribute in attributes]
        broken = self._banning(camp, held)
        for pair in dict.fromkeys(map(frozenset, combinations(held, 2))):
            for conflict in self._conflicts.get(pair, ()):
                if conflict.unless is None or fold(conflict.unless) not in held:
                    broken.append(conflict)
        return broken

    def against_crossing(self, link: Link | None, one: str, other: str) -> list[Rule]:
        """May items of these two attributes trade places over this link?"""
        crossing = [fold(one), fold(other)]
        return self._banning(link, crossing) + [rule for rule in self._carriers if fold(rule.attribute) not in crossing]

    def _banning(self, place: int | Link | None, attributes: list[str]) -> list[Rule]:
        return [ban for attribute in dict.fromkeys(attributes) for ban in self._bans.get((place, attribute), ())]
