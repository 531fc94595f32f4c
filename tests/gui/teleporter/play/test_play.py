import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest

from core.teleporter import solve
from gui.teleporter.board.feedback import Mark
from resources.levels import level_named
from tests.driver.board import WIN
from tests.driver.events import LEFT, PLAIN, click, pixels, texts, until
from tests.samples import puzzle_path


def test_three_camps_is_won_by_dragging_and_leads_on(user, page):
    puzzle = page.document.value
    for swap in WIN:
        assert not page.victory.isVisible()
        user.drag_card(*swap)
    assert (user.where("Squid"), user.swaps_listed()[1]) == ("Gamma", "2   Squid Ink ⇄ Quantum Stirwand")
    until(page.victory.lesson.isVisible)
    idea = "You found the idea. Quantum Stirwand was home already, but it had to step out."
    assert set(texts(page.victory).split("\n")) == {"Solved in 4 swaps", "Par, unaided: perfect!", idea, puzzle.closing}
    assert page.play.records.result(puzzle) == (4, 4, False)
    user.keys("Return")
    assert (page.document.value != puzzle, page.victory.isVisible(), page.board.hasFocus()) == (True, False, True)


def test_the_win_hides_no_camp_in_the_smallest_window(launch):
    user = launch(1093, 550)
    user.press("Teleporter")
    board, victory = user.teleporter.board, user.teleporter.victory
    user.window.grab()
    for swap in WIN:
        user.drag_card(*swap)
    until(lambda: all(board.mapFromScene(camp.rect.bottomLeft()).y() < victory.y() for camp in board.camps))
    assert victory.next_button.visibleRegion().boundingRect() == victory.next_button.rect()
    assert user.window.size().toTuple() == (1093, 550)


def test_an_unfinished_game_waits_while_another_is_played(user, page):
    user.drag_card(*WIN[0])
    user.drop(puzzle_path("ring"))
    assert user.swaps_listed() == []
    user.drop(puzzle_path("three-camps"))
    assert user.where("Sonic") == "Beta"
    user.press("Undo")
    assert user.where("Sonic") == "Gamma"


def test_a_lifted_card_marks_its_partners(user, page):
    user.drag_card("Quantum", user.card("Quantum") + QPoint(0, -60), release=False)
    assert user.marked(Mark.PARTNER) == {"Tinfoil Hat", "Sonic Screwdriver"}
    QTest.mouseRelease(page.board.viewport(), LEFT, PLAIN, QPoint(2, 2))
    assert (user.where("Quantum"), user.marked(Mark.PARTNER)) == ("Beta", set())


def test_a_forbidden_drop_goes_back_and_says_why(user, page):
    reason = "Squid Ink (Toxic) can't be with Ramen Noodles (Edible) at Beta"
    user.drag_card("Squid", "Quantum", release=False)
    assert (page.caption.text(), user.marked(Mark.CLASH)) == (reason, {"Squid Ink", "Ramen Noodles"})
    assert (pixels(page.board) == (0xC6, 0x2F, 0x3E)).all(axis=2).sum() > 200
    QTest.mouseRelease(page.board.viewport(), LEFT, PLAIN, user.card("Quantum"))
    user.point_at("Quantum")
    assert (page.caption.text(), user.where("Squid"), user.swaps_listed()) == (reason, "Alpha", [])


def test_two_clicks_swap(user, page):
    for name in WIN[0]:
        click(page.board.viewport(), user.card(name))
    assert user.where("Sonic") == "Beta"


@pytest.mark.parametrize("name", ["three-camps", "ring-road", "room-at-the-inn"])
def test_the_keyboard_alone_wins(user, page, name):
    user.drop(level_named(name).path)
    user.keys("Down")
    for swap in solve(page.document.value).steps:
        for item in swap:
            user.steer_to(item)
            user.keys("Space")
    assert page.victory.headline.text() == f"Solved in {level_named(name).par} swaps"


def test_undo_redo_restart_and_the_history(user, page):
    for swap in WIN[:3]:
        user.drag_card(*swap)
    user.press("Undo")
    assert (user.where("Pointy"), page.play_panel.made.text()) == ("Alpha", "2 swaps")
    swaps = page.play_panel.history
    click(swaps.viewport(), swaps.visualItemRect(swaps.item(1)).center())
    assert (user.where("Squid"), len(user.swaps_listed())) == ("Alpha", 3)
    user.press("Redo")
    assert user.where("Squid") == "Gamma"
    user.press("Restart")
    assert (user.where("Sonic"), user.swaps_listed()) == ("Gamma", [])


def test_a_swap_that_was_taken_back_looks_so(user, page):
    swaps = page.play_panel.history

    def second_swap():
        x, y, width, height = swaps.visualItemRect(swaps.item(2)).getRect()
        return pixels(swaps.viewport())[y : y + height, x : x + width]

    for swap in WIN[:3]:
        user.drag_card(*swap)
    made = second_swap()
    user.keys("Ctrl+Z", "Ctrl+Z")
    assert (second_swap() != made).any()
    user.keys("Ctrl+Y", "Ctrl+Y")
    assert (second_swap() == made).all()
