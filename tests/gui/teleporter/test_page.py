from dataclasses import replace

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from core.teleporter import parse_puzzle
from core.teleporter.model.file.writing import write_puzzle
from core.teleporter.model.puzzle import CampLook
from resources.levels import FIRST_LEVEL, LEVELS
from tests.driver.events import LEFT, PLAIN, answer_next, click, dialog, drag, until, wait
from tests.samples import puzzle_path


def test_a_change_of_looks_keeps_the_findings_and_par(user, page):
    user.press("Design")
    solution = page.surveyor.findings.solution
    page.document.change(puzzle := replace(page.document.value, title="Mine", camp_looks=(CampLook("castle"),)))
    assert (page.surveyor.findings.solution, page.surveyor.findings.state_map.puzzle) == (solution, puzzle)
    assert not page.surveyor.jobs.busy
    user.press("Play")
    assert (page.play_panel.par.text(), page.board.camps[0].face.emblem) == ("Par is 4", "castle")


def test_dragging_a_camp_in_play_changes_nothing(user, page):
    puzzle, before = page.document.value, user.card("Squid")
    drag(page.board.viewport(), user.camp("Alpha"), user.camp("Alpha") + QPoint(30, 150))
    assert (page.document.value, user.card("Squid")) == (puzzle, before)


def test_in_design_a_dragged_camp_stays_where_it_is_put_and_escape_puts_it_back(user, page):
    user.press("Design")
    table, puzzle, below = page.board.viewport(), page.document.value, QPoint(0, 230)
    drag(table, user.camp("Gamma"), user.camp("Alpha") + below, release=False)
    user.keys("Esc")
    QTest.mouseRelease(table, LEFT, PLAIN, QPoint(1, 1))
    assert (page.document.value, user.where("Sonic"), page.board.camps[2].pos().isNull()) == (puzzle, "Gamma", True)
    drag(table, user.camp("Gamma"), user.camp("Alpha") + below)
    assert user.camp("Gamma").x() == user.camp("Alpha").x() and user.camp("Gamma").y() > user.camp("Alpha").y()
    assert all(look.position for look in page.document.value.camp_looks)


def test_play_gets_its_width_back_from_design(user, page):
    width = page.board.width()
    user.press("Design")
    wait()
    assert page.board.width() < width
    user.press("Play")
    wait()
    assert page.board.width() == width


def test_design_that_comes_back_after_quitting_leaves_the_board_its_room(launch, user, page):
    width = page.board.width()
    user.press("Design")
    user.window.close()
    user = launch()
    assert user.teleporter.designing
    user.press("Play")
    wait()
    assert user.teleporter.board.width() > 0.8 * width


def test_a_level_that_is_chosen_in_design_is_opened_to_play(user, page):
    user.press("Design")
    user.keys("Ctrl+P", "Right", "Return")
    until(lambda: page.document.value != FIRST_LEVEL.puzzle)
    assert (page.designing, page.play.game.puzzle) == (False, page.document.value)


def test_a_map_that_stays_open_is_a_hint_for_the_next_level_too_but_does_not_begin_it(user, page):
    user.keys("M", "Ctrl+Shift+N", "M")
    assert (page.document.value != FIRST_LEVEL.puzzle, page.play.game.hinted) == (True, True)
    assert not page.play.records.result(page.document.value).unfinished


def test_a_design_without_a_file_goes_by_its_title(user, page, monkeypatch):
    user.keys("Ctrl+N")
    width, title = page.picker.width(), "A wedding with a rather long title"
    page.document.change(replace(page.document.value, title=title))
    suggested = []
    monkeypatch.setattr(
        "gui.services.page_services.ask_file_to_write", lambda _, __, path, ___: suggested.append(path.name)
    )
    user.keys("Ctrl+S")
    assert (suggested, page.picker.name, page.picker.width()) == ([f"{title}.toml"], title, width)


def test_a_menu_puts_no_step_of_a_plan_on_the_board(user, page):
    user.press("Design")
    user.tab(page.designer.panel.tabs, "Plans")
    click(user.window.menuBar(), QPoint(20, 10))
    assert (page.designer.panel.part("Plans").list.rows > 0, page.designer.mode.preview) == (True, None)


def test_the_board_has_the_keys_after_design(user, page):
    user.keys("Ctrl+4", "Ctrl+I", "Return", "Ctrl+Z", "Ctrl+3")
    assert (page.designing, page.board.hasFocus()) == (False, True)


@pytest.mark.parametrize("answer", ["Cancel", "Discard"])
def test_a_generated_puzzle_is_not_given_up_unasked(user, page, answer):
    user.keys("Ctrl+G")
    until(lambda: dialog().take.isEnabled() and dialog().take.text() == "Take it")
    user.press("Take it")
    generated = page.document.value
    assert page.picker.text().endswith("•")
    answer_next(answer)
    page.levels.open_level(LEVELS[3])
    assert (page.document.value == generated) == (answer == "Cancel")


def test_renaming_keeps_the_playtest_even_after_save_and_quit(launch, user, page, tmp_path):
    user.drag_card("Quantum", "Sonic")
    user.press("Design")
    swaps = page.play.game.swaps
    for old, new in (("Quantum Stirwand", "Wand"), ("Alpha", "Home"), ("Toxic", "Nasty")):
        text = write_puzzle(page.document.value)
        assert old in text
        page.document.change(parse_puzzle(text.replace(old, new)))
    answer_next(tmp_path / "renamed.toml")
    user.keys("Ctrl+S", "Ctrl+Q")
    user = launch()
    user.press("Play")
    assert (user.teleporter.play.game.swaps, user.where("Wand")) == (swaps, "Gamma")


def test_a_bundled_level_opens_without_a_warning_but_an_edited_copy_has_it(user, page):
    user.drop(path := puzzle_path("three-camps-variant"))
    assert (page.document.value.title, user.message) == ("Three camps, variant", "")
    user.paste(path.read_text().replace("Beta", "Bay"))
    assert "can never apply" in user.message
