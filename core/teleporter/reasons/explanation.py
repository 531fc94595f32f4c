"""All that can be said of why a puzzle goes as it does, for `explain` and for the designer."""

from contextlib import suppress
from dataclasses import dataclass

from core.progress import Progress, unwatched
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.reasons.cause import Cause, cause_of
from core.teleporter.reasons.hints import hint_without_ideas
from core.teleporter.reasons.ideas import ranked_ideas
from core.teleporter.reasons.lessons import Idea
from core.teleporter.reasons.shortest_ways import ShortestWays
from core.teleporter.search.budget import MEMORY_LIMIT, TIME_LIMIT, Budget, OverBudget
from core.teleporter.search.solution import Solution
from core.teleporter.search.solver import solve


@dataclass(frozen=True)
class PuzzleExplanation:
    """What is out of reach is None. An impossible puzzle has no ideas, and a solvable one no cause."""

    solution: Solution
    ideas: tuple[Idea, ...] | None = None  # from the start, the crux first
    cause: Cause | None = None
    lesson: str = ""  # where there is no idea: an order or a pairing that a rule forces, if there is one


def explain(
    puzzle: Puzzle,
    *,
    time_limit: float = TIME_LIMIT,
    memory_limit: int = MEMORY_LIMIT,
    solution: Solution | None = None,
    progress: Progress = unwatched,
) -> PuzzleExplanation:
    """A `solution` that is already known saves looking for one."""
    budget = Budget(time_limit, memory_limit, progress)
    solution = solution or solve(puzzle, time_limit=time_limit, memory_limit=memory_limit, progress=progress)
    if solution.status == "unsolvable":
        return PuzzleExplanation(solution, (), cause_of(puzzle, budget))
    if solution.moves is None:
        return PuzzleExplanation(solution)
    budget.doing = "Looking for the ideas"
    try:
        ways = ShortestWays(puzzle, puzzle.start, solution.moves, budget)
    except (OverBudget, MemoryError):
        return PuzzleExplanation(solution)
    ideas, hint = tuple(ranked_ideas(ways, budget)), None
    with suppress(OverBudget, MemoryError):
        hint = None if ideas else hint_without_ideas(ways, budget)
    return PuzzleExplanation(solution, ideas, lesson=hint.text if hint else "")
