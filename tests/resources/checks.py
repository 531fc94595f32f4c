"""Checks of what a level’s text may claim. Each gets the level’s Study."""

from itertools import pairwise

from core.teleporter import analyze, parse_puzzle
from core.teleporter.search.budget import Budget
from core.teleporter.strips import trips_of
from resources.levels import level_named
from tests.resources.study import study_of


def always(holds):
    return lambda level: level.always(holds)


def goes(item, *camps):
    return always(lambda way: way.route(item) == list(camps))


def gap_goes(places):
    """On a sliding puzzle, by the places' numbers. Spaces only set the laps apart."""
    return goes("Gap", *(f"Place {number}" for number in places.replace(" ", "")))


def passes(item, camp):
    return always(lambda way: item in way.visitors(camp))


def step_out(*items):
    """They start at home, and move all the same."""
    return lambda level: not level.misplaced & set(items) and level.always(lambda way: way.moved >= set(items))


def stay(*items):
    return always(lambda way: not way.moved & set(items))


def all_move(*attributes):
    return lambda level: level.always(lambda way: way.moved >= (level.having(*attributes) or set(level.items)))


def only_misplaced(*items):
    return lambda level: level.misplaced == set(items)


def only_unruled(item):
    return lambda level: level.unruled == {item}


def trade(*items):
    return always(lambda way: set(items) in way.swaps)


def at_some_time(camp, *attributes):
    """The camp holds just these, which are given in alphabetical order."""
    return always(lambda way: list(attributes) in way.holding(camp))


def seats(camp, count):
    return lambda level: len(level.start[level.camps.index(camp)]) == count


def par_is(swaps):
    return lambda level: level.par == swaps


def someone_steps_out(level):
    return level.always(lambda way: way.moved - level.misplaced)


def two_attributes_differ(level):
    original = study_of(level_named("three-camps"))
    changed = [name for name, item in original.items.items() if item["attribute"] != level.items[name]["attribute"]]
    return (len(changed), len(level.items), level.par) == (2, 6, original.par + 1) and level.start != original.start


def begins_with_a_setback(level):
    return all(level.distance(state) > level.distance(level.start) for state in level.on_the_way[1])


def never_turn_back(level):
    def steady(way, item):
        places = [level.camps.index(camp) for camp in way.route(item)]
        return len({a < b for a, b in pairwise(places)}) == 1

    return level.always(lambda way: all(steady(way, item) for item in level.having("Frog", "Toad")))


def is_one_ring(level):
    return all(len(level.neighbours(camp)) == 2 for camp in level.camps) and max(level.far.values()) == 4


def one_in_six(_level):
    puzzle = parse_puzzle(level_named("tricky-six").text())
    return analyze(puzzle).reachable * 6 == puzzle.arrangements


def goats_leave_first(way):
    aboard = [{item for item, camp in state.items() if camp == "Ferry"} for state in way.states]
    first = next(items for items in aboard if items & {"Wolf", "Cabbage"})
    return not first & {"Goat", "Second Goat"}


def any_delivery_is_good(level):
    def delivers(item, camp):
        return level.items[item]["destination"] == level.camps[camp]

    return all(
        new in after
        for layer, after in pairwise(level.on_the_way)
        for state in layer
        for (here, one, there, other), new in level.swaps(state)
        if delivers(one, there) or delivers(other, here)
    )


def sentries_pass_last(level):
    def ends_changed(way):
        state = way.states[way.swaps.index({"Day Sentry", "Night Sentry"})]
        places = [{state[item] for item in level.having(kind)} for kind in ("Jewel", "Burglar")]
        return places == [{"Gatehouse"}, {"Jewel House"}]

    return level.always(ends_changed)


def the_other_side_leaps(level):
    def leaps(way):
        (first,), (second,) = (way.swap(k) - {"Gap"} for k in (0, 1))
        here, there = map(level.camps.index, way.route(second)[:2])
        return way.kinds([first, second]) == ["Frog", "Toad"] and abs(here - there) == 2

    return level.always(leaps)


def knights_go_one_way(level):
    ring = [level.camps[0]]
    while onward := level.neighbours(ring[-1]) - set(ring):
        ring.append(min(onward))

    def with_turn(turns, swap):
        here, one, there, _ = swap
        turn = ring.index(level.camps[there]) - ring.index(level.camps[here])
        return turns | {(turn if one in level.having("Knight") else -turn) % len(ring)}

    return all(len(turns) == 1 for turns in level.outcomes(frozenset(), with_turn))


def foes_trade_at_a_pier(level):
    def so_far(passed, swap):
        at_pier = any("Pier" in level.camps[camp] for camp in swap[::2])
        return passed or (at_pier and frozenset(level.items[item]["attribute"] for item in swap[1::2]) in level.clash)

    return level.outcomes(False, so_far) == {True}


def study_is_cleared(way):
    leaving = next(k for k, swap in enumerate(way.swaps) if "Thirsty Wizard" in swap)
    return "Spellbook" not in way.holding("Study")[leaving]


def books_are_parked(way):
    state = way.states[way.swaps.index({"The Apprentice", "Thirsty Wizard"})]
    return (state["Book of Frogs"], state["Book of Storms"]) == ("Tower", "Cellar")


def gap_laps_while_bookcase_is_parked(way):
    gap = [state["Gap"] for state in way.states if state["Bookcase"] in ("Box Room", "Scullery")]
    return gap[0] == gap[-1] and sorted(gap[1:]) == ["Hall", "Landing", "Music Room", "Study"]


def mitten_makes_ten_trips(level):
    """By the product's own count, since the twin would take minutes."""
    trips = trips_of(parse_puzzle(level_named("long-evening").text()), level.par, Budget())
    return (trips[list(level.items).index("Spare Mitten")], level.par) == ({10}, 26)
