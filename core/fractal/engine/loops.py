"""Finds points where zooming in shows the same picture again, for the endless zoom.

Follow a point down the levels. If its digits in base 3 repeat, then sooner or later so do the symbols around it,
and from there on a zoom about it shows the same again.
"""

from fractions import Fraction
from itertools import product
from math import floor
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.fractal.engine.substitution import Substitution, Symbols, power_of_three
from core.fractal.rules.stepping import join

# Levels that the symbols around a point are given to begin repeating: a multiple of every period.
_SETTLING = 12
_PERIODS = np.array([1, 2, 3, 4, 6])
_SEARCHED_SIDE, _MOST_PLACES = 27, 48
# A lone spot or a straight edge looks the same at every scale, so a zoom on it would stand still.
_FEWEST_EDGES = 5
_AMPLE_DETAIL = 0.04


class Loop(NamedTuple):
    level: int
    x: Fraction  # in symbols of that level
    y: Fraction
    period: int  # in levels
    around: Symbols  # the 3×3 symbols that recur, with the point in the middle one


def loops_near(substitution: Substitution, level: int, middle: tuple[Fraction, Fraction], digits: int) -> list[Loop]:
    """Points whose digits repeat every so many, the near and the short first. `middle` is in shares of the side."""
    across = len(substitution.base) * power_of_three(level)
    count = min(across, _SEARCHED_SIDE)
    left, top = (max(0, min(floor(share * across) - count // 2, across - count)) for share in middle)
    aim = np.array([float(middle[0] * across - left), float(middle[1] * across - top)])
    places, around = _neighbourhoods(substitution.window(level, left, top, count, count), aim)

    paths = np.array(list(product(range(3), repeat=2 * digits))).reshape(-1, digits, 2)  # [path, digit, x or y]
    trail = [np.broadcast_to(around, (len(paths), *around.shape))]
    for k in range(_SETTLING + _PERIODS[-1]):
        trail.append(_step_down(substitution, trail[-1], paths[:, k % digits]))
    settled = trail[_SETTLING]
    constant = (paths == paths[:, :1]).all(axis=(1, 2))[:, None]
    closes = np.array([(trail[_SETTLING + k] == settled).all(axis=(2, 3)) for k in _PERIODS])
    closes &= constant | (_PERIODS % digits == 0)[:, None, None]
    periods = _PERIODS[closes.argmax(axis=0)]

    # 0.121212… in base 3 is 12 over 22.
    whole = 3**digits - 1
    points = (paths.swapaxes(1, 2) @ 3 ** np.arange(digits)[::-1])[:, None] + places * whole
    cost = np.linalg.norm(points / whole - aim, axis=-1) + periods
    loops: dict[bytes, Loop] = {}
    found = np.argwhere(closes.any(axis=0))
    for path, place in found[np.argsort(cost[*found.T], kind="stable")].tolist():
        if (key := settled[path, place].tobytes()) not in loops:
            x, y = (Fraction(part, whole) for part in points[path, place].tolist())
            point = (left + x) * 3**_SETTLING, (top + y) * 3**_SETTLING
            loops[key] = Loop(level + _SETTLING, *point, int(periods[path, place]), settled[path, place])
    return list(loops.values())


def first_with_detail(loops: list[Loop], substitution: Substitution, colours: NDArray[np.uint8]) -> Loop | None:
    """The first with plenty to see, given a colour for each symbol, or else the one with the most."""
    shades = np.unique(colours, axis=0, return_inverse=True)[1].ravel().astype(np.uint8)
    best, most = None, 0.0
    for loop in loops:
        symbols = loop.around
        for _ in range(3):
            symbols = join(substitution.children.take(symbols, axis=0))
        edges = [np.diff(shown, axis=0) != 0 for shown in (shades[symbols], shades[symbols].T)]
        detail = float(np.mean(edges))
        if detail > most and max(edge.any(axis=1).sum() for edge in edges) >= _FEWEST_EDGES:
            best, most = loop, detail
            if detail >= _AMPLE_DETAIL:
                break
    return best


def _neighbourhoods(window: Symbols, aim: NDArray[np.float64]) -> tuple[NDArray[np.intp], Symbols]:
    """Each different 3×3 of the window where it is nearest to the aim: the x and y of its middle, and its symbols."""
    every = np.lib.stride_tricks.sliding_window_view(window, (3, 3))
    places = np.indices(every.shape[:2]).reshape(2, -1).T[:, ::-1] + 1
    order = np.argsort(np.linalg.norm(places + 0.5 - aim, axis=1), kind="stable")
    symbols = every.reshape(-1, 3, 3)[order]
    first = np.sort(np.unique(symbols, axis=0, return_index=True)[1])[:_MOST_PLACES]
    return places[order][first], symbols[first]


def _step_down(substitution: Substitution, around: Symbols, digits: NDArray[np.intp]) -> Symbols:
    """[path, place, y, x] one level on, about the child of the middle symbol that each path's digits name."""
    columns, rows = (digits[:, axis, None] + np.arange(2, 5) for axis in (0, 1))
    columns, rows = columns[:, None, None, :], rows[:, None, :, None]
    path, place = np.indices(around.shape[:2])[..., None, None]
    children: Symbols = substitution.children[around[path, place, rows // 3, columns // 3], rows % 3, columns % 3]
    return children
