import math
import random
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from core.teleporter import analyze, parse_puzzle, solve, solver
from core.teleporter.bounds import CycleBound, Sieve
from core.teleporter.budget import Budget
from core.teleporter.coarse import tighten
from core.teleporter.frontier import Frontier
from core.teleporter.game import Game
from core.teleporter.moves import objection_to, swapped
from core.teleporter.puzzle import Item, Puzzle
from core.teleporter.routes import count_solutions, distinct_space, solutions_graph
from core.teleporter.search import goal_of, meet
from core.teleporter.space import Space, seating_of
from core.teleporter.study import study
from core.teleporter.turns import finish, idle
from resources import PUZZLES
from tests.samples import PUZZLE_ANSWERS, puzzle_of, puzzle_path
from tests.twins.teleporter import Oracle, random_puzzle

SHAPES = [(2, 2, 2), (3, 2, 1), (1, 1, 1, 1, 1), (2, 2, 2, 1), (3, 3, 1), (4, 3), (2, 1, 2, 1, 1), (2, 0, 2, 2)]


def small_puzzle(seed):
    rng = random.Random(seed)
    links = rng.choice(["all", "all", "ring", "line", "star", "some"])
    return random_puzzle(
        seed, rng.choice(SHAPES), links, rng.uniform(0.1, 0.6), rng.choice([0, 0, 0.3]), self_clash=0.25
    )


def figures(analysis):
    return {name: getattr(analysis, name) for name in ("moves", "shortest_solutions", "reachable", "layers")}


@pytest.mark.parametrize("name", PUZZLE_ANSWERS)
def test_known_answers(name):
    assert figures(analyze(puzzle_of(name))) == PUZZLE_ANSWERS[name]
    assert solve(puzzle_of(name)).moves == PUZZLE_ANSWERS[name]["moves"]


@pytest.mark.parametrize("seed", range(250))
def test_equal_to_plain_breadth_first_search(seed, monkeypatch):
    text = small_puzzle(seed)
    puzzle, oracle = parse_puzzle(text), Oracle(text)
    expected = oracle.analyze()
    assert figures(analyze(puzzle)) == expected
    # Each line of work gets its turn at being the one that answers.
    for head_start in (0, solver._HEAD_START, 10**15) if expected["moves"] is not None else (0, solver._HEAD_START):
        monkeypatch.setattr(solver, "_HEAD_START", head_start)
        solution = solve(puzzle)
        assert solution.moves == expected["moves"]
        assert solution.status == "unsolvable" if solution.swaps is None else oracle.replays(solution.swaps)
    if expected["moves"] is not None:
        assert count_solutions(puzzle, expected["moves"], Budget()) == expected["shortest_solutions"]


@pytest.mark.parametrize("seed", range(20))
def test_packed_swaps_are_those_that_the_rule_allows(seed):
    rng = random.Random(seed)
    puzzle = parse_puzzle(
        random_puzzle(seed, rng.choice([[3] * 4, [4] * 8, [4] * 16]), rng.choice(["all", "ring"]), 0.5, self_clash=0.2)
    )
    space, state = distinct_space(puzzle), puzzle.start
    for _ in range(4):
        allowed = [swap for swap in combinations(range(len(state)), 2) if not objection_to(puzzle, state, swap)]
        moves, states, keys = space.neighbours(seating := seating_of(state))
        after = space.seatings_after(seating, moves, states)
        assert sorted(space.states(after)) == sorted(swapped(state, swap) for swap in allowed)
        assert (space.keys(after) == keys).all()
        assert len(np.unique(keys)) == len(allowed)
        state = swapped(state, rng.choice(allowed))


@pytest.mark.parametrize("seed", range(40))
def test_the_cycle_bound_is_the_fewest_swaps_without_conflicts(seed):
    text = random_puzzle(seed, [(1,) * 6, (2, 2, 1, 1, 1), (2, 2, 2, 2)][seed % 3], free=seed % 2 * 0.3)
    puzzle, oracle = parse_puzzle(text), Oracle(text)
    oracle.clash = set()
    bound = CycleBound(distinct_space(puzzle), puzzle.destinations, seating_of(puzzle.start), Budget())
    assert bound.at_start == oracle.analyze()["moves"]


def test_pattern_databases_drop_much_but_no_state_of_a_shortest_solution():
    ruled_out = dropped = 0
    for seed in range(60):
        text = random_puzzle(seed, SHAPES[seed % len(SHAPES)], ["all", "ring", "star"][seed % 3], self_clash=0.2)
        puzzle, fewest = parse_puzzle(text), Oracle(text).analyze()["moves"]
        if not fewest:
            continue
        space, ends = distinct_space(puzzle), [seating_of(puzzle.start), seating_of(goal_of(puzzle))]
        ruled_out += rules_out(puzzle, ends, [Sieve(fewest - 1), Sieve(fewest - 1)])
        sieves = [Sieve(fewest), Sieve(fewest)]
        assert not rules_out(puzzle, ends, sieves)
        on_the_way = solutions_graph(space, fewest, Budget())
        for layer in range(fewest + 1):
            seatings = on_the_way.seatings[:, on_the_way.layer == layer]
            for sieve, depth in zip(sieves, (layer, fewest - layer), strict=True):
                assert not sieve.has_learnt or sieve.passes(seatings, depth).all()
        sifted, plain = (Frontier(space, ends[0], Budget(), sieve=sieve) for sieve in (sieves[0], None))
        assert [finish(meet(frontier)).length for frontier in (sifted, plain)] == [fewest, fewest]
        dropped += sum(map(len, sifted.layers)) < sum(map(len, plain.layers)) / 2
    assert min(ruled_out, dropped) > 20


def rules_out(puzzle, ends, sieves):
    resting = next(idle())
    return not any(work == resting for work in tighten(puzzle, ends, sieves, Budget()))


@pytest.mark.parametrize(("seed", "links"), [(71, "ring"), (72, "ring"), (78, "star"), (583119, "ring")])
def test_tight_puzzles_agree_with_a_search_without_bounds(seed, links):
    puzzle = parse_puzzle(text := random_puzzle(seed, [3] * 5, links))
    space = Space(puzzle, puzzle.destinations)
    unguided = finish(meet(*(Frontier(space, seating_of(end), Budget()) for end in (puzzle.start, goal_of(puzzle)))))
    solution = solve(puzzle)
    assert (solution.moves, Oracle(text).replays(solution.swaps)) == (unguided.length, True)


@pytest.mark.parametrize(
    ("name", "moves"),
    {
        "6x4-all-0": 14,
        "8x4-all-1": 19,
        "10x3-all-1": 20,
        "6x3-ring-0": 16,
        "5x3-star-0": 16,
        "5x3-line-1": None,
        "6x2-line-1": None,
    }.items(),
)
def test_large_puzzles_agree_with_other_solvers(name, moves):
    solution = solve(puzzle_of(name))
    assert (solution.status, solution.moves) == ("unsolvable" if moves is None else "solved", moves)
    assert moves is None or Oracle(puzzle_path(name).read_text()).replays(solution.swaps)


def test_solves_from_where_the_player_stands():
    game = Game(puzzle_of("three-camps")).after([(3, 4)])
    assert game.after(solve(game.puzzle, game.state).steps).won


@pytest.mark.parametrize(
    ("limits", "named"), [({"time_limit": 1e-6}, "time limit"), ({"memory_limit": 50_000}, "memory limit")]
)
def test_giving_up_is_honest(limits, named):
    solution = solve(puzzle_of("6x3-ring-0"), **limits)
    assert (solution.status, solution.swaps) == ("gave_up", None)
    assert 0 < solution.lower_bound <= 16
    assert named in solution.reason
    analysis = analyze(puzzle_of("6x3-ring-0"), **limits)
    assert (analysis.status, analysis.reachable, analysis.layers[0]) == ("gave_up", None, 1)


def test_counting_that_stops_early_keeps_whole_layers_and_what_is_known():
    analysis, whole = analyze(puzzle_of("ring"), most_states=500), PUZZLE_ANSWERS["ring"]
    assert figures(analysis) == whole | {"reachable": None, "layers": whole["layers"][:5]}


def test_counts_past_64_bits():
    items = tuple(Item(str(k), "Neutral", k // 32, 1 - k // 32) for k in range(64))
    analysis = analyze(Puzzle("", ("A", "B"), items))
    assert analysis.layers == [math.comb(32, k) ** 2 for k in range(33)]
    assert analysis.shortest_solutions == math.factorial(32) ** 2


@pytest.mark.parametrize(("homes", "cause"), [({0: 1, 2: 2}, "goal has a conflict"), ({4: 2}, "overfills Gamma")])
def test_a_goal_that_cannot_hold_says_why(homes, cause):
    puzzle = puzzle_of("three-camps")
    items = tuple(replace(item, destination=homes.get(k, item.destination)) for k, item in enumerate(puzzle.items))
    for result in (solve(replace(puzzle, items=items)), analyze(replace(puzzle, items=items))):
        assert result.status == "unsolvable"
        assert cause in result.reason


@pytest.mark.parametrize("bundled", PUZZLES, ids=lambda bundled: bundled.file)
def test_bundled_puzzles_take_their_stated_swaps(bundled):
    puzzle = parse_puzzle(bundled.text())
    solution = solve(puzzle)
    assert (puzzle.title, solution.moves, analyze(puzzle).moves) == (bundled.title, *[bundled.fewest_swaps] * 2)
    assert Oracle(bundled.text()).replays(solution.swaps)


def test_the_map_holds_every_state_swap_and_shortest_solution():
    puzzle = puzzle_of("three-camps-variant")
    *_, known = study(puzzle)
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
    *_, known = study(puzzle := puzzle_of(name))
    state_map = known.state_map
    assert not state_map.whole
    assert (state_map.graph.onward > 0).all()
    assert Game(puzzle).after(state_map.swaps_along(state_map.graph.solution(state_map.shown_solutions - 1))).won
