"""All that a player may ask for from one state, as one job."""

from collections.abc import Iterator, Sequence

from core.progress import Progress, unwatched
from core.teleporter.model.puzzle import Puzzle, State, Swap
from core.teleporter.reasons.hints import Hint, hint_from
from core.teleporter.search.budget import TIME_LIMIT
from core.teleporter.search.solution import Solution
from core.teleporter.search.solver import solve_gradually


def advice_from(
    puzzle: Puzzle,
    state: State,
    known: Sequence[Swap] | None,
    time_limit: float = TIME_LIMIT,
    *,
    progress: Progress = unwatched,
) -> Iterator[Solution | Hint | None]:
    """Ever better solutions. If the last one settles the matter, there follows the hint, or None if there is none."""
    for solution in solve_gradually(puzzle, state, known, time_limit=time_limit, progress=progress):
        yield solution
    if solution.settled:
        yield hint_from(puzzle, state, progress=progress) if solution.moves else None
