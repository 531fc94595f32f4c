from fractions import Fraction

import numpy as np
import pytest
from PIL import Image, ImageSequence

from core.errors import InputError
from core.fractal import Fractal, parse_rulebook
from core.fractal.rules.editing import from_motif
from core.fractal.view.camera import Viewport
from core.fractal.view.exports import PictureStyle, export
from core.fractal.view.exports.zoom import find_zoom
from core.fractal.view.picture import Shading
from resources import RULEBOOKS
from tests.samples import fractal_of
from tests.twins import fractal as twin

VIEW = Viewport(60, 44)
FRACTALS = {
    **{bundled.title: Fractal(parse_rulebook(bundled.text())) for bundled in RULEBOOKS if bundled.iteration > 2},
    **{f"random {seed}": Fractal(parse_rulebook(twin.random_rulebook(seed))) for seed in range(6)},
    "one density": fractal_of("random-3"),
    "even start": fractal_of("random-1", "#..#/..../.##./#..."),
    "dust": Fractal(from_motif("#../.../..#")),
}


def whole_zoom(fractal, n=18, shading=Shading.DENSITY):
    return find_zoom(fractal, n, (0, 0, fractal.side(n), fractal.side(n)), "Magma", shading)


def rgb(zoom, levels, view=VIEW):
    return np.array(zoom.frame(levels, view).convert("RGB"), int)


def point_of(zoom, fractal):
    across = len(fractal.substitution.base) * 3**zoom.loop.level
    return zoom.loop.x / across, zoom.loop.y / across


@pytest.mark.parametrize("name", FRACTALS)
@pytest.mark.parametrize(("n", "shading"), [(0, Shading.DENSITY), (19, Shading.RULES), (20, Shading.CELLS)])
def test_a_period_further_in_the_frames_are_the_same_and_between_they_move(name, n, shading):
    zoom = whole_zoom(FRACTALS[name], n, shading)
    frames = [rgb(zoom, at) for at in (Fraction(0), Fraction(1, 2))]
    assert np.array_equal(frames[0], rgb(zoom, Fraction(zoom.period)))
    assert np.array_equal(frames[1], rgb(zoom, Fraction(1, 2) + 5 * zoom.period))
    assert not np.array_equal(*frames)


@pytest.mark.parametrize("extension", [".gif", ".webp"])
@pytest.mark.parametrize("name", ["Heraldry", "Sierpinski carpet"])
def test_the_file_loops_with_no_larger_step_at_the_seam(tmp_path, name, extension):
    with Image.open(
        export(FRACTALS[name], 18, tmp_path / f"zoom{extension}", None, PictureStyle(size=96, zoom=True))
    ) as film:
        assert film.info["loop"] == 0
        frames = np.array([frame.convert("RGB") for frame in ImageSequence.Iterator(film)], int)
    *steps, seam = abs(np.roll(frames, -1, axis=0) - frames).mean(axis=(1, 2, 3))
    assert min(steps) / 2 < seam < max(steps) * 1.1 < abs(frames[0] - frames[12]).mean()


@pytest.mark.parametrize("extension", [".gif", ".webp"])
@pytest.mark.parametrize(("speed", "steps"), [(0.5, 72), (4, 9)])
def test_the_file_holds_each_frame_exactly_at_the_chosen_speed(tmp_path, extension, speed, steps):
    fractal, view = FRACTALS["Persian rug"], Viewport(61, 61)
    zoom, look = whole_zoom(fractal), PictureStyle(size=view, zoom=True, speed=speed)
    with Image.open(export(fractal, 18, tmp_path / f"zoom{extension}", None, look)) as film:
        assert film.n_frames == zoom.period * steps
        for k, frame in enumerate(ImageSequence.Iterator(film)):
            assert np.array_equal(frame.convert("RGB"), rgb(zoom, Fraction(k, steps), view))
            assert frame.info["duration"] == 50


@pytest.mark.parametrize("name", ["Persian rug", "random 0"])
def test_edges_are_blended_as_if_drawn_larger_and_shrunk(monkeypatch, name):
    monkeypatch.setattr("core.fractal.view.exports.zoom._FINENESS", 3)
    zoom, at = whole_zoom(FRACTALS[name]), Fraction(2, 7)
    shrunk = zoom.frame(at, Viewport(1800, 900)).convert("RGB").reduce(9)
    assert abs(rgb(zoom, at, Viewport(200, 100)) - shrunk).mean() < 4


def test_the_zoom_shows_the_grid_itself():
    fractal = FRACTALS["Sierpinski carpet"]
    zoom = whole_zoom(fractal)
    n = 3 * (zoom.loop.level + 3)
    x, y = (int(share * fractal.side(n)) - 81 for share in point_of(zoom, fractal))
    shown = np.array(zoom.frame(Fraction(0), Viewport(486, 486)).convert("L")).reshape(6, 81, 6, 81).mean(axis=(1, 3))
    cells = fractal.region(n, x, y, 162, 162).reshape(6, 27, 6, 27).mean(axis=(1, 3))
    assert np.corrcoef(shown.ravel(), cells.ravel())[0, 1] > 0.99


@pytest.mark.parametrize("n", [30, 9000])
def test_the_point_is_near_the_middle_of_the_view(n):
    fractal = fractal_of("random-1")
    side = fractal.side(n)
    x, y = side // 7, side // 5
    point = point_of(find_zoom(fractal, n, (x, y, 900, 600), "Grey", Shading.DENSITY), fractal)
    assert max(abs(point[0] * side - x - 450), abs(point[1] * side - y - 300)) < 90


def test_from_inside_a_hole_it_finds_the_rim():
    fractal = FRACTALS["Sierpinski carpet"]
    middle = fractal.side(300) // 2
    point = point_of(find_zoom(fractal, 300, (middle, middle, 50, 50), "Grey", Shading.DENSITY), fractal)
    assert max(abs(share - Fraction(1, 2)) for share in point) == Fraction(1, 6)


@pytest.mark.parametrize(
    ("fractal", "cause"),
    [
        (Fractal(from_motif("###/###/###")), "no point"),
        (Fractal(from_motif(".../.#./...")), "no point"),
        (Fractal(from_motif(".#./.#./.#.")), "straight line"),
        (Fractal(from_motif("###/.../..."), "###/.../..."), "Inside its edges"),
        (fractal_of("example"), "no rule"),
    ],
)
def test_where_there_is_no_point_it_says_so(fractal, cause):
    with pytest.raises(InputError, match=cause):
        whole_zoom(fractal, 2)
