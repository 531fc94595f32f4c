import random

import numpy as np
import pytest
from PIL import Image

from core.errors import InputError
from core.fractal.view.colours import RULE_COLOURS, colour_map, parse_colours
from core.fractal.view.exports import PictureStyle, export
from core.fractal.view.picture import Shading
from tests.samples import fractal_of
from tests.twins.fractal import colours_in

FRACTAL = fractal_of("random-1")
OWN, OFF, ON = "#102030,#ffcc00", (16, 32, 48), (255, 204, 0)


@pytest.fixture
def drawn(tmp_path):
    def drawn(n, look, region=None):
        with Image.open(export(FRACTAL, n, tmp_path / "out.png", region, look)) as image:
            return np.array(image.convert("RGB"))

    return drawn


@pytest.mark.parametrize("seed", range(12))
def test_a_region_fills_the_picture_cell_for_cell(drawn, seed):
    rng = random.Random(seed)
    n, width, height, scale = rng.choice([8, 19, 300, 10_000]), *(rng.randint(1, 30) for _ in "wh"), rng.randint(1, 7)
    x, y = (rng.choice([0, room, rng.randrange(room)]) for room in (FRACTAL.side(n) - k for k in (width, height)))
    cells = FRACTAL.region(n, x, y, width, height).repeat(scale, 0).repeat(scale, 1)
    picture = drawn(n, PictureStyle(OWN, size=scale * max(width, height)), (x, y, width, height))
    assert np.array_equal(picture, np.array([OFF, ON])[cells])


@pytest.mark.parametrize("size", [244, 400, 677, 1000])
def test_cells_of_uneven_width_have_two_colours_and_no_third(drawn, size):
    picture = drawn(12, PictureStyle("Magma", size=size))
    assert picture.shape == (size, size, 3)
    assert colours_in(picture) == colour_map("Magma")[[0, -1]].tolist()


@pytest.mark.parametrize("size", [81, 100, 243])
def test_from_afar_the_fixed_scale_shows_the_true_density(drawn, size):
    picture = drawn(15, PictureStyle("#000000,#ffffff", Shading.CELLS, size))
    assert picture.mean() / 255 == pytest.approx(FRACTAL.count(15) / 729**2, abs=0.004)


def test_density_spans_the_whole_map_at_the_deepest_iteration(drawn):
    assert {OFF, ON} <= set(map(tuple, drawn(10_000, PictureStyle(OWN, size=81)).reshape(-1, 3).tolist()))


def test_rules_are_drawn_in_the_colours_of_the_legend(drawn):
    on = drawn(6, PictureStyle(shading=Shading.RULES, size=27))[FRACTAL.grid(6) == 1]
    assert {f"#{bytes(rgb).hex()}" for rgb in on} == set(RULE_COLOURS[:6])


def test_without_a_size_cells_get_whole_pixels(drawn):
    assert drawn(5, PictureStyle()).shape == (720, 720, 3)


@pytest.mark.parametrize(
    ("typed", "colours"),
    [(" VIRIDIS", "Viridis"), ("gray", "Grey"), ("#102030, #FC0", OWN), ("102030,ffcc00", OWN)],
)
def test_colours_as_typed(typed, colours):
    assert parse_colours(typed) == colours


@pytest.mark.parametrize("typed", ["", "jet", "#102030", "#102030,", "#12,#ffcc00", "a,b,c", "red,rgb(300 0 0)"])
def test_other_colours_are_refused(typed):
    with pytest.raises(InputError):
        parse_colours(typed)
