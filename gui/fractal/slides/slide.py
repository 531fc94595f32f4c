"""What all slides share: one size to lay out in, colours, and ways to write."""

from dataclasses import dataclass
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QImage, QPainter, QTransform

from core.fractal import Fractal
from gui.fractal.exploration import Exploration
from gui.fractal.pattern_view import CellInks, cell_inks
from gui.kit.text import LEFT
from gui.kit.theme import Theme, font, theme

WIDTH, HEIGHT, MARGIN = 1280, 720, 40
# A slide that is mainly a grid has it on the left, and words beside it.
GRID = QRectF(MARGIN, MARGIN, HEIGHT - 2 * MARGIN, HEIGHT - 2 * MARGIN)
BESIDE = QRectF(HEIGHT + 8, MARGIN, WIDTH - HEIGHT - 8 - MARGIN, GRID.height())
_WRAPPED = Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignLeft | Qt.TextFlag.TextWordWrap


class SlideStyle(NamedTuple):
    """Carried along, since the process that writes files has no window to ask."""

    look: Theme
    inks: CellInks

    @staticmethod
    def of(state: Exploration) -> "SlideStyle":
        return SlideStyle(theme(), cell_inks(state.colours))


@dataclass(frozen=True)
class Slide:
    fractal: Fractal
    iteration: int
    style: SlideStyle

    def draw(self, painter: QPainter) -> None:
        """Within WIDTH × HEIGHT."""
        raise NotImplementedError

    def words(self) -> str:
        """For a screen reader."""
        raise NotImplementedError

    def paint(self, painter: QPainter, size: QSizeF) -> None:
        painter.fillRect(QRectF(QPointF(), size), QColor(self.style.look.panel))
        painter.save()
        painter.setTransform(fitted(size), combine=True)
        self.draw(painter)
        painter.restore()

    def image(self, width: int) -> QImage:
        # With an alpha channel, text gets no coloured fringes that are meant for one kind of screen.
        image = QImage(width, width * HEIGHT // WIDTH, QImage.Format.Format_ARGB32_Premultiplied)
        with QPainter(image) as painter:
            self.paint(painter, QSizeF(image.size()))
        return image


def fitted(size: QSizeF) -> QTransform:
    """From a slide's units to the middle of an area."""
    scale = min(size.width() / WIDTH, size.height() / HEIGHT)
    return QTransform(scale, 0, 0, scale, (size.width() - WIDTH * scale) / 2, (size.height() - HEIGHT * scale) / 2)


def write(
    painter: QPainter,
    rect: QRectF,
    text: str,
    size: int,
    ink: str,
    alignment: Qt.AlignmentFlag = LEFT,
    *,
    bold: bool = False,
) -> None:
    """One line, made smaller if it is too long: a number must not lose digits."""
    needed = text_width(text, size, bold=bold)
    painter.setFont(font(size if needed <= rect.width() else max(1, int(size * rect.width() / needed)), bold=bold))
    painter.setPen(QColor(ink))
    painter.drawText(rect, alignment | Qt.AlignmentFlag.AlignAbsolute | Qt.TextFlag.TextDontClip, text)


def write_paragraph(painter: QPainter, rect: QRectF, text: str, size: int, ink: str) -> None:
    """Made smaller if a wide font needs more lines than there is room for."""
    while QFontMetricsF(font(size)).boundingRect(rect, _WRAPPED, text).height() > rect.height() and size > 8:
        size -= 1
    painter.setFont(font(size))
    painter.setPen(QColor(ink))
    painter.drawText(rect, _WRAPPED, text)


def text_width(text: str, size: int, *, bold: bool = False) -> float:
    return QFontMetricsF(font(size, bold=bold)).horizontalAdvance(text)
