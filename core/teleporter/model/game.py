"""A game in progress."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

import msgspec

from core.document import Codec
from core.errors import InputError
from core.teleporter.model.puzzle import Puzzle, State, Swap
from core.teleporter.model.puzzle_file import parse_design
from core.teleporter.model.puzzle_writing import write_puzzle
from core.teleporter.model.swaps import objection_to, swapped


@dataclass(frozen=True)
class Game:
    puzzle: Puzzle
    swaps: tuple[Swap, ...] = ()
    helped: bool = False  # the solver or the map made some of the swaps, so a win is no record

    @cached_property
    def states(self) -> list[State]:
        return list(accumulate(self.swaps, swapped, initial=self.puzzle.start))

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def won(self) -> bool:
        return self.puzzle.is_solved(self.state)

    def groups(self) -> list[list[int]]:
        """Each camp's items, in an order in which swapped items take each other's seats."""
        *_, seats = accumulate(self.swaps, swapped, initial=tuple(range(len(self.puzzle.items))))
        by_seat = sorted(range(len(seats)), key=seats.__getitem__)
        return [[item for item in by_seat if self.state[item] == camp] for camp in range(len(self.puzzle.camps))]

    def rewound(self, swaps: int) -> "Game":
        """As it stood after so many swaps."""
        return Game(self.puzzle, self.swaps[:swaps], self.helped and swaps > 0)

    def after(self, swaps: Iterable[Swap], *, helped: bool = False) -> "Game":
        """Raises InputError for a swap that is not allowed."""
        swaps, state = tuple(swaps), self.state
        for swap in swaps:
            if objection := objection_to(self.puzzle, state, swap):
                raise InputError(objection.reason)
            state = swapped(state, swap)
        return replace(self, swaps=self.swaps + swaps, helped=self.helped or helped)


class _Stored(msgspec.Struct):
    puzzle: str
    swaps: list[tuple[str, str]]
    helped: bool


def _write(game: Game) -> str:
    names = [(game.puzzle.items[one].name, game.puzzle.items[other].name) for one, other in game.swaps]
    return msgspec.json.encode(_Stored(write_puzzle(game.puzzle), names, game.helped)).decode()


def _read(text: str) -> Game:
    try:
        stored = msgspec.json.decode(text, type=_Stored)
        puzzle = parse_design(stored.puzzle)
        numbers = {item.name: k for k, item in enumerate(puzzle.items)}
        return Game(puzzle).after([(numbers[a], numbers[b]) for a, b in stored.swaps], helped=stored.helped)
    except (msgspec.DecodeError, KeyError) as error:
        raise InputError(f"The saved game is damaged: {error}.") from None


GAME_CODEC = Codec(_read, _write)
