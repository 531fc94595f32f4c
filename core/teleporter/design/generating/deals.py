"""Tries one goal after another, and keeps the best deals.

A *deal* keeps a cast's camps with their sizes, its links, rules and items. It gives every item an origin, and a
destination to every item that had one (to all, if none had), but for what is `Kept`.
"""

import math
import random
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace

from core.numbers import counted
from core.progress import Progress, unwatched
from core.teleporter.design.generating.casts import EFFORT_TO_IMPROVE, Casts
from core.teleporter.design.generating.request import Request
from core.teleporter.design.generating.shortlist import Deal, Shortlist
from core.teleporter.design.generating.starts import Rank, StartSearch
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.swaps import listed
from core.teleporter.search.budget import TIME_LIMIT, Budget, OverBudget
from core.teleporter.survey.plans import Measures, measures_within

BEST_FEW = 5
MOST_WAITING = 24  # deals that fit, and are yet to be weighed
# A `MeritFinder` gets some steps to begin with, a share of the search's effort, and at the end some for each deal.
_FIRST_STEPS, _EFFORT_PER_STEP, _LAST_STEPS = 500, 20_000, 1000
_PATIENCE = 120  # goals without a better deal, after which the best is no longer varied
_VARIED_SHARE = 0.6
_SECONDS_TO_MEASURE = 2
_MEMORY_TO_MEASURE = 500_000_000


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
    shortlist, budget = Shortlist(BEST_FEW, MOST_WAITING), Budget(time_limit, progress=progress)
    measures: dict[Puzzle, Measures | None] = {}
    for offer in _offers(request, shortlist, EFFORT_TO_IMPROVE, math.inf, budget):
        measures |= {deal.puzzle: _measures(deal, progress) for deal in offer.deals if deal.puzzle not in measures}
        yield replace(offer, deals=tuple(replace(deal, measures=measures[deal.puzzle]) for deal in offer.deals))


def generate(
    request: Request,
    *,
    time_limit: float = TIME_LIMIT,
    most_goals: int | None = None,
    first_fit: bool = False,
    progress: Progress = unwatched,
) -> Offer:
    """One deal that fits, or the nearest. A cast of which nothing is asked gives a long one.

    A setter's cast is dealt a little further while the best deal has a flaw, unless the `first_fit` will do.
    That one is not measured either.
    """
    has_wishes, weighs = bool(request.wishes()), request.casts.always_measured and not first_fit
    improving = 0 if first_fit else request.casts.effort_after_a_fit(has_wishes=has_wishes)
    shortlist, budget = Shortlist(1, MOST_WAITING * weighs), Budget(time_limit, progress=progress)
    for offer in _offers(request, shortlist, improving, most_goals or math.inf, budget):
        if has_wishes and offer.fits and offer.deals[0].is_flawless:
            break
    if request.counts_plans and not first_fit:
        return replace(offer, deals=tuple(replace(deal, measures=_measures(deal, progress)) for deal in offer.deals))
    return offer


def shortfall(request: Request, offer: Offer) -> str:
    """Why a request was not met, and what came nearest."""
    kind, wishes = request.casts.noun, request.wishes()
    wanted = f"{kind} with {listed(request.casts.kept_words + wishes)}"
    if not wishes:
        kept = request.casts.kept_words
        wanted = f"solvable {wanted if kept else kind} that takes a swap"
    outcome = "exists: every deal was tried" if offer.exhausted else "was found in time"
    nearest = ""
    if offer.deals:
        measures = offer.deals[0].measures
        grade = f", and is {measures.grade}" if request.grade and measures else ""
        nearest = f" The nearest takes {listed(offer.deals[0].figures)}{grade}."
    return f"No {wanted} {outcome}.{nearest}"


def _offers(
    request: Request, shortlist: Shortlist, improving: int, most_goals: float, budget: Budget
) -> Iterator[Offer]:
    """Each better offer, and at the end the best once more."""
    rng, effort, offered = random.Random(request.seed), 0, shortlist.best
    sampler = GoalSampler(request.casts, rng, budget)

    def news() -> Iterator[Offer]:
        nonlocal offered
        if shortlist.best != offered:
            yield Offer(offered := shortlist.best)

    def weighing(most_steps: int, clock: Budget) -> Iterator[Offer]:
        while shortlist.merit_finder.steps < most_steps and shortlist.weigh_next(clock):
            yield from news()

    with suppress(OverBudget):
        for tried, goal in enumerate(sampler, 1):
            # Where goals are few, each must give several starts for there to be a choice.
            wanted = math.ceil(shortlist.room / sampler.total) or 1
            starts = StartSearch(goal, request, rng, budget, wanted, thorough=sampler.round == 2)
            with suppress(OverBudget):
                starts.run()
            sampler.report(starts)
            for start in starts.best:
                if shortlist.has_room_for(start.rank):
                    puzzle = request.casts.named(starts.checked_puzzle(start), request.seed)
                    shortlist.add(Deal(puzzle, start.moves, start.rank, request.casts.is_new(puzzle)))
                    yield from news()
            effort += starts.effort
            yield from weighing(_FIRST_STEPS * shortlist.all_fit + effort // _EFFORT_PER_STEP, budget)
            improving -= starts.effort * shortlist.all_fit
            if improving < 0 or tried >= most_goals:
                break
            best = f", the best takes {counted(offered[0].moves, 'swap')}" if offered else ""
            budget.doing = f"Dealing: {counted(tried, 'goal')} tried{best}"
    last_step = shortlist.merit_finder.steps + _LAST_STEPS * len(offered)
    yield from weighing(last_step, Budget(_SECONDS_TO_MEASURE, progress=budget.relay))
    yield Offer(shortlist.best, exhausted=not sampler.left)


def _measures(deal: Deal, progress: Progress) -> Measures | None:
    return measures_within(deal.puzzle, deal.moves, Budget(_SECONDS_TO_MEASURE, _MEMORY_TO_MEASURE, progress))


class GoalSampler:
    """Where goals are few, each in turn, and in further rounds those with starts that are yet to be tried.

    Otherwise fresh goals without end, and variations of the one that did best.
    """

    def __init__(self, casts: Casts, rng: random.Random, budget: Budget) -> None:
        self.total = self.left = math.inf  # all goals, and those that have starts yet to be tried
        self.round = 1
        self._last_rank: Rank | None = None
        self._tried_all = False
        self._casts, self._rng, self._budget = casts, rng, budget

    def report(self, starts: StartSearch) -> None:
        """How the last goal did."""
        self._last_rank, self._tried_all = starts.best[0].rank if starts.best else None, starts.tried_all
        self.left -= starts.tried_all

    def __iter__(self) -> Iterator[Puzzle]:
        if (listing := self._casts.every_goal(self._rng)) is None:
            yield from self._climb()
            return
        self.total, goals = listing
        self.left = self.total
        while self.left:
            again = []
            for goal in goals:
                self._budget.check()
                yield goal
                again += [goal] * (not self._tried_all)
            goals, self.round = iter(again), self.round + 1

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
            if self._last_rank and (parent_rank is None or self._last_rank <= parent_rank):
                parent, parent_rank, stale = goal, self._last_rank, stale * (self._last_rank == parent_rank)
            if stale > _PATIENCE:
                parent, parent_rank, stale = None, None, 0
