"""The names, icons and colours that the page's script shows on cards, camps and rules."""

from typing import Any

from core.teleporter.looks.colours import camp_colour
from core.teleporter.looks.faces import faces_of
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.rules import fold
from core.teleporter.model.swaps import described


def board_looks(puzzle: Puzzle) -> dict[str, Any]:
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
