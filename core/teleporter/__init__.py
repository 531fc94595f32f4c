"""The teleporter: camps that swap items under conflict rules.

Items and camps go by their numbers, in the order of the puzzle's file. A *state* gives each item's camp.
"""

from core.teleporter.analysis import Analysis, analyze
from core.teleporter.puzzle import Puzzle
from core.teleporter.puzzle_file import parse_puzzle
from core.teleporter.solver import Solution, solve

__all__ = ["Analysis", "Puzzle", "Solution", "analyze", "parse_puzzle", "solve"]
