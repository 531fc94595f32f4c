"""The page as people use it."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from core.teleporter import parse_puzzle, solve
from core.teleporter.model.game import Game
from core.teleporter.model.swaps import objection_to, swap_in_prose, swapped
from core.teleporter.search.solution import Solution
from tests.browser.visitor import PHONE
from tests.samples import ODD_NAMES, ODD_PUZZLE, puzzle_of

PUZZLE = puzzle_of("three-camps")
STEPS = solve(PUZZLE).steps
STATES = Game(PUZZLE, STEPS).states
FORBIDDEN = next((0, k) for k in range(2, 6) if objection_to(PUZZLE, PUZZLE.start, (0, k)))


def drag(visitor, item, to):
    mouse = visitor.page.mouse
    mouse.move(*visitor.middle(item))
    mouse.down()
    mouse.move(*to, steps=3)


def test_dragging_swaps_and_says_beforehand_why_not(visit):
    visitor = visit(PUZZLE)
    drag(visitor, FORBIDDEN[0], visitor.middle(FORBIDDEN[1]))
    reason = visitor.status
    visitor.page.mouse.up()
    assert visitor.status == reason == f"{objection_to(PUZZLE, PUZZLE.start, FORBIDDEN).reason}."
    drag(visitor, 0, (5, 300))
    visitor.page.mouse.up()
    drag(visitor, STEPS[0][0], visitor.middle(STEPS[0][1]))
    visitor.page.keyboard.press("Escape")
    visitor.page.mouse.up()
    assert visitor.state == PUZZLE.start
    for one, other in STEPS:
        drag(visitor, one, visitor.middle(other))
        visitor.page.mouse.up()
    assert (visitor.status.strip(), visitor.score) == ("Solved in 4 swaps: that is par!", "4 swaps Par 4")
    for item in range(len(PUZZLE.items)):
        visitor.card(item).hover()
        assert visitor.page.locator(".clashing").count() == 0


def test_a_long_reason_is_whole_on_a_phone_and_does_not_move_the_board(visit):
    name = "A monkey with an extraordinarily long name that goes on and on"
    visitor = visit(replace(PUZZLE, items=(replace(PUZZLE.items[0], name=name), *PUZZLE.items[1:])), device=PHONE)
    before = visitor.middle(0)
    visitor.swap((0, 1))
    hidden = visitor.page.get_by_role("status").evaluate("(line) => line.scrollHeight - line.clientHeight")
    assert (name in visitor.status, hidden <= 1, visitor.middle(0)) == (True, True, before)


def test_quick_clicks_find_the_cards_while_they_still_glide(visit):
    visitor = visit(PUZZLE, reduced_motion="no-preference")
    visitor.page.add_init_script(
        "const animate = Element.prototype.animate; "
        "Element.prototype.animate = function (frames) { return animate.call(this, frames, 1e6); }"
    )
    visitor.page.reload()
    visitor.swap(*STEPS)
    assert visitor.status.startswith("Solved")
    assert visitor.page.locator(".card").first.bounding_box() != visitor.card(0).bounding_box()


def test_the_keyboard_alone_plays(visit):
    visitor = visit(PUZZLE)
    keyboard = visitor.page.keyboard
    for key in ("ArrowDown", "ArrowDown"):
        keyboard.press(key)
    expect(visitor.card(1)).to_be_focused()
    for item, key in zip(STEPS[0], ("Enter", "Space"), strict=True):
        visitor.card(item).press(key)
    assert visitor.state == STATES[1]
    for key, state in (("Control+z", STATES[0]), ("Control+z", STATES[0]), ("Control+Shift+z", STATES[1])):
        keyboard.press(key)
        assert visitor.state == state


def test_the_status_tells_what_undo_restart_and_redo_did(visit):
    visitor = visit(PUZZLE)
    visitor.swap_quickly(STEPS[:3])
    third = swap_in_prose(PUZZLE, STEPS[2])
    for button, done, said in (
        ("Undo", 2, f"Took back the swap of {third}."),
        ("Restart", 0, "Back at the start. Redo brings back your 2 swaps."),
        ("Redo", 2, "Brought back your 2 swaps."),
        ("Redo", 3, f"Swapped {third}."),
    ):
        visitor.button(button).click()
        assert (visitor.state, visitor.status) == (STATES[done], said)


@pytest.mark.parametrize("clipboard", ["", "delete Navigator.prototype.clipboard"], ids=["with HTTPS", "without"])
def test_the_swaps_can_be_copied(visit, clipboard):
    visitor = visit(PUZZLE, device=PHONE)
    page = visitor.page
    page.evaluate(clipboard)
    visitor.swap_quickly(STEPS[:3])
    for button in ("Undo", "More", "Copy"):
        visitor.button(button).tap()
    expect(visitor.button("Copied")).to_be_visible()
    page.evaluate("document.querySelector('#swaps').appendChild(document.createElement('textarea')).focus()")
    page.keyboard.press("ControlOrMeta+v")
    swaps = [f"{k}. Swap {swap_in_prose(PUZZLE, swap)}." for k, swap in enumerate(STEPS[:2], 1)]
    expect(page.locator("textarea")).to_have_value("\n".join([PUZZLE.title, *swaps]))


def test_the_theme_follows_the_system_until_it_is_chosen(visit):
    visitor = visit(PUZZLE, color_scheme="dark")
    expect(visitor.page.locator("body")).to_have_css("background-color", "rgb(16, 17, 24)")
    visitor.button("Dark theme").click()
    visitor.page.reload()
    expect(visitor.page.locator("body")).to_have_css("background-color", "rgb(236, 236, 243)")


def test_users_text_stays_text(visit):
    hostile = "</script><img src=x onerror=alert(1)><!-- $title"
    text = ODD_PUZZLE.replace(ODD_NAMES[2], hostile)
    visitor = visit(puzzle := replace(parse_puzzle(text), title=hostile, description=hostile), with_solution=True)
    page = visitor.page
    assert page.title() == page.locator("h1").inner_text() == page.locator("#description").inner_text() == hostile
    assert page.locator("img, i, .card b, aside b").count() == 0
    visitor.swap((1, 0))
    assert visitor.status == f"{objection_to(puzzle, puzzle.start, (1, 0)).reason}."
    visitor.swap((0, 2))
    assert visitor.state == swapped(puzzle.start, (0, 2))


def test_a_solution_is_there_only_if_asked_for_and_then_folded_away(visit):
    expect(visit(PUZZLE).page.get_by_text("Show a solution")).to_be_hidden()
    page = visit(PUZZLE, with_solution=True).page
    expect(page.locator("#solution li").first).to_be_hidden()
    page.get_by_text("Show a solution").click()
    assert page.locator("#solution li").all_inner_texts() == [f"Swap {a} with {b}." for a, b in solve(PUZZLE).swaps]


def test_an_unproven_solution_is_not_called_par(visit):
    longer = (STEPS[0], STEPS[0], *STEPS)
    visitor = visit(PUZZLE, known=Solution("gave_up", best_swaps=[("", "")] * 6, best_steps=longer))
    visitor.swap(*STEPS)
    assert (visitor.status.strip(), visitor.score) == (
        "Solved in 4 swaps, better than the best known!",
        "4 swaps Best known 6",
    )
