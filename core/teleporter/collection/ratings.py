"""Par and grade for each of many puzzles, the quick ones first."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from core.progress import Progress, unwatched
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.search.budget import Budget
from core.teleporter.search.solver import solve
from core.teleporter.survey.grades import Grade
from core.teleporter.survey.plans import measures_within

_SECONDS = (0.25, 10)  # for a puzzle, in the first round and in the second
_MEMORY = 500_000_000


class Rating(NamedTuple):
    """What is out of reach is None."""

    par: int | None = None
    grade: Grade | None = None
    unsolvable: bool = False


def rate(puzzles: Sequence[Puzzle], *, progress: Progress = unwatched) -> Iterator[tuple[str, Rating]]:
    """Each puzzle's identity, once, with its rating."""
    for seconds in _SECONDS:
        slow = []
        for puzzle in puzzles:
            progress("Finding par", None)
            rating = _rating(puzzle, seconds, progress)
            if rating.grade or rating.unsolvable or seconds == _SECONDS[-1]:
                yield puzzle.identity, rating
            else:
                slow.append(puzzle)
        puzzles = slow


def _rating(puzzle: Puzzle, seconds: float, progress: Progress) -> Rating:
    solution = solve(puzzle, time_limit=seconds, memory_limit=_MEMORY, progress=progress)
    if solution.moves is None:
        return Rating(unsolvable=solution.status == "unsolvable")
    measures = measures_within(puzzle, solution.moves, Budget(seconds, _MEMORY, progress))
    return Rating(solution.moves, measures.grade if measures else None)
