"""The map's states and swaps as an image. Drawing takes longer than a frame, so it is done in slices."""

from collections.abc import Callable, Iterator

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QImage, QPainter, QPen

from core.teleporter.search.seats import Indices
from core.teleporter.survey.state_map import Points, StateMap, edge_strokes
from gui.kit.theme import faded, theme
from gui.kit.widgets import draw_box
from gui.teleporter.map.boards import SmallBoards
from gui.teleporter.map.camera import LABELS_HEIGHT, MapCamera

_AT_ONCE = 100
_MOST_LINES = 8000  # more are only a haze, for which a sample does as well


def edge_lines(points: Points, edges: Indices, camera: MapCamera) -> list[QLineF]:
    strokes = edge_strokes(points[edges], camera.board[0], camera.pitch[0])
    return [QLineF(*line) for line in strokes.reshape(-1, 4).tolist()]


def around(point: Points, half: Points | float) -> QRectF:
    return QRectF(QPointF(*(point - half).tolist()), QPointF(*(point + half).tolist()))


class Backdrop:
    def __init__(
        self,
        state_map: StateMap,
        bars: list[int],
        camera: MapCamera,
        points: Points,
        ratio: float,
        boards: Callable[[float], SmallBoards],
    ) -> None:
        """`bars` are the sizes of layers whose states the map lacks. `boards` gives those of a height."""
        self.camera, self._map, self._points = camera, state_map, points
        self.image = QImage((QSizeF(camera.width, camera.height) * ratio).toSize(), QImage.Format.Format_RGB32)
        self.image.setDevicePixelRatio(ratio)
        self.image.fill(QColor(theme().panel))
        self.slices = self._draw(bars, boards)

    def rect_for(self, camera: MapCamera) -> QRectF:
        """Where its image belongs for another camera, to stand in until that one's is drawn."""
        corners = np.array([(0, 0), (self.camera.width, self.camera.height)])
        return QRectF(*(QPointF(*corner) for corner in camera.to_view(self.camera.to_map(corners)).tolist()))

    def _draw(self, bars: list[int], boards: Callable[[float], SmallBoards]) -> Iterator[None]:
        graph, seen = self._map.graph, self.camera.sees(self._points)
        self._draw_bars(bars)
        # An edge that only passes through the view leads nowhere that one could see.
        wanted = seen[graph.edges].any(axis=1)
        yield from self._draw_edges(graph.edges[wanted & ~self._map.on_route], theme().faint, 9)
        yield from self._draw_edges(graph.edges[wanted & self._map.on_route], theme().accent, 11)
        states, on_route = np.flatnonzero(seen), graph.onward > 0
        if not self.camera.board.any():
            yield from self._draw_dots(states[on_route[states].argsort(kind="stable")], on_route)
            return
        small = boards(self.camera.board[1])
        for state in states.tolist():
            yield
            with QPainter(self.image) as painter:
                small.draw(painter, QPointF(*self._points[state].tolist()), self._map.states[state])
                edge, width = (theme().accent, 2) if on_route[state] else (theme().border, 1)
                frame = around(self._points[state], self.camera.board / 2)
                draw_box(painter, frame, frame.height() / 20, None, edge, width)

    def _draw_bars(self, sizes: list[int]) -> None:
        camera = self.camera
        floor, width = camera.height - LABELS_HEIGHT, min(camera.pitch[0] * 0.7, 44)
        with QPainter(self.image) as painter:
            for layer, size in enumerate(sizes):
                x, height = camera.to_view(np.array([layer - (camera.columns - 1) / 2, 0]))[0], floor - 12
                height = 2 + height * (size / max(sizes))
                draw_box(painter, QRectF(x - width / 2, floor - height, width, height), 3, theme().hover)

    def _draw_edges(self, edges: Indices, ink: str, weight: float) -> Iterator[None]:
        edges = edges[:: len(edges) // _MOST_LINES + 1]
        pen = QPen(faded(ink, min(0.9, weight / (len(edges) + 1) ** 0.5)), 1.8 if len(edges) < 60 else 0)
        for first in range(0, len(edges), _AT_ONCE):
            with QPainter(self.image) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.setPen(pen)
                painter.drawLines(edge_lines(self._points, edges[first : first + _AT_ONCE], self.camera))
            yield

    def _draw_dots(self, states: Indices, on_route: NDArray[np.bool_]) -> Iterator[None]:
        look, radius = theme(), max(1.0, min(5.0, self.camera.pitch[1] / 3.2))
        for first in range(0, len(states), _AT_ONCE):
            with QPainter(self.image) as painter:
                for state in states[first : first + _AT_ONCE]:
                    size, ink = (radius + 0.6, look.accent) if on_route[state] else (radius, look.muted)
                    draw_box(painter, around(self._points[state], size), size, ink)
            yield
