"""Pointing at the map, choosing a state of it, zooming and panning."""

import numpy as np
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from core.teleporter.survey.state_map import Points, StateMap
from gui.kit.pinch import Pinch
from gui.kit.widgets import ARROWS, PRESS_KEYS
from gui.teleporter.map.canvas import MapCanvas

ZOOM_STEP, FIT = 1.5, 0  # factors
_REACH = 14
# They are the board's shortcuts, unless the map has the focus.
_ZOOM_KEYS = {
    Qt.Key.Key_Plus: ZOOM_STEP,
    Qt.Key.Key_Equal: ZOOM_STEP,
    Qt.Key.Key_Minus: 1 / ZOOM_STEP,
    Qt.Key.Key_F: FIT,
}


def _pair(point: QPointF) -> Points:
    return np.array([point.x(), point.y()])


class MapView(MapCanvas):
    previewed = Signal(object)  # the number of a state, or None
    chosen = Signal(int)
    escaped = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Map of states")
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumHeight(64)
        self._held: Points | None = None  # where the pointer was, while its button is down
        self._panning = False
        Pinch(self, lambda factor, point: self.zoom_by(factor, _pair(point)))

    def show_map(self, state_map: StateMap | None, layers: list[int]) -> None:
        self._point_at(None)
        super().show_map(state_map, layers)

    def set_loupe(self, on: bool) -> None:
        self._point_at(None)
        self.has_loupe = on

    def zoom_by(self, factor: float, around: Points | None = None) -> None:
        """Unless told where, towards the state that is pointed at, or else the one nearest to the middle."""
        if self.map is None:
            return
        if around is None:
            offsets = self.points - _pair(QRectF(self.rect()).center())
            around = self.points[np.hypot(*offsets.T).argmin() if self.pointed is None else self.pointed]
        self.look_through(self.camera.zoomed(factor, around))

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride and event.key() in _ZOOM_KEYS:
            event.accept()
            return True
        return super().event(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        self.zoom_by(ZOOM_STEP ** (event.angleDelta().y() / 120), _pair(event.position()))
        self._point_near(_pair(event.position()))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._held = _pair(event.position()) if event.button() == Qt.MouseButton.LeftButton else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = _pair(event.position())
        if self._held is None:
            self._point_near(point)
        elif self._panning or abs(point - self._held).sum() >= QApplication.startDragDistance():
            self._point_at(None)
            self.setCursor(Qt.CursorShape.ClosedHandCursor)
            self.look_through(self.camera.moved(point - self._held))
            self._held, self._panning = point, True

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        clicked = self._held is not None and not self._panning
        self._held, self._panning = None, False
        self.unsetCursor()
        self._point_near(_pair(event.position()))
        if clicked:
            self._choose()

    def leaveEvent(self, _event: QEvent) -> None:
        self._point_at(None)

    def focusOutEvent(self, _event: QEvent) -> None:
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in ARROWS and self.map:
            self._step(ARROWS[key])
        elif key in PRESS_KEYS:
            self._choose()
        elif key in _ZOOM_KEYS:
            self.zoom_by(_ZOOM_KEYS[key])
        elif key == Qt.Key.Key_Escape:
            self.escaped.emit()
        else:
            super().keyPressEvent(event)

    def _step(self, way: tuple[int, int]) -> None:
        offsets = self.places - self.places[self.pointed or 0]
        along = offsets @ way
        ahead = np.flatnonzero((along > 0) & ((offsets[:, 0] == 0) | bool(way[0])))
        if self.pointed is None:
            self._point_at(int(self.camera.sees(self.points).argmax()))
        elif len(ahead):
            self._point_at(int(ahead[np.lexsort((abs(offsets[ahead, 1]), along[ahead]))[0]]))
        self.look_through(self.camera.showing(self.places[self.pointed]))

    def _choose(self) -> None:
        if (state := self.pointed) is not None:
            self._point_at(None)
            self.chosen.emit(state)

    def _point_near(self, point: Points) -> None:
        offsets = abs(self.points - point)
        near = np.flatnonzero((offsets <= np.maximum(self.camera.board / 2, _REACH)).all(axis=1))
        self._point_at(int(near[np.hypot(*offsets[near].T).argmin()]) if len(near) else None)

    def _point_at(self, state: int | None) -> None:
        if state != self.pointed:
            self.pointed = state
            self.setCursor(Qt.CursorShape.ArrowCursor if state is None else Qt.CursorShape.PointingHandCursor)
            if not self.has_loupe:
                self.previewed.emit(state)
            self.update()
