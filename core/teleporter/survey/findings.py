"""Everything that the window says about a puzzle, worked out with the quickest figures first."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace

from core.progress import Progress, unwatched
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.search.budget import Budget
from core.teleporter.search.solver import Solution, solve
from core.teleporter.survey.analysis import Analysis, analyze
from core.teleporter.survey.state_map import StateMap, map_states

COUNTED_UNASKED = 200_000
_SECONDS_FOR_EXTRAS = 10
_MEMORY_FOR_MAP = 500_000_000


@dataclass(frozen=True)
class Findings:
    """What is known so far."""

    solution: Solution
    without_conflicts: Solution | None = None
    analysis: Analysis | None = None
    state_map: StateMap | None = None

    @property
    def shortest_solutions(self) -> int | None:
        counted = self.analysis.shortest_solutions if self.analysis else None
        return self.state_map.all_solutions if counted is None and self.state_map else counted

    @property
    def added_by_conflicts(self) -> int | None:
        unhindered = self.without_conflicts.moves if self.without_conflicts else None
        return None if self.solution.moves is None or unhindered is None else self.solution.moves - unhindered


def survey(puzzle: Puzzle, count_all: bool = False, *, progress: Progress = unwatched) -> Iterator[Findings]:
    """Each result holds all that came before it."""
    solution = solve(puzzle, progress=progress)
    yield (known := Findings(solution))
    most = math.inf if count_all else COUNTED_UNASKED
    analysis = analyze(puzzle, most_states=most, solution=solution, progress=progress)
    yield (known := replace(known, analysis=analysis))
    solved = solution.status == "solved"
    if solved:
        unhindered = solve(replace(puzzle, rules=()), time_limit=_SECONDS_FOR_EXTRAS, progress=progress)
        yield (known := replace(known, without_conflicts=unhindered))
    budget = Budget(_SECONDS_FOR_EXTRAS, _MEMORY_FOR_MAP, progress)
    budget.doing = "Mapping the states"
    yield replace(known, state_map=map_states(puzzle, analysis.reachable, solution.steps if solved else None, budget))
