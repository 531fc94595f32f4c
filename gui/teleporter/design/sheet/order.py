"""Rows that keep their places, although a puzzle sorts its items by camp."""

from collections.abc import Iterable
from itertools import count


class Order:
    """Names that have gone are remembered, so that Undo brings a row back to where it was."""

    def __init__(self) -> None:
        self._ranks: dict[str, int] = {}
        self._next = count()

    def sorted(self, names: Iterable[str]) -> list[str]:
        return sorted(names, key=self._rank)

    def put(self, name: str, instead_of: str | None = None) -> None:
        """In the place of another, or else last."""
        self.put_all([(name, instead_of)])

    def put_all(self, names: Iterable[tuple[str, str | None]]) -> None:
        self._ranks |= {name: next(self._next) if old is None else self._rank(old) for name, old in names}

    def _rank(self, name: str) -> int:
        return self._ranks.setdefault(name, next(self._next))
