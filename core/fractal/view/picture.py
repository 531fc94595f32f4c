"""What a camera sees. Only visible pixels are computed, each as an index into a short list of exact values.

From afar a pixel shows the smallest aligned tile that is no smaller than the pixel. With smaller tiles most would
fall between the pixels, and the ones picked would form patterns that are not in the grid.
"""

from dataclasses import dataclass
from enum import Enum
from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.fractal.engine.fractal import Fractal, check_viewable
from core.fractal.engine.growth import Tiling
from core.fractal.engine.substitution import Mosaic, power_of_three
from core.fractal.rules.blocks import SMALL_SHAPES
from core.fractal.rules.patterns import Cells
from core.fractal.rules.stepping import cut
from core.fractal.view.block_tally import cells_grown_from
from core.fractal.view.camera import Camera, Viewport
from core.fractal.view.explaining import rules_fired
from core.numbers import percent, scientific

# A tile of up to 15×15 cells has few enough possible counts for one byte to index them.
_LARGEST_PART = 15
_LARGEST_OUTPUT = 4

# What is to stand out: the shape of a rule, for what it wrote, or a 3×3 block, for what has grown from it.
Highlight = int | str


class Shading(Enum):
    CELLS = "Cells"  # density on a fixed scale from 0 to 100%
    DENSITY = "Density"  # stretched over what is in view
    RULES = "Rules"


class Shade(NamedTuple):
    """What the pixels with one index stand for."""

    amount: int  # cells on, out of the picture's `tile` squared; from afar, cells that are highlighted
    shape: int | None = None  # whose rule wrote them, in a picture by rule
    lit: bool | None = None  # whether they are highlighted, in a picture of single cells that has a highlight


@dataclass(frozen=True)
class Picture:
    pixels: NDArray[np.uint8]  # the part of the viewport that the grid covers
    left: int
    top: int
    tile: int  # cells along the side of the tiles that are shown
    shades: list[Shade]
    legend: list[int]  # in a picture by rule, the shapes in the order in which they take their colours
    low: int  # the amounts at the two ends of the colour scale
    high: int
    uniform: bool

    @property
    def on_one_scale(self) -> bool:
        """Whether a shade's amount is all that there is to it."""
        return not self.legend and self.shades[0].lit is None

    def levels(self) -> list[float]:
        """Each shade's place on the colour scale, from 0 to 1. Differences are taken before anything is rounded."""
        if self.low == self.high:
            return [self.low / self.tile**2] * len(self.shades)
        span = self.high - self.low
        return [max(0, min(shade.amount - self.low, span)) / span for shade in self.shades]

    def scale_labels(self) -> tuple[str, str]:
        """The low and the high end of the colour scale. A tiny spread is given as a step up from the low end."""
        if self.tile == 1:
            return "off", "on"
        whole, spread = self.tile**2, self.high - self.low
        if 0 < 1000 * spread < whole:
            return percent(self.low, whole, 2), f"+{scientific(100 * spread, whole)}%"
        decimals = 0 if spread == whole else 2
        return percent(self.low, whole, decimals), percent(self.high, whole, decimals)


def render(
    fractal: Fractal,
    iteration: int,
    camera: Camera,
    viewport: Viewport,
    shading: Shading = Shading.DENSITY,
    highlight: Highlight | None = None,
    least_tile: int = 1,
) -> Picture:
    tiling = fractal.tiling(check_viewable(iteration))
    tile = smallest_tile(tiling, max(least_tile, -(-tiling.side // camera.size)))
    mosaic, shades, legend = _shaded(fractal, iteration, tile, shading is Shading.RULES, highlight)
    left, top = camera.corner(viewport)
    x, columns = _samples(left, viewport.width, mosaic.side, camera.size)
    y, rows = _samples(top, viewport.height, mosaic.side, camera.size)
    distinct, repeats = np.unique(rows, return_inverse=True)
    pixels = mosaic.samples(x, y, columns, distinct)
    lowest, highest = shades[pixels.min()].amount, shades[pixels.max()].amount
    if len(distinct) < len(rows):
        pixels = pixels.take(repeats, axis=0)
    stretched = tile > 1 and (shading is Shading.DENSITY or highlight is not None)
    low, high = (lowest, highest) if stretched else (0, tile**2)
    return Picture(pixels, max(0, -left), max(0, -top), tile, shades, legend, low, high, uniform=lowest == highest)


def marked_pixels(marks: NDArray[np.bool_], camera: Camera, viewport: Viewport) -> NDArray[np.bool_]:
    """Which pixels of a picture hold a marked cell. Not even a single one drops out of a distant view."""
    left, top = camera.corner(viewport)
    for axis, first, count in ((0, top, viewport.height), (1, left, viewport.width)):
        side = marks.shape[axis]
        if side <= camera.size:
            origin, offsets = _samples(first, count, side, camera.size)
            marks = marks.take(origin + offsets, axis=axis)
            continue
        edges = np.arange(max(first, 0), min(first + count, camera.size) + 1) * side // camera.size
        steps = range(side // camera.size + 1)
        marks = reduce(np.logical_or, [marks.take(np.minimum(edges[:-1] + k, edges[1:] - 1), axis) for k in steps])
    return marks


def _samples(first: int, count: int, side: int, size: int) -> tuple[int, NDArray[np.intp]]:
    """The tile under the middle of each pixel that is on the grid: the first one, and offsets from it."""
    first, end = max(first, 0), min(first + count, size)
    first = min(first, size - 1)
    origin, remainder = divmod((2 * first + 1) * side, 2 * size)
    # The nudge settles a middle that lies exactly on an edge as integers would.
    offsets = remainder / (2 * size) + np.arange(max(end - first, 1)) * (side / size) + 1e-11
    return origin, offsets.astype(np.intp)


def smallest_tile(tiling: Tiling, cells_per_pixel: int) -> int:
    leaf = tiling.cells.shape[-1]
    if cells_per_pixel <= leaf or leaf > _LARGEST_PART:
        parts = [tile for tile in range(1, _LARGEST_PART + 1) if leaf % tile == 0]
        return next((tile for tile in parts if tile >= cells_per_pixel), parts[-1])
    return leaf * power_of_three(min(log3((cells_per_pixel - 1) // leaf) + 1, tiling.level))


def log3(number: int) -> int:
    power = int((number.bit_length() - 1) * 0.6309297535)
    return power + (power_of_three(power + 1) <= number)


@lru_cache(maxsize=40)
def _shaded(
    fractal: Fractal, iteration: int, tile: int, by_rule: bool, highlight: Highlight | None
) -> tuple[Mosaic, list[Shade], list[int]]:
    """The whole iteration at one value per tile."""
    tiling = fractal.tiling(iteration)
    leaf = tiling.cells.shape[-1]
    depth = log3(tile // leaf) if tile > leaf else 0
    cells, writers = tiling.cells, _writer_of_each_cell(tiling)
    lit = None if highlight is None else _lit_cells(fractal, iteration, highlight)
    level, written_at = tiling.level - depth, iteration - 3 * depth
    if lit is not None and tile == 1:
        values, leaves = _ranked(2 * lit + cells)
        shades = [Shade(value % 2, lit=value >= 2) for value in values]
    elif writers is not None and by_rule and tile == 1:
        values, leaves = _ranked(2 * writers + cells)
        shades = [Shade(value % 2, value // 2) for value in values]
    elif by_rule and lit is None and tile > _LARGEST_OUTPUT and level:
        # The middles of large tiles soon all have one rule. So each shows the rule of the symbol that it grew from.
        values, leaves = _ranked(np.arange(SMALL_SHAPES)[:, None, None])
        shades, written_at = [Shade(tile**2, shape) for shape in values], fractal.first_odd + 3 * level
    elif writers is not None and by_rule and lit is None:
        middle = min(tile, leaf) // 2
        values, leaves = _ranked(writers[:, middle::tile, middle::tile])
        shades = [Shade(tile**2, shape) for shape in values]
    else:
        sums = cut(cells if lit is None else lit, min(tile, leaf)).sum(axis=(-2, -1))
        values, leaves = _ranked(tiling.substitution.totals(sums.ravel(), depth)[:, None, None] if depth else sums)
        shades = [Shade(amount) for amount in values]
    legend = [] if shades[0].shape is None else rules_fired(fractal, written_at)
    return Mosaic(tiling.substitution, level, leaves), shades, legend


def _lit_cells(fractal: Fractal, iteration: int, highlight: Highlight) -> NDArray[np.bool_] | None:
    """[symbol, y, x], or None for an iteration that has no such thing."""
    if isinstance(highlight, str):
        return cells_grown_from(fractal, iteration, highlight)
    writers = _writer_of_each_cell(fractal.tiling(iteration))
    return None if writers is None else writers == highlight


def _writer_of_each_cell(tiling: Tiling) -> Cells | None:
    if tiling.writers is None:
        return None
    output_side = tiling.cells.shape[-1] // tiling.writers.shape[-1]
    return tiling.writers.repeat(output_side, axis=1).repeat(output_side, axis=2)


def _ranked(values: NDArray) -> tuple[list[int], NDArray[np.uint8]]:
    distinct, ranks = np.unique(values.ravel(), return_inverse=True)
    return [int(value) for value in distinct], ranks.astype(np.uint8).reshape(values.shape)
