from dataclasses import replace

import pytest

from core.teleporter import analyze, parse_puzzle, solve
from core.teleporter.model.game import Game
from core.teleporter.model.rules import Carrier, LinkBan
from core.teleporter.search.bidirectional import goal_of, meet
from core.teleporter.search.budget import Budget
from core.teleporter.search.finding import improving
from core.teleporter.search.frontier import Frontier
from core.teleporter.search.proving import abstractions
from core.teleporter.search.seats import seating_of
from core.teleporter.search.solver import solve_gradually
from core.teleporter.search.space import Space
from core.teleporter.search.turns import finish
from tests.core.teleporter.search.cases import large_text, small_case
from tests.samples import PUZZLE_ANSWERS, puzzle_of, puzzle_path
from tests.twins.teleporter import Oracle, random_puzzle


@pytest.mark.parametrize("name", PUZZLE_ANSWERS)
def test_known_answers(name):
    assert solve(puzzle_of(name)).moves == PUZZLE_ANSWERS[name]["moves"]


@pytest.mark.parametrize("seed", range(150))
def test_equal_to_plain_breadth_first_search(seed, monkeypatch):
    case = small_case(seed)
    as_a_small_puzzle = solve(case.puzzle)
    monkeypatch.setattr(abstractions, "_FEW_ARRANGEMENTS", 0)
    for solution in (as_a_small_puzzle, solve(case.puzzle)):
        assert (solution.status, solution.moves) == ("unsolvable" if case.fewest is None else "solved", case.fewest)
        assert solution.best_swaps == solution.swaps
        assert solution.swaps is None or case.oracle.replays(solution.swaps)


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
def test_giving_up_is_honest(limits, named, monkeypatch):
    # The improver needs little memory, and the search ends only when it has run its course.
    monkeypatch.setattr(improving, "_ATTEMPTS", 3)
    monkeypatch.setattr(improving, "_LONGEST_ANNEALING", 60)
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


def test_the_reason_blames_the_kind_of_rule_that_the_puzzle_has():
    assert solve(puzzle_of("unsolvable")).reason == "Every way to the goal is blocked by a conflict"
    assert solve(puzzle_of("eight-impossible")).reason == "Every way to the goal is blocked by a rule"
    puzzle = replace(puzzle_of("three-camps"), links=((0, 1), (1, 2)))
    item = next(item for item in puzzle.items if item.destination != item.origin)
    walled = replace(puzzle, rules=tuple(LinkBan(link, item.attribute) for link in puzzle.linked))
    reason = f"A ban closes every way that would take {item.name} to {puzzle.camps[item.destination]}"
    assert solve(walled).reason == analyze(walled).reason == reason


def test_the_fifteen_puzzle_is_solved_or_refuted_by_parity():
    puzzle = parse_puzzle(large_text(0, 16, 1, "grid", conflicts=False))
    gap, one, other, *rest = (replace(item, attribute="Tile" if k else "Gap") for k, item in enumerate(puzzle.items))
    exchanged = replace(one, destination=other.destination), replace(other, destination=one.destination)
    puzzles = [replace(puzzle, items=(gap, *two, *rest), rules=(Carrier("Gap"),)) for two in ((one, other), exchanged)]
    firsts = {(first := next(solve_gradually(puzzle))).status: (puzzle, first) for puzzle in puzzles}
    assert set(firsts) == {"searching", "unsolvable"}
    puzzle, first = firsts["searching"]
    assert Game(puzzle).after(first.best_steps).won
