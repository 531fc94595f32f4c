"""Where the open level stands among the others, and where a newcomer should begin."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from gui.kit.layouts import STRETCH, row
from gui.kit.text import heading
from gui.kit.widgets import button
from gui.teleporter.levels.catalogue import chapter_of, mark_of
from gui.teleporter.records import Records
from resources.levels import CHAPTERS, FIRST_LEVEL, LEVELS, Level


class Signpost(QWidget):
    def __init__(self, records: Records, open_level: Callable[[Level], object]) -> None:
        super().__init__()
        self._records = records
        self.place = heading("")
        self.begin = button("New here? Start at level 1", lambda: open_level(LEVELS[0]), "invitation")
        self.setLayout(row(self.place, STRETCH, self.begin, spacing=4))

    def show_level(self, level: Level) -> None:
        new_here = level == FIRST_LEVEL and not any(mark_of(each, self._records).solved for each in CHAPTERS[0].levels)
        chapter = "" if new_here else f" · {chapter_of(level).title}"
        self.show_words(f"Level {LEVELS.index(level) + 1}{chapter}", inviting=new_here)

    def show_words(self, words: str, *, inviting: bool = False) -> None:
        self.place.setText(words.upper())
        self.place.setVisible(bool(words))
        self.begin.setVisible(inviting)
