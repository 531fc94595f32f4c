"""The endless zoom: its colours and its frames."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from math import ceil, floor, lcm

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from core.errors import InputError
from core.fractal.engine.fractal import Fractal
from core.fractal.engine.loops import Loop, first_with_detail, loops_near
from core.fractal.engine.substitution import Substitution
from core.fractal.rules.blocks import SMALL_SHAPES
from core.fractal.rules.stepping import join
from core.fractal.view.camera import Region, Viewport, middle_of
from core.fractal.view.colours import Palette, colour_map, rule_colours
from core.fractal.view.explaining import rules_fired
from core.fractal.view.picture import Shade, Shading, log3, smallest_tile

# A frame is two symbols wide at the level of the loop, and shows those so many levels further down.
_FINENESS = 5
_TYPICAL_VIEW = 700  # pixels


@dataclass(frozen=True)
class Zoom:
    substitution: Substitution
    loop: Loop
    palettes: list[Palette]  # by symbol; the levels take them in turn

    @property
    def period(self) -> int:
        """In levels."""
        return lcm(self.loop.period, len(self.palettes))

    def frame(self, levels: Fraction, viewport: Viewport) -> Image.Image:
        """So many levels into the zoom. As a symbol grows, the nine that it becomes fade in.

        It has a palette, which spares a GIF the search for one and lets a WebP take its quickest path.
        """
        whole, part = floor(levels), float(levels % 1)
        fineness = min(_FINENESS, log3(max(1, max(viewport) // 2)))  # no symbol is smaller than a pixel
        depth, pitch = fineness + whole, max(viewport) / 2 / 3 ** (fineness - part)
        (column, columns, beside), (row, rows, below) = (
            _symbols_under(place * 3**depth, pixels, pitch)
            for place, pixels in zip((self.loop.x, self.loop.y), viewport, strict=True)
        )
        level = self.loop.level + depth - 1
        width, height = (int(np.max(used)) // 3 + 1 for used in ([columns, beside], [rows, below]))
        coarse = self.substitution.window(level, column, row, width, height)
        children = self.substitution.children[:SMALL_SHAPES]
        before, after = (self.palettes[(whole + k) % len(self.palettes)] for k in (0, 1))
        fade = part * part * (3 - 2 * part)
        faded = (before[:, None, None] * (1 - fade) + after[children] * fade).round().astype(np.uint8)
        colours, indices = np.unique(faded.reshape(-1, 3), axis=0, return_inverse=True)
        palette, blends = _with_blends(colours)
        symbols = join(indices.astype(np.uint8).reshape(children.shape)[coarse])
        image = Image.fromarray(_stretched(_stretched(symbols.T, columns, beside, blends).T, rows, below, blends))
        image.putpalette(palette.tobytes())
        return image


def _symbols_under(middle: Fraction, pixels: int, pitch: float) -> tuple[int, NDArray[np.intp], NDArray[np.intp]]:
    """Along one axis: the first coarser symbol in view, and counted from its corner each pixel's finer symbol.

    Last comes the symbol that has a third of the pixel, which is its own where no edge crosses it.
    """
    first, rest = divmod(middle - Fraction(pixels / pitch / 2), 3)
    before, own, after = (float(rest) + np.add.outer([1 / 6, 1 / 2, 5 / 6], np.arange(pixels)) / pitch).astype(np.intp)
    return first, own, np.where(after != own, after, before)


def _with_blends(colours: Palette) -> tuple[Palette, NDArray[np.uint8]]:
    """A palette that begins with these colours, and [i, j]: its nearest to two parts of colour i and one of j."""

    def blended(palette: Palette) -> Image.Image:
        wide = palette.astype(np.uint16)
        return Image.fromarray(((2 * wide[:, None] + wide + 1) // 3).astype(np.uint8))

    between = blended(colours).quantize(256 - len(colours))
    palette = np.vstack([colours, np.array(between.getpalette(), np.uint8).reshape(-1, 3)])[:256]
    between.putpalette(palette.tobytes())
    blends = np.array(blended(palette).quantize(palette=between, dither=Image.Dither.NONE))
    np.fill_diagonal(blends, np.arange(len(palette)))
    return palette, blends


def _stretched(
    symbols: NDArray[np.uint8], own: NDArray[np.intp], other: NDArray[np.intp], blends: NDArray[np.uint8]
) -> NDArray[np.uint8]:
    """A row of pixels for each of `own`. Without the blending, edges would jump a pixel at a time and shimmer."""
    symbols, crossed = np.ascontiguousarray(symbols), own != other
    pixels = symbols[own]
    pixels[crossed] = blends.take(symbols[own[crossed]] * np.uint16(len(blends)) + symbols[other[crossed]])
    return pixels


def find_zoom(fractal: Fractal, iteration: int, region: Region, colours: str, shading: Shading) -> Zoom:
    """About a point near the middle of the region, or failing that of ever more of the grid around it."""
    if fractal.gap:
        raise InputError(
            f"An endless zoom needs every iteration, and iteration {fractal.gap.iteration} has no rule for the block "
            f"“{fractal.gap.block}”. Add the rule."
        )
    side, substitution = fractal.side(iteration), fractal.substitution
    middle, span = middle_of(region, side), max(region[2:])
    closest = log3(side // span) + 3
    levels = list(dict.fromkeys(max(2, closest + 1 - 2**k) for k in range(closest.bit_length() + 1)))
    colourings = list(_colourings(fractal, iteration, span, colours, shading))
    for level, digits in [*((level, 2) for level in levels), (levels[-1], 3)]:
        loops = loops_near(substitution, level, middle, digits)
        for palettes in colourings:
            if loop := first_with_detail(loops, substitution, palettes[0]):
                return Zoom(substitution, loop, palettes)
    raise InputError(
        "This fractal has no point to zoom into for ever. Inside its edges it ends in flat colour or one repeated "
        "block, with at most a lone spot or a straight line, and those look the same at every scale."
    )


def _colourings(fractal: Fractal, n: int, cells: int, colours: str, shading: Shading) -> Iterator[list[Palette]]:
    """The palettes of a zoom: as in a view so many cells wide, and then from closer by, where more may show."""
    # Late enough for every symbol that recurs to have turned up.
    n += 3 * max(0, ceil((fractal.first_odd - n) / 3) + SMALL_SHAPES + 1)
    tiling, substitution = fractal.tiling(n), fractal.substitution
    leaf, tally = tiling.cells.shape[-1], substitution.tally(tiling.level)[:SMALL_SHAPES]
    shares = (tally / tally.sum()).astype(float)
    seen = log3(max(1, smallest_tile(tiling, ceil(Fraction(cells, _TYPICAL_VIEW))) // leaf))

    def levels(depth: int) -> NDArray[np.intp]:
        amounts = substitution.totals(tiling.cells.sum(axis=(1, 2)), depth)[:SMALL_SHAPES]
        low, high = min(amounts[tally > 0]), max(amounts[tally > 0])
        if shading is Shading.CELLS:
            low, high = 0, leaf**2 * 9**depth
        return np.array([max(0, min((amount - low) * 255 // max(1, high - low), 255)) for amount in amounts])

    if shading is Shading.RULES:
        legend = rules_fired(fractal, fractal.first_odd + 3 * tiling.level)
        yield [rule_colours([Shade(1, shape) for shape in range(SMALL_SHAPES)], legend)]
    for depth in dict.fromkeys((seen, 0)):
        fine, coarse = levels(depth), levels(depth + 1)
        # Where light tiles are made of dark ones, a single palette would fade through grey at every level.
        inverts = np.cov(fine, coarse, aweights=shares, bias=True)[0, 1] < 0
        yield [colour_map(colours)[each] for each in ([fine, coarse] if inverts else [fine])]
    # Blocks that all have the same density still differ in their cells.
    cells_on = fractal.symbols[:SMALL_SHAPES].reshape(SMALL_SHAPES, -1)
    yield [colour_map(colours)[255 * cells_on[:, abs(shares @ cells_on - 0.5).argmin()]]]
