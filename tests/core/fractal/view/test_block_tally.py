import random
from collections import Counter

import numpy as np
import pytest

from core.fractal import Fractal, parse_rulebook
from core.fractal.rules.editing import from_motif, with_output
from core.fractal.view.block_tally import block_tally, first_tallies, lettered_blocks, limiting_density
from core.fractal.view.camera import Camera, Viewport
from core.fractal.view.picture import render
from tests.samples import fractal_of
from tests.twins import fractal as twin


def random_case(seed):
    rng = random.Random(seed)
    text = twin.random_rulebook(seed, kept=rng.choice([1, 1, 0.9]))
    start = twin.random_square(rng, rng.choice([2, 3, 3, 4, 6, 9]))
    return Fractal(parse_rulebook(text), start), twin.grids(text, start, 7)


def blocks_in(grid):
    return ["/".join(block) for band in twin.blocks_of(grid) for block in band]


@pytest.mark.parametrize("seed", range(40))
def test_a_student_gets_the_counts_and_the_next_tally_from_it(seed):
    fractal, grids = random_case(seed)
    for n in range(len(grids)):
        found = block_tally(fractal, n)
        assert (found is None) == all(len(grid) % 2 == 0 for grid in grids[: n + 1])
        if found is None:
            continue
        kinds, later = found.kinds, grids[found.cut_at :]
        assert {kind.block: kind.times for kind in kinds if kind.times} == Counter(blocks_in(later[0]))
        for k, grid in enumerate(later[:3]):
            assert sum(kind.times * kind.cells[k] for kind in kinds if kind.times) == "".join(grid).count("#")
        if len(later) > 3:
            named = {kind.name: kind.block for kind in kinds}
            born = Counter(named[name] for kind in kinds for name in kind.offspring * kind.times)
            assert born == Counter(blocks_in(later[3]))


@pytest.mark.parametrize("seed", range(12))
def test_each_letter_names_the_block_that_those_cells_grew_from(seed):
    (fractal, grids), rng = random_case(seed), random.Random(seed)
    for n, grid in enumerate(grids):
        if found := block_tally(fractal, n):
            x, y = rng.randrange(len(grid)), rng.randrange(len(grid))
            width, height = rng.randint(1, len(grid) - x), rng.randint(1, len(grid) - y)
            left, top, span, names = lettered_blocks(fractal, n, found, (x, y, width, height))
            stage = {kind.name: kind.stages[n - found.cut_at] for kind in found.kinds if kind.times}
            rows = ["".join(stage[name].split("/")[k] for name in band) for band in names for k in range(span)]
            assert [row[x - left :][:width] for row in rows[y - top :][:height]] == [
                row[x : x + width] for row in grid[y : y + height]
            ]


def test_the_first_tallies_reach_part_2_or_the_missing_rule():
    assert [tally.cut_at for tally in first_tallies(fractal_of("random-1"))] == [0, 3, 6, 9, 12, 15, 18]
    assert [tally.cut_at for tally in first_tallies(fractal_of("example"))] == [0]


def test_the_nine_are_in_their_places():
    fractal = fractal_of("random-1")
    start, *others = block_tally(fractal, 0).kinds
    named = {kind.name: kind.block for kind in others}
    assert [named[name] for name in start.offspring] == blocks_in(twin.rows_of(fractal.grid(3)))


@pytest.mark.parametrize("seed", range(12))
def test_pointing_at_a_block_lights_what_has_grown_from_it(seed):
    fractal, grids = random_case(seed)
    for n, grid in enumerate(grids):
        for kind in ((found := block_tally(fractal, n)) and found.kinds[:3]) or ():
            lit = np.reshape(blocks_in(grids[found.cut_at]), (len(grids[found.cut_at]) // 3, -1)) == kind.block
            span = len(grid) // len(lit)
            picture = render(fractal, n, Camera(len(grid)), Viewport(len(grid), len(grid)), highlight=kind.block)
            shown = np.array([shade.lit for shade in picture.shades])[picture.pixels]
            assert np.array_equal(shown, lit.repeat(span, 0).repeat(span, 1))


@pytest.mark.parametrize("seed", range(15))
def test_the_limit_is_where_deep_iterations_lie(seed):
    fractal = Fractal(parse_rulebook(twin.random_rulebook(seed)), random_case(seed)[0].start)
    for n in range(3):
        assert limiting_density(fractal, n) == pytest.approx(fractal.count(3000 + n) / fractal.side(3000 + n) ** 2)


def test_a_carpet_tends_to_nothing():
    assert limiting_density(fractal_of("carpet"), 18) == 0


def test_a_density_that_swings_or_meets_a_missing_rule_has_no_limit():
    full, empty = "/".join(["####"] * 4), "/".join(["...."] * 4)
    rulebook = with_output(with_output(from_motif("###/###/###"), ".../.../...", full), "###/###/###", empty)
    blinking = Fractal(rulebook, "###/###/###")
    assert (blinking.count(3), blinking.count(6)) == (0, 27**2)
    assert limiting_density(blinking, 0) is limiting_density(fractal_of("example"), 0) is None
