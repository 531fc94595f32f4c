from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QSizeF
from PySide6.QtTest import QTest

from gui.fractal.lesson import slide_views
from gui.fractal.pattern_view import cell_rect
from gui.fractal.slides.slide import fitted
from tests.driver.events import click, dialog, pixels, until, wait
from tests.samples import fractal_of, rulebook_path


@pytest.fixture
def watch(user, monkeypatch):
    monkeypatch.setattr(slide_views, "STAGE_MS", (0, 20, 20, 20, 20))
    monkeypatch.setattr(slide_views, "REST_MS", 10)

    def watch(n, name="random-2"):
        user.drop(rulebook_path(name))
        user.go_to_iteration(n)
        user.press("Watch a step")
        return user.fractal.lesson.step

    return watch


def on_screen(view, point):
    return fitted(QSizeF(view.size())).map(point).toPoint()


def patterns_shown(view, side):
    """Reads each block off the screen, where on is light and off is dark at every stage."""
    screen = pixels(view)
    for origin in view.slide.origins:
        area = view.slide.block_rect(origin)
        middles = (on_screen(view, cell_rect(area, side, (x, y)).center()) for y, x in np.ndindex(side, side))
        cells = "".join({(6, 5, 27): ".", (253, 229, 167): "#"}[tuple(screen[at.y(), at.x()])] for at in middles)
        yield "/".join(cells[k : k + side] for k in range(0, side * side, side))


@pytest.mark.parametrize(("n", "side"), [(3, 3), (4, 2)])
def test_each_block_turns_into_its_rule_and_then_becomes_its_output(user, watch, n, side):
    view = watch(n)
    origins = view.slide.origins
    assert any(origin.match.orientation for origin in origins)
    outputs = [origin.match.rule.output for origin in origins]
    for key, stage, name, size, expected in (
        ("Space", 1, "Cut", side, [origin.block for origin in origins]),
        ("Right", 2, "Turn", side, [origin.match.rule.block for origin in origins]),
        ("PgDown", 3, "Replace", side + 1, outputs),
        ("Space", 4, "Join", side + 1, outputs),
        ("Left", 3, "Replace", side + 1, outputs),
    ):
        user.keys(key)
        until(lambda stage=stage: view.slide.time == stage)
        assert f"{name}:" in view.accessibleDescription()
        assert list(patterns_shown(view, size)) == expected
    assert "".join(outputs).count("#") == fractal_of("random-2").count(n + 1)


def test_nothing_moves_until_it_is_asked_to_play(user, watch):
    view = watch(3)
    wait(100)
    assert view.slide.time == 0
    user.keys("Space")
    wait(150)
    assert view.slide.stage == 1
    user.keys("P")
    until(lambda: not view.playing)
    assert (view.slide.iteration, view.slide.time, user.fractal.exploration.iteration) == (3, 4, 3)


def test_the_keys_go_on_into_the_neighbouring_steps_and_stop_at_the_last(user, watch):
    view = watch(4)
    user.keys("Left")
    assert (view.slide.iteration, view.slide.stage) == (3, 4)
    user.keys(*["Space"] * 14)
    assert (view.slide.iteration, view.slide.stage) == (5, 4)
    user.keys("Esc")
    assert (user.fractal.heatmap.hasFocus(), user.fractal.timeline.box.value()) == (True, 5)


def test_a_block_is_followed_by_a_click_or_keys_and_a_stage_is_reached_by_a_click(user, watch):
    view = watch(3)
    click(view, on_screen(view, view.slide.block_rect(view.slide.origins[4]).center()))
    assert view.slide.followed == 4
    user.keys("Shift+Down", "Shift+Left")
    assert (view.slide.followed, view.slide.time) == (6, 0)
    click(view, on_screen(view, view.slide.stage_rect(3).center()))
    assert view.slide.stage == 3


@pytest.mark.parametrize(
    ("name", "n", "words"),
    [("random-2", 18, "Iteration 18 is 2,187 cells wide, too many to watch"), ("example", 2, "A rule is missing")],
)
def test_it_says_why_it_shows_an_earlier_step(watch, name, n, words):
    assert words in watch(n, name).accessibleDescription()


def test_a_rulebook_with_no_step_to_show_says_so(user, watch):
    view = watch(3)
    user.paste("../.. => .../.../...")
    user.keys("Space", "P", "Shift+Left")
    assert (view.isVisible(), view.slide, "side 18 or less" in view.accessibleDescription()) == (True, None, True)


@pytest.mark.parametrize("keys", ["Ctrl+K", "Ctrl+E", "Alt+3", "F"])
def test_asking_for_a_panel_or_the_heatmap_leaves_the_lesson(user, watch, keys):
    view = watch(3)
    user.keys(keys)
    assert (view.isVisible(), user.fractal.heatmap.isVisible()) == (False, True)


def test_the_exported_step_follows_the_chosen_block(user, watch):
    view = watch(3)
    user.keys("Shift+Right", "Shift+Down")
    chosen = view.slide.followed
    QTest.mouseMove(view, on_screen(view, view.slide.block_rect(view.slide.origins[chosen - 1]).center()))
    user.press("Export…")
    assert dialog().slides.previews(320)[2] == replace(view.slide, followed=chosen, time=2).image(320)
