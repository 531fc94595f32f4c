"""Still pictures."""

import io
from typing import TYPE_CHECKING, BinaryIO

from core.fractal.view.camera import Camera, Viewport
from core.fractal.view.colours import colour_map
from core.fractal.view.exports.cells import bands
from core.fractal.view.exports.detail import Detail, detail_of
from core.fractal.view.exports.job import Export
from core.fractal.view.painting import paint
from core.progress import Progress

if TYPE_CHECKING:
    from PIL.Image import Image

POSTER_SIDE = 6561
_SMALL_PICTURE = 729


def natural_size(cells: int) -> int:
    """Whole pixels for each of so many cells, as far as a poster holds them."""
    return min(cells * max(1, _SMALL_PICTURE // cells), POSTER_SIDE)


def poster_view(job: Export) -> tuple[Camera, Viewport]:
    return job.view(job.style.size or natural_size(max(job.region[2:])))


def poster(job: Export) -> "Image":
    camera, viewport = poster_view(job)
    return drawn(job, detail_of(job, camera), camera, viewport)


def drawn(job: Export, detail: Detail, camera: Camera, viewport: Viewport) -> "Image":
    from PIL import Image

    n, tile = detail
    pixels, palette = paint(job.fractal, n, camera, viewport, job.style.colours, job.style.shading, tile, job.progress)
    image = Image.fromarray(pixels)
    image.putpalette(palette.tobytes())
    return image


def write_poster(job: Export, file: BinaryIO) -> None:
    poster(job).save(_CancellableFile(file, job.progress), "PNG", compress_level=2)


def write_cells(job: Export, file: BinaryIO) -> None:
    """One bit a cell, which reaches past the size of a poster."""
    from PIL import Image

    *_, width, height = job.region
    image = Image.new("P", (width, height))
    done = 0
    for cells, _ in bands(job):
        image.paste(Image.fromarray(cells).convert("P"), (done % width, done // width))
        done += cells.size
    if (scale := _SMALL_PICTURE // max(width, height)) > 1:
        image = image.resize((width * scale, height * scale), Image.Resampling.NEAREST)
    image.putpalette(colour_map(job.style.colours)[[0, -1]].tobytes())
    image.save(_CancellableFile(file, job.progress), "PNG", bits=1, compress_level=3)


class _CancellableFile(io.BytesIO):
    """Passes writes on, so that an encoder that takes long can be cancelled between them."""

    def __init__(self, file: BinaryIO, progress: Progress) -> None:
        self._file, self._progress = file, progress

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self._progress("Compressing", None)
        return self._file.write(data)
