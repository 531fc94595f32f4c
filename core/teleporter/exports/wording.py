"""Sentences that several exports share: how to play, the par, the solution and the credit for icons."""

from core.numbers import counted
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.swaps import swap_in_prose
from core.teleporter.search.solution import Solution

TASK = "Swap two items in linked camps, one pair at a time, until every item with a destination is there."
TAGS = "A card’s tag has the emblem of its destination; a tick marks one that is home."
# For every export that holds icons.
ICON_CREDIT = "Icons: Material Design Icons by Pictogrammers, under the Apache License 2.0"
ICON_LICENCE = "https://www.apache.org/licenses/LICENSE-2.0"


def par_sentence(solution: Solution) -> str:
    """Empty if nothing is known."""
    if solution.status == "unsolvable":
        return "This puzzle has no solution."
    if solution.upper_bound is None:
        return ""
    swaps = counted(solution.upper_bound, "swap")
    return f"Par is {swaps}: no solution is shorter." if solution.settled else f"The best solution known takes {swaps}."


def solution_steps(puzzle: Puzzle, solution: Solution) -> list[str]:
    return [f"Swap {swap_in_prose(puzzle, swap)}." for swap in solution.best_steps]
