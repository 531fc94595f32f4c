"""The Share action: from the dialog, through the worker, to a file."""

from collections.abc import Callable
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from core.document import Document
from core.errors import InputError
from core.teleporter import Puzzle
from core.teleporter.model.faults import refuse_unfinished
from gui.kit.dialogs import write_png
from gui.kit.theme import theme
from gui.services.jobs import Jobs
from gui.services.page_services import PageServices
from gui.teleporter.map.panel import MapPanel
from gui.teleporter.sharing.dialog import SHARE_OPTIONS, ShareDialog, ShareOption
from gui.teleporter.surveyor import Surveyor

# Long enough for a cancelled export to remove its half-written file.
_GRACE_MS = 3000
_WARM_UP_MS = 100  # the dialog is seen first


class Sharing:
    def __init__(
        self,
        services: PageServices,
        puzzles: Document[Puzzle],
        surveyor: Surveyor,
        map_panel: MapPanel,
        finish_typing: Callable[[], object],
    ) -> None:
        self._services, self._puzzles, self._surveyor, self._map_panel = services, puzzles, surveyor, map_panel
        self._finish_typing = finish_typing
        self._option = SHARE_OPTIONS[0]
        self.share = services.make.plain("Share…", self._ask, "Ctrl+Shift+E", "share-variant-outline")
        self.file_entries = [self.share]

    @cached_property
    def _jobs(self) -> Jobs:
        return Jobs(self._services, "gui.teleporter.sharing.writing", _GRACE_MS)

    def _ask(self) -> None:
        self._finish_typing()
        refuse_unfinished(self._puzzles.value, "It cannot be shared yet")
        self._dialog = ShareDialog(self._services.widget, self._jobs, self._option, self._export)
        self._dialog.open()
        QTimer.singleShot(_WARM_UP_MS, self._dialog, self._jobs.warm_up)

    def _export(self, option: ShareOption, with_solution: bool) -> None:
        from gui.teleporter.sharing.writing import ShareJob, write

        self._option = option
        if not (path := self._services.ask_where(f"Export the {option.name.lower()}", option.suffix, option.formats)):
            return
        extension, findings = path.suffix.lower(), self._surveyor.findings
        if extension not in option.formats:
            self._dialog.complain(f"Nothing was written: the file's name must end in {' or '.join(option.formats)}.")
        elif extension != next(iter(option.formats)):
            self._write_map_as_shown(path)
        else:
            known, family = findings.solution if findings else None, QApplication.font().family()
            job = ShareJob(self._puzzles.value, known, extension, with_solution, theme(), family)
            self._jobs.start(write, job, path, then=partial(self._finish, path))

    def _write_map_as_shown(self, path: Path) -> None:
        from gui.teleporter.sharing.picture import credited

        try:
            write_png(path, credited(self._map_panel.picture()))
        except InputError as error:
            self._dialog.complain(str(error))
        else:
            self._finish(path, "")

    def _finish(self, path: Path, caveat: str) -> None:
        self._dialog.accept()
        self._services.announce_written(path)
        if caveat:
            self._services.banner.tell(f"Wrote {path.name}. {caveat}")
