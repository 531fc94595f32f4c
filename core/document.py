"""A rulebook or a puzzle being edited: its history, its file, and the draft that outlives the window."""

import json
import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, NamedTuple, TypeVar

import msgspec

from core.errors import InputError
from core.files import read_text, remove_partials, write_text
from core.history import History

DRAFT_FORMAT = 2

Value = TypeVar("Value")


@dataclass(frozen=True)
class Codec(Generic[Value]):
    """How one kind of value is written as text and read back."""

    read: Callable[[str], Value]
    write: Callable[[Value], str]


class File(NamedTuple):
    path: Path
    text: str  # as it was last read or written
    protected: bool = False  # Save asks for another name


class Draft(msgspec.Struct):
    format: int
    name: str
    path: str | None
    saved: str | None  # None in format 1, for what was `made`
    text: str
    # Format 1 has neither.
    protected: bool = False
    made: bool = False


@dataclass(eq=False)
class _Origin(Generic[Value]):
    """What a run of edits began with, and where it is kept."""

    name: str
    opened: Value
    saved: Value
    file: File | None
    made: bool


class Document(Generic[Value]):
    def __init__(self, codec: Codec[Value], value: Value, name: str = "") -> None:
        self._codec = codec
        self.history = History((_Origin(name, value, value, None, made=False), value))
        self.watch, self.move = self.history.watch, self.history.move

    @property
    def value(self) -> Value:
        return self.history.value[1]

    @property
    def name(self) -> str:
        return self._origin.name

    @property
    def file(self) -> File | None:
        return self._origin.file

    @property
    def made(self) -> bool:
        """Whether it came from no file and no list, so that it cannot be opened again."""
        return self._origin.made

    @property
    def unsaved(self) -> bool:
        return self.value != self._origin.saved

    @property
    def edited(self) -> bool:
        """Whether it differs from what was opened, saved since or not."""
        return self.value != self._origin.opened

    def open(self, value: Value, name: str = "", file: File | None = None, *, made: bool = False) -> None:
        """Starts a new history, unless that would drop something that was `made`: then Undo leads back to it."""
        step = _Origin(name, value, value, file, made), value
        if made or any(origin.made for origin, _ in self.history.so_far):
            self.history.change(step)
        else:
            self.history.retrace([step])

    def change(self, value: Value) -> None:
        self.history.change((self._origin, value))

    def discard_edits(self) -> None:
        self.change(self._origin.saved)

    def save(self, path: Path) -> None:
        text, origin = self._codec.write(self.value), self._origin
        write_text(path, text)
        origin.name, origin.saved, origin.file, origin.made = path.name, self.value, File(path, text), False
        self.move(0)

    def gone_from_disk(self) -> bool:
        return self.file is not None and not os.path.exists(self.file.path)  # noqa: PTH110 (Path.exists may raise)

    def changed_on_disk(self) -> bool:
        """Whether saving would overwrite what another program has written."""
        try:
            return self.file is not None and self.file.path.is_file() and read_text(self.file.path) != self.file.text
        except (InputError, OSError):
            return True

    def follow_file(self) -> None:
        """Takes what the file holds now, as a step that can be undone. Raises InputError if that is bad."""
        assert self.file is not None
        text = read_text(self.file.path)
        value, old = self._codec.read(text), self._origin
        old.file = self.file._replace(text=text)
        old.saved = value
        # An origin of its own makes it a step even where only comments have changed.
        self.history.change((_Origin(old.name, value, value, old.file, made=False), value))

    def draft(self, value: Value | None = None) -> str:
        """`value` stands in for the current one, such as with what is still being typed."""
        origin, write = self._origin, self._codec.write
        value = self.value if value is None else value
        text = write(value)
        if origin.file:
            path, saved, protected = str(origin.file.path), origin.file.text, origin.file.protected
            draft = Draft(DRAFT_FORMAT, origin.name, path, saved, text, protected)
        else:
            last = text if value is origin.saved else write(origin.saved)
            draft = Draft(DRAFT_FORMAT, origin.name, None, last, text, made=origin.made)
        # Not by msgspec, which refuses the lone surrogates of a file name that is not UTF-8.
        return json.dumps(msgspec.structs.asdict(draft))

    def restore(self, text: str) -> None:
        """Brings back a `draft`. One Undo then leads to what was last saved."""
        try:
            draft = msgspec.convert(json.loads(text), Draft)
        except (ValueError, msgspec.ValidationError, RecursionError) as error:
            raise InputError(f"The draft is damaged: {error}.") from None
        if draft.format > DRAFT_FORMAT:
            raise InputError("The draft was written by a newer Puzzlescope.")
        if draft.path:
            remove_partials(Path(draft.path))
            if draft.saved != draft.text and _holds(Path(draft.path), draft.text):
                draft.saved = draft.text  # the window was killed just after Save
        value = self._codec.read(draft.text)
        saved = value if draft.saved in (None, draft.text) else self._codec.read(draft.saved or "")
        file = File(Path(draft.path), draft.saved or "", draft.protected) if draft.path else None
        self.open(saved, draft.name, file, made=draft.made or draft.saved is None)
        self.change(value)

    @property
    def _origin(self) -> _Origin[Value]:
        return self.history.value[0]


def _holds(path: Path, text: str) -> bool:
    try:
        return path.is_file() and read_text(path) == text
    except (InputError, OSError):
        return False
