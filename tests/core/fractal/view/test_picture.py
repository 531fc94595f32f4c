import random
from fractions import Fraction

import numpy as np
import pytest

from core.errors import InputError
from core.fractal import Fractal, parse_rulebook
from core.fractal.view.camera import Camera, Viewport
from core.fractal.view.painting import LEVELS, blended
from core.fractal.view.picture import Shading, marked_pixels, render
from core.fractal.view.places import describe_view, parse_place, parse_region
from tests.samples import fractal_of
from tests.twins import fractal as twin

VIEW = Viewport(61, 47)


def random_view(seed):
    rng = random.Random(seed)
    text, start = twin.random_rulebook(seed), twin.random_square(rng, rng.choice([2, 3, 3, 4, 8]))
    n = rng.randint(1, 9)
    camera = Camera(int(2 ** rng.uniform(2, 10))).centred(Fraction(rng.random()), Fraction(rng.random()))
    return text, Fractal(parse_rulebook(text), start), n, camera


def cells_under(picture, camera, side):
    for y, x in np.ndindex(picture.pixels.shape):
        yield picture.shades[picture.pixels[y, x]], camera.cell_at(VIEW, side, picture.left + x, picture.top + y)


def tile_around(grid, cell, tile):
    x, y = (place // tile * tile for place in cell)
    return grid[y : y + tile, x : x + tile]


def writing_lines(text, start, n):
    rules, blocks = twin.read_rules(text), twin.blocks_of(twin.grids(text, start, n - 1)[-1])
    size = len(blocks[0][0]) + 1
    return np.kron([[rules[block][1] for block in band] for band in blocks], np.ones((size, size), int))


@pytest.mark.parametrize("seed", range(50))
def test_each_pixel_counts_the_tile_under_it(seed):
    text, fractal, n, camera = random_view(seed)
    grid = np.array([[cell == "#" for cell in row] for row in twin.grids(text, fractal.start, n)[n]])
    picture = render(fractal, n, camera, VIEW)
    assert picture.tile < max(2, 3 * len(grid) / camera.size)
    assert picture.pixels.size == sum(bool(camera.cell_at(VIEW, len(grid), x, y)) for x, y in np.ndindex(VIEW))
    for shade, cell in cells_under(picture, camera, len(grid)):
        assert shade.amount == tile_around(grid, cell, picture.tile).sum()


@pytest.mark.parametrize("seed", range(60))
def test_rule_shading_and_highlights_follow_the_rule_that_wrote_each_cell(seed):
    text, fractal, n, camera = random_view(seed)
    picture, lines = render(fractal, n, camera, VIEW, Shading.RULES), writing_lines(text, fractal.start, n)
    # Every three iterations back, a large tile is a third as wide.
    earlier, tile = n, picture.tile
    while tile > fractal.tiling(n).cells.shape[-1]:
        earlier, tile = earlier - 3, tile // 3
    if picture.tile > 4 and earlier > fractal.first_odd + 3:
        earlier, tile = earlier - {4: 1, 6: 2, 9: 3}[tile], 3
    ancestors = writing_lines(text, fractal.start, earlier)
    for shade, cell in cells_under(picture, camera, len(ancestors)):
        assert shade.shape in picture.legend
        assert fractal.rulebook.rules[shade.shape].line == tile_around(ancestors, cell, tile)[tile // 2, tile // 2]
    shape = picture.shades[picture.pixels[0, 0]].shape
    picture = render(fractal, n, camera, VIEW, highlight=shape)
    for shade, cell in cells_under(picture, camera, len(lines)):
        written = (tile_around(lines, cell, picture.tile) == fractal.rulebook.rules[shape].line).sum()
        assert (shade.amount if picture.tile > 1 else shade.lit) == written


@pytest.mark.parametrize("size", [250, 324, 484, 528, 700, 729, 972, 1100, 2500])
def test_a_distant_view_has_no_bands_that_the_grid_lacks(size):
    fractal, camera, view = fractal_of("random-1"), Camera(size).panned(9, -5), Viewport(size + 40, size + 40)
    picture = render(fractal, 18, camera, view, Shading.CELLS)
    shown = blended(picture, 2187, camera, view, "Grey").pixels / (LEVELS - 1)
    # The grid's exact area under each pixel, from sums of its tiles.
    tiles = fractal.grid(18).reshape(-1, picture.tile, 2187 // picture.tile, picture.tile).mean(axis=(1, 3))
    edges = np.linspace(0, len(tiles), size + 1)

    def pixel_means(rows):
        before = np.minimum(edges.astype(int), len(rows) - 1)
        sums = rows.cumsum(axis=0)[before] - (before + 1 - edges)[:, None] * rows[before]
        return np.diff(sums, axis=0) * size / len(rows)

    assert np.abs(shown - pixel_means(pixel_means(tiles.T).T)).max() < 0.02


@pytest.mark.parametrize("name", ["carpet", "random-1", "random-2"])
def test_rule_shading_keeps_its_pattern_at_any_depth(name):
    view = Camera(243), Viewport(243, 243)
    pictures = (render(fractal_of(name), n, *view, Shading.RULES) for n in (15, 9998, 9999, 10_000))
    near, *far = (np.take([shade.shape for shade in each.shades], each.pixels) for each in pictures)
    assert len(np.unique(near)) > 1
    assert all(np.array_equal(near, each) for each in far)


def test_blending_adds_no_tint_between_two_shades():
    camera, view = Camera(369), Viewport(369, 369)
    pixels, palette = blended(render(fractal_of("carpet"), 18, camera, view), 2187, camera, view, "Magma")
    off, on = palette[[0, -1]].astype(int)
    assert len(np.unique(pixels)) > 10
    assert np.abs(palette[pixels] - (off + (on - off) * (pixels / (LEVELS - 1))[..., None])).max() < 1


def test_a_deep_view_keeps_its_pattern_and_says_how_little_it_spans():
    picture = render(fractal_of("random-1"), 9000, Camera(243), Viewport(243, 243))
    shown = {picture.levels()[index] for index in np.unique(picture.pixels)}
    assert (min(shown), max(shown), picture.uniform) == (0, 1, False)
    assert "× 10^-" in picture.scale_labels()[1]


def test_the_fixed_scale_is_not_stretched():
    picture = render(fractal_of("random-1"), 300, Camera(243), Viewport(243, 243), Shading.CELLS)
    assert picture.scale_labels() == ("0%", "100%")
    assert picture.levels()[picture.pixels[0, 0]] == pytest.approx(fractal_of("random-1").count(300) / 3**202)


def test_a_uniform_view_says_so():
    assert render(fractal_of("random-3"), 300, Camera(243), Viewport(243, 243)).uniform


def test_close_up_at_the_deepest_iteration_shows_the_region():
    fractal = fractal_of("random-2")
    side = fractal.side(10_000)
    camera = Camera(side).on_cell(side, side // 7, side // 11)
    picture = render(fractal, 10_000, camera, VIEW)
    assert (picture.pixels == fractal.region(10_000, *camera.visible_region(VIEW, side))).all()


@pytest.mark.parametrize("size", [13, 40, 200, 333, 1000])
def test_no_marked_cell_drops_out(size):
    for x, y in [(0, 0), (199, 199), (77, 140)]:
        marks = np.zeros((200, 200), bool)
        marks[y, x] = True
        pixels = marked_pixels(marks, Camera(size), Viewport(1000, 1000))
        assert pixels.shape == (size, size)
        assert np.abs(np.argwhere(pixels).mean(axis=0) + 0.5 - (np.array([y, x]) + 0.5) * size / 200).max() <= 1


def test_zoom_keeps_the_cell_under_the_pointer_through_thousands_of_levels():
    side, view = fractal_of("random-1").side(10_000), Viewport(800, 600)
    camera = Camera.fitting(view)
    for _ in range(60):
        before, camera = camera, camera.zoomed(100, view, side, 123, -45)
        (x, y), (old_x, old_y) = camera.cell_at(view, side, 523, 255), before.cell_at(view, side, 523, 255)
        assert max(abs(x - old_x), abs(y - old_y)) <= 2 * side // before.size + 1
    assert camera.size > side


def test_a_pan_moves_the_picture_by_exactly_its_pixels():
    camera = Camera(3**3000 + 1)
    left, top = camera.corner(VIEW)
    for k in range(1, 50):
        camera = camera.panned(7, -3)
        assert camera.corner(VIEW) == (left - 7 * k, top + 3 * k)


@pytest.mark.parametrize("size", [50, 333, 2000])
def test_block_lines_fall_where_blocks_begin(size):
    camera = Camera(size).centred(Fraction(2, 7), Fraction(1, 2))
    columns = [(camera.cell_at(VIEW, 18, x, 23) or [None])[0] for x in range(VIEW.width)]
    begins = [x for x in range(1, VIEW.width) if columns[x] and columns[x] % 2 == 0 and columns[x] != columns[x - 1]]
    assert [x for x in camera.cuts(VIEW, 18, 2)[0] if 0 < x < VIEW.width] == begins


@pytest.mark.parametrize("n", [5, 300, 10_000])
def test_a_copied_view_leads_back(n):
    fractal = fractal_of("random-1")
    side = fractal.side(n)
    camera = Camera(1).close_on(side, side // 3 + 1, side // 5)
    place = parse_place(describe_view(n, camera), fractal, 0, Camera(1))
    assert (place.iteration, place.camera.middle_cell(side)) == (n, camera.middle_cell(side))
    assert place.camera.size / camera.size == pytest.approx(1, abs=0.01)
    assert len(describe_view(n, Camera(600))) < 32


@pytest.mark.parametrize("text", ["1204, 77", "1204,77", "1204 77", "(1,204, 77)", "x 1204, y 77", "x=1 204; y=77"])
def test_go_to_reads_cells_as_typed(text):
    assert parse_place(text, fractal_of("random-1"), 18, Camera(500)).cell == (1204, 77)


@pytest.mark.parametrize("text", ["", "5", "1,204,77", "-1, 4", "2187, 0", "view 10001 9 1 1", "view 5 3 99 1"])
def test_go_to_refuses_the_rest(text):
    with pytest.raises(InputError):
        parse_place(text, fractal_of("random-1"), 18, Camera(500))


def test_regions_as_typed():
    assert parse_region("100,200,300,400") == parse_region("100, 200, 300, 400") == (100, 200, 300, 400)
