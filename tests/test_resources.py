import pytest

from core.teleporter import analyze, parse_puzzle, solve
from resources import PUZZLES
from tests.twins.teleporter import Oracle


@pytest.mark.parametrize("bundled", PUZZLES, ids=lambda bundled: bundled.file)
def test_bundled_puzzles_take_their_stated_swaps(bundled):
    puzzle = parse_puzzle(bundled.text())
    solution = solve(puzzle)
    assert (puzzle.title, solution.moves, analyze(puzzle).moves) == (bundled.title, *[bundled.fewest_swaps] * 2)
    assert Oracle(bundled.text()).replays(solution.swaps)
