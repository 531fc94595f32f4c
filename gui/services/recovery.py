"""Drafts on disk, from which the next start brings back what a window had open, whether it was closed or killed.

Each window locks one folder of drafts. A new window takes over a folder that nobody has locked.
"""

import os
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QLockFile, QObject, Signal

from core.errors import InputError
from core.files import write_text
from gui.kit.timers import single_shot
from gui.services.settings import home_folder

_CLOSED = "closed"  # a file that a window leaves when it ends in order; empty unless a draft is the only copy
_DELAY_MS, _REST_MS = 150, 700


class Recovery(QObject):
    trouble = Signal(str)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._folder, self._lock = _claim_folder()
        self._drafts: dict[str, Callable[[], str]] = {}
        self._outdated: set[str] = set()
        self._complained = False
        self._soon, self._at_rest = single_shot(self, _DELAY_MS, self.flush), single_shot(self, _REST_MS, self.flush)

    def keep(self, name: str, draft: Callable[[], str], restore: Callable[[str], object]) -> None:
        """Brings back the draft of that name, if there is one, and keeps it from now on. An empty one is no file."""
        path = self._path(name)
        if os.path.exists(path):  # noqa: PTH110 (Path.exists raises in a folder that cannot be read)
            try:
                restore(path.read_text("utf-8"))
            except (InputError, OSError, UnicodeError) as error:
                aside = self._folder.parent / f"{self._folder.name}-{name}-{os.urandom(3).hex()}.damaged"
                with suppress(OSError):
                    path.rename(aside)
                self.trouble.emit(f"Your last {name} could not be brought back, and is set aside as {aside}. {error}")
        self._drafts[name] = draft

    def update_soon(self, name: str) -> None:
        self._outdated.add(name)
        if not self._soon.isActive():
            self._soon.start()

    def update_now(self, name: str) -> None:
        self._outdated.add(name)
        self.flush()

    def update_at_rest(self, name: str) -> None:
        """For what changes in every frame of a gesture, which writing would hold up."""
        self._outdated.add(name)
        self._at_rest.start()

    def flush(self) -> None:
        self._soon.stop()
        self._at_rest.stop()
        for name, draft in self._drafts.items():
            if name in self._outdated:
                self._outdated.remove(name)
                self._write(self._path(name), draft())

    def close(self, *, only_copy: bool) -> None:
        self.flush()
        self._drafts.clear()
        with suppress(OSError):
            (self._folder / _CLOSED).write_bytes(b"only copy" * only_copy)
        self._lock.unlock()

    def _write(self, path: Path, draft: str) -> None:
        try:
            if draft:
                write_text(path, draft)
            else:
                with suppress(OSError):
                    path.unlink()
        except InputError as error:
            if not self._complained:
                self.trouble.emit(f"Your work would not survive a crash, so save it often. {error}")
            self._complained = True

    def _path(self, name: str) -> Path:
        return self._folder / f"{name}.json"


def crashed_windows() -> int:
    """How many have left drafts that no window has taken over."""
    return sum(_locked(folder) is not None for folder in _folders() if _crashed(folder))


def _folders() -> list[Path]:
    """Those of crashed windows first, then those with the only copy of something, then the last used."""

    def urgency(folder: Path) -> tuple[bool, bool, float]:
        files = {file.name: file.stat() for file in folder.iterdir()}
        only_copy = _CLOSED in files and files[_CLOSED].st_size > 0
        return _crashed(folder), only_copy, max((file.st_mtime for file in files.values()), default=0)

    with suppress(OSError):
        return sorted(filter(Path.is_dir, (home_folder() / "drafts").iterdir()), key=urgency, reverse=True)
    return []


def _crashed(folder: Path) -> bool:
    # Format 1 left no mark on closing, but then it left no draft other than the game either.
    return not (folder / _CLOSED).exists() and any(draft.stem != "game" for draft in folder.glob("*.json"))


def _locked(folder: Path) -> QLockFile | None:
    """It unlocks when it is dropped."""
    lock = QLockFile(str(folder / "lock"))
    lock.setStaleLockTime(0)  # its age says nothing
    # Qt takes a file that is empty, or names another machine, for a living window's. But the system holds the file of a
    # living window against removal, so trying to remove it is safe.
    return lock if lock.tryLock(0) or (lock.removeStaleLockFile() and lock.tryLock(0)) else None


def _claim_folder() -> tuple[Path, QLockFile]:
    for folder in [*_folders(), home_folder() / "drafts" / os.urandom(4).hex()]:
        with suppress(OSError):
            folder.mkdir(parents=True, exist_ok=True)
        if lock := _locked(folder):
            with suppress(OSError):
                for left_over in [*folder.glob(".*.partial"), folder / _CLOSED]:
                    left_over.unlink()
            return folder, lock
    return folder, QLockFile("")
