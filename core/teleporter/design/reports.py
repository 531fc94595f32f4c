"""The teleporter's results in words, as JSON and as Markdown."""

import re
from typing import Any

from core.errors import printable
from core.numbers import counted, shorten
from core.teleporter.design.generator import Generated, Request
from core.teleporter.model.game import Game
from core.teleporter.model.puzzle import Puzzle, State, Swap
from core.teleporter.search.solver import Solution
from core.teleporter.survey.analysis import Analysis


def solution_json(solution: Solution) -> dict[str, Any]:
    report = {"status": solution.status, "moves": solution.moves, "swaps": solution.swaps}
    if solution.status == "gave_up":
        report["lower_bound"] = solution.lower_bound
    return report | ({"reason": solution.reason} if solution.reason else {})


def analysis_json(analysis: Analysis) -> dict[str, Any]:
    return {key: value for key, value in vars(analysis).items() if key != "reason" or value}


def verdict(result: Solution | Analysis) -> str:
    if result.status == "solved":
        return f"Solvable in {counted(result.moves or 0, 'swap')}."
    return f"Unsolvable. {result.reason}." if result.status == "unsolvable" else f"{result.reason}."


def swap_words(puzzle: Puzzle, swap: Swap) -> str:
    return " ⇄ ".join(puzzle.items[item].name for item in swap)


def camp_lines(puzzle: Puzzle, state: State) -> list[str]:
    return [
        f"{name}: {', '.join(item.name for item, at in zip(puzzle.items, state, strict=True) if at == camp)}"
        for camp, name in enumerate(puzzle.camps)
    ]


def solution_text(puzzle: Puzzle, solution: Solution) -> str:
    lines = [puzzle.title, verdict(solution)]
    if solution.status == "solved":
        headings = (f"{k}. Swap {_swap_in_prose(puzzle, swap)}" for k, swap in enumerate(solution.steps, 1))
        for heading, state in zip(["Start", *headings], Game(puzzle, solution.steps).states, strict=True):
            lines += ["", heading, *(f"   {line}" for line in camp_lines(puzzle, state))]
    return "\n".join(map(printable, lines))


def analysis_text(puzzle: Puzzle, analysis: Analysis) -> str:
    figures = {
        "Fewest swaps": analysis.moves,
        "Shortest solutions": analysis.shortest_solutions,
        "Reachable states": analysis.reachable,
    }
    lines = [puzzle.title, verdict(analysis), ""]
    lines += [f"{name:<20}{shorten(value, 60)}" for name, value in figures.items() if value is not None]
    lines += ["", f"{'Layer':>5}  {'States':>13}"]
    for depth, size in enumerate(analysis.layers):
        bar = "#" * -(-30 * size // max(analysis.layers))
        lines.append(f"{depth:>5}  {size:>13,}  {bar}{'  goal' if depth == analysis.moves else ''}")
    return "\n".join(map(printable, lines))


def shortfall(request: Request, nearest: Generated | None) -> str:
    """Why a request was not met, and what came nearest."""
    kind = " with exactly one shortest solution" if request.unique else ""
    length = f" of at least {counted(request.min_moves, 'swap')}" if request.min_moves else ""
    offer = f" The nearest takes {counted(nearest.moves, 'swap')}." if nearest else ""
    return f"No puzzle{length}{kind} was found in time.{offer}"


def statement(puzzle: Puzzle, solution: Solution) -> str:
    """The puzzle in prose, and its solution apart at the end."""
    paragraphs = [f"# {_plain(puzzle.title)}", *([_plain(puzzle.description)] if puzzle.description else [])]
    paragraphs.append(
        f"A teleporter serves {counted(len(puzzle.camps), 'camp')}. All it can do is swap two items that are in "
        "different, linked camps. Get every item that has a destination there, in as few swaps as you can."
    )
    if puzzle.links is None:
        paragraphs.append("Every two camps are linked.")
    else:
        links = [f"{puzzle.camps[a]} with {puzzle.camps[b]}" for a, b in sorted(puzzle.linked)]
        paragraphs.append(f"These camps are linked: {_plain(_listed(links))}." if links else "No camps are linked.")
    for camp, name in enumerate(puzzle.camps):
        held = [
            f"{item.name} ({item.attribute}, "
            + ("may end anywhere)" if item.destination is None else f"must end at {puzzle.camps[item.destination]})")
            for item in puzzle.items
            if item.origin == camp
        ]
        paragraphs.append(f"Camp **{_plain(name)}** holds {_plain(_listed(held)) or 'nothing'}.")
    if puzzle.conflicts:
        paragraphs.append("Some items may never be in one camp, though they may pass each other in the teleporter:")
        paragraphs.append("\n".join(f"- {_plain(f'{one} with {other}')}" for one, other in puzzle.conflicts))
    paragraphs += ["---", "## Solution", _plain(verdict(solution))]
    steps = [f"{k}. Swap {_plain(_swap_in_prose(puzzle, swap))}." for k, swap in enumerate(solution.steps, 1)]
    return "\n\n".join([*paragraphs, "\n".join(steps)]).rstrip() + "\n"


def _swap_in_prose(puzzle: Puzzle, swap: Swap) -> str:
    return " with ".join(puzzle.items[item].name for item in swap)


def _listed(phrases: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(phrases[:-1]), *phrases[-1:]]))


def _plain(text: str) -> str:
    """Text that Markdown shows as it is."""
    escaped = re.sub(r"[\\`*_\[\]<>&#|~$]", r"\\\g<0>", printable(" ".join(text.split())))
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", escaped)
