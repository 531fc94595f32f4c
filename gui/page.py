"""What the window needs of a page, and what both pages do alike: messages, saving, asking before edits are lost."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any, ClassVar

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QImage, QKeySequence
from PySide6.QtWidgets import QApplication, QMessageBox, QPushButton, QSplitter, QWidget

from core.document import Document
from gui.kit.actions import Actions, Entries
from gui.kit.dialogs import ask_about_edits, ask_file_to_write, write_png
from gui.kit.notices import Banner, Toast
from gui.kit.text import as_caption, as_tooltip
from gui.kit.widgets import button
from gui.services.jobs import Jobs
from gui.services.recovery import Recovery
from gui.services.settings import Settings

_PICKER_WIDTH = 178


class Page(QWidget):
    saved = Signal(Path)
    menus_changed = Signal()

    document: Document[Any]  # the one that Save writes
    file_format: tuple[str, str]  # its extension and name
    toolbar: QWidget
    menus: dict[str, Entries]
    gestures: ClassVar[dict[str, str]]  # for the shortcut sheet: keys that are in no menu

    def __init__(self, settings: Settings) -> None:
        super().__init__()
        self.settings = settings
        self.folder: Path | None = None  # where this page's last file came from or went
        self.banner = Banner()
        self.toast = Toast(self)
        self.make = Actions(self, self.banner.complain)
        keys = QKeySequence.StandardKey
        self.undo = self.make.plain("Undo", lambda: self.step_history(-1), keys.Undo, "undo")
        self.redo = self.make.plain("Redo", lambda: self.step_history(1), "Ctrl+Shift+Z; Ctrl+Y", "redo")
        self.save_actions = [
            self.make.plain("Save", self.save, keys.Save, "content-save-outline"),
            self.make.plain("Save as…", self.save_as, "Ctrl+Shift+S"),
        ]
        self.picker: QPushButton = button("", self.show_picker, "picker", "chevron-down")
        self.picker.setFixedWidth(_PICKER_WIDTH)

    def open_text(self, text: str, name: str) -> bool:
        """Raises InputError and leaves everything as it is if the text is bad. False if the user backs out."""
        raise NotImplementedError

    def recover(self, recovery: Recovery) -> None:
        """Brings back the page's drafts, and has them kept from now on."""
        raise NotImplementedError

    def show_picker(self) -> None:
        raise NotImplementedError

    def step_history(self, steps: int) -> None:
        self.document.move(steps)

    def finish_typing(self) -> None:
        """Takes what stands in a text field into the document."""

    def new_jobs(self, module: str, **options: int) -> Jobs:
        jobs = Jobs(self, module, **options)
        jobs.failed.connect(self.banner.complain)
        return jobs

    def stop_jobs(self) -> None:
        every: Iterable[Jobs] = self.findChildren(Jobs)
        for jobs in every:
            jobs.close()

    def show_document(self, history: Document[Any], name: str) -> None:
        """Brings the picker, Undo and Redo up to date."""
        self.undo.setEnabled(history.can_undo)
        self.redo.setEnabled(history.can_redo)
        mark = " •" if self.document.unsaved else ""
        shown = self.picker.fontMetrics().elidedText(name[:200], Qt.TextElideMode.ElideRight, _PICKER_WIDTH - 56)
        self.picker.setText(as_caption(shown + mark))
        self.picker.setToolTip(as_tooltip(name + (" (not saved)" if mark else "")))

    def split(self, stage: QWidget, side: QWidget) -> QSplitter:
        splitter = QSplitter()
        splitter.setChildrenCollapsible(False)
        splitter.setHandleWidth(1)
        side.setMinimumWidth(324)
        side.setMaximumWidth(420)
        for place, (part, stretch) in enumerate(((stage, 5), (side, 1))):
            splitter.addWidget(part)
            splitter.setStretchFactor(place, stretch)
        splitter.setSizes([700, 324])
        return splitter

    def may_replace(self) -> bool:
        """Asks about unsaved edits, if there are any."""
        self.finish_typing()
        if not self.document.unsaved:
            return True
        answer = ask_about_edits(self, self.document.name)
        if answer == QMessageBox.StandardButton.Save:
            self.make.attempt(self.save)
        return answer == QMessageBox.StandardButton.Discard or not self.document.unsaved

    def save(self) -> None:
        if self.document.path:
            self._save_to(self.document.path)
        else:
            self.save_as()

    def save_as(self) -> None:
        extension, name = self.file_format
        suffix = "" if self.document.path else " (edited)"
        if path := self.ask_where("Save as", suffix, {extension: name}):
            self._save_to(path)

    def ask_where(self, title: str, suffix: str, formats: dict[str, str]) -> Path | None:
        """Suggests the document's name with a suffix, in the folder last used."""
        stem = re.sub(r'\.\w{1,4}$|[\\/:*?"<>|\x00-\x1f]', "", self.document.name)[:60] or "untitled"
        folder = self.folder or Path(self.settings.get("folder", str(Path.home())))
        path = ask_file_to_write(self, title, folder / f"{stem}{suffix}{next(iter(formats))}", formats)
        if path:
            self.folder = path.parent
        return path

    def picture_export(self, what: str, picture: Callable[[], QImage], keys: str = "") -> QAction:
        def run() -> None:
            if path := self.ask_where(f"Export the {what}", f" {what}", {".png": "PNG picture"}):
                write_png(path, picture())
                self.announce_written(path)

        return self.make.plain(f"{what.capitalize()} as a picture…", run, keys)

    def announce_written(self, path: Path) -> None:
        self.toast.flash(f"Wrote {path}")

    def copy(self, text: str, what: str) -> None:
        QApplication.clipboard().setText(text)
        self.toast.flash(f"Copied {what}")

    def _save_to(self, path: Path) -> None:
        self.finish_typing()
        self.document.save(path)
        self.announce_written(path)
        self.saved.emit(path)
