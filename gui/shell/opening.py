"""Open, Paste, dropping and recent files. Each file or text goes to the page that can read it."""

from functools import partial
from pathlib import Path
from typing import Protocol

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QApplication

from core.document import File
from core.files import naming, read_text
from core.kinds import collection_folder, kind_of
from gui.kit.actions import Actions, flattened
from gui.kit.dialogs import ask_file_to_open
from gui.kit.text import as_caption
from gui.page import Page
from gui.services.settings import Settings
from gui.shell.pages import PAGES, TELEPORTER, PageEntry


class PageHolder(Protocol):
    shown: PageEntry

    def page(self, entry: PageEntry) -> Page: ...

    def show_page(self, entry: PageEntry) -> None: ...


class FileOpener:
    def __init__(self, pages: PageHolder, make: Actions, settings: Settings) -> None:
        self._pages, self._make, self._settings = pages, make, settings
        keys = QKeySequence.StandardKey
        self.open_file = make.plain("Open…", self._ask_for_file, keys.Open, "folder-open-outline")
        # Only this very name gives it the role by which a Mac's file dialogs take ⌘V.
        self.paste = make.plain("Paste", self._open_clipboard, keys.Paste, "content-paste")
        self.paste.setToolTip(self.paste.toolTip().replace("Paste", "Paste a rulebook, a puzzle or a log"))
        self.recent = make.submenu("Open recent", [], "history")
        self.recent.popup.aboutToShow.connect(self._list_recent)

    def open_path(self, path: Path) -> None:
        self._make.attempt(lambda: self._open_file(path))

    def open_data(self, data: QMimeData, name: str) -> None:
        if files := [Path(url.toLocalFile()) for url in data.urls() if url.isLocalFile()]:
            self.open_path(files[0])
        else:
            self._make.attempt(lambda: self._open_text(data.text(), name, None, self._pages.shown))

    def _ask_for_file(self) -> None:
        folder = self._settings.last_folder
        if path := ask_file_to_open(self._pages.page(self._pages.shown), "Open a rulebook or puzzle", folder):
            self.open_path(path)

    def _open_clipboard(self) -> None:
        self.open_data(QApplication.clipboard().mimeData() or QMimeData(), "Pasted text")

    def _open_file(self, path: Path) -> None:
        pages = self._pages
        likely = next((entry for entry in PAGES if path.suffix.lower() in entry.extensions), pages.shown)
        if collection_folder(path):
            likely = TELEPORTER
        if pages.page(likely).take_file(path):
            pages.show_page(likely)
            return
        text = read_text(path)
        file = File(path.absolute(), text) if str(path) != "-" and path.is_file() else None
        if self._open_text(text, path.name, file, likely) and file:
            pages.page(pages.shown).services.folder = file.path.parent
            self._settings.add_recent(path)

    def _open_text(self, text: str, name: str, file: File | None, likely: PageEntry) -> bool:
        """A text of no known kind is for the `likely` page."""
        pages, kind = self._pages, kind_of(text)
        entry = next((entry for entry in PAGES if entry.kind == kind), likely)
        with naming(name):
            opened = pages.page(entry).open_text(text, name, file)
        if opened:
            if entry != pages.shown:
                pages.page(pages.shown).banner.hide()
            pages.show_page(entry)
        return opened

    def _list_recent(self) -> None:
        outdated, entries = flattened([self.recent]), []
        for path in map(Path, self._settings.recent_files):
            caption = f"{as_caption(path.name)}  —  {as_caption(path.parent.name)}"
            entries.append(self._make.plain(caption, partial(self.open_path, path)))
        if not entries:
            entries.append(QAction("Nothing yet", self.recent))
            entries[0].setEnabled(False)
        self.recent.set_entries(entries)
        for action in outdated:
            action.deleteLater()
