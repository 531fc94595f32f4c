import os

import numpy as np
import pytest
from PIL import Image

from tests.core.commands.running import RULES, process
from tests.samples import fractal_of
from tests.twins.fractal import rows_of


def test_render(run, tmp_path):
    out = tmp_path / "résumé 1.txt"
    assert run("render", RULES, "-n", 31, "--region", "67484,107361,24,10", "-o", out) == (0, "", "")
    assert out.read_text().split() == rows_of(fractal_of("random-2").region(31, 67484, 107361, 24, 10))


def test_a_picture_in_my_own_colours(run, tmp_path):
    out = tmp_path / "out.png"
    assert run("render", RULES, "-n", 5, "--colours", "#102030,#ffcc00", "--size", 18, "-o", out) == (0, "", "")
    with Image.open(out) as image:
        expected = np.array([(16, 32, 48), (255, 204, 0)])[fractal_of("random-2").grid(5)]
        assert np.array_equal(image.convert("RGB"), expected)


@pytest.mark.parametrize(
    ("options", "name", "frames"),
    [
        ("-n 10000 --size 90", "a.png", 1),
        ("-n 3 --shading Rules --size 200", "a.gif", 4),
        ("--zoom --size 40 --colours cividis", "a.webp", 36),
    ],
)
def test_pictures_of_any_depth_and_size(run, tmp_path, options, name, frames):
    assert run("render", RULES, *options.split(), "-o", tmp_path / name) == (0, "", "")
    with Image.open(tmp_path / name) as image:
        assert (f"--size {image.width}" in options, image.n_frames % frames) == (True, 0)


@pytest.mark.parametrize(
    ("options", "name", "frames"),
    [("", "a.png", 1), ("-n 300", "a.png", 1), ("-n 3", "a.gif", 4), ("--zoom --speed 4", "a.webp", 9)],
)
@pytest.mark.parametrize("size", ["90x51", "37X101"])
def test_a_width_and_a_height_are_those_of_the_file(run, tmp_path, options, name, frames, size):
    assert run("render", RULES, *options.split(), "--size", size, "-o", tmp_path / name) == (0, "", "")
    with Image.open(tmp_path / name) as image:
        assert (f"{image.width}x{image.height}", image.n_frames in (frames, 2 * frames)) == (size.lower(), True)


@pytest.mark.parametrize(
    ("options", "name", "cause"),
    [
        ("-n 5 --size 16385", "a.png", "16,384"),
        ("-n 5 --size 0", "a.png", "from 1"),
        ("--zoom --size 3000", "a.gif", "2,187"),
        ("-n 10001 --size 9", "a.png", "10,000"),
        ("-n 5 --size 9 --region 0,0,19,1", "a.png", "inside"),
        ("-n 5 --zoom", "a.png", ".gif or .webp"),
        ("-n 5", "a.webp", "--zoom"),
        ("-n 5 --colours grey", "a.txt", "for pictures"),
        ("--size 9", "a.gif", "-n"),
        ("--colours grey", "a.png", "-n"),
        ("--size 90x60 --tile 3", "a.png", "-n"),
        ("--size 90x60 --region 0,0,2,2", "a.png", "-n"),
        ("--size 90x0", "a.png", "from 1"),
        ("--zoom --size 3840x2160", "a.webp", "2,187"),
        ("-n 3 --size 90x30", "a.gif", "caption"),
        ("--zoom --speed 0", "a.gif", "0.25 to 4"),
        ("--zoom --speed nan", "a.gif", "0.25 to 4"),
        ("-n 5 --speed 2", "a.gif", "--zoom"),
    ],
)
def test_refusals(run, tmp_path, options, name, cause):
    status, _, message = run("render", RULES, *options.split(), "-o", tmp_path / name)
    assert (status, cause in message, list(tmp_path.iterdir())) == (2, True, [])


def test_render_needs_no_qt(tmp_path):
    arguments = "render", RULES, "--zoom", "--size", 9, "-o", tmp_path / "a.gif"
    with process(*arguments, env=os.environ | {"PYTHONPROFILEIMPORTTIME": "1"}) as running:
        imports = running.communicate()[1]
    assert (running.returncode, b"PIL" in imports, b"PySide6" in imports) == (0, True, False)
