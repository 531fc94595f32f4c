"""Which goal to try next."""

import random
from collections.abc import Iterator
from contextlib import suppress

from core.teleporter.design.generating.casts import drawn_goal, varied_cast
from core.teleporter.design.generating.goals import TooMany, every_goal, finished, random_goal, started_at
from core.teleporter.design.generating.request import Sizes
from core.teleporter.design.generating.starts import Rank
from core.teleporter.model.checks import start_faults
from core.teleporter.model.puzzle import Puzzle, State
from core.teleporter.model.swaps import swapped
from core.teleporter.search.budget import Budget

_PATIENCE = 120
_VARIED_SHARE = 0.6


class Supply:
    """Every goal of a small cast. Otherwise fresh goals without end, and variations of the one that did best."""

    def __init__(self, source: Puzzle | Sizes, rng: random.Random, budget: Budget) -> None:
        self.goals: int | None = None  # how many there are, if they can be listed
        self._source, self._rng, self._budget = source, rng, budget
        self._rank: Rank | None = None

    def __iter__(self) -> Iterator[Puzzle]:
        if isinstance(self._source, Puzzle):
            with suppress(TooMany):
                states = every_goal(self._source, self._rng)
                self.goals = len(states)
                return self._listed(self._source, states)
        return self._climb()

    def rate(self, rank: Rank | None) -> None:
        """The best start that the last goal had, if any."""
        self._rank = rank

    def _listed(self, cast: Puzzle, states: list[State]) -> Iterator[Puzzle]:
        for state in states:
            self._budget.check()
            yield finished(started_at(cast, state))

    def _climb(self) -> Iterator[Puzzle]:
        """Good deals are rare among fresh goals, and likelier among small variations of a good one."""
        parent, parent_rank, stale = None, None, 0
        while True:
            self._budget.check()
            goal = self._varied(parent) if parent and self._rng.random() < _VARIED_SHARE else self._fresh()
            if goal is None:
                continue
            yield goal
            stale += 1
            if self._rank and (parent_rank is None or self._rank <= parent_rank):
                parent, parent_rank, stale = goal, self._rank, stale * (self._rank == parent_rank)
            if stale > _PATIENCE:
                parent, parent_rank, stale = None, None, 0

    def _fresh(self) -> Puzzle | None:
        if isinstance(self._source, Sizes):
            return drawn_goal(self._source, self._rng)
        return random_goal(self._source, self._rng)

    def _varied(self, goal: Puzzle) -> Puzzle | None:
        if isinstance(self._source, Sizes):
            return varied_cast(goal, self._source, self._rng)
        one, other = self._rng.sample(range(len(goal.items)), 2)
        varied = started_at(goal, swapped(goal.start, (one, other)))
        return None if start_faults(varied) else finished(varied)
