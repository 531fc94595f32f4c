"""Writing the fractal to files. A failed or cancelled export leaves an existing file as it was."""

import io
import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

import numpy as np

from core.errors import InputError, excerpt
from core.files import replacing
from core.fractal.engine.fractal import Fractal, check_viewable
from core.fractal.rules.patterns import Cells
from core.fractal.view.camera import Camera, Viewport
from core.fractal.view.picture import render
from core.progress import Progress, unwatched

if TYPE_CHECKING:
    from PIL.Image import Image

Region = tuple[int, int, int, int]

MAX_ANIMATED = 1000
_BAND_CELLS = 1 << 20
_SMALL_PICTURE = 729
_FRAME_SIDE = 486
_CAPTION_HEIGHT = 34
_OFF_COLOUR, _ON_COLOUR = (16, 18, 38), (255, 226, 150)


@dataclass(frozen=True)
class _Export:
    fractal: Fractal
    n: int
    region: Region
    progress: Progress

    def bands(self) -> Iterator[tuple[Cells, bool]]:
        """The region in reading order, a little at a time, and whether each piece ends its rows."""
        x, y, width, height = self.region
        rows = max(1, _BAND_CELLS // width)
        for top in range(0, height, rows):
            for left in range(0, width, _BAND_CELLS):
                self.progress("Exporting", (top * width + left) / (width * height))
                size = min(_BAND_CELLS, width - left), min(rows, height - top)
                yield self.fractal.region(self.n, x + left, y + top, *size), left + _BAND_CELLS >= width


def export(fractal: Fractal, n: int, path: Path, region: Region | None = None, progress: Progress = unwatched) -> Path:
    with replacing(path) as file:
        write_export(fractal, n, file, path.suffix, region, progress)
    return path


def write_export(
    fractal: Fractal, n: int, file: BinaryIO, extension: str, region: Region | None, progress: Progress
) -> None:
    """Writes the whole grid or a region, in the format that the extension names."""
    extension = extension.lower()
    if extension not in WRITERS:
        raise InputError(f"Cannot tell the format from {excerpt(extension)}. End the name with {', '.join(WRITERS)}.")
    side = fractal.tiling(check_viewable(n)).side
    if extension == ".gif" and n > MAX_ANIMATED:
        raise InputError(f"Iteration {n:,} is past the limit of {MAX_ANIMATED:,} for a .gif. Choose an earlier one.")
    if region or extension != ".gif":
        fractal.check_region(n, *(region or (0, 0, side, side)))
    WRITERS[extension](_Export(fractal, n, region or (0, 0, side, side), progress), file)


def _write_text(job: _Export, file: BinaryIO) -> None:
    for cells, ends_rows in job.bands():
        characters = np.full((len(cells), cells.shape[1] + ends_rows), ord("\n"), np.uint8)
        characters[:, : cells.shape[1]] = ord(".") - cells * (ord(".") - ord("#"))
        file.write(characters.data)


def _write_array(job: _Export, file: BinaryIO) -> None:
    *_, width, height = job.region
    np.lib.format.write_array_header_1_0(file, {"descr": "|u1", "fortran_order": False, "shape": (height, width)})
    for cells, _ in job.bands():
        file.write(cells.tobytes())


def _write_rle(job: _Export, file: BinaryIO) -> None:
    *_, width, height = job.region
    file.write(f"x = {width}, y = {height}, rule = B3/S23\n".encode())
    for cells, ends_rows in job.bands():
        tags = np.full((len(cells), cells.shape[1] + ends_rows), 2, np.uint8)
        tags[:, : cells.shape[1]] = cells
        flat = tags.ravel()
        starts = np.flatnonzero(np.append(True, flat[1:] != flat[:-1]))
        runs = 3 * np.diff(starts, append=len(flat)) + flat[starts]
        words = np.zeros(runs.max() + 1, f"S{len(str(runs.max() // 3)) + 1}")
        for run in np.flatnonzero(np.bincount(runs)).tolist():
            words[run] = f"{run // 3 if run >= 6 else ''}{'bo$'[run % 3]}"
        # Lines hold at most 70 characters and never part a number from its tag.
        lines = re.findall(rb".{0,69}[bo$]", words.take(runs).tobytes().replace(b"\0", b""))
        file.write(b"\n".join(lines) + b"\n")
    file.write(b"!\n")


def _write_png(job: _Export, file: BinaryIO) -> None:
    from PIL import Image

    *_, width, height = job.region
    image = Image.new("P", (width, height))
    done = 0
    for cells, _ in job.bands():
        image.paste(Image.fromarray(cells).convert("P"), (done % width, done // width))
        done += cells.size
    if (scale := _SMALL_PICTURE // max(width, height)) > 1:
        image = image.resize((width * scale, height * scale), Image.Resampling.NEAREST)
    image.putpalette([*_OFF_COLOUR, *_ON_COLOUR])
    image.save(_Watched(file, job.progress), "PNG", bits=1, compress_level=3)


def _write_gif(job: _Export, file: BinaryIO) -> None:
    frames = _frames(job)
    durations = [600 if job.n <= 30 else 120] * job.n + [2000]
    next(frames).save(file, "GIF", save_all=True, append_images=frames, duration=durations, loop=0, optimize=False)


def _frames(job: _Export) -> Iterator["Image"]:
    """Every iteration up to the last, each showing the part of the picture where the region lies."""
    from PIL import Image, ImageDraw, ImageFont

    x, y, width, height = job.region
    side, longest = job.fractal.side(job.n), max(width, height)
    viewport = Viewport(max(1, _FRAME_SIDE * width // longest), max(1, _FRAME_SIDE * height // longest))
    middle = Fraction(2 * x + width, 2 * side), Fraction(2 * y + height, 2 * side)
    camera = Camera(_FRAME_SIDE * side // longest).centred(*middle)
    palette = np.linspace(_OFF_COLOUR, _ON_COLOUR, 256).astype(np.uint8).tobytes()
    font = ImageFont.load_default(18)
    for n in range(job.n + 1):
        job.progress("Exporting", n / (job.n + 1))
        picture = render(job.fractal, n, camera, viewport)
        levels = (np.array(picture.levels()) * 255).astype(np.uint8)
        frame = Image.new("L", (max(viewport.width, 160), viewport.height + _CAPTION_HEIGHT))
        frame.paste(Image.fromarray(levels.take(picture.pixels)), (picture.left, picture.top))
        ImageDraw.Draw(frame).text((10, viewport.height + 6), f"Iteration {n}", fill=255, font=font)
        frame.putpalette(palette)
        yield frame


class _Watched(io.BytesIO):
    """Passes writes on, so that an encoder that takes long can be cancelled between them."""

    def __init__(self, file: BinaryIO, progress: Progress) -> None:
        self._file, self._progress = file, progress

    def write(self, data: bytes) -> int:  # type: ignore[override]
        self._progress("Compressing", None)
        return self._file.write(data)


WRITERS: dict[str, Callable[[_Export, BinaryIO], None]] = {
    ".png": _write_png,
    ".txt": _write_text,
    ".npy": _write_array,
    ".rle": _write_rle,
    ".gif": _write_gif,
}
