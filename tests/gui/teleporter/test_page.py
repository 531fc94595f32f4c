from dataclasses import replace

from PySide6.QtCore import QPoint

from core.teleporter.model.puzzle import CampLook
from tests.driver.events import drag, wait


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


def test_play_gets_its_width_back_from_design(user, page):
    width = page.board.width()
    user.press("Design")
    wait()
    assert page.board.width() < width
    user.press("Play")
    wait()
    assert page.board.width() == width
