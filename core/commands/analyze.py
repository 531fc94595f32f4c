"""Count a teleporter puzzle's states, shortest solutions, plans and setbacks."""

import json
from argparse import ArgumentParser, Namespace
from typing import Any

from core.commands.options import declare_json, declare_puzzle, declare_time_limit, load_puzzle
from core.commands.terminal import STATUS_OF_SEARCH, shown_progress
from core.errors import printable
from core.numbers import shorten
from core.teleporter import analyze
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.survey.analysis import Analysis
from core.teleporter.survey.plans import shown_plans
from core.teleporter.survey.verdict import verdict

EXAMPLES = ["analyze puzzle.toml --json"]


def declare(parser: ArgumentParser) -> None:
    declare_puzzle(parser)
    declare_time_limit(parser)
    declare_json(parser)


def run(options: Namespace) -> int:
    puzzle = load_puzzle(options.puzzle)
    with shown_progress() as progress:
        analysis = analyze(puzzle, time_limit=options.time_limit, progress=progress)
    print(json.dumps(analysis_json(analysis)) if options.json else analysis_text(puzzle, analysis))
    return STATUS_OF_SEARCH[analysis.status]


def analysis_json(analysis: Analysis) -> dict[str, Any]:
    return {key: value for key, value in vars(analysis).items() if key != "reason" or value}


def analysis_text(puzzle: Puzzle, analysis: Analysis) -> str:
    figures = {
        "Fewest swaps": analysis.moves,
        "Plans": analysis.plans and shown_plans(analysis.plans),
        "Setbacks": analysis.setbacks,
        "Grade": analysis.grade,
        "Shortest solutions": analysis.shortest_solutions,
        "Reachable states": analysis.reachable,
    }
    lines = [puzzle.title, verdict(analysis), ""]
    for name, value in figures.items():
        if value is not None:
            lines.append(f"{name:<20}{shorten(value, 60) if isinstance(value, int) else value}")
    lines += ["", f"{'Layer':>5}  {'States':>13}"]
    for depth, size in enumerate(analysis.layers):
        bar = "#" * -(-30 * size // max(analysis.layers))
        lines.append(f"{depth:>5}  {size:>13,}  {bar}{'  goal' if depth == analysis.moves else ''}")
    return "\n".join(map(printable, lines))
