"""What the Export dialog offers, and what it remembers."""

from typing import Annotated, NamedTuple

import msgspec

from core.fractal.view.camera import UNCROPPED, Viewport
from core.fractal.view.exports.animations import FRAME_SIDE, ZOOM_FRAME_MS
from core.fractal.view.exports.job import Size

LARGEST_TYPED = 999_999


class ExportChoice(NamedTuple):
    name: str
    about: str
    formats: dict[str, str]  # a name for each extension
    sizes: dict[str, Size]  # presets, of which the first is the default
    frame_ms: int = 0  # in the preview, if it moves


_WHOLE = "Shape of the area"
_VIDEO: dict[str, Size] = {"Small": Viewport(640, 360), "HD": Viewport(1280, 720), "Full HD": Viewport(1920, 1080)}

PICTURE = ExportChoice(
    "Picture",
    "In the colours and shading of the window, with no marks.",
    {".png": "PNG picture"},
    {
        "4K": Viewport(3840, 2160),
        "Quad HD": Viewport(2560, 1440),
        "Full HD": Viewport(1920, 1080),
        "Phone": Viewport(1290, 2796),
        "A4 at 300 dpi": Viewport(2480, 3508),
        _WHOLE: 2187,
    },
)
ZOOM = ExportChoice(
    "Zoom",
    "An endless zoom, about a point near the frame's middle.",
    {".gif": "Animated GIF", ".webp": "Animated WebP, much smaller"},
    {**_VIDEO, "Phone": Viewport(1080, 1920), _WHOLE: FRAME_SIDE},
    ZOOM_FRAME_MS,
)
ITERATIONS = ExportChoice(
    "Iterations",
    "An animated GIF of each iteration up to this one.",
    {".gif": "Animated GIF"},
    {_WHOLE: FRAME_SIDE, **_VIDEO},
    400,
)
CELLS = ExportChoice(
    "Cells",
    "Every cell, for other programs to read.",
    {".txt": "Text", ".npy": "numpy array", ".rle": "Golly pattern", ".png": "Two-colour PNG"},
    {},
)
COUNTS = ExportChoice("Counts", "A CSV table of each iteration's side and count, in full.", {".csv": "CSV table"}, {})
SLIDE = ExportChoice("Slide", "A part of the lesson, for a talk or a handout.", {}, {}, 1200)
EXPORT_CHOICES = {choice.name: choice for choice in (PICTURE, ZOOM, ITERATIONS, SLIDE, CELLS, COUNTS)}

AREAS = VIEW, WHOLE_GRID, REGION = "The view", "Whole grid", "Region"
DETAILS = BEST, AS_ON_SCREEN, FINEST = "Best", "As on screen", "Finest"
SPEEDS = {"¼×": 0.25, "½×": 0.5, "1×": 1.0, "2×": 2.0, "4×": 4.0}
SMALLEST_FRAME = 0.1

_Pixels = Annotated[int, msgspec.Meta(ge=1, le=LARGEST_TYPED)]
_Share = Annotated[float, msgspec.Meta(ge=0, le=1)]


class ExportSettings(msgspec.Struct):
    """The dialog as it was left. Options are kept by name, and one that is not on offer gives way to the default."""

    choice: str = PICTURE.name
    area: str = VIEW
    detail: str = BEST
    speed: str = "1×"
    formats: dict[str, str] = {}  # by choice
    sizes: dict[str, Annotated[list[_Pixels], msgspec.Meta(min_length=1, max_length=2)]] = {}
    iterations: str = ""
    slide: str = ""
    slide_format: str = ""
    # The region holds only for a grid of the same side, and the frame's place only for the same region.
    side: str = ""
    region: str = ""
    crop: tuple[_Share, _Share, Annotated[float, msgspec.Meta(ge=SMALLEST_FRAME, le=1)]] = UNCROPPED
