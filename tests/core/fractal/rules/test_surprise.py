import numpy as np
import pytest

from core.fractal import Fractal, parse_rulebook
from core.fractal.rules.editing import motif_of, with_start
from core.fractal.rules.surprise import more_like, surprises
from core.fractal.rules.symmetry import rulebook_symmetry
from resources import RULEBOOKS
from tests.twins import fractal as twin


def densities(rulebook, across):
    grid = Fractal(rulebook).grid(15)
    return grid.reshape(across, -1, across, 729 // across).mean(axis=(1, 3))


def structure(rulebook):
    """How much of the contrast between tiles is left from nine times as far away. Noise keeps a ninth."""
    return densities(rulebook, 9).std() / densities(rulebook, 81).std()


def likeness(one, other):
    return np.corrcoef(*(densities(design, 27).ravel() for design in (one, other)))[0, 1]


@pytest.mark.parametrize("seed", range(4))
def test_every_candidate_is_complete_symmetric_and_no_noise(seed):
    noise = np.median([structure(parse_rulebook(twin.random_rulebook(k))) for k in range(9)])
    sheet = list(surprises(8, seed))
    assert len({Fractal(design).grid(9).tobytes() for design in sheet}) == 8
    for design in sheet:
        grid = Fractal(design).grid(10)
        assert design.complete
        assert np.array_equal(grid, grid[:, ::-1]) or np.array_equal(grid, grid.T)
        assert structure(design) > 2 * noise


@pytest.mark.parametrize("seed", range(3))
def test_more_like_one_are_new_and_nearer_to_it_than_strangers(seed):
    design, *strangers = surprises(8, seed)
    relatives = list(more_like(design, 7, seed))
    assert len({Fractal(each).grid(12).tobytes() for each in [design, *relatives]}) == 8
    assert np.mean([likeness(design, each) for each in relatives]) > 0.25 + np.mean(
        [likeness(design, each) for each in strangers]
    )


@pytest.mark.parametrize("bundled", RULEBOOKS, ids=lambda bundled: bundled.title)
def test_more_like_any_rulebook_are_all_different_and_keep_its_symmetry(bundled):
    rulebook = parse_rulebook(bundled.text())
    relatives = list(more_like(rulebook, 7, seed=0))
    grids = [Fractal(each).grid(12).tobytes() for each in [rulebook, *relatives] if not Fractal(each).gap]
    assert len(set(grids)) == len(grids) >= 7
    assert all(rulebook_symmetry(rulebook) <= rulebook_symmetry(each) for each in relatives)
    assert all(bool(motif_of(each)) == bool(motif_of(rulebook)) for each in relatives)


@pytest.mark.parametrize("start", ["#./..", "#.#/.#./...", "#..#/..../.##./#..."])
def test_more_like_an_edited_one_have_its_start_and_nearly_all_its_rules(start):
    rulebook = with_start(parse_rulebook(twin.random_rulebook(1)), start)
    for relative in more_like(rulebook, 7, seed=0):
        changed = sum(rule.output != relative.rules[shape].output for shape, rule in rulebook.rules.items())
        assert (relative.start, 0 < changed <= 13) == (start, True)


def test_a_blank_rulebook_has_relatives_too():
    blank = parse_rulebook("../.. => .../.../...\n.#./..#/### => ..../..../..../....")
    assert len(set(more_like(blank, 7, seed=0))) == 7
