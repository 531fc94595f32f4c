import re

import numpy as np
import pytest
from PIL import Image, ImageSequence

from core.errors import InputError
from core.fractal.view.exports import CELL_WRITERS, PictureStyle, export
from core.progress import Cancelled
from tests.samples import fractal_of

FRACTAL = fractal_of("random-1")


def read_back(path, shape):
    if path.suffix == ".npy":
        return np.load(path)
    if path.suffix == ".txt":
        return np.array([[".#".index(cell) for cell in row] for row in path.read_text().splitlines()])
    if path.suffix == ".png":
        pixels = np.array(Image.open(path).convert("L")) > 128
        scale = len(pixels) // shape[0]
        assert np.array_equal(pixels, np.kron(pixels[::scale, ::scale], np.ones((scale, scale))))
        return pixels[::scale, ::scale]
    header, *lines = path.read_text().splitlines()
    assert header.startswith(f"x = {shape[1]}, y = {shape[0]}")
    assert all(len(line) <= 70 and not line[-1].isdigit() for line in lines)
    cells = re.sub(r"(\d+)(\D)", lambda run: run[2] * int(run[1]), "".join(lines))
    return np.array([["bo".index(cell) for cell in row] for row in cells.removesuffix("$!").split("$")])


@pytest.mark.parametrize("extension", [".txt", ".png", ".npy", ".rle"])
@pytest.mark.parametrize("band", [50, 1000, 1 << 20])
@pytest.mark.parametrize(("n", "region"), [(8, None), (300, (10**40, 5, 131, 17))])
def test_every_format_holds_the_cells(tmp_path, monkeypatch, extension, band, n, region):
    monkeypatch.setattr("core.fractal.view.exports.cells._BAND_CELLS", band)
    cells = FRACTAL.region(n, *region) if region else FRACTAL.grid(n)
    assert np.array_equal(read_back(export(FRACTAL, n, tmp_path / f"out{extension}", region), cells.shape), cells)


def test_a_gif_has_a_captioned_frame_for_each_iteration(tmp_path):
    with Image.open(export(FRACTAL, 5, tmp_path / "out.gif")) as gif:
        frames = [np.array(frame.convert("L")) for frame in ImageSequence.Iterator(gif)]
    assert len({frame[486:].tobytes() for frame in frames}) == 6
    assert np.array_equal(frames[5][13:486:27, 13:486:27] > 128, FRACTAL.grid(5))


@pytest.mark.parametrize(
    ("extension", "look"),
    [
        *((extension, None) for extension in [*CELL_WRITERS, ".gif"]),
        (".png", PictureStyle(size=2000)),
        (".gif", PictureStyle(zoom=True)),
        (".webp", PictureStyle(zoom=True)),
    ],
)
def test_cancelling_leaves_the_old_file_and_nothing_else(tmp_path, extension, look):
    path, reports = tmp_path / f"out{extension}", []
    path.write_text("old")

    def cancel_late(*report):
        reports.append(report)
        if len(reports) > 2:
            raise Cancelled

    with pytest.raises(Cancelled):
        export(FRACTAL, 18, path, None, look, cancel_late)
    assert (list(tmp_path.iterdir()), path.read_text()) == ([path], "old")


@pytest.mark.parametrize(
    ("n", "name", "cause"),
    [(5, "a.bmp", ".png"), (25, "a.txt", "400 million"), (5000, "a.gif", "1,000"), (5, "no/a.txt", "Cannot write")],
)
def test_refusals(tmp_path, n, name, cause):
    with pytest.raises(InputError, match=cause):
        export(FRACTAL, n, tmp_path / name)
    assert not list(tmp_path.iterdir())
