import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QNativeGestureEvent, QPointingDevice
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLineEdit

from core.numbers import digits
from tests.driver.events import click, dialog, drag, pixels, texts, type_into, until, wait, wheel
from tests.samples import RULEBOOK_ANSWERS, rulebook_path
from tests.twins.fractal import rows_of

KNOWN = RULEBOOK_ANSWERS["random-1"][0]


@pytest.fixture
def page(user):
    user.drop(rulebook_path("random-1"))
    return user.fractal


def shown_cells(page, x, y, width, height):
    """Reads cells off the screen, a little off their middles."""
    heatmap, side = page.heatmap, page.exploration.side
    screen, camera = pixels(heatmap.viewport()), heatmap.camera
    left, top = camera.corner(heatmap.view_size)
    columns, rows = (
        [(2 * k + 1) * camera.size // (2 * side) - origin for k in span]
        for span, origin in ((range(x, x + width), left), (range(y, y + height), top))
    )
    return rows_of((screen[np.ix_(rows, columns)].sum(axis=2) > 380).astype(int))


def go_to(user, text):
    user.keys("Ctrl+G")
    type_into(dialog().findChild(QLineEdit), text)


def test_opens_on_a_picture_with_answers(user):
    assert len(np.unique(pixels(user.fractal.heatmap).reshape(-1, 3), axis=0)) > 5
    assert all(button.text().replace(",", "").isdigit() for button in user.fractal.answers.buttons.values())


def test_the_slider_shows_each_iterations_cells(page):
    slider = page.timeline.slider
    drag(slider, slider.rect().center(), QPoint(8 + (slider.width() - 16) * 5 // 30, 10))
    assert page.timeline.box.value() == 5
    assert shown_cells(page, 0, 0, 18, 18) == KNOWN["grid_5"].split("/")
    assert (page.readout.side_button.text(), page.readout.count_button.text()) == ("18 × 18", "122 on (37.7%)")
    QTest.keyClick(slider, Qt.Key.Key_Left)
    assert "".join(shown_cells(page, 0, 0, 12, 12)).count("#") == 88


def test_step_and_play(user, page):
    user.press("Previous iteration")
    assert page.timeline.box.value() == 4
    page.timeline._player.setInterval(40)
    user.press("Play or pause")
    until(lambda: page.timeline.box.value() >= 6)
    user.press("Play or pause")
    paused_at = page.timeline.box.value()
    wait(120)
    assert page.timeline.box.value() == paused_at


def test_the_number_box_names_its_limit(user, page):
    user.go_to_iteration("20,000")
    assert (page.exploration.iteration, "limit of 10,000" in user.message) == (5, True)


@pytest.mark.parametrize("region", KNOWN["regions"], ids=lambda region: region["n"])
def test_go_to_shows_the_known_cells(user, page, region):
    x, y = int(region["x"]), int(region["y"])
    user.go_to_iteration(region["n"])
    go_to(user, f"{x + 12}, {y + 5}")
    assert shown_cells(page, x, y, 24, 10) == region["rows"]


def test_go_to_says_what_is_wrong_and_stays_open(user, page):
    go_to(user, "5, 99999")
    assert "outside the grid" in texts(dialog())


def test_a_drag_moves_the_pixels_at_the_deepest_iteration(user, page):
    user.go_to_iteration(10_000)
    go_to(user, f"{digits(page.exploration.side // 7)}, {digits(page.exploration.side // 11)}")
    user.keys("1", "Esc")
    view = page.heatmap.viewport()
    before = pixels(view)
    drag(view, QPoint(300, 200), QPoint(340, 225))
    assert before[50:250, 200:400].std() > 20
    assert (pixels(view)[75:275, 240:440] == before[50:250, 200:400]).all()
    user.keys("Left")
    assert (pixels(view)[75:275, 300:500] == before[50:250, 200:400]).all()


def test_wheel_and_pinch_zoom_at_the_pointer(user, page):
    heatmap, point = page.heatmap, QPointF(200.5, 150.5)
    user.go_to_iteration(6)
    size, cell = heatmap.camera.size, heatmap.cell_at(point)
    wheel(heatmap.viewport(), point.toPoint(), 5)
    until(lambda: heatmap.camera.size >= 4 * size)
    assert heatmap.cell_at(point) == cell
    size, zoom = heatmap.camera.size, Qt.NativeGestureType.ZoomNativeGesture
    pinch = QNativeGestureEvent(zoom, QPointingDevice.primaryPointingDevice(), 2, point, point, point, -0.5, QPointF())
    QApplication.sendEvent(heatmap.viewport(), pinch)
    assert (heatmap.camera.size, heatmap.cell_at(point)) == (size // 2, cell)


def test_thousands_of_levels_pass_in_a_short_roll_or_one_drag(user, page):
    heatmap = page.heatmap
    user.go_to_iteration(10_000)
    wheel(heatmap.viewport(), QPoint(200, 200), 80)
    until(lambda: heatmap.camera.size > page.exploration.side)
    user.keys("F")
    assert "10^1588 cells" in page.readout.scale.text()
    slider = page.readout.zoom_slider
    drag(slider, QPoint(10, 10), QPoint(slider.width(), 10))
    wait()
    assert page.readout.scale.text() == "1 cell = 160 px"


def test_the_slider_and_the_minimap_keep_and_set_the_place(user, page):
    user.go_to_iteration(18)
    assert not page.minimap.isVisible()
    user.keys("1")
    click(page.minimap, QPoint(3 + 30, 3 + 92))
    place = page.heatmap.camera.middle()
    assert place == pytest.approx((0.25, 0.75), abs=0.01)
    before = page.heatmap.camera
    for n in (300, 1, 18):
        user.go_to_iteration(n)
        assert page.heatmap.camera.middle() == place
    assert page.heatmap.camera == before


def test_a_copied_view_comes_back(user, page):
    user.go_to_iteration(300)
    go_to(user, f"{10**40}, {10**45}")
    user.keys("Esc", "Ctrl+Shift+C")
    before = shown_cells(page, 10**40 - 6, 10**45 - 6, 14, 12)
    user.go_to_iteration(3)
    user.keys("F")
    go_to(user, QApplication.clipboard().text())
    assert shown_cells(page, 10**40 - 6, 10**45 - 6, 14, 12) == before


def test_shadings_and_an_honest_colour_bar(user, page):
    def colours():
        return len(np.unique(pixels(page.heatmap)[100:400, 100:400].reshape(-1, 3), axis=0))

    def words():
        return page.colour_bar.shown

    user.go_to_iteration(300)
    assert (colours() > 3, "%\n+" in words().high) == (True, True)
    user.keys("C")
    assert (colours(), words().high, words().low) == (1, "100%", "0%")
    user.go_to_iteration(9)
    user.keys("R")
    assert colours() > len(page.heatmap.legend) == 6
    user.keys("D")
    user.menu("Grey")
    assert np.ptp(pixels(page.heatmap)[100:400, 100:400], axis=2).max() == 0
    user.drop(rulebook_path("random-3"))
    user.go_to_iteration(300)
    assert (colours(), words().note) == (1, "uniform")


def test_block_lines_on_and_off(user, page):
    user.go_to_iteration(5)
    ruled = pixels(page.heatmap)
    user.press("Block lines")
    assert 0.02 < (pixels(page.heatmap) != ruled).any(axis=2).mean() < 0.2


def test_hover_tells_the_cell(user, page):
    user.go_to_iteration(0)
    view = page.heatmap.viewport()
    QTest.mouseMove(view, QPoint(view.width() // 2, 60))
    assert page.readout.hover.text() == "x 1, y 0 · on"
    QTest.mouseMove(view, view.rect().center())
    assert page.readout.hover.text() == "x 1, y 1 · off"
