"""Where camps, seats, links and bans go, so that the board fills a room.

A layout is in units of its own, in which names are 13 high. Multiply by `scale` for the room's pixels.
"""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import chain
from typing import NamedTuple

from core.teleporter.looks.geometry import Box, Point
from core.teleporter.looks.icons import is_sliding
from core.teleporter.looks.places import chosen_shapes
from core.teleporter.looks.routes import Route, badge_places, routes_between
from core.teleporter.looks.shapes import Shape, shapes_of
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.rules import Link, LinkBan

BAN = 30  # the side of a ban's badge on a link
_MARGIN, _LARGEST_SCALE, _LOYALTY = 16, 2.4, 1.2
# Past this, a line for each pair of camps says less than the words "every two camps are linked".
_MOST_CAMPS_ALL_DRAWN = 4
_MOST_BOLD_LINKS = 26


class Form(NamedTuple):
    """A kind of card, and the camp around it."""

    name: str
    width: float
    widest: float  # spare room goes to the names
    height: float
    header: float
    padding: float  # around and between seats
    gap: float  # the least between linked camps
    appeal: float


ROW = Form("row", 188, 250, 48, 32, 7, 46, 1)  # icon, name over attribute, tag
TILE = Form("tile", 96, 124, 92, 30, 7, 38, 0.93)  # icon and tag over the name
SLIM = Form("slim", 136, 210, 24, 23, 3, 20, 0.7)  # icon, name and tag on one line
MUTE = Form("mute", 98, 110, 44, 32, 6, 34, 1)  # icon and tag alone
SQUARE = Form("square", 92, 92, 72, 20, 4, 8, 1)  # a sliding puzzle's tile: all tag


@dataclass(frozen=True)
class Layout:
    width: float
    height: float
    scale: float
    form: Form
    camps: tuple[Box, ...]  # each with its header, `form.header` high
    seats: tuple[tuple[Box, ...], ...]  # by camp
    links: dict[Link, Route]
    bans: dict[Link, Box]  # room for a badge for each of the link's bans, side by side
    all_linked: bool  # every two camps are, and only links with bans are drawn
    shape: Shape

    @property
    def link_width(self) -> float:
        return 2.5 if len(self.links) > _MOST_BOLD_LINKS else 6 if self.form is SLIM else 9


class _Plan(NamedTuple):
    shape: Shape
    form: Form
    columns: int  # of seats
    seats: int
    gap: float

    def camp_size(self, seats: int, card_width: float) -> Point:
        form, rows = self.form, max(1, math.ceil(seats / self.columns))
        width = max(1, min(self.columns, seats)) * (card_width + form.padding) + form.padding
        return width, form.header + rows * (form.height + form.padding) + form.padding

    def extent(self, axis: int, card_width: float) -> float:
        size = self.camp_size(self.seats, card_width)[axis]
        return self.shape.span[axis] * (size + self.gap) + size + 2 * _MARGIN

    def scale_in(self, room: Point) -> float:
        return min(room[axis] / self.extent(axis, self.form.width) for axis in (0, 1))


def lay_out(
    puzzle: Puzzle,
    width: float,
    height: float,
    sizes: Sequence[int] | None = None,
    like: Layout | None = None,
    *,
    words: bool = True,
) -> Layout:
    """`sizes` are the camps' seats, if not as at the start; one more than there are camps is a box apart.

    The board stays `like` an earlier one unless another arrangement is much better. Without `words`, as in a
    thumbnail, cards leave no room for names.
    """
    sizes, room = puzzle.capacities if sizes is None else sizes, (max(width, 1), max(height, 1))
    count = len(puzzle.camps)
    banned = [rule.link for rule in puzzle.rules if isinstance(rule, LinkBan)]
    complete = len(puzzle.linked) == math.comb(count, 2)
    all_linked = complete and count > _MOST_CAMPS_ALL_DRAWN
    links = frozenset(banned) if all_linked else puzzle.linked
    shaping = frozenset({(0, 1), (1, 2), (2, 3), (0, 3)}) if complete and count == 4 else links
    shapes = chosen_shapes(puzzle.camp_looks, links) or shapes_of(count, shaping)
    least_gap = BAN * max(map(banned.count, banned)) + 22 if banned else 0
    sliding = is_sliding(puzzle) and tuple(sizes) == puzzle.capacities
    forms = (SQUARE,) if sliding else (ROW, TILE, SLIM) if words else (MUTE,)

    def merit(plan: _Plan) -> float:
        # Once names can be read, a clear shape counts for more than further size.
        scale = plan.scale_in(room)
        size = scale ** (0.4 if scale > 1 else 1 if scale > 0.85 else 1.3)
        loyal = like is not None and (like.shape, like.form) == (plan.shape, plan.form)
        tidy = (1 - 0.04 * (-plan.seats % plan.columns)) * (
            0.88 if plan.columns > 1 and plan.form in (ROW, SLIM) else 1
        )
        return size * plan.shape.clarity * plan.form.appeal * tidy * (_LOYALTY if loyal else 1)

    seats = max(1, *sizes)
    plans = (
        _Plan(shape, form, columns, seats, max(form.gap if links else 2 * form.padding + 4, least_gap))
        for shape in (chain(*map(_with_box_apart, shapes)) if len(sizes) > count else shapes)
        for form in forms
        for columns in range(1, min(seats, 8) + 1)
    )
    plan = max(plans, key=merit)
    scale, camps, seat_boxes = _fill(plan, sizes, room)
    routes = routes_between(camps, links, plan.gap)
    bans = badge_places(routes, {link: (BAN * banned.count(link), BAN) for link in banned}, camps)
    return Layout(
        room[0] / scale, room[1] / scale, scale, plan.form, camps, seat_boxes, routes, bans, all_linked, plan.shape
    )


def _with_box_apart(shape: Shape) -> list[Shape]:
    xs, ys = zip(*shape.places, strict=True)
    beside, under = (max(xs) + 1, (min(ys) + max(ys)) / 2), ((min(xs) + max(xs)) / 2, max(ys) + 1)
    return [Shape((*shape.places, place), shape.clarity) for place in (beside, under)]


def _fill(plan: _Plan, sizes: Sequence[int], room: Point) -> tuple[float, tuple[Box, ...], tuple[tuple[Box, ...], ...]]:
    """Spare room goes to a margin, then to the cards' width, then to the links."""
    form, tight = plan.form, plan.scale_in(room)
    scale = min(tight, 1 + (tight - 1) * 0.72, _LARGEST_SCALE)
    spare = room[0] / scale - plan.extent(0, form.width)
    card = min(form.widest, form.width + 0.7 * spare / (plan.shape.span[0] + 1) / plan.columns)
    size = plan.camp_size(plan.seats, card)
    axes = []
    for axis, along in enumerate(zip(*plan.shape.places, strict=True)):
        spare = room[axis] / scale - plan.extent(axis, card)
        gap = plan.gap + min(0.6 * spare / max(plan.shape.span[axis], 1), 0 if form is SQUARE else 1.6 * plan.gap)
        middle, unit = (min(along) + max(along)) / 2, size[axis] + gap
        axes.append([room[axis] / scale / 2 + (place - middle) * unit for place in along])
    camps = tuple(Box.around((x, y), *plan.camp_size(seats, card)) for x, y, seats in zip(*axes, sizes, strict=True))

    def seat(camp: Box, number: int, seats: int) -> Box:
        row, column = divmod(number, plan.columns)
        indent = (min(plan.columns, seats) - min(plan.columns, seats - row * plan.columns)) / 2
        x, y = (column + indent) * (card + form.padding), form.header + row * (form.height + form.padding)
        return Box(camp.x + form.padding + x, camp.y + form.padding + y, card, form.height)

    return scale, camps, tuple(tuple(seat(box, k, n) for k in range(n)) for box, n in zip(camps, sizes, strict=True))
