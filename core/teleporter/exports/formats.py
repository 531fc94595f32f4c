"""The exports that need no window: one table from a file's extension to its writer."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from core.errors import InputError, excerpt
from core.progress import Progress, unwatched
from core.teleporter.exports.handouts import PAR_SECONDS, caveat, handout_of, solution_for
from core.teleporter.exports.map_dot import map_as_dot
from core.teleporter.exports.map_svg import map_as_svg
from core.teleporter.exports.statement import statement
from core.teleporter.exports.web.page import web_page
from core.teleporter.exports.web.tables import verdict_tables
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.swaps import listed
from core.teleporter.search.budget import Budget, OverBudget
from core.teleporter.search.solution import Solution
from core.teleporter.survey.state_map import MOST_SHOWN, StateMap, solutions_map, whole_map

_MOST_STATES_IN_DOT = 50_000


class ExportRequest(NamedTuple):
    puzzle: Puzzle
    with_solution: bool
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
    progress: Progress = unwatched,
) -> ExportedText:
    """Refuses what is too large before it searches. Raises OverBudget if counting the states takes too long."""
    if not (writer := WRITERS.get(extension.lower())):
        what = f"{excerpt(extension)} is no format of a puzzle" if extension else "The file's name has no extension"
        raise InputError(f"{what}. Use {extensions_in_words()}; the window also exports .pdf and .png.")
    return writer(ExportRequest(puzzle, with_solution, known, time_limit, progress))


def extensions_in_words() -> str:
    return listed(list(WRITERS), "or")


def _web_page(request: ExportRequest) -> ExportedText:
    puzzle, with_solution, known, time_limit, progress = request
    tables = verdict_tables(puzzle)
    solution = solution_for(puzzle, known, time_limit, progress=progress)
    return ExportedText(web_page(puzzle, tables, solution, with_solution), caveat(solution))


def _statement(request: ExportRequest) -> ExportedText:
    puzzle, with_solution, known, time_limit, progress = request
    handout = handout_of(puzzle, with_solution, known, time_limit, progress=progress)
    return ExportedText(statement(handout, with_solution), caveat(handout.solution))


def _map(draw: Callable[[StateMap, Sequence[int]], str], most: int, request: ExportRequest) -> ExportedText:
    puzzle, with_solution, known, time_limit, progress = request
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


WRITERS: dict[str, Callable[[ExportRequest], ExportedText]] = {
    ".html": _web_page,
    ".md": _statement,
    ".dot": partial(_map, map_as_dot, _MOST_STATES_IN_DOT),
    ".svg": partial(_map, map_as_svg, MOST_SHOWN),
}
