"""The exports that need no window: tables from a file's extension to its writer, for a puzzle and for a collection."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from core.errors import InputError, excerpt
from core.progress import Progress, unwatched
from core.teleporter.collection import Collection
from core.teleporter.exports.handouts import PAR_SECONDS, caveat, fixed_progress, handout_of, handouts_of, solution_for
from core.teleporter.exports.map_dot import map_as_dot
from core.teleporter.exports.map_svg import map_as_svg
from core.teleporter.exports.statement import collection_statement, statement
from core.teleporter.exports.web.hints import page_hints
from core.teleporter.exports.web.page import collection_page, puzzle_page
from core.teleporter.exports.web.puzzle_data import puzzle_data
from core.teleporter.exports.web.tables import verdict_tables
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.swaps import listed
from core.teleporter.search.budget import Budget, OverBudget
from core.teleporter.search.solution import Solution
from core.teleporter.survey.state_map import MOST_SHOWN, StateMap, solutions_map, whole_map

_MOST_STATES_IN_DOT = 50_000


class ExportRequest(NamedTuple):
    with_solution: bool
    with_hints: bool
    known: Solution | None  # what the caller has found already
    time_limit: float
    progress: Progress


class ExportedText(NamedTuple):
    text: str
    caveat: str  # what its maker should know before passing it on, if anything


def export(
    puzzle: Puzzle,
    extension: str,
    with_solution: bool = False,
    known: Solution | None = None,
    time_limit: float = PAR_SECONDS,
    *,
    with_hints: bool = False,
    progress: Progress = unwatched,
) -> ExportedText:
    """Refuses what is too large before it searches. Raises OverBudget if counting the states takes too long."""
    if not (writer := WRITERS.get(extension.lower())):
        raise InputError(
            f"{_no_format(extension, 'puzzle')}. Use {extensions_in_words()}; the window also exports .pdf and .png."
        )
    return writer(puzzle, ExportRequest(with_solution, with_hints, known, time_limit, progress))


def export_collection(
    collection: Collection,
    extension: str,
    with_solution: bool = False,
    time_limit: float = PAR_SECONDS,
    *,
    with_hints: bool = False,
    progress: Progress = unwatched,
) -> ExportedText:
    """The time limit is for each puzzle. The caveat has a line for each that is left out, or has a caveat itself."""
    if not (writer := COLLECTION_WRITERS.get(extension.lower())):
        usable = listed(list(COLLECTION_WRITERS), "or")
        raise InputError(f"{_no_format(extension, 'collection')}. Use {usable}; the window also exports .pdf.")
    return writer(collection, ExportRequest(with_solution, with_hints, None, time_limit, progress))


def extensions_in_words() -> str:
    return listed(list(WRITERS), "or")


def _no_format(extension: str, subject: str) -> str:
    return f"{excerpt(extension)} is no format of a {subject}" if extension else "The file's name has no extension"


def _web_page(puzzle: Puzzle, request: ExportRequest) -> ExportedText:
    with_solution, with_hints, known, time_limit, progress = request
    tables = verdict_tables(puzzle)
    handout = handout_of(puzzle, False, known, time_limit, progress=progress)
    hints = page_hints(handout, time_limit, progress) if with_hints else []
    return ExportedText(puzzle_page(puzzle_data(handout, tables, hints, with_solution)), caveat(handout.solution))


def _collection_page(collection: Collection, request: ExportRequest) -> ExportedText:
    with_solution, with_hints, _, time_limit, progress = request
    solved = handouts_of(collection, False, time_limit, progress=progress)
    handouts, puzzles, left_out = solved.handouts, {}, []
    for number, handout in handouts.items():
        title = excerpt(handout.puzzle.title)
        report = fixed_progress(progress, f"Laying out {title}", (number - 1) / len(handouts))
        report("", None)
        try:
            tables = verdict_tables(handout.puzzle)
            hints = page_hints(handout, time_limit, report) if with_hints else []
            puzzles[number] = puzzle_data(handout, tables, hints, with_solution)
        except InputError as too_large:
            left_out.append(f"Left out {title}: {too_large}")
    if not puzzles:
        raise InputError(" ".join(["None of the puzzles can be shared.", *left_out[:3]]))
    return ExportedText(collection_page(solved, puzzles), "\n".join([*solved.caveat.splitlines(), *left_out]))


def _statement(puzzle: Puzzle, request: ExportRequest) -> ExportedText:
    with_solution, _, known, time_limit, progress = request
    handout = handout_of(puzzle, with_solution, known, time_limit, progress=progress)
    return ExportedText(statement(handout, with_solution), caveat(handout.solution))


def _collection_statement(collection: Collection, request: ExportRequest) -> ExportedText:
    solved = handouts_of(collection, request.with_solution, request.time_limit, progress=request.progress)
    return ExportedText(collection_statement(solved, request.with_solution), solved.caveat)


def _map(
    draw: Callable[[StateMap, Sequence[int]], str], most: int, puzzle: Puzzle, request: ExportRequest
) -> ExportedText:
    with_solution, _, known, time_limit, progress = request
    budget = Budget(time_limit, progress=progress)
    budget.doing = "Mapping the states"
    state_map: StateMap | None = whole_map(puzzle, most, budget)
    too_many, note = f"The puzzle has more than {most:,} states, the limit of a map in this format", ""
    if state_map is None:
        if not with_solution:
            raise InputError(f"{too_many}. Include the solution to get a map of the shortest solutions alone.")
        solution = solution_for(puzzle, known, budget.seconds_left, progress=progress)
        if solution.status == "unsolvable":
            raise InputError(f"{too_many}, and no solution to map instead.")
        if not solution.settled:
            raise OverBudget(f"the time limit of {budget.seconds:g} s")
        state_map, note = (
            solutions_map(puzzle, solution.steps, budget),
            f"{too_many}, so it has only shortest solutions.",
        )
    marked = state_map.graph.solution(0) if with_solution and state_map.shown_solutions else []
    return ExportedText(draw(state_map, marked), note if state_map.shown_solutions else "The puzzle has no solution.")


WRITERS: dict[str, Callable[[Puzzle, ExportRequest], ExportedText]] = {
    ".html": _web_page,
    ".md": _statement,
    ".dot": partial(_map, map_as_dot, _MOST_STATES_IN_DOT),
    ".svg": partial(_map, map_as_svg, MOST_SHOWN),
}
COLLECTION_WRITERS: dict[str, Callable[[Collection, ExportRequest], ExportedText]] = {
    ".html": _collection_page,
    ".md": _collection_statement,
}
