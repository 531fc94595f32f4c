"""A small preview of an export, drawn by the code that writes the file."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING

import numpy as np
from numpy.typing import NDArray

from core.fractal.view.exports.animations import iteration_frames, zoom_animation
from core.fractal.view.exports.job import Export
from core.fractal.view.exports.stills import poster
from core.progress import Progress

if TYPE_CHECKING:
    from PIL.Image import Image

_LAST_ITERATIONS = 30
_BAND_ROWS = 32


def preview(job: Export, animated: bool, longest: int, progress: Progress) -> Iterator[NDArray[np.uint8]]:
    """Each frame as [y, x, rgb], with about `longest` pixels along its longer side."""
    # The window imports this module only to name the job, and would stall on Pillow.
    from PIL import ImageSequence

    job = replace(job, progress=progress)
    small = replace(job, look=job.look._replace(size=longest))
    frames: Iterator[Image]
    if not animated:
        frames = iter([_shrunk(poster(job), longest, progress)])
    elif job.look.zoom:
        frames = ImageSequence.Iterator(zoom_animation(small))
    else:
        frames = iteration_frames(small, max(0, job.n - _LAST_ITERATIONS))
    for frame in frames:
        yield np.asarray(frame.convert("RGB"))


def _shrunk(image: "Image", longest: int, progress: Progress) -> "Image":
    """A band at a time, since a whole poster in RGB can take a gigabyte."""
    from PIL import Image

    factor = max(1, max(image.size) // (2 * longest))
    small = Image.new("RGB", (-(-image.width // factor), -(-image.height // factor)))
    for top in range(0, small.height, _BAND_ROWS):
        progress("Drawing", top / small.height)
        band = image.crop((0, top * factor, image.width, min((top + _BAND_ROWS) * factor, image.height)))
        small.paste(band.convert("RGB").reduce(factor), (0, top))
    small.thumbnail((longest, longest), Image.Resampling.HAMMING)
    return small
