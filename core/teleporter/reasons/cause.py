"""The cause of an impossible puzzle: the few rules and destinations that are impossible by themselves."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from core.teleporter.model.faults import goal_faults
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.rules import Rule
from core.teleporter.model.swaps import listed
from core.teleporter.search.budget import Budget, OverBudget
from core.teleporter.search.solver import solve_gradually


@dataclass(frozen=True)
class Cause:
    """With the same start and links, these alone are impossible, and none of them can be dropped."""

    rules: tuple[Rule, ...]
    items: tuple[int, ...]  # those whose destinations count

    def applied_to(self, puzzle: Puzzle) -> Puzzle:
        items = (item if k in self.items else replace(item, destination=None) for k, item in enumerate(puzzle.items))
        return replace(puzzle, items=tuple(items), rules=self.rules)

    def sentence(self, puzzle: Puzzle) -> str:
        names: dict[str, list[str]] = {}
        for item in (puzzle.items[item] for item in self.items):
            names.setdefault(puzzle.camps[item.destination or 0], []).append(item.name)
        goals = listed([f"{listed(items)} to {camp}" for camp, items in names.items()])
        if not self.rules:
            return f"With these seats and links, no swaps get {goals}."
        return f"No swaps get {goals} under {listed([f'“{rule.sentence(puzzle.camps)}”' for rule in self.rules])}."


def cause_of(puzzle: Puzzle, budget: Budget) -> Cause | None:
    """For a puzzle that is known to be impossible. None where the cause is out of the budget's reach."""

    def is_impossible(part: Puzzle) -> bool:
        """Any solution will do, so the search's first result is enough."""
        results = solve_gradually(
            part, time_limit=budget.seconds_left, memory_limit=budget.memory, progress=budget.relay
        )
        solution = next(results)
        if solution.status == "gave_up" and solution.best_swaps is None:
            raise OverBudget
        return solution.status == "unsolvable"

    budget.doing = "Looking for the cause"
    cause = Cause(
        tuple(dict.fromkeys(puzzle.rules)), tuple(k for k, home in enumerate(puzzle.destinations) if home is not None)
    )
    # A fault that needs no search is the plainest cause, and leaves little to search.
    if goal_faults(puzzle):
        cause = _least(puzzle, cause, lambda part: bool(goal_faults(part)))
    try:
        return _least(puzzle, cause, is_impossible)
    except (OverBudget, MemoryError):
        return None


def _least(puzzle: Puzzle, cause: Cause, is_impossible: Callable[[Puzzle], bool]) -> Cause:
    """Drops whatever can go. Destinations go first, since a search merges the items that have none."""
    for part in (*cause.items, *cause.rules):
        fewer = Cause(tuple(rule for rule in cause.rules if rule != part), tuple(k for k in cause.items if k != part))
        if is_impossible(fewer.applied_to(puzzle)):
            cause = fewer
    return cause
