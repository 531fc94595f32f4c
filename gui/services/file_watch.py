"""Noticing that another program has written a file."""

from pathlib import Path

from PySide6.QtCore import QFileSystemWatcher, QObject, Signal

from gui.kit.timers import single_shot

# Editors save in several steps, and the file is whole only after the last.
_SETTLE_MS = 150


class FileWatch(QObject):
    touched = Signal()

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._path: Path | None = None
        self._watcher: QFileSystemWatcher | None = None
        self._settle = single_shot(self, _SETTLE_MS, self._report)

    def watch(self, path: Path | None, *, again: bool) -> None:
        """Reports once at first, or `again`, since it may have been written while nobody paid heed."""
        if again or path != self._path:
            self._path = path
            self._settle.start()

    def _report(self) -> None:
        # Anew each time, since a file that is replaced by renaming drops out of its watcher.
        if self._watcher:
            self._watcher.deleteLater()
        self._watcher = None
        if self._path:
            self._watcher = QFileSystemWatcher(self)
            self._watcher.addPaths([str(self._path), str(self._path.parent)])
            self._watcher.fileChanged.connect(self._note)
            self._watcher.directoryChanged.connect(self._note)
            self.touched.emit()

    def _note(self, _path: str) -> None:
        if not self._settle.isActive():
            self._settle.start()
