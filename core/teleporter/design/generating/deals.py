"""Tries one goal after another, and keeps the best deals.

A *deal* keeps a cast's camps with their sizes, its links, rules and items. It gives every item an origin, and a
destination to every item that had one (to all, if none had).
"""

import math
import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field, replace

from core.numbers import counted
from core.progress import Progress, unwatched
from core.teleporter.design.generating.casts import EFFORT_TO_IMPROVE, Casts
from core.teleporter.design.generating.request import Request
from core.teleporter.design.generating.starts import Rank, StartSearch
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.swaps import listed
from core.teleporter.search.budget import TIME_LIMIT, Budget, OverBudget
from core.teleporter.survey.plans import Measures, measures_within, shown_plans

BEST_FEW = 5
_PATIENCE = 120  # goals without a better deal, after which the best is no longer varied
_VARIED_SHARE = 0.6
_SECONDS_TO_MEASURE = 2
_MEMORY_TO_MEASURE = 500_000_000


@dataclass(frozen=True)
class Deal:
    puzzle: Puzzle
    moves: int
    rank: Rank = field(repr=False)
    measures: Measures | None = None  # None where the plans are too many to follow quickly

    @property
    def fits(self) -> bool:
        return not self.rank.miss

    @property
    def figures(self) -> list[str]:
        figures, measures = [counted(self.moves, "swap")], self.measures
        if measures:
            plans = f"{shown_plans(measures.plans)} plan{'s' * (measures.plans > 1)}"
            figures += [plans, counted(measures.setbacks, "setback")]
        return figures


@dataclass(frozen=True)
class Offer:
    deals: tuple[Deal, ...] = ()  # the best first, and the nearest where none fits
    exhausted: bool = False  # every deal of the cast was tried

    @property
    def fits(self) -> bool:
        return bool(self.deals) and self.deals[0].fits


def search_deals(
    request: Request, *, time_limit: float = TIME_LIMIT, progress: Progress = unwatched
) -> Iterator[Offer]:
    """The best few, whenever they change. Goes on for a second or two once they all fit."""
    measured: dict[Puzzle, Deal] = {}
    for offer in _offers(request, BEST_FEW, EFFORT_TO_IMPROVE, math.inf, Budget(time_limit, progress=progress)):
        measured = {deal.puzzle: measured.get(deal.puzzle) or _measured(deal, progress) for deal in offer.deals}
        yield replace(offer, deals=tuple(measured.values()))


def generate(
    request: Request, *, time_limit: float = TIME_LIMIT, most_goals: int | None = None, progress: Progress = unwatched
) -> Offer:
    """The first deal that fits, or the nearest. A cast of which nothing is asked gives a long one."""
    improving = request.casts.effort_after_a_fit(has_wishes=bool(request.wishes()))
    *_, offer = _offers(request, 1, improving, most_goals or math.inf, Budget(time_limit, progress=progress))
    if request.counts_plans:
        return replace(offer, deals=tuple(_measured(deal, progress) for deal in offer.deals))
    return offer


def shortfall(request: Request, offer: Offer) -> str:
    """Why a request was not met, and what came nearest."""
    kind = request.casts.noun
    wanted = f"{kind} with {listed(request.wishes())}" if request.wishes() else f"solvable {kind} that takes a swap"
    outcome = "exists: every deal was tried" if offer.exhausted else "was found in time"
    nearest = f" The nearest takes {listed(offer.deals[0].figures)}." if offer.deals else ""
    return f"No {wanted} {outcome}.{nearest}"


def _offers(request: Request, few: int, improving: int, most_goals: float, budget: Budget) -> Iterator[Offer]:
    """Each better offer, and at the end the best once more."""
    rng, offer, tried_all = random.Random(request.seed), Offer(), True
    sampler = GoalSampler(request.casts, rng, budget)
    with suppress(OverBudget):
        for tried, goal in enumerate(sampler, 1):
            starts = StartSearch(goal, request, rng, budget)
            with suppress(OverBudget):
                starts.run()
            sampler.last_rank = starts.best and starts.best.rank
            tried_all &= starts.tried_all
            if (better := _with_best_of(starts, offer, request, few)) != offer:
                yield (offer := better)
            if len(offer.deals) == few and offer.deals[-1].fits:
                improving -= starts.effort
            if improving < 0 or tried >= most_goals:
                break
            best = f", the best takes {counted(offer.deals[0].moves, 'swap')}" if offer.deals else ""
            budget.doing = f"Dealing: {counted(tried, 'goal')} tried{best}"
    yield replace(offer, exhausted=tried_all and not sampler.left)


def _with_best_of(starts: StartSearch, offer: Offer, request: Request, few: int) -> Offer:
    best = starts.best
    if best is None or (len(offer.deals) == few and best.rank >= offer.deals[-1].rank):
        return offer
    puzzle = request.casts.named(starts.checked_puzzle(best), request.seed)
    if any(deal.puzzle == puzzle for deal in offer.deals):
        return offer
    return Offer(tuple(sorted([*offer.deals, Deal(puzzle, best.moves, best.rank)], key=lambda deal: deal.rank)[:few]))


def _measured(deal: Deal, progress: Progress) -> Deal:
    budget = Budget(_SECONDS_TO_MEASURE, _MEMORY_TO_MEASURE, progress)
    return replace(deal, measures=measures_within(deal.puzzle, deal.moves, budget))


class GoalSampler:
    """Every goal of a small cast. Otherwise fresh goals without end, and variations of the one that did best."""

    def __init__(self, casts: Casts, rng: random.Random, budget: Budget) -> None:
        self.last_rank: Rank | None = None  # of the best start for the last goal, which the caller sets
        self.left: float = math.inf  # the goals that have not been given yet
        self._casts, self._rng, self._budget = casts, rng, budget

    def __iter__(self) -> Iterator[Puzzle]:
        if (listing := self._casts.every_goal(self._rng)) is None:
            yield from self._climb()
            return
        self.left, goals = listing
        for goal in goals:
            self._budget.check()
            self.left -= 1
            yield goal

    def _climb(self) -> Iterator[Puzzle]:
        """Good deals are rare among fresh goals, and likelier among small variations of a good one."""
        casts, rng = self._casts, self._rng
        parent, parent_rank, stale = None, None, 0
        while True:
            self._budget.check()
            goal = casts.varied_goal(parent, rng) if parent and rng.random() < _VARIED_SHARE else casts.fresh_goal(rng)
            if goal is None:
                continue
            yield goal
            stale += 1
            if self.last_rank and (parent_rank is None or self.last_rank <= parent_rank):
                parent, parent_rank, stale = goal, self.last_rank, stale * (self.last_rank == parent_rank)
            if stale > _PATIENCE:
                parent, parent_rank, stale = None, None, 0
