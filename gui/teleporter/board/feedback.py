"""What a mode may show on the board, and what the board asks of a mode."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple, Protocol, runtime_checkable

from core.teleporter.looks.geometry import Point
from core.teleporter.model.rules import Link, Rule

if TYPE_CHECKING:
    from core.teleporter.reasons.cause import Cause
    from core.teleporter.reasons.hints import TemptingWay


class Spot(NamedTuple):
    """A camp, and perhaps a card in it."""

    camp: int
    item: int | None = None


class Ghost(NamedTuple):
    """A card, shown in a camp that it must enter."""

    item: int
    camp: int


class Mark(Enum):
    NONE = auto()
    POINTED = auto()
    HELD = auto()
    PARTNER = auto()
    TARGET = auto()
    CLASH = auto()  # breaks a rule, or would with this swap
    FOE = auto()  # must be kept from what is pointed at
    GUARD = auto()
    DESTINATION = auto()
    HINT = auto()
    DIMMED = auto()


@dataclass
class Feedback:
    cards: dict[int, Mark] = field(default_factory=dict)
    camps: dict[int, Mark] = field(default_factory=dict)
    caption: str = ""
    role: str = "muted"
    links: dict[Link, Mark] = field(default_factory=dict)
    rules: frozenset[Rule] = frozenset()  # to light in the list
    ghost: Ghost | None = None
    tempting: "TemptingWay | None" = None  # acted out once, from the state on the board, and then left as arrows
    cause: "Cause | None" = None  # the board shows no other goals and rules

    def over(self, under: "Feedback") -> "Feedback":
        """Both together. Where they differ, this one's marks, caption and rules win."""
        words = self if self.caption else under
        cards, camps, links = under.cards | self.cards, under.camps | self.camps, under.links | self.links
        extras = self.ghost or under.ghost, self.tempting or under.tempting, self.cause or under.cause
        return Feedback(cards, camps, words.caption, words.role, links, self.rules or under.rules, *extras)


class Mode(Protocol):
    def feedback(self, held: int | None, over: Spot | None) -> Feedback: ...

    def lift(self, item: int) -> None: ...

    def drop(self, held: int, onto: Spot) -> None: ...

    def click(self, spot: Spot | None) -> bool:
        """Whether a clicked card stays lifted, waiting for a second click."""


@runtime_checkable
class PlacesCamps(Protocol):
    """In a mode that has this, dragging a camp moves it."""

    def place_camps(self, positions: list[Point]) -> None: ...
