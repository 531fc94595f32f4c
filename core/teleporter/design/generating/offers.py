"""The search through goals, and the best deals that it has to offer.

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
from core.teleporter.design.generating.casts import named
from core.teleporter.design.generating.request import Request, Sizes
from core.teleporter.design.generating.starts import Rank, Starts
from core.teleporter.design.generating.supply import Supply
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.words import listed
from core.teleporter.search.budget import TIME_LIMIT, Budget, OverBudget
from core.teleporter.survey.plans import Character, character_within, shown_plans

BEST_FEW = 5
_EFFORT_TO_IMPROVE = 30_000_000  # on deals that already fit
_EFFORT_TO_MAKE_RULES_MATTER = 1_500_000
_SECONDS_TO_MEASURE = 2
_MEMORY_TO_MEASURE = 500_000_000


@dataclass(frozen=True)
class Deal:
    puzzle: Puzzle
    moves: int
    rank: Rank = field(repr=False)
    character: Character | None = None  # None where the plans are too many to follow quickly

    @property
    def fits(self) -> bool:
        return not self.rank.miss

    @property
    def figures(self) -> list[str]:
        figures, character = [counted(self.moves, "swap")], self.character
        if character:
            plans = f"{shown_plans(character.plans)} plan{'s' * (character.plans > 1)}"
            figures += [plans, counted(character.setbacks, "setback")]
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
    for offer in _offers(request, BEST_FEW, _EFFORT_TO_IMPROVE, math.inf, Budget(time_limit, progress=progress)):
        measured = {deal.puzzle: measured.get(deal.puzzle) or _measured(deal, progress) for deal in offer.deals}
        yield replace(offer, deals=tuple(measured.values()))


def generate(
    request: Request, *, time_limit: float = TIME_LIMIT, most_goals: int | None = None, progress: Progress = unwatched
) -> Offer:
    """The first deal that fits, or the nearest. A cast of which nothing is asked gives a long one."""
    if isinstance(request.source, Sizes):
        # In the first cast that fits, guards and bans are often idle.
        dealing, improving = False, _EFFORT_TO_MAKE_RULES_MATTER if request.source.extras else 0
    else:
        dealing, improving = True, 0 if request.wishes() else _EFFORT_TO_IMPROVE
    *_, offer = _offers(request, 1, improving, most_goals or math.inf, Budget(time_limit, progress=progress))
    if dealing or request.asks_measures:
        return replace(offer, deals=tuple(_measured(deal, progress) for deal in offer.deals))
    return offer


def shortfall(request: Request, offer: Offer) -> str:
    """Why a request was not met, and what came nearest."""
    kind = "deal" if isinstance(request.source, Puzzle) else "puzzle"
    wanted = f"{kind} with {listed(request.wishes())}" if request.wishes() else f"solvable {kind} that takes a swap"
    outcome = "exists: every deal was tried" if offer.exhausted else "was found in time"
    nearest = f" The nearest takes {listed(offer.deals[0].figures)}." if offer.deals else ""
    return f"No {wanted} {outcome}.{nearest}"


def _offers(request: Request, few: int, improving: int, most_goals: float, budget: Budget) -> Iterator[Offer]:
    """Each better offer, and at the end the best once more."""
    rng, offer, tried, tried_all = random.Random(request.seed), Offer(), 0, True
    supply = Supply(request.source, rng, budget)
    with suppress(OverBudget):
        for tried, goal in enumerate(supply, 1):
            starts = Starts(goal, request, rng, budget)
            with suppress(OverBudget):
                starts.search()
            supply.rate(starts.best and starts.best.rank)
            tried_all &= starts.tried_all
            if (better := _with_best_of(starts, offer, request, few)) != offer:
                yield (offer := better)
            if len(offer.deals) == few and offer.deals[-1].fits:
                improving -= starts.effort
            if improving < 0 or tried >= most_goals:
                break
            best = f", the best takes {counted(offer.deals[0].moves, 'swap')}" if offer.deals else ""
            budget.doing = f"Dealing: {counted(tried, 'goal')} tried{best}"
    yield replace(offer, exhausted=tried_all and tried == supply.goals)


def _with_best_of(starts: Starts, offer: Offer, request: Request, few: int) -> Offer:
    best = starts.best
    if best is None or (len(offer.deals) == few and best.rank >= offer.deals[-1].rank):
        return offer
    puzzle = starts.puzzle(best)
    if isinstance(request.source, Sizes):
        puzzle = named(puzzle, request.source, request.seed)
    if any(deal.puzzle == puzzle for deal in offer.deals):
        return offer
    return Offer(tuple(sorted([*offer.deals, Deal(puzzle, best.moves, best.rank)], key=lambda deal: deal.rank)[:few]))


def _measured(deal: Deal, progress: Progress) -> Deal:
    budget = Budget(_SECONDS_TO_MEASURE, _MEMORY_TO_MEASURE, progress)
    return replace(deal, character=character_within(deal.puzzle, deal.moves, budget))
