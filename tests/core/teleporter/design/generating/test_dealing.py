import random
from dataclasses import replace
from itertools import permutations

import pytest

from core.teleporter import analyze, parse_puzzle
from core.teleporter.design.generating import Request, deals, generate, goals, search_deals, shortfall, starts
from core.teleporter.design.generating.kept import Kept
from core.teleporter.model.faults import start_faults
from core.teleporter.model.file.writing import write_puzzle
from core.teleporter.model.puzzle import CampLook, Item, Puzzle
from core.teleporter.model.rules import CampBan, Conflict, LinkBan
from core.teleporter.survey.grades import GRADES
from tests.samples import puzzle_of
from tests.twins.teleporter import Oracle, random_puzzle, with_random_rules


def true_measures(puzzle):
    oracle = Oracle(write_puzzle(puzzle))
    truth = oracle.analyze()
    return truth["moves"], *oracle.measures().values(), truth["shortest_solutions"]


def cast_of(puzzle):
    items = {(item.name, item.attribute, item.destination is None) for item in puzzle.items}
    return replace(puzzle, items=()), puzzle.capacities, items


def every_deal(cast):
    """The measures of every valid start with every goal, of those that take a swap or more."""
    states, found = sorted(set(permutations(cast.start))), set()
    bound = [item.destination is not None for item in cast.items]
    for goal in {tuple(camp if has_home else None for camp, has_home in zip(s, bound, strict=True)) for s in states}:
        for start in states:
            items = (Item(i.name, i.attribute, *places) for i, *places in zip(cast.items, start, goal, strict=True))
            deal = replace(cast, items=tuple(sorted(items, key=lambda item: item.origin)))
            if not start_faults(deal):
                found.add(true_measures(deal))
    return {figures for figures in found if figures[0]}


@pytest.mark.parametrize("seed", range(12))
def test_a_deal_is_found_exactly_if_one_exists(seed, monkeypatch):
    monkeypatch.setattr(deals, "MOST_WAITING", 0)  # so that the longest wins, whatever its merits
    rng = random.Random(seed)
    shape = rng.choice([(2, 1, 1), (2, 2, 1), (3, 2), (2, 0, 1, 1), (3, 1, 1)])
    text = random_puzzle(seed, shape, rng.choice(["all", "line", "star"]), 0.2, rng.choice([0, 0.4]))
    cast = parse_puzzle(with_random_rules(text, seed) if seed % 3 else text)
    existing = every_deal(cast)
    for moves, plans, setbacks, unique in [
        (1, None, 0, False),
        *((rng.randint(1, 5), rng.choice([None, 1, 2]), rng.randint(0, 1), rng.random() < 0.3) for _ in range(8)),
    ]:
        fitting = {
            f
            for f in existing
            if f[0] >= moves and f[1] <= (plans or 1000) and f[2] >= setbacks and (f[3] == 1 or not unique)
        }
        *_, offer = search_deals(Request(cast, moves, None, plans, setbacks, unique=unique, seed=seed))
        assert (offer.exhausted, offer.fits) == (True, bool(fitting))
        assert not fitting or offer.deals[0].moves == max(fitting)[0]
        for deal in offer.deals:
            measures = deal.measures
            assert (figures := true_measures(deal.puzzle)) == (
                deal.moves,
                measures.plans,
                measures.setbacks,
                measures.solutions,
            )
            assert deal.fits == (figures in fitting)
            assert cast_of(deal.puzzle) == cast_of(cast)


@pytest.mark.parametrize("seed", range(2))
def test_the_manor_has_a_deal_of_thirteen_swaps_one_plan_and_three_setbacks(seed):
    manor = replace(puzzle_of("manor"), camp_looks=(CampLook("ghost", (1, 2)),), closing="Dawn")
    (deal,) = generate(Request(manor, 13, max_plans=1, min_setbacks=3, seed=seed)).deals
    moves, plans, setbacks, _ = true_measures(deal.puzzle)
    assert moves >= 13 and plans == 1 and setbacks >= 3
    assert cast_of(deal.puzzle) == cast_of(manor)


@pytest.mark.parametrize("grade", GRADES)
def test_a_grade_and_a_greatest_length_can_be_asked_for(grade):
    (deal,) = generate(Request(puzzle_of("manor"), 3, 13, grade=grade)).deals
    analysis = analyze(deal.puzzle)
    assert (analysis.grade, 3 <= analysis.moves <= 13) == (grade, True)


def test_none_exists_is_said_only_when_every_deal_was_tried(monkeypatch):
    asked = Request(puzzle_of("three-camps"), 30, max_plans=1)
    assert "at most 1 plan exists: every deal was tried. The nearest takes" in shortfall(asked, generate(asked))
    assert "was found in time" in shortfall(asked, generate(asked, most_goals=2))
    assert "was found in time" in shortfall(asked, generate(asked, time_limit=1e-9))
    monkeypatch.setattr(starts, "_MOST_EFFORT", 20)
    monkeypatch.setattr(starts.StartSearch, "_walk_on", lambda _: None)
    assert generate(asked).exhausted  # in a second, thorough round
    monkeypatch.setattr(starts, "_MOST_THOROUGH_EFFORT", 20)
    assert "was found in time" in shortfall(asked, generate(asked, most_goals=100))


@pytest.mark.parametrize("name", ["guard", "free-items", "carrier"])
def test_a_cast_too_large_to_list_is_dealt_by_walking(name, monkeypatch):
    monkeypatch.setattr(goals, "_MOST_FILLINGS_TRIED", 0)
    monkeypatch.setattr(starts, "_MOST_EFFORT", 0)
    offer = generate(Request(puzzle_of(name), 4, max_plans=2))
    moves, plans, *_ = true_measures(offer.deals[0].puzzle)
    assert (offer.fits, offer.exhausted, moves) == (True, False, offer.deals[0].moves)
    assert moves >= 4 and plans <= 2


def test_a_cast_with_a_broken_start_and_no_destinations_gets_both():
    items = tuple(
        Item(str(k), attribute, k // 2) for k, attribute in enumerate(["Cat", "Dog", "Hat", "Hat", "Log", "Log"])
    )
    cast = Puzzle("", ("A", "B", "C"), items, (Conflict("Cat", "Dog"),))
    (deal,) = generate(Request(cast)).deals
    assert start_faults(cast) and not start_faults(deal.puzzle)
    assert None not in deal.puzzle.destinations


def test_a_cast_that_cannot_be_seated_has_no_deal():
    items = tuple(Item(str(k), "Cat", k // 2, 0) for k in range(4))
    asked = Request(Puzzle("", ("A", "B"), items, (Conflict("Cat", "Cat"),)))
    assert shortfall(asked, generate(asked)) == "No solvable deal that takes a swap exists: every deal was tried."


@pytest.mark.parametrize(
    ("links", "rules", "count"),
    [(None, (), 1), (((0, 1), (1, 2)), (), 2), (None, (CampBan(0, "Ox"),), 2), (None, (LinkBan((0, 1), "Ox"),), 3)],
)
def test_camps_that_only_their_names_tell_apart_make_no_new_goal(links, rules, count):
    items = tuple(Item(name, name, k, k) for k, name in enumerate(["Ox", "Cat", "Dog"]))
    cast = Puzzle("", ("A", "B", "C"), items, (Conflict("Cat", "Cat"), *rules), links)
    assert len(goals.every_goal(cast, Kept(cast, False, ()), random.Random(0))) == count


def test_with_nothing_asked_the_longest_deals_come_first():
    *_, offer = search_deals(Request(puzzle_of("manor")))
    assert (offer.exhausted, [deal.moves for deal in offer.deals][:2]) == (True, [14, 14])
    assert offer.deals[0].figures == ["14 swaps", "4 plans", "3 setbacks"]
