"""The best deals so far: those that fit, by their merits, and then by their rank."""

import math
from dataclasses import dataclass, field, replace

from core.numbers import counted
from core.teleporter.design.generating.merits import MeritFinder, Merits
from core.teleporter.design.generating.starts import Rank
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.search.budget import Budget
from core.teleporter.survey.plans import Measures, shown_plans

_FLAWLESS, _UNKNOWN = (0, False), (math.inf, True)


@dataclass(frozen=True)
class Deal:
    puzzle: Puzzle
    moves: int
    rank: Rank = field(repr=False)
    is_new: bool = True  # the setter's own start and goal are not weighed, so that other deals come first
    measures: Measures | None = None  # None where the plans are too many to follow quickly
    merits: Merits | None = None  # only of one that fits, and not where they take long to find

    @property
    def fits(self) -> bool:
        return not self.rank.miss

    @property
    def flaws(self) -> tuple[float, bool]:
        return self.merits.flaws if self.merits else _UNKNOWN

    @property
    def is_flawless(self) -> bool:
        return self.flaws == _FLAWLESS

    @property
    def figures(self) -> list[str]:
        figures, measures = [counted(self.moves, "swap")], self.measures
        if measures:
            plans = f"{shown_plans(measures.plans)} plan{'s' * (measures.plans > 1)}"
            figures += [plans, counted(measures.setbacks, "setback")]
        return figures


class Shortlist:
    """The `best` few, and those with the best ranks that wait to be weighed, up to `most_waiting`."""

    def __init__(self, few: int, most_waiting: int) -> None:
        self.best: tuple[Deal, ...] = ()
        self.room = max(few, most_waiting)
        self.merit_finder = MeritFinder()
        self._few, self._most_waiting = few, most_waiting
        self._waiting: list[Deal] = []
        self._seen: set[Puzzle] = set()

    @property
    def all_fit(self) -> bool:
        return len(self.best) == self._few and self.best[-1].fits

    def has_room_for(self, rank: Rank) -> bool:
        return self._would_enter(_UNKNOWN, rank) or self._may_wait(rank)

    def add(self, deal: Deal) -> None:
        if deal.puzzle not in self._seen:
            self._seen.add(deal.puzzle)
            if deal.is_new and self._may_wait(deal.rank):
                self._waiting = sorted([*self._waiting, deal], key=lambda each: each.rank)[: self._most_waiting]
            self._place(deal)

    def weigh_next(self, clock: Budget) -> bool:
        """False if no deal is left that its merits could put among the best."""
        if not self._waiting or not self._would_enter(_FLAWLESS, self._waiting[0].rank):
            return False
        deal = self._waiting.pop(0)
        most_idle = self.best[-1].flaws[0] if self.all_fit else math.inf
        if merits := self.merit_finder.merits_of(deal.puzzle, deal.moves, clock, most_idle):
            self._place(replace(deal, merits=merits))
        return True

    def _may_wait(self, rank: Rank) -> bool:
        if rank.miss or not self._most_waiting or not self._would_enter(_FLAWLESS, rank):
            return False
        return len(self._waiting) < self._most_waiting or rank < self._waiting[-1].rank

    def _would_enter(self, flaws: tuple[float, bool], rank: Rank) -> bool:
        return len(self.best) < self._few or (flaws, rank) < (self.best[-1].flaws, self.best[-1].rank)

    def _place(self, deal: Deal) -> None:
        deals = [*(other for other in self.best if other.puzzle is not deal.puzzle), deal]
        self.best = tuple(sorted(deals, key=lambda each: (each.flaws, each.rank))[: self._few])
