"""Chooses the iteration and the tiles at which a still picture looks best.

Single cells have only two colours, which mix to mud when they are small, and large tiles look coarse. So the tiles
are a few pixels wide. They are then the symbols of one level, and each later iteration gives those other colours.
"""

from typing import NamedTuple

import numpy as np

from core.fractal.engine.fractal import MAX_VIEWED, Fractal
from core.fractal.engine.substitution import Exact, power_of_three
from core.fractal.view.camera import Camera
from core.fractal.view.exports.job import Export
from core.fractal.view.picture import Shading, log3, smallest_tile

# Tiles come in steps of three, so they are from 2½ to 7½ pixels wide.
_LEAST_HALF_PIXELS = 5
_ITERATIONS_TRIED = 9
_SAME_SHADE = 0.12
_PALE = 0.45


class Detail(NamedTuple):
    iteration: int
    tile: int  # cells along the side of the squares that are shown


def detail_of(job: Export, camera: Camera) -> Detail:
    fractal, n, tile = job.fractal, job.n, job.style.tile
    if job.style.deepen:
        n, tile = _best_depth(fractal, n, camera, job.style.shading)
    side = fractal.side(n)
    if tile is None:
        # Cells of whole pixels are exact, and were most likely meant.
        tile = -(-side * _LEAST_HALF_PIXELS // (2 * camera.size)) if camera.size % side else 1
    return Detail(n, smallest_tile(fractal.tiling(n), max(tile, -(-side // camera.size))))


def _best_depth(fractal: Fractal, n: int, camera: Camera, shading: Shading) -> tuple[int, int | None]:
    last = fractal.last_reached(MAX_VIEWED)
    blocks = len(fractal.substitution.base)
    level = log3(max(1, 2 * camera.size // (_LEAST_HALF_PIXELS * blocks)))
    as_cells = fractal.first_odd + 3 * level - 3  # where a cell is as large as a symbol of that level
    first = max(n, as_cells + 4)
    tried = range(first, min(first + _ITERATIONS_TRIED, last + 1))
    appeal = {later: _appeal(fractal, later, level, shading) for later in tried}
    if not any(appeal.values()):
        # Tiles that all have one density still differ in their cells.
        return max(n, min(as_cells, last)), None
    best = max(tried, key=lambda later: (appeal[later] > 0, not _is_negative(fractal, later, n, level), appeal[later]))
    return best, fractal.side(best) // (blocks * power_of_three(level))


def _is_negative(fractal: Fractal, later: int, n: int, level: int) -> bool:
    """Whether from afar it is mostly dark where iteration `n`, which the user chose, is light."""
    if n < fractal.first_odd or (coarse := min(level, fractal.tiling(n).level) - 2) < 1:
        return False
    tally = fractal.substitution.tally(coarse)
    theirs, ours = (_cells_on(fractal, each, coarse) for each in (n, later))
    return bool(tally.sum() * (tally @ (theirs * ours)) < (tally @ theirs) * (tally @ ours))


def _cells_on(fractal: Fractal, n: int, level: int) -> Exact:
    """In each symbol of that level."""
    tiling = fractal.tiling(n)
    return fractal.substitution.totals(tiling.cells.sum(axis=(1, 2)), tiling.level - level)


def _appeal(fractal: Fractal, n: int, level: int, shading: Shading) -> float:
    """High for a picture that keeps its contrast from across the room, has several shades, and is not pale."""
    tiling, substitution = fractal.tiling(n), fractal.substitution
    depth, tally = tiling.level - level, substitution.tally(level)
    amounts = _cells_on(fractal, n, level)
    low, high = min(amounts[tally > 0]), max(amounts[tally > 0])
    if low == high:
        return 0
    if shading is Shading.CELLS:
        low, high = 0, tiling.cells[0].size * 9**depth
    shades = ((amounts.clip(low, high) - low) / (high - low)).astype(float)
    shares = (tally / tally.sum()).astype(float)
    from_afar = substitution.totals(shades, 2).astype(float) / 81
    contrast = np.sqrt(shares @ (from_afar - shares @ from_afar) ** 2)
    variety = 1 - shares @ (abs(shades[:, None] - shades) < _SAME_SHADE) @ shares
    # Above 0, since a picture of any two densities beats one of none. Rounded, so that the earliest wins a tie.
    return 1 + round(float(contrast * max(variety, 0.1) * (1 - max(shares @ shades - _PALE, 0))), 3)
