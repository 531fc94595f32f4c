"""What can be skipped at or just above par: the crux, or a guard."""

from collections.abc import Sequence
from typing import NamedTuple

from core.numbers import counted
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.rules import Rule
from core.teleporter.reasons.ideas import MOST_EXTRA_SWAPS
from core.teleporter.reasons.lessons import Idea
from core.teleporter.survey.effects import RuleEffect

_NEAR_PAR = f"within {MOST_EXTRA_SWAPS} swaps of par"


class Skip(NamedTuple):
    """What is proven about winning without the crux, or without one conflict's guard."""

    guarded: Rule | None  # None for the crux
    extra_swaps: int | None  # over par; None if it takes more than MOST_EXTRA_SWAPS, or cannot be done

    def sentence(self, par: int) -> str:
        what = "this guard" if self.guarded else "the crux"
        if self.extra_swaps is None:
            return f"Every win {_NEAR_PAR} uses {what}."
        return f"{_in_swaps(par, self.extra_swaps)} it can be won without {what}."


def skips(par: int, ideas: Sequence[Idea], effects: Sequence[RuleEffect]) -> list[Skip]:
    """Whatever is not proven is left out."""
    extras: list[tuple[Rule | None, float]] = [(None, crux.extra_swaps) for crux in ideas[:1] if crux.extra_swaps]
    for guard in filter(None, (effect.guard for effect in effects)):
        if guard.moves is not None or guard.plans == 0:
            extras.append((guard.rule, float("inf") if guard.moves is None else guard.moves - par))
    return [Skip(rule, int(extra) if extra <= MOST_EXTRA_SWAPS else None) for rule, extra in extras]


def skips_in_brief(puzzle: Puzzle, par: int, known: Sequence[Skip]) -> str:
    """The cheapest, or else that there is none. Empty if nothing is proven."""
    guards = sum(bool(rule.guard) for rule in puzzle.rules)
    guard = "the guard" if guards == 1 else "one of the guards"
    if (least := min((skip.extra_swaps for skip in known if skip.extra_swaps is not None), default=None)) is not None:
        cheapest = dict.fromkeys(guard if skip.guarded else "the crux" for skip in known if skip.extra_swaps == least)
        return f"{_in_swaps(par, least)} it can be won without {', or without '.join(cheapest)}."
    needed = ["the crux"] * any(skip.guarded is None for skip in known)
    if guards and sum(bool(skip.guarded) for skip in known) == guards:
        needed.append("the guard" if guards == 1 else "every guard")
    return f"Every win {_NEAR_PAR} uses {' and '.join(needed)}." if needed else ""


def _in_swaps(par: int, extra: int) -> str:
    return f"In {counted(par + extra, 'swap')}" if extra else "At par"
