"""Checks of what a level’s text may claim. Each gets the level’s Study."""

from itertools import pairwise

from core.teleporter import analyze, parse_puzzle
from resources.levels import level_named
from tests.resources.study import study_of


def always(holds):
    return lambda level: level.always(holds)


def goes(item, *camps):
    return always(lambda way: way.route(item) == list(camps))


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
