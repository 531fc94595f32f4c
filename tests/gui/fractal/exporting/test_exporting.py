import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QLineEdit

from core.fractal.view.colours import colour_map
from gui.services.job_bar import JobBar
from main import main
from tests.driver.events import answer_next, click, dialog, pixels, texts, type_into, until, until_at_rest
from tests.samples import fractal_of, rulebook_path
from tests.twins.fractal import rows_of

FRACTAL = fractal_of("random-2")


@pytest.fixture
def page(user):
    user.drop(rulebook_path("random-2"))
    return user.fractal


@pytest.fixture
def export(user, page, tmp_path):
    def export(name):
        if dialog().format.count() > 1:
            dialog().format.setFocus()
            while not name.endswith(dialog().format.currentData()):
                user.keys("Down")
        answer_next(tmp_path / name)
        user.press("Export…")
        until(lambda: not page.exporting.jobs.busy)
        return tmp_path / name

    return export


def ask(user, *choices):
    user.menu("Export…")
    for choice in choices:
        user.press(choice)
    return dialog()


def rgb(path):
    with Image.open(path) as image:
        return np.array(image.convert("RGB"))


def test_a_picture_has_the_windows_colours_and_none_of_its_marks(user, page, export):
    user.menu("Viridis")
    click(page.heatmap.viewport(), QPoint(300, 200))
    form = ask(user)
    type_into(form.pixels, "18", enter=False)
    user.keys("Tab")
    until(lambda: form.preview.frames and form.preview.frames[0].width() == 18)
    expected = colour_map("Viridis")[[0, -1]][FRACTAL.grid(5)]
    middles = 10 + (np.arange(18) * 2 + 1) * form.preview.inner_side // 36
    assert np.array_equal(pixels(form.preview)[np.ix_(middles, middles)], expected)
    assert np.array_equal(rgb(export("view.png")), expected)

    user.menu("Copy the view as a picture")
    copied = QApplication.clipboard().image()
    assert copied.width() == copied.height() == page.heatmap.camera.size
    assert len({copied.pixel(x, y) for x in range(copied.width()) for y in (0, 200, 205)}) == 2


def test_the_view_is_exported_as_seen_and_as_render_writes_it(user, page, export, tmp_path):
    user.keys("Ctrl+G")
    type_into(dialog().findChild(QLineEdit), "view 300 11 1000 900")
    until_at_rest(page.heatmap)
    seen = pixels(page.heatmap.viewport()).mean(axis=2)
    tile, form = page.heatmap.picture.tile, ask(user)
    options = ["-n", "300", "--region", form.region.text(), "--size", "2187", "--tile", str(tile)]
    written = export("view.png")
    main(["render", str(rulebook_path("random-2")), *options, "-o", str(tmp_path / "same.png")])
    assert written.read_bytes() == (tmp_path / "same.png").read_bytes()
    with Image.open(written) as image:
        small = np.mean(image.convert("RGB").resize(seen.shape[::-1], Image.Resampling.BOX), axis=2)
    assert np.corrcoef(small[:300].ravel(), seen[:300].ravel())[0, 1] > 0.95


def test_cells_iterations_zooms_and_counts(user, export):
    ask(user, "Cells", "Whole grid")
    assert (np.load(export("grid.npy")) == FRACTAL.grid(5)).all()
    type_into(ask(user, "Cells").region, "2, 3, 10, 4", enter=False)
    assert export("part.txt").read_text().split() == rows_of(FRACTAL.grid(5)[3:7, 2:12])
    said = texts(ask(user, "Iterations"))
    with Image.open(export("growth.gif")) as gif:
        assert gif.n_frames == 6
        assert f"{gif.width} × {gif.height} pixels" in said
    form = ask(user, "Zoom")
    type_into(form.pixels, "50", enter=False)
    until(lambda: len(form.preview.frames) > 2)
    with Image.open(export("zoom.webp")) as zoom:
        assert (zoom.size, zoom.n_frames % 36) == ((50, 50), 0)
    user.menu("Export the counts…")
    assert export("counts.csv").read_text().splitlines()[-1] == "18,2187,1965796"


def test_what_cannot_be_exported_is_said_in_place_of_the_preview(user, page):
    user.go_to_iteration(25)
    form = ask(user, "Cells")
    assert ("400 million" in form.preview.message, form.go.isEnabled()) == (True, False)
    user.press("Picture")
    assert form.go.isEnabled()
    type_into(form.pixels, "20000")
    assert ("16,384" in form.preview.message, form.go.isEnabled()) == (True, False)
    user.press("Cancel")
    user.drop(rulebook_path("example"))
    form = ask(user, "Zoom")
    until(lambda: "no rule" in form.preview.message)
    assert not form.go.isEnabled()


def test_the_table_keeps_hidden_answers_hidden(user, page):
    assert ask(user, "Counts").preview.rows[6] == ("5", "18", str(FRACTAL.count(5)))
    user.press("Cancel")
    user.press("Hide answers")
    form = ask(user, "Counts")
    assert (form.preview.rows, "hidden" in form.preview.message, form.go.isEnabled()) == ([], True, False)


def test_a_long_export_can_be_cancelled(user, page, tmp_path):
    (folder := tmp_path / "out").mkdir()
    user.menu("Export the counts…")
    type_into(dialog().iterations, "990000-990500", enter=False)
    answer_next(folder / "counts.csv")
    user.press("Export…")
    until(lambda: list(folder.iterdir()))
    until(lambda: any(bar.isVisible() for bar in page.findChildren(JobBar)))
    user.press("Cancel")
    until(lambda: not list(folder.iterdir()))
    assert (page.exporting.jobs.busy, user.message) == (False, "")


def test_the_window_has_the_keys_again_when_two_dialogs_close_at_once(user, page, export):
    ask(user)
    export("view.png")
    until(user.window.isActiveWindow, seconds=5)
