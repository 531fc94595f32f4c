"""The whole grid in a corner of the heatmap, with the part in view marked."""

from fractions import Fraction
from functools import lru_cache

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QWidget

from gui.fractal.canvas.heatmap import Heatmap
from gui.fractal.canvas.thumbnails import thumbnail
from gui.fractal.exploration import Exploration
from gui.kit.styling import scale_of
from gui.kit.theme import faded, theme

_SIDE, _BORDER, _MARGIN = 122, 3, 12


class Minimap(QWidget):
    def __init__(self, heatmap: Heatmap, exploration: Exploration) -> None:
        super().__init__(heatmap)
        self._heatmap, self._exploration = heatmap, exploration
        self._thumbnail = lru_cache(maxsize=1)(thumbnail)
        self._iteration = exploration.iteration
        exploration.settled.connect(self._follow_iteration)
        self.setAccessibleName("Minimap")
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        heatmap.redrawn.connect(self._follow)
        self.hide()

    def paintEvent(self, _event: QPaintEvent) -> None:
        state, camera, view = self._exploration, self._heatmap.camera, self._heatmap.view_size
        if not state.fractal.reaches(self._iteration):
            return
        area = QRectF(_BORDER, _BORDER, self._side, self._side)
        seen = QRectF(0, 0, self._side * (view.width / camera.size), self._side * (view.height / camera.size))
        seen.moveCenter(area.topLeft() + QPointF(*camera.middle()) * self._side)
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme().panel))
            pixels = round(self._side * self.devicePixelRatioF())
            painter.drawImage(area, self._thumbnail(state.fractal, self._iteration, pixels, state.colours))
            painter.setClipRect(area)
            x, y = seen.center().x(), seen.center().y()
            for colour, width in ((faded("black", 0.7), 3), (QColor("white"), 1)):
                painter.setPen(QPen(colour, width))
                if seen.width() > 6:
                    painter.drawRect(seen)
                else:
                    painter.drawLines([QLineF(x, 0, x, self.height()), QLineF(0, y, self.width(), y)])

    def mousePressEvent(self, event: QMouseEvent) -> None:
        x, y = (Fraction(round(place) - _BORDER, self._side) for place in (event.position().x(), event.position().y()))
        self._heatmap.look(self._heatmap.camera.centred(x, y))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    @property
    def _side(self) -> int:
        return round(_SIDE * scale_of(self._heatmap))

    def _follow_iteration(self) -> None:
        self._iteration = self._exploration.iteration
        self.update()

    def _follow(self) -> None:
        heatmap = self._heatmap
        self.setVisible(self._exploration.viewable and heatmap.camera.size > min(heatmap.view_size))
        self.setFixedSize(self._side + 2 * _BORDER, self._side + 2 * _BORDER)
        self.move(_MARGIN, heatmap.height() - self.height() - _MARGIN)
        self.update()
