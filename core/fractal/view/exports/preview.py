"""A small preview of an export, drawn by the code that writes the file."""

from collections.abc import Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.fractal.view.camera import Camera, Viewport
from core.fractal.view.exports.animations import FRAME_SIDE, iteration_frames, zoom_frames
from core.fractal.view.exports.detail import Detail, detail_of
from core.fractal.view.exports.job import Export
from core.fractal.view.exports.stills import drawn, poster, poster_view
from core.progress import Progress

if TYPE_CHECKING:
    from PIL.Image import Image

_LAST_ITERATIONS = 30
_BAND_ROWS = 32
_LARGEST_BACKDROP = 2916


class PreviewImage(NamedTuple):
    rgb: NDArray[np.uint8]  # [y, x, rgb]
    is_backdrop: bool = False  # the whole region, on which the frame is moved


def preview(job: Export, animated: bool, framed: bool, longest: int, progress: Progress) -> Iterator[PreviewImage]:
    """The backdrop if it is `framed`, and then each frame, with about `longest` pixels along the longer side."""
    job = replace(job, progress=progress)
    if framed:
        yield PreviewImage(np.asarray(_shrunk(_backdrop(job, longest), longest, progress)), is_backdrop=True)
    # A smaller zoom would have less detail than the file.
    size, moving = job.style.size, FRAME_SIDE if job.style.zoom else min(longest, FRAME_SIDE)
    small = Viewport.shaped_like(*size, moving) if isinstance(size, Viewport) else moving
    frames: Iterator[Image]
    if not animated:
        frames = iter([_shrunk(poster(job), longest, progress)])
    elif job.style.zoom:
        frames = zoom_frames(job, job.view(small)[1])
    else:
        frames = iteration_frames(job, small, max(0, job.n - _LAST_ITERATIONS))
    for frame in frames:
        yield PreviewImage(np.asarray(frame.convert("RGB")))


def _backdrop(job: Export, longest: int) -> "Image":
    """With the tiles of the picture itself, since others have other colours."""
    detail = Detail(job.n, 1) if job.style.zoom else detail_of(job, poster_view(job)[0])
    tiles = -(-max(job.region[2:]) * job.fractal.side(detail.iteration) // (job.side * detail.tile))
    pixels = min(tiles * -(-longest // tiles), longest if job.style.zoom else _LARGEST_BACKDROP)
    return drawn(job, detail, *Camera.filled_by(job.region, job.side, pixels))


def _shrunk(image: "Image", longest: int, progress: Progress) -> "Image":
    """A band at a time, since a whole poster in RGB can take a gigabyte."""
    # The window imports this module only to name the job, and would stall on Pillow.
    from PIL import Image

    factor = max(1, max(image.size) // (2 * longest))
    small = Image.new("RGB", (-(-image.width // factor), -(-image.height // factor)))
    for top in range(0, small.height, _BAND_ROWS):
        progress("Drawing", top / small.height)
        band = image.crop((0, top * factor, image.width, min((top + _BAND_ROWS) * factor, image.height)))
        small.paste(band.convert("RGB").reduce(factor), (0, top))
    small.thumbnail((longest, longest), Image.Resampling.HAMMING)
    return small
