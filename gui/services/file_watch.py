"""Noticing that another program has written a file."""

from pathlib import Path

from PySide6.QtCore import QObject, QTimerEvent, Signal

_POLL_MS = 150


class FileWatch(QObject):
    """It polls: on Windows, QFileSystemWatcher keeps the folders above the file from being renamed (QTBUG-52470)."""

    touched = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._path: Path | None = None
        self._stamp: object = None
        self._due = False
        self._timer = 0

    def watch(self, path: Path | None, *, again: bool) -> None:
        """Reports once at first, or `again`, since the file may have been written while there were unsaved edits."""
        if again or path != self._path:
            self._path, self._due = path, True
            self._stamp = stamp_of(self._path)
            if self._timer:
                self.killTimer(self._timer)
            self._timer = self.startTimer(_POLL_MS) if path else 0

    def timerEvent(self, _event: QTimerEvent) -> None:
        before, self._stamp = self._stamp, stamp_of(self._path)
        if self._stamp != before:
            self._due = True  # but not yet: editors save in several steps, and the file is whole only after the last
        elif self._due:
            self._due = False
            self.touched.emit()


def stamp_of(path: Path | None) -> object:
    """It differs once the file has been written, replaced or removed."""
    try:
        status = path.stat() if path else None
    except OSError:
        return None
    return status and (status.st_mtime_ns, status.st_ctime_ns, status.st_size, status.st_ino)
