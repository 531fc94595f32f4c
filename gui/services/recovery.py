"""Drafts on disk, from which the next start brings back what a killed window had open.

Each window locks one folder of drafts. A new window takes over a folder that nobody has locked.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from PySide6.QtCore import QLockFile, QObject, Signal

from core.document import Document
from core.errors import InputError
from core.files import MEGABYTE, read_text, write_text
from gui.kit.timers import single_shot
from gui.services.settings import home_folder

GAME = "game"
_DELAY_MS = 150
_LARGEST_DRAFT = 64 * MEGABYTE


class Recovery(QObject):
    trouble = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._folder, self._lock = _claim_folder(home_folder() / "drafts")
        self._kept: dict[str, tuple[Document[Any], Callable[[], bool]]] = {}
        self._written: dict[str, str] = {}
        self._complained = False
        self._timer = single_shot(self, _DELAY_MS, self.flush)

    def keep(self, name: str, document: Document[Any], worth_keeping: Callable[[], bool]) -> bool:
        """Keeps a draft of the document from now on. Returns whether an earlier one was brought back."""
        self._kept[name] = document, worth_keeping
        document.watch(self._schedule)
        path = self._path(name)
        if not os.path.exists(path):  # noqa: PTH110 (Path.exists raises in a folder that cannot be read)
            return False
        try:
            document.restore(read_text(path, _LARGEST_DRAFT))
        except InputError as error:
            aside = self._folder.parent / f"{self._folder.name}-{name}-{os.urandom(3).hex()}.damaged"
            with suppress(OSError):
                path.rename(aside)
            self.trouble.emit(f"An unsaved {name} could not be brought back, and is set aside as {aside}. {error}")
            return False
        return True

    def flush(self) -> None:
        self._timer.stop()
        for name, (document, worth_keeping) in self._kept.items():
            draft = document.draft() if worth_keeping() else ""
            if draft != self._written.get(name):
                self._write(name, draft)

    def close(self) -> None:
        """The user has saved or given up their edits; only the game is kept."""
        self.flush()
        for name in self._kept.keys() - {GAME}:
            self._write(name, "")
        self._kept.clear()
        self._lock.unlock()

    def _schedule(self) -> None:
        if not self._timer.isActive():
            self._timer.start()

    def _write(self, name: str, draft: str) -> None:
        try:
            if draft:
                write_text(self._path(name), draft)
            else:
                with suppress(OSError):
                    self._path(name).unlink()
            self._written[name] = draft
        except InputError as error:
            if not self._complained:
                self.trouble.emit(f"Your work would not survive a crash, so save it often. {error}")
            self._complained = True

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.json"


def _claim_folder(root: Path) -> tuple[Path, QLockFile]:
    """A folder with unsaved edits if there is one, else the one last played in, else a new one."""

    def urgency(folder: Path) -> tuple[bool, float]:
        drafts = list(folder.glob("*.json"))
        return any(draft.stem != GAME for draft in drafts), max((d.stat().st_mtime for d in drafts), default=0)

    folders = []
    with suppress(OSError):
        folders = sorted(filter(Path.is_dir, root.iterdir()), key=urgency, reverse=True)
    for folder in [*folders, root / os.urandom(4).hex()]:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        lock = QLockFile(str(folder / "lock"))
        # A lock is stale only when its process is gone, however old it is.
        lock.setStaleLockTime(0)
        if lock.tryLock(0):
            break
    return folder, lock
