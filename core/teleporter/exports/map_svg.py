"""The map as a picture that can be enlarged until each state is a board."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np

from core.teleporter.exports.markup import escaped, icon_symbols
from core.teleporter.exports.wording import ICON_CREDIT, ICON_LICENCE
from core.teleporter.looks.colours import camp_colour
from core.teleporter.looks.faces import Faces, faces_of
from core.teleporter.looks.geometry import Box, Point
from core.teleporter.looks.layout import Layout, lay_out
from core.teleporter.model.swaps import camp_lines
from core.teleporter.survey.state_map import Points, StateMap, edge_strokes

_ROOM = (480, 320)  # of one state
_ASPECT = 1.6  # of the whole, unless its layers need more width
_SHOWN_WIDTH = 1600
_INK, _FAINT, _ACCENT, _GOLD = "#1c1d29", "#a6a9bb", "#5b49e0", "#d98a00"


def map_as_svg(state_map: StateMap, solution: Sequence[int] = ()) -> str:
    """With the states of a `solution` it marks that one, and less boldly all other shortest ones."""
    puzzle, graph = state_map.puzzle, state_map.graph
    layout, faces, sizes = lay_out(puzzle, *_ROOM, words=False), faces_of(puzzle), np.bincount(graph.layer)
    row = 1.15 * layout.height
    column = max(1.5 * layout.width, _ASPECT * row * sizes.max() / len(sizes))
    width = column * len(sizes)
    unit = max(width / _SHOWN_WIDTH, 1)  # about a pixel, where the whole is in view
    height = row * sizes.max() + 130 * unit
    centres = np.column_stack([(graph.layer + 0.5) * column, height / 2 + 5 * unit + state_map.rows * row])
    parts = [
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" font-family="sans-serif"'
        f' width="{width / unit:.0f}" height="{height / unit:.0f}" viewBox="0 0 {width:.0f} {height:.0f}">',
        f"<title>{escaped(puzzle.title)}</title>",
        "<defs>",
        icon_symbols([*(card.icon for card in faces.cards), *(camp.emblem for camp in faces.camps)]),
        *_pieces(layout, faces),
        "</defs>",
        f'<rect width="{width:.0f}" height="{height:.0f}" fill="#fff"/>',
        _text(f"{puzzle.title[:80]} · {state_map.caption}", (20 * unit, 36 * unit), 20 * unit, "start"),
        *(_text(f"{n:,}", ((k + 0.5) * column, height - 36 * unit), 13 * unit, "middle") for k, n in enumerate(sizes)),
        f'<a xlink:href="{ICON_LICENCE}">{_text(ICON_CREDIT, (20 * unit, height - 10 * unit), 10 * unit, "start")}</a>',
    ]
    strokes = [(graph.edges, _FAINT, min(1.2, 12 / (len(graph.edges) + 1) ** 0.5))]
    if solution:
        strokes += [(graph.edges[state_map.on_route], _ACCENT, 1.2), (np.array([*pairwise(solution)], int), _GOLD, 3.5)]
    for edges, colour, weight in strokes:
        parts.append(_lines(edge_strokes(centres[edges], layout.width, column), colour, weight * unit))
    frames = {0: _ACCENT} | dict.fromkeys(graph.goals.tolist(), _GOLD)
    for number, (x, y) in enumerate(centres - (layout.width / 2, layout.height / 2)):
        parts.append(f'<g class="state" transform="translate({x:.0f} {y:.0f})">')
        if number in frames:
            parts.append(_rect(Box(0, 0, layout.width, layout.height).grown(max(8, 3 * unit)), frames[number], 24))
        parts += ["".join(_state(state_map, number, layout)), "</g>"]
    return "\n".join([*parts, "</svg>\n"])


def _state(state_map: StateMap, number: int, layout: Layout) -> Iterator[str]:
    state, seats = state_map.states[number], list(map(iter, layout.seats))
    yield "<title>{}</title>".format("&#10;".join(map(escaped, camp_lines(state_map.puzzle, state))))
    yield '<use xlink:href="#camps"/>'
    for item, camp in enumerate(state):
        seat = next(seats[camp])
        yield f'<use xlink:href="#item-{item}" x="{seat.x:.0f}" y="{seat.y:.0f}"/>'


def _pieces(layout: Layout, faces: Faces) -> Iterator[str]:
    """What all states share: the empty board, and each card."""
    yield f'<g id="camps">{_rect(Box(0, 0, layout.width, layout.height), "#ececf3", 18)}'
    for route in layout.links.values():
        yield _lines(np.array(list(pairwise(route))), _FAINT, 7)
    for box, face in zip(layout.camps, faces.camps, strict=False):
        colour, header = camp_colour(face.number, dark=False), layout.form.header
        yield _rect(box, colour.solid, 12)
        yield _rect(Box(box.x, box.y + header, box.width, box.height - header).grown(-2), colour.wash, 10)
        yield _icon(face.emblem, (box.centre[0], box.y + header / 2), 0.65 * header, colour.ink)
    yield "</g>"
    _, _, width, height = next(seat for seats in layout.seats for seat in seats)
    for item, card in enumerate(faces.cards):
        there = card.destination or faces.camps[-1]
        colour, side = camp_colour(there.number, dark=False), 0.62 * min(height, width / 2)
        yield f'<g id="item-{item}">{_rect(Box(0, 0, width, height), colour.card, 8)}'
        yield _rect(Box(width / 2, 0, width / 2, height), colour.solid, 8)
        yield _icon(card.icon, (width / 4, height / 2), side, _INK)
        yield _icon(there.emblem, (3 * width / 4, height / 2), side, colour.ink) + "</g>"


def _placed(box: Box) -> str:
    return " ".join(f'{name}="{value:.1f}"' for name, value in box._asdict().items())


def _rect(box: Box, fill: str, radius: float) -> str:
    return f'<rect {_placed(box)} rx="{radius}" fill="{fill}"/>'


def _icon(name: str, centre: Point, side: float, fill: str) -> str:
    return f'<use xlink:href="#icon-{name}" {_placed(Box.around(centre, side, side))} fill="{fill}"/>'


def _lines(ends: Points, colour: str, width: float) -> str:
    # Several paths, since common XML readers refuse an attribute of many megabytes.
    lines = ["M{:.0f} {:.0f}L{:.0f} {:.0f}".format(*line) for line in ends.reshape(-1, 4).tolist()]
    paths = "".join(f'<path d="{"".join(lines[k : k + 500])}"/>' for k in range(0, len(lines), 500))
    return f'<g stroke="{colour}" stroke-width="{width:.2f}" stroke-linecap="round">{paths}</g>'


def _text(words: str, at: Point, size: float, anchor: str) -> str:
    placed = f'transform="translate({at[0]:.0f} {at[1]:.0f}) scale({size / 16:.2f})" font-size="16"'
    return f'<text {placed} text-anchor="{anchor}" fill="{_INK}">{escaped(words)}</text>'
