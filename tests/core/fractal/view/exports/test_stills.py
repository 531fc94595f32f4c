import random

import numpy as np
import pytest
from PIL import Image

from core.errors import InputError
from core.fractal.view.camera import Crop, Viewport
from core.fractal.view.colours import RULE_COLOURS, colour_map, parse_colours
from core.fractal.view.exports import PictureStyle, export
from core.fractal.view.exports.job import parse_size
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


@pytest.mark.parametrize(
    ("size", "crop", "part"),
    [
        ((90, 30), Crop(), (0, 5, 30, 10)),
        ((20, 40), Crop(), (10, 0, 10, 20)),
        ((90, 30), Crop(0, 1), (0, 10, 30, 10)),
        ((90, 30), Crop(1, 0, 0.5), (15, 0, 15, 5)),
    ],
)
@pytest.mark.parametrize("n", [8, 10_000])
def test_a_frame_is_filled_from_the_middle_or_where_it_was_put(drawn, n, size, crop, part):
    x, y = FRACTAL.side(n) - 30, FRACTAL.side(n) // 3
    scale = size[0] // part[2]
    cells = FRACTAL.region(n, x + part[0], y + part[1], *part[2:]).repeat(scale, 0).repeat(scale, 1)
    picture = drawn(n, PictureStyle(OWN, size=Viewport(*size), crop=crop), (x, y, 30, 20))
    assert np.array_equal(picture, np.array([OFF, ON])[cells])


@pytest.mark.parametrize("typed", ["3840x2160", "3840X2160", " 3,840 × 2,160 ", "3840*2160"])
def test_sizes_as_typed(typed):
    assert parse_size(typed) == (3840, 2160)


@pytest.mark.parametrize("typed", ["", "4k", "3840x", "x2160", "1x2x3", "-5x5", "16:9"])
def test_other_sizes_are_refused(typed):
    with pytest.raises(InputError, match="3840x2160"):
        parse_size(typed)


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
