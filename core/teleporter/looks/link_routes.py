"""The path that each link takes between its two camps, around any others, and that of a hint's arrow."""

import heapq
import math
from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise

from core.teleporter.looks.geometry import Box, Point, between
from core.teleporter.model.rules import Link

Route = tuple[Point, ...]  # from the edge of the lower camp to the edge of the other

WIDEST_DETOUR, _CLEARANCE, _BEND = 60, 3, 30
_GHOST_LANE = 14


@lru_cache(maxsize=8)  # most edits move no camp
def routes_between(camps: tuple[Box, ...], links: frozenset[Link], gap: float) -> dict[Link, Route]:
    """Straight where nothing is in the way. Each of the others keeps a distance of its own from the camps."""
    walls, blocked, routes = [camp.grown(_CLEARANCE) for camp in camps], [], {}
    for a, b in sorted(links):
        way, others = [camps[a].centre, camps[b].centre], [wall for k, wall in enumerate(walls) if k not in (a, b)]
        if _wall_between(way[0], way[1], others):
            blocked.append((a, b, others))
        else:
            routes[a, b] = _trimmed(way, camps[a], camps[b])
    for k, (a, b, others) in enumerate(blocked):
        lane = (min(gap, WIDEST_DETOUR) - 2 * _CLEARANCE) * (k + 1) / (len(blocked) + 1)
        # Where two ways round are alike, detours take turns.
        way = _way_round(camps[a].centre, camps[b].centre, others, lane, nudge=0.01 * (-1) ** k)
        routes[a, b] = _trimmed(way, camps[a], camps[b])
    return routes


def route_to_ghost(card: Box, ghost: Box, camps: Sequence[Box]) -> Route:
    """Around the camps, and out of the card's own one by the nearer side, so that it crosses few names or none."""
    walls = []
    for camp in camps:
        if camp.overlaps(ghost):
            camp = camp._replace(height=ghost.y - camp.y)
        walls += _parts_around(card, camp) if camp.holds(card.centre) else [camp]
    return _trimmed(_way_round(card.centre, ghost.centre, walls, _GHOST_LANE, nudge=0), card, ghost)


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


def _parts_around(card: Box, camp: Box) -> list[Box]:
    """What lies above it, below it and on its wider side, where that is more than padding."""
    right, bottom = card.x + card.width, card.y + card.height
    above = camp._replace(height=card.y - camp.y)
    below = camp._replace(y=bottom, height=camp.y + camp.height - bottom)
    sides = card._replace(x=camp.x, width=card.x - camp.x), card._replace(x=right, width=camp.x + camp.width - right)
    parts = above, below, max(sides, key=lambda side: side.width)
    return [part for part in parts if min(part.width, part.height) > _GHOST_LANE]


def _wall_between(start: Point, end: Point, walls: Sequence[Box]) -> Box | None:
    (left, right), (top, bottom) = map(sorted, zip(start, end, strict=True))
    for wall in walls:
        x, y, width, height = wall
        if x < right and left < x + width and y < bottom and top < y + height and wall.crossing(start, end):
            return wall
    return None


def _way_round(start: Point, end: Point, walls: Sequence[Box], lane: float, nudge: float) -> list[Point]:
    """A* that heads for the end, and tries the corners of a wall only once it has run into it."""
    queue: list[tuple[float, float, list[Point], Point]] = [(0, 0, [start], end)]
    reached, tried = {start}, set()
    while queue:
        _, length, way, goal = heapq.heappop(queue)
        if goal in reached:
            continue
        if wall := _wall_between(way[-1], goal, walls):
            goals = [(x + nudge, y + nudge) for x, y in wall.grown(lane).corners]
        elif goal == end:
            return [*way, end]
        else:
            reached.add(goal)
            length, way, goals = length + math.dist(way[-1], goal) + _BEND, [*way, goal], [end]
        for goal in goals:
            if (way[-1], goal) not in tried:
                tried.add((way[-1], goal))
                least = length + math.dist(way[-1], goal) + math.dist(goal, end) + _BEND * (goal != end)
                heapq.heappush(queue, (least, length, way, goal))
    return [start, end]


def _trimmed(way: list[Point], first: Box, last: Box) -> Route:
    leaving, arriving = first.crossing(way[0], way[1]), last.crossing(way[-2], way[-1])
    assert leaving and arriving
    return between(way[0], way[1], leaving[1]), *way[1:-1], between(way[-2], way[-1], arriving[0])
