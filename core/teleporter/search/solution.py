"""What a search knows of a puzzle's solutions."""

from dataclasses import dataclass
from typing import Literal

from core.teleporter.model.puzzle import Puzzle, Swap
from core.teleporter.search.bounds.links import stranded

# Only the results of `solve_gradually` before its last are "searching".
Status = Literal["solved", "unsolvable", "gave_up", "searching"]


@dataclass(frozen=True)
class Solution:
    """`swaps` go by the items' names and `steps` by their numbers. Only a proven shortest solution is in them.

    `best_swaps` and `best_steps` hold the shortest solution found, proven or not.
    """

    status: Status
    swaps: list[tuple[str, str]] | None = None
    steps: tuple[Swap, ...] = ()
    lower_bound: int | None = None
    reason: str | None = None
    best_swaps: list[tuple[str, str]] | None = None
    best_steps: tuple[Swap, ...] = ()

    @property
    def moves(self) -> int | None:
        """The fewest swaps, if proven."""
        return None if self.swaps is None else len(self.swaps)

    @property
    def upper_bound(self) -> int | None:
        """The length of the best solution found."""
        return None if self.best_swaps is None else len(self.best_swaps)

    @property
    def settled(self) -> bool:
        return self.status in ("solved", "unsolvable")

    def after(self, done: int) -> "Solution":
        """What is known once the first swaps of the best solution are made."""
        assert self.best_swaps is not None and self.lower_bound is not None
        swaps, steps = self.best_swaps[done:], self.best_steps[done:]
        if self.status == "solved" or not steps:
            return Solution("solved", swaps, steps, len(steps), None, swaps, steps)
        return Solution(self.status, None, (), max(self.lower_bound - done, 0), self.reason, swaps, steps)


def named(puzzle: Puzzle, steps: tuple[Swap, ...]) -> list[tuple[str, str]]:
    return [(puzzle.items[one].name, puzzle.items[other].name) for one, other in steps]


def why_blocked(puzzle: Puzzle) -> str:
    """The reason, when a search has found no way to the goal."""
    if items := stranded(puzzle):
        item = puzzle.items[items[0]]
        return f"A ban closes every way that would take {item.name} to {puzzle.camps[item.destination or 0]}"
    only_conflicts = puzzle.rules == puzzle.conflicts
    return f"Every way to the goal is blocked by {'a conflict' if only_conflicts else 'a rule'}"
