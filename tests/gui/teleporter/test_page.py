from dataclasses import replace

from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from core.teleporter.model.puzzle import CampLook
from tests.driver.events import LEFT, PLAIN, drag, wait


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
