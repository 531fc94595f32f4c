import numpy as np
import pytest

from core.fractal import Fractal, parse_rulebook
from core.fractal.rules.surprise import more_like, surprises
from tests.twins import fractal as twin


def densities(rulebook, across):
    grid = Fractal(rulebook).grid(15)
    return grid.reshape(across, -1, across, 729 // across).mean(axis=(1, 3))


def structure(rulebook):
    """How much of the contrast between tiles is left from nine times as far away. Noise keeps a ninth."""
    return densities(rulebook, 9).std() / densities(rulebook, 81).std()


def likeness(one, other):
    return np.corrcoef(*(densities(design.rulebook, 27).ravel() for design in (one, other)))[0, 1]


@pytest.mark.parametrize("seed", range(4))
def test_every_candidate_is_complete_symmetric_and_no_noise(seed):
    noise = np.median([structure(parse_rulebook(twin.random_rulebook(k))) for k in range(9)])
    sheet = list(surprises(8, seed))
    assert len({Fractal(design.rulebook).grid(9).tobytes() for design in sheet}) == 8
    for design in sheet:
        grid = Fractal(design.rulebook).grid(10)
        assert design.rulebook.complete
        assert np.array_equal(grid, grid[:, ::-1]) or np.array_equal(grid, grid.T)
        assert structure(design.rulebook) > 2 * noise


@pytest.mark.parametrize("seed", range(3))
def test_more_like_one_are_new_and_nearer_to_it_than_strangers(seed):
    design, *strangers = surprises(8, seed)
    relatives = more_like(design, 7, seed)
    assert len({Fractal(each.rulebook).grid(12).tobytes() for each in [design, *relatives]}) == 8
    assert np.mean([likeness(design, each) for each in relatives]) > 0.25 + np.mean(
        [likeness(design, each) for each in strangers]
    )
