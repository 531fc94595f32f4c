"""Pictures of the fractal as QImages, for thumbnails and the clipboard."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QImage

from core.fractal import Fractal
from core.fractal.view.camera import Camera, Viewport
from core.fractal.view.painting import Painting, paint


def to_image(painting: Painting) -> QImage:
    height, width = painting.pixels.shape
    image = QImage(painting.pixels.data, width, height, width, QImage.Format.Format_Indexed8)
    image.setColorTable([QColor(*rgb).rgb() for rgb in painting.palette.tolist()])
    return image.convertToFormat(QImage.Format.Format_RGB32)


def thumbnail(fractal: Fractal, iteration: int, side: int, colours: str) -> QImage:
    """The whole grid, rendered at a side that tiles divide evenly so that it shows no moiré."""
    exact = 243 if side <= 400 else 729
    image = to_image(paint(fractal, iteration, Camera(exact), Viewport(exact, exact), colours))
    return image.scaled(side, side, mode=Qt.TransformationMode.SmoothTransformation)
