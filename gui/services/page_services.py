"""What a page gives its parts in place of itself: messages, actions, background jobs, and asking for a file's name."""

import re
from pathlib import Path

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication, QWidget

from gui.kit.actions import Actions
from gui.kit.dialogs import ask_file_to_write
from gui.kit.notices import Banner, Toast
from gui.kit.picker import Picker
from gui.services.jobs import Jobs
from gui.services.settings import Settings


class PageServices(QObject):
    """It is complete before any part is built, and knows none of them. As a Qt parent it lasts as long as the page."""

    typed = Signal()  # into a field whose text the document has not taken yet

    def __init__(self, widget: QWidget, settings: Settings, document_kind: str) -> None:
        super().__init__(widget)
        self.widget = widget  # the parent for dialogs
        self.settings = settings
        self.folder: Path | None = None  # where this page's last file came from or went
        self.banner, self.toast = Banner(), Toast(widget)
        self.picker = Picker(document_kind.capitalize())
        self.make = Actions(widget, self.banner.complain)

    @property
    def usual_folder(self) -> Path:
        return self.folder or self.settings.last_folder

    def new_jobs(self, module: str, **options: int) -> Jobs:
        """Their failures are shown in the banner."""
        jobs = Jobs(self, module, **options)
        jobs.failed.connect(self.banner.complain)
        return jobs

    def ask_where(self, title: str, suffix: str, formats: dict[str, str], name: str = "") -> Path | None:
        """Suggests `name`, or else the document's, with a suffix, in the folder last used."""
        name = name or re.sub(r"\.\w{1,4}$", "", self.picker.name)
        stem = re.sub(r'[\\/:*?"<>|\x00-\x1f]', "", name)[:60] or "untitled"
        suggestion = self.usual_folder / f"{stem}{suffix}{next(iter(formats))}"
        path = ask_file_to_write(self.widget, title, suggestion, formats)
        if path:
            self.folder = path.parent
        return path

    def announce_written(self, path: Path) -> None:
        self.banner.withdraw_complaint()
        self.toast.flash(f"Wrote {path}")

    def copy(self, text: str, what: str) -> None:
        QApplication.clipboard().setText(text)
        self.toast.flash(f"Copied {what}")
