import math
import random
from dataclasses import replace
from itertools import combinations, pairwise, product

import pytest

from core.teleporter.design.editing import add_camp, remove_camp, set_links
from core.teleporter.looks.chosen_positions import positions_after_drag
from core.teleporter.looks.geometry import Box
from core.teleporter.looks.layout import lay_out
from core.teleporter.model.puzzle import CampLook, Item, Puzzle
from core.teleporter.model.rules import Carrier, LinkBan

ROOMS = [(760, 430), (390, 700), (2100, 1300)]


def board(count, links, seats=2, **more):
    items = tuple(Item(f"{camp}.{k}", "Plain", camp) for camp in range(count) for k in range(seats))
    return Puzzle("", tuple(f"Camp {k + 1}" for k in range(count)), items, links=links, **more)


def line(count):
    return tuple(pairwise(range(count)))


def ring(count):
    return (*line(count), (0, count - 1))


def star(count):
    return tuple((0, leaf) for leaf in range(1, count))


def grid(columns, rows):
    pairs = combinations(range(columns * rows), 2)
    return tuple((a, b) for a, b in pairs if math.dist(divmod(a, columns), divmod(b, columns)) == 1)


def centres(layout):
    return [tuple(round(value, 6) for value in camp.centre) for camp in layout.camps]


def placed(puzzle, positions):
    return replace(puzzle, camp_looks=tuple(CampLook(position=position) for position in positions))


@pytest.mark.parametrize("count", range(1, 17))
def test_nothing_overlaps_or_leaves_the_room_and_no_link_runs_under_a_camp(count):
    rng = random.Random(count)
    tangle = tuple(pair for pair in combinations(range(count), 2) if rng.random() < 2.5 / count)
    for links in (None, line(count), ring(count) if count > 2 else (), star(count), tangle):
        puzzle = board(count, links, rng.randint(1, 4))
        if rng.random() < 0.3:
            puzzle = placed(puzzle, [rng.choice([None, (rng.randrange(4), rng.random())]) for _ in range(count)])
        room = rng.choice(ROOMS)
        sizes = [rng.randint(0, 5) for _ in range(count + 1)] if rng.random() < 0.5 else None
        layout = lay_out(puzzle, *room, sizes)
        assert (layout.width * layout.scale, layout.height * layout.scale) == pytest.approx(room)
        assert list(map(len, layout.seats)) == list(sizes or puzzle.capacities)
        assert not any(a.overlaps(b) for a, b in combinations(layout.camps, 2))
        for camp, seats in zip(layout.camps, layout.seats, strict=True):
            assert all(0 < x < layout.width and 0 < y < layout.height for x, y in camp.corners)
            assert all(camp.overlaps(Box(*corner, 0, 0)) for seat in seats for corner in seat.corners)
            assert not any(a.overlaps(b) for a, b in combinations(seats, 2))
        assert set(layout.links) == (set() if layout.all_linked else puzzle.linked)
        for link, route in layout.links.items():
            assert all(0 < x < layout.width and 0 < y < layout.height for x, y in route)
            others = [box for camp, box in enumerate(layout.camps) if camp not in link]
            assert not any(box.crossing(*stretch) for box in others for stretch in pairwise(route))


def test_a_line_is_straight_and_stands_upright_on_a_phone():
    puzzle = board(4, ((0, 2), (2, 1), (1, 3)))
    wide, tall = centres(lay_out(puzzle, 1000, 600)), centres(lay_out(puzzle, 390, 700))
    assert len({y for _, y in wide}) == len({x for x, _ in tall}) == 1
    assert sorted(range(4), key=wide.__getitem__) == sorted(range(4), key=tall.__getitem__) == [0, 2, 1, 3]


@pytest.mark.parametrize("count", [3, 4, 5, 6, 9, 16])
def test_a_ring_goes_once_round_its_middle(count):
    places = centres(lay_out(board(count, ring(count)), 1000, 700))
    x, y = (sum(along) / count for along in zip(*places, strict=True))
    angles = [math.atan2(b - y, a - x) for a, b in places]
    assert sum((b - a) % math.tau for a, b in pairwise([*angles, angles[0]])) == pytest.approx(math.tau)


@pytest.mark.parametrize("count", [4, 5, 7])
def test_a_star_has_its_hub_in_the_middle(count):
    hub, *leaves = centres(lay_out(board(count, star(count)), 1000, 700))
    for axis, along in enumerate(zip(*leaves, strict=True)):
        assert min(along) < hub[axis] < max(along)


def test_a_sliding_puzzle_is_a_tight_grid_in_reading_order():
    puzzle = board(9, grid(3, 3), 1, rules=(Carrier("Gap"),))
    layout = lay_out(replace(puzzle, items=(*puzzle.items[:8], Item("Gap", "Gap", 8))), 1000, 600)
    places = centres(layout)
    assert layout.packed
    assert places == sorted(places, key=lambda place: place[::-1])
    assert [len(set(along)) for along in zip(*places, strict=True)] == [3, 3]


def test_bans_lie_on_their_links_clear_of_camps_and_each_other():
    rules = (LinkBan((0, 2), "Plain"), LinkBan((1, 3), "Plain"), LinkBan((0, 1), "Plain"), LinkBan((0, 1), "Odd"))
    layout = lay_out(board(4, None, rules=rules), 760, 430)
    assert not any(a.overlaps(b) for a, b in combinations([*layout.camps, *layout.bans.values()], 2))
    assert all(box.crossing(*layout.links[link]) for link, box in layout.bans.items())
    assert layout.bans[0, 1].width == 2 * layout.bans[0, 2].width


def test_chosen_positions_are_kept_in_any_unit():
    positions = [(5, 0), (0, 1), (10, 1), (5, 2)]
    puzzle = board(4, line(4))
    top, left, right, bottom = places = centres(lay_out(placed(puzzle, positions), 900, 600))
    assert left[0] < top[0] == bottom[0] < right[0] and top[1] < left[1] == right[1] < bottom[1]
    assert centres(lay_out(placed(puzzle, [(x * 80 - 7, y / 100) for x, y in positions]), 900, 600)) == places


def test_a_dragged_camp_lines_up_or_trades_places():
    camps = [Box.around((x, 0), 100, 80) for x in (0, 200, 400)]
    assert positions_after_drag(camps, 2, (190, 150)) == [(0, 0), (200, 0), (200, 150)]
    assert positions_after_drag(camps, 2, (20, 10)) == [(400, 0), (200, 0), (0, 0)]


@pytest.mark.parametrize("seed", range(6))
def test_even_a_hundred_links_all_find_a_way_round(seed):
    rng = random.Random(seed)
    links = tuple(sorted(rng.sample(list(combinations(range(16), 2)), 100)))
    layout = lay_out(board(16, links), *rng.choice(ROOMS), [rng.randint(0, 5) for _ in range(16)])
    assert set(layout.links) == set(links)
    for link, route in layout.links.items():
        others = [box for camp, box in enumerate(layout.camps) if camp not in link]
        assert not any(box.crossing(*stretch) for box in others for stretch in pairwise(route))


@pytest.mark.parametrize("links", [lambda count: None, line, ring, star], ids=["all", "line", "ring", "star"])
@pytest.mark.parametrize("count", range(3, 9))
def test_no_small_edit_mirrors_the_board(links, count):
    puzzle = board(count, links(count))
    relinked = set_links(puzzle, puzzle.linked ^ {(0, 2)})
    for room, edited in product(ROOMS, (add_camp(puzzle), remove_camp(puzzle, 0), remove_camp(puzzle, 1), relinked)):
        before = lay_out(puzzle, *room)
        after = lay_out(edited, *room, like=before)
        old, new = (dict(zip(each.names, centres(each), strict=True)) for each in (before, after))
        for axis in (0, 1):
            pairs = combinations(old.keys() & new.keys(), 2)
            agreement = sum((old[a][axis] - old[b][axis]) * (new[a][axis] - new[b][axis]) for a, b in pairs)
            assert agreement > -1
