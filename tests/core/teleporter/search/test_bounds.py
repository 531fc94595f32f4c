"""No bound may exceed the swaps that are really needed, and each must be of some use."""

from dataclasses import replace

import pytest

from core.teleporter.model.rules import CampBan, Carrier, LinkBan
from core.teleporter.search.bounds.cycles import CycleBound
from core.teleporter.search.bounds.inversions import inversion_bound
from core.teleporter.search.bounds.links import LinkBound, stranded
from core.teleporter.search.bounds.parity import parities
from core.teleporter.search.budget import Budget
from core.teleporter.search.seats import Seats, seating_of
from core.teleporter.search.space import Space
from tests.core.teleporter.search.cases import Case, large_text, searched_cases
from tests.twins.teleporter import random_puzzle, scrambled


def by_links(puzzle, state):
    return LinkBound(puzzle, Seats(puzzle), state, puzzle.destinations).at_start


def by_cycles(puzzle, state):
    return CycleBound(Space(puzzle, puzzle.destinations), puzzle.destinations, seating_of(state), Budget()).at_start


def solvable_cases():
    return [case for case in searched_cases() if case.fewest]


@pytest.mark.parametrize("bound", [by_links, by_cycles, inversion_bound])
def test_bounds_are_admissible_and_often_exact(bound):
    exact = 0
    for case in solvable_cases():
        for done, states in enumerate(case.on_the_way):
            assert all(bound(case.puzzle, state) <= case.fewest - done for state in states[:3])
        exact += bound(case.puzzle, case.puzzle.start) == case.fewest
    assert exact > 15


@pytest.mark.parametrize("kinds", [(CampBan, LinkBan), (Carrier,)])
def test_bans_and_a_carrier_raise_the_link_bound(kinds):
    def without(puzzle):
        return replace(puzzle, rules=tuple(rule for rule in puzzle.rules if not isinstance(rule, kinds)))

    puzzles = [case.puzzle for case in solvable_cases()]
    assert sum(by_links(puzzle, puzzle.start) > by_links(without(puzzle), puzzle.start) for puzzle in puzzles) >= 2


def test_a_stranded_item_means_no_solution():
    assert {case.fewest for case in searched_cases() if stranded(case.puzzle)} == {None}


@pytest.mark.parametrize("seed", range(24))
def test_the_cycle_bound_is_the_fewest_swaps_without_rules(seed):
    case = Case(random_puzzle(seed, [(1,) * 6, (2, 2, 1, 1, 1), (2, 2, 2, 1)][seed % 3], free=seed % 2 * 0.3))
    case.oracle.conflicts = []
    assert by_cycles(case.puzzle, case.puzzle.start) == case.fewest


@pytest.mark.parametrize("seed", range(24))
def test_the_inversion_bound_is_the_fewest_swaps_with_one_item_a_camp(seed):
    case = Case(large_text(seed, 4 + seed % 3, 1, "ring" if seed % 4 else "line", conflicts=False))
    assert inversion_bound(case.puzzle, case.puzzle.start) == case.fewest


def test_conflicts_in_a_line_raise_the_inversion_bound():
    raised = 0
    for seed in range(40):
        case = Case(scrambled(random_puzzle(seed, (2, 2, 1, 2), "line", 0.2, free=seed % 2 * 0.2), seed, 300))
        bound = inversion_bound(case.puzzle, case.puzzle.start)
        assert by_links(case.puzzle, case.puzzle.start) <= bound <= case.fewest
        raised += bound > by_links(case.puzzle, case.puzzle.start)
    assert raised > 5


def test_parity_never_excludes_the_answer():
    known = [
        (case, allowed) for case in searched_cases() if len(allowed := parities(case.puzzle, case.puzzle.start)) < 2
    ]
    assert all(case.fewest is None or case.fewest % 2 in allowed for case, allowed in known)
    assert len(known) > 10
