"""The teleporter: camps that swap items under conflict rules.

Items and camps go by their numbers, in the order of the puzzle's file. A *state* gives each item's camp.
"""

from core.teleporter.model.file.reading import parse_puzzle
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.search.solver import Solution, solve
from core.teleporter.survey.analysis import Analysis, analyze

__all__ = ["Analysis", "Puzzle", "Solution", "analyze", "parse_puzzle", "solve"]
