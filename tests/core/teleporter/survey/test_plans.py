import itertools
from collections import Counter

import pytest

from core.teleporter import analyze, parse_puzzle
from core.teleporter.model.puzzle import Item, Puzzle
from core.teleporter.search.budget import Budget, OutOfMemory
from core.teleporter.survey import plan_counting, plans
from core.teleporter.survey.plans import measures_of
from core.teleporter.survey.solution_graph import solution_layers
from tests.samples import puzzle_of, puzzle_path
from tests.twins.teleporter import Oracle, small_puzzle


@pytest.mark.parametrize("seed", range(1000, 1200))
def test_equal_to_listing_every_plan(seed, monkeypatch):
    most = 5 if seed % 3 == 0 else 1000
    monkeypatch.setattr(plans, "MOST_PLANS", most)
    if seed % 5 == 0:
        monkeypatch.setattr(plan_counting, "_ROWS_AT_ONCE", 3)
    if seed % 4 < 2:
        monkeypatch.setattr(plans, "_FEW_ARRANGEMENTS", 0)
        monkeypatch.setattr(plans, "_BEAM_WIDTHS", (1, 8))
    analysis = analyze(parse_puzzle(text := small_puzzle(seed)))
    assert {"plans": analysis.plans, "setbacks": analysis.setbacks} == Oracle(text).measures(most)


@pytest.mark.parametrize(("name", "moves"), [("manor", 14), ("free-items", 6), ("carrier", 8), ("uneven", 4)])
def test_each_example_solves_the_puzzle_by_a_plan_of_its_own(name, moves):
    puzzle, oracle = puzzle_of(name), Oracle(puzzle_path(name).read_text())
    measures = measures_of(puzzle, moves, Budget(), examples=20)
    assert len(measures.examples) == min(measures.plans, 20)
    assert len(measures.examples[0].setbacks) == measures.setbacks
    made = []
    for plan in measures.examples:
        states = [oracle.start]
        for swap in plan.swaps:
            states.append(oracle.swap(states[-1], *(puzzle.items[item].name for item in swap)))
        assert (len(plan.swaps), oracle.solved(states[-1])) == (moves, True)
        distances = list(map(oracle.distance, states))
        assert plan.setbacks == tuple(k for k in range(moves) if distances[k + 1] > distances[k])
        made.append(Counter(plan.steps))
    for (one, ones), (other, others) in itertools.permutations(zip(measures.examples, made, strict=True), 2):
        assert Counter(one.steps[place] for place in one.not_in(other)) == ones - others != Counter()


@pytest.mark.parametrize(("attributes", "expected"), [("AAAA", 1), ("ABCD", 2)])
def test_twins_share_an_attribute_even_where_no_rule_tells_attributes_apart(attributes, expected):
    items = tuple(Item(str(k), attribute, k // 2, 1 - k // 2) for k, attribute in enumerate(attributes))
    assert analyze(Puzzle("", ("West", "East"), items)).plans == expected


def test_distance_leads_through_an_empty_camp():
    """The way round is four links long, and its first step leads away from the short cut."""
    items = tuple(Item(str(k), "Plain", k, 4 if k == 0 else None) for k in range(5))
    ring = tuple((k, (k + 1) % 6) for k in range(6))
    analysis = analyze(Puzzle("", tuple("ABCDEF"), items, links=ring))
    assert (analysis.moves, analysis.setbacks) == (4, 1)


def test_plans_are_given_where_the_states_are_too_many_to_count():
    """Five cycles of three items, each in camps of its own, and each with three plans."""
    items = tuple(Item(str(k), str(k), k // 2, k // 6 * 3 + (k // 2 + 1) % 3 if k % 2 else k // 2) for k in range(30))
    analysis = analyze(Puzzle("", tuple("ABCDEFGHIJKLMNO"), items), most_states=1000)
    assert (analysis.status, analysis.reachable) == ("gave_up", None)
    assert (analysis.moves, analysis.plans, analysis.setbacks) == (10, 3**5, 0)


def test_counting_plans_keeps_to_the_memory_limit():
    items = tuple(Item(str(k), str(k), k // 5, 1 - k // 5) for k in range(10))
    puzzle = Puzzle("", ("West", "East"), items)
    assert plans.measures_within(puzzle, 5, Budget()).plans == 120
    with pytest.raises(OutOfMemory):
        plans._measured(
            space := plans.plan_space(puzzle), solution_layers(space, 5, Budget())[::-1], 1000, 0, Budget(memory=10_000)
        )
