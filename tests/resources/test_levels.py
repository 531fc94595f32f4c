import pytest

from core.teleporter import analyze, parse_puzzle
from resources.levels import LEVELS


@pytest.mark.parametrize("level", LEVELS, ids=lambda level: level.name)
def test_the_catalogue_is_true(level):
    puzzle = parse_puzzle(level.text())
    assert (puzzle.title, analyze(puzzle).moves) == (level.title, level.par)
