"""Writing the fractal to files. A failed or cancelled export leaves an existing file as it was."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import BinaryIO

from core.errors import InputError, excerpt
from core.files import replacing
from core.fractal.engine.fractal import Fractal, check_viewable
from core.fractal.view.camera import Region, Viewport
from core.fractal.view.colours import PLAIN_COLOURS
from core.fractal.view.exports import animations, cells, stills
from core.fractal.view.exports.job import Export, PictureStyle
from core.numbers import shorten
from core.progress import Progress, unwatched

Writer = Callable[[Export, BinaryIO], None]

MAX_ANIMATED = 1000
MAX_PICTURE_SIDE = 16_384
MAX_ANIMATION_SIDE = 2187
SLOWEST, FASTEST = 0.25, 4

CELL_WRITERS: dict[str, Writer] = {
    ".png": stills.write_cells,
    ".txt": cells.write_text,
    ".npy": cells.write_array,
    ".rle": cells.write_rle,
}
_PICTURE_WRITERS: dict[str, Writer] = {".png": stills.write_poster, ".gif": animations.write_iterations}
_ZOOM_WRITERS: dict[str, Writer] = {".gif": animations.write_zoom_gif, ".webp": animations.write_zoom_webp}


def export(
    fractal: Fractal,
    n: int,
    path: Path,
    region: Region | None = None,
    style: PictureStyle | None = None,
    progress: Progress = unwatched,
) -> Path:
    """Writes the whole grid or a region, in the format that the extension names: as cells, or drawn with a style."""
    write = prepare(fractal, n, path.suffix, region, style, progress)
    with replacing(path) as file:
        write(file)
    return path


def prepare(
    fractal: Fractal,
    n: int,
    extension: str,
    region: Region | None,
    style: PictureStyle | None,
    progress: Progress = unwatched,
) -> Callable[[BinaryIO], None]:
    """Refuses at once what is past a limit, and otherwise gives the function that does the work."""
    extension = extension.lower()
    if extension == ".gif" and style is None:
        style = PictureStyle(PLAIN_COLOURS)
    write = _writer(extension, style)
    side = fractal.tiling(check_viewable(n)).side
    region = region or (0, 0, side, side)
    if style is None:
        fractal.check_region(n, *region)
    else:
        fractal.check_inside(n, *region)
        _check_style(style, write)
    if write is animations.write_iterations and n > MAX_ANIMATED:
        raise InputError(f"Iteration {n:,} is past the limit of {MAX_ANIMATED:,} for a .gif. Choose an earlier one.")
    return partial(write, Export(fractal, n, region, style or PictureStyle(PLAIN_COLOURS), progress))


def _writer(extension: str, style: PictureStyle | None) -> Writer:
    writers = CELL_WRITERS if style is None else _ZOOM_WRITERS if style.zoom else _PICTURE_WRITERS
    if extension in writers:
        return writers[extension]
    if style and style.zoom:
        raise InputError("An endless zoom is written as .gif or .webp. End the name with one of them.")
    if extension == ".webp":
        raise InputError("A .webp is for an endless zoom (--zoom). For a still picture, end the name with .png.")
    if style:
        raise InputError("Colours, shading and size are for pictures. End the name with .png or .gif.")
    raise InputError(f"Cannot tell the format from {excerpt(extension)}. End the name with {', '.join(writers)}, .gif.")


def _check_style(style: PictureStyle, write: Writer) -> None:
    limit, what = (
        (MAX_PICTURE_SIDE, "A picture") if write is stills.write_poster else (MAX_ANIMATION_SIDE, "An animation")
    )
    for length in style.size if isinstance(style.size, Viewport) else [style.size]:
        if length is not None and not 1 <= length <= limit:
            raise InputError(f"{what} has from 1 to {limit:,} pixels a side, not {shorten(length)}.")
    caption = animations.CAPTION_HEIGHT
    if write is animations.write_iterations and isinstance(style.size, Viewport) and style.size.height <= caption:
        raise InputError(f"The caption alone is {caption} pixels high. Choose a greater height.")
    if not SLOWEST <= style.speed <= FASTEST:
        raise InputError(f"A zoom's speed is from {SLOWEST} to {FASTEST}, not {style.speed:g}.")
