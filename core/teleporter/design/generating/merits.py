"""What makes one fitting deal better than another: that its rules and guards matter, and that it has a crux."""

import math
from contextlib import suppress
from typing import NamedTuple

from core.numbers import counted
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.swaps import listed
from core.teleporter.reasons.ideas import ideas_of, is_obvious
from core.teleporter.reasons.shortest_ways import ShortestWays
from core.teleporter.search.budget import Budget, OverBudget
from core.teleporter.survey.analysis import Analysis
from core.teleporter.survey.effects import rule_effects
from core.teleporter.survey.plans import measures_of

# Work is counted in the steps that searches report, so that a seed gives the same puzzle on every machine.
_MOST_STEPS = 2500
_MEMORY = 10_000_000
_NO_HURRY = 3600.0


class Merits(NamedTuple):
    idle_rules: int
    idle_guards: int  # of rules that are not idle themselves
    has_crux: bool

    @property
    def flaws(self) -> tuple[float, bool]:
        """The lower the better."""
        return self.idle_rules + self.idle_guards, not self.has_crux

    def words(self, puzzle: Puzzle) -> str:
        counts = {"idle rule": self.idle_rules, "idle guard": self.idle_guards}
        guards = " and guard" * any(rule.guard for rule in puzzle.rules)
        rules = listed([counted(count, noun) for noun, count in counts.items() if count])
        crux = "has a crux" if self.has_crux else "no crux"
        return f"{rules or f'every rule{guards} matters'}, {crux}" if puzzle.rules else crux


class MeritFinder:
    """Finds deals' merits, and counts the `steps` that this has taken."""

    def __init__(self) -> None:
        self.steps = 0

    def merits_of(self, puzzle: Puzzle, moves: int, clock: Budget, most_idle: float = math.inf) -> Merits | None:
        """None if they are not all found quickly, or as soon as more than `most_idle` rules and guards are idle."""
        last_step = self.steps + _MOST_STEPS

        def step(_doing: str, _share: float | None) -> None:
            clock.check()
            self.steps += 1
            if self.steps > last_step:
                raise OverBudget

        budget, idle_rules, idle_guards = Budget(_NO_HURRY, _MEMORY, step), 0, 0
        with suppress(OverBudget, MemoryError):
            whole = Analysis("solved", moves, None, None, []).with_measures(measures_of(puzzle, moves, budget))
            for effect in rule_effects(puzzle, whole, budget, briefly=True):
                if effect.idle:
                    idle_rules += 1
                elif effect.idle is None or (effect.guard and effect.guard.idle is None):
                    return None
                elif effect.guard and effect.guard.idle:
                    idle_guards += 1
                if idle_rules + idle_guards > most_idle:
                    return None
            ideas = ideas_of(ShortestWays(puzzle, puzzle.start, moves, budget))
            return Merits(idle_rules, idle_guards, not all(is_obvious(puzzle, idea) for idea in ideas))
        return None
