"""Everything that the window says about a puzzle, worked out with the quickest figures first."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from core.progress import Progress, unwatched
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.swaps import Objection
from core.teleporter.reasons.cause import Cause
from core.teleporter.reasons.explanation import PuzzleExplanation, explain
from core.teleporter.reasons.lessons import Idea
from core.teleporter.search.budget import Budget
from core.teleporter.search.solution import Solution, faults_without_search
from core.teleporter.search.solver import solve_gradually
from core.teleporter.survey.analysis import Analysis, count_states
from core.teleporter.survey.effects import RuleEffect, rule_effects
from core.teleporter.survey.plans import Measures, measures_within
from core.teleporter.survey.state_map import StateMap, map_states

COUNTED_UNASKED = 200_000
PLANS_SHOWN = 20
_MOST_RESULTS_FOR_EFFECTS = 20
_SECONDS_FOR_EXTRAS = 10
_MEMORY_FOR_EXTRAS = 500_000_000


@dataclass(frozen=True)
class SurveyResults:
    """What is known so far."""

    solution: Solution
    measures: Measures | None = None  # stays None if unsolvable, or if the plans are too many to follow
    analysis: Analysis | None = None
    effects: tuple[RuleEffect, ...] = ()  # of the first so many rules; none unless the solution is settled
    state_map: StateMap | None = None
    faults: tuple[Objection, ...] = ()  # those that need no search
    explanation: PuzzleExplanation | None = None
    complete: bool = False

    @property
    def ideas(self) -> tuple[Idea, ...]:
        return (self.explanation and self.explanation.ideas) or ()

    @property
    def blamed(self) -> Cause | None:
        """The cause of an impossible puzzle, with the goals and rules of any other faults that need no search."""
        if not (cause := self.explanation and self.explanation.cause):
            return None
        rules = dict.fromkeys([*cause.rules, *(fault.rule for fault in self.faults if fault.rule)])
        items = {*cause.items, *(item for fault in self.faults for item in fault.items)}
        return Cause(tuple(rules), tuple(sorted(items)))

    @property
    def shortest_solutions(self) -> int | None:
        counts = (
            self.measures.solutions if self.measures else None,
            self.analysis.shortest_solutions if self.analysis else None,
            self.state_map.all_solutions if self.state_map else None,
        )
        return next((count for count in counts if count is not None), None)


def survey(puzzle: Puzzle, count_all: bool = False, *, progress: Progress = unwatched) -> Iterator[SurveyResults]:
    """Each result holds all that came before it."""

    def extra() -> Budget:
        return Budget(_SECONDS_FOR_EXTRAS, _MEMORY_FOR_EXTRAS, progress)

    def explained() -> PuzzleExplanation:
        limits = extra()
        return explain(
            puzzle, time_limit=limits.seconds, memory_limit=limits.memory, solution=solution, progress=progress
        )

    for solution in solve_gradually(puzzle, progress=progress):
        faults = faults_without_search(puzzle) if solution.status == "unsolvable" else ()
        yield (known := SurveyResults(solution, faults=faults))
    if solution.status == "unsolvable":
        yield (known := replace(known, explanation=explained()))
    elif solution.moves is not None:
        measures = measures_within(puzzle, solution.moves, extra(), examples=PLANS_SHOWN)
        yield (known := replace(known, measures=measures))
    most = math.inf if count_all else COUNTED_UNASKED
    analysis = count_states(puzzle, solution, Budget(progress=progress, states=most)).with_measures(known.measures)
    yield (known := replace(known, analysis=analysis))
    if solution.settled:
        batch = 1 + len(puzzle.rules) // _MOST_RESULTS_FOR_EFFECTS
        effects = rule_effects(puzzle, analysis, extra())
        while more := tuple(islice(effects, batch)):
            yield (known := replace(known, effects=known.effects + more))
    budget = extra()
    budget.doing = "Mapping the states"
    shortest = solution.steps if solution.status == "solved" else None
    yield (known := replace(known, state_map=map_states(puzzle, analysis.reachable, shortest, budget)))
    yield replace(known, explanation=known.explanation or explained(), complete=True)
