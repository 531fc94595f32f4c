"""Measures what each rule does, by solving the puzzle without it, and each guard, by solving with a plain conflict."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from core.teleporter.model.faults import start_faults
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.rules import Conflict, Rule
from core.teleporter.search.budget import Budget, OverBudget
from core.teleporter.search.solution import Solution
from core.teleporter.search.solver import solve
from core.teleporter.survey.analysis import Analysis, swaps_needed
from core.teleporter.survey.plans import MOST_PLANS, Measures, measures_within, shown_plans

_UNKNOWN = "not found in time"
_STILL_UNSOLVABLE = "still unsolvable"
_SHARES_FOR_ONE_RULE = 3  # of the time that is left, since most rules need far less than theirs


@dataclass(frozen=True)
class RuleEffect:
    """The figures are those without the rule. What is unknown is None, and an unsolvable puzzle has 0 plans."""

    rule: Rule
    moves: int | None
    plans: int | None
    setbacks: int | None
    idle: bool | None  # neither the fewest swaps nor the plans change; never so in an impossible puzzle
    change: str  # in a few words, as "14 → 5 swaps"
    guard: "RuleEffect | None" = None  # of a guarded conflict: the figures with the plain conflict in its place


def rule_effects(puzzle: Puzzle, whole: Analysis, budget: Budget, *, briefly: bool = False) -> Iterator[RuleEffect]:
    """One for each of the puzzle's rules, in their order. `whole` is the analysis with all of them.

    `briefly` leaves the plans uncounted where the fewest swaps already show that a rule is not idle.
    """

    def effect_of(rule: Rule, changed: Puzzle, share: float) -> RuleEffect:
        try:
            budget.check()
        except OverBudget:
            return RuleEffect(rule, None, None, None, None, _UNKNOWN)
        own = Budget(budget.seconds_left * share, budget.memory, budget.relay)
        solution = solve(changed, time_limit=own.seconds, memory_limit=budget.memory, progress=budget.relay)
        moves, matters = solution.moves, whole.plans == 0 or _par_differs(solution, whole)
        measures = None if moves is None or (briefly and matters) else measures_within(changed, moves, own)
        plans = measures.plans if measures else 0 if solution.status == "unsolvable" else None
        idle = False if matters else _is_idle(whole, plans, measures)
        setbacks = measures.setbacks if measures else None
        return RuleEffect(rule, moves, plans, setbacks, idle, _change(whole, solution, plans, idle))

    def effect_of_guard(rule: Rule, plain: Puzzle, share: float) -> RuleEffect:
        if whole.plans == 0:
            return RuleEffect(rule, None, 0, None, False, _STILL_UNSOLVABLE)
        if start_faults(plain):
            return RuleEffect(rule, None, 0, None, False, "the start would break the rule")
        return effect_of(rule, plain, share)

    for k, rule in enumerate(puzzle.rules):
        budget.doing = f"Trying without rule {k + 1} of {len(puzzle.rules)}"
        before, after = puzzle.rules[:k], puzzle.rules[k + 1 :]
        share = min(1, _SHARES_FOR_ONE_RULE / (1 + len(after)))
        effect = effect_of(rule, replace(puzzle, rules=before + after), share / 2 if rule.guard else share)
        match rule:
            case Conflict(unless=str()):
                plain = replace(puzzle, rules=(*before, replace(rule, unless=None), *after))
                effect = replace(effect, guard=effect_of_guard(rule, plain, share))
        yield effect


def _par_differs(solution: Solution, whole: Analysis) -> bool:
    """Even if the fewest swaps are not settled."""
    if whole.moves is None:
        return False
    least, most = solution.lower_bound or 0, solution.upper_bound
    return solution.status == "unsolvable" or least > whole.moves or (most is not None and most < whole.moves)


def _is_idle(whole: Analysis, plans: int | None, measures: Measures | None) -> bool | None:
    """One of the two puzzles has every solution of the other, so as many plans are the same plans."""
    if plans is None or whole.plans is None:
        return None
    if measures and plans == whole.plans == MOST_PLANS:
        same_solutions = measures.solutions is not None and measures.solutions == whole.shortest_solutions
        return same_solutions or None
    return plans == whole.plans


def _change(whole: Analysis, solution: Solution, plans: int | None, idle: bool | None) -> str:
    moves = solution.moves
    if plans == 0:
        return _STILL_UNSOLVABLE if whole.plans == 0 else "unsolvable"
    if moves is None and (idle is None or (whole.moves is None and solution.upper_bound is None)):
        return _UNKNOWN
    swaps = swaps_needed(solution)
    if whole.moves is None:
        return f"solvable in {swaps}"
    if moves != whole.moves:
        return f"{whole.moves} → {swaps}"
    if idle is False and plans and whole.plans:
        return f"{shown_plans(whole.plans)} → {shown_plans(plans)} plans"
    return "no change" if idle else f"still {swaps}"
