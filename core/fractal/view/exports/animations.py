"""Moving pictures: one iteration after another, and the endless zoom."""

from collections.abc import Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, Any, BinaryIO

import numpy as np

from core.fractal.view.camera import Camera, Viewport, middle_of
from core.fractal.view.colours import colour_map, shade_colours
from core.fractal.view.exports.job import Export
from core.fractal.view.picture import render

if TYPE_CHECKING:
    from PIL.Image import Image

FRAME_SIDE = 486
ZOOM_FRAME_MS = 50
_FRAMES_PER_LEVEL = 36
_CAPTION_WIDTH, _CAPTION_HEIGHT = 160, 34


def write_iterations(job: Export, file: BinaryIO) -> None:
    frames = iteration_frames(job)
    durations = [600 if job.n <= 30 else 120] * job.n + [2000]
    next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=durations, loop=0, optimize=False)


def iteration_frames(job: Export, first: int = 0) -> Iterator["Image"]:
    """Every iteration up to the last, each showing the part of the picture where the region lies."""
    from PIL import Image, ImageDraw, ImageFont

    camera, viewport = _view(job)
    camera = camera.centred(*middle_of(job.region, job.side))
    font = ImageFont.load_default(18)
    for n in range(first, job.n + 1):
        job.progress("Exporting", n / (job.n + 1))
        picture = render(job.fractal, n, camera, viewport, job.look.shading)
        palette, indices = colour_map(job.look.colours).copy(), np.array(picture.levels()) * 255
        if picture.legend:
            # The ends of the palette stay, for the caption.
            indices = np.arange(len(picture.shades)) + 1
            palette[indices] = shade_colours(picture, job.look.colours)
        frame = Image.new("L", size_with_caption(viewport))
        frame.paste(Image.fromarray(indices.astype(np.uint8).take(picture.pixels)), (picture.left, picture.top))
        ImageDraw.Draw(frame).text((10, viewport.height + 6), f"Iteration {n}", fill=255, font=font)
        frame.putpalette(palette.tobytes())
        yield frame


def size_with_caption(viewport: Viewport) -> tuple[int, int]:
    return max(viewport.width, _CAPTION_WIDTH), viewport.height + _CAPTION_HEIGHT


def write_zoom(job: Export, file: BinaryIO, **encoding: Any) -> None:
    zoom_animation(job).save(file, save_all=True, duration=ZOOM_FRAME_MS, loop=0, **encoding)


def zoom_animation(job: Export) -> "Image":
    """One turn of the loop."""
    from core.fractal.view.exports.zoom import LazyAnimation, find_zoom

    _, viewport = _view(job)
    zoom = find_zoom(job.fractal, job.n, job.region, job.look.colours, job.look.shading)
    count = zoom.period * _FRAMES_PER_LEVEL

    def frame(k: int) -> "Image":
        job.progress("Exporting", k / count)
        return zoom.frame(Fraction(k, _FRAMES_PER_LEVEL), viewport)

    return LazyAnimation(frame, count)


def _view(job: Export) -> tuple[Camera, Viewport]:
    return Camera.filled_by(job.region, job.side, job.look.size or FRAME_SIDE)
