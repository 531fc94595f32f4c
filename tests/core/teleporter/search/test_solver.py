import random
from dataclasses import replace
from itertools import combinations

import numpy as np
import pytest

from core.teleporter import analyze, parse_puzzle, solve
from core.teleporter.model.game import Game
from core.teleporter.model.swaps import objection_to, swapped
from core.teleporter.search import solver
from core.teleporter.search.bounds import CycleBound, Sieve
from core.teleporter.search.budget import Budget
from core.teleporter.search.coarse import tighten
from core.teleporter.search.frontier import Frontier
from core.teleporter.search.meeting import goal_of, meet
from core.teleporter.search.space import Space, seating_of
from core.teleporter.search.turns import finish, idle
from core.teleporter.survey.routes import distinct_space, solutions_graph
from tests.samples import PUZZLE_ANSWERS, puzzle_of, puzzle_path
from tests.twins.teleporter import SHAPES, Oracle, random_puzzle, small_puzzle


@pytest.mark.parametrize("name", PUZZLE_ANSWERS)
def test_known_answers(name):
    assert solve(puzzle_of(name)).moves == PUZZLE_ANSWERS[name]["moves"]


@pytest.mark.parametrize("seed", range(250))
def test_equal_to_plain_breadth_first_search(seed, monkeypatch):
    text = small_puzzle(seed)
    puzzle, oracle = parse_puzzle(text), Oracle(text)
    expected = oracle.analyze()
    # Each line of work gets its turn at being the one that answers.
    for head_start in (0, solver._HEAD_START, 10**15) if expected["moves"] is not None else (0, solver._HEAD_START):
        monkeypatch.setattr(solver, "_HEAD_START", head_start)
        solution = solve(puzzle)
        assert solution.moves == expected["moves"]
        assert solution.status == "unsolvable" if solution.swaps is None else oracle.replays(solution.swaps)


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
    oracle.conflicts = []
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


@pytest.mark.parametrize(("homes", "cause"), [({0: 1, 2: 2}, "goal has a conflict"), ({4: 2}, "overfills Gamma")])
def test_a_goal_that_cannot_hold_says_why(homes, cause):
    puzzle = puzzle_of("three-camps")
    items = tuple(replace(item, destination=homes.get(k, item.destination)) for k, item in enumerate(puzzle.items))
    for result in (solve(replace(puzzle, items=items)), analyze(replace(puzzle, items=items))):
        assert result.status == "unsolvable"
        assert cause in result.reason
