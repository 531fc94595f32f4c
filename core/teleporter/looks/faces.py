"""The names, icons and badges to show on each card, camp and rule of a puzzle."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from core.teleporter.looks.icons import ANYWHERE_EMBLEM, attribute_icons, camp_emblems
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.rules import CampBan, Carrier, Link, LinkBan, Rule, fold

ANYWHERE = "Anywhere"


class CampFace(NamedTuple):
    number: int | None  # None is Anywhere
    name: str
    emblem: str
    bans: tuple[str, ...] = ()  # their icons


Letters = Sequence[str | None]  # by item, as `Strips.showing` gives them


class StripEntry(NamedTuple):
    number: int  # the card's, from 1
    letters: str | None  # "" is a blank, and None a strip that is used up
    number_only: bool = False  # on paper, where a card's letter could not change

    def __str__(self) -> str:
        shows = "has no letter left" if self.letters is None else f"shows {isolated(self.letters) or 'a blank'}"
        return f"Card {self.number} {shows}"


class CardFace(NamedTuple):
    name: str
    attribute: str
    icon: str
    ruled: bool  # some rule names its attribute
    guard: bool
    carrier: bool
    destination: CampFace | None
    home: bool = False
    entry: StripEntry | None = None

    @property
    def subtitle(self) -> str:
        """The attribute, where that says something."""
        idle = fold(self.attribute) == "neutral" and not self.ruled
        return "" if idle or fold(self.attribute) == fold(self.name) else self.attribute

    def at(self, camp: int) -> "CardFace":
        return self._replace(home=self.destination is not None and self.destination.number == camp)

    def __str__(self) -> str:
        there = self.destination
        route = "may end anywhere" if there is None else "home" if self.home else f"bound for {isolated(there.name)}"
        entry = f"\n{self.entry}" if self.entry else ""
        return f"{isolated(self.name)}\n{isolated(self.attribute)} · {route}{entry}"


class RuleFace(NamedTuple):
    """A rule's `Pictogram`, with icons in place of its attributes."""

    icon: str
    foe: str | None = None
    guard: str | None = None
    camps: tuple[CampFace, ...] = ()  # the one that bans it, or the two ends of the link that does


@dataclass(frozen=True)
class Faces:
    cards: tuple[CardFace, ...]
    camps: tuple[CampFace, ...]  # and after them Anywhere
    link_bans: dict[Link, list[str]]  # their icons
    icons: dict[str, str]  # by folded attribute

    def lettered(self, letters: Letters | None = None, *, numbered: bool = False) -> tuple[CardFace, ...]:
        """With their numbers and letters or, if `numbered`, with their numbers alone."""
        if not (letters or numbered):
            return self.cards
        shown = zip(self.cards, letters or [""] * len(self.cards), strict=True)
        return tuple(card._replace(entry=StripEntry(k, entry, numbered)) for k, (card, entry) in enumerate(shown, 1))

    def pictogram(self, rule: Rule) -> RuleFace:
        subject, foe, guard, camps = rule.pictogram
        foe, guard = (None if name is None else self.icons[fold(name)] for name in (foe, guard))
        return RuleFace(self.icons[fold(subject)], foe, guard, tuple(self.camps[camp] for camp in camps))


@lru_cache(maxsize=16)
def faces_of(puzzle: Puzzle) -> Faces:
    icons, rules = attribute_icons(puzzle), puzzle.rules
    bans: dict[int, list[str]] = {}
    link_bans: dict[Link, list[str]] = {}
    for camp_ban in puzzle.rules_of(CampBan):
        bans.setdefault(camp_ban.camp, []).append(icons[fold(camp_ban.attribute)])
    for link_ban in puzzle.rules_of(LinkBan):
        link_bans.setdefault(link_ban.link, []).append(icons[fold(link_ban.attribute)])
    camps = [
        CampFace(camp, name, emblem, tuple(bans.get(camp, ())))
        for camp, (name, emblem) in enumerate(zip(puzzle.camps, camp_emblems(puzzle), strict=True))
    ]
    ruled = puzzle.ruled_attributes
    guards = {fold(rule.guard) for rule in rules if rule.guard}
    carriers = {fold(rule.attribute) for rule in puzzle.rules_of(Carrier)}
    cards = []
    for item in puzzle.items:
        key, there = fold(item.attribute), None if item.destination is None else camps[item.destination]
        cards.append(
            CardFace(item.name, item.attribute, icons[key], key in ruled, key in guards, key in carriers, there)
        )
    return Faces(tuple(cards), (*camps, CampFace(None, ANYWHERE, ANYWHERE_EMBLEM)), link_bans, icons)


def isolated(name: str) -> str:
    """Keeps a name in a right-to-left script from reordering the words around it."""
    return name if name.isascii() else f"\u2068{name}\u2069"
