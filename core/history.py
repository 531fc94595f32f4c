"""Undo and redo, for anything."""

from collections.abc import Callable
from typing import Generic, TypeVar

Value = TypeVar("Value")


class History(Generic[Value]):
    """A line of immutable values, one of which is current."""

    def __init__(self, value: Value) -> None:
        self._values, self._position = [value], 0
        self._listeners: list[Callable[[], None]] = []

    @property
    def value(self) -> Value:
        return self._values[self._position]

    @property
    def can_undo(self) -> bool:
        return self._position > 0

    @property
    def can_redo(self) -> bool:
        return self._position + 1 < len(self._values)

    @property
    def so_far(self) -> list[Value]:
        """The current value, and before it all that Undo can reach."""
        return self._values[: self._position + 1]

    def peek(self, steps: int) -> Value | None:
        """What so many steps of Undo (negative) or Redo would bring."""
        position = self._position + steps
        return self._values[position] if 0 <= position < len(self._values) else None

    def watch(self, listener: Callable[[], None]) -> None:
        self._listeners.append(listener)

    def retrace(self, values: list[Value]) -> None:
        """Makes these the steps that led here, the last of them current."""
        self._values = values
        self.move(len(values))

    def change(self, value: Value) -> None:
        if value != self.value:
            self._values[self._position + 1 :] = [value]
            self.move(1)

    def move(self, steps: int) -> None:
        """Undoes (negative) or redoes, as far as the history goes."""
        self._position = max(0, min(self._position + steps, len(self._values) - 1))
        for listener in self._listeners:
            listener()
