"""An icon on a disc of its own colour."""

from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.kit.theme import faded, theme
from gui.teleporter.board.art.primitives import draw_disc, draw_icon


class Medal(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.icon, self._colour = "blank", "muted"

    def show_icon(self, icon: str, colour: str) -> None:
        """`colour` is one of the theme's."""
        self.icon, self._colour = icon, colour
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        colour, centre = getattr(theme(), self._colour), self.rect().toRectF().center()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_disc(painter, centre, self.width(), faded(colour, 0.16))
            draw_icon(painter, centre, self.width() * 0.58, self.icon, colour)
