"""A puzzle or a collection as Markdown. Solutions, answers and closing messages stand at the end, or are left out."""

import re
from collections.abc import Iterable

from core.errors import printable
from core.numbers import counted
from core.teleporter.exports.handouts import CollectionHandouts, Handout
from core.teleporter.exports.wording import (
    BLANK,
    STRIPS_HOW,
    TASK,
    has_right_to_left,
    names_isolated,
    other_solutions,
    par_sentence,
    solution_steps,
)
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.swaps import listed
from core.teleporter.strips import Strips
from core.teleporter.survey.analysis import verdict


def statement(handout: Handout, with_solution: bool) -> str:
    paragraphs = [f"# {_plain(handout.puzzle.title)}", *_task(handout)]
    if with_solution:
        paragraphs += ["---", "## Solution", *_key(handout)]
    return _joined(paragraphs)


def collection_statement(collection: CollectionHandouts[Handout], with_solution: bool) -> str:
    paragraphs = [f"# {_plain(collection.title)}", _plain(collection.introduction)]
    for title, introduction, handouts in collection.chapters:
        paragraphs += [title and f"## {_plain(title)}", _plain(introduction)]
        for number, handout in handouts.items():
            paragraphs += [f"{'###' if title else '##'} {number}. {_plain(handout.puzzle.title)}", *_task(handout)]
    if with_solution:
        paragraphs += ["---", "## Solutions"]
        for number, handout in collection.handouts.items():
            paragraphs += [f"### {number}. {_plain(handout.puzzle.title)}", *_key(handout)]
    return _joined(paragraphs)


def _task(handout: Handout) -> list[str]:
    puzzle = handout.puzzle

    def named(text: str) -> str:
        return _plain(names_isolated(text, puzzle))

    paragraphs = [_plain(puzzle.description), f"A teleporter serves {counted(len(puzzle.camps), 'camp')}. {TASK}"]
    if puzzle.links is None:
        paragraphs.append("Every two camps are linked.")
    else:
        links = [f"{puzzle.camps[a]} with {puzzle.camps[b]}" for a, b in sorted(puzzle.linked)]
        paragraphs.append(f"These camps are linked: {named(listed(links))}." if links else "No camps are linked.")
    for camp, name in enumerate(puzzle.camps):
        held = [
            f"{item.name} ({item.attribute}, "
            + ("may end anywhere)" if item.destination is None else f"must end at {puzzle.camps[item.destination]})")
            for item in puzzle.items
            if item.origin == camp
        ]
        paragraphs.append(f"Camp **{named(name)}** holds {named(listed(held)) or 'nothing'}.")
    if puzzle.rules:
        passing = ", though items in conflict may pass each other in the teleporter" if puzzle.conflicts else ""
        paragraphs.append(f"These rules hold{passing}:")
        sentences = (named(rule.sentence(puzzle.camps)) for rule in puzzle.rules)
        paragraphs.append("\n".join(f"- {_from_the_left(sentence)}." for sentence in sentences))
    paragraphs.append(par_sentence(handout.solution))
    return paragraphs + (_strips(puzzle, handout.strips) if handout.strips else [])


def _strips(puzzle: Puzzle, strips: Strips) -> list[str]:
    """A list and no table, since the answer could be read down a column wherever all cards make the same trips."""
    lines = (
        f"{number}. {_from_the_left(_plain(names_isolated(item.name, puzzle)))}: "
        + " ".join(f"`{_from_the_left(entry or BLANK)}`" for entry in strip)
        for number, (item, strip) in enumerate(zip(puzzle.items, strips.letters, strict=True), 1)
    )
    boxes = " · ".join(rf"{number} \_\_\_" for number in range(1, len(puzzle.items) + 1))
    return [
        f"Each item is a numbered card with a strip of letters. {STRIPS_HOW}",
        "\n".join(lines),
        f"The answer, card by card: {boxes}",
    ]


def _key(handout: Handout) -> list[str]:
    puzzle, solution, strips, measures = handout
    steps = (f"{k}. {_plain(step)}" for k, step in enumerate(solution_steps(puzzle, solution), 1))
    return [
        f"{_plain(verdict(solution))} {other_solutions(puzzle, solution, measures)}".strip(),
        "\n".join(steps),
        f"The answer: **{_plain(puzzle.answer)}**" if strips else "",
        _plain(puzzle.closing) and f"> {_plain(puzzle.closing)}",
    ]


def _joined(paragraphs: Iterable[str]) -> str:
    return "\n\n".join(filter(None, paragraphs)) + "\n"


def _from_the_left(text: str) -> str:
    """Viewers take a line's direction from its first letter, even one that is isolated."""
    return "\N{LEFT-TO-RIGHT MARK}" * has_right_to_left(text) + text


def _plain(text: str) -> str:
    """Text that Markdown shows as it is, and that no one takes for a line of a puzzle file or a rulebook."""
    escaped = re.sub(r"[\\`*_\[\]<>&#|~$=]|(?<=[#.…])/", r"\\\g<0>", printable(" ".join(text.split())))
    return re.sub(r"^(\d*)([-+.)])", r"\1\\\2", escaped)
