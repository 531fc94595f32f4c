"""From a picture's exact values to colours. All maps stay readable with colour blindness."""

from functools import cache

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage

from core.fractal import Fractal
from core.fractal.view.camera import Camera, Viewport
from core.fractal.view.picture import Picture, render

Colours = NDArray[np.uint8]  # [index, rgb]

COLOUR_MAPS = ("Magma", "Viridis", "Cividis", "Grey")
# Okabe and Ito's palette, with grey for its black.
RULE_COLOURS = ("#e69f00", "#56b4e9", "#009e73", "#f0e442", "#0072b2", "#d55e00", "#cc79a7", "#bbbbbb")
_OFF_BRIGHTNESS = 0.36
_BACKGROUND_BRIGHTNESS = 0.22


@cache
def colour_map(name: str) -> Colours:
    if name == "Grey":
        return np.linspace([16] * 3, [244] * 3, 256).astype(np.uint8)
    table: Colours = pg.colormap.get(name.lower()).getLookupTable(0.05, 0.95, 256, alpha=False)
    return table


def rule_colours(picture: Picture, used: list[int]) -> Colours:
    """`used` are the shapes whose rules fire, in the order of the legend."""
    hue_of = {shape: QColor(RULE_COLOURS[k % len(RULE_COLOURS)]) for k, shape in enumerate(used)}
    colours = []
    for amount, shape in picture.shades:
        hue = hue_of.get(-1 if shape is None else shape, QColor())
        colours.append(np.array([hue.red(), hue.green(), hue.blue()]) * (1 if amount else _OFF_BRIGHTNESS))
    return np.array(colours, np.uint8)


def shade_colours(picture: Picture, map_name: str, highlight: int | None = None) -> Colours:
    levels = np.array(picture.levels())
    colours = colour_map(map_name)[(levels * 255).round().astype(int)]
    if highlight is not None and picture.tile == 1:
        inside = np.array([shade.shape == highlight for shade in picture.shades])
        colours[inside & (levels == 0)] = colour_map(map_name)[110]
        colours[~inside] = (12 + levels[~inside] * 255 * _BACKGROUND_BRIGHTNESS)[:, None]
    return colours


def thumbnail(fractal: Fractal, iteration: int, side: int, map_name: str) -> QImage:
    """The whole grid, rendered at a side that tiles divide evenly so that it shows no moiré."""
    exact = 243 if side <= 400 else 729
    picture = render(fractal, iteration, Camera(exact), Viewport(exact, exact))
    image = QImage(picture.pixels.data, exact, exact, exact, QImage.Format.Format_Indexed8)
    image.setColorTable([QColor(*rgb).rgb() for rgb in shade_colours(picture, map_name).tolist()])
    smooth = Qt.TransformationMode.SmoothTransformation
    return image.convertToFormat(QImage.Format.Format_RGB32).scaled(side, side, mode=smooth)
