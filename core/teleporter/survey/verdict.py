"""Puts the result of a search into a sentence."""

from core.numbers import counted
from core.teleporter.search.solution import Solution
from core.teleporter.survey.analysis import Analysis


def verdict(result: Solution | Analysis) -> str:
    if result.status == "solved":
        return f"Solvable in {counted(result.moves or 0, 'swap')}."
    if result.status == "unsolvable":
        return f"Unsolvable. {result.reason}."
    if isinstance(result, Analysis):
        return f"{result.reason}."
    stopped = result.reason or "Still searching"
    if result.best_swaps is None:
        return f"{stopped}. A solution, if there is one, takes {swaps_needed(result)}."
    return f"Solvable: a shortest solution takes {swaps_needed(result)}. {stopped}."


def swaps_needed(solution: Solution) -> str:
    """As "4 swaps", "between 20 and 23 swaps" or "at least 20 swaps". Not for an unsolvable puzzle."""
    least, most = solution.lower_bound or 0, solution.upper_bound
    if most is None:
        return f"at least {counted(least, 'swap')}"
    return counted(most, "swap") if least == most else f"between {least} and {most} swaps"
