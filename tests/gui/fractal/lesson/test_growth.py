import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPoint, QPointF
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QSplitter

from core.fractal.view.block_tally import block_tally
from gui.kit.theme import LIGHT
from tests.driver.events import click, drag, pixels, texts, until, wait
from tests.samples import fractal_of, rulebook_path

FRACTAL = fractal_of("random-1")


@pytest.fixture
def tab(user):
    user.drop(rulebook_path("random-1"))
    user.tab(user.fractal.tabs, "Growth")
    until(lambda: len(user.fractal.growth_tab.plots) == 2)
    return user.fractal.growth_tab


def test_the_products_add_up_to_the_count_and_follow_the_slider(user, tab):
    for n in (5, 6, 18):
        user.go_to_iteration(n)
        rows = tab.table.accessibleDescription().replace(",", "").split("; ")
        assert sum(int(row.split("= ")[1]) for row in rows if "=" in row) == FRACTAL.count(n)
    assert "B: 233,964 × 5 = 1,169,820" in tab.table.accessibleDescription()
    assert f"{FRACTAL.count(900) / FRACTAL.side(900) ** 2:.3%} at iterations 3, 6, 9" in texts(tab)


def test_pointing_at_a_block_lights_it_and_gives_its_next_number(user, tab):
    user.press("Block lines")
    heatmap, table, before = user.fractal.heatmap, tab.table, pixels(user.fractal.heatmap)
    QTest.mouseMove(table, table.row_rect(1).center().toPoint())
    screen = pixels(heatmap)
    lit = (
        (np.ptp(screen, axis=2) > 40) & (screen[..., 0] > 100) & (screen[..., 2] < 200)
    ).sum() / heatmap.camera.size**2
    assert lit == pytest.approx(block_tally(FRACTAL, 5).kinds[1].times / 9, abs=0.03)
    assert table.recurrence() == "B at 6 = 2A + 5B + 4C + 3D + 2E + 2F = " + str(block_tally(FRACTAL, 6).kinds[1].times)
    QApplication.sendEvent(table, QEvent(QEvent.Type.Leave))
    assert (pixels(heatmap) == before).all()


def test_the_keyboard_points_too_and_leaving_the_tab_puts_the_light_out(user, tab):
    tab.table.setFocus()
    user.keys("Down", "Down")
    assert user.fractal.exploration.pointed_block == block_tally(FRACTAL, 5).kinds[2].block
    user.tab(user.fractal.tabs, "Rules")
    assert user.fractal.exploration.pointed_block is None


@pytest.mark.parametrize("size", [(1077, 532), (1366, 700), (2560, 1400)])
def test_the_total_stays_in_view_and_numbers_grow_as_the_panel_widens(user, tab, size):
    user.window.resize(*size)
    wait()
    handle, before = user.fractal.findChild(QSplitter).handle(1), tab.table.zoom
    for n in (5, 0) if size[1] > 600 else (5,):
        user.go_to_iteration(n)
        drag(handle, QPoint(0, 100), QPoint(-500, 100))
        wait()
        assert tab.table.geometry().bottom() <= tab.parentWidget().height()
    assert tab.width() > 400
    assert tab.table.zoom >= max(before * 0.9, size[1] / 600)


def test_the_heatmap_letters_its_blocks_beside_growth_while_they_are_large(user, tab):
    def badges():
        return (pixels(user.fractal.heatmap) == QColor(LIGHT.accent).getRgb()[:3]).all(axis=2).sum()

    assert badges() > 9 * 200
    user.go_to_iteration(18)
    assert badges() == 0
    user.keys("Ctrl+G")
    user.type("1000, 1000")
    user.keys("Return", "Alt+3")
    assert badges() > 9 * 200
    user.tab(user.fractal.tabs, "Rules")
    assert badges() == 0


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (rulebook_path("example").read_text(), "With a rule missing"),
        (rulebook_path("carpet").read_text(), "It tends to 0%."),
        (rulebook_path("random-1").read_text() + "start: " + "/".join(["#." * 32] * 64), "From iteration 6 on"),
    ],
    ids=["incomplete", "carpet", "large even start"],
)
def test_other_rulebooks_at_every_iteration(user, tab, text, words):
    user.paste(text)
    assert words in texts(tab)
    for n in (0, 3, 7, 10_000):
        user.go_to_iteration(n)
        assert pixels(tab.parentWidget()).std() > 5


def test_the_plot_moves_the_slider(user, tab):
    plot = tab.plots[1]
    assert 10 ** plot.curve.yData[18] == pytest.approx(FRACTAL.count(18))
    wait()
    click(plot.viewport(), plot.mapFromScene(plot.getViewBox().mapViewToScene(QPointF(21, 5))))
    assert user.fractal.timeline.slider.value() == 21


def test_a_block_that_is_gone_is_no_longer_pointed_at(user, tab):
    user.go_to_iteration(2)
    tab.table.setFocus()
    assert user.fractal.exploration.pointed_block == FRACTAL.start
    user.keys("]")
    assert user.fractal.exploration.pointed_block is None
