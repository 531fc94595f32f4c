"""The result of a search, and the bounds that it keeps while it runs."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from typing import Literal

from core.teleporter.model.faults import goal_faults
from core.teleporter.model.puzzle import UNLINKED, Puzzle, State, Swap
from core.teleporter.model.swaps import Objection, objection_to, swapped
from core.teleporter.search.bounds.links import stranded

# Only the results of `solve_gradually` before its last are "searching".
Status = Literal["solved", "unsolvable", "gave_up", "searching"]


@dataclass(frozen=True)
class Solution:
    """`best_swaps` and `best_steps` hold the shortest solution found, by the items' names and by their numbers.

    `swaps` and `steps` are the same, but only once that is proven shortest.
    """

    status: Status
    lower_bound: int | None = None
    reason: str | None = None
    best_swaps: list[tuple[str, str]] | None = None
    best_steps: tuple[Swap, ...] = ()

    @property
    def swaps(self) -> list[tuple[str, str]] | None:
        return self.best_swaps if self.status == "solved" else None

    @property
    def steps(self) -> tuple[Swap, ...]:
        return self.best_steps if self.status == "solved" else ()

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
            return Solution("solved", len(steps), None, swaps, steps)
        return Solution(self.status, max(self.lower_bound - done, 0), self.reason, swaps, steps)


class SearchBounds:
    """The proven lower bound and the best solution so far, shared by all searches of one puzzle."""

    def __init__(self, parities: Collection[int] = (0, 1)) -> None:
        self._parities = parities
        self.lower = 0
        self.best: tuple[Swap, ...] | None = None  # None until a solution is found
        self.unsolvable = not parities

    @property
    def settled(self) -> bool:
        return self.unsolvable or (self.best is not None and len(self.best) <= self.lower)

    def at_least(self, swaps: int) -> None:
        """Takes a proven bound, and one more if no solution can have that parity."""
        self.lower = max(self.lower, swaps + (swaps % 2 not in self._parities))

    def offer(self, solution: Sequence[Swap]) -> None:
        if self.best is None or len(solution) < len(self.best):
            self.best = tuple(solution)


class WrongSolution(RuntimeError):
    """A search and the referee disagree. That is a fault of the program, never of the puzzle."""


def check_solution(puzzle: Puzzle, state: State, steps: Sequence[Swap]) -> None:
    """Replays a solution before the referee, since the searches only know the rules from tables."""
    for number, swap in enumerate(steps, 1):
        if objection := objection_to(puzzle, state, swap):
            raise WrongSolution(f"Swap {number} of the solution found breaks a rule: {objection.reason}.")
        state = swapped(state, swap)
    if not puzzle.is_solved(state):
        raise WrongSolution("The solution found does not end at the goal.")


def named(puzzle: Puzzle, steps: tuple[Swap, ...]) -> list[tuple[str, str]]:
    return [(puzzle.items[one].name, puzzle.items[other].name) for one, other in steps]


def faults_without_search(puzzle: Puzzle) -> tuple[Objection, ...]:
    """Of a valid puzzle. Each makes it impossible by itself."""
    faults = list(goal_faults(puzzle))
    for k in stranded(puzzle):
        item, home = puzzle.items[k], puzzle.destinations[k] or 0
        banned_at_home = puzzle.referee.against_holding(home, [item.attribute])
        if puzzle.distances[item.origin][home] < UNLINKED and not banned_at_home:  # or it is listed already
            reason = f"A ban closes every way that would take {item.name} to {puzzle.camps[home]}"
            faults.append(Objection(reason, (k,)))
    return tuple(faults)


def why_unsolvable(puzzle: Puzzle) -> str:
    """For a puzzle that is known to be."""
    if faults := faults_without_search(puzzle):
        return faults[0].reason
    only_conflicts = puzzle.rules == puzzle.conflicts
    return f"Every way to the goal is blocked by {'a conflict' if only_conflicts else 'a rule'}"
