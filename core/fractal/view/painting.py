"""Colours a picture, and blends the pixels that lie across two tiles."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.fractal.engine.fractal import Fractal
from core.fractal.view.camera import Camera, Viewport
from core.fractal.view.colours import Palette, shade_colours
from core.fractal.view.picture import Picture, Shading, render
from core.progress import Progress, unwatched

# The rest of a byte's values are left for marks.
LEVELS = 253
_WIDEST_BLENDED_TILE = 4
_BAND_PIXELS = 1 << 18


class Painting(NamedTuple):
    pixels: NDArray[np.uint8]
    palette: Palette


def paint(
    fractal: Fractal,
    iteration: int,
    camera: Camera,
    viewport: Viewport,
    colours: str,
    shading: Shading = Shading.DENSITY,
    least_tile: int = 1,
    progress: Progress = unwatched,
) -> Painting:
    progress("Drawing", 0)
    picture = render(fractal, iteration, camera, viewport, shading, least_tile=least_tile)
    side = fractal.side(iteration)
    if needs_blending(picture, side, camera):
        return blended(picture, side, camera, viewport, colours, progress)
    return Painting(picture.pixels, shade_colours(picture, colours))


def needs_blending(picture: Picture, side: int, camera: Camera) -> bool:
    """Tiles of a few pixels come out unevenly wide, which shows as faint bands.

    Single cells are never blended: a colour between off and on would stand for nothing.
    """
    pitch, uneven = divmod(camera.size * picture.tile, side)
    return picture.tile > 1 and picture.on_one_scale and bool(uneven) and pitch < _WIDEST_BLENDED_TILE


def blended(
    picture: Picture, side: int, camera: Camera, viewport: Viewport, colours: str, progress: Progress = unwatched
) -> Painting:
    """Where a pixel on the edge between tiles has its share of each."""
    levels = (np.array(picture.levels()) * (LEVELS - 1)).round().astype(np.uint16)
    height, width = picture.pixels.shape
    left, top = camera.corner(viewport)
    beside, across_share = _straddling(left, width, side, camera.size * picture.tile)
    below, down_share = _straddling(top, height, side, camera.size * picture.tile)
    pixels, step = np.empty_like(picture.pixels), max(1, _BAND_PIXELS // width)
    for first in range(0, height, step):
        progress("Drawing", first / height)
        band = slice(first, first + step)
        own, other = levels.take(picture.pixels[band]), levels.take(picture.pixels[below[band]])
        rows = _mixed(own, other, down_share[band, None])
        pixels[band] = _mixed(rows, rows.take(beside, axis=1), across_share)
    # Straight from shade to shade: the colour map between them would tint a picture that an export shows untinted.
    ramps = [np.interp(np.arange(LEVELS), levels, channel) for channel in shade_colours(picture, colours).T]
    return Painting(pixels, np.transpose(ramps).round().astype(np.uint8))


def _straddling(first: int, count: int, side: int, span: int) -> tuple[NDArray[np.intp], NDArray[np.uint16]]:
    """For each pixel, its neighbour across the nearest edge of a tile, and that tile's share of it in 256ths."""
    pitch, begin = span / side, max(first, 0) * side % span / side
    # How far each pixel's middle is from the nearest edge, in pixels; negative before the edge.
    past_edge = (begin + np.arange(count) + 0.5 + 1e-9 + pitch / 2) % pitch - pitch / 2
    neighbours = np.clip(np.arange(count) - np.sign(past_edge).astype(int), 0, count - 1)
    return neighbours, (np.maximum(0.5 - abs(past_edge), 0) * 256).astype(np.uint16)


def _mixed(own: NDArray[np.uint16], other: NDArray[np.uint16], share: NDArray[np.uint16]) -> NDArray[np.uint16]:
    return (own * (256 - share) + other * share + 128) >> 8
