"""Showing a collection in the browser, and keeping that true to its folder."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication, QFileDialog
from shiboken6 import isValid

from core.kinds import collection_folder
from core.teleporter.collection import Collection, Level, Problem
from gui.kit.timers import repeating
from gui.services.page_services import PageServices
from gui.teleporter.levels.another_puzzle import AnotherPuzzle
from gui.teleporter.levels.folders import Folders
from gui.teleporter.records import Records
from resources.levels import BUNDLED, LEVELS

if TYPE_CHECKING:
    from gui.teleporter.levels.browser import LevelBrowser

_POLL_MS = 500


class Browsing:
    def __init__(
        self,
        services: PageServices,
        folders: Folders,
        records: Records,
        another: AnotherPuzzle,
        open_path: Callable[[], Path | None],
        open_level: Callable[[Level | Problem], object],
    ) -> None:
        """`open_path` gives the file of the level that is open."""
        self._services, self._folders, self._records, self._another = services, folders, records, another
        self._open_path, self._open_level = open_path, open_level
        make = services.make
        self.browse = make.plain("Levels…", self._browse, "Ctrl+P", "view-grid-outline")
        self.ask = make.plain("Open a collection…", self._ask_for_folder, "Ctrl+Shift+O", "folder-multiple-outline")
        self.folder_actions: list[QAction] = []  # what the browser offers for a folder
        services.picker.clicked.connect(self.browse.trigger)

    def take_folder(self, path: Path) -> bool:
        """True if it is a folder or a `collection.toml`. Raises InputError if that is no collection."""
        if folder := collection_folder(path):
            self._show_folder(folder)
        return folder is not None

    def _ask_for_folder(self) -> None:
        start = self._folders.browsed.parent if self._folders.browsed else self._services.usual_folder
        if name := QFileDialog.getExistingDirectory(self._services.widget, "Open a collection", str(start)):
            self._show_folder(Path(name))

    def _browse(self) -> None:
        """A folder that has gone gives way to the bundled levels."""
        folder, attempt = self._folders.browsed, self._services.make.attempt
        if not (folder and attempt(partial(self._folders.read_gradually, folder, self._show_collection))):
            self._show_bundled()

    def _show_bundled(self) -> None:
        self._folders.browsed = None
        self._show_browser(BUNDLED)

    def _show_folder(self, folder: Path) -> None:
        def show(collection: Collection) -> None:
            self._show_collection(collection)
            self._services.banner.withdraw_complaint()
            self._services.settings.add_recent(collection.folder)

        self._folders.read_gradually(folder, show)

    def _show_collection(self, collection: Collection, cursor: Path | None = None) -> None:
        if not collection.problems:
            collection.refuse_if_empty()
        self._folders.browsed = collection.folder
        QTimer.singleShot(0, self._folders, partial(self._show_browser, collection, cursor))  # once the page is shown

    def _others(self) -> list[tuple[str, Callable[[], object]]]:
        folders, attempt = self._folders, self._services.make.attempt
        own = [(folders.title_of(path), partial(attempt, partial(self._show_folder, path))) for path in folders.present]
        return [(f"The {len(LEVELS)} levels", self._show_bundled), *own, (self.ask.text(), self.ask.trigger)]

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
        self._another.offer_last()
        caption, actions = ("", self.folder_actions) if own else ("Another puzzle", self._another.actions)
        footer = Footer(self._others, caption, actions)
        listing = Listing(collection, self._records, self._folders.rating_of)
        cursor = cursor or self._open_path()
        browser = LevelBrowser(picker, listing, cursor, self._choose, footer, introduced=own)
        if own:
            self._keep_up_to_date(browser)
        else:
            QTimer.singleShot(200, browser, self._another.jobs.warm_up)  # not while the pictures are being painted

    def _choose(self, level: Level | Problem) -> None:
        self._services.make.attempt(partial(self._open_level, level))

    def _keep_up_to_date(self, browser: "LevelBrowser") -> None:
        shown = browser.listing.collection

        def replace_browser(now: Collection) -> None:
            if now is not shown and isValid(browser) and browser.isVisible():
                cursor = browser.tiles.level.path
                browser.close()
                self._show_collection(now, cursor)

        def look() -> None:
            if not self._services.make.attempt(partial(self._folders.read_gradually, shown.folder, replace_browser)):
                browser.close()

        repeating(browser, _POLL_MS, look).start()
        self._folders.rated.connect(browser.follow_ratings)
        QTimer.singleShot(0, browser, partial(self._folders.rate, shown))
