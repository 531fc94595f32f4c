"""The bundled levels, and choosing one."""

from collections.abc import Callable

from core.document import Document
from core.teleporter import Puzzle
from gui.page import Page
from gui.teleporter.levels.browser import PuzzleList, bundled_puzzle
from gui.teleporter.records import Records
from resources import FIRST_PUZZLE, PUZZLES, BundledPuzzle


def first_level() -> Puzzle:
    return bundled_puzzle(FIRST_PUZZLE)


class Levels:
    def __init__(
        self, page: Page, puzzles: Document[Puzzle], records: Records, open_puzzle: Callable[..., bool]
    ) -> None:
        self._page, self._puzzles, self._records, self._open = page, puzzles, records, open_puzzle
        self.browse = page.make.plain("Puzzles…", self._show_browser, "Ctrl+P", "format-list-bulleted")
        self.onward = page.make.plain("Next puzzle", self.open_next, "Ctrl+Shift+N")
        self.file_entries = [self.browse]
        page.picker.clicked.connect(self.browse.trigger)

    def open_bundled(self, entry: BundledPuzzle) -> None:
        self._open(bundled_puzzle(entry), entry.title)

    def open_next(self) -> None:
        bundled = [bundled_puzzle(entry).identity for entry in PUZZLES]
        if self._puzzles.value.identity in bundled[:-1]:
            self.open_bundled(PUZZLES[bundled.index(self._puzzles.value.identity) + 1])
        else:
            self._show_browser()

    def _show_browser(self) -> None:
        PuzzleList(self._page.picker, self._records, self._puzzles.value, self.open_bundled)
