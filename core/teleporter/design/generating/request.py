"""What is asked of a new puzzle, and how far one falls short of it."""

import random
from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray

from core.errors import InputError
from core.numbers import counted
from core.teleporter.design.editing import LINK_SHAPES
from core.teleporter.model.puzzle import Puzzle, check_limits
from core.teleporter.survey.grades import GRADES, MANY_PLANS, Grade, grade_numbers
from core.teleporter.survey.plans import MOST_PLANS

EXTRAS = ("guards", "bans", "carrier")  # the kinds of rule that can be asked for besides conflicts

_MOST_ASKED = 10_000
_FAR_OFF = 10 * _MOST_ASKED


def fresh_seed() -> int:
    return random.randrange(1_000_000)


@dataclass(frozen=True)
class Sizes:
    camps: int
    capacity: int
    links: str = "all"
    extras: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        if self.camps < 2 or self.capacity < 1:
            raise InputError("A puzzle needs at least 2 camps with at least 1 item each.")
        check_limits(self.camps, self.camps * self.capacity)
        if self.links not in LINK_SHAPES:
            raise InputError(f"Links must be one of {', '.join(LINK_SHAPES)}.")
        if not set(self.extras) <= set(EXTRAS):
            raise InputError(f"Further rules must be among {', '.join(EXTRAS)}.")
        if "guards" in self.extras and self.capacity < 3:
            raise InputError("Guards need at least 3 items in a camp: a guard and the two that it keeps apart.")
        if "bans" in self.extras and self.camps * self.capacity < 3:
            raise InputError("Bans need at least 3 items: with 2, any ban stops the only swap.")


@dataclass(frozen=True)
class Request:
    source: Puzzle | Sizes  # a cast to deal again, or the sizes of casts to draw
    min_moves: int | None = None
    max_moves: int | None = None
    max_plans: int | None = None
    min_setbacks: int = 0
    grade: Grade | None = None
    unique: bool = False  # exactly one shortest solution
    seed: int = 0

    def __post_init__(self) -> None:
        if isinstance(self.source, Puzzle) and not self.source.items:
            raise InputError("The puzzle has no items to deal.")
        if self.max_plans is not None and not 0 < self.max_plans < MOST_PLANS:
            raise InputError(f"The most plans must be from 1 to {MOST_PLANS - 1}.")
        if not 0 <= self.min_setbacks <= _MOST_ASKED:
            raise InputError(f"The fewest setbacks must be from 0 to {_MOST_ASKED:,}.")
        if (self.min_moves or 0) > _MOST_ASKED:
            raise InputError(f"At most {_MOST_ASKED:,} swaps can be asked for.")
        if self.max_moves is not None and self.max_moves < max(self.min_moves or 1, 1):
            raise InputError("The most swaps must be at least 1, and no fewer than the fewest.")
        if self.grade not in (None, *GRADES):
            raise InputError(f"The grade must be one of {', '.join(GRADES)}.")

    @property
    def fair_length(self) -> int:
        """The swaps to aim for: those asked for, or else enough to move most items."""
        source = self.source
        items = len(source.items) if isinstance(source, Puzzle) else source.camps * source.capacity
        enough = 1 if self.unique else 8 if self.asks_measures else 12
        return max(1, self.min_moves or min(items // 2, self.max_moves or enough, enough))

    @property
    def least_moves(self) -> int:
        """A drawn cast can be exchanged for one that allows a fair length, and a setter's cannot."""
        return self.fair_length if isinstance(self.source, Sizes) else self.min_moves or 1

    @property
    def asks_measures(self) -> bool:
        return bool(self.max_plans or self.min_setbacks or self.grade)

    @property
    def plans_told_apart(self) -> int:
        """From this many plans on, their number makes no difference to `miss`."""
        least = MANY_PLANS if self.grade or not self.max_plans else 1
        return min(max(2 * (self.max_plans or 0) + 1, least), MOST_PLANS)

    def miss(self, moves: int, plans: ArrayLike, setbacks: ArrayLike) -> NDArray[np.intp]:
        """0 for what fits. A swap too few counts 1; a setback too few, a grade off, or twice the plans count 2."""
        miss = max(self.least_moves - moves, 0) + 2 * np.maximum(self.min_setbacks - np.asarray(setbacks, np.intp), 0)
        if self.max_plans:
            miss += 2 * np.greater(plans, self.max_plans)
            miss += _FAR_OFF * np.greater(plans, min(2 * self.max_plans, MOST_PLANS - 1))
        if self.grade:
            miss += 2 * abs(grade_numbers(moves, plans, setbacks) - GRADES.index(self.grade))
        return np.asarray(miss)

    def wishes(self) -> list[str]:
        """What is asked, in words."""
        wishes = {
            f"at least {counted(self.least_moves, 'swap')}": self.least_moves > 1,
            f"at most {counted(self.max_moves or 0, 'swap')}": self.max_moves,
            f"at most {counted(self.max_plans or 0, 'plan')}": self.max_plans,
            f"at least {counted(self.min_setbacks, 'setback')}": self.min_setbacks,
            f"the grade {self.grade}": self.grade,
            "exactly one shortest solution": self.unique,
        }
        return [words for words, asked in wishes.items() if asked]
