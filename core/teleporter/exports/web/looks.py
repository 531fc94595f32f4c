"""What the page's script needs to draw the board: cards, camps and rules, and a layout for each size of screen."""

from collections.abc import Iterable
from typing import Any

from core.teleporter.looks.colours import camp_colour
from core.teleporter.looks.faces import faces_of
from core.teleporter.looks.layout import Layout, lay_out
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.rules import fold
from core.teleporter.model.swaps import described

# The room that the page leaves its board on phones, upright and on their side, on tablets, laptops and desktops.
_ROOMS = ((374, 440), (374, 560), (560, 280), (760, 440), (760, 760), (1100, 520), (1100, 760), (1600, 900))
# A board that would be too small grows downwards, and the page scrolls: a little for fingers, a lot for names.
_PHONE_WIDTH, _FINGER, _GROWTH_FOR_FINGERS = 400, 36, (1, 1.15, 1.3)
_LEGIBLE_SCALE, _GROWTH_FOR_NAMES = 0.75, (1, 1.3, 1.6, 2, 2.6, 3.4, 4.5)


def board_looks(puzzle: Puzzle) -> dict[str, Any]:
    faces = faces_of(puzzle)
    camps = [
        {"name": camp.name, "emblem": camp.emblem, "bans": camp.bans}
        | {theme: camp_colour(camp.number, theme == "dark")._asdict() for theme in ("light", "dark")}
        for camp in faces.camps
    ]
    items = [
        {key: getattr(face, key) for key in ("name", "icon", "ruled", "guard", "carrier")}
        | {
            "attribute": "" if fold(item.name) == fold(item.attribute) else item.attribute,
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
    layouts = [_layout(puzzle, *room) for room in _ROOMS]
    return {"camps": camps[:-1], "anywhere": camps[-1], "items": items, "rules": rules, "layouts": layouts}


def _layout(puzzle: Puzzle, width: int, height: int) -> dict[str, Any]:
    growth, layout = _grown(puzzle, width, height)
    link_bans = faces_of(puzzle).link_bans
    return {
        "room": (width, height),
        "growth": growth,
        "size": _rounded((layout.width, layout.height)),
        "form": {"name": layout.form.name, "header": layout.form.header, "padding": layout.form.padding},
        "allLinked": layout.all_linked,
        "linkWidth": layout.link_width,
        "camps": [_rounded(box) for box in layout.camps],
        "seats": [_rounded(box) for seats in layout.seats for box in seats],
        "links": [{"ends": link, "way": list(map(_rounded, route))} for link, route in layout.links.items()],
        "bans": [{"box": _rounded(box), "icons": link_bans[link]} for link, box in layout.bans.items()],
    }


def _grown(puzzle: Puzzle, width: int, height: int) -> tuple[float, Layout]:
    for growth in _GROWTH_FOR_FINGERS if width < _PHONE_WIDTH else ():
        layout = lay_out(puzzle, width, height * growth)
        if layout.scale >= _LEGIBLE_SCALE and layout.scale * layout.form.height >= _FINGER:
            return growth, layout
    for growth in _GROWTH_FOR_NAMES:
        if (layout := lay_out(puzzle, width, height * growth)).scale >= _LEGIBLE_SCALE:
            break
    return growth, layout


def _rounded(numbers: Iterable[float]) -> list[float]:
    return [round(number, 1) for number in numbers]
