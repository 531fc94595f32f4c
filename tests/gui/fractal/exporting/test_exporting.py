import numpy as np
import pytest
from PIL import Image
from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication, QLineEdit

from core.fractal.view.colours import colour_map
from gui.fractal.exporting.choices import EXPORT_CHOICES
from gui.services.job_bar import JobBar
from main import main
from tests.driver.events import answer_next, button, click, dialog, drag, pixels, texts, type_into, until, until_at_rest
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
                user.keys("Down" if dialog().format.currentIndex() < dialog().format.count() - 1 else "Home")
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


def type_size(user, text):
    box = dialog().pixels.boxes[0]
    box.setFocus()
    box.selectAll()
    user.type(f"{text}\t")


def preset(user, name):
    presets = dialog().pixels.presets
    presets.setFocus()
    user.keys("Home", *["Down"] * presets.findText(name))


def rgb(path):
    with Image.open(path) as image:
        return np.array(image.convert("RGB"))


def test_a_picture_has_the_windows_colours_and_none_of_its_marks(user, page, export):
    user.menu("Viridis")
    click(page.heatmap.viewport(), QPoint(300, 200))
    form = ask(user, "Finest")
    preset(user, "Shape of the area")
    type_size(user, "18")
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
    tile, form = page.heatmap.picture.tile, ask(user, "As on screen")
    preset(user, "Shape of the area")
    options = ["-n", "300", "--region", form.region.text(), "--size", "2187", "--tile", str(tile)]
    written = export("view.png")
    main(["render", str(rulebook_path("random-2")), *options, "-o", str(tmp_path / "same.png")])
    assert written.read_bytes() == (tmp_path / "same.png").read_bytes()
    with Image.open(written) as image:
        small = np.mean(image.convert("RGB").resize(seen.shape[::-1], Image.Resampling.BOX), axis=2)
    assert np.corrcoef(small[:300].ravel(), seen[:300].ravel())[0, 1] > 0.95


def test_the_default_is_the_4k_wallpaper_that_render_writes(user, page, export, tmp_path):
    assert "tiles of 5 pixels" in texts(ask(user))
    main(["render", str(rulebook_path("random-2")), "--size", "3840x2160", "-o", str(tmp_path / "same.png")])
    assert export("wallpaper.png").read_bytes() == (tmp_path / "same.png").read_bytes()


def test_the_frame_is_dragged_resized_and_moved_by_keys(user, page, export):
    def frame():
        until(lambda: form.preview.frames)
        return form.preview.framing.rect(form.preview.crop)

    form = ask(user, "Finest")
    type_size(user, "90\t30")
    assert form.pixels.presets.currentText() == "Custom"
    drag(form.preview, frame().center().toPoint(), QPoint(200, 0))
    assert form.preview.crop == (0.5, 0, 1)
    drag(form.preview, frame().bottomLeft().toPoint(), frame().center().toPoint())
    assert form.preview.crop == pytest.approx((1, 0, 0.5), abs=0.01)
    form.preview.crop = form.preview.crop._replace(scale=0.5)
    user.keys(*["Down"] * 60)
    expected = colour_map("Magma")[[0, -1]][FRACTAL.grid(5)[15:, 9:]]
    box = frame()
    rows, columns = (first + (np.arange(n) + 0.5) * box.width() / 9 for first, n in ((box.top(), 3), (box.left(), 9)))
    assert np.array_equal(pixels(form.preview)[np.ix_(rows.astype(int), columns.astype(int))], expected)
    assert np.array_equal(rgb(export("part.png"))[5::10, 5::10], expected)


def test_the_settings_are_remembered_in_the_next_run(user, launch):
    form = ask(user, "Finest")
    type_size(user, "1000x500")
    for choice in ("Zoom", "½×", "Region"):
        user.press(choice)
    type_into(form.region, "0, 0, 729, 729", enter=False)
    preset(user, "Full HD")
    form.format.setFocus()
    user.keys("Down")
    until(lambda: form.preview.framing)
    click(form.preview, QPoint(200, 20))
    user.press("Cancel")
    user.window.close()
    again = launch()
    form = ask(again)
    assert (form.pixels.presets.currentText(), form.format.currentData()) == ("Full HD", ".webp")
    assert (form.region.text(), form.preview.crop.y, "every 3.6 s" in texts(form)) == ("0, 0, 729, 729", 0, True)
    again.press("Picture")
    assert (form.pixels.value, button(form, "Finest").isChecked()) == ((1000, 500), True)
    again.press("Cancel")
    again.go_to_iteration(3)
    assert ask(again).region.text() == "0, 0, 9, 9"


@pytest.mark.parametrize("stored", [{"choice": "Film", "speed": "9×"}, {"crop": [0, 0, 0]}, {"sizes": {"Picture": []}}])
def test_settings_that_make_no_sense_give_way_to_the_defaults(user, stored):
    user.fractal.settings.set("fractal_export", stored)
    form = ask(user)
    assert (form.pixels.value, form.go.isEnabled()) == ((3840, 2160), True)


def test_a_slide_is_previewed_and_written_and_the_lesson_leads_to_it(user, page, export):
    form = ask(user, "Slide", "Step")
    assert (len(form.preview.frames), form.pixels.isVisible()) == (5, False)
    user.press("Tally")
    assert rgb(export("tally.png")).shape == (1080, 1920, 3)
    ask(user, "Picture").reject()
    page.exploration.set(hide_answers=True)
    user.keys("Ctrl+L", "Ctrl+Shift+E")
    assert ("hidden" in dialog().preview.message, dialog().preview.frames, dialog().go.isEnabled()) == (True, [], False)


def test_the_slide_and_its_format_are_remembered(user):
    ask(user, "Slide", "Letters", "PDF").reject()
    form = ask(user).slides
    assert (form.isVisible(), form.subject, form.extension) == (True, "Letters", ".pdf")


def test_a_format_is_asked_for_only_where_there_are_several(user):
    form = ask(user)
    for choice in EXPORT_CHOICES.values():
        user.press(choice.name)
        assert form.format.isVisible() == (choice.name in ("Zoom", "Cells"))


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
    preset(user, "Shape of the area")
    type_size(user, "50x30")
    user.press("2×")
    until(lambda: len(form.preview.frames) > 2)
    with Image.open(export("zoom.webp")) as zoom:
        assert (zoom.size, zoom.n_frames in (18, 36)) == ((50, 30), True)
    ask(user, "Counts")
    assert export("counts.csv").read_text().splitlines()[-1] == "18,2187,1965796"


def test_what_cannot_be_exported_is_said_in_place_of_the_preview(user, page):
    user.go_to_iteration(25)
    form = ask(user, "Cells")
    assert ("400 million" in form.preview.message, form.go.isEnabled()) == (True, False)
    user.press("Picture")
    assert form.go.isEnabled()
    type_into(form.pixels.boxes[0], "20000")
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
    ask(user, "Counts")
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
