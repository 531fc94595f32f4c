"""A puzzle as an immutable value."""

import json
import math
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import combinations, count
from typing import NamedTuple, TypeVar

from core.errors import InputError
from core.teleporter.model.rules import RULE_KINDS, Conflict, Link, Referee, Rule, fold
from core.teleporter.model.verdicts import Verdicts, verdicts_of

MAX_CAMPS = 16
MAX_ITEMS = 64
UNLINKED = 99  # the distance between camps with no way between them

State = tuple[int, ...]
Swap = tuple[int, int]
KeyPath = tuple[str | int, ...]  # to an entry of the file
_Kind = TypeVar("_Kind", bound=Rule)


def link_between(camp: int, other: int) -> Link:
    return min(camp, other), max(camp, other)


def check_limits(camps: int, items: int) -> None:
    if camps > MAX_CAMPS:
        raise InputError(f"{camps} camps are past the limit of {MAX_CAMPS}. Use fewer camps.")
    if items > MAX_ITEMS:
        raise InputError(f"{items} items are past the limit of {MAX_ITEMS}. Use fewer items.")


@dataclass(frozen=True)
class Item:
    name: str
    attribute: str
    origin: int
    destination: int | None = None
    # Sorts the designer's item table, whichever camp the item moves to. A puzzle gives one to each item that has none.
    row: int | None = field(default=None, compare=False, repr=False)


def with_rows(items: Sequence[Item]) -> tuple[Item, ...]:
    """Items that have no row yet go below the others, in the order given."""
    rows = [item.row for item in items if item.row is not None]
    if len(rows) == len(items):
        return tuple(items)
    free = count(max(rows, default=-1) + 1)
    return tuple(replace(item, row=next(free)) if item.row is None else item for item in items)


class Comment(NamedTuple):
    text: str
    trailing: bool  # otherwise it stands above
    path: KeyPath


@dataclass(frozen=True)
class CampLook:
    icon: str | None = None
    position: tuple[float, float] | None = None  # x and y, in any unit: the board scales them to its room


@dataclass(frozen=True)
class Puzzle:
    title: str
    camps: tuple[str, ...]
    items: tuple[Item, ...]  # in the order of their camps of origin
    rules: tuple[Rule, ...] = ()  # kept in the order of the file: by kind, and then by link or camp
    links: tuple[tuple[int, int], ...] | None = None  # None: every two camps are linked
    description: str = ""
    # Looks change no answer.
    camp_looks: tuple[CampLook, ...] = ()  # filled up to one for each camp
    icons: tuple[tuple[str, str], ...] = ()  # an attribute and its icon
    closing: str = ""  # shown on winning
    hints: tuple[str, ...] = ()  # the setter's own, given before any other
    answer: str = ""  # spelled by the cards' strips after a win at par
    # The comments of the file that it was opened from, with the puzzle as it was then.
    commented: "tuple[Puzzle, tuple[Comment, ...]] | None" = field(default=None, compare=False, repr=False)

    def __post_init__(self) -> None:
        """Gives each puzzle one form, so that it equals itself after saving and reading."""
        links = self.links
        link_places: dict[tuple[int, ...], int] = {}
        placed: list[tuple[int, tuple[int, ...], int, Rule]] = []  # by kind, by link or camp, and else as given
        if links is None and any(rule.file_form.table == "links" for rule in self.rules):
            links = tuple(combinations(range(len(self.camps)), 2))
        for rule in self.rules:
            place = rule.camps
            if rule.file_form.table == "links":
                link_places = link_places or {link_between(*link): k for k, link in [*enumerate(links or ())][::-1]}
                if place not in link_places:
                    continue  # a link that is gone takes its rules along
                place = (link_places[place],)
            placed.append((RULE_KINDS.index(type(rule)), place, len(placed), rule))
        vars(self).update(
            items=with_rows(self.items),
            rules=tuple(entry[-1] for entry in sorted(placed)),
            links=links,
            camp_looks=self.camp_looks + (CampLook(),) * (len(self.camps) - len(self.camp_looks)),
        )

    @cached_property
    def identity(self) -> str:
        """The same whatever the title, the looks, and the order and spelling in the file. Results are stored by it."""
        import hashlib

        camps = [fold(name) for name in self.camps]
        items = [
            (
                item.name,
                fold(item.attribute),
                camps[item.origin],
                "" if item.destination is None else camps[item.destination],
            )
            for item in self.items
        ]
        links = [sorted(camps[camp] for camp in link) for link in self.linked]
        parts = sorted(items), sorted(links), sorted({rule.canonical(self.camps) for rule in self.rules})
        return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:20]

    @cached_property
    def conflicts(self) -> tuple[Conflict, ...]:
        return self.rules_of(Conflict)

    @cached_property
    def table_order(self) -> tuple[int, ...]:
        """The items as the designer's table lists them, from the top."""
        return tuple(sorted(range(len(self.items)), key=lambda item: self.items[item].row or 0))

    @cached_property
    def referee(self) -> Referee:
        return Referee(self.rules)

    @cached_property
    def verdicts(self) -> Verdicts:
        return verdicts_of(self.rules, tuple(sorted(map(fold, self.attributes))))

    @cached_property
    def attribute_numbers(self) -> tuple[int, ...]:
        """By item: its attribute's number in `verdicts`."""
        return tuple(self.verdicts.attributes.index(fold(item.attribute)) for item in self.items)

    @cached_property
    def roles(self) -> tuple[int, ...]:
        """By item, from 0 up. No rule tells items of one role apart."""
        return tuple(self.verdicts.roles[attribute] for attribute in self.attribute_numbers)

    @cached_property
    def start(self) -> State:
        return tuple(item.origin for item in self.items)

    @cached_property
    def destinations(self) -> tuple[int | None, ...]:
        return tuple(item.destination for item in self.items)

    @cached_property
    def capacities(self) -> tuple[int, ...]:
        return tuple(self.start.count(camp) for camp in range(len(self.camps)))

    @cached_property
    def arrangements(self) -> int:
        """How many states there would be with all links and no rules."""
        return math.factorial(len(self.items)) // math.prod(map(math.factorial, self.capacities))

    @cached_property
    def attributes(self) -> tuple[str, ...]:
        """Those that items have, each as first spelled."""
        spellings: dict[str, str] = {}
        for item in self.items:
            spellings.setdefault(fold(item.attribute), item.attribute)
        return tuple(spellings.values())

    @cached_property
    def ruled_attributes(self) -> dict[str, str]:
        """Those that rules name, by their folded form."""
        return {fold(name): name for rule in self.rules for name in rule.attributes}

    @cached_property
    def linked(self) -> frozenset[Link]:
        pairs = combinations(range(len(self.camps)), 2) if self.links is None else self.links
        return frozenset(link_between(*pair) for pair in pairs)

    @cached_property
    def distances(self) -> list[list[int]]:
        """In links. An empty camp has nothing to swap, so no way leads through it."""
        camps = range(len(self.camps))
        far = [[0 if a == b else UNLINKED for b in camps] for a in camps]
        for a, b in self.linked:
            if self.capacities[a] and self.capacities[b]:
                far[a][b] = far[b][a] = 1
        for via in camps:
            far = [[min(row[b], row[via] + far[via][b]) for b in camps] for row in far]
        return far

    def rules_of(self, kind: type[_Kind]) -> tuple[_Kind, ...]:
        """For code that is about one kind alone. Code that must handle every kind uses `match` and `assert_never`."""
        return tuple(rule for rule in self.rules if isinstance(rule, kind))

    def in_conflict(self, attribute: str, other: str) -> bool:
        """Whether the two may not be alone together in a camp."""
        return bool(self.referee.against_holding(None, (attribute, other)))

    def is_solved(self, state: State) -> bool:
        return all(home in (None, camp) for home, camp in zip(self.destinations, state, strict=True))
