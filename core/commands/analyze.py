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
from core.teleporter.search.budget import Budget
from core.teleporter.survey.analysis import Analysis, verdict
from core.teleporter.survey.effects import RuleEffect, rule_effects
from core.teleporter.survey.plans import shown_plans

EXAMPLES = ["analyze puzzle.toml --json", "analyze puzzle.toml --rules"]


def declare(parser: ArgumentParser) -> None:
    declare_puzzle(parser)
    parser.add_argument("--rules", action="store_true", help="also solve the puzzle without each of its rules")
    declare_time_limit(parser)
    declare_json(parser)


def run(options: Namespace) -> int:
    puzzle = load_puzzle(options.puzzle)
    with shown_progress() as progress:
        budget = Budget(options.time_limit, progress=progress)
        analysis = analyze(puzzle, time_limit=options.time_limit / (2 if options.rules else 1), progress=progress)
        effects = list(rule_effects(puzzle, analysis, budget)) if options.rules else None
    if options.json:
        print(json.dumps(analysis_json(puzzle, analysis, effects)))
    else:
        lines = [*analysis_lines(puzzle, analysis), *([] if effects is None else effect_lines(puzzle, effects))]
        print("\n".join(map(printable, lines)))
    return STATUS_OF_SEARCH[analysis.status]


def analysis_json(puzzle: Puzzle, analysis: Analysis, effects: list[RuleEffect] | None) -> dict[str, Any]:
    report = {key: value for key, value in vars(analysis).items() if key != "reason" or value}
    if effects is not None:
        report["rules"] = [
            {"rule": effect.rule.sentence(puzzle.camps)}
            | {key: getattr(effect, key) for key in ("moves", "plans", "setbacks", "idle")}
            for effect in effects
        ]
    return report


def analysis_lines(puzzle: Puzzle, analysis: Analysis) -> list[str]:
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
    return lines


def effect_lines(puzzle: Puzzle, effects: list[RuleEffect]) -> list[str]:
    if not effects:
        return ["", "The puzzle has no rules to leave out."]
    # Not every terminal's encoding has an arrow.
    rows = [("Without it", "Rule")] + [
        (effect.change.replace("→", "->") + " (idle)" * bool(effect.idle), effect.rule.sentence(puzzle.camps))
        for effect in effects
    ]
    width = max(len(change) for change, _ in rows)
    return ["", *(f"{change:<{width}}  {sentence}" for change, sentence in rows)]
