"""Progress reports from long work, and cancelling it."""

from collections.abc import Callable

# Called often, with what is going on and, where known, the share done. It cancels the work by raising Cancelled.
Progress = Callable[[str, float | None], None]


class Cancelled(Exception):
    """Nobody wants the result any more."""


def unwatched(_doing: str, _share: float | None) -> None:
    """The progress report of work that nobody watches."""
