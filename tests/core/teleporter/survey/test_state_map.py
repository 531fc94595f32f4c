from itertools import combinations

import numpy as np
import pytest

from core.teleporter.model.game import Game
from core.teleporter.model.swaps import objection_to
from core.teleporter.survey.findings import survey
from tests.samples import puzzle_of


def test_the_map_holds_every_state_swap_and_shortest_solution():
    puzzle = puzzle_of("three-camps-variant")
    *_, known = survey(puzzle)
    state_map, graph = known.state_map, known.state_map.graph
    assert (state_map.whole, np.bincount(graph.layer).tolist(), known.added_by_conflicts) == (
        True,
        [1, 4, 9, 2, 8, 2, 4],
        2,
    )
    swaps = sum(
        not objection_to(puzzle, state, swap) for state in state_map.states for swap in combinations(range(6), 2)
    )
    assert 2 * len(graph.edges) == swaps
    games = {Game(puzzle).after(state_map.swaps_along(graph.solution(k))) for k in range(state_map.shown_solutions)}
    assert len(games) == 16
    assert all(game.won and len(game.swaps) == 5 for game in games)
    for number, state in enumerate(state_map.states):
        game = Game(puzzle).after(state_map.swaps_along(state_map.path_to(number)))
        assert (game.state, len(game.swaps)) == (state, graph.layer[number])


@pytest.mark.parametrize("name", ["4x3-ring-0", "5x3-all-0", "8x4-all-1"])
def test_a_large_map_holds_only_shortest_solutions(name):
    *_, known = survey(puzzle := puzzle_of(name))
    state_map = known.state_map
    assert not state_map.whole
    assert (state_map.graph.onward > 0).all()
    assert Game(puzzle).after(state_map.swaps_along(state_map.graph.solution(state_map.shown_solutions - 1))).won
