import re

import numpy as np
import pytest
from PIL import Image, ImageSequence

from core.errors import InputError
from core.fractal.view.camera import Camera
from core.progress import Cancelled, unwatched
from gui.fractal.exploration import Exploration
from gui.fractal.slides import writing
from gui.fractal.slides.grid import GridSlide
from gui.fractal.slides.slide import GRID, WIDTH
from gui.fractal.slides.step import REST_MS, StepSlide
from gui.services.settings import Settings
from tests.samples import fractal_of

ON, OFF, BLOCK_LINE = (253, 229, 167), (6, 5, 27), (157, 144, 255)


@pytest.fixture
def state(qapp):
    state = Exploration(None, Settings())
    state.document.open(fractal_of("random-1").rulebook)
    state.go_to(3)
    return state


def write(slide, path, progress=unwatched):
    return writing.write_slide(slide, path, "", progress=progress)


def colour_at(image, x, y):
    """At shares of the grid's side."""
    return image.getpixel([int((GRID.left() + share * GRID.width()) * image.width / WIDTH) for share in (x, y)])


def cells_of(image, side):
    image = image.convert("RGB")
    rows = [[colour_at(image, (x + 0.5) / side, (y + 0.5) / side) for x in range(side)] for y in range(side)]
    return [[(OFF, ON).index(colour) for colour in row] for row in rows]


def test_a_steps_stills_go_from_one_grid_to_the_next_and_replace_nothing(state, tmp_path):
    (tmp_path / "step").write_text("mine")
    folder = write(StepSlide.of(state), tmp_path / "step.png")
    files = sorted(folder.iterdir())
    assert (folder.name, (tmp_path / "step").read_text()) == ("step (2)", "mine")
    assert [file.stem for file in files] == ["0 start", "1 cut", "2 turn", "3 replace", "4 join"]
    for file, n in ((files[0], 3), (files[-1], 4)):
        with Image.open(file) as image:
            assert (image.size, cells_of(image, state.fractal.side(n))) == (
                (1920, 1080),
                state.fractal.grid(n).tolist(),
            )


def test_the_animation_rests_on_each_stage_and_keeps_its_colours(state, tmp_path, monkeypatch):
    monkeypatch.setattr(writing, "STAGE_MS", (0, 100, 100, 100, 100))
    with Image.open(write(StepSlide.of(state), tmp_path / "step.gif")) as animation:
        frames = [(frame.convert("RGB"), frame.info["duration"]) for frame in ImageSequence.Iterator(animation)]
    rests = [frame for frame, duration in frames if duration >= REST_MS]
    assert (len(rests), len(frames) > 5, rests[0].getpixel((0, 0))) == (5, True, (255, 255, 255))
    assert cells_of(rests[-1], 12) == state.fractal.grid(4).tolist()


def test_a_pdf_has_a_page_for_each_stage(state, tmp_path):
    assert len(re.findall(rb"/Type /Page\b", write(StepSlide.of(state), tmp_path / "step.pdf").read_bytes())) == 5


@pytest.mark.parametrize(("n", "block"), [(3, 3), (5, 2), (10_000, 2)])
def test_a_grid_has_its_cells_and_lines_where_the_next_step_cuts(state, tmp_path, n, block):
    state.go_to(n)
    slide = GridSlide.of(state, Camera(100), lettered=False)
    with Image.open(write(slide, tmp_path / "grid.png")) as image:
        side, rgb = slide.side, image.convert("RGB")
    assert np.array_equal(cells_of(rgb, side), state.fractal.region(n, slide.x, slide.y, side, side))
    lines = [k for k in range(side) if colour_at(rgb, k / side, 0.5 / side) == BLOCK_LINE]
    assert (lines, slide.x % block, slide.y % block) == (list(range(0, side, block)), 0, 0)


@pytest.mark.parametrize("name", ["step.png", "step.gif", "step.pdf"])
def test_a_cancelled_export_leaves_nothing(state, tmp_path, name):
    calls = []

    def progress(*_):
        calls.append(1)
        if len(calls) == 2:
            raise Cancelled

    (folder := tmp_path / "slides").mkdir()
    with pytest.raises(Cancelled):
        write(StepSlide.of(state), folder / name, progress)
    assert not list(folder.iterdir())


@pytest.mark.parametrize(
    ("name", "words"), [("a.jpg", "End the name"), ("a.gif", "Only a step"), ("no/a.png", "Cannot")]
)
def test_a_name_that_will_not_do_is_refused(state, tmp_path, name, words):
    with pytest.raises(InputError, match=words):
        write(GridSlide.of(state, Camera(100), lettered=True), tmp_path / name)
