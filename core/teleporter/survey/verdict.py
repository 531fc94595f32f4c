"""What a search found, in a sentence."""

from core.numbers import counted
from core.teleporter.search.solver import Solution
from core.teleporter.survey.analysis import Analysis


def verdict(result: Solution | Analysis) -> str:
    if result.status == "solved":
        return f"Solvable in {counted(result.moves or 0, 'swap')}."
    return f"Unsolvable. {result.reason}." if result.status == "unsolvable" else f"{result.reason}."
