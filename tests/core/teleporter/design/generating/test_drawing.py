import pytest

from core.errors import InputError
from core.teleporter import parse_puzzle, solve
from core.teleporter.design.generating import Request, Sizes, generate, search_deals, shortfall
from core.teleporter.model.file.writing import write_puzzle
from core.teleporter.model.warnings import warnings_about
from tests.twins.teleporter import Oracle


@pytest.mark.parametrize(
    "asked",
    [
        Request(Sizes(2, 1)),
        Request(Sizes(3, 2), 5, seed=1),
        Request(Sizes(4, 2, "ring"), 8),
        Request(Sizes(4, 2, "line"), 5, unique=True, seed=3),
        Request(Sizes(4, 2), 4, unique=True),
        Request(Sizes(4, 2, "star"), 9),
        Request(Sizes(3, 2), 5, max_plans=1, min_setbacks=1),
        Request(Sizes(3, 3, extras=("guards",)), 6, max_plans=2),
        Request(Sizes(5, 1, "ring", ("bans",)), 6, min_setbacks=1),
        Request(Sizes(3, 3, "line", ("guards", "bans", "carrier")), 8),
    ],
)
def test_generated_puzzles_are_as_asked(asked):
    offer, sizes = generate(asked), asked.source
    (deal,) = offer.deals
    oracle = Oracle(text := write_puzzle(deal.puzzle))
    truth = oracle.analyze() | oracle.measures()
    assert offer.fits
    assert deal.moves == truth["moves"] >= (asked.min_moves or 1)
    assert not asked.unique or truth["shortest_solutions"] == 1
    assert truth["plans"] <= (asked.max_plans or 1000)
    assert truth["setbacks"] >= asked.min_setbacks
    assert deal.puzzle.capacities == (sizes.capacity,) * sizes.camps
    links = {"all": sizes.camps * (sizes.camps - 1) // 2, "ring": sizes.camps}.get(sizes.links, sizes.camps - 1)
    assert len(deal.puzzle.linked) == links
    keys = {"guards": "unless =", "bans": "bans =", "carrier": "carrier ="}
    assert {extra for extra, key in keys.items() if key in text} == set(sizes.extras)
    assert "item_order" not in text
    assert warnings_about(deal.puzzle) == []
    assert generate(asked) == offer


def test_a_puzzle_too_large_to_list_is_generated_too():
    (deal,) = generate(Request(Sizes(8, 4), 10)).deals
    assert solve(parse_puzzle(write_puzzle(deal.puzzle))).moves == deal.moves >= 10


def test_the_nearest_is_offered_when_nothing_fits():
    offer = generate(asked := Request(Sizes(2, 2), 50), most_goals=30)
    assert (offer.fits, offer.exhausted, offer.deals[0].moves) == (False, False, solve(offer.deals[0].puzzle).moves)
    assert shortfall(asked, offer).startswith("No puzzle with at least 50 swaps was found in time. The nearest takes")


def test_the_best_few_differ():
    offers = search_deals(Request(Sizes(3, 2), 4))
    deals = next(offer.deals for offer in offers if len(offer.deals) == 5)
    assert len({deal.puzzle for deal in deals}) == 5


@pytest.mark.parametrize(
    "sizes", [(1, 2), (2, 0), (17, 1), (9, 8), (3, 2, "mesh"), (3, 2, "all", ("guards",)), (3, 3, "all", ("traps",))]
)
def test_impossible_sizes_are_refused(sizes):
    with pytest.raises(InputError):
        Sizes(*sizes)


@pytest.mark.parametrize(
    "wish", [{"max_plans": 0}, {"max_plans": 1000}, {"min_setbacks": -1}, {"min_moves": 10**30}, {"grade": "tricky"}]
)
def test_impossible_wishes_are_refused(wish):
    with pytest.raises(InputError):
        Request(Sizes(3, 2), **wish)


def test_a_seed_gives_the_same_puzzle_on_every_machine():
    (deal,) = generate(Request(Sizes(3, 2, "line", ("bans",)), 6, max_plans=1, seed=5)).deals
    assert [(item.name, item.destination) for item in deal.puzzle.items] == [
        ("Candied Key", 2),
        ("Toasted Robot", 2),
        ("Fuming Funnel", 1),
        ("Glass Shovel", 1),
        ("Spare Pillow", 0),
        ("Plain Spoon", 0),
    ]
