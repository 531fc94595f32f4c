import random

import numpy as np
import pytest

from core.fractal import Fractal, parse_rulebook
from core.fractal.rules.patterns import side_of, toggled
from core.fractal.rules.stepping import turned
from core.fractal.rules.surprise import surprises
from core.fractal.rules.symmetry import NO_SYMMETRY, rulebook_symmetry, with_toggled_output
from core.fractal.view.explaining import firings
from resources import RULEBOOKS
from tests.samples import fractal_of

SYMMETRIC = [*(parse_rulebook(bundled.text()) for bundled in RULEBOOKS[:6]), *surprises(5, seed=1)]


def seen_symmetry(rulebook, n=12):
    grid = Fractal(rulebook).grid(n)
    return {k for k in range(8) if np.array_equal(grid, turned(grid, k))}


@pytest.mark.parametrize("place", range(len(SYMMETRIC)))
def test_edits_keep_the_symmetry_of_the_picture(place):
    rng, rulebook = random.Random(place), SYMMETRIC[place]
    symmetry = rulebook_symmetry(rulebook)
    assert NO_SYMMETRY < symmetry == seen_symmetry(rulebook)
    for _ in range(10):
        rule = rulebook.rules[rng.choice(list(firings(Fractal(rulebook), rng.randint(4, 9))))]
        x, y = (rng.randrange(side_of(rule.output)) for _ in "xy")
        rulebook = with_toggled_output(rulebook, rule, x, y, symmetry)
        assert rulebook.rule_for(rule.block).output.split("/")[y][x] != rule.output.split("/")[y][x]
        assert symmetry <= seen_symmetry(rulebook)


def test_a_puzzle_input_has_none_and_an_edit_changes_one_cell():
    rulebook = fractal_of("random-1").rulebook
    assert rulebook_symmetry(rulebook) == NO_SYMMETRY
    for rule in (rulebook.rules[1], rulebook.rules[50]):
        edited = with_toggled_output(rulebook, rule, 2, 1, NO_SYMMETRY)
        assert edited.rule_for(rule.block).output == toggled(rule.output, 2, 1)
        assert sum(a != b for a, b in zip(edited.text, rulebook.text, strict=True)) == 1
