"""All that the page's script is told of one puzzle. It is never told the answer, or the items' trips."""

import hashlib
import json
from typing import Any, NamedTuple

from core.errors import InputError
from core.teleporter.exports.handouts import Handout
from core.teleporter.exports.web.closing import locked_closing
from core.teleporter.exports.web.hints import PageHint
from core.teleporter.exports.web.layouts import screen_layouts
from core.teleporter.exports.wording import par_sentence, solution_steps
from core.teleporter.looks.colours import camp_colour
from core.teleporter.looks.faces import faces_of
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.rules import fold
from core.teleporter.model.swaps import described

_MOST_BYTES = 900_000  # which leaves room in a megabyte for the styles, the scripts and the icons


class PuzzleData(NamedTuple):
    puzzle: Puzzle
    script: str


def puzzle_data(handout: Handout, tables: dict[str, Any], hints: list[PageHint], with_solution: bool) -> PuzzleData:
    """`tables` are the puzzle's `verdict_tables`. Raises InputError if its page would be too large."""
    puzzle, solution, strips = handout.puzzle, handout.solution, handout.strips
    data = _looks(puzzle) | {
        "id": _storage_key(puzzle),
        "title": puzzle.title,
        "description": puzzle.description,
        "layouts": screen_layouts(puzzle),
        "par": solution.upper_bound,
        "parIsProven": solution.settled,
        "parSentence": par_sentence(solution),
        "solution": solution_steps(puzzle, solution) if with_solution else [],
        "verdicts": tables,
        "closing": locked_closing(puzzle),
        "strips": strips and strips.letters,
        "hints": hints,
    }
    if len((script := as_script(data)).encode()) + 2 * len(puzzle.title.encode()) > _MOST_BYTES:
        raise InputError(
            "This puzzle is too large for a web page, which must stay under 1 MB. "
            "Use shorter texts, smaller camps or fewer rules."
        )
    return PuzzleData(puzzle, script)


def as_script(data: dict[str, Any]) -> str:
    """With no < or >, no text can end the element that it is in."""
    return json.dumps(data, separators=(",", ":")).replace("<", r"\u003c").replace(">", r"\u003e")


def _looks(puzzle: Puzzle) -> dict[str, Any]:
    """The names, icons and colours of cards, camps and rules."""
    faces = faces_of(puzzle)
    camps = [
        {"name": camp.name, "emblem": camp.emblem, "bans": camp.bans}
        | {theme: camp_colour(camp.number, theme == "dark")._asdict() for theme in ("light", "dark")}
        for camp in faces.camps
    ]
    items = [
        {key: getattr(face, key) for key in ("name", "subtitle", "icon", "ruled", "guard", "carrier")}
        | {
            "described": described(puzzle, k),
            "origin": item.origin,
            "destination": item.destination,
            "clashes": [
                n
                for n, other in enumerate(puzzle.items)
                if n != k and puzzle.in_conflict(item.attribute, other.attribute)
            ],
            "rules": [n for n, rule in enumerate(puzzle.rules) if fold(item.attribute) in map(fold, rule.attributes)],
        }
        for k, (item, face) in enumerate(zip(puzzle.items, faces.cards, strict=True))
    ]
    rules = [
        {"sentence": rule.sentence(puzzle.camps), **sign._asdict(), "camps": [camp.number for camp in sign.camps]}
        for rule, sign in zip(puzzle.rules, map(faces.pictogram, puzzle.rules), strict=True)
    ]
    return {"camps": camps[:-1], "anywhere": camps[-1], "items": items, "rules": rules}


def _storage_key(puzzle: Puzzle) -> str:
    """What a browser keeps a game under. A page with other looks or texts goes on with the same game."""
    numbering = [item.name for item in puzzle.items]
    return hashlib.sha256(json.dumps([puzzle.identity, numbering]).encode()).hexdigest()[:16]
