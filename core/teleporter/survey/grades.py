"""Grades a puzzle from easy to fiendish, by its swaps, plans and setbacks."""

from typing import Literal, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

Grade = Literal["easy", "medium", "hard", "fiendish"]
GRADES: tuple[Grade, ...] = get_args(Grade)  # the easiest first
MANY_PLANS = 11  # more make a puzzle no easier


def grade_of(moves: int, plans: int, setbacks: int) -> Grade:
    return GRADES[int(grade_numbers(moves, plans, setbacks))]


def grade_numbers(moves: int, plans: ArrayLike, setbacks: ArrayLike) -> NDArray[np.intp]:
    """Places in GRADES. A short puzzle can be tried out whatever its measures, but length alone lifts no grade."""
    setbacks = np.asarray(setbacks)
    narrow = np.less(plans, MANY_PLANS) & (moves >= 7)
    medium = (setbacks + narrow >= 1) & (moves >= 4)
    hard = (setbacks + narrow >= 2) & (moves >= 7)
    fiendish = (setbacks >= 3) & narrow & (moves >= 10)
    return np.asarray(medium.astype(np.intp) + hard + fiendish)
