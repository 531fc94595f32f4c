"""Where the map's edges run, in the window and in a picture alike."""

import numpy as np
from numpy.typing import NDArray

Points = NDArray[np.float64]  # [..., 2]


def edge_strokes(ends: Points, board_width: float, column_pitch: float) -> Points:
    """Pairs of points, for pairs of states' centres: from side to side, and within a layer bowed out of its column."""
    one, other = ends.reshape(-1, 2, 2).swapaxes(0, 1)
    side, way = np.array([board_width / 2, 0]), np.sign(other - one)[:, :1]
    level = way.ravel() == 0
    straight = np.hstack([one + way * side, other - way * side])[~level]
    one, other = one[level] + side, other[level] + side
    bow = (one + other) / 2 + np.minimum(abs(one - other)[:, ::-1] / 8, (column_pitch - board_width) / 5)
    return np.vstack([straight, np.hstack([one, bow]), np.hstack([bow, other])]).reshape(-1, 2, 2)
