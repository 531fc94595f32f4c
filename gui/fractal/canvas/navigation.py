"""Panning and zooming the heatmap: by drag, wheel, pinch, keys and menu entries."""

import math
import time

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from core.fractal.view.camera import Camera
from core.fractal.view.places import describe_view, parse_place
from gui.fractal.canvas.heatmap import Heatmap
from gui.fractal.exploration import Exploration
from gui.kit.dialogs import ask_text
from gui.kit.pinch import Pinch
from gui.kit.timers import repeating
from gui.kit.widgets import ARROWS, PRESS_KEYS
from gui.services.page_services import PageServices

_DOUBLINGS_PER_NOTCH = 0.4
_KEY_PAN = 60
_GLIDE_SHARE = 0.4  # of the zoom still to do, per frame
# Zooming on without a pause speeds up, so that thousands of levels pass in seconds.
_PAUSE = 0.25
_STEADY_DOUBLINGS = 8
_DEEP_DOUBLINGS = 40


class Navigation(QObject):
    hovered = Signal(object)  # a Cell or None
    picked = Signal()

    def __init__(self, heatmap: Heatmap, exploration: Exploration) -> None:
        super().__init__(heatmap)
        self._heatmap, self._exploration = heatmap, exploration
        self._grabbed: QPointF | None = None
        self._dragging = False
        self._pointer: QPointF | None = None
        self._anchor = (0, 0)
        self._to_zoom = self._run = self._last_zoom = 0.0
        self._glide = repeating(self, 15, self._glide_on)
        heatmap.installEventFilter(self)
        heatmap.viewport().installEventFilter(self)
        heatmap.viewport().setCursor(Qt.CursorShape.CrossCursor)
        heatmap.redrawn.connect(self._report_hover)
        Pinch(heatmap.viewport(), self._pinch)

    def zoom(self, doublings: float, at: QPointF | None = None) -> None:
        now = time.monotonic()
        keeps_on = now - self._last_zoom < _PAUSE and self._run * doublings > 0
        self._run, self._last_zoom = doublings + (self._run if keeps_on else 0), now
        if self._exploration.side.bit_length() > _DEEP_DOUBLINGS:
            doublings *= 2 ** min(max(abs(self._run) - _STEADY_DOUBLINGS, 0) / 2, 10)
        self._to_zoom = doublings + (self._to_zoom if keeps_on else 0)
        self._anchor = self._from_middle(at)
        self._glide.start()
        self._glide_on()

    def stop(self) -> None:
        self._glide.stop()
        self._to_zoom = 0

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            return event.type() == QEvent.Type.KeyPress and self._press_key(event)
        if watched is self._heatmap:
            return False
        if isinstance(event, QWheelEvent):
            self.zoom(event.angleDelta().y() / 120 * _DOUBLINGS_PER_NOTCH, event.position())
        elif isinstance(event, QMouseEvent):
            self._mouse(event)
        else:
            if event.type() == QEvent.Type.Leave:
                self._pointer = None
                self._report_hover()
            return False
        return True

    def _mouse(self, event: QMouseEvent) -> None:
        heatmap, point = self._heatmap, event.position()
        self._pointer = point
        if event.type() == QEvent.Type.MouseMove:
            self._move(point)
        elif event.button() != Qt.MouseButton.LeftButton:
            return
        elif event.type() == QEvent.Type.MouseButtonPress:
            self.stop()
            self._grabbed, self._dragging = point, False
            heatmap.setFocus()
        elif event.type() == QEvent.Type.MouseButtonDblClick:
            self.zoom(math.log2(3), point)
        else:
            if self._grabbed is not None and not self._dragging:
                self._pick(point)
            self._grabbed = None
            heatmap.viewport().setCursor(Qt.CursorShape.CrossCursor)

    def _move(self, point: QPointF) -> None:
        heatmap = self._heatmap
        if self._grabbed is None:
            self._report_hover()
        elif self._dragging or (point - self._grabbed).manhattanLength() >= QApplication.startDragDistance() / 2:
            (x, y), (old_x, old_y) = heatmap.device_point(point), heatmap.device_point(self._grabbed)
            self._grabbed, self._dragging = point, True
            heatmap.viewport().setCursor(Qt.CursorShape.ClosedHandCursor)
            heatmap.look(heatmap.camera.panned(x - old_x, y - old_y))

    def _press_key(self, event: QKeyEvent) -> bool:
        heatmap, state, key = self._heatmap, self._exploration, Qt.Key(event.key())
        if key in ARROWS and event.modifiers() & Qt.KeyboardModifier.ShiftModifier:
            x, y = (max(0, min(at + by, state.side - 1)) for at, by in zip(state.pinned, ARROWS[key], strict=True))
            state.go_to(state.iteration, (x, y))
            heatmap.look(heatmap.camera.on_cell(state.side, x, y))
        elif key in ARROWS:
            step = -round(_KEY_PAN * heatmap.devicePixelRatioF())
            heatmap.look(heatmap.camera.panned(ARROWS[key][0] * step, ARROWS[key][1] * step))
        elif key in PRESS_KEYS:
            self._pick(QPointF(heatmap.width() / 2, heatmap.height() / 2))
        elif key == Qt.Key.Key_Escape:
            state.set(pin_shown=False, highlight=None, wrong_cells=None)
        else:
            return False
        return True

    def _pick(self, point: QPointF) -> None:
        if cell := self._heatmap.cell_at(point):
            self._exploration.go_to(self._exploration.iteration, cell)
            self.picked.emit()

    def _pinch(self, factor: float, at: QPointF) -> None:
        self._anchor = self._from_middle(at)
        self._zoom_now(math.log2(factor))

    def _glide_on(self) -> None:
        step = self._to_zoom if abs(self._to_zoom) < 0.02 else self._to_zoom * _GLIDE_SHARE
        self._to_zoom -= step
        self._zoom_now(step)
        if not self._to_zoom:
            self._glide.stop()

    def _zoom_now(self, doublings: float) -> None:
        heatmap = self._heatmap
        heatmap.look(heatmap.camera.zoomed(doublings, heatmap.view_size, self._exploration.side, *self._anchor))

    def _from_middle(self, point: QPointF | None) -> tuple[int, int]:
        if point is None:
            return 0, 0
        (x, y), (width, height) = self._heatmap.device_point(point), self._heatmap.view_size
        return x - width // 2, y - height // 2

    def _report_hover(self) -> None:
        self.hovered.emit(
            None if self._pointer is None or self._exploration.scrubbing else self._heatmap.cell_at(self._pointer)
        )


class NavigationActions:
    def __init__(
        self, services: PageServices, exploration: Exploration, heatmap: Heatmap, navigation: Navigation
    ) -> None:
        self._services, self._exploration, self._heatmap, self._navigation = services, exploration, heatmap, navigation
        make = services.make
        self.zooms = [
            make.plain("Zoom in", lambda: navigation.zoom(0.6), "+; =; Ctrl++; Ctrl+=", "magnify-plus-outline"),
            make.plain("Zoom out", lambda: navigation.zoom(-0.6), "-; Ctrl+-", "magnify-minus-outline"),
        ]
        self.fit = make.plain("Fit", lambda: self._look(None), "F; Ctrl+0", "fit-to-screen-outline")
        self.one_to_one = make.plain("One cell per pixel", self._show_one_to_one, "1", short="1:1")
        self.go_to = make.plain("Go to…", self._ask_for_place, "Ctrl+G", "crosshairs-gps")
        self.copy_view = make.plain("Copy view", self._copy_view, "Ctrl+Shift+C", "link-variant")

    def view(self) -> str:
        return describe_view(self._exploration.iteration, self._heatmap.camera)

    def go(self, text: str) -> None:
        """To a cell or a `view`."""
        state = self._exploration
        place = parse_place(text, state.fractal, state.iteration, self._heatmap.camera)
        state.go_to(place.iteration, place.cell)
        self._look(place.camera)

    def _ask_for_place(self) -> None:
        prompt = "A cell of this iteration as x, y, however long, or a copied view."
        ask_text(self._services.widget, "Go to", prompt, "Go", self.go)

    def _show_one_to_one(self) -> None:
        self._look(self._heatmap.camera.resized(self._exploration.side))

    def _copy_view(self) -> None:
        self._services.copy(self.view(), "the view: Go to takes it")

    def _look(self, camera: Camera | None) -> None:
        self._navigation.stop()
        self._heatmap.look(camera)
