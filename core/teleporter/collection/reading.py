"""Finding a folder's puzzles, putting them in order and reading them."""

import os
import re
import unicodedata
from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from core.errors import InputError, excerpt, printable
from core.files import MEGABYTE, read_text
from core.kinds import COLLECTION_FILE, PUZZLE, kind_of
from core.teleporter.collection.contents import Chapter, Collection, Level, Problem
from core.teleporter.collection.settings import FolderSettings, read_settings
from core.teleporter.model.faults import refuse_unfinished
from core.teleporter.model.file.reading import parse_design, parse_puzzle

MAX_PUZZLES = 500
MAX_ENTRIES = 5000  # files and folders of any kind
MAX_DEPTH = 8
MAX_BYTES = 10 * MEGABYTE  # of all its TOML files together

Reading = Level | Problem | None  # None: the file is no puzzle


def read_level(path: Path) -> Reading:
    try:
        text = read_text(path)
        if kind_of(text) != PUZZLE:
            return None
        try:
            puzzle = parse_puzzle(text)
        except InputError:
            refuse_unfinished(parse_design(text), "It is unfinished")
            raise
    except InputError as error:
        return Problem(path, str(error).replace(str(path), "it" if str(error).startswith("Cannot") else "It"))
    return Level(path, puzzle.title, puzzle.identity, puzzle.description, parsed=puzzle)


def read_collection(folder: Path) -> Collection:
    """Raises InputError only if the folder itself cannot be read, or is past a limit."""
    return Outline(folder).filled(read_level)


class _Folder(NamedTuple):
    settings: FolderSettings
    files: list[Path]
    folders: list[Path]


class Outline:
    """A collection's TOML files in their order, before any puzzle is read."""

    def __init__(self, folder: Path, text_of: Callable[[Path], str] = read_text) -> None:
        self._text_of = text_of
        self.folder = Path(os.path.abspath(folder))  # noqa: PTH100 (takes out `..`, and follows no link)
        self._folders: dict[Path, _Folder] = {}
        self._problems: list[Problem] = []
        self._named: set[Path] = set()  # by some folder's order
        self._entries = self._files = self._bytes = 0
        try:
            self._scan()
        except OSError as error:
            raise InputError(f"Cannot read {printable(str(folder))}: {error.strerror}.") from None
        self._left_out = frozenset(path for folder in self._folders for path in self._left_out_of(folder))
        self._follow_orders()
        self.files = {folder: self._folders[folder].files for folder in self._in_order(self.folder)}

    def filled(self, read: Callable[[Path], Reading]) -> Collection:
        chapters, problems, files, left_out = [], list(self._problems), {}, self._left_out
        for folder, paths in self.files.items():
            readings = {path: entry for path in paths if (entry := read(path) or self._no_puzzle(path))}
            found = [entry for path, entry in readings.items() if path not in left_out]
            problems += [entry for entry in found if isinstance(entry, Problem)]
            files[folder] = tuple(readings)
            if levels := tuple(entry for entry in found if isinstance(entry, Level)):
                introduction = "" if folder == self.folder else self._folders[folder].settings.introduction
                chapters.append(Chapter(self._title(folder), introduction, levels, folder))
        title, introduction = self._title(self.folder), self._folders[self.folder].settings.introduction
        return Collection(self.folder, title, introduction, tuple(chapters), tuple(problems), files, left_out)

    def _scan(self) -> None:
        """Links wait until last, so that a folder which can be reached twice goes by its own name."""
        seen: set[str] = set()
        waiting = [self.folder]
        while waiting:
            folder = waiting.pop()
            if (real := os.path.realpath(folder)) in seen or (seen and self._leads_up(real)):
                continue
            seen.add(real)
            try:
                self._folders[folder] = found = self._list(folder)
            except OSError as error:
                if folder == self.folder:
                    raise
                self._problems.append(Problem(folder, f"Cannot read it: {error.strerror}."))
                continue
            for inner in found.folders:
                waiting.insert(0 if inner.is_symlink() else len(waiting), inner)

    def _leads_up(self, real: str) -> bool:
        return Path(os.path.realpath(self.folder)).is_relative_to(real)

    def _list(self, folder: Path) -> _Folder:
        with os.scandir(folder) as listing:
            entries = list(islice(listing, MAX_ENTRIES + 1))
        self._entries += len(entries)
        self._check(self._entries, MAX_ENTRIES, f"{MAX_ENTRIES:,} files and folders")
        self._check(len(folder.parts) - len(self.folder.parts), MAX_DEPTH, f"{MAX_DEPTH} folders inside each other")
        settings, files, folders = FolderSettings(), [], []
        for entry in entries:
            if entry.name.startswith((".", "__MACOSX")):
                continue
            if entry.is_symlink() and not os.path.exists(entry):  # noqa: PTH110 (a link to itself would raise)
                continue
            if entry.is_dir():
                folders.append(entry.name)
            elif entry.name.lower().endswith(PUZZLE.extension) and entry.is_file():
                self._bytes += min(entry.stat().st_size, MEGABYTE)
                self._check(self._bytes, MAX_BYTES, f"{MAX_BYTES // MEGABYTE} MB of TOML")
                if entry.name == COLLECTION_FILE:
                    settings = self._settings(folder)
                else:
                    files.append(entry.name)
        self._files += len(files)
        self._check(self._files, MAX_PUZZLES, f"{MAX_PUZZLES} TOML files")
        return _Folder(settings, _in_natural_order(folder, files), _in_natural_order(folder, folders))

    def _check(self, amount: int, limit: int, what: str) -> None:
        if amount > limit:
            raise InputError(
                f"{printable(str(self.folder))} is too large for a collection: it holds more than {what}. "
                "Choose a folder that holds little but puzzles."
            )

    def _settings(self, folder: Path) -> FolderSettings:
        try:
            return read_settings(folder, self._text_of)
        except InputError as error:
            self._problems.append(Problem(folder / COLLECTION_FILE, f"{error} Nothing in it is used."))
            return FolderSettings()

    def _left_out_of(self, folder: Path) -> list[Path]:
        """A name that leads nowhere is a problem, since a slip in it would publish the puzzle."""
        settings, files, _ = self._folders[folder]
        by_name = {plain_name(path.name): path for path in files} if settings.leave_out else {}
        for name in settings.leave_out:
            if plain_name(name) not in by_name:
                cause = f"Its leave_out names {excerpt(name)}, which is not there."
                self._problems.append(Problem(folder / COLLECTION_FILE, cause))
        return [path for name in settings.leave_out if (path := by_name.get(plain_name(name)))]

    def _follow_orders(self) -> None:
        """An order may name a file in another of the collection's folders, which then leaves its own chapter."""
        ordered = [folder for folder, found in self._folders.items() if found.settings.order]
        paths = [path for found in self._folders.values() for path in found.folders + found.files] if ordered else []
        by_name = {plain_name(str(path)): path for path in paths} | {str(path): path for path in paths}
        firsts = {folder: self._resolved(folder, by_name) for folder in ordered}
        for folder, (_, files, folders) in self._folders.items():
            first = firsts.get(folder, [])
            files[:] = [path for path in first if path not in folders] + [p for p in files if p not in self._named]
            folders[:] = dict.fromkeys([path for path in first if path in folders] + folders)

    def _resolved(self, folder: Path, by_name: dict[str, Path]) -> list[Path]:
        own, resolved = self._folders[folder], []
        for name in own.settings.order:
            wanted = os.path.normpath(f"{folder}/{name.strip()}".replace("\\", "/"))
            path = by_name.get(wanted) or by_name.get(plain_name(wanted))
            if path is None or (path in self._folders and path.parent != folder):
                cause = f"Its order names {excerpt(name)}, which is not there."
                self._problems.append(Problem(folder / COLLECTION_FILE, cause))
            elif path not in self._named:
                self._named.add(path)
                resolved.append(path)
        return resolved

    def _in_order(self, folder: Path) -> Iterator[Path]:
        if folder in self._folders:
            yield folder
            for inner in self._folders[folder].folders:
                yield from self._in_order(inner)

    def _no_puzzle(self, path: Path) -> Problem | None:
        return Problem(path, "It is in the order, but it is no puzzle.") if path in self._named else None

    def _title(self, folder: Path) -> str:
        own = self._folders[folder].settings.title.strip() or printable(folder.name or str(folder))
        return own if self.folder in (folder, folder.parent) else f"{self._title(folder.parent)}: {own}"


def _in_natural_order(folder: Path, names: list[str]) -> list[Path]:
    return [folder / name for name in sorted(names, key=_natural_key)]


@lru_cache(maxsize=MAX_ENTRIES)
def _natural_key(name: str) -> tuple[list[str | int], str]:
    """As a file manager sorts: 2 before 10, and capitals and accents aside."""
    letters = "".join(c for c in unicodedata.normalize("NFKD", plain_name(name)) if not unicodedata.combining(c))
    return [int(part) if k % 2 else part for k, part in enumerate(re.split(r"(\d+)", letters))], name


def plain_name(name: str) -> str:
    """Capitals, a missing `.toml` and the way that a Mac stores accents make no difference."""
    return unicodedata.normalize("NFC", decoded_name(name).strip().casefold()).removesuffix(PUZZLE.extension)


def decoded_name(name: str) -> str:
    """In an ASCII locale, Python gives the é of a file's name as its two bytes, escaped."""
    escape = "surrogateescape"
    return re.sub(r"[\udc80-\udcff]+", lambda run: run[0].encode(errors=escape).decode(errors=escape), name)
