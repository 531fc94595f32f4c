from core.teleporter import solve
from core.teleporter.model.swaps import partners, swapped
from gui.services.job_bar import JobBar
from gui.teleporter.play.swap_list import VERDICT_ROLE
from resources.levels import level_named
from tests.driver.board import WIN
from tests.driver.events import pixels, texts, until
from tests.twins.teleporter import random_puzzle, scrambled

ASTRAY = ("Ramen", "Tinfoil")


def verdicts(page):
    until(lambda: not page.play.review.jobs.busy)
    swaps = page.play_panel.history
    return [swaps.item(k).data(VERDICT_ROLE) for k in range(1, swaps.count())]


def test_a_win_above_par_is_reviewed_and_can_be_tried_again_from_the_first_slip(user, page):
    for swap in [WIN[0], ASTRAY, ASTRAY, *WIN[1:]]:
        user.drag_card(*swap)
    assert verdicts(page) == ["on course", "2 wasted", *["on course"] * 4]
    assert "Par was lost at swap 2, Ramen Noodles with Tinfoil Hat." in texts(page.victory)
    assert page.play.records.result(page.document.value) == (6, 6, False)
    user.press("Try again from here")
    assert (page.play_panel.made.text(), verdicts(page)[1]) == ("1 swap", "2 wasted")
    for swap in WIN[1:]:
        user.drag_card(*swap)
    assert verdicts(page) == ["on course", None, None, None]
    assert page.play.records.result(page.document.value) == (4, 6, False)


def test_a_new_attempt_has_no_marks_and_a_review_takes_nothing_from_a_win(user, page):
    for swap in [WIN[0], ASTRAY, ASTRAY, *WIN[1:]]:
        user.drag_card(*swap)
    assert (all(verdicts(page)), page.victory.medal.icon) == (True, "check-bold")
    assert page.document.value.description in texts(page.play_panel)
    user.press("Play again")
    for swap in WIN:
        user.drag_card(*swap)
    assert (any(verdicts(page)), page.victory.detail.text()) == (False, "Par, unaided: perfect!")
    user.press("Review my swaps")
    assert (all(verdicts(page)), page.victory.detail.text()) == (True, "Par, unaided: perfect!")


def test_a_review_on_request_counts_as_a_hint(user, page):
    assert not page.controls.review.isEnabled()
    user.drag_card(*WIN[0])
    user.keys("R")
    assert (verdicts(page), page.play.game.hinted) == (["on course"], True)
    assert texts(page.note_card) == "Every swap so far is on course for par."
    assert not page.note_card.onward.isVisible()
    user.drag_card(*ASTRAY)
    assert (verdicts(page), page.note_card.isVisible()) == (["on course", None], False)
    user.press("Review my swaps")
    assert verdicts(page) == ["on course", "2 wasted"]
    user.press("Try again from here")
    assert len(page.play.game.swaps) == 1


def test_the_three_marks_agree_with_the_solver_and_differ_in_shape(user, page):
    user.drop(level_named("waiting-room").path)
    puzzle = page.document.value
    for wasted in (1, 2, 0):
        state = page.play.game.state
        needed = solve(puzzle, state).moves - 1 + wasted
        allowed = ((item, other) for item in range(len(state)) for other in partners(puzzle, state, item))
        user.drag_card(*next(swap for swap in allowed if solve(puzzle, swapped(state, swap)).moves == needed))
    user.keys("R")
    marks = verdicts(page)
    assert marks == ["1 wasted", "2 wasted", "on course"]
    swaps, shapes = page.play_panel.history, {}
    for k, mark in enumerate(marks, 1):
        swaps.scrollToItem(swaps.item(k))
        _, y, width, height = swaps.visualItemRect(swaps.item(k)).getRect()
        end = pixels(swaps.viewport())[y : y + height, width - 20 : width].sum(axis=2)
        shapes[mark] = (end < 550).tobytes()
    assert len(set(shapes.values())) == 3


def test_a_review_that_proves_nothing_says_so_and_is_no_hint(user, page):
    user.paste(scrambled(random_puzzle(1, [4] * 16, "ring"), 1))
    game = page.play.game
    user.drag_card(*next((k, other) for k in range(64) for other in partners(game.puzzle, game.state, k)))
    user.keys("R")
    assert texts(page.note_card) == "Reviewing your swaps…"
    until(lambda: any(bar.isVisible() for bar in page.play_panel.findChildren(JobBar)))
    user.press("Cancel")
    assert (verdicts(page), page.play.game.hinted) == ([None], False)
    assert "could not prove" in texts(page.note_card)
