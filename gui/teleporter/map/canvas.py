"""The picture of the map: its backdrop, the layers' sizes, and the paths and marks on it."""

import time
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

import numpy as np
from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent, QPen, QResizeEvent
from PySide6.QtWidgets import QWidget

from core.numbers import shorten
from core.teleporter.model.puzzle import State
from core.teleporter.survey.state_map import Points, StateMap
from gui.kit.icons import draw_glyph
from gui.kit.styling import scale_of
from gui.kit.text import CENTRE, draw_text
from gui.kit.theme import font, theme
from gui.kit.timers import repeating
from gui.kit.widgets import draw_box
from gui.teleporter.map.backdrop import Backdrop, around, edge_lines
from gui.teleporter.map.boards import SmallBoards
from gui.teleporter.map.camera import LABELS_HEIGHT, MapCamera

_SLICE_SECONDS = 0.008
_MOST_STARS = 40
_LEAST_LOUPE = 236  # high enough for names

_small_boards = lru_cache(maxsize=3)(SmallBoards)


def _brief(size: int) -> str:
    for unit, letter in ((10**6, "M"), (10**3, "k")):
        if 10 * unit <= size < 1000 * unit:
            return f"{size // unit}{letter}"
    return shorten(size, 7)


class MapCanvas(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.map: StateMap | None = None
        self.camera = MapCamera(1, 1, 1, 1)
        self.places: Points = np.zeros((0, 2))  # by state: its column and row, from the middle of the map
        self.trail: Sequence[State] = ()
        self.solution: list[int] = []
        self.pointed: int | None = None
        self.has_loupe = False  # shows the state that is pointed at, where no board does
        self._layers: list[int] = []
        self._shown: Backdrop | None = None
        self._coming: Backdrop | None = None
        self._slices = repeating(self, 0, self._draw_slice)

    @property
    def points(self) -> Points:
        return self.camera.to_view(self.places)

    @property
    def is_drawn(self) -> bool:
        return not self._slices.isActive()

    def show_map(self, state_map: StateMap | None, layers: list[int]) -> None:
        """`layers` are the sizes of all, for a map that is not whole."""
        self.map, self.solution, self.places = state_map, [], np.zeros((0, 2))
        if state_map:
            sizes = np.bincount(state_map.graph.layer)
            self._layers = sizes.tolist() if state_map.whole else layers
            self.camera = MapCamera(self.width(), self.height(), max(len(self._layers), len(sizes)), int(sizes.max()))
            self.places = np.column_stack([state_map.graph.layer - (self.camera.columns - 1) / 2, state_map.rows])
        self._start_afresh()

    def show_paths(self, trail: Sequence[State], solution: list[int]) -> None:
        self.trail, self.solution = trail, solution
        self.update()

    def look_through(self, camera: MapCamera) -> None:
        self.camera = camera
        self._slices.start()
        self.update()

    def picture(self) -> QImage:
        while not self.is_drawn:
            self._draw_slice()
        return self.grab().toImage()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self.look_through(replace(self.camera, width=self.width(), height=self.height()).zoomed(1, np.zeros(2)))

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.DevicePixelRatioChange):
            self._start_afresh()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme().panel))
            if self.map is None:
                return
            if backdrop := self._shown or self._coming:
                painter.drawImage(backdrop.rect_for(self.camera), backdrop.image)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._draw_marks(painter, self.map)
            self._draw_layer_sizes(painter)
            loupe = max(_LEAST_LOUPE, 0.28 * self.height())
            if self.has_loupe and self.pointed is not None and self.camera.board[1] < _LEAST_LOUPE:
                self._draw_loupe(painter, self._boards(loupe), self.map.states[self.pointed], self.points[self.pointed])

    def _start_afresh(self) -> None:
        self._shown = self._coming = None
        self.look_through(self.camera)

    def _draw_slice(self) -> None:
        """A backdrop is finished even if the camera has moved on, so that a long drag does not run into a blank."""
        if self.map is None or (self._shown and self._shown.camera == self.camera and not self._coming):
            self._slices.stop()
            return
        deadline, bars = time.monotonic() + _SLICE_SECONDS, [] if self.map.whole else self._layers
        if self._coming is None or (self._shown is None and self._coming.camera != self.camera):
            self._coming = Backdrop(self.map, bars, self.camera, self.points, self.devicePixelRatioF(), self._boards)
        if not any(time.monotonic() > deadline for _ in self._coming.slices):
            self._shown, self._coming = self._coming, None
        if self._coming is None or self._shown is None:
            self.update()

    def _boards(self, height: float) -> SmallBoards:
        assert self.map
        return _small_boards(self.map.puzzle, height, self.devicePixelRatioF(), theme())

    def _draw_marks(self, painter: QPainter, state_map: StateMap) -> None:
        look, graph, points, half = theme(), state_map.graph, self.points, self.camera.board / 2
        trail = list(map(state_map.number_of, self.trail))
        own = graph.edges[(graph.edges == self.pointed).any(axis=1)] if self.pointed is not None else []
        played = [pair for pair in pairwise(trail) if None not in pair]
        for edges, ink, width in (
            (own, look.good, 1.2),
            (pairwise(self.solution), look.gold, 3.5),
            (played, look.text, 2.2),
        ):
            painter.setPen(QPen(QColor(ink), width, c=Qt.PenCapStyle.RoundCap))
            painter.drawLines(edge_lines(points, np.array(list(edges), int), self.camera))
        if trail and trail[-1] is not None:
            fill, edge, reach = (None, look.text, half + 1) if half.any() else (look.text, look.panel, 4.5)
            draw_box(painter, around(points[trail[-1]], reach), 5, fill, edge, 3 if half.any() else 1)
        for goal in graph.goals[:_MOST_STARS]:
            draw_glyph(painter, around(points[goal] + half * (1, -1), 13), "star", look.gold)
        if self.pointed is not None:
            draw_box(painter, around(points[self.pointed], half + (3 if half.any() else 8)), 8, None, look.good, 2.5)

    def _draw_layer_sizes(self, painter: QPainter) -> None:
        camera, floor = self.camera, self.height() - LABELS_HEIGHT
        painter.fillRect(0, floor + 1, self.width(), LABELS_HEIGHT, QColor(theme().panel))
        left = camera.to_view(np.array([(1 - camera.columns) / 2, 0]))[0]
        size = min(round(11 * scale_of(self)), LABELS_HEIGHT - 6)
        for layer in range(0, len(self._layers), int(3.1 * size // camera.pitch[0]) + 1):
            place = QRectF(left + layer * camera.pitch[0] - 40, floor + 1, 80, LABELS_HEIGHT - 2)
            draw_text(painter, place, _brief(self._layers[layer]), font(size), theme().muted, CENTRE)

    def _draw_loupe(self, painter: QPainter, boards: SmallBoards, state: State, point: Points) -> None:
        half = np.array([boards.size.width(), boards.size.height()]) / 2
        room = np.array([self.width(), self.height() - LABELS_HEIGHT])
        # In the far corner, clear of the state's own edges.
        frame = around(np.where(point < room / 2, room - half - 8, half + 8), half)
        boards.draw(painter, frame.center(), state)
        draw_box(painter, frame, frame.height() / 20, None, theme().good, 1.5)
