"""A game in progress."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import accumulate

from core.errors import InputError
from core.teleporter.model.puzzle import Puzzle, State, Swap
from core.teleporter.model.swaps import objection_to, swapped


@dataclass(frozen=True)
class Game:
    puzzle: Puzzle
    swaps: tuple[Swap, ...] = ()
    helped: bool = False  # the solver or the map made some of the swaps, so a win is no record
    hinted: bool = False  # a win is a record, but not an unaided one

    @cached_property
    def states(self) -> list[State]:
        return list(accumulate(self.swaps, swapped, initial=self.puzzle.start))

    @property
    def state(self) -> State:
        return self.states[-1]

    @property
    def won(self) -> bool:
        return self.puzzle.is_solved(self.state)

    @property
    def named_swaps(self) -> list[tuple[str, str]]:
        return [(self.puzzle.items[one].name, self.puzzle.items[other].name) for one, other in self.swaps]

    def groups(self) -> list[list[int]]:
        """Each camp's items, in an order in which swapped items take each other's seats."""
        *_, seats = accumulate(self.swaps, swapped, initial=tuple(range(len(self.puzzle.items))))
        by_seat = sorted(range(len(seats)), key=seats.__getitem__)
        return [[item for item in by_seat if self.state[item] == camp] for camp in range(len(self.puzzle.camps))]

    def rewound(self, swaps: int) -> "Game":
        """As it stood after so many swaps."""
        return Game(self.puzzle, self.swaps[:swaps], self.helped and swaps > 0, self.hinted)

    def after(self, swaps: Iterable[Swap], *, helped: bool = False) -> "Game":
        """Raises InputError for a swap that is not allowed."""
        swaps, state = tuple(swaps), self.state
        for swap in swaps:
            if objection := objection_to(self.puzzle, state, swap):
                raise InputError(objection.reason)
            state = swapped(state, swap)
        return replace(self, swaps=self.swaps + swaps, helped=self.helped or helped)

    def after_named(self, swaps: Iterable[tuple[str, str]], *, helped: bool = False) -> "Game":
        numbers = {item.name: k for k, item in enumerate(self.puzzle.items)}
        try:
            return self.after([(numbers[one], numbers[other]) for one, other in swaps], helped=helped)
        except KeyError as name:
            raise InputError(f"The puzzle has no item named {name}.") from None
