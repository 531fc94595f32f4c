"""The settings of one export: the iteration, the region and the style."""

import re
import unicodedata
from dataclasses import dataclass
from typing import NamedTuple

from core.errors import InputError, excerpt
from core.fractal.engine.fractal import Fractal
from core.fractal.view.camera import UNCROPPED, Camera, Crop, Region, Viewport
from core.fractal.view.colours import DEFAULT_COLOURS
from core.fractal.view.picture import Shading
from core.numbers import parse_integer
from core.progress import Progress

# Pixels along the longer side of the whole region, or a frame that is filled with a part of it.
Size = int | Viewport


class PictureStyle(NamedTuple):
    """How a picture is drawn."""

    colours: str = DEFAULT_COLOURS
    shading: Shading = Shading.DENSITY
    size: Size | None = None  # each format has a size of its own for None
    zoom: bool = False
    tile: int | None = 1  # a still picture shows no detail finer than so many cells; None for what looks best
    deepen: bool = False  # a still picture shows the iteration, from the one given on, that looks best
    crop: Crop = UNCROPPED
    speed: float = 1  # of a zoom


@dataclass(frozen=True)
class Export:
    fractal: Fractal
    n: int
    region: Region
    style: PictureStyle
    progress: Progress

    @property
    def side(self) -> int:
        return self.fractal.side(self.n)

    def view(self, size: Size) -> tuple[Camera, Viewport]:
        if isinstance(size, Viewport):
            return Camera.framing(self.region, self.side, size, self.style.crop), size
        return Camera.filled_by(self.region, self.side, size)


def parse_size(text: str) -> Size:
    """`2187`, or `3840x2160`."""
    try:
        lengths = [parse_integer(part) for part in re.split("[xX×*]", unicodedata.normalize("NFKC", text))]
    except InputError:
        lengths = []
    if len(lengths) not in (1, 2):
        raise InputError(f"{excerpt(text.strip())} is not a size. Write it like 3840x2160, or the longer side alone.")
    return Viewport(*lengths) if lengths[1:] else lengths[0]
