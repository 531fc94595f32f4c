"""Measures what each rule does, by solving the puzzle without it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.rules import Rule
from core.teleporter.search.budget import Budget, OverBudget
from core.teleporter.search.solution import Solution
from core.teleporter.search.solver import solve
from core.teleporter.survey.analysis import Analysis, swaps_needed
from core.teleporter.survey.plans import MOST_PLANS, Measures, measures_within, shown_plans

_UNKNOWN = "not found in time"
_SHARES_FOR_ONE_RULE = 3  # of the time that is left, since most rules need far less than theirs


@dataclass(frozen=True)
class RuleEffect:
    """The figures are those without the rule. What is unknown is None, and an unsolvable puzzle has 0 plans."""

    rule: Rule
    moves: int | None
    plans: int | None
    setbacks: int | None
    idle: bool | None  # neither the fewest swaps nor the plans change
    change: str  # in a few words, as "14 → 5 swaps"


def rule_effects(puzzle: Puzzle, whole: Analysis, budget: Budget) -> Iterator[RuleEffect]:
    """One for each of the puzzle's rules, in their order. `whole` is the analysis with all of them."""
    for k, rule in enumerate(puzzle.rules):
        budget.doing = f"Trying without rule {k + 1} of {len(puzzle.rules)}"
        try:
            budget.check()
        except OverBudget:
            yield RuleEffect(rule, None, None, None, None, _UNKNOWN)
            continue
        seconds = budget.seconds_left * min(1, _SHARES_FOR_ONE_RULE / (len(puzzle.rules) - k))
        share = Budget(seconds, budget.memory, budget.relay)
        loosened = replace(puzzle, rules=puzzle.rules[:k] + puzzle.rules[k + 1 :])
        solution = solve(loosened, time_limit=seconds, memory_limit=budget.memory, progress=budget.relay)
        moves = solution.moves
        measures = None if moves is None else measures_within(loosened, moves, share)
        plans = measures.plans if measures else 0 if solution.status == "unsolvable" else None
        setbacks = measures.setbacks if measures else None
        idle = False if _is_shorter(solution, whole) else _is_idle(whole, plans, measures)
        yield RuleEffect(rule, moves, plans, setbacks, idle, _change(whole, solution, plans, idle))


def _is_shorter(solution: Solution, whole: Analysis) -> bool:
    """Even if it is not proven shortest."""
    found = solution.upper_bound
    return found is not None and (whole.plans == 0 or found < (whole.moves or 0))


def _is_idle(whole: Analysis, plans: int | None, measures: Measures | None) -> bool | None:
    """Without a rule a puzzle keeps every solution that it had, so as many plans are the same plans."""
    if plans is None or whole.plans is None:
        return None
    if measures and plans == whole.plans == MOST_PLANS:
        same_solutions = measures.solutions is not None and measures.solutions == whole.shortest_solutions
        return same_solutions or None
    return plans == whole.plans


def _change(whole: Analysis, solution: Solution, plans: int | None, idle: bool | None) -> str:
    moves = solution.moves
    if plans == 0:
        return "still unsolvable"
    if moves is None and idle is None:
        return _UNKNOWN
    swaps = swaps_needed(solution)
    if whole.moves is None:
        return f"solvable in {swaps}"
    if moves != whole.moves:
        return f"{whole.moves} → {swaps}"
    if idle is False and plans and whole.plans:
        return f"{shown_plans(whole.plans)} → {shown_plans(plans)} plans"
    return "no change" if idle else f"still {swaps}"
