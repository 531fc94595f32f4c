"""The menu entries by which a setter builds a collection."""

from dataclasses import replace
from pathlib import Path
from typing import Protocol

from core.document import Document
from core.errors import excerpt
from core.teleporter import Puzzle
from gui.services.page_services import PageServices
from gui.teleporter.levels.chooser import LevelChooser
from gui.teleporter.levels.place import Place
from resources.levels import BUNDLED


class PuzzleHolder(Protocol):
    document: Document[Puzzle]

    def open_puzzle(self, puzzle: Puzzle, name: str, *, made: bool) -> bool: ...

    def set_designing(self, on: bool) -> None: ...

    def finish_typing(self) -> None: ...

    def save(self) -> None: ...

    def save_to(self, path: Path) -> None: ...


class Collecting:
    def __init__(self, services: PageServices, page: PuzzleHolder, levels: LevelChooser) -> None:
        self._services, self._page, self._levels, self._folders = services, page, levels, levels.folders
        make = services.make
        add = make.plain(
            "Add to a collection…", self._ask_where, "Ctrl+L", "folder-plus-outline", "Add the open puzzle…"
        )
        begin = make.plain("Save and begin the next", self._begin_next, "Ctrl+Shift+L", "playlist-plus")
        arrange = make.plain("Arrange the collection…", self._arrange, "Ctrl+Shift+P", "sort", "Arrange…")
        self._add_action = add
        self.file_entries = [add, begin, arrange]
        levels.browsing.folder_actions = [add, arrange]

    @property
    def _place(self) -> Place | None:
        """In a collection of the user's own."""
        return None if self._levels.collection in (None, BUNDLED) else self._levels.place

    def _ask_where(self, *, then_next: bool = False) -> None:
        from gui.teleporter.levels.collecting.add_dialog import AddDialog

        self._page.finish_typing()
        AddDialog(self._services, self._folders, self._page.document.value, self._add, then_next=then_next).open()

    def _add(self, root: Path, chapter: Path, title: str, then_next: bool) -> None:
        from core.teleporter.collection.writing import add_puzzle

        document = self._page.document
        if title != document.value.title:
            document.change(replace(document.value, title=title))
        add_puzzle(self._folders.read_now(root), chapter, title, self._page.save_to)
        self._folders.browsed, self._services.folder = root, chapter
        collection = self._folders.read_now(root)
        self._services.banner.hide()
        self._services.toast.flash(f"Added {excerpt(title)} to {excerpt(collection.title)}")
        if then_next:
            self._begin_next()

    def _begin_next(self) -> None:
        from core.teleporter.collection.writing import next_from_cast

        page = self._page
        page.finish_typing()
        if (place := self._place) is None:
            self._ask_where(then_next=True)
            return
        if page.document.unsaved:
            page.save()
        collection = place.collection
        puzzle = next_from_cast(page.document.value, sum(map(len, collection.files.values())) + 1)
        if not page.document.unsaved and page.open_puzzle(puzzle, puzzle.title, made=True):
            self._folders.browsed, self._services.folder = collection.folder, place.path.parent
            page.set_designing(True)
            words = f"This is the same cast, for the next puzzle of {excerpt(collection.title, 40)}."
            self._services.banner.tell(f"{words} Deal it again, or edit it.", ("Add it…", self._add_action.trigger))

    def _arrange(self) -> None:
        from gui.teleporter.levels.collecting.arrange_dialog import ArrangeDialog

        self._page.finish_typing()
        place = self._place
        folder = self._folders.browsed or (place and place.collection.folder) or next(iter(self._folders.present), None)
        if folder is None:
            self._ask_where()
        else:
            ArrangeDialog(self._services.widget, self._folders, folder, place.path if place else None).open()
