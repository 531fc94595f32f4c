"""A view that fits its scene to its own size, and can be zoomed and panned."""

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QTransform
from PySide6.QtWidgets import QGraphicsView

from gui.teleporter.board.motion import Tween

_LARGEST_SCALE = 3.5


class ZoomingView(QGraphicsView):
    def __init__(self) -> None:
        super().__init__()
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._whole, self._zoom = QSizeF(1, 1), 1.0
        self._covered = self._covered_from = self._covered_to = 0.0
        self._making_way = Tween(self, 260, self._make_way)
        self._making_way.setEasingCurve(QEasingCurve.Type.OutCubic)

    def frame_scene(self, whole: QSizeF) -> None:
        if whole != self._whole:
            self._whole, self._zoom = whole, 1.0
        self._rescale()

    def keep_clear(self, pixels: float) -> None:
        """Shrinks the scene to leave this many pixels free at the bottom, for something that will cover them."""
        if pixels != self._covered_to:
            self._making_way.stop()
            self._covered_from, self._covered_to = self._covered, pixels
            self._making_way.start()

    def zoom_by(self, factor: float, at: QPointF | None = None) -> None:
        point = self.viewport().rect().center() if at is None else at.toPoint()
        anchor = self.mapToScene(point)
        self._zoom = max(1.0, min(self._zoom * factor, _LARGEST_SCALE / self._fitting_scale()))
        self._rescale()
        self.pan_by(QPointF(self.mapFromScene(anchor) - point))

    def fit(self) -> None:
        self.zoom_by(0)

    def pan_by(self, pixels: QPointF) -> None:
        for bar, amount in ((self.horizontalScrollBar(), pixels.x()), (self.verticalScrollBar(), pixels.y())):
            bar.setValue(bar.value() + round(amount))

    def _make_way(self, time: float) -> None:
        self._covered = self._covered_from + (self._covered_to - self._covered_from) * time
        self._rescale()

    def _fitting_scale(self) -> float:
        # A pixel short, so that rounding never makes the fitted scene scroll.
        across, down = self.width() - 1, self.height() - 1 - self._covered
        return max(0.02, min(across / self._whole.width(), down / self._whole.height()))

    def _rescale(self) -> None:
        scale = self._fitting_scale() * self._zoom
        self.setSceneRect(QRectF(QPointF(), self._whole + QSizeF(0, self._covered / scale)))
        self.setTransform(QTransform.fromScale(scale, scale))
        self.resetCachedContent()
