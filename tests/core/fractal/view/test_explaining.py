import random
from collections import Counter

import pytest

from core.fractal import Fractal, parse_rulebook
from core.fractal.rules.blocks import ORIENTATIONS, orientations
from core.fractal.view.explaining import children, firings, look_up, origin_of, parents, rule_uses
from tests.samples import fractal_of
from tests.twins import fractal as twin


@pytest.mark.parametrize("seed", range(20))
def test_origins_and_firings_equal_the_twin(seed):
    rng, text = random.Random(seed), twin.random_rulebook(seed)
    start, n = twin.random_square(rng, rng.choice([2, 3, 4])), rng.randint(1, 8)
    fractal, rules = Fractal(parse_rulebook(text), start), twin.read_rules(text)
    blocks = twin.blocks_of(twin.grids(text, start, n - 1)[-1])
    fired = {fractal.rulebook.rules[shape].line: times for shape, times in firings(fractal, n).items()}
    assert fired == Counter(rules[block][1] for band in blocks for block in band)

    x, y = rng.randrange(fractal.side(n)), rng.randrange(fractal.side(n))
    origin, size = origin_of(fractal, n, x, y), len(blocks[0][0]) + 1
    block = blocks[y // size][x // size]
    assert (origin.block, origin.match.rule.line) == ("/".join(block), rules[block][1])
    assert orientations(origin.block)[origin.match.orientation] == origin.match.rule.block
    assert all(origin in children(fractal, parent) for parent in parents(fractal, origin))
    assert all(origin in parents(fractal, child) for child in children(fractal, origin))


def test_a_block_can_straddle_four_outputs():
    fractal = fractal_of("random-1")
    assert [parent.corner for parent in parents(fractal, origin_of(fractal, 3, 4, 4))] == [
        (0, 0),
        (3, 0),
        (0, 3),
        (3, 3),
    ]
    assert origin_of(fractal, 0, 1, 1) is None


def test_orientations_are_named_truly():
    named = dict(zip(ORIENTATIONS, orientations("##./.../..."), strict=True))
    assert (named["turned 90°"], named["mirrored"], named["mirrored, turned 90°"]) == (
        "..#/..#/...",
        ".##/.../...",
        ".../..#/..#",
    )


def test_missing_rules_are_listed_with_the_needed_one_first():
    example = fractal_of("example")
    uses = rule_uses(example, 2)
    assert [(use.block, use.firings) for use in uses[:3]] == [("../.#", 4), (".#./..#/###", 0), ("##/#.", 0)]
    assert len(uses) == 108
    assert look_up(example.rulebook, "##/#.") is None
