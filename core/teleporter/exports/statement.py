"""A puzzle as Markdown."""

import re

from core.errors import printable
from core.numbers import counted
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.words import listed, swap_in_prose
from core.teleporter.search.solver import Solution
from core.teleporter.survey.verdict import verdict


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
        paragraphs.append(f"These camps are linked: {_plain(listed(links))}." if links else "No camps are linked.")
    for camp, name in enumerate(puzzle.camps):
        held = [
            f"{item.name} ({item.attribute}, "
            + ("may end anywhere)" if item.destination is None else f"must end at {puzzle.camps[item.destination]})")
            for item in puzzle.items
            if item.origin == camp
        ]
        paragraphs.append(f"Camp **{_plain(name)}** holds {_plain(listed(held)) or 'nothing'}.")
    if puzzle.rules:
        paragraphs.append("These rules hold, though items in conflict may pass each other in the teleporter:")
        paragraphs.append("\n".join(f"- {_plain(rule.sentence(puzzle.camps))}." for rule in puzzle.rules))
    paragraphs += ["---", "## Solution", _plain(verdict(solution))]
    steps = [f"{k}. Swap {_plain(swap_in_prose(puzzle, swap))}." for k, swap in enumerate(solution.steps, 1)]
    return "\n\n".join([*paragraphs, "\n".join(steps)]).rstrip() + "\n"


def _plain(text: str) -> str:
    """Text that Markdown shows as it is."""
    escaped = re.sub(r"[\\`*_\[\]<>&#|~$]", r"\\\g<0>", printable(" ".join(text.split())))
    return re.sub(r"^(\d*)([-+=.)])", r"\1\\\2", escaped)
