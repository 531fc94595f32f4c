"""Count a teleporter puzzle's states, shortest solutions, plans and setbacks."""

import json
from argparse import ArgumentParser, Namespace
from typing import Any

from core.commands.options import declare_json, declare_puzzle, declare_time_limit, load_puzzle
from core.commands.terminal import STATUS_OF_SEARCH, shown_progress
from core.errors import printable
from core.numbers import shorten
from core.teleporter import analyze
from core.teleporter.design.findings.answers import NoStrips, strips_or_reason, who_spells_it
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.search.budget import Budget
from core.teleporter.search.solution import faults_without_search
from core.teleporter.strips import Strips
from core.teleporter.survey.analysis import Analysis, verdict
from core.teleporter.survey.effects import RuleEffect, rule_effects
from core.teleporter.survey.plans import plans_in_words, shown_plans

EXAMPLES = ["analyze puzzle.toml --json", "analyze puzzle.toml --rules"]


def declare(parser: ArgumentParser) -> None:
    declare_puzzle(parser)
    parser.add_argument(
        "--rules", action="store_true", help="also solve the puzzle without each of its rules and guards"
    )
    declare_time_limit(parser)
    declare_json(parser)


def run(options: Namespace) -> int:
    puzzle = load_puzzle(options.puzzle)
    has_answer = bool(puzzle.answer.strip())
    with shown_progress() as progress:
        budget = Budget(options.time_limit, progress=progress)
        analysis = analyze(puzzle, time_limit=options.time_limit / (1 + has_answer + options.rules), progress=progress)
        share = budget.seconds_left / (1 + options.rules)
        strips = strips_or_reason(puzzle, share, progress=progress) if has_answer else None
        effects = list(rule_effects(puzzle, analysis, budget)) if options.rules else None
    if options.json:
        report = {key: value for key, value in vars(analysis).items() if key != "reason" or value}
        report |= {} if effects is None else {"rules": [effect_json(puzzle, effect) for effect in effects]}
        print(json.dumps(report | (strips_json(puzzle, strips) if strips else {})))
    else:
        lines = analysis_lines(puzzle, analysis)
        lines += [] if effects is None else effect_lines(puzzle, effects)
        lines += strip_lines(puzzle, strips) if strips else []
        print("\n".join(map(printable, lines)))
    return STATUS_OF_SEARCH[analysis.status]


def effect_json(puzzle: Puzzle, effect: RuleEffect) -> dict[str, Any]:
    report: dict[str, Any] = {"rule": effect.rule.sentence(puzzle.camps)}
    report |= {key: getattr(effect, key) for key in ("moves", "plans", "setbacks", "idle")}
    if effect.guard:
        report["guard"] = {key: getattr(effect.guard, key) for key in ("moves", "plans", "idle")}
    return report


def strips_json(puzzle: Puzzle, strips: Strips | NoStrips) -> dict[str, Any]:
    if isinstance(strips, NoStrips):
        return {"strips": None, "why_no_strips": strips.reason}
    cards = zip(puzzle.items, strips.letters, strict=True)
    return {"strips": [{"item": item.name, "letters": letters} for item, letters in cards], "only_par": strips.only_par}


def analysis_lines(puzzle: Puzzle, analysis: Analysis) -> list[str]:
    figures = {
        "Fewest swaps": analysis.moves,
        "Plans": analysis.plans and shown_plans(analysis.plans),
        "Setbacks": analysis.setbacks,
        "Grade": analysis.grade,
        "Shortest solutions": analysis.shortest_solutions,
        "Reachable states": analysis.reachable,
    }
    faults = faults_without_search(puzzle) if analysis.status == "unsolvable" else ()
    lines = [puzzle.title, verdict(analysis), *(f"{fault.reason}." for fault in faults[1:]), ""]
    for name, value in figures.items():
        if value is not None:
            lines.append(f"{name:<20}{shorten(value, 60) if isinstance(value, int) else value}")
    if analysis.moves and analysis.plans:
        lines += ["", plans_in_words(analysis.plans, analysis.shortest_solutions)]
    lines += ["", f"{'Layer':>5}  {'States':>13}"]
    for depth, size in enumerate(analysis.layers):
        bar = "#" * -(-30 * size // max(analysis.layers))
        lines.append(f"{depth:>5}  {size:>13,}  {bar}{'  goal' if depth == analysis.moves else ''}")
    return lines


def effect_lines(puzzle: Puzzle, effects: list[RuleEffect]) -> list[str]:
    if not effects:
        return ["", "The puzzle has no rules to leave out."]
    rows = [("Without it", "Rule")]
    for effect in effects:
        rows.append((_change(effect), effect.rule.sentence(puzzle.camps)))
        rows += [(_change(effect.guard), f"  its guard, {effect.rule.guard}")] if effect.guard else []
    width = max(len(change) for change, _ in rows)
    return ["", *(f"{change:<{width}}  {sentence}" for change, sentence in rows)]


def _change(effect: RuleEffect) -> str:
    # Not every terminal's encoding has an arrow.
    return effect.change.replace("→", "->") + " (idle)" * bool(effect.idle)


def strip_lines(puzzle: Puzzle, strips: Strips | NoStrips) -> list[str]:
    if isinstance(strips, NoStrips):
        return ["", strips.reason]
    width = max(len(entry) for strip in strips.letters for entry in strip)
    lines = ["", f"The strips for the answer. {who_spells_it(strips)}"]
    for number, (item, strip) in enumerate(zip(puzzle.items, strips.letters, strict=True), 1):
        lines.append(f"{number:>2}  {' '.join((entry or '_').ljust(width) for entry in strip)}  {item.name}")
    return lines
