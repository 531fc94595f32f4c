import json
import os
import re
import subprocess
import sys
from itertools import product

import numpy as np
import pytest
from PySide6.QtCore import QPoint, QPointF

from core.fractal.view.colours import colour_map
from tests.driver.events import dialog, pixels, texts, type_into, until, until_at_rest
from tests.samples import ROOT, rulebook_path
from tests.twins.fractal import colours_in


def colours_shown(page):
    heatmap = page.heatmap
    until_at_rest(heatmap)
    (height, width), left, top = heatmap.picture.pixels.shape, heatmap.picture.left, heatmap.picture.top
    shown = pixels(heatmap.viewport())[top : top + height, left : left + width]
    return colours_in(shown)


@pytest.mark.parametrize("n", [11, 12, 13])
def test_cells_a_few_pixels_wide_have_no_fringe(user, n):
    user.go_to_iteration(n)
    assert colours_shown(user.fractal) == colour_map("Magma")[[0, -1]].tolist()


@pytest.mark.parametrize("n", [6, 30])
def test_the_legend_has_the_toolbars_word(user, n):
    user.go_to_iteration(n)
    for key in "CRD":
        user.keys(key)
        until_at_rest(user.fractal.heatmap)
        assert user.fractal.colour_bar.shown.title == user.fractal.colour_menus.shading.iconText()


def test_two_colours_get_two_swatches_and_a_scale_gets_a_bar(user):
    def rows_in_colour(n):
        user.go_to_iteration(n)
        until_at_rest(user.fractal.heatmap)
        return (np.ptp(pixels(user.fractal.colour_bar), axis=2) > 80).any(axis=1).sum()

    assert 0 < rows_in_colour(6) < 100 < rows_in_colour(30)
    assert rows_in_colour(6) < 100


@pytest.mark.parametrize("name", ["random-2", "random-3"])
def test_with_answers_hidden_the_legend_has_no_density(user, name):
    user.drop(rulebook_path(name))
    user.fractal.exploration.set(hide_answers=True)
    for n, key, highlight in product((5, 18, 60), "CD", (None, 2)):
        user.go_to_iteration(n)
        user.keys(key)
        user.fractal.exploration.set(highlight=highlight)
        until_at_rest(user.fractal.heatmap)
        shown = user.fractal.colour_bar.shown
        assert set(re.findall(r"[\d.]+", f"{shown.note} {shown.high} {shown.low}")) <= {"0", "100"}


def test_my_own_colours_show_at_once_and_are_remembered(user, launch):
    def choose(someone, off, on):
        someone.menu("Two colours of my own…")
        for field, colour in zip(dialog().fields, (off, on), strict=True):
            type_into(field, colour, enter=False)

    user.go_to_iteration(12)
    choose(user, "navy", "#ffcc0")
    user.press("Use them")
    assert "“#ffcc0” is not a colour" in texts(dialog())
    type_into(dialog().fields[1], "#ffcc00")
    assert colours_shown(user.fractal) == [[0, 0, 128], [255, 204, 0]]
    choose(user, "black", "white")
    assert colours_shown(user.fractal) == [[0, 0, 0], [255, 255, 255]]
    user.press("Cancel")
    user.window.close()
    again = launch()
    assert colours_shown(again.fractal) == [[0, 0, 128], [255, 204, 0]]
    again.menu("Grey")
    again.menu("Two colours of my own…")
    assert [field.text() for field in dialog().fields] == ["#000080", "#ffcc00"]
    until(dialog().isActiveWindow)
    again.type("black\twhite")
    assert [field.text() for field in dialog().fields] == ["black", "white"]


def moved_to_a_sharper_screen():
    from PySide6.QtWidgets import QApplication

    from tests.driver.events import click
    from tests.driver.user import User

    app = QApplication([])
    user = User()
    user.drop(rulebook_path("random-1"))
    user.keys("Ctrl+=")
    until_at_rest(user.fractal.heatmap)
    heatmap, point = user.fractal.heatmap, QPoint(451, 107)
    cell, before = heatmap.cell_at(QPointF(point)), pixels(heatmap.viewport())
    # Off screen the move also resizes the window for a moment, which real systems do not.
    heatmap.setFixedSize(heatmap.size())
    user.window.move(app.screens()[1].geometry().topLeft() + QPoint(20, 20))
    until(lambda: heatmap.devicePixelRatioF() == 2)
    until_at_rest(heatmap)
    after = pixels(heatmap.viewport())
    assert after.shape[1] == 2 * before.shape[1] == 2 * heatmap.width()
    assert heatmap.picture.pixels.shape[0] == after.shape[0]
    assert (after[::2, ::2] == before).all(axis=2).mean() > 0.85
    click(heatmap.viewport(), point)
    assert user.fractal.exploration.pinned == cell
    user.quit()


def test_on_another_screen_it_is_redrawn_at_the_same_size_and_clicks_hit(tmp_path, home):
    size = {"width": 3000, "height": 2000, "logicalBaseDpi": 96}
    screens = [{"name": str(k), "x": 3000 * k, "logicalDpi": 96 * (k + 1), **size} for k in (0, 1)]
    (tmp_path / "screens.json").write_text(json.dumps({"screens": screens}))
    program = f"import runpy; runpy.run_path({__file__!r})['moved_to_a_sharper_screen']()"
    environment = os.environ | {"QT_QPA_PLATFORM": "offscreen:configfile=screens.json", "PYTHONPATH": str(ROOT)}
    done = subprocess.run(
        [sys.executable, "-c", program], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr
