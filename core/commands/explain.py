"""Say what every shortest solution of a teleporter puzzle must do, or why there is none."""

import json
from argparse import ArgumentParser, Namespace
from collections.abc import Iterable
from typing import Any

from core.commands.options import declare_json, declare_puzzle, declare_time_limit, load_puzzle
from core.commands.terminal import STATUS_OF_SEARCH, shown_progress
from core.errors import printable
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.rules import Rule
from core.teleporter.reasons.explanation import PuzzleExplanation, explain
from core.teleporter.reasons.lessons import Telling
from core.teleporter.survey.analysis import verdict

EXAMPLES = ["explain puzzle.toml", "explain puzzle.toml --json"]


def declare(parser: ArgumentParser) -> None:
    declare_puzzle(parser)
    declare_time_limit(parser)
    declare_json(parser)


def run(options: Namespace) -> int:
    puzzle = load_puzzle(options.puzzle)
    with shown_progress() as progress:
        explanation = explain(puzzle, time_limit=options.time_limit, progress=progress)
    if options.json:
        print(json.dumps(explanation_json(puzzle, explanation)))
    else:
        print("\n".join(map(printable, explanation_lines(puzzle, explanation))))
    return STATUS_OF_SEARCH[explanation.solution.status]


def explanation_json(puzzle: Puzzle, explanation: PuzzleExplanation) -> dict[str, Any]:
    def names(items: Iterable[int]) -> list[str]:
        return [puzzle.items[item].name for item in items]

    def sentences(rules: Iterable[Rule] | None) -> list[str] | None:
        return None if rules is None else [rule.sentence(puzzle.camps) for rule in rules]

    solution, cause = explanation.solution, explanation.cause
    ideas = [
        {
            "kind": idea.kind,
            "items": names(idea.items),
            "camp": puzzle.camps[idea.camp],
            "rules": sentences(idea.rules),
            "text": idea.sentence(puzzle, puzzle.start, Telling.LISTED),
        }
        for idea in explanation.ideas or ()
    ]
    return {
        "status": solution.status,
        "moves": solution.moves,
        "ideas": None if explanation.ideas is None else ideas,
        "cause": cause and {"rules": sentences(cause.rules), "items": names(cause.items)},
    }


def explanation_lines(puzzle: Puzzle, explanation: PuzzleExplanation) -> list[str]:
    solution, ideas, cause = explanation.solution, explanation.ideas, explanation.cause
    lines = [puzzle.title, verdict(solution), ""]
    if solution.status == "unsolvable":
        return [*lines, cause.sentence(puzzle) if cause else "The cause was not found within the limits."]
    if ideas is None:
        return [*lines, "Its ideas were not found within the limits."]
    if not ideas:
        return [*lines, explanation.lesson or "It has no ideas: no one detour is in every shortest solution."]
    lines.append("In every shortest solution, the crux first:")
    forcing = list(dict.fromkeys(rule for idea in ideas for rule in idea.rules or ()))
    for idea in ideas:
        numbers = "".join(f" [{number}]" for number, rule in enumerate(forcing, 1) if rule in (idea.rules or ()))
        lines.append(f"- {idea.sentence(puzzle, puzzle.start, Telling.LISTED)}{numbers}")
    if forcing:
        lines += ["", "The rules that force them:"]
        lines += [f"[{number}] {rule.sentence(puzzle.camps)}" for number, rule in enumerate(forcing, 1)]
    return lines
