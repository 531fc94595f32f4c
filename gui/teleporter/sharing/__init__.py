"""Handing a puzzle to people who have no Puzzlescope."""

from core.document import Document
from core.errors import InputError
from core.files import write_text
from core.teleporter import Puzzle
from core.teleporter.exports.statement import statement
from core.teleporter.model.checks import refuse_unfinished
from gui.page import Page
from gui.teleporter.board.view import Board
from gui.teleporter.map.panel import MapPanel
from gui.teleporter.surveyor import Surveyor


class Sharing:
    def __init__(
        self, page: Page, puzzles: Document[Puzzle], surveyor: Surveyor, board: Board, map_panel: MapPanel
    ) -> None:
        self._page, self._puzzles, self._surveyor = page, puzzles, surveyor
        exports = [
            page.make.plain("Statement and solution…", self._export_statement, "Ctrl+Shift+E"),
            page.picture_export("board", board.picture),
            page.picture_export("map", map_panel.picture),
        ]
        self.file_entries = [page.make.submenu("Export", exports, "tray-arrow-up")]

    def _export_statement(self) -> None:
        refuse_unfinished(self._puzzles.value, "It has no statement yet")
        if self._surveyor.findings is None:
            raise InputError("The solution is not known yet. Export it once the search has ended.")
        text = statement(self._puzzles.value, self._surveyor.findings.solution)
        if path := self._page.ask_where("Export the statement", "", {".md": "Markdown"}):
            write_text(path, text)
            self._page.announce_written(path)
