"""Opening a collection, opening one of its levels, and saying which one is open."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QFileDialog, QWidget
from shiboken6 import isValid

from core.document import Document, File
from core.errors import InputError
from core.files import naming, read_text
from core.kinds import COLLECTION_FILE, collection_folder
from core.teleporter import Puzzle
from core.teleporter.collection import Collection, Level, Problem
from core.teleporter.model.file.reading import parse_design
from core.teleporter.survey.grades import Grade
from gui.kit.layouts import STRETCH, row
from gui.kit.text import clipped, heading
from gui.kit.timers import repeating
from gui.kit.widgets import button
from gui.services.page_services import PageServices
from gui.services.recent_files import remember_recent
from gui.teleporter.levels.another_puzzle import AnotherPuzzle
from gui.teleporter.levels.catalogue import badge_of, level_of
from gui.teleporter.levels.folders import Folders
from gui.teleporter.records import Records
from resources.levels import BUNDLED, CHAPTERS, FIRST_LEVEL, LEVELS

if TYPE_CHECKING:
    from gui.teleporter.levels.browser import LevelBrowser

_BROWSED = "browsed_collection"
_POLL_MS = 500


class Place(NamedTuple):
    collection: Collection
    path: Path

    @property
    def level(self) -> Level | None:
        """None for a file that is unfinished."""
        return next((level for level in self.collection.levels if level.path == self.path), None)

    @property
    def following(self) -> Level | None:
        files = [path for paths in self.collection.files.values() for path in paths]
        later = set(files[files.index(self.path) + 1 :])
        return next((level for level in self.collection.levels if level.path in later), None)


class LevelChooser:
    def __init__(
        self, services: PageServices, puzzles: Document[Puzzle], records: Records, open_puzzle: Callable[..., bool]
    ) -> None:
        self._services, self._puzzles, self._records, self._open = services, puzzles, records, open_puzzle
        self._file: File | None = None
        self.folders = Folders(services)
        self.another = AnotherPuzzle(services, puzzles, open_puzzle)
        self.header = LevelHeader(records, self.open_level)
        make = services.make
        self.browse = make.plain("Levels…", self._browse, "Ctrl+P", "view-grid-outline")
        self.onward = make.plain("Next puzzle", self.open_next, "Ctrl+Shift+N")
        self._ask = make.plain("Open a collection…", self._ask_for_folder, "Ctrl+Shift+O", "folder-multiple-outline")
        self.file_entries = [self._ask, self.browse, self.another.menu]
        self.folder_actions: list[QAction] = []  # what the browser offers for a folder
        services.picker.clicked.connect(self.browse.trigger)
        puzzles.watch(self._follow_puzzle)
        self.folders.changed.connect(self._show_place)
        self._follow_puzzle()

    @property
    def place(self) -> Place | None:
        """Where the open puzzle is: by its file among the user's collections, or else among the bundled levels."""
        if file := self._puzzles.file:
            path, browsed = Path(os.path.normpath(file.path)), self.browsed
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
    def browsed(self) -> Path | None:
        """The folder that the browser opens on, or None for the bundled levels."""
        name = self._services.settings.get(_BROWSED, "")
        return Path(name) if name else None

    @browsed.setter
    def browsed(self, folder: Path | None) -> None:
        if folder != self.browsed:
            self._services.settings.set(_BROWSED, folder and str(folder))
        if folder:
            self.folders.remember(folder)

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

    def take_folder(self, path: Path) -> bool:
        """True if it is a folder or a `collection.toml`. Raises InputError if that is no collection."""
        if folder := collection_folder(path):
            self._show_folder(folder)
        return folder is not None

    def open_level(self, level: Level | Problem) -> None:
        """One from the user's folder opens as its file, and in Design if that is where they are."""
        if isinstance(level, Level) and level.parsed is None:
            if self._open(level.puzzle, level.title):
                self.browsed = None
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
            self.browse.trigger()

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
            self.browsed = collection.folder

    def _show_place(self) -> None:
        place, following = self.place, self._following()
        if place:
            self.header.show_place(place)
        else:
            self.header.show_words(f"Another puzzle · {following}" if following else "")
        if isinstance(following, str):
            self.another.jobs.warm_up()

    def _ask_for_folder(self) -> None:
        start = self.browsed.parent if self.browsed else self._services.usual_folder
        if name := QFileDialog.getExistingDirectory(self._services.widget, "Open a collection", str(start)):
            self._show_folder(Path(name))

    def _browse(self) -> None:
        """A folder that has gone gives way to the bundled levels."""
        folder, attempt = self.browsed, self._services.make.attempt
        if not (folder and attempt(partial(self.folders.read_gradually, folder, self._show_collection))):
            self._show_bundled()

    def _show_bundled(self) -> None:
        self.browsed = None
        self._show_browser(BUNDLED)

    def _show_folder(self, folder: Path) -> None:
        def show(collection: Collection) -> None:
            self._show_collection(collection)
            self._services.banner.withdraw_complaint()
            remember_recent(self._services.settings, collection.folder)

        self.folders.read_gradually(folder, show)

    def _show_collection(self, collection: Collection, cursor: Path | None = None) -> None:
        if not collection.problems:
            collection.refuse_if_empty()
        self.browsed = collection.folder
        QTimer.singleShot(0, self.folders, partial(self._show_browser, collection, cursor))  # once the page is shown

    def _others(self) -> list[tuple[str, Callable[[], object]]]:
        folders, attempt = self.folders, self._services.make.attempt
        own = [(folders.title_of(path), partial(attempt, partial(self._show_folder, path))) for path in folders.present]
        return [(f"The {len(LEVELS)} levels", self._show_bundled), *own, (self._ask.text(), self._ask.trigger)]

    def _show_browser(self, collection: Collection, cursor: Path | None = None) -> None:
        from gui.teleporter.levels.browser import Footer, LevelBrowser
        from gui.teleporter.levels.listing import Listing

        picker, own = self._services.picker, collection is not BUNDLED
        if not picker.isVisible():
            return
        if not picker.window().windowHandle().isExposed():  # at launch, the window is not yet where it will be
            QTimer.singleShot(50, picker, partial(self._show_browser, collection))
            return
        if isinstance(earlier := QApplication.activePopupWidget(), LevelBrowser):
            earlier.close()
        self.another.offer_last()
        footer = Footer(self._others, *(("", self.folder_actions) if own else ("Another puzzle", self.another.actions)))
        listing = Listing(collection, self._records, self.folders.rating_of)
        cursor = cursor or (place.path if (place := self.place) else None)
        browser = LevelBrowser(picker, listing, cursor, self._choose, footer, introduced=own)
        if own:
            self._keep_up_to_date(browser)
        else:
            QTimer.singleShot(200, browser, self.another.jobs.warm_up)  # not while the pictures are being painted

    def _choose(self, level: Level | Problem) -> None:
        self._services.make.attempt(partial(self.open_level, level))

    def _keep_up_to_date(self, browser: "LevelBrowser") -> None:
        shown = browser.listing.collection

        def replace_browser(now: Collection) -> None:
            if now is not shown and isValid(browser) and browser.isVisible():
                cursor = browser.tiles.level.path
                browser.close()
                self._show_collection(now, cursor)

        def look() -> None:
            if not self._services.make.attempt(partial(self.folders.read_gradually, shown.folder, replace_browser)):
                browser.close()

        repeating(browser, _POLL_MS, look).start()
        self.folders.rated.connect(browser.follow_ratings)
        QTimer.singleShot(0, browser, partial(self.folders.rate, shown))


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
