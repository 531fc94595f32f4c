"""How hard a puzzle feels, in a word."""

from bisect import bisect
from typing import Literal, get_args

Grade = Literal["easy", "medium", "hard", "fiendish"]
GRADES: tuple[Grade, ...] = get_args(Grade)  # the easiest first


def grade_of(moves: int, plans: int, setbacks: int) -> Grade:
    """Setbacks weigh most. Length alone never lifts a puzzle above easy."""
    # A short puzzle has few plans whatever its rules.
    narrowness = 0 if moves < 6 else 2 - bisect((3, 11), plans)
    points = 2 * min(setbacks, 3) + narrowness + (moves >= 10)
    return GRADES[bisect((2, 4, 7), points)]
