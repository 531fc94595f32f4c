"""The kinds of rule, and the `Referee` that applies them. Nothing else decides what is allowed.

Each kind has its own file form, sentence, objection and pictogram here. To add one, write its class and add it to
`Rule`. mypy then points at every `match` that must learn about it.
"""

import unicodedata
from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import combinations
from typing import Any, ClassVar, Literal, NamedTuple, Self, assert_never, get_args

import msgspec

from core.errors import InputError, excerpt

Link = tuple[int, int]  # the lower camp first
FileTable = Literal["top", "links", "camps"]
Complaint = tuple[str, tuple[int, ...]]  # a reason, and the items that it is about


@lru_cache(maxsize=1024)
def fold(name: str) -> str:
    """What references to camps and attributes are compared by."""
    return unicodedata.normalize("NFKC", name).strip().casefold()


def required_name(text: str, field: str) -> str:
    if not text.strip():
        raise InputError(f"{field} is empty.")
    return text.strip()


class FileForm(NamedTuple):
    """Where the rules of one kind stand in a puzzle's file."""

    table: FileTable  # at the top of the file, or in the table of their link or camp
    key: str
    entry_type: Any = str  # of one rule, for msgspec
    single: bool = False  # the key has one entry, and not a list of them


class Pictogram(NamedTuple):
    """A rule without words: `subject`, then a cross and what it is kept from, or else the arrows of a swap."""

    subject: str
    foe: str | None = None
    guard: str | None = None
    camps: tuple[int, ...] = ()


class Situation(NamedTuple):
    """The items in one camp, or the two that cross a link, for a rule to object to."""

    attributes: dict[int, str]  # folded, by item, in the order in which to name the items
    camps: tuple[str, ...]  # the names of the camp, or of the link's ends
    describe: Callable[[int], str]

    def having(self, *attributes: str) -> tuple[int, ...]:
        wanted = set(map(fold, attributes))
        return tuple(item for item, attribute in self.attributes.items() if attribute in wanted)


@dataclass(frozen=True)
class BaseRule(ABC):
    """What every kind of rule says about itself."""

    file_form: ClassVar[FileForm]
    attribute_fields: ClassVar[tuple[str, ...]] = ("attribute",)  # those that hold an attribute, or None
    breach: ClassVar[str] = "breaks a rule"  # said of a start or a goal

    @property
    def attributes(self) -> tuple[str, ...]:
        return tuple(name for field in self.attribute_fields if (name := getattr(self, field)) is not None)

    @property
    def guard(self) -> str | None:
        """The attribute whose presence lifts the rule."""
        return None

    @property
    def camps(self) -> tuple[int, ...]:
        """The camp that it applies to, or the ends of the link. Empty if it applies everywhere."""
        return ()

    def renumbered(self, _camps: Mapping[Any, int]) -> Self:
        """The same rule, after its camps have been given new numbers."""
        assert not self.camps, f"{type(self).__name__} names camps, so it must renumber them"
        return self

    @classmethod
    @abstractmethod
    def from_file(cls, entry: Any, camps: tuple[int, ...], field: str, /) -> Self:
        """`camps` are those of the table that the entry stands in. An InputError names the `field`."""

    @abstractmethod
    def to_file(self) -> object:
        """Its entry, made of text, numbers, lists and dictionaries."""

    @abstractmethod
    def canonical(self, camps: Sequence[str], /) -> tuple[str, ...]:
        """The same however the rule is spelled. It is part of `Puzzle.identity`, so it must never change."""

    @abstractmethod
    def sentence(self, camps: Sequence[str], /) -> str: ...

    @abstractmethod
    def objection(self, situation: Situation, /) -> Complaint:
        """For a situation in which the referee has found it broken."""

    @property
    @abstractmethod
    def pictogram(self) -> Pictogram: ...

    @property
    @abstractmethod
    def icon(self) -> str:
        """Stands for its kind in a list of rules."""


class ConflictEntry(msgspec.Struct, forbid_unknown_fields=True):
    between: tuple[str, str]
    unless: str | None = None


@dataclass(frozen=True)
class Conflict(BaseRule):
    """The two may not share a camp, unless a guard is there too."""

    one: str
    other: str
    unless: str | None = None

    file_form = FileForm("top", "conflicts", tuple[str, str] | ConflictEntry)
    attribute_fields = "one", "other", "unless"
    breach = "has a conflict"

    @property
    def guard(self) -> str | None:
        return self.unless

    @property
    def pair(self) -> frozenset[str]:
        return frozenset((fold(self.one), fold(self.other)))

    @classmethod
    def from_file(cls, entry: tuple[str, str] | ConflictEntry, _camps: tuple[int, ...], field: str) -> Self:
        table = entry if isinstance(entry, ConflictEntry) else ConflictEntry(entry)
        one, other = (name.strip() for name in table.between)
        rule = cls(one, other, None if table.unless is None else required_name(table.unless, f"{field}.unless"))
        if rule.unless and fold(rule.unless) in rule.pair:
            raise InputError(f"In {field}, {excerpt(rule.unless)} guards its own pair. A guard is a third attribute.")
        return rule

    def to_file(self) -> object:
        pair = [self.one, self.other]
        return pair if self.unless is None else {"between": pair, "unless": self.unless}

    def canonical(self, _camps: Sequence[str]) -> tuple[str, ...]:
        return "conflict", *sorted(map(fold, (self.one, self.other))), fold(self.unless or "")

    def sentence(self, _camps: Sequence[str]) -> str:
        other = f"another {self.other}" if len(self.pair) == 1 else self.other
        return f"{self.one} can't be with {other}{self._exception}"

    def objection(self, situation: Situation) -> Complaint:
        first = situation.having(self.one, self.other)[0]
        opposite = self.other if fold(self.one) == situation.attributes[first] else self.one
        foes = [item for item in situation.having(opposite) if item != first]
        clash = f"{situation.describe(first)} can't be with {situation.describe(foes[0])}"
        return f"{clash} at {situation.camps[0]}{self._exception}", (first, *foes)

    @property
    def pictogram(self) -> Pictogram:
        return Pictogram(self.one, self.other, self.unless)

    @property
    def icon(self) -> str:
        return "shield" if self.unless else "close-thick"

    @property
    def _exception(self) -> str:
        return f" unless {self.unless} is there" if self.unless else ""


@dataclass(frozen=True)
class CampBan(BaseRule):
    """The camp may not hold the attribute."""

    camp: int
    attribute: str

    file_form = FileForm("camps", "bans")
    breach = "breaks a ban"
    icon = "home-remove-outline"

    @property
    def camps(self) -> tuple[int, ...]:
        return (self.camp,)

    def renumbered(self, camps: Mapping[Any, int]) -> Self:
        return replace(self, camp=camps[self.camp])

    @classmethod
    def from_file(cls, entry: str, camps: tuple[int, ...], field: str) -> Self:
        return cls(camps[0], required_name(entry, field))

    def to_file(self) -> object:
        return self.attribute

    def canonical(self, camps: Sequence[str]) -> tuple[str, ...]:
        return "ban", fold(self.attribute), fold(camps[self.camp])

    def sentence(self, camps: Sequence[str]) -> str:
        return f"{self.attribute} can't enter {camps[self.camp]}"

    def objection(self, situation: Situation) -> Complaint:
        banned = situation.having(self.attribute)
        return f"{situation.describe(banned[0])} is not allowed at {situation.camps[0]}", banned

    @property
    def pictogram(self) -> Pictogram:
        return Pictogram(self.attribute, camps=self.camps)


@dataclass(frozen=True)
class LinkBan(BaseRule):
    """The attribute may not cross the link."""

    link: Link
    attribute: str

    file_form = FileForm("links", "bans")
    icon = "cancel"

    @property
    def camps(self) -> tuple[int, ...]:
        return self.link

    def renumbered(self, camps: Mapping[Any, int]) -> Self:
        return replace(self, link=(camps[self.link[0]], camps[self.link[1]]))

    @classmethod
    def from_file(cls, entry: str, camps: tuple[int, ...], field: str) -> Self:
        return cls((min(camps), max(camps)), required_name(entry, field))

    def to_file(self) -> object:
        return self.attribute

    def canonical(self, camps: Sequence[str]) -> tuple[str, ...]:
        return "ban", fold(self.attribute), *sorted(fold(camps[camp]) for camp in self.link)

    def sentence(self, camps: Sequence[str]) -> str:
        return f"{self.attribute} can't cross between {camps[self.link[0]]} and {camps[self.link[1]]}"

    def objection(self, situation: Situation) -> Complaint:
        banned = situation.having(self.attribute)
        return f"{situation.describe(banned[0])} can't cross between {' and '.join(situation.camps)}", banned

    @property
    def pictogram(self) -> Pictogram:
        return Pictogram(self.attribute, camps=self.camps)


@dataclass(frozen=True)
class Carrier(BaseRule):
    """One of the two items of every swap has this attribute."""

    attribute: str

    file_form = FileForm("top", "carrier", single=True)
    icon = "run-fast"

    @classmethod
    def from_file(cls, entry: str, _camps: tuple[int, ...], field: str) -> Self:
        return cls(required_name(entry, field))

    def to_file(self) -> object:
        return self.attribute

    def canonical(self, _camps: Sequence[str]) -> tuple[str, ...]:
        return "carrier", fold(self.attribute)

    def sentence(self, _camps: Sequence[str]) -> str:
        return f"Every swap must move {self.attribute}"

    def objection(self, situation: Situation) -> Complaint:
        return self.sentence(()), tuple(situation.attributes)

    @property
    def pictogram(self) -> Pictogram:
        return Pictogram(self.attribute)


Rule = Conflict | LinkBan | Carrier | CampBan  # in the order in which a puzzle lists them
RULE_KINDS: tuple[type[Rule], ...] = get_args(Rule)


def kinds_in(table: FileTable) -> list[type[Rule]]:
    return [kind for kind in RULE_KINDS if kind.file_form.table == table]


class Referee:
    """Answers two questions, each with the rules that say no. A camp or link of None is one that no rule names."""

    def __init__(self, rules: Iterable[Rule]) -> None:
        self._conflicts: dict[frozenset[str], list[Conflict]] = defaultdict(list)
        self._bans: dict[tuple[int | Link | None, str], list[Rule]] = defaultdict(list)
        self._carriers: list[Carrier] = []
        for rule in rules:
            match rule:
                case Conflict():
                    self._conflicts[rule.pair].append(rule)
                case CampBan():
                    self._bans[rule.camp, fold(rule.attribute)].append(rule)
                case LinkBan():
                    self._bans[rule.link, fold(rule.attribute)].append(rule)
                case Carrier():
                    self._carriers.append(rule)
                case _:
                    assert_never(rule)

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
