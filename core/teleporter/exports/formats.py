"""The exports that need no window: tables from a file's extension to its writer, for a puzzle and for a collection."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple, TypeVar

from core.errors import InputError, excerpt
from core.progress import Progress, unwatched
from core.teleporter.collection import Collection
from core.teleporter.exports.handouts import (
    PAR_SECONDS,
    Handout,
    caveat,
    handout_of,
    handouts_of,
    made_from_handouts,
    solution_for,
)
from core.teleporter.exports.map_dot import map_as_dot
from core.teleporter.exports.map_svg import map_as_svg
from core.teleporter.exports.statement import collection_statement, statement
from core.teleporter.exports.web.hints import page_hints
from core.teleporter.exports.web.page import collection_page, puzzle_page
from core.teleporter.exports.web.puzzle_data import PuzzleData, puzzle_data
from core.teleporter.exports.web.tables import verdict_tables
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.swaps import listed
from core.teleporter.search.budget import Budget, OverBudget
from core.teleporter.search.solution import Solution
from core.teleporter.survey.state_map import MOST_SHOWN, StateMap, solutions_map, whole_map

_MOST_STATES_IN_DOT = 50_000

Writer = TypeVar("Writer")


class ExportRequest(NamedTuple):
    with_solution: bool
    with_hints: bool
    known: Solution | None  # what the caller has found already
    time_limit: float
    progress: Progress


class ExportedText(NamedTuple):
    text: str
    caveat: str  # what its maker should know before passing it on, if anything: a line for each matter


def export(
    subject: Puzzle | Collection,
    extension: str,
    with_solution: bool = False,
    known: Solution | None = None,
    time_limit: float = PAR_SECONDS,
    *,
    with_hints: bool = False,
    progress: Progress = unwatched,
) -> ExportedText:
    """The time limit is for each puzzle. Raises OverBudget if counting a map's states takes too long."""
    request = ExportRequest(with_solution, with_hints, known, time_limit, progress)
    if isinstance(subject, Collection):
        return _writer(COLLECTION_WRITERS, extension, "collection", ".pdf")(subject, request)
    return _writer(WRITERS, extension, "puzzle", ".pdf and .png")(subject, request)


def _writer(writers: dict[str, Writer], extension: str, subject: str, in_the_window: str) -> Writer:
    if extension.lower() not in writers:
        fault = f"{excerpt(extension)} is no format of a {subject}" if extension else "The file's name has no extension"
        raise InputError(f"{fault}. Use {listed(list(writers), 'or')}; the window also exports {in_the_window}.")
    return writers[extension.lower()]


def _web_page(puzzle: Puzzle, request: ExportRequest) -> ExportedText:
    tables = verdict_tables(puzzle)  # first, so that what is too large is refused before any search
    handout = handout_of(puzzle, False, request.known, request.time_limit, progress=request.progress)
    return ExportedText(puzzle_page(_page_data(handout, tables, request)), caveat(handout.solution))


def _collection_page(collection: Collection, request: ExportRequest) -> ExportedText:
    def data_of(handout: Handout, progress: Progress) -> PuzzleData:
        return _page_data(handout, verdict_tables(handout.puzzle), request._replace(progress=progress))

    made = made_from_handouts(collection, data_of, False, request.time_limit, request.progress)
    return ExportedText(collection_page(made), made.caveat)


def _page_data(handout: Handout, tables: dict[str, Any], request: ExportRequest) -> PuzzleData:
    hints = page_hints(handout, request.time_limit, request.progress) if request.with_hints else []
    return puzzle_data(handout, tables, hints, request.with_solution)


def _statement(puzzle: Puzzle, request: ExportRequest) -> ExportedText:
    handout = handout_of(puzzle, request.with_solution, request.known, request.time_limit, progress=request.progress)
    return ExportedText(statement(handout, request.with_solution), caveat(handout.solution))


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
