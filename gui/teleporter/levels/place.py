"""Where the open puzzle is in a collection, and the header that says so."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from PySide6.QtWidgets import QWidget

from core.teleporter.collection import Collection, Level
from gui.kit.layouts import STRETCH, row
from gui.kit.text import clipped, heading
from gui.kit.widgets import button
from gui.teleporter.levels.badges import badge_of
from gui.teleporter.records import Records
from resources.levels import CHAPTERS, FIRST_LEVEL, LEVELS


class Place(NamedTuple):
    collection: Collection
    path: Path

    @property
    def level(self) -> Level | None:
        """None for a file that is unfinished or left out."""
        return next((level for level in self.collection.levels if level.path == self.path), None)

    @property
    def following(self) -> Level | None:
        files = [path for paths in self.collection.files.values() for path in paths]
        later = set(files[files.index(self.path) + 1 :])
        return next((level for level in self.collection.levels if level.path in later), None)


class LevelHeader(QWidget):
    """The open level's number and chapter or, for a newcomer, a button that leads to level 1."""

    def __init__(self, records: Records, open_level: Callable[[Level], object]) -> None:
        super().__init__()
        self._records = records
        self.place = heading("")
        self.begin = button("New here? Start at level 1", lambda: open_level(LEVELS[0]), "invitation")
        self.setLayout(row(self.place, STRETCH, self.begin, spacing=4))

    def show_place(self, place: Place) -> None:
        collection, level = place.collection, place.level
        if level is None:
            self.show_words(clipped(collection.title, 36))
        elif level is FIRST_LEVEL and not any(
            badge_of(each, each.par, self._records).solved for each in CHAPTERS[0].levels
        ):
            self.show_words(f"Level {LEVELS.index(level) + 1}", inviting=True)
        else:
            chapter = next(chapter for chapter in collection.chapters if level in chapter.levels)
            self.show_words(clipped(f"Level {collection.levels.index(level) + 1} · {chapter.title}", 36))

    def show_words(self, words: str, *, inviting: bool = False) -> None:
        self.place.setText(" ".join(words.upper().split()))
        self.place.setVisible(bool(words))
        self.begin.setVisible(inviting)
