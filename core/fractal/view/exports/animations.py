"""Moving pictures: one iteration after another, and the endless zoom."""

import io
from collections.abc import Iterator
from fractions import Fraction
from typing import TYPE_CHECKING, BinaryIO

import numpy as np

from core.fractal.view.camera import Viewport, middle_of
from core.fractal.view.colours import colour_map, shade_colours
from core.fractal.view.exports.job import Export, Size
from core.fractal.view.picture import render

if TYPE_CHECKING:
    from PIL.Image import Image

FRAME_SIDE = 486
ZOOM_FRAME_MS = 50
_FRAMES_PER_LEVEL = 36  # at a speed of 1
_CAPTION_WIDTH, CAPTION_HEIGHT = 160, 34
# Fields of the WebP container (RFC 9649).
_FILE_HEADER = 12
_IS_ANIMATED, _REPLACES_THE_LAST = b"\2\0\0\0", b"\2"
_NO_BACKGROUND_LOOP_FOR_EVER = _AT_TOP_LEFT = bytes(6)


def write_gif(frames: Iterator["Image"], milliseconds: int | list[int], file: BinaryIO) -> None:
    next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=milliseconds, loop=0, optimize=False)


def write_iterations(job: Export, file: BinaryIO) -> None:
    durations = [600 if job.n <= 30 else 120] * job.n + [2000]
    write_gif(iteration_frames(job, job.style.size or FRAME_SIDE), durations, file)


def iteration_frames(job: Export, size: Size, first: int = 0) -> Iterator["Image"]:
    """Every iteration up to the last, each showing the part of the picture where the region lies."""
    from PIL import Image, ImageDraw, ImageFont

    # A width and a height are those of the file, with its caption.
    exact = isinstance(size, Viewport) and size
    camera, viewport = job.view(Viewport(exact.width, max(1, exact.height - CAPTION_HEIGHT)) if exact else size)
    camera = camera.centred(*middle_of(job.region, job.side))
    font = ImageFont.load_default(18)
    for n in range(first, job.n + 1):
        job.progress("Exporting", n / (job.n + 1))
        picture = render(job.fractal, n, camera, viewport, job.style.shading)
        palette, indices = colour_map(job.style.colours).copy(), np.array(picture.levels()) * 255
        if picture.legend:
            # The ends of the palette stay, for the caption.
            indices = np.arange(len(picture.shades)) + 1
            palette[indices] = shade_colours(picture, job.style.colours)
        frame = Image.new("L", exact or size_with_caption(viewport))
        frame.paste(Image.fromarray(indices.astype(np.uint8).take(picture.pixels)), (picture.left, picture.top))
        ImageDraw.Draw(frame).text((10, viewport.height + 6), f"Iteration {n}", fill=255, font=font)
        frame.putpalette(palette.tobytes())
        yield frame


def size_with_caption(viewport: Viewport) -> Viewport:
    return Viewport(max(viewport.width, _CAPTION_WIDTH), viewport.height + CAPTION_HEIGHT)


def write_zoom_gif(job: Export, file: BinaryIO) -> None:
    write_gif(zoom_frames(job, job.view(job.style.size or FRAME_SIDE)[1]), ZOOM_FRAME_MS, file)


def write_zoom_webp(job: Export, file: BinaryIO) -> None:
    """Wraps lossless stills in the WebP container.

    Pillow's own animation writer takes 1.7 times as long even at its quickest settings: 5 s for a full-HD zoom.
    """

    def chunk(name: bytes, content: bytes) -> bytes:
        return name + len(content).to_bytes(4, "little") + content

    _, viewport = job.view(job.style.size or FRAME_SIDE)
    size = b"".join((length - 1).to_bytes(3, "little") for length in viewport)
    chunks = [b"WEBP", chunk(b"VP8X", _IS_ANIMATED + size), chunk(b"ANIM", _NO_BACKGROUND_LOOP_FOR_EVER)]
    placing = _AT_TOP_LEFT + size + ZOOM_FRAME_MS.to_bytes(3, "little") + _REPLACES_THE_LAST
    for frame in zoom_frames(job, viewport):
        frame.save(still := io.BytesIO(), "WEBP", lossless=True, quality=20, method=0, exact=True)
        chunks.append(chunk(b"ANMF", placing + still.getvalue()[_FILE_HEADER:]))
    file.write(chunk(b"RIFF", b"".join(chunks)))


def frames_per_level(speed: float) -> int:
    """A level brings the view three times closer. The frame rate is the same at every speed."""
    return round(_FRAMES_PER_LEVEL / speed)


def zoom_frames(job: Export, viewport: Viewport) -> Iterator["Image"]:
    """One turn of the loop."""
    from core.fractal.view.exports.zoom import find_zoom

    region, steps = job.region, frames_per_level(job.style.speed)
    if isinstance(job.style.size, Viewport):
        region = job.view(job.style.size)[0].visible_region(job.style.size, job.side)
    zoom = find_zoom(job.fractal, job.n, region, job.style.colours, job.style.shading)
    count = zoom.period * steps
    for k in range(count):
        job.progress("Exporting", k / count)
        yield zoom.frame(Fraction(k, steps), viewport)
