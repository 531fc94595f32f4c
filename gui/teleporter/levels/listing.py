"""What the browser lists of a collection: its tiles in sections, each with its par and the player's result."""

from collections.abc import Callable
from itertools import accumulate
from pathlib import Path
from typing import NamedTuple

from core.teleporter.collection import Collection, Level, Problem
from core.teleporter.collection.ratings import Rating
from gui.teleporter.levels.badges import PAR, UNTRIED, Badge, badge_of
from gui.teleporter.records import Records

_NOT_READY = "Not ready", "These files are left out of the collection until they are mended."


class Section(NamedTuple):
    title: str
    introduction: str
    places: range  # of its entries


class Listing:
    """The problems come after the levels, so a level's place gives its number."""

    def __init__(self, collection: Collection, records: Records, rating_of: Callable[[Level], Rating | None]) -> None:
        self.collection, self._records, self._rating_of = collection, records, rating_of
        self.entries: list[Level | Problem] = [*collection.levels, *collection.problems]
        chapters, levels = collection.chapters, len(collection.levels)
        if len(chapters) <= 1:
            self.sections = [Section(collection.title, collection.introduction, range(len(self.entries)))]
        else:
            ends = accumulate(len(chapter.levels) for chapter in chapters)
            self.sections = [
                Section(chapter.title, chapter.introduction, range(end - len(chapter.levels), end))
                for chapter, end in zip(chapters, ends, strict=True)
            ]
            if collection.problems:
                self.sections.append(Section(*_NOT_READY, range(levels, len(self.entries))))
        self.badges = [self._badge(entry) for entry in self.entries]
        self.next_up = next((k for k in range(levels) if not self.badges[k].solved), None)

    def follow_ratings(self) -> None:
        """A win may turn out to have been at par."""
        self.badges = [
            self._badge(entry) if badge.solved else badge
            for entry, badge in zip(self.entries, self.badges, strict=True)
        ]

    @property
    def progress(self) -> str:
        solved, at_par = sum(badge.solved for badge in self.badges), self.badges.count(PAR)
        others = {"at par": at_par, "not ready": len(self.collection.problems)}
        figures = (f"{count} {words}" for words, count in others.items() if count)
        return " · ".join([f"{solved} of {len(self.collection.levels)} solved", *figures])

    def place_of(self, path: Path | None) -> int:
        """That of the first unsolved level, if the file is not here."""
        return next((k for k, entry in enumerate(self.entries) if entry.path == path), self.next_up or 0)

    def figures(self, level: Level) -> str:
        match self._rating_of(level):
            case None:
                return "Finding par…"
            case Rating(par=None, unsolvable=unsolvable):
                return "Unsolvable" if unsolvable else "Par unknown"
            case Rating(par=par, grade=grade):
                return f"{grade.capitalize()} · par {par}" if grade else f"Par {par}"

    def status(self, place: int) -> str:
        if place != self.next_up or self.badges[place].words:
            return self.badges[place].words
        return "Up next" if place else "Start here"

    def _badge(self, entry: Level | Problem) -> Badge:
        if isinstance(entry, Problem):
            return UNTRIED._replace(icon="alert-circle-outline", colour="bad")
        return badge_of(entry, (self._rating_of(entry) or Rating()).par, self._records)
