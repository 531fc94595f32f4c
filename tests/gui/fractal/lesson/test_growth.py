import numpy as np
import pytest
from PySide6.QtCore import QEvent, QPointF
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.fractal.view.block_tally import block_tally
from tests.driver.events import click, pixels, texts, until, wait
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
    lit = (np.ptp(pixels(heatmap), axis=2) > 40).sum() / heatmap.camera.size**2
    assert lit == pytest.approx(block_tally(FRACTAL, 5).kinds[1].times / 9, abs=0.01)
    assert table.recurrence() == "B at 6 = 2A + 5B + 4C + 3D + 2E + 2F = " + str(block_tally(FRACTAL, 6).kinds[1].times)
    QApplication.sendEvent(table, QEvent(QEvent.Type.Leave))
    assert (pixels(heatmap) == before).all()


def test_the_keyboard_points_too_and_leaving_the_tab_puts_the_light_out(user, tab):
    tab.table.setFocus()
    user.keys("Down", "Down")
    assert user.fractal.exploration.pointed_block == block_tally(FRACTAL, 5).kinds[2].block
    user.tab(user.fractal.tabs, "Rules")
    assert user.fractal.exploration.pointed_block is None


def test_hidden_answers_mask_the_tally_and_the_limit(user, tab):
    user.press("Hide answers")
    assert tab.table.accessibleDescription().count("••• ×") == 6
    assert tab.table.accessibleDescription().count("= •••") == 6
    assert "%" not in texts(tab)
    tab.table.setFocus()
    assert tab.table.recurrence().count("=") == 1


def test_the_sum_and_its_total_are_in_view_together_in_the_smallest_window(user, tab):
    user.window.resize(1077, 532)
    wait()
    two_lines = 2 * 17
    assert tab.table.geometry().bottom() - tab.lesson.height() + two_lines <= tab.parentWidget().height()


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
