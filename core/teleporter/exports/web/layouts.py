"""A layout of the board for each size of screen, and a small one for its picture in an index."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from core.teleporter.looks.card_forms import ROW, SQUARE, TILE, CardForm
from core.teleporter.looks.faces import faces_of
from core.teleporter.looks.icons import is_sliding
from core.teleporter.looks.layout import Layout, lay_out
from core.teleporter.model.puzzle import Puzzle

# The room that the page leaves its board on phones, upright and on their side, on tablets, laptops and desktops.
_ROOMS = (
    *((360, 300), (390, 400), (390, 470), (400, 570), (420, 320), (580, 340)),
    *((780, 720), (800, 400), (1060, 660), (1600, 900)),
)
_PICTURE = 480, 320
_SMALL_ROW = CardForm("row small", 126, 190, 44, 22, 4, 26, 0.85, 26)
_SMALL_TILE = CardForm("tile small", 76, 110, 62, 22, 4, 24, 0.8, 24)
_CLOSE_SQUARE = SQUARE._replace(gap=28)
_FINGER = 32.5  # the least side of a card, in pixels
_LEGIBLE_SCALE = 0.64
# A board that would be too small grows downwards, and scrolls. It may as well be easy to read, then.
_GROWTH, _EASY_SCALE = (1.3, 1.6, 2, 2.6, 3.4, 4.5, 6, 8), 0.8


def screen_layouts(puzzle: Puzzle) -> list[dict[str, Any]]:
    link_bans = faces_of(puzzle).link_bans
    return [
        _geometry(layout)
        | {
            "room": room,
            "leastScale": round(_least_scale(layout), 3),
            "form": layout.form.name,
            "lengths": {"header": layout.form.header, "padding": layout.form.padding, "stub": layout.stub},
            "linkWidth": min(layout.link_width, 6 if layout.form in (_SMALL_ROW, _SMALL_TILE) else 9),
            "bans": [{"box": _rounded(box), "icons": link_bans[link]} for link, box in layout.bans.items()],
        }
        for room in _ROOMS
        for layout in [_for_fingers(puzzle, *room)]
    ]


def picture_layout(puzzle: Puzzle) -> dict[str, Any]:
    layout = lay_out(puzzle, *_PICTURE, words=False)
    return _geometry(layout) | {"header": layout.form.header}


def _geometry(layout: Layout) -> dict[str, Any]:
    return {
        "size": _rounded((layout.width, layout.height)),
        "allLinked": layout.all_linked,
        "camps": [_rounded(box) for box in layout.camps],
        "seats": [_rounded(box) for seats in layout.seats for box in seats],
        "links": [{"ends": link, "way": list(map(_rounded, route))} for link, route in layout.links.items()],
    }


def _for_fingers(puzzle: Puzzle, width: float, height: float) -> Layout:
    layout = _largest(puzzle, width, height)
    if layout.scale >= _least_scale(layout):
        return layout
    grown = []
    for growth in _GROWTH:
        grown.append(_largest(puzzle, width, height * growth))
        if grown[-1].scale >= _EASY_SCALE:
            break
    return max(grown, key=lambda each: round(each.scale, 1))


def _largest(puzzle: Puzzle, width: float, height: float) -> Layout:
    """Camps keep the setter's positions, unless they would be much larger if placed otherwise."""
    forms = (_CLOSE_SQUARE,) if is_sliding(puzzle) else (ROW, TILE, _SMALL_ROW, _SMALL_TILE)
    tried: list[tuple[tuple[bool, float], Layout]] = []
    for placed, likeness in _placings(puzzle):
        layout = lay_out(placed, width, height, forms=forms)
        if layout.scale >= _EASY_SCALE and not tried:
            return layout
        fits = layout.scale >= _least_scale(layout)
        tried.append(((fits, min(layout.scale, 1) * layout.form.appeal * likeness), layout))
    return max(tried, key=lambda each: each[0])[1]


def _placings(puzzle: Puzzle) -> Iterator[tuple[Puzzle, float]]:
    """As set, with rows for columns, and as the links suggest; each with how much of the setter's picture it keeps."""
    yield puzzle, 1
    if any(look.position for look in puzzle.camp_looks):
        turned = tuple(replace(look, position=look.position and look.position[::-1]) for look in puzzle.camp_looks)
        yield replace(puzzle, camp_looks=turned), 0.8
        yield replace(puzzle, camp_looks=()), 0.6


def _least_scale(layout: Layout) -> float:
    return max(_FINGER / layout.form.height, _LEGIBLE_SCALE)


def _rounded(numbers: Iterable[float]) -> list[int]:
    return [round(number) for number in numbers]
