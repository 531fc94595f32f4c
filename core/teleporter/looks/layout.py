"""Where camps, seats, links and bans go, so that the board fills the space available, its *room*.

A layout is in units of its own, in which names are 13 high. Multiply by `scale` for the room's pixels.
"""

import heapq
import math
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import product
from typing import NamedTuple

from core.teleporter.looks.arrangement import MARGIN, Arrangement
from core.teleporter.looks.board_shapes import Shape, shapes_of
from core.teleporter.looks.card_forms import ROW, SLIM, SQUARE, TILE, WORDLESS, CardForm
from core.teleporter.looks.chosen_positions import chosen_shapes
from core.teleporter.looks.geometry import Box, Point
from core.teleporter.looks.icons import is_sliding
from core.teleporter.looks.link_routes import WIDEST_DETOUR, Route, badge_places, routes_between
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.rules import Link, LinkBan

BAN = 30  # the side of a ban's badge on a link
_PACKED_GAP, _BONUS_FOR_NO_CHANGE, _MOST_SEAT_COLUMNS, _SHORTLIST = 8, 1.2, 8, 20
# Past this, a line for each pair of camps says less than the words "every two camps are linked".
_MOST_CAMPS_ALL_DRAWN = 4
_MOST_BOLD_LINKS = 26


@dataclass(frozen=True)
class Layout:
    width: float
    height: float
    scale: float
    camps: tuple[Box, ...]  # each with its header, `form.header` high
    seats: tuple[tuple[Box, ...], ...]  # by camp
    links: dict[Link, Route]
    bans: dict[Link, Box]  # room for a badge for each of the link's bans, side by side
    all_linked: bool  # every two camps are, and only links with bans are drawn
    arrangement: Arrangement
    names: tuple[str, ...]  # of the camps

    @property
    def form(self) -> CardForm:
        return self.arrangement.form

    @property
    def stub(self) -> float:
        """How much of each seat's width, from the left, is for the card's number and letter."""
        return self.arrangement.stub

    @property
    def packed(self) -> bool:
        """Whether camps lie side by side in a tray, as a sliding puzzle's squares do."""
        return self.arrangement.gap == _PACKED_GAP

    @property
    def link_width(self) -> float:
        return 2.5 if len(self.links) > _MOST_BOLD_LINKS else 6 if self.form is SLIM else 9


def lay_out(
    puzzle: Puzzle,
    width: float,
    height: float,
    sizes: Sequence[int] | None = None,
    like: Layout | None = None,
    *,
    words: bool = True,
    forms: Sequence[CardForm] = (),
) -> Layout:
    """`sizes` are the camps' seats, if not as at the start; one more than there are camps is a box apart.

    The board stays `like` an earlier one of much the same camps, unless another arrangement is much better.
    Without `words`, as in a thumbnail, cards leave no room for names. `forms` take the place of the usual ones.
    """
    room, banned = (max(width, 1), max(height, 1)), [rule.link for rule in puzzle.rules_of(LinkBan)]
    all_linked = _is_complete(puzzle) and len(puzzle.camps) > _MOST_CAMPS_ALL_DRAWN
    links = frozenset(banned) if all_linked else puzzle.linked
    seating = tuple(puzzle.capacities if sizes is None else sizes)
    earlier = like and _Earlier(like.names, like.arrangement)
    candidates = _candidates(puzzle, links, seating, earlier, tuple(forms), words=words)
    shortlist = heapq.nlargest(_SHORTLIST, candidates, key=lambda one: one.merit(room, one.rough_size))
    best = max(shortlist, key=lambda one: one.merit(room, one.size)).arrangement
    # A link that goes round the outside needs a wider margin. Among dozens, some nearly always do.
    wide = MARGIN + min(best.gap, WIDEST_DETOUR)
    for margin in (wide,) if len(links) > _MOST_BOLD_LINKS else (MARGIN, wide):
        scale, camps, seats = best._replace(margin=margin).filling(room)
        routes = routes_between(camps, links, best.gap)
        inside = Box(0, 0, room[0] / scale, room[1] / scale).grown(-8)
        if all(inside.holds(point) for route in routes.values() for point in route):
            break
    bans = badge_places(routes, {link: (BAN * banned.count(link), BAN) for link in banned}, camps)
    return Layout(room[0] / scale, room[1] / scale, scale, camps, seats, routes, bans, all_linked, best, puzzle.camps)


@dataclass
class _Candidate:
    arrangement: Arrangement
    appeal: float  # a factor on the size that it can be drawn at
    rough_size: Point

    @cached_property
    def size(self) -> Point:
        return self.arrangement.size()

    def merit(self, room: Point, size: Point) -> float:
        scale = min(room[0] / size[0], room[1] / size[1])
        # Size counts for most while names are hard to read, and for little once they are easy.
        return self.appeal * scale ** (0.4 if scale > 1 else 1 if scale > 0.85 else 1.3)


class _Earlier(NamedTuple):
    camps: tuple[str, ...]
    arrangement: Arrangement


@lru_cache(maxsize=4)  # a window that is resized, and a web page, try one board in many rooms
def _candidates(
    puzzle: Puzzle,
    links: frozenset[Link],
    seating: tuple[int, ...],
    like: _Earlier | None,
    forms: tuple[CardForm, ...],
    *,
    words: bool,
) -> list[_Candidate]:
    bans = Counter(rule.link for rule in puzzle.rules_of(LinkBan))
    least_gap = BAN * max(bans.values()) + 22 if bans else 0
    sliding = is_sliding(puzzle) and seating == puzzle.capacities
    forms = forms or ((SQUARE,) if sliding else (ROW, TILE, SLIM) if words else (WORDLESS,))
    bonuses = {}
    for (shape, likeness), form in product(_shapes(puzzle, links, like), forms):
        packed = sliding and all(math.isclose(math.dist(shape.places[a], shape.places[b]), 1) for a, b in links)
        gap = max(_PACKED_GAP if packed else form.gap if links else 2 * form.padding + 4, least_gap)
        bonus = _BONUS_FOR_NO_CHANGE ** (likeness**4 * (1 if like and like.arrangement.form is form else 0.5))
        stub = form.stub if puzzle.answer and words else 0
        wholes = _with_box_apart(shape) if len(seating) > len(puzzle.camps) else [shape]
        for whole, columns in product(wholes, range(1, min(max(1, *seating), _MOST_SEAT_COLUMNS) + 1)):
            bonuses[Arrangement(whole, seating, form, columns, gap, stub)] = bonus
    return [_Candidate(one, bonus * _appeal(one), one.rough_size()) for one, bonus in bonuses.items()]


def _is_complete(puzzle: Puzzle) -> bool:
    return len(puzzle.linked) == math.comb(len(puzzle.camps), 2)


def _shapes(puzzle: Puzzle, links: frozenset[Link], like: _Earlier | None) -> list[tuple[Shape, float]]:
    """Each with its likeness to the earlier layout."""
    count, chosen = len(puzzle.camps), chosen_shapes(puzzle.camp_looks, links)
    shaping = frozenset({(0, 1), (1, 2), (2, 3), (0, 3)}) if count == 4 and _is_complete(puzzle) else links
    earlier = dict(zip(like.camps, like.arrangement.shape.places, strict=False)) if like else {}
    places = {camp: earlier[name] for camp, name in enumerate(puzzle.camps) if name in earlier}
    shapes = chosen or shapes_of(count, shaping)
    if len(places) < max(1, min(count, len(earlier)) - 1):
        return [(shape, 0) for shape in shapes]
    return [(shape, shape.facing(places)[1]) if chosen else shape.facing(places) for shape in shapes]


def _with_box_apart(shape: Shape) -> list[Shape]:
    xs, ys = zip(*shape.places, strict=True)
    beside, under = (max(xs) + 1, (min(ys) + max(ys)) / 2), ((min(xs) + max(xs)) / 2, max(ys) + 1)
    return [Shape((*shape.places, place), shape.clarity) for place in (beside, under)]


def _appeal(one: Arrangement) -> float:
    ragged, sprawling = -max(one.sizes) % one.columns, one.columns > 1 and one.form in (ROW, SLIM)
    return one.shape.clarity * one.form.appeal * 0.96**ragged * 0.88**sprawling
