"""The games that Undo and Redo step through."""

from dataclasses import replace

from core.history import History
from core.teleporter.model.game import Game
from core.teleporter.model.puzzle import Swap


class GameHistory(History[Game]):
    def take_up(self, game: Game) -> None:
        """So that Undo takes back one swap at a time."""
        self.retrace([game.rewound(swaps) for swaps in range(len(game.swaps) + 1)])

    def note_hint(self) -> None:
        """On every step, so that Undo does not wash it away. A win stands as it was made. Listeners are not told."""
        win = self.value if self.value.won else None
        self._values = [game if game.hinted or game is win else replace(game, hinted=True) for game in self._values]

    def line_of_play(self) -> tuple[Swap, ...]:
        """The swaps made, and after them those that Redo would make again."""
        swaps, steps = self.value.swaps, 1
        while (later := self.peek(steps)) and later.swaps and later.swaps[:-1] == swaps:
            swaps, steps = later.swaps, steps + 1
        return swaps

    def go_to_swap(self, number: int) -> None:
        """To just after so many swaps of `line_of_play`: through the history if it can, so that Redo still works."""
        swaps, steps = self.line_of_play()[:number], number - len(self.value.swaps)
        if (there := self.peek(steps)) and there.swaps == swaps:
            self.move(steps)
        else:
            self.change(self.value.rewound(number))
