import math

import pytest

from core.teleporter import analyze, parse_puzzle
from core.teleporter.model.puzzle import Item, Puzzle
from core.teleporter.search.budget import Budget
from core.teleporter.survey.analysis import count_states
from tests.samples import PUZZLE_ANSWERS, puzzle_of
from tests.twins.teleporter import Oracle, small_puzzle


def figures(analysis):
    return {name: getattr(analysis, name) for name in ("moves", "shortest_solutions", "reachable", "layers")}


@pytest.mark.parametrize("name", PUZZLE_ANSWERS)
def test_known_answers(name):
    assert vars(analyze(puzzle_of(name))).items() >= PUZZLE_ANSWERS[name].items()


@pytest.mark.parametrize("seed", range(250))
def test_equal_to_plain_breadth_first_search(seed):
    puzzle, expected = parse_puzzle(text := small_puzzle(seed)), Oracle(text).analyze()
    assert figures(analyze(puzzle)) == expected
    assert figures(count_states(puzzle, None, Budget())) == expected


def test_counting_that_stops_early_keeps_whole_layers_and_what_is_known():
    analysis, whole = analyze(puzzle_of("ring"), most_states=500), PUZZLE_ANSWERS["ring"]
    assert figures(analysis) == {"moves": 4, "shortest_solutions": 14, "reachable": None, "layers": whole["layers"][:5]}
    assert (analysis.plans, analysis.setbacks) == (whole["plans"], whole["setbacks"])


def test_counts_past_64_bits():
    items = tuple(Item(str(k), "Neutral", k // 32, 1 - k // 32) for k in range(64))
    analysis = analyze(Puzzle("", ("A", "B"), items))
    assert analysis.layers == [math.comb(32, k) ** 2 for k in range(33)]
    assert analysis.shortest_solutions == math.factorial(32) ** 2
