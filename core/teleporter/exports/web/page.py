"""Puts the page together: its template, styles and scripts, and the puzzle as data."""

import hashlib
import json
from pathlib import Path
from string import Template
from typing import Any

from core.errors import InputError
from core.teleporter.exports.markup import escaped, icon_symbols
from core.teleporter.exports.web.closing import locked_closing
from core.teleporter.exports.web.looks import board_looks
from core.teleporter.exports.wording import ICON_CREDIT, ICON_LICENCE, TAGS, TASK, par_sentence, solution_steps
from core.teleporter.looks.faces import faces_of
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.search.solution import Solution

MOST_BYTES = 1_000_000

_TEMPLATE = Path(__file__).with_name("template")
_STYLES, _SCRIPTS = ("page.css", "board.css"), ("game.js", "board.js", "gestures.js", "page.js")
_BUTTON_ICONS = ("undo", "redo", "restart", "theme-light-dark")
_SIGNS = ("check-bold", "close-thick", "shield", "swap-horizontal-bold", "trophy")


def web_page(puzzle: Puzzle, tables: dict[str, Any], solution: Solution, with_solution: bool) -> str:
    """`tables` are the puzzle's `verdict_tables`. Raises InputError if the page would be too large."""
    faces = faces_of(puzzle)
    data = board_looks(puzzle) | {
        "id": _identity(puzzle),
        "description": puzzle.description,
        "par": solution.upper_bound,
        "parIsProven": solution.settled,
        "parSentence": par_sentence(solution),
        "solution": solution_steps(puzzle, solution) if with_solution else [],
        "verdicts": tables,
        "closing": locked_closing(puzzle),
    }
    page = Template(_read("page.html")).substitute(
        title=escaped(puzzle.title),
        task=f"{TASK} {TAGS}",
        styles=_read(*_STYLES),
        icons=icon_symbols([*_BUTTON_ICONS, *_SIGNS, *faces.icons.values(), *(camp.emblem for camp in faces.camps)]),
        icon_credit=ICON_CREDIT,
        icon_licence=ICON_LICENCE,
        data=_as_script(data),
        scripts=_read(*_SCRIPTS),
    )
    if len(page.encode()) >= MOST_BYTES:
        raise InputError(
            "This puzzle is too large for a web page, which must stay under 1 MB. "
            "Use shorter texts, smaller camps or fewer rules."
        )
    return page


def _identity(puzzle: Puzzle) -> str:
    """What a browser keeps a game under. A page with other looks or texts goes on with the same game."""
    numbering = [item.name for item in puzzle.items]
    return hashlib.sha256(json.dumps([puzzle.identity, numbering]).encode()).hexdigest()[:16]


def _read(*names: str) -> str:
    return "\n".join((_TEMPLATE / name).read_text("utf-8") for name in names)


def _as_script(data: dict[str, Any]) -> str:
    """With no < or >, no text can end the element that it is in."""
    return json.dumps(data, separators=(",", ":")).replace("<", r"\u003c").replace(">", r"\u003e")
