"""What is remembered of each puzzle: the player's best results, and a game left unfinished."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import msgspec

from core.errors import InputError
from core.teleporter import Puzzle
from core.teleporter.model.game import Game
from gui.services.settings import Settings
from gui.teleporter.records import format_1


class _Best(msgspec.Struct):
    swaps: int | None = None
    unaided: int | None = None


class _Unfinished(msgspec.Struct):
    swaps: list[tuple[str, str]]  # by name, since a puzzle's identity does not fix the order of its items
    helped: bool
    hinted: bool


class BestResults(NamedTuple):
    best: int | None  # the fewest swaps of a win, with hints or without
    unaided: int | None
    unfinished: bool


class Records:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self._in_format_1 = format_1.has_records(settings)

    def result(self, puzzle: Puzzle) -> BestResults:
        return self.result_by_identity(puzzle.identity, lambda: puzzle)

    def result_by_identity(self, identity: str, load: Callable[[], Puzzle]) -> BestResults:
        """For long lists: the puzzle is seldom loaded."""
        if self._in_format_1:
            self._migrate(load())
        best = self._settings.get(f"results/{identity}", _Best())
        game = self._settings.get(f"games/{identity}", None, _Unfinished)
        return BestResults(best.swaps, best.unaided, bool(game and game.swaps))

    def note(self, game: Game) -> None:
        self._migrate(game.puzzle)
        self._keep_unfinished(game)
        if game.won and game.swaps and not game.helped:
            self._keep_win(game.puzzle, len(game.swaps), hinted=game.hinted)

    def resumed(self, puzzle: Puzzle) -> Game:
        """The game that was left unfinished, or a new one."""
        self._migrate(puzzle)
        if kept := self._settings.get(f"games/{puzzle.identity}", None, _Unfinished):
            with suppress(InputError):
                return Game(puzzle, hinted=kept.hinted).after_named(kept.swaps, helped=kept.helped)
        return Game(puzzle)

    def follow_renaming(self, before: Puzzle, after: Puzzle) -> None:
        """Games are stored by a puzzle's names, so one must be copied when an edit changes only those."""
        if _names(before) == _names(after) or _shape(before) != _shape(after):
            return
        game, there = self.resumed(before), self.resumed(after)
        if game.swaps and game.swaps[: len(there.swaps)] == there.swaps:
            with suppress(InputError):
                self._keep_unfinished(Game(after, hinted=game.hinted).after(game.swaps, helped=game.helped))

    def _keep_unfinished(self, game: Game) -> None:
        going_on = (game.swaps or game.hinted) and not game.won
        kept = _Unfinished(game.named_swaps, game.helped, game.hinted) if going_on else None
        self._settings.set(f"games/{game.puzzle.identity}", kept)

    def _keep_win(self, puzzle: Puzzle, swaps: int, *, hinted: bool) -> None:
        self._settings.flush()  # another window may have done better
        key = f"results/{puzzle.identity}"
        best = self._settings.get(key, _Best())
        unaided = best.unaided if hinted else min(swaps, best.unaided or swaps)
        self._settings.set(key, _Best(min(swaps, best.swaps or swaps), unaided))

    def _migrate(self, puzzle: Puzzle) -> None:
        """Format 1's keys cannot be turned back into puzzles, so each entry waits until its puzzle is met."""
        if self._in_format_1:
            best, game = format_1.take_records(self._settings, puzzle)
            if best:
                self._keep_win(puzzle, best, hinted=False)
            if game:
                self._keep_unfinished(game)
            if best or game:
                self._in_format_1 = format_1.has_records(self._settings)


def _names(puzzle: Puzzle) -> object:
    return puzzle.camps, [(item.name, item.attribute) for item in puzzle.items]


def _shape(puzzle: Puzzle) -> object:
    """What no renaming changes."""
    attributes = [item.attribute for item in puzzle.items]
    return puzzle.start, puzzle.destinations, puzzle.linked, list(map(attributes.index, attributes))
