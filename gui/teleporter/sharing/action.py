"""The Share action: from the dialog, through the worker, to a file."""

from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from core.document import Document
from core.errors import InputError
from core.teleporter import Puzzle
from core.teleporter.model.checks import refuse_unfinished
from gui.kit.dialogs import write_png
from gui.kit.theme import theme
from gui.page import Page
from gui.services.jobs import Jobs
from gui.teleporter.map.panel import MapPanel
from gui.teleporter.sharing.dialog import KINDS, Kind, ShareDialog
from gui.teleporter.surveyor import Surveyor

# Long enough for a cancelled export to remove its half-written file.
_GRACE_MS = 3000
_WARM_UP_MS = 100  # the dialog is seen first


class Sharing:
    def __init__(self, page: Page, puzzles: Document[Puzzle], surveyor: Surveyor, map_panel: MapPanel) -> None:
        self._page, self._puzzles, self._surveyor, self._map_panel = page, puzzles, surveyor, map_panel
        self._kind = KINDS[0]
        self.share = page.make.plain("Share…", self._ask, "Ctrl+Shift+E", "share-variant-outline")
        self.file_entries = [self.share]

    @cached_property
    def _jobs(self) -> Jobs:
        return Jobs(self._page, "gui.teleporter.sharing.writing", _GRACE_MS)

    def _ask(self) -> None:
        self._page.finish_typing()
        refuse_unfinished(self._puzzles.value, "It cannot be shared yet")
        self._dialog = ShareDialog(self._page, self._jobs, self._kind, self._export)
        self._dialog.open()
        QTimer.singleShot(_WARM_UP_MS, self._dialog, self._jobs.warm_up)

    def _export(self, kind: Kind, with_solution: bool) -> None:
        from gui.teleporter.sharing.writing import Order, write

        self._kind = kind
        if not (path := self._page.ask_where(f"Export the {kind.name.lower()}", kind.suffix, kind.formats)):
            return
        extension, findings = path.suffix.lower(), self._surveyor.findings
        if extension not in kind.formats:
            self._dialog.complain(f"Nothing was written: the file's name must end in {' or '.join(kind.formats)}.")
        elif extension != next(iter(kind.formats)):
            self._write_map_as_shown(path)
        else:
            known, family = findings.solution if findings else None, QApplication.font().family()
            order = Order(self._puzzles.value, known, extension, with_solution, theme(), family)
            self._jobs.start(write, order, path, then=partial(self._finish, path))

    def _write_map_as_shown(self, path: Path) -> None:
        try:
            write_png(path, self._map_panel.picture())
        except InputError as error:
            self._dialog.complain(str(error))
        else:
            self._finish(path, "")

    def _finish(self, path: Path, caveat: str) -> None:
        self._dialog.accept()
        self._page.announce_written(path)
        if caveat:
            self._page.banner.tell(f"Wrote {path.name}. {caveat}")
