"""The user's own collections: which are known, what is in them now, and their puzzles' par."""

import os
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from core.errors import InputError
from core.kinds import COLLECTION_FILE
from core.teleporter.collection import Collection, Level
from core.teleporter.collection.ratings import Rating, rate
from core.teleporter.collection.reading import Outline, Reading, read_level
from core.teleporter.collection.settings import read_settings
from gui.kit.timers import single_shot
from gui.services.file_watch import stamp_of
from gui.services.page_services import PageServices
from resources.levels import BUNDLED

_BROWSED, _KNOWN, _MOST_KNOWN = "browsed_collection", "collections", 8
_SECONDS_AT_A_TIME = 0.012
_RATINGS_MS = 100


class Folders(QObject):
    """A file is read again only once it has changed."""

    changed = Signal()
    rated = Signal()

    def __init__(self, services: PageServices) -> None:
        super().__init__(services)
        self._settings, self._attempt = services.settings, services.make.attempt
        self.jobs = services.new_jobs(rate.__module__)
        self.collections: dict[Path, Collection] = {}  # as last read
        self._readings: dict[Path, tuple[object, Reading]] = {}
        self._ratings: dict[str, Rating] = {}
        self._being_rated: set[str] = set()
        self._announcing = single_shot(self, _RATINGS_MS, self.rated.emit)

    @property
    def known(self) -> list[Path]:
        """The last used first."""
        return list(map(Path, self._settings.get(_KNOWN, [], list[str])))

    @property
    def present(self) -> list[Path]:
        return list(filter(os.path.isdir, self.known))

    @property
    def browsed(self) -> Path | None:
        """The folder that the browser opens on, or None for the bundled levels."""
        name = self._settings.get(_BROWSED, "")
        return Path(name) if name else None

    @browsed.setter
    def browsed(self, folder: Path | None) -> None:
        if folder != self.browsed:
            self._settings.set(_BROWSED, folder and str(folder))
        if folder:
            others = (path for path in self.known if path != folder)
            self._settings.set(_KNOWN, [str(path) for path in (folder, *others)][:_MOST_KNOWN])

    def title_of(self, folder: Path) -> str:
        with suppress(InputError):
            return read_settings(folder).title.strip() or folder.name
        return folder.name

    def around(self, file: Path) -> Path | None:
        """The collection that a file seems to lie in: a known one, or one that has a `collection.toml`."""
        file = Path(os.path.normpath(file))
        if known := next((folder for folder in self.known if file.is_relative_to(folder)), None):
            return known
        marked = [folder for folder in file.parents[:2] if os.path.isfile(folder / COLLECTION_FILE)]  # noqa: PTH113
        return marked[-1] if marked and marked[-1] != BUNDLED.folder else None

    def read_now(self, folder: Path) -> Collection:
        return self._keep(self._outline(folder).filled(self.read))

    def read_gradually(self, folder: Path, then: Callable[[Collection], object] = id) -> None:
        """A few puzzles in each turn of the event loop. Raises InputError at once if the folder is refused."""
        outline = self._outline(folder)
        waiting = [path for paths in outline.files.values() for path in paths]

        def go_on() -> None:
            deadline = time.monotonic() + _SECONDS_AT_A_TIME
            while waiting and time.monotonic() < deadline:
                self.read(waiting.pop())
            if waiting:
                QTimer.singleShot(0, self, lambda: self._attempt(go_on))
            else:
                then(self._keep(outline.filled(lambda path: self._readings[path][1])))

        go_on()

    def rating_of(self, level: Level) -> Rating | None:
        """None until it is worked out."""
        return self._ratings.get(level.identity) if level.par is None else Rating(level.par, level.grade)

    def rate(self, collection: Collection) -> None:
        unrated = {level.identity: level.puzzle for level in collection.levels if self.rating_of(level) is None}
        if unrated and not (self.jobs.busy and unrated.keys() <= self._being_rated):
            self._being_rated = set(unrated)
            self.jobs.start(rate, list(unrated.values()), then=self._take_rating)

    def _take_rating(self, rated: tuple[str, Rating]) -> None:
        self._ratings[rated[0]] = rated[1]
        if not self._announcing.isActive():
            self._announcing.start()

    def _outline(self, folder: Path) -> Outline:
        try:
            return Outline(folder)
        except InputError:
            if self.collections.pop(folder, None):
                self.changed.emit()
            raise

    def _keep(self, collection: Collection) -> Collection:
        """The same object as before, if nothing has changed."""
        if self.collections.get(collection.folder) != collection:
            self.collections[collection.folder] = collection
            self.changed.emit()
        return self.collections[collection.folder]

    def read(self, path: Path) -> Reading:
        stamp = stamp_of(path)
        if path not in self._readings or self._readings[path][0] != stamp:
            self._readings[path] = stamp, read_level(path)
        return self._readings[path][1]
