"""A puzzle as Markdown."""

import re

from core.errors import printable
from core.numbers import counted
from core.teleporter.exports.wording import TASK, par_sentence, solution_steps
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.swaps import listed
from core.teleporter.search.solution import Solution
from core.teleporter.survey.analysis import verdict


def statement(puzzle: Puzzle, solution: Solution, with_solution: bool = True) -> str:
    """The puzzle in prose. Its solution and its closing message stand apart at the end, or are left out."""
    paragraphs = [f"# {_plain(puzzle.title)}", _plain(puzzle.description)]
    paragraphs.append(f"A teleporter serves {counted(len(puzzle.camps), 'camp')}. {TASK}")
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
        passing = ", though items in conflict may pass each other in the teleporter" if puzzle.conflicts else ""
        paragraphs.append(f"These rules hold{passing}:")
        paragraphs.append("\n".join(f"- {_plain(rule.sentence(puzzle.camps))}." for rule in puzzle.rules))
    paragraphs.append(par_sentence(solution))
    if with_solution:
        steps = (f"{k}. {_plain(step)}" for k, step in enumerate(solution_steps(puzzle, solution), 1))
        closing = _plain(puzzle.closing) and f"> {_plain(puzzle.closing)}"
        paragraphs += ["---", "## Solution", _plain(verdict(solution)), "\n".join(steps), closing]
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def _plain(text: str) -> str:
    """Text that Markdown shows as it is, and that no one takes for a line of a puzzle file or a rulebook."""
    escaped = re.sub(r"[\\`*_\[\]<>&#|~$=]|(?<=[#.…])/", r"\\\g<0>", printable(" ".join(text.split())))
    return re.sub(r"^(\d*)([-+.)])", r"\1\\\2", escaped)
