"""The fractal of Advent of Code 2017, day 21.

A *pattern* is a square of cells written as text, `.#./..#/###`. A *block* is a 2×2 or 3×3 pattern, and blocks
that are orientations of each other are of one *shape*. A *rule* gives the output of one shape.
"""

from core.fractal.engine.fractal import Fractal, MissingRule
from core.fractal.rules.rulebook import Rulebook, parse_rulebook

__all__ = ["Fractal", "MissingRule", "Rulebook", "parse_rulebook"]
