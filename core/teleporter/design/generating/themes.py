"""Dealing a theme until the deal is worth playing. A *theme* is a puzzle file whose items have no destinations."""

import random
from collections.abc import Container, Sequence
from dataclasses import replace
from typing import NamedTuple

from core.errors import InputError
from core.progress import Progress, unwatched
from core.teleporter.design.generating import Deal, Request, generate
from core.teleporter.model.file.reading import parse_puzzle
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.search.solver import solve
from core.teleporter.survey.grades import Grade

# Counts and not seconds, so that a seed gives the same puzzle on any machine.
_DEALS_OF_A_THEME = 5
_GOALS_OF_A_DEAL = 6


class _Limits(NamedTuple):
    swaps: range
    max_plans: int | None
    min_setbacks: int


# Within each grade: what is neither trivial nor a slog.
_LIMITS: dict[Grade, _Limits] = {
    "easy": _Limits(range(4, 6), None, 0),
    "medium": _Limits(range(5, 8), None, 1),
    "hard": _Limits(range(8, 13), 3, 2),
}


def themed_puzzle(
    themes: Sequence[str], grade: Grade, seed: int, seen: Container[str] = (), *, progress: Progress = unwatched
) -> tuple[int, Puzzle]:
    """The place of the first theme that gives a deal, and the deal, in which each rule costs at least a swap.

    `seen` holds the identities of puzzles that must not come again.
    """
    limits, rng = _LIMITS[grade], random.Random(seed)
    for place, theme in enumerate(map(parse_puzzle, themes)):
        for _ in range(_DEALS_OF_A_THEME):
            fewest, most = sorted(rng.choices(limits.swaps, k=2))  # or every deal of a theme would have the same par
            request = Request(
                theme, fewest, most, limits.max_plans, limits.min_setbacks, grade, seed=rng.getrandbits(32)
            )
            offer = generate(request, most_goals=_GOALS_OF_A_DEAL, first_fit=True, progress=progress)
            if offer.fits and offer.deals[0].puzzle.identity not in seen and _every_rule_counts(offer.deals[0]):
                puzzle = offer.deals[0].puzzle
                # No setter has put these items in order, so the file needs none.
                return place, replace(puzzle, items=tuple(replace(item, row=None) for item in puzzle.items))
    raise InputError(f"No {grade} puzzle came up this time. Ask again.")


def _every_rule_counts(deal: Deal) -> bool:
    rules = deal.puzzle.rules
    loosened = (replace(deal.puzzle, rules=rules[:k] + rules[k + 1 :]) for k in range(len(rules)))
    return all(solve(puzzle).moves != deal.moves for puzzle in loosened)
