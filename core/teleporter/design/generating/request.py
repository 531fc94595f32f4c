"""What is asked of a new puzzle, and how far one falls short of it."""

import random
from dataclasses import dataclass
from functools import cached_property

import numpy as np
from numpy.typing import ArrayLike, NDArray

from core.errors import InputError
from core.numbers import counted
from core.teleporter.design.generating.casts import Casts, GivenCast, RandomCasts, Sizes
from core.teleporter.design.generating.kept import Kept
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.survey.grades import GRADES, MANY_PLANS, Grade, grade_numbers
from core.teleporter.survey.plans import MOST_PLANS

_MOST_ASKED = 10_000
_FAR_OFF = 10 * _MOST_ASKED


def fresh_seed() -> int:
    return random.randrange(1_000_000)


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
    keep_goals: bool = False  # deal only the start
    pins: tuple[str, ...] = ()  # the names of items that keep their start and their goal

    def __post_init__(self) -> None:
        if isinstance(self.source, Sizes) and (self.keep_goals or self.pins):
            raise InputError("Only a puzzle that is dealt again has goals to keep and items to pin.")
        if not self.casts.items:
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

    @cached_property
    def casts(self) -> Casts:
        if isinstance(self.source, Sizes):
            return RandomCasts(self.source)
        return GivenCast(self.source, Kept(self.source, self.keep_goals, self.pins))

    @property
    def fair_length(self) -> int:
        """The swaps to aim for: those asked for, or else enough to move most items."""
        enough = 1 if self.unique else 8 if self.asks_measures else 12
        return max(1, self.min_moves or min(self.casts.items // 2, self.max_moves or enough, enough))

    @property
    def least_moves(self) -> int:
        """A cast that is too small for a fair length is held against a deal only if another cast can be drawn."""
        return self.fair_length if self.casts.can_be_redrawn else self.min_moves or 1

    @property
    def asks_measures(self) -> bool:
        return bool(self.max_plans or self.min_setbacks or self.grade)

    @property
    def counts_plans(self) -> bool:
        """Whether deals are ranked by their plans and setbacks, and not only by their length."""
        return self.asks_measures or self.casts.always_measured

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
