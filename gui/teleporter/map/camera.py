"""Which part of the map is in view. A layer is a column, and a state a row of it."""

from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from core.teleporter.survey.state_map import Points

BOARD_ASPECT = 1.5
LABELS_HEIGHT = 22
_MARGIN = 10
_COLUMN_TO_ROW = 2.1  # room for a board, and for the edges between two
_LEAST_BOARD, _LARGEST_ROW = 30, 480


@dataclass(frozen=True)
class MapCamera:
    width: float
    height: float
    columns: int
    rows: int  # of the fullest column
    zoom: float = 1
    middle: tuple[float, float] = (0, 0)  # the place in the middle of the view, as columns and rows from the map's

    @property
    def pitch(self) -> Points:
        """From column to column and row to row. The tighter way grows first, so that zooming makes room for boards."""
        least = np.array([_COLUMN_TO_ROW, 1]) * self._tightest * self.zoom
        return np.maximum(self._room / (self.columns, self.rows) * self.zoom**0.25, least)

    @property
    def board(self) -> Points:
        """The size of a state's board, or zeros while states are dots."""
        height = 0.88 * min(self._tightest * self.zoom, _LARGEST_ROW)
        return np.array([BOARD_ASPECT, 1]) * height * (height >= _LEAST_BOARD)

    def to_view(self, places: Points) -> Points:
        return self._centre + (places - self.middle) * self.pitch

    def to_map(self, points: Points) -> Points:
        return (points - self._centre) / self.pitch + self.middle

    def sees(self, points: Points) -> NDArray[np.bool_]:
        """Whether any of a state at each of these points is in view."""
        return np.all(abs(points - self._centre) < (self._room + self.board) / 2 + LABELS_HEIGHT, axis=-1)

    def zoomed(self, factor: float, around: Points) -> "MapCamera":
        most = float(min(_LARGEST_ROW, self._room[1])) / self._tightest
        nearer = replace(self, zoom=max(1, min(self.zoom * factor, most)))
        return nearer.moved(around - nearer.to_view(self.to_map(around)))

    def moved(self, by: Points) -> "MapCamera":
        """The map follows a drag as far as its edge, and once it shows boards, until any of them is in the middle."""
        kept_in_view = self._room / self.pitch * (not self.board.any() or self.zoom == 1)
        reach = np.maximum((self.columns, self.rows) - kept_in_view, 0) / 2
        x, y = np.clip(self.middle - by / self.pitch, -reach, reach).tolist()
        return replace(self, middle=(x, y))

    def showing(self, place: Points) -> "MapCamera":
        """Moved no more than it takes to have all of a state in view."""
        offset, reach = self.to_view(place) - self._centre, np.maximum(self._room - self.board, 0) / 2
        return self.moved(np.clip(offset, -reach, reach) - offset)

    @property
    def _room(self) -> Points:
        return np.maximum((self.width - 2 * _MARGIN, self.height - LABELS_HEIGHT - _MARGIN), 1.0)

    @property
    def _centre(self) -> Points:
        return self._room / 2 + _MARGIN

    @property
    def _tightest(self) -> float:
        return float(min(self._room / (self.columns * _COLUMN_TO_ROW, self.rows)))
