"""What the browser remembers."""

import json

import pytest
from playwright.sync_api import expect

from core.teleporter import parse_puzzle, solve
from core.teleporter.collection import read_collection
from core.teleporter.model.game import Game
from core.teleporter.model.swaps import objection_to
from tests.samples import ROOT, puzzle_of

PUZZLE = puzzle_of("three-camps")
STEPS = solve(PUZZLE).steps
STATES = Game(PUZZLE, STEPS).states
FORBIDDEN = next((0, k) for k in range(2, 6) if objection_to(PUZZLE, PUZZLE.start, (0, k)))
SAMPLE = ROOT / "tests/stored/web-page-1"


def test_games_that_an_earlier_page_stored_are_still_there(visit):
    """The sample is what Chromium held after a win at par of one puzzle, and three swaps and an Undo of the other."""
    visitor = visit(read_collection(SAMPLE))
    page, stored = visitor.page, json.loads((SAMPLE / "local-storage.json").read_text())
    page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)
    page.reload()
    assert page.locator(".result").all_inner_texts() == ["Begun · Par 11", "Solved at par"]
    expect(page.locator("body")).to_have_css("background-color", "rgb(16, 17, 24)")
    visitor.open(puzzle := parse_puzzle((SAMPLE / "begun.toml").read_text("utf-8")))
    [history] = (game["history"] for game in map(json.loads, stored.values()) if game is not True and game["done"] == 2)
    states = Game(puzzle).after(map(tuple, history)).states
    assert visitor.state == states[2]
    visitor.button("Redo").click()
    assert visitor.state == states[3]
    visitor.open(parse_puzzle((SAMPLE / "won.toml").read_text("utf-8")))
    assert visitor.status.startswith("Solved in 4 swaps")


def test_undo_restart_and_redo_last_across_a_reload(visit):
    visitor = visit(PUZZLE)
    visitor.swap_quickly(STEPS[:3])
    for button, done in (("Undo", 2), ("Restart", 0), ("Redo", 2)):
        visitor.button(button).click()
        visitor.page.reload()
        assert visitor.state == STATES[done]
    visitor.swap(STEPS[1], *STEPS[1:])
    assert visitor.status.strip() == "Solved in 6 swaps, 2 over par."


def test_a_second_tab_follows_the_game_and_never_overwrites_it(visit):
    visitor = visit(PUZZLE)
    first, following, stale = visitor.page, visitor.page.context.new_page(), visitor.page.context.new_page()
    # A tab that a phone has put to sleep hears of nothing.
    stale.add_init_script(
        "for (const kind of ['storage', 'focus']) addEventListener(kind, (event) => event.stopImmediatePropagation())"
    )
    for tab in (following, stale):
        tab.goto(first.url)
    visitor.swap_quickly(STEPS[:3])
    expect(following.locator("#count")).to_have_text("3 swaps")
    visitor.page = stale
    stale.wait_for_function("Object.values(localStorage).some((game) => JSON.parse(game).done === 3)")
    assert visitor.state == STATES[0]
    assert visitor.swap_quickly(STEPS[:1]) == ["Another tab went on with this game, which now has 3 swaps."]
    stale.reload()
    assert visitor.state == STATES[3]


def test_a_damaged_stored_game_starts_afresh(visit):
    visitor = visit(PUZZLE)
    visitor.swap_quickly(STEPS[:1])
    forbidden = json.dumps({"history": [FORBIDDEN], "done": 1, "beforeRestart": 9})
    for junk in ("{", "7", '{"history": [[0, 99], null], "done": 5}', forbidden):
        visitor.page.evaluate("(junk) => localStorage.setItem(localStorage.key(0), junk)", junk)
        visitor.page.reload()
        visitor.swap_quickly(STEPS[:1])
        assert (visitor.state, visitor.score) == (STATES[1], "1 swap Par 4")


@pytest.mark.parametrize(
    "refusal",
    [
        "Object.defineProperty(window, 'localStorage', { get() { throw Error('no'); } })",
        "Storage.prototype.setItem = () => { throw Error('full'); }",
    ],
    ids=["refused", "full"],
)
def test_it_plays_without_storage(visit, refusal):
    visitor = visit(PUZZLE)
    visitor.page.add_init_script(refusal)
    visitor.page.reload()
    assert visitor.swap_quickly(STEPS)[-1].startswith("Solved")
