"""Find a shortest solution of a teleporter puzzle, or prove that there is none."""

import json
from argparse import ArgumentParser, Namespace
from typing import Any

from core.commands.options import declare_json, declare_puzzle, declare_time_limit, load_puzzle
from core.commands.terminal import STATUS_OF_SEARCH, shown_progress
from core.errors import printable
from core.teleporter import solve
from core.teleporter.model.game import Game
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.swaps import camp_lines, swap_in_prose
from core.teleporter.search.solution import Solution
from core.teleporter.survey.analysis import verdict

EXAMPLES = ["solve puzzle.toml", "solve puzzle.toml --time-limit 5 --json"]


def declare(parser: ArgumentParser) -> None:
    declare_puzzle(parser)
    declare_time_limit(parser)
    declare_json(parser)


def run(options: Namespace) -> int:
    puzzle = load_puzzle(options.puzzle)
    with shown_progress() as progress:
        solution = solve(puzzle, time_limit=options.time_limit, progress=progress)
    print(json.dumps(solution_json(solution)) if options.json else solution_text(puzzle, solution))
    return STATUS_OF_SEARCH[solution.status]


def solution_json(solution: Solution) -> dict[str, Any]:
    report = {"status": solution.status, "moves": solution.moves, "swaps": solution.swaps}
    if solution.status == "gave_up":
        report |= {"lower_bound": solution.lower_bound, "best_swaps": solution.best_swaps}
    return report | ({"reason": solution.reason} if solution.reason else {})


def solution_text(puzzle: Puzzle, solution: Solution) -> str:
    lines = [puzzle.title, verdict(solution)]
    if solution.best_swaps is not None:
        lines += [] if solution.settled else ["This is the best solution found. It may not be a shortest one."]
        headings = (f"{k}. Swap {swap_in_prose(puzzle, swap)}" for k, swap in enumerate(solution.best_steps, 1))
        for heading, state in zip(["Start", *headings], Game(puzzle, solution.best_steps).states, strict=True):
            lines += ["", heading, *(f"   {line}" for line in camp_lines(puzzle, state))]
    return "\n".join(map(printable, lines))
