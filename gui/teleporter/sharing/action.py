"""Share, and the map's export: from the dialog, through the worker, to a file."""

import os
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication, QPlainTextEdit

from core.document import Document
from core.errors import InputError
from core.teleporter import Puzzle
from core.teleporter.collection import Collection, Level
from core.teleporter.model.faults import refuse_unfinished
from gui.kit.dialogs import Dialog, may_replace
from gui.kit.painted_files import write_png
from gui.kit.theme import theme
from gui.services.jobs import Jobs
from gui.services.page_services import PageServices
from gui.teleporter.map.panel import MapPanel
from gui.teleporter.sharing.dialog import MapExportDialog, ShareDialog
from gui.teleporter.sharing.options import BOOKLET, MAP_AS_SHOWN, MAP_OPTIONS, PUZZLE_OPTIONS, ShareChoice
from gui.teleporter.surveyor import Surveyor

# Long enough for a cancelled export to remove its half-written file.
_GRACE_MS = 3000
_WARM_UP_MS = 100  # the dialog is seen first
_FORMAT_NAMES = {".html": "Web page", ".pdf": "PDF", ".md": "Markdown", ".dot": "Graphviz graph"}


class Sharing:
    def __init__(
        self,
        services: PageServices,
        puzzles: Document[Puzzle],
        surveyor: Surveyor,
        map_panel: MapPanel,
        finish_typing: Callable[[], object],
        collection: Callable[[], Collection | None],
    ) -> None:
        """`collection` gives the one that the open puzzle is in."""
        self._services, self._puzzles, self._surveyor, self._map_panel = services, puzzles, surveyor, map_panel
        self._finish_typing, self._collection = finish_typing, collection
        self._last = ShareChoice(PUZZLE_OPTIONS[0])
        self.share = services.make.plain("Share…", self._ask, "Ctrl+Shift+E", "share-variant-outline")
        self.file_entries = [self.share]
        map_panel.export_asked.connect(partial(services.make.attempt, self._ask_about_map))

    @cached_property
    def _jobs(self) -> Jobs:
        return Jobs(self._services, "gui.teleporter.sharing.writing", _GRACE_MS)

    def _ask(self) -> None:
        title = self._finished_puzzle().title
        self._open(ShareDialog(self._services.widget, self._jobs, title, self._collection(), self._last, self._export))

    def _ask_about_map(self) -> None:
        self._finished_puzzle()
        self._open(MapExportDialog(self._services.widget, self._jobs, self._export))

    def _finished_puzzle(self) -> Puzzle:
        self._finish_typing()
        refuse_unfinished(self._puzzles.value, "It cannot be shared yet")
        return self._puzzles.value

    def _open(self, dialog: Dialog) -> None:
        self._dialog = dialog
        dialog.open()
        QTimer.singleShot(_WARM_UP_MS, dialog, self._jobs.warm_up)

    def _export(self, choice: ShareChoice) -> None:
        if choice.option not in MAP_OPTIONS:
            self._last = choice
        try:
            if choice.option == MAP_AS_SHOWN:
                self._write_map_as_shown(choice)
            else:
                self._start_writing(choice)
        except InputError as error:
            self._dialog.complain(str(error))

    def _write_map_as_shown(self, choice: ShareChoice) -> None:
        from gui.teleporter.sharing.picture import credited

        picture = self._map_panel.picture()
        if path := self._ask_where(choice):
            write_png(path, credited(picture))
            self._finish([path], "")

    def _start_writing(self, choice: ShareChoice) -> None:
        from core.teleporter.exports.handouts import answer_refusal
        from gui.teleporter.sharing.writing import ShareJob, write

        collection = self._collection_as_edited() if choice.whole_collection else None
        if not collection and choice.option not in MAP_OPTIONS and (reason := self._surveyor.why_no_strips):
            raise answer_refusal(reason)  # the worker might take a minute to find the same
        if not (path := self._ask_where(choice, collection.title if collection else "")):
            return
        paths = [path]
        if choice.option == BOOKLET:
            paths.append(key_path := path.with_stem(f"{path.stem} key"))
            if os.path.lexists(key_path) and not may_replace(self._dialog, "the new key", key_path.name):
                return
        known = findings.solution if (findings := self._surveyor.findings) and not collection else None
        job = ShareJob(collection or self._puzzles.value, known, choice, theme(), QApplication.font().family())
        self._jobs.start(write, job, *paths, then=partial(self._finish, paths))

    def _collection_as_edited(self) -> Collection:
        """With the open puzzle as the window shows it, saved or not."""
        if not (collection := self._collection()):
            raise InputError("This puzzle is no longer in a collection.")
        file, puzzle = self._puzzles.file, self._puzzles.value

        def edited(level: Level) -> Level:
            is_open = file and self._puzzles.unsaved and os.path.realpath(level.path) == os.path.realpath(file.path)
            return Level(level.path, puzzle.title, puzzle.identity, parsed=puzzle) if is_open else level

        chapters = (chapter._replace(levels=tuple(map(edited, chapter.levels))) for chapter in collection.chapters)
        return replace(collection, chapters=tuple(chapters))

    def _ask_where(self, choice: ShareChoice, name: str = "") -> Path | None:
        option = choice.option
        formats = {option.extension: _FORMAT_NAMES.get(option.extension, "Picture")}
        path = self._services.ask_where(f"Export the {option.name.lower()}", option.suffix, formats, name)
        if path and path.suffix.lower() != option.extension:
            raise InputError(f"Nothing was written: the file's name must end in {option.extension}.")
        return path

    def _finish(self, paths: list[Path], caveat: str) -> None:
        self._dialog.accept()
        self._services.announce_written(paths[0])
        if caveat or paths[1:]:
            wrote, notes = f"Wrote {' and '.join(path.name for path in paths)}.", caveat.splitlines()
            more = ("Show as a list", partial(self._show_notes, caveat)) if notes[1:] else None
            self._services.banner.tell(" ".join([wrote, *notes]), more)

    def _show_notes(self, caveat: str) -> None:
        """The banner has room for only a few."""
        dialog, notes = Dialog(self._services.widget, "Notes on the export"), QPlainTextEdit()
        notes.setPlainText(caveat.replace("\n", "\n\n"))
        notes.setReadOnly(True)
        notes.setAccessibleName(dialog.windowTitle())
        notes.setMinimumSize(560, 260)
        dialog.lay_out(notes)
        dialog.open()
