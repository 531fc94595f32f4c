"""The map of states: a column for each layer, the shortest solutions, and the player's path."""

import time
from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QEvent, QLineF, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from core.numbers import shorten
from core.teleporter.model.puzzle import State
from core.teleporter.survey.state_map import StateMap
from gui.kit.icons import draw_glyph
from gui.kit.text import CENTRE, draw_text
from gui.kit.theme import faded, font, theme
from gui.kit.timers import repeating
from gui.kit.widgets import ARROWS, PRESS_KEYS, draw_box

_SIDE_MARGIN, _TOP_MARGIN, _LABELS_HEIGHT = 30, 12, 22
_LINES_AT_ONCE, _SLICE_SECONDS = 150, 0.008
_REACH = 14


def _brief(size: int) -> str:
    for unit, letter in ((10**6, "M"), (10**3, "k")):
        if 10 * unit <= size < 1000 * unit:
            return f"{size // unit}{letter}"
    return shorten(size, 7)


class MapView(QWidget):
    previewed = Signal(object)  # the number of a state, or None
    chosen = Signal(int)

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Map of states")
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setMinimumHeight(110)
        self.map: StateMap | None = None
        self.points: NDArray[np.float64] = np.zeros((0, 2))
        self.trail: Sequence[State] = ()
        self.solution: list[int] = []
        self._layers: list[int] = []
        self._pointed: int | None = None
        self._backdrop = QImage()
        # Tens of thousands of edges take longer than a frame, so they are drawn a slice at a time.
        self._drawing: Iterator[None] = iter(())
        self._slices = repeating(self, 0, self._draw_slice)

    def show_map(self, state_map: StateMap | None, layers: list[int]) -> None:
        self.map, self._layers, self.solution = state_map, layers, []
        self._point_at(None)
        self._redraw()

    def show_paths(self, trail: Sequence[State], solution: list[int]) -> None:
        self.trail, self.solution = trail, solution
        self.update()

    def picture(self) -> QImage:
        while self._slices.isActive():
            self._draw_slice()
        return self.grab().toImage()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._redraw()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._redraw()

    def paintEvent(self, _event: QPaintEvent) -> None:
        look = theme()
        with QPainter(self) as painter:
            painter.drawImage(0, 0, self._backdrop)
            if self.map is None:
                return
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            trail = [self.map.number_of(state) for state in self.trail]
            for path, ink, width in ((self.solution, look.gold, 3.5), (trail, look.text, 2.2)):
                painter.setPen(QPen(QColor(ink), width, c=Qt.PenCapStyle.RoundCap))
                for a, b in pairwise(path):
                    if a is not None and b is not None:
                        painter.drawLine(self._point(a), self._point(b))
            graph = self.map.graph
            on_route = np.flatnonzero(graph.onward > 0)
            for goal in on_route[graph.layer[on_route] == graph.layer[on_route].max(initial=0)][:40]:
                draw_glyph(painter, self._around(goal, 13), "star", look.gold)
            if trail and trail[-1] is not None:
                draw_box(painter, self._around(trail[-1], 4.5), 5, look.text, look.panel, 1)
            if self._pointed is not None:
                draw_box(painter, self._around(self._pointed, 8), 8, None, look.good, 2.5)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        distances = np.hypot(*(self.points - (event.position().x(), event.position().y())).T)
        self._point_at(int(distances.argmin()) if len(distances) and distances.min() <= _REACH else None)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.mouseMoveEvent(event)
        self._choose()

    def leaveEvent(self, _event: QEvent) -> None:
        self._point_at(None)

    def focusOutEvent(self, _event: QEvent) -> None:
        self._point_at(None)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if (step := ARROWS.get(Qt.Key(event.key()))) and self.map:
            offsets = self.points - self.points[self._pointed or 0]
            along = offsets @ step
            ahead = np.flatnonzero((along > 0) & ((offsets[:, 0] == 0) | bool(step[0])))
            if self._pointed is None:
                self._point_at(0)
            elif len(ahead):
                self._point_at(int(ahead[(1000 * along + abs(offsets[:, 1]))[ahead].argmin()]))
        elif event.key() in PRESS_KEYS:
            self._choose()
        else:
            super().keyPressEvent(event)

    def _choose(self) -> None:
        if (state := self._pointed) is not None:
            self._point_at(None)
            self.chosen.emit(state)

    def _point_at(self, state: int | None) -> None:
        if state != self._pointed:
            self._pointed = state
            self.setCursor(Qt.CursorShape.ArrowCursor if state is None else Qt.CursorShape.PointingHandCursor)
            self.previewed.emit(state)
            self.update()

    def _point(self, state: int) -> QPointF:
        return QPointF(*self.points[state].tolist())

    def _around(self, state: int, radius: float) -> QRectF:
        return QRectF(self._point(state), self._point(state)).adjusted(-radius, -radius, radius, radius)

    def _redraw(self) -> None:
        self._backdrop = QImage(self.size() * self.devicePixelRatioF(), QImage.Format.Format_RGB32)
        self._backdrop.setDevicePixelRatio(self.devicePixelRatioF())
        self._backdrop.fill(QColor(theme().panel))
        self.points, self._drawing = np.zeros((0, 2)), iter(())
        if self.map:
            layer = self.map.graph.layer
            pitch = (self.width() - 2 * _SIDE_MARGIN) / max(len(self._layers) - 1, int(layer.max()), 1)
            half = (self.height() - _TOP_MARGIN - _LABELS_HEIGHT) / 2
            self.points = np.column_stack(
                [_SIDE_MARGIN + layer * pitch, _TOP_MARGIN + half * (1 + 2 * self.map.rows / np.bincount(layer).max())]
            )
            self._drawing = self._draw_backdrop(self.map, pitch)
        self._slices.start()
        self.update()

    def _draw_slice(self) -> None:
        deadline = time.monotonic() + _SLICE_SECONDS
        self.update()
        for _ in self._drawing:
            if time.monotonic() > deadline:
                return
        self._slices.stop()

    def _draw_backdrop(self, state_map: StateMap, pitch: float) -> Iterator[None]:
        look, graph = theme(), state_map.graph
        self._draw_layer_sizes(pitch, with_bars=not state_map.whole)
        on_route = graph.onward > 0
        picked = on_route[graph.edges].all(axis=1) & (np.diff(graph.layer[graph.edges]).ravel() > 0)
        for edges, ink, weight in ((graph.edges[~picked], look.faint, 9), (graph.edges[picked], look.accent, 11)):
            pen = QPen(faded(ink, min(0.9, max(0.05, weight / (len(edges) + 1) ** 0.5))), 1.8 if len(edges) < 60 else 0)
            for first in range(0, len(edges), _LINES_AT_ONCE):
                with QPainter(self._backdrop) as painter:
                    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                    painter.setPen(pen)
                    ends = self.points[edges[first : first + _LINES_AT_ONCE]].reshape(-1, 4)
                    painter.drawLines([QLineF(*line) for line in ends.tolist()])
                yield
        radius = max(1.0, min(4.0, self.height() / np.bincount(graph.layer).max() / 3.2))
        for states in np.array_split(on_route.argsort(kind="stable"), len(on_route) // _LINES_AT_ONCE + 1):
            with QPainter(self._backdrop) as painter:
                for state in states:
                    size = radius + 0.6 * on_route[state]
                    draw_box(painter, self._around(state, size), size, look.accent if on_route[state] else look.muted)
            yield

    def _draw_layer_sizes(self, pitch: float, *, with_bars: bool) -> None:
        floor, every = self.height() - _LABELS_HEIGHT, int(34 // max(pitch, 1)) + 1
        with QPainter(self._backdrop) as painter:
            for depth, size in enumerate(self._layers):
                x = _SIDE_MARGIN + depth * pitch
                if with_bars:
                    height, width = 2 + (floor - _TOP_MARGIN) * (size / max(self._layers)), min(pitch * 0.7, 44)
                    draw_box(painter, QRectF(x - width / 2, floor - height, width, height), 3, theme().hover)
                if depth % every == 0:
                    draw_text(painter, QRectF(x - 40, floor + 3, 80, 16), _brief(size), font(11), theme().muted, CENTRE)
