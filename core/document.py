"""One editable thing, whatever it is: a rulebook, a puzzle or a game."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from core.errors import InputError
from core.files import write_text

DRAFT_FORMAT = 1

Value = TypeVar("Value")


@dataclass(frozen=True)
class Codec(Generic[Value]):
    """How one kind of value is written as text and read back."""

    read: Callable[[str], Value]
    write: Callable[[Value], str]


class Draft(msgspec.Struct):
    """What it takes to bring a document back after a crash."""

    format: int
    name: str
    path: str | None
    saved: str | None
    text: str


class Document(Generic[Value]):
    """A history of immutable values, one of which is current."""

    def __init__(self, codec: Codec[Value], value: Value, name: str = "") -> None:
        self._codec = codec
        self._listeners: list[Callable[[], None]] = []
        self.open(value, name)

    @property
    def value(self) -> Value:
        return self._history[self._position]

    @property
    def can_undo(self) -> bool:
        return self._position > 0

    @property
    def can_redo(self) -> bool:
        return self._position + 1 < len(self._history)

    @property
    def unsaved(self) -> bool:
        return self.value != self._saved

    @property
    def edited(self) -> bool:
        """Whether it differs from what was opened, saved since or not."""
        return self.value != self._history[0]

    def peek(self, steps: int) -> Value | None:
        """What so many steps of Undo (negative) or Redo would bring."""
        position = self._position + steps
        return self._history[position] if 0 <= position < len(self._history) else None

    def watch(self, listener: Callable[[], None]) -> None:
        self._listeners.append(listener)

    def open(self, value: Value, name: str = "", path: Path | None = None, *, unsaved: bool = False) -> None:
        """Starts a new history. Without a `path`, the first save has to ask for one."""
        self._history = [value]
        self._position = 0
        self._saved = None if unsaved else value
        self.name = name
        self.path = path
        self._notify()

    def retrace(self, history: list[Value]) -> None:
        """Makes these the steps that led here, the last of them current."""
        self._history, self._position = history, len(history) - 1
        self._notify()

    def change(self, value: Value) -> None:
        if value != self.value:
            self._history[self._position + 1 :] = [value]
            self.move(1)

    def move(self, steps: int) -> None:
        """Undoes (negative) or redoes, as far as the history goes."""
        self._position = max(0, min(self._position + steps, len(self._history) - 1))
        self._notify()

    def save(self, path: Path) -> None:
        write_text(path, self._codec.write(self.value))
        self._saved, self.path, self.name = self.value, path, path.name
        self._notify()

    def draft(self) -> str:
        saved = None if self._saved is None else self._codec.write(self._saved)
        path = str(self.path) if self.path else None
        return msgspec.json.encode(Draft(DRAFT_FORMAT, self.name, path, saved, self._codec.write(self.value))).decode()

    def restore(self, text: str) -> None:
        """Brings back a `draft`. One Undo then leads to what was last saved."""
        try:
            draft = msgspec.json.decode(text, type=Draft)
        except (msgspec.DecodeError, RecursionError) as error:
            raise InputError(f"The draft is damaged: {error}.") from None
        if draft.format != DRAFT_FORMAT:
            raise InputError("The draft was written by a newer Puzzlescope.")
        value = self._codec.read(draft.text)
        saved = value if draft.saved is None else self._codec.read(draft.saved)
        self.open(saved, draft.name, Path(draft.path) if draft.path else None, unsaved=draft.saved is None)
        self.change(value)

    def _notify(self) -> None:
        for listener in self._listeners:
            listener()
