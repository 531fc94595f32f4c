"""What is remembered of each puzzle: the player's best result, and a game left unfinished."""

import hashlib
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache

from core.errors import InputError
from core.teleporter import Puzzle
from core.teleporter.model.game import Game
from core.teleporter.model.puzzle import Swap
from core.teleporter.model.puzzle_writing import write_puzzle
from gui.services.settings import Settings


class Records:
    def __init__(self, settings: Settings) -> None:
        self._settings = settings

    def best(self, puzzle: Puzzle) -> int | None:
        return self._settings.get(f"best/{_key(puzzle)}", None, int)

    def note(self, game: Game) -> None:
        key, made = _key(game.puzzle), len(game.swaps)
        self._settings.set(f"unfinished/{key}", (game.swaps, game.helped) if made and not game.won else None)
        if game.won and not game.helped and 0 < made < (self.best(game.puzzle) or made + 1):
            self._settings.set(f"best/{key}", made)

    def resumed(self, puzzle: Puzzle) -> Game:
        """The game that was left unfinished, or a new one."""
        swaps: list[Swap]
        swaps, helped = self._settings.get(f"unfinished/{_key(puzzle)}", ([], False), tuple[list[Swap], bool])
        with suppress(InputError, IndexError):
            return Game(puzzle).after(swaps, helped=helped)
        return Game(puzzle)


@lru_cache(maxsize=32)
def _key(puzzle: Puzzle) -> str:
    """The same for a puzzle whatever its title and file, and another as soon as the puzzle itself differs."""
    return hashlib.sha256(write_puzzle(replace(puzzle, title="", description="")).encode()).hexdigest()[:20]
