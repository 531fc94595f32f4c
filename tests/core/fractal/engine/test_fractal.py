import random

import numpy as np
import pytest

from core.errors import InputError
from core.fractal import Fractal, MissingRule, parse_rulebook
from core.fractal.engine.powers import matrix_power
from tests.samples import RULEBOOK_ANSWERS, fractal_of
from tests.twins import fractal as twin

CASES = [(name, case) for name, cases in RULEBOOK_ANSWERS.items() for case in cases]


@pytest.mark.parametrize(("name", "case"), CASES, ids=[f"{name} {case['start']}" for name, case in CASES])
def test_known_answers(name, case):
    fractal = fractal_of(name, case["start"])
    assert {n: str(fractal.count(int(n))) for n in case["counts"]} == case["counts"]
    assert fractal.count(1_000_000) % 1_000_000_007 == case["count_1000000_mod_1000000007"]
    assert twin.rows_of(fractal.grid(5)) == case["grid_5"].split("/")
    for region in case["regions"]:
        assert twin.rows_of(fractal.region(region["n"], int(region["x"]), int(region["y"]), 24, 10)) == region["rows"]


@pytest.mark.parametrize("seed", range(60))
def test_equals_the_step_by_step_twin_up_to_a_missing_rule(seed):
    rng = random.Random(seed)
    text = twin.random_rulebook(seed, kept=rng.choice([1, 1, 0.97, 0.9]))
    side = rng.choice([2, 3, 3, 4, 6, 8, 9, 10, 15, 16])
    start, last = twin.random_square(rng, side), 10 if side < 5 else 7
    fractal, grids = Fractal(parse_rulebook(text), start), twin.grids(text, start, last)
    for n, grid in enumerate(grids):
        assert twin.rows_of(fractal.grid(n)) == grid
        assert (fractal.side(n), fractal.count(n)) == (len(grid), "".join(grid).count("#"))
        x, y = rng.randrange(len(grid)), rng.randrange(len(grid))
        w, h = rng.randint(1, len(grid) - x), rng.randint(1, len(grid) - y)
        assert twin.rows_of(fractal.region(n, x, y, w, h)) == [row[x : x + w] for row in grid[y : y + h]]
    if len(grids) <= last:
        with pytest.raises(MissingRule) as missing:
            fractal.count(50)
        assert missing.value.iteration == len(grids)
        block = tuple(missing.value.block.split("/"))
        assert block not in twin.read_rules(text)
        assert any(block in band for band in twin.blocks_of(grids[-1]))


@pytest.mark.parametrize("n", [100, 301, 5000, 10_000])
def test_a_deep_region_is_one_step_on_from_the_iteration_before(n):
    text, rng = twin.random_rulebook(n), random.Random(n)
    fractal = Fractal(parse_rulebook(text))
    size = 3 if fractal.side(n - 1) % 2 else 2
    column, row = (rng.randrange(fractal.side(n - 1) // size - 101) for _ in "xy")
    before = fractal.region(n - 1, column * size, row * size, 101 * size, 101 * size)
    after = fractal.region(n, column * (size + 1), row * (size + 1), 101 * (size + 1), 101 * (size + 1))
    assert twin.rows_of(after) == twin.step(twin.read_rules(text), twin.rows_of(before))


def test_a_long_thin_region_is_its_pieces_side_by_side():
    fractal = fractal_of("random-1")
    assert (fractal.region(40, 7, 9, 70_000, 2)[:, 32_000:33_000] == fractal.region(40, 32_007, 9, 1000, 2)).all()
    assert (fractal.region(40, 9, 7, 2, 70_000)[65_000:66_000] == fractal.region(40, 9, 65_007, 2, 1000)).all()
    assert fractal.region(5, 3, 3, 0, 4).shape == (4, 0)


def test_the_example_stops_at_its_missing_rule():
    example = fractal_of("example")
    assert example.count(2) == 12
    for ask in (example.count, example.grid, lambda n: example.region(n, 0, 0, 1, 1)):
        for n in (3, 4, 30):
            with pytest.raises(InputError, match=r"Iteration 3 needs a rule for the block “##/#\.”"):
                ask(n)


@pytest.mark.parametrize(
    ("ask", "limit"),
    [
        (lambda f: f.count(1_000_001), "1,000,000"),
        (lambda f: f.count(10**5000), "1,000,000"),
        (lambda f: f.count(-1), "start is iteration 0"),
        (lambda f: f.region(10_001, 0, 0, 1, 1), "10,000"),
        (lambda f: f.grid(25), "400 million"),
        (lambda f: f.grid(10_000), "400 million"),
        (lambda f: f.region(5, 10, 10, 9, 1), "inside the grid"),
        (lambda f: f.region(5, -1, 0, 1, 1), "inside the grid"),
        (lambda f: Fractal(f.rulebook, "/".join(["#" * 66] * 66)), "limit of 64"),
        (lambda f: Fractal(f.rulebook, "/".join(["#" * 5] * 5)), "divide by 2 or 3"),
    ],
)
def test_limits_are_named(ask, limit):
    with pytest.raises(InputError, match=limit):
        ask(fractal_of("random-1"))


def test_numpy_integers_do_not_wrap():
    fractal = fractal_of("random-1")
    assert fractal.count(np.int32(100)) == fractal.count(100)
    assert fractal.side(np.int64(200)) == 6 * 3**66


@pytest.mark.parametrize("seed", range(10))
def test_matrix_power_equals_repeated_squaring(seed):
    matrix = np.random.default_rng(seed).multinomial(9, [1 / 6] * 6, 6).astype(object)
    assert (matrix_power(matrix, 65 + 37 * seed) == np.linalg.matrix_power(matrix, 65 + 37 * seed)).all()
