"""Sentences that several exports share: how to play, the par, the solution and the credit for icons."""

import re
import unicodedata

from core.numbers import counted, shorten
from core.teleporter.looks.faces import isolated
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.swaps import swap_in_prose
from core.teleporter.search.solution import Solution
from core.teleporter.survey.plan_counting import twins_of
from core.teleporter.survey.plans import MOST_PLANS, Measures

TASK = "Swap two items in linked camps, one pair at a time, until every item with a destination is there."
TAGS = "A card’s tag has the emblem of its destination; a tick marks one that is home."
BLANK = "–"  # a strip's entry that has no letter
STRIPS_HOW = (
    "After each swap, cross off one entry on the strip of each card that moved, from the left, dashes too. "
    "If you solve the puzzle at par, the first entries that remain spell the answer, from card 1 on. "
    "A dash adds no letter."
)
# For every export that holds icons.
ICON_CREDIT = "Icons: Material Design Icons by Pictogrammers, under the Apache License 2.0"
ICON_LICENCE = "https://www.apache.org/licenses/LICENSE-2.0"


def par_sentence(solution: Solution) -> str:
    """Empty if nothing is known."""
    if solution.status == "unsolvable":
        return "This puzzle has no solution."
    if solution.upper_bound is None:
        return ""
    swaps = counted(solution.upper_bound, "swap")
    return f"Par is {swaps}: no solution is shorter." if solution.settled else f"The best solution known takes {swaps}."


def solution_steps(puzzle: Puzzle, solution: Solution) -> list[str]:
    return [names_isolated(f"Swap {swap_in_prose(puzzle, swap)}.", puzzle) for swap in solution.best_steps]


def other_solutions(puzzle: Puzzle, solution: Solution, measures: Measures | None) -> str:
    """Tells whoever marks with a key whether other swaps can be as good."""
    if not solution.best_steps:
        return ""
    if measures is None:
        return "Other solutions may be as short."
    if measures.plans > 1:
        plans = f"{'at least ' * (measures.plans >= MOST_PLANS)}{measures.plans:,} plans"
        return f"This is one of {plans}: other swaps, and not only another order, can be as short."
    if measures.solutions == 1:
        return "This is the only shortest solution."
    several, twins = shorten(measures.solutions) if measures.solutions else "several", twins_of(puzzle)
    alike = ", counting those in which like items stand in for each other" if len(set(twins)) < len(twins) else ""
    return f"This is one of {several} orders of the same swaps{alike}."


def names_isolated(sentence: str, puzzle: Puzzle) -> str:
    """Keeps the puzzle's right-to-left names from turning the sentence round, or moving its punctuation."""
    if not has_right_to_left(sentence):
        return sentence
    names = {*puzzle.camps, *(name for item in puzzle.items for name in (item.name, item.attribute))}
    names.update(name for rule in puzzle.rules for name in rule.attributes)
    longest_first = sorted(filter(has_right_to_left, names), key=len, reverse=True)
    return re.sub("|".join(map(re.escape, longest_first)), lambda name: isolated(name[0]), sentence)


def has_right_to_left(text: str) -> bool:
    return not text.isascii() and any(unicodedata.bidirectional(character) in ("R", "AL") for character in text)
