import random
from dataclasses import replace
from itertools import permutations, product

import pytest

from core.errors import InputError
from core.teleporter import parse_puzzle, solve
from core.teleporter.design.generating import Request, Sizes, deals, generate, goals, search_deals, shortfall, starts
from core.teleporter.model.faults import start_faults
from core.teleporter.model.puzzle import Item, Puzzle
from core.teleporter.model.rules import CampBan, Carrier, Conflict
from core.teleporter.survey.grades import GRADES, grade_of
from tests.core.teleporter.design.generating.test_dealing import cast_of, true_measures
from tests.samples import puzzle_of
from tests.twins.teleporter import random_puzzle, scrambled, with_random_rules


def keeps(deal, cast, keep_goals, pins):
    dealt = {item.name: item for item in deal.items}
    return all(
        dealt[item.name] == item if item.name in pins else dealt[item.name].destination == item.destination
        for item in cast.items
        if keep_goals or item.name in pins
    )


def every_deal(cast, keep_goals, pins):
    """The measures of each that takes a swap or more."""
    states, found = set(permutations(cast.start)), set()
    all_goals = {
        tuple(None if i.destination is None else c for i, c in zip(cast.items, s, strict=True)) for s in states
    }
    for start, goal in product(states, all_goals):
        items = (Item(i.name, i.attribute, *places) for i, *places in zip(cast.items, start, goal, strict=True))
        deal = replace(cast, items=tuple(sorted(items, key=lambda item: item.origin)))
        if keeps(deal, cast, keep_goals, pins) and not start_faults(deal):
            found.add(true_measures(deal)[:3])
    return {figures for figures in found if figures[0]}


@pytest.mark.parametrize("seed", range(40))
def test_a_deal_that_keeps_what_is_asked_is_found_exactly_if_one_exists(seed, monkeypatch):
    monkeypatch.setattr(deals, "MOST_WAITING", 0)  # merits take time, and have a test of their own
    rng = random.Random(seed)
    shape = rng.choice([(2, 1, 1), (2, 2, 1), (3, 2), (2, 0, 1, 1), (2, 2, 2), (1, 1, 1, 1)])
    text = random_puzzle(seed, shape, rng.choice(["all", "line", "star"]), rng.choice([0.2, 0.7]), rng.choice([0, 0.4]))
    cast = parse_puzzle(with_random_rules(text, seed) if seed % 3 == 1 else text)
    if set(cast.destinations) == {None}:
        cast = replace(cast, items=(replace(cast.items[0], destination=0), *cast.items[1:]))
    keep_goals = seed % 2 == 0
    pins = tuple(item.name for item in rng.sample(cast.items, rng.randint(0, 2) if keep_goals else rng.randint(2, 3)))
    existing = every_deal(cast, keep_goals, pins)
    for least, grade in [(1, None), (rng.randint(2, 5), None), (1, rng.choice(GRADES[:2]))]:
        fitting = {each for each in existing if each[0] >= least and grade in (None, grade_of(*each))}
        try:
            *_, offer = search_deals(Request(cast, least, grade=grade, seed=seed, keep_goals=keep_goals, pins=pins))
        except InputError:
            assert not existing
            continue
        assert (offer.exhausted, offer.fits, bool(offer.deals)) == (True, bool(fitting), bool(existing))
        for deal in offer.deals:
            assert (figures := true_measures(deal.puzzle)[:3]) in existing
            assert (deal.moves, deal.fits) == (figures[0], figures in fitting)
            assert keeps(deal.puzzle, cast, keep_goals, pins) and cast_of(deal.puzzle) == cast_of(cast)


def test_the_one_goal_that_is_kept_gives_five_different_starts():
    manor = puzzle_of("manor")
    *_, offer = search_deals(Request(manor, keep_goals=True))
    assert len({deal.puzzle for deal in offer.deals if keeps(deal.puzzle, manor, True, ())}) == 5


def test_a_pinned_twin_starts_in_its_own_camp():
    items = Item("Ann", "Cat", 0, 2), Item("Bob", "Cat", 1, 2), Item("Hat", "Hat", 2, 0), Item("Log", "Log", 2, 1)
    cast = Puzzle("", ("A", "B", "C"), items)
    for pins in (["Ann"], ["Bob"], ["Bob", "Ann"]):
        *_, offer = search_deals(Request(cast, keep_goals=True, pins=pins))
        assert offer.deals and all(keeps(deal.puzzle, cast, True, pins) for deal in offer.deals)


@pytest.mark.parametrize("keep_goals", [False, True])
@pytest.mark.parametrize("name", ["guard", "free-items", "carrier"])
def test_pins_hold_in_a_cast_too_large_to_list(name, keep_goals, monkeypatch):
    monkeypatch.setattr(goals, "_MOST_FILLINGS_TRIED", 0)
    monkeypatch.setattr(starts, "_MOST_EFFORT", 0)
    cast = puzzle_of(name)
    pins = cast.items[0].name, cast.items[-1].name
    offer = generate(Request(cast, 4, keep_goals=keep_goals, pins=pins), first_fit=True)
    (deal,) = offer.deals
    assert (offer.fits, offer.exhausted, true_measures(deal.puzzle)[0]) == (True, False, deal.moves)
    assert keeps(deal.puzzle, cast, keep_goals, pins)


def test_a_large_cast_keeps_its_goals_and_pins():
    cast = parse_puzzle(scrambled(random_puzzle(2, [3] * 6, "ring", free=0.2), 2))
    pins = tuple(item.name for item in cast.items[::8])
    (deal,) = generate(Request(cast, 8, keep_goals=True, pins=pins), first_fit=True).deals
    assert keeps(deal.puzzle, cast, True, pins) and solve(deal.puzzle).moves == deal.moves >= 8


def test_a_pinned_item_of_a_cast_without_goals_is_the_only_one_to_get_none():
    manor = puzzle_of("manor")
    cast = replace(manor, items=tuple(replace(item, destination=None) for item in manor.items))
    (deal,) = generate(Request(cast, 5, pins=(" igor",))).deals
    igor = next(item for item in cast.items if item.name == "Igor")
    assert [item for item in deal.puzzle.items if item.destination is None] == [igor]


def pets(*places, rules=(), links=None):
    names = ["Tom Cat", "Rex", "Hat", "Log"]
    items = map(Item, names, ["Cat", "Dog", "Hat", "Log"], [0, 0, 1, 2], places)
    return Puzzle("", ("A", "B", "C"), tuple(items), rules, links)


FOES = (Conflict("Cat", "Dog"),)


@pytest.mark.parametrize(
    ("source", "kept", "message"),
    [
        (pets(1, 2, 0, 0), {"pins": ("Rix",)}, "no item named “Rix” to pin. Did you mean “Rex”?"),
        (pets(1, 2, 0, 0), {"pins": ("tom",)}, "Did you mean “Tom Cat”?"),
        (pets(0, 0, 1, 2, rules=FOES), {"keep_goals": True}, "The goals cannot be kept. The goal has a conflict"),
        (pets(1, 1, 0, 0), {"keep_goals": True}, "The goals cannot be kept. The goal overfills B"),
        (pets(1, 2, 0, 0, rules=(CampBan(1, "Cat"),)), {"pins": ("Tom Cat",)}, "The pins cannot be kept. The goal"),
        (pets(1, 2, 0, 0, rules=FOES), {"pins": ("Tom Cat", "Rex")}, "The pins cannot be kept. The start has a"),
        (pets(1, 2, 0, 0, links=((0, 1),)), {"pins": ("Rex",)}, "No chain of links takes Rex from A to C"),
        (pets(None, None, None, None), {"keep_goals": True}, "No item has a goal to keep."),
        (Sizes(3, 2), {"keep_goals": True}, "Only a puzzle that is dealt again"),
    ],
)
def test_what_cannot_be_kept_is_refused_with_the_reason(source, kept, message):
    with pytest.raises(InputError) as refusal:
        Request(source, **kept)
    assert message in str(refusal.value)


def test_a_fault_that_the_deal_can_mend_is_no_reason_to_refuse():
    assert generate(Request(pets(1, 2, 0, 0, rules=FOES, links=((0, 1),)), keep_goals=True)).fits


def test_where_none_exists_the_message_names_what_was_kept():
    asked = Request(pets(1, 2, 0, 0), grade="hard", keep_goals=True, pins=("Rex",))
    assert shortfall(asked, generate(asked)) == (
        "No deal with these goals, “Rex” pinned and the grade hard exists: every deal was tried. "
        "The nearest takes 2 swaps, 1 plan and 0 setbacks, and is easy."
    )


def test_hints_stay_only_with_the_start_and_goal_that_they_were_written_for():
    cast = replace(pets(1, 2, 0, 0), hints=("Begin with Rex.",))
    same, other = (
        generate(Request(cast, 1, most, keep_goals=True, pins=pins)).deals[0].puzzle
        for most, pins in [(9, ("Tom Cat", "Rex", "Hat")), (1, ())]
    )
    assert (same, other.hints) == (cast, ())


def test_the_puzzle_as_it_is_gives_way_to_other_deals():
    longest = generate(Request(puzzle_of("carrier"), keep_goals=True), first_fit=True).deals[0].puzzle
    for seed in range(4):
        (deal,) = generate(Request(longest, keep_goals=True, seed=seed)).deals
        assert deal.is_new and deal.puzzle != longest
    (deal,) = generate(Request(longest, pins=tuple(item.name for item in longest.items))).deals
    assert (deal.fits, deal.is_new, deal.puzzle) == (True, False, longest)


def test_the_same_puzzle_turned_round_its_ring_is_no_new_deal():
    def ring(*journeys, rules=()):
        items = (Item(name, name, *ends) for name, ends in zip(("Cat", "Dog", "Hat"), journeys, strict=True))
        in_order = tuple(sorted(items, key=lambda item: item.origin))
        return Puzzle("", ("A", "B", "C"), in_order, (Carrier("Cat"), *rules))

    own, turned, other = [(0, 1), (1, 0), (2, 2)], [(1, 2), (2, 1), (0, 0)], [(0, 0), (1, 2), (2, 1)]
    casts = Request(ring(*own)).casts
    assert [casts.is_new(ring(*each)) for each in (own, turned, other)] == [False, False, True]
    ban = [CampBan(1, "Hat")]
    assert Request(ring(*own, rules=ban)).casts.is_new(ring(*turned, rules=ban))
