"""Making a collection, adding to it and arranging it. No puzzle's file is ever moved, replaced or removed."""

import os
import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from itertools import count
from pathlib import Path, PureWindowsPath

import tomlkit
from tomlkit.items import Array

from core.errors import InputError, excerpt, printable
from core.files import check_size, naming, read_text, write_text
from core.kinds import COLLECTION_FILE, PUZZLE
from core.teleporter.collection.contents import Collection
from core.teleporter.collection.order import Order
from core.teleporter.collection.reading import MAX_PUZZLES, Outline, decoded_name, plain_name
from core.teleporter.collection.settings import FolderSettings, read_settings
from core.teleporter.model.file.comments import comments_between_entries
from core.teleporter.model.puzzle import Puzzle

_LONGEST_NAME = 50


def new_collection(parent: Path, title: str) -> Path:
    """A new folder inside `parent`, named after the title."""
    if not title.strip():
        raise InputError("The collection needs a title.")
    if not os.path.isdir(parent):  # noqa: PTH112 (Path.is_dir may raise)
        raise InputError(f"There is no folder {printable(str(parent))}.")
    folder = parent / _file_name(title, "puzzles")
    with _writing(folder):
        try:
            folder.mkdir()
        except FileExistsError:
            raise InputError(f"{excerpt(folder.name)} is already there. Choose it, or give another title.") from None
    write_settings(folder, title=title.strip())
    return folder


def add_puzzle(collection: Collection, chapter: Path, title: str, write: Callable[[Path], object]) -> Path:
    """Has a puzzle written under a name that nothing has yet, and makes it the last of its chapter."""
    files = collection.files
    if chapter not in files:
        raise InputError(f"There is no folder {printable(str(chapter))}.")
    if sum(map(len, files.values())) >= MAX_PUZZLES:
        raise InputError(f"The collection is at its limit of {MAX_PUZZLES} puzzles.")
    settings = _present_settings(chapter)
    named, path = settings.order, _claim_name(chapter, _file_name(title, "puzzle"), settings.leave_out)
    try:
        if Outline(collection.folder).files[chapter][-1] != path:
            listed = set(map(plain_name, named))
            others = [each.name for each in files[chapter] if each.parent == chapter]
            unlisted = [name for name in others if plain_name(name) not in listed]
            write_settings(chapter, order=[*named, *unlisted, path.name])
        write(path)
    except InputError:
        path.unlink(missing_ok=True)
        if _present_settings(chapter).order != named:
            write_settings(chapter, order=named)
        raise
    return path


def rearrange(collection: Collection, title: str, introduction: str, order: Order) -> None:
    """Writes only what differs from `collection`. Names that lead nowhere are dropped."""
    before, after = Order.of(collection).by_folder(), order.by_folder()
    troubled = {path.parent for path, _ in collection.problems if path.name == COLLECTION_FILE}
    changed = [folder for folder in after if after[folder] != before[folder] or folder in troubled]
    toggled = {path.parent for path in order.left_out ^ collection.left_out}
    for folder in (collection.folder, *changed, *toggled):
        _present_settings(folder)  # so that a refusal comes before any change
    for folder in changed:
        write_settings(folder, order=[Path(os.path.relpath(path, folder)).as_posix() for path in after[folder]])
    for folder in toggled | troubled:
        names = sorted(path.name for path in order.left_out if path.parent == folder)
        if names or _present_settings(folder).leave_out:
            write_settings(folder, leave_out=names)
    if title.strip() != collection.title:
        write_settings(collection.folder, title=title.strip())
    if introduction != collection.introduction:
        write_settings(collection.folder, introduction=introduction)


def next_from_cast(puzzle: Puzzle, number: int) -> Puzzle:
    """Without the words that belong to one solution."""
    return replace(puzzle, title=f"Puzzle {number}", closing="", hints=(), answer="", commented=None)


def write_settings(folder: Path, **changes: str | Sequence[str]) -> None:
    """Changes the given fields of `FolderSettings`, and keeps every comment."""
    path = folder / COLLECTION_FILE
    _present_settings(folder)
    with _writing(path):
        text = read_text(path) if path.exists() else ""
        settings = tomlkit.parse(re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff")))
        for key, value in changes.items():
            settings[key] = value if isinstance(value, str) else _reordered(settings.get(key, tomlkit.array()), value)
        check_size(text := settings.as_string())
        write_text(path, text.replace("\ufffd", r"\ufffd"))


def _reordered(old: Array, names: Sequence[str]) -> Array:
    """A comment goes along with its name. Where that is gone, it stands at the end."""
    gaps = list(comments_between_entries(old))
    beside = [gap[0] for gap in gaps]  # of the bracket, and then of each name
    above = [[comment for comment in gap[1:] if comment] for gap in gaps]
    places = {plain_name(name): k for k, name in reversed(list(enumerate(old)))}
    lines, unused = [f"[  {beside[0]}"], set(range(len(old)))
    for name in names:
        after = ""
        if (k := places.pop(plain_name(name), None)) is not None:
            unused.remove(k)
            lines += [f"  {comment}" for comment in above[k]]
            after = beside[k + 1]
        lines.append(f"  {tomlkit.string(decoded_name(name)).as_string()},  {after}")
    left = [comment for k in sorted(unused) for comment in (*above[k], beside[k + 1]) if comment]
    lines += [f"  {comment}" for comment in left + above[-1]]
    return tomlkit.array("\n".join([*map(str.rstrip, lines), "]"]))


def _present_settings(folder: Path) -> FolderSettings:
    """A file that cannot be understood is refused, and so never replaced."""
    with naming(f"Mend {printable(str(folder / COLLECTION_FILE))} first"):
        return read_settings(folder) if os.path.lexists(folder / COLLECTION_FILE) else FolderSettings()


def _file_name(title: str, fallback: str) -> str:
    """One that every system takes."""
    name = "-".join(re.findall(r"\w+", re.sub("['’]", "", title.lower())))[:_LONGEST_NAME].strip("-") or fallback
    return f"{name}-1" if PureWindowsPath(name).is_reserved() or f"{name}.toml" == COLLECTION_FILE else name


def _claim_name(folder: Path, stem: str, left_out: Sequence[str]) -> Path:
    """Creates the file, empty, so that nothing else can take its name."""
    with _writing(folder):
        taken = {plain_name(name) for name in (*left_out, *(path.name for path in folder.iterdir()))}
        stems = (stem if k == 1 else f"{stem}-{k}" for k in count(1))
        path = folder / f"{next(each for each in stems if plain_name(each) not in taken)}{PUZZLE.extension}"
        path.touch(exist_ok=False)
    return path


@contextmanager
def _writing(path: Path) -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise InputError(f"Cannot write {printable(str(path))}: {error.strerror}.") from None
    except (UnicodeError, tomlkit.exceptions.TOMLKitError):
        raise InputError(f"Cannot write {printable(str(path))}: it would not be plain TOML in UTF-8.") from None
