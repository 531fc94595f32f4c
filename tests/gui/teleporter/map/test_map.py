import re

import numpy as np
import pytest
from PySide6.QtCore import QPoint
from PySide6.QtGui import QColor
from PySide6.QtTest import QTest

from core.teleporter.looks.colours import camp_colour
from gui.kit.theme import theme
from gui.teleporter.design.tabs.items import COLUMNS
from tests.driver.events import button, click, dialog, drag, pixels, until, wheel
from tests.samples import puzzle_path


@pytest.fixture(autouse=True)
def quick_playback(monkeypatch):
    monkeypatch.setattr("gui.teleporter.play.mode._PLAYBACK_MS", 50)


@pytest.fixture
def view(user, page):
    user.press("Map")
    return page.map_panel.view


def point_of(view, state):
    return QPoint(*view.points[state].round().astype(int).tolist())


def drawn(view):
    until(lambda: view.is_drawn)
    return pixels(view)


def has_camp_colours(image):
    return (image == QColor(camp_colour(0, theme().dark).solid).getRgb()[:3]).all(axis=2).sum() > 20


def test_the_map_follows_the_game_and_puts_a_state_on_the_board(user, page, view):
    assert "All 30 states" in page.map_panel.caption.text()
    before = drawn(view)
    user.drag_card("Quantum", "Sonic")
    assert (pixels(view) != before).any()
    goal = point_of(view, view.map.number_of(page.document.value.destinations))
    board = pixels(page.board)
    QTest.mouseMove(view, goal)
    until(lambda: (pixels(page.board) != board).any())
    assert len(page.play.game.swaps) == 1
    click(view, goal)
    assert (page.play.game.won, len(page.play.game.swaps)) == (True, 4)


def test_browsing_and_playing_the_shortest_solutions(user, page, view):
    routes = set()
    for number in range(1, 5):
        user.press("Next shortest solution")
        assert page.map_panel.position.text() == f"Solution {number} of 4"
        routes.add(tuple(view.solution))
    assert len(routes) == 4
    user.press("Play this solution")
    until(lambda: page.play.game.won)
    assert list(map(view.map.number_of, page.play.game.states)) == view.solution


def test_zooming_keeps_the_place_under_the_pointer_and_turns_dots_into_boards(page, view):
    far, anchor = drawn(view), point_of(view, 12)
    wheel(view, anchor, 5)
    assert (point_of(view, 12) - anchor).manhattanLength() <= 8
    assert (has_camp_colours(far), has_camp_colours(drawn(view))) == (False, True)
    drag(view, anchor, anchor + QPoint(-60, 20))
    assert (point_of(view, 12) - anchor - QPoint(-60, 20)).manhattanLength() <= 9
    assert page.play.game.swaps == ()
    wheel(view, QPoint(2, 2), -30)
    assert (drawn(view) == far).all()


def test_the_map_fills_the_window_and_the_keyboard_finds_its_way_back(user, page):
    view = page.map_panel.view
    user.keys("Shift+M")
    assert (view.width(), page.board.isVisible(), view.hasFocus()) == (page.width(), False, True)
    user.keys("+", "+", "+", "+", "Right", "Right", "Right", "Down")
    assert view.camera.zoom > 3
    assert view.rect().contains(point_of(view, view.pointed))
    user.keys("F")
    assert view.camera.zoom == 1
    user.keys("Esc")
    assert (page.board.isVisible(), view.isVisible(), page.board.hasFocus()) == (True, True, True)
    user.keys("Shift+M", "Right", "Right", "Return")
    assert (page.board.isVisible(), len(page.play.game.swaps)) == (True, 1)
    user.keys("Shift+M")
    user.drop(puzzle_path("ring"))
    assert page.board.isVisible()
    user.keys("Shift+M", "M")
    assert (page.board.isVisible(), view.isVisible()) == (True, False)


def test_twins_are_one_and_a_game_with_either_is_on_the_map(user, page, view):
    user.drop(puzzle_path("three-camps-variant"))
    user.findings()
    assert page.map_panel.caption.text().startswith("30 states, or 24 with twins merged")
    for _ in range(5):
        swaps = len(page.play.game.swaps)
        user.keys("N")
        until(lambda swaps=swaps: len(page.play.game.swaps) > swaps)
    assert view.map.graph.layer[np.array(list(map(view.map.number_of, view.trail)))].tolist() == list(range(6))


def test_a_large_map_says_what_it_leaves_out(user, page, view):
    user.drop(puzzle_path("5x3-all-1"))
    user.findings()
    assert re.fullmatch(r"Over [\d,]+ states, not all drawn", page.map_panel.caption.text())
    assert page.map_panel.position.text() == f"{view.map.all_solutions:,} shortest"


def test_counting_stops_by_itself_and_goes_on_when_asked(user, page, view):
    user.paste(puzzle_path("4x3-all-0").read_text().replace("conflicts =", "# "))
    user.findings()
    assert page.map_panel.caption.text().startswith("Over ")
    user.press("Count all states")
    user.findings()
    assert page.map_panel.caption.text().startswith("369,600 states")


@pytest.mark.parametrize("change", ["none", "another puzzle", "an empty puzzle"])
def test_a_hidden_map_plays_nothing(user, page, view, change):
    if change == "another puzzle":
        user.keys("M")
        user.drop(puzzle_path("manor"))
        user.findings()
    else:
        user.keys("M", *["Ctrl+N"] * (change != "none"))
        page.setFocus()
    user.keys("]", "P")
    assert (page.play.playing, view.isVisible(), user.message) == (False, False, "")


def test_a_map_that_is_shown_again_plays_the_puzzle_that_is_open_now(user, page, view):
    user.keys("M", "M")
    assert all(action.isEnabled() for action in page.map_panel.browsing)
    user.keys("M")
    user.drop(puzzle_path("three-camps-variant"))
    user.findings()
    user.keys("M", "P")
    until(lambda: page.play.game.won)
    assert len(page.play.game.swaps) == 5


def test_a_solution_is_not_played_on_a_puzzle_that_typing_has_changed(user, page):
    user.keys("Ctrl+4", "M")
    user.findings()
    items = page.designer.panel.show_part("Items")
    items.go_to(0, COLUMNS.index("Start"))
    items.setFocus()
    user.type("Elsewhere")
    user.press("Play this solution")
    assert "Elsewhere" in page.document.value.camps
    assert (page.designing, page.play.playing) == (True, False)


def test_design_comes_back_from_behind_the_map_with_the_camps_as_they_are_now(user, page):
    user.keys("Ctrl+4", "Ctrl+Shift+A", "Return", "Up", "Ctrl+Z")
    user.tab(page.designer.panel.tabs, "Rules")
    user.keys("Ctrl+Y")
    page.setFocus()
    user.keys("Shift+M")
    assert not page.board.isVisible()
    user.menu("Choose an icon…")
    table = page.designer.panel.part("Camps").table
    assert (table.isVisible(), table.names, table.place[0]) == (True, page.document.value.camps, 3)
    user.keys("Esc")


def test_a_menu_asked_for_from_behind_the_map_opens_under_its_button(user, page):
    user.window.move(-400, 0)  # the panel must be on the screen, or Qt would move the menu
    user.keys("Ctrl+4", "Shift+M", "Ctrl+Shift+R")
    add = button(page, "Add a rule")
    assert dialog().x() == add.mapToGlobal(QPoint()).x()
    user.keys("Esc")
