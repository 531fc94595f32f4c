import numpy as np
import pytest
from PIL import Image

from core.fractal import Fractal, parse_rulebook
from core.fractal.view.camera import Camera, Viewport
from core.fractal.view.exports import Export, PictureStyle, export
from core.fractal.view.exports.detail import detail_of
from core.fractal.view.painting import blended
from core.fractal.view.picture import Shading, render
from core.progress import unwatched
from resources import RULEBOOKS
from tests.samples import fractal_of
from tests.twins import fractal as twin

FRACTALS = {
    **{bundled.title: Fractal(parse_rulebook(bundled.text())) for bundled in RULEBOOKS if bundled.iteration > 2},
    "puzzle input": Fractal(parse_rulebook(twin.random_rulebook(0))),
    "even start": fractal_of("random-1", "#..#/..../.##./#..."),
}
UHD = Viewport(3840, 2160)


def chosen(fractal, n, size, **look):
    """The iteration, the tile, and its width in pixels."""
    side = fractal.side(n)
    job = Export(fractal, n, (0, 0, side, side), PictureStyle(size=size, **look), unwatched)
    camera, _ = job.view(size)
    iteration, tile = detail_of(job, camera)
    return iteration, tile, tile * camera.size / fractal.side(iteration)


@pytest.mark.parametrize("name", FRACTALS)
@pytest.mark.parametrize("size", [UHD, Viewport(1290, 2796), Viewport(300, 200)])
def test_the_best_picture_has_tiles_of_a_few_pixels_and_is_no_earlier(name, size):
    for n, shading in ((0, Shading.DENSITY), (18, Shading.CELLS), (10_000, Shading.RULES)):
        iteration, tile, pixels = chosen(FRACTALS[name], n, size, deepen=True, shading=shading)
        assert (n <= iteration <= 10_000, tile > 1, 2.5 <= pixels < 7.5) == (True, True, True)


def test_from_afar_the_best_have_more_contrast_than_the_iterations_about_them(tmp_path):
    def contrast(name, n, **look):
        style = PictureStyle("#000000,#ffffff", size=729, **look)
        with Image.open(export(FRACTALS[name], n, tmp_path / "a.png", None, style)) as image:
            return np.array(image.convert("L").reduce(27)).std()

    names = "Persian rug", "Lace", "Diagonal mosaic", "Night temple", "Tartan"
    others = [contrast(name, n, tile=FRACTALS[name].side(n) // 243) for name in names for n in range(16, 25)]
    assert np.mean([contrast(name, 0, deepen=True) for name in names]) > 1.15 * np.mean(others)


def test_where_tiles_show_nothing_or_a_rule_is_missing_it_shows_cells():
    assert chosen(fractal_of("example"), 0, UHD, deepen=True)[:2] == (2, 1)
    blank, spot = "..../..../..../....", "#../.../..."
    all_alike = parse_rulebook(f".#./..#/### => {blank}\n{spot} => {blank}\n../.. => {spot}\n#./.. => {spot}")
    assert chosen(Fractal(all_alike), 0, UHD, deepen=True)[:2] == (15, 1)


def test_at_a_given_iteration_cells_are_kept_if_they_are_whole_or_large():
    fractal = FRACTALS["Lace"]
    assert chosen(fractal, 18, UHD, tile=None)[:2] == (18, 3)
    assert chosen(fractal, 15, UHD, tile=None)[:2] == (15, 1)
    assert chosen(fractal, 18, Viewport(2187, 100), tile=None)[:2] == (18, 1)


@pytest.mark.parametrize("name", FRACTALS)
def test_the_best_picture_is_not_the_negative_of_the_one_on_screen(name):
    fractal = FRACTALS[name]

    def from_afar(n):
        view = Camera(81), Viewport(81, 81)
        return blended(render(fractal, n, *view, Shading.DENSITY), fractal.side(n), *view, "Grey").pixels.ravel()

    for n in (18, 19, 20):
        seen, written = from_afar(n), from_afar(chosen(fractal, n, UHD, deepen=True)[0])
        assert np.cov(seen, written)[0, 1] >= -0.1 * seen.std() * written.std(), n
