"""A puzzle as an immutable value."""

import math
import unicodedata
from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

from core.errors import InputError

MAX_CAMPS = 16
MAX_ITEMS = 64
UNLINKED = 99  # the distance between camps with no way between them

State = tuple[int, ...]
Swap = tuple[int, int]


def fold(name: str) -> str:
    """What references to camps and attributes are compared by."""
    return unicodedata.normalize("NFKC", name).strip().casefold()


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


@dataclass(frozen=True)
class Puzzle:
    title: str
    camps: tuple[str, ...]
    items: tuple[Item, ...]  # in the order of their camps of origin
    conflicts: tuple[tuple[str, str], ...] = ()
    links: tuple[tuple[int, int], ...] | None = None  # None: every two camps are linked
    description: str = ""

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
        """How many states there would be with all links and no conflicts."""
        return math.factorial(len(self.items)) // math.prod(map(math.factorial, self.capacities))

    @cached_property
    def attributes(self) -> tuple[str, ...]:
        """Those that items have, each as first spelled."""
        spellings: dict[str, str] = {}
        for item in self.items:
            spellings.setdefault(fold(item.attribute), item.attribute)
        return tuple(spellings.values())

    @cached_property
    def linked(self) -> frozenset[tuple[int, int]]:
        """Every link, the lower camp first."""
        pairs = combinations(range(len(self.camps)), 2) if self.links is None else self.links
        return frozenset((min(pair), max(pair)) for pair in pairs)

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

    @cached_property
    def foes(self) -> tuple[frozenset[int], ...]:
        """For each item, those whose attribute conflicts with its own: itself too, if that conflicts with itself."""
        folded = [fold(item.attribute) for item in self.items]
        return tuple(
            frozenset(k for k, other in enumerate(folded) if frozenset((own, other)) in self._conflicting)
            for own in folded
        )

    def in_conflict(self, attribute: str, other: str) -> bool:
        return frozenset((fold(attribute), fold(other))) in self._conflicting

    def is_solved(self, state: State) -> bool:
        return all(home in (None, camp) for home, camp in zip(self.destinations, state, strict=True))

    @cached_property
    def _conflicting(self) -> frozenset[frozenset[str]]:
        return frozenset(frozenset(map(fold, pair)) for pair in self.conflicts)
