"""The endless zoom: its colours and its frames."""

from collections.abc import Callable, Iterator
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
_SUBPIXELS = 3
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
        """So many levels into the zoom. As a symbol grows, the nine that it becomes fade in."""
        whole, part = floor(levels), float(levels % 1)
        depth, pitch = _FINENESS + whole, max(viewport) / 2 / 3 ** (_FINENESS - part)
        # The box in view, in the finer symbols, from the corner of the first coarser one.
        spans = []
        for place, pixels in zip((self.loop.x, self.loop.y), viewport, strict=True):
            first, rest = divmod(place * 3**depth - Fraction(pixels / pitch / 2), 3)
            spans.append((first, float(rest), float(rest) + pixels / pitch))
        (column, left, right), (row, top, bottom) = spans
        level = self.loop.level + depth - 1
        coarse = self.substitution.window(level, column, row, ceil(right / 3), ceil(bottom / 3))
        children = self.substitution.children[:SMALL_SHAPES]
        before, after = (self.palettes[(whole + k) % len(self.palettes)] for k in (0, 1))
        fade = part * part * (3 - 2 * part)
        faded = before[:, None, None] * (1 - fade) + after[children] * fade
        cells = join(np.arange(children.size, dtype=np.uint8).reshape(children.shape)[coarse])
        image = Image.fromarray(cells)
        image.putpalette(faded.round().astype(np.uint8).tobytes())
        finer = _SUBPIXELS if pitch < 3 * _SUBPIXELS else 1
        size = viewport.width * finer, viewport.height * finer
        return image.resize(size, Image.Resampling.NEAREST, (left, top, right, bottom)).convert("RGB").reduce(finer)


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


class LazyAnimation(Image.Image):
    """Pillow's WebP encoder would draw a list of frames before it starts, and could not be cancelled after that."""

    def __init__(self, draw: Callable[[int], Image.Image], count: int) -> None:
        super().__init__()
        self._draw, self.n_frames, self._shown = draw, count, -1
        self.seek(0)

    def seek(self, frame: int) -> None:
        if frame >= self.n_frames:
            raise EOFError
        if frame != self._shown:
            image, self._shown = self._draw(frame), frame
            self.im, self._mode, self._size, self.palette = image.im, image.mode, image.size, image.palette

    def tell(self) -> int:
        return self._shown
