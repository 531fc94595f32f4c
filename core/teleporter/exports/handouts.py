"""What must be worked out before a puzzle, or each puzzle of a collection, is handed to players."""

from collections.abc import Callable
from typing import Generic, NamedTuple, TypeVar

from core.errors import InputError, excerpt
from core.progress import Progress, unwatched
from core.teleporter.collection import Collection
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.search.budget import TIME_LIMIT, Budget
from core.teleporter.search.solution import Solution
from core.teleporter.search.solver import solve_gradually
from core.teleporter.strips import Strips, strips_of
from core.teleporter.survey.plans import Measures, measures_within

PAR_SECONDS = 10  # how long an export looks for a shortest solution, unless told otherwise


class Handout(NamedTuple):
    puzzle: Puzzle
    solution: Solution
    strips: Strips | None = None  # if it has an answer
    measures: Measures | None = None  # only for a key, and if they are within reach


Made = TypeVar("Made")  # of each puzzle: a Handout, or a web page's data


class HandoutChapter(NamedTuple, Generic[Made]):
    title: str  # empty for the puzzles that are in no sub-folder
    introduction: str
    handouts: dict[int, Made]  # by their numbers, from 1 through the whole collection


class CollectionHandouts(NamedTuple, Generic[Made]):
    title: str
    introduction: str
    chapters: list[HandoutChapter[Made]]
    caveat: str  # names what is left out, and what has no proven par

    @property
    def handouts(self) -> dict[int, Made]:
        return {number: handout for chapter in self.chapters for number, handout in chapter.handouts.items()}


def solution_for(
    puzzle: Puzzle, known: Solution | None, time_limit: float = PAR_SECONDS, *, progress: Progress = unwatched
) -> Solution:
    """What is `known` will do, unless its search is still going on."""
    if known and known.status != "searching":
        return known
    found = known.best_steps if known and known.best_swaps else None
    *_, last = solve_gradually(puzzle, None, found, time_limit=time_limit, progress=progress)
    return last


def caveat(solution: Solution) -> str:
    if solution.status == "unsolvable":
        return f"The puzzle has no solution. {solution.reason}."
    if solution.upper_bound is None:
        return f"No solution was found, so it has no par and may have no solution. {solution.reason}."
    return "" if solution.settled else f"Its par is the best solution found, not a proven shortest. {solution.reason}."


def handout_of(
    puzzle: Puzzle,
    with_solution: bool = False,
    known: Solution | None = None,
    time_limit: float = PAR_SECONDS,
    *,
    progress: Progress = unwatched,
) -> Handout:
    """Raises InputError if the puzzle has an answer that it cannot carry."""
    strips = None
    if puzzle.answer.strip():
        # As long as Design takes, so that strips which it shows can be shared. They need a proven par.
        time_limit *= TIME_LIMIT / PAR_SECONDS
        known = known if known and known.settled else None
        budget = Budget(time_limit, progress=progress)
        try:
            strips = strips_of(puzzle, budget)
        except InputError as error:
            raise answer_refusal(str(error)) from None
    solution = solution_for(puzzle, known, time_limit, progress=progress)
    if with_solution and solution.moves:
        measures = measures_within(puzzle, solution.moves, Budget(time_limit, progress=progress))
        return Handout(puzzle, solution, strips, measures)
    return Handout(puzzle, solution, strips)


def answer_refusal(why_no_strips: str) -> InputError:
    return InputError(f"{why_no_strips} Change the puzzle or its answer, or remove the answer.")


def handouts_of(
    collection: Collection,
    with_solution: bool = False,
    time_limit: float = PAR_SECONDS,
    *,
    progress: Progress = unwatched,
) -> CollectionHandouts[Handout]:
    return made_from_handouts(collection, lambda handout, _progress: handout, with_solution, time_limit, progress)


def made_from_handouts(
    collection: Collection,
    make: Callable[[Handout, Progress], Made],
    with_solution: bool,
    time_limit: float,
    progress: Progress,
) -> CollectionHandouts[Made]:
    """`time_limit` is for each puzzle. One that is broken, cannot carry its answer or `make` refuses is left out."""
    collection.refuse_if_empty()
    Budget(time_limit)  # refuses a bad limit, for which no puzzle is to blame
    chapters, left_out, doubts = [], collection.complaints, []
    tried = numbered = 0
    for chapter in collection.chapters:
        handouts = {}
        for level in chapter.levels:
            report = _fixed_progress(progress, f"Solving {excerpt(level.title)}", tried / len(collection.levels))
            report("", None)
            tried += 1
            try:
                handout = handout_of(level.puzzle, with_solution, None, time_limit, progress=report)
                made = make(handout, report)
            except InputError as error:
                left_out.append(f"{excerpt(level.title)}: {error}")
                continue
            handouts[numbered := numbered + 1] = made
            if doubt := caveat(handout.solution):
                doubts.append(f"{excerpt(level.title)}: {doubt}")
        if handouts:
            title = "" if chapter.folder == collection.folder else chapter.title
            chapters.append(HandoutChapter(title, chapter.introduction, handouts))
    if not chapters:
        raise InputError(" ".join(["None of the puzzles can be shared.", *left_out[:3]]))
    notes = [*(f"Left out {line}" for line in left_out), *doubts]
    return CollectionHandouts(collection.title, collection.introduction, chapters, "\n".join(notes))


def _fixed_progress(progress: Progress, doing: str, share: float) -> Progress:
    return lambda _doing, _share: progress(doing, share)
