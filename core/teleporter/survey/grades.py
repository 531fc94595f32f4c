"""How hard a puzzle feels, in a word."""

from typing import Literal, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

Grade = Literal["easy", "medium", "hard", "fiendish"]
GRADES: tuple[Grade, ...] = get_args(Grade)  # the easiest first
MANY_PLANS = 11  # more make a puzzle no easier


def grade_of(moves: int, plans: int, setbacks: int) -> Grade:
    return GRADES[int(grade_numbers(moves, plans, setbacks))]


def grade_numbers(moves: int, plans: ArrayLike, setbacks: ArrayLike) -> NDArray[np.intp]:
    """Places in GRADES. Setbacks weigh most, and length alone never lifts a puzzle above easy."""
    # A short puzzle has few plans whatever its rules.
    narrowness = (moves >= 6) * (2 - np.digitize(np.asarray(plans), (3, MANY_PLANS)))
    return np.digitize(2 * np.minimum(setbacks, 3) + narrowness + (moves >= 10), (2, 4, 7))
