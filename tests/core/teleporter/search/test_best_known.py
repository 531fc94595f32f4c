"""Answers before, or without, a proof."""

from itertools import count, pairwise
from types import SimpleNamespace

import pytest

from core.teleporter import solve
from core.teleporter.model.game import Game
from core.teleporter.search import budget
from core.teleporter.search.solver import solve_gradually
from core.teleporter.survey.analysis import verdict
from tests.core.teleporter.search.cases import Case, large_text
from tests.samples import puzzle_of


@pytest.fixture
def ticking(monkeypatch):
    """A clock on which each look takes a second, so that time limits do not depend on the machine."""
    monkeypatch.setattr(budget, "time", SimpleNamespace(monotonic=count().__next__))


@pytest.fixture(scope="module")
def hard():
    return Case(large_text(18, 16, 2, "line", conflicts=False))


@pytest.mark.parametrize("conflicts", [False, True])
@pytest.mark.parametrize("links", ["all", "ring", "line", "star", "grid"])
def test_the_largest_puzzles_get_a_solution(links, conflicts):
    case = Case(large_text(4, 16, 4, links, conflicts))
    first = next(solve_gradually(case.puzzle))
    assert case.oracle.replays(first.best_swaps)
    assert first.lower_bound <= first.upper_bound


def test_items_go_the_long_way_round_a_camp_that_they_can_hardly_pass(ticking):
    case = Case(large_text(110, 12, 3, "ring", conflicts=True))
    assert case.oracle.replays(next(solve_gradually(case.puzzle, time_limit=20_000)).best_swaps)


@pytest.mark.parametrize("links", ["ring", "line"])
def test_sixteen_camps_of_one_item_are_settled(links):
    case = Case(large_text(0, 16, 1, links, conflicts=False))
    assert case.oracle.replays(solve(case.puzzle).swaps)


def test_results_only_get_better_and_none_is_called_shortest(hard, ticking):
    *earlier, last = results = list(solve_gradually(hard.puzzle, time_limit=800))
    assert {result.status for result in earlier} == {"searching"}
    assert earlier[0].upper_bound > last.upper_bound > last.lower_bound
    for before, after in pairwise(results):
        assert before.lower_bound <= after.lower_bound < after.upper_bound <= before.upper_bound
        assert (after.swaps, after.steps, after.moves, after.settled) == (None, (), None, False)
        assert hard.oracle.replays(after.best_swaps) and hard.is_solved_by(after.best_steps)
    between = f"Solvable: a shortest solution takes between {last.lower_bound} and {last.upper_bound} swaps."
    assert verdict(last) == f"{between} Gave up at the time limit of 800 s."
    assert verdict(earlier[-1]) == f"{between} Still searching."


def test_following_the_best_known_never_leads_further_away(hard, ticking):
    best = solve(hard.puzzle, time_limit=800)
    rest, game = best.after(10), Game(hard.puzzle).after(best.best_steps[:10])
    assert (rest.lower_bound, rest.upper_bound) == (best.lower_bound - 10, best.upper_bound - 10)
    assert solve(hard.puzzle, game.state, time_limit=3).best_swaps is None
    *_, hurried = solve_gradually(hard.puzzle, game.state, rest.best_steps, time_limit=3)
    assert hurried.best_steps == rest.best_steps
    assert best.after(best.upper_bound).moves == 0


def test_a_known_solution_that_meets_the_bound_is_shortest():
    puzzle = puzzle_of("three-camps")
    known = tuple(swap[::-1] for swap in solve(puzzle).steps)
    *_, last = solve_gradually(puzzle, None, known)
    assert (last.status, last.steps) == ("solved", known)


def test_a_completed_search_repeats():
    puzzle = Case(large_text(0, 16, 4, "ring", conflicts=False)).puzzle
    assert solve(puzzle).settled
    assert list(solve_gradually(puzzle)) == list(solve_gradually(puzzle))


def test_a_short_time_limit_leaves_time_for_some_solution(monkeypatch):
    monkeypatch.setattr(budget, "time", SimpleNamespace(monotonic=count(0, 0.001).__next__))
    result = solve(puzzle_of("8x4-all-0"), time_limit=0.3)
    assert result.status == "gave_up" and result.upper_bound
