"""The settings of one export: the iteration, the region and the style."""

from dataclasses import dataclass
from typing import NamedTuple

from core.fractal.engine.fractal import Fractal
from core.fractal.view.camera import Region
from core.fractal.view.colours import DEFAULT_COLOURS
from core.fractal.view.picture import Shading
from core.progress import Progress


class PictureStyle(NamedTuple):
    """How a picture is drawn."""

    colours: str = DEFAULT_COLOURS
    shading: Shading = Shading.DENSITY
    size: int | None = None  # pixels along the longer side; each format has a size of its own for None
    zoom: bool = False
    tile: int = 1  # a still picture shows no detail finer than so many cells


@dataclass(frozen=True)
class Export:
    fractal: Fractal
    n: int
    region: Region
    look: PictureStyle
    progress: Progress

    @property
    def side(self) -> int:
        return self.fractal.side(self.n)
