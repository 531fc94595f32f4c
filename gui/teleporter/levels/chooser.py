"""Opening a level, from the browser or as the next one, and knowing which collection the open puzzle is in."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path

from core.document import Document, File
from core.errors import InputError
from core.files import naming, read_text
from core.kinds import COLLECTION_FILE
from core.teleporter import Puzzle
from core.teleporter.collection import Collection, Level, Problem
from core.teleporter.model.file.reading import parse_design
from core.teleporter.survey.grades import Grade
from gui.services.page_services import PageServices
from gui.teleporter.levels.another_puzzle import AnotherPuzzle
from gui.teleporter.levels.browsing import Browsing
from gui.teleporter.levels.folders import Folders
from gui.teleporter.levels.place import LevelHeader, Place
from gui.teleporter.records import Records
from resources.levels import BUNDLED, LEVELS, level_of


class LevelChooser:
    def __init__(
        self, services: PageServices, puzzles: Document[Puzzle], records: Records, open_puzzle: Callable[..., bool]
    ) -> None:
        self._services, self._puzzles, self._records, self._open = services, puzzles, records, open_puzzle
        self._file: File | None = None
        self.folders = Folders(services)
        self.another = AnotherPuzzle(services, puzzles, open_puzzle)
        self.header = LevelHeader(records, self.open_level)
        self.browsing = Browsing(services, self.folders, records, self.another, self._open_path, self.open_level)
        self.take_folder = self.browsing.take_folder
        self.onward = services.make.plain("Next puzzle", self.open_next, "Ctrl+Shift+N")
        self.file_entries = [self.browsing.ask, self.browsing.browse, self.another.menu]
        puzzles.watch(self._follow_puzzle)
        self.folders.changed.connect(self._show_place)
        self._follow_puzzle()

    @property
    def place(self) -> Place | None:
        """Where the open puzzle is: by its file among the user's collections, or else among the bundled levels."""
        if file := self._puzzles.file:
            path, browsed = Path(os.path.normpath(file.path)), self.folders.browsed
            for collection in sorted(self.folders.collections.values(), key=lambda each: each.folder != browsed):
                if any(path in paths for paths in collection.files.values()):
                    return Place(collection, path)
        level = level_of(self._puzzles.value)
        return Place(BUNDLED, level.path) if level else None

    @property
    def collection(self) -> Collection | None:
        """The one that the open puzzle is in, as it is on disk now."""
        self._read_again()
        return place.collection if (place := self.place) else None

    @property
    def onward_words(self) -> str:
        """What `open_next` will do, for a button."""
        following = self._following()
        return "Next level" if isinstance(following, Level) else "Another puzzle" if following else "Choose a level"

    @property
    def has_next(self) -> bool:
        """False where `open_next` would only show the browser."""
        return self._following() is not None

    def can_reopen(self, puzzle: Puzzle) -> bool:
        """Whether it is a level, or was dealt as another puzzle."""
        level = level_of(puzzle)
        return puzzle == level.puzzle if level else self.another.grade_of(puzzle) is not None

    def open_level(self, level: Level | Problem) -> None:
        """One from the user's folder opens as its file, and in Design if that is where they are."""
        if isinstance(level, Level) and level in LEVELS:
            if self._open(level.puzzle, level.title):
                self.folders.browsed = None
        elif isinstance(level, Problem) and (level.path.name == COLLECTION_FILE or level.path.is_dir()):
            raise InputError(f"{level.path}: {level.cause}")
        else:
            text = read_text(level.path)
            with naming(level.path.name):
                puzzle = parse_design(text)
            if self._open(puzzle, level.path.name, File(level.path, text), play=False):
                self._services.folder = level.path.parent

    def open_next(self) -> None:
        self._read_again()
        following = self._following()
        if isinstance(following, Level):
            self._services.make.attempt(partial(self.open_level, following))
        elif following:
            self.another.deal(following)
        else:
            self.browsing.browse.trigger()

    def _open_path(self) -> Path | None:
        return place.path if (place := self.place) else None

    def _following(self) -> Level | Grade | None:
        place = self.place
        if place is None:
            return self.another.grade_of(self._puzzles.value)
        return place.following or ("hard" if place.collection is BUNDLED else None)

    def _read_again(self) -> None:
        if (file := self._puzzles.file) and (folder := self.folders.around(file.path)):
            with suppress(InputError):
                self.folders.read_now(folder)

    def _follow_puzzle(self) -> None:
        before, file = self._file, self._puzzles.file
        self._file = file
        if file and file != before and (folder := self.folders.around(file.path)):
            place = self.place
            if place and place.collection is not BUNDLED and place.level and place.level.puzzle == self._puzzles.value:
                self._browse_if_open(place.collection)
            else:
                with suppress(InputError):
                    self.folders.read_gradually(folder, self._browse_if_open)
        self._show_place()

    def _browse_if_open(self, collection: Collection) -> None:
        """Not at launch, when the browser stays on what was last chosen."""
        place = self.place
        if place and place.collection is collection and self._services.widget.window().isVisible():
            self.folders.browsed = collection.folder

    def _show_place(self) -> None:
        place, following = self.place, self._following()
        if place:
            self.header.show_place(place)
        else:
            self.header.show_words(f"Another puzzle · {following}" if following else "")
        if isinstance(following, str):
            self.another.jobs.warm_up()
