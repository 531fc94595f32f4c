"""The way that each link takes between two camps, round any others."""

import heapq
import math
from collections.abc import Iterable, Sequence
from itertools import pairwise

from core.teleporter.looks.geometry import Box, Point, between
from core.teleporter.model.rules import Link

Route = tuple[Point, ...]  # from the edge of the lower camp to the edge of the other

WIDEST_DETOUR, _CLEARANCE, _BEND = 60, 3, 30


def routes_between(camps: Sequence[Box], links: Iterable[Link], gap: float) -> dict[Link, Route]:
    """Straight where nothing is in the way. Each of the others keeps a distance of its own from the camps."""
    walls = [camp.grown(_CLEARANCE) for camp in camps]
    others = {link: [wall for camp, wall in enumerate(walls) if camp not in link] for link in sorted(links)}
    ways = {(a, b): [camps[a].centre, camps[b].centre] for a, b in others}
    blocked = [link for link, way in ways.items() if not _is_clear(way[0], way[1], others[link])]
    for k, link in enumerate(blocked):
        lane = _CLEARANCE + (min(gap, WIDEST_DETOUR) - 2 * _CLEARANCE) * (k + 1) / (len(blocked) + 1)
        # Where two ways round are alike, detours take turns.
        nudge = 0.01 * (-1) ** k
        corners = [(x + nudge, y + nudge) for camp in camps for x, y in camp.grown(lane).corners]
        ways[link] = _way_round(ways[link][0], ways[link][1], corners, others[link])
    return {(a, b): _trimmed(way, camps[a], camps[b]) for (a, b), way in ways.items()}


def badge_places(routes: dict[Link, Route], sizes: dict[Link, Point], camps: Sequence[Box]) -> dict[Link, Box]:
    """On each link, as near the middle of its longest stretch as is free of camps and of other badges."""
    placed: dict[Link, Box] = {}
    for link, size in sizes.items():
        start, end = max(pairwise(routes[link]), key=lambda stretch: math.dist(*stretch))
        boxes = [Box.around(between(start, end, share), *size) for share in (0.5, 0.35, 0.65, 0.22, 0.78)]
        crossing = [stretch for other, route in routes.items() if other != link for stretch in pairwise(route)]

        def clutter(box: Box, crossing: list[tuple[Point, Point]] = crossing) -> int:
            covered = sum(map(box.overlaps, [*camps, *placed.values()]))
            return 10 * covered + any(box.crossing(*stretch) for stretch in crossing)

        placed[link] = min(boxes, key=clutter)
    return placed


def _is_clear(start: Point, end: Point, walls: Sequence[Box]) -> bool:
    return not any(wall.crossing(start, end) for wall in walls)


def _way_round(start: Point, end: Point, corners: Sequence[Point], walls: Sequence[Box]) -> list[Point]:
    """A*, which looks whether a stretch is clear only once it is the best to try."""
    queue, reached = [(0.0, 0.0, [start])], set()
    while queue:
        _, length, way = heapq.heappop(queue)
        here = way[-1]
        if here in reached or (len(way) > 1 and not _is_clear(way[-2], here, walls)):
            continue
        if here == end:
            return way
        reached.add(here)
        for point in {end, *corners} - reached:
            further = length + math.dist(here, point) + _BEND
            heapq.heappush(queue, (further + math.dist(point, end), further, [*way, point]))
    return [start, end]


def _trimmed(way: list[Point], first: Box, last: Box) -> Route:
    leaving, arriving = first.crossing(way[0], way[1]), last.crossing(way[-2], way[-1])
    assert leaving and arriving
    return between(way[0], way[1], leaving[1]), *way[1:-1], between(way[-2], way[-1], arriving[0])
