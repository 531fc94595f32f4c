"""What both pages have in common: one document, with Undo, Save, its draft and its file on disk.

A page builds its parts and gives them its `services`. Each part owns its actions, which the page then arranges in
its menus and toolbar.
"""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, NamedTuple, TypeVar

import msgspec
from PySide6.QtCore import Signal
from PySide6.QtGui import QAction, QKeySequence
from PySide6.QtWidgets import QMessageBox, QSplitter, QWidget

from core.document import Document, File
from core.errors import InputError
from core.history import History
from core.kinds import Kind
from gui.kit.actions import Entries
from gui.kit.dialogs import ask_about_changed_file, ask_about_edits
from gui.services.file_watch import FileWatch
from gui.services.jobs import Jobs
from gui.services.page_services import PageServices
from gui.services.recovery import Recovery
from gui.services.settings import Settings

View = TypeVar("View")

_NARROWEST_PANEL, _WIDEST_PANEL = 324, 700


class Shell(NamedTuple):
    """What the window gives each page."""

    settings: Settings
    open_file: QAction
    paste: QAction


class Page(QWidget):
    saving = Signal()
    saved = Signal(Path)
    view_changed = Signal()

    kind: ClassVar[Kind]
    gestures: ClassVar[dict[str, str]]  # for the shortcut sheet: keys that are in no menu
    document: Document[Any]  # the one that Save writes
    toolbar: QWidget
    menus: dict[str, Entries]

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.services = services = PageServices(self, shell.settings, self.kind.name)
        self.settings, self.make = services.settings, services.make
        self.banner, self.toast, self.picker = services.banner, services.toast, services.picker
        keys = QKeySequence.StandardKey
        self.undo = self.make.plain("Undo", lambda: self.history.move(-1), keys.Undo, "undo")
        self.redo = self.make.plain("Redo", lambda: self.history.move(1), "Ctrl+Shift+Z; Ctrl+Y", "redo")
        self.save_actions = [
            self.make.plain("Save", self.save, keys.Save, "content-save-outline"),
            self.make.plain("Save as…", self.save_as, "Ctrl+Shift+S"),
        ]
        self._file_watch = FileWatch(self)
        self._file_watch.touched.connect(self._follow_file)
        self._file_complaint = ""

    @property
    def history(self) -> History[Any]:
        """What Undo and Redo step through."""
        return self.document.history

    @property
    def name(self) -> str:
        """What the document is called in the window, and in the names that are suggested for files."""
        return self.document.name

    @property
    def needs_saving(self) -> bool:
        """Whether opening something else would lose work."""
        return self.document.unsaved

    def open_text(self, text: str, name: str, file: File | None) -> bool:
        """Raises InputError and leaves everything as it is if the text is bad. False if the user backs out."""
        raise NotImplementedError

    def take_file(self, _path: Path) -> bool:
        """True if the page reads this file by itself, as it must a folder, or one past the size of a rulebook."""
        return False

    def finish_typing(self) -> None:
        """Takes what stands in a text field into the document."""

    def value_as_typed(self) -> Any:
        """The document's value as `finish_typing` would leave it."""
        return self.document.value

    def recover(self, recovery: Recovery) -> None:
        """Brings back the page's drafts, and has them kept from now on."""
        name, document = self.kind.name, self.document
        recovery.keep(name, lambda: document.draft(self.value_as_typed()), document.restore)
        if document.unsaved:
            self.banner.tell(back := f"Your unsaved {name} is back as you left it.")
            self.saved.connect(lambda: self.banner.withdraw(back))
        document.watch(partial(recovery.update_soon, name))
        self.services.typed.connect(partial(recovery.update_soon, name))
        # So that a kill at any moment of a Save leaves no draft that is older than the file.
        self.saving.connect(partial(recovery.update_now, name))
        self.saved.connect(lambda: recovery.update_now(name))
        document.watch(self._watch_file)
        self._watch_file()

    def keep_view(self, recovery: Recovery, view: Callable[[], View], restore: Callable[[View], object]) -> None:
        """For how the document is looked at, as a `msgspec.Struct`. It is kept after each `view_changed`."""

        def read(text: str) -> None:
            # A view is not worth a message.
            with suppress(ValueError, msgspec.ValidationError, RecursionError):
                restore(msgspec.json.decode(text, type=type(view())))

        name = f"{self.kind.name}-view"
        recovery.keep(name, lambda: msgspec.json.encode(view()).decode(), read)
        self.view_changed.connect(partial(recovery.update_at_rest, name))

    def scale_text(self, scale: float) -> None:
        """The window has become much larger or smaller, or has gone in or out of full screen."""
        if side := self._splitter.widget(1):
            side.setMinimumWidth(round(_NARROWEST_PANEL * scale))
            side.setMaximumWidth(round(_WIDEST_PANEL * scale))
        self._splitter.setSizes([round(self.window().width() * share) for share in (0.72, 0.28)])

    def stop_jobs(self) -> None:
        every: Iterable[Jobs] = self.findChildren(Jobs)
        for jobs in every:
            jobs.close()

    def show_document(self) -> None:
        """Brings the picker, Undo and Redo up to date."""
        self.undo.setEnabled(self.history.can_undo)
        self.redo.setEnabled(self.history.can_redo)
        self.picker.show_name(self.name, self.document.name, marked=self.needs_saving)

    def split(self, stage: QWidget, side: QWidget) -> QSplitter:
        self._splitter = splitter = QSplitter()
        splitter.setChildrenCollapsible(False)
        splitter.setHandleWidth(1)
        side.setMinimumWidth(_NARROWEST_PANEL)
        side.setMaximumWidth(_WIDEST_PANEL)
        for place, (part, stretch) in enumerate(((stage, 5), (side, 2))):
            splitter.addWidget(part)
            splitter.setStretchFactor(place, stretch)
        splitter.setSizes([700, _NARROWEST_PANEL])
        return splitter

    def may_replace(self) -> bool:
        """Asks first, if there is unsaved work or the file is gone."""

        def is_safe() -> bool:
            return not (self.needs_saving or self.document.gone_from_disk())

        self.finish_typing()
        if is_safe():
            return True
        answer = ask_about_edits(self, self.name)
        if answer == QMessageBox.StandardButton.Save:
            self.make.attempt(self.save)
        return answer == QMessageBox.StandardButton.Discard or is_safe()

    def save(self) -> None:
        self.finish_typing()
        file, choices = self.document.file, QMessageBox.ButtonRole
        if file is None or file.protected:
            self.save_as()
        elif (
            not self.document.changed_on_disk()
            or (answer := ask_about_changed_file(self, file.path.name)) == choices.DestructiveRole
        ):
            self.save_to(file.path)
        elif answer == choices.AcceptRole:
            self.save_as()

    def save_as(self) -> None:
        self.finish_typing()
        file = self.document.file
        safe = file is None or not (file.protected or self.document.changed_on_disk())
        formats = {self.kind.extension: self.kind.name.capitalize()}
        if path := self.services.ask_where("Save as", "" if safe else " (edited)", formats):
            self.save_to(path)

    def save_to(self, path: Path) -> None:
        self.saving.emit()
        self.document.save(path)
        self.services.announce_written(path)
        self.saved.emit(path)

    def _watch_file(self) -> None:
        self._file_watch.watch(self.document.file and self.document.file.path, again=not self.document.unsaved)

    def _follow_file(self) -> None:
        document, complaint = self.document, ""
        if document.gone_from_disk():
            complaint = f"{document.name} is no longer on disk. Save it, if you want to keep it."
        elif not document.unsaved and self.value_as_typed() == document.value and document.changed_on_disk():
            try:
                document.follow_file()
            except InputError as error:
                complaint = f"{document.name} has changed on disk, and is shown as it was before. {error}"
            else:
                self.toast.flash(f"{document.name} has changed on disk")
        if complaint != self._file_complaint:
            self._file_complaint = complaint
            self.banner.complain(complaint) if complaint else self.banner.withdraw_complaint()
