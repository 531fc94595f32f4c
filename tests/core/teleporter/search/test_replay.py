"""A rule that only the referee knows must stop a search loudly, and never give a wrong answer."""

from dataclasses import replace

import pytest

from core.teleporter import analyze, solve
from core.teleporter.design.generating import Request, Sizes, generate, search_deals
from core.teleporter.model.rules import Carrier, Referee
from core.teleporter.search import solution
from core.teleporter.search.budget import Budget
from core.teleporter.search.packed_rules import PackedRules
from core.teleporter.search.seats import Seats
from core.teleporter.search.solution import WrongSolution, check_solution
from core.teleporter.search.solver import solve_gradually
from core.teleporter.survey.plans import measures_of
from tests.core.teleporter.search.cases import Case, large_text
from tests.samples import puzzle_of


def test_a_solution_must_obey_the_rules_and_end_at_the_goal():
    puzzle = puzzle_of("three-camps")
    steps = solve(puzzle).steps
    check_solution(puzzle, puzzle.start, steps)
    with pytest.raises(WrongSolution, match="does not end at the goal"):
        check_solution(puzzle, puzzle.start, steps[:-1])
    with pytest.raises(WrongSolution, match=r"Swap 1 .* breaks a rule: Every swap must move Nobody"):
        check_solution(replace(puzzle, rules=(Carrier("Nobody"),)), puzzle.start, steps)


@pytest.mark.parametrize(
    "ask",
    [
        solve,
        lambda _: next(solve_gradually(Case(large_text(18, 16, 2, "line", conflicts=False)).puzzle)),
        analyze,
        lambda puzzle: measures_of(puzzle, 4, Budget(), examples=2),
        lambda puzzle: generate(Request(puzzle)),
        lambda puzzle: next(search_deals(Request(puzzle))),
        lambda _: generate(Request(Sizes(3, 2))),
        lambda _: generate(Request(Sizes(8, 4))),
    ],
    ids=["shortest", "best known", "analyze", "plans", "deal", "offers", "sizes", "walked"],
)
def test_nothing_is_returned_that_the_referee_refuses(ask, monkeypatch):
    objection_to = solution.objection_to

    def with_a_further_rule(puzzle, state, swap):
        return objection_to(replace(puzzle, rules=(*puzzle.rules, Carrier("Nobody"))), state, swap)

    monkeypatch.setattr(solution, "objection_to", with_a_further_rule)
    with pytest.raises(WrongSolution, match="breaks a rule"):
        ask(puzzle_of("three-camps"))


def test_a_rule_against_one_pair_swapping_cannot_be_packed(monkeypatch):
    puzzle = puzzle_of("three-camps")
    puzzle = replace(puzzle, items=tuple(replace(item, attribute=f"Shy {item.name}") for item in puzzle.items))
    shy = set(puzzle.attributes[:2])

    def against_crossing(_self, _link, *pair):
        return [Carrier("Nobody")] * ({name.casefold() for name in pair} == {name.casefold() for name in shy})

    monkeypatch.setattr(Referee, "against_crossing", against_crossing)
    with pytest.raises(NotImplementedError):
        PackedRules(puzzle, Seats(puzzle))
