from functools import cache
from itertools import combinations

import numpy as np
import pytest

from core.teleporter import parse_puzzle, solve
from core.teleporter.design.findings.results import survey
from core.teleporter.model.game import Game
from core.teleporter.model.swaps import objection_to
from core.teleporter.search.budget import Budget
from core.teleporter.survey.state_map import map_states, solutions_map, whole_map
from tests.samples import PUZZLE_ANSWERS, puzzle_of
from tests.twins.teleporter import Oracle, small_puzzle

ANSWERS = PUZZLE_ANSWERS["three-camps"]


def test_the_map_holds_every_state_swap_and_shortest_solution():
    puzzle = puzzle_of("three-camps")
    *_, known = survey(puzzle)
    state_map, graph = known.state_map, known.state_map.graph
    assert (state_map.whole, np.bincount(graph.layer).tolist()) == (True, ANSWERS["layers"])
    swaps = sum(
        not objection_to(puzzle, state, swap) for state in state_map.states for swap in combinations(range(6), 2)
    )
    assert 2 * len(graph.edges) == swaps
    games = {Game(puzzle).after(state_map.swaps_along(graph.solution(k))) for k in range(state_map.shown_solutions)}
    assert len(games) == ANSWERS["shortest_solutions"]
    assert all(game.won and len(game.swaps) == ANSWERS["moves"] for game in games)
    for number, state in enumerate(state_map.states):
        game = Game(puzzle).after(state_map.swaps_along(state_map.path_to(number)))
        assert (game.state, len(game.swaps)) == (state, graph.layer[number])


@pytest.mark.parametrize(("name", "seconds"), [("4x3-ring-0", 60), ("5x3-all-0", 60), ("5x3-all-0", 1e-9)])
def test_a_large_map_holds_only_shortest_solutions(name, seconds):
    puzzle = puzzle_of(name)
    state_map = map_states(puzzle, None, solve(puzzle).steps, Budget(seconds))
    assert not state_map.whole
    assert (state_map.graph.onward > 0).all()
    assert Game(puzzle).after(state_map.swaps_along(state_map.graph.solution(state_map.shown_solutions - 1))).won


@pytest.mark.parametrize("seed", range(40))
def test_twins_are_merged_and_nothing_else_is(seed):
    puzzle, oracle = parse_puzzle(text := small_puzzle(seed)), Oracle(text)
    twin = {name: (item["attribute"], item.get("destination", "")) for name, item in oracle.items.items()}

    @cache
    def merged(state):
        return tuple(tuple(sorted(map(twin.get, camp))) for camp in state)

    states = [state for layer in oracle.layers() for state in layer]
    swaps = {frozenset((merged(state), merged(after))) for state in states for _, after in oracle.swaps(state)}
    whole, solution = whole_map(puzzle, 3000, Budget()), solve(puzzle)
    assert len(whole.states) == len(set(map(merged, states)))
    assert len(whole.graph.edges) == sum(len(swap) == 2 for swap in swaps)
    last = len(whole.states) - 1
    assert whole.number_of(Game(puzzle).after(whole.swaps_along(whole.path_to(last))).state) == last
    if solution.status == "solved":
        part = solutions_map(puzzle, solution.steps, Budget())
        assert part.all_solutions == whole.all_solutions == oracle.analyze()["shortest_solutions"]
        assert (len(part.states), part.shown_solutions) == ((whole.graph.onward > 0).sum(), whole.shown_solutions)
        assert Game(puzzle).after(part.swaps_along(part.graph.solution(part.shown_solutions - 1))).won
