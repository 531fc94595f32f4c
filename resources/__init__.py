"""The bundled rulebooks, puzzles and icon."""

import tomllib
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).parent
ICON = FOLDER / "icon.svg"


class BundledRulebook(NamedTuple):
    file: str
    title: str
    iteration: int  # the one that shows it best

    def text(self) -> str:
        return (FOLDER / "rulebooks" / self.file).read_text("utf-8")


class BundledPuzzle(NamedTuple):
    file: str
    title: str
    idea: str
    fewest_swaps: int

    def text(self) -> str:
        return (FOLDER / "puzzles" / self.file).read_text("utf-8")


_CATALOGUE = tomllib.loads((FOLDER / "catalogue.toml").read_text("utf-8"))
RULEBOOKS = [BundledRulebook(**entry) for entry in _CATALOGUE["rulebooks"]]
PUZZLES = [BundledPuzzle(**entry) for entry in _CATALOGUE["puzzles"]]
FIRST_RULEBOOK = RULEBOOKS[0]
FIRST_PUZZLE = next(puzzle for puzzle in PUZZLES if puzzle.file == "three-camps.toml")
