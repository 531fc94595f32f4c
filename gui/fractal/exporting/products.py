"""What can be exported."""

from typing import NamedTuple

from core.fractal.view.exports.animations import FRAME_SIDE, ZOOM_FRAME_MS


class Product(NamedTuple):
    name: str
    about: str
    formats: dict[str, str]  # a name for each extension
    size: int = 0  # pixels to begin with, if it has a size
    frame_ms: int = 0  # in the preview, if it moves


PICTURE = Product("Picture", "In the colours and shading of the window, with no marks.", {".png": "PNG picture"}, 2187)
ZOOM = Product(
    "Zoom",
    "An endless zoom, about a point near the middle where the fractal contains itself.",
    {".gif": "Animated GIF", ".webp": "Animated WebP"},
    FRAME_SIDE,
    ZOOM_FRAME_MS,
)
ITERATIONS = Product(
    "Iterations", "A frame for each iteration up to this one.", {".gif": "Animated GIF"}, FRAME_SIDE, 400
)
CELLS = Product(
    "Cells",
    "Every cell, for other programs to read.",
    {".txt": "Text", ".npy": "numpy array", ".rle": "Golly pattern", ".png": "Two-colour PNG"},
)
COUNTS = Product("Counts", "The side and the count of each iteration, in full.", {".csv": "CSV table"})
PRODUCTS = PICTURE, ZOOM, ITERATIONS, CELLS, COUNTS
