"""What the page gives away, and when."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from core.teleporter import solve
from core.teleporter.exports.handouts import handout_of
from core.teleporter.reasons.hints import hint_from
from resources.levels import level_named
from tests.browser.visitor import PHONE
from tests.rounds import answered, holds_answer

LEVEL = level_named("three-camps").puzzle
STEPS = solve(LEVEL).steps
LONGER = (STEPS[0], STEPS[0], *STEPS)


def marked(visitor, selector, class_name):
    has = visitor.page.locator(selector).evaluate_all("(all, name) => all.map((it) => it.matches(name))", class_name)
    return [k for k, found in enumerate(has) if found]


def test_cards_show_their_numbers_and_letters_and_par_reads_the_answer_out(visit):
    visitor = visit(puzzle := answered("three-camps", closing="Take NIGHT OWL to the desk."), device=PHONE)
    page, strips, steps = visitor.page, handout_of(puzzle).strips, solve(puzzle).steps
    assert page.locator(".card .number").all_inner_texts() == list("123456")
    for done, swap in enumerate(steps):
        assert page.locator(".card .letter").all_inner_texts() == strips.showing(steps[:done])
        assert not holds_answer(page.content())
        visitor.swap_quickly([swap])
    assert visitor.status == "Solved in 4 swaps: that is par! The answer is NIGHTOWL Take NIGHT OWL to the desk."
    item = steps[0][0]
    visitor.card(item).tap()
    strip = page.get_by_role("status").locator(".strip")
    assert tuple(strip.locator("*").all_inner_texts()) == strips.letters[item]
    assert strip.locator("s").count() == sum(item in swap for swap in steps)
    visitor.button("More").tap()
    expect(page.locator("#strips li").last).to_be_visible()
    assert page.locator("#strips mark").all_inner_texts() == strips.showing(steps)
    visitor.button("Restart").tap()
    visitor.swap_quickly([steps[0]] * 20 + list(steps))
    assert visitor.status == "Solved in 24 swaps, 20 over par. Make par to get the answer. "
    assert page.locator(".card .letter").nth(item).text_content() == ""
    assert not holds_answer(page.content())


@pytest.mark.parametrize("own", [False, True], ids=["the level's", "a setter's"])
def test_only_a_levels_own_closing_line_waits_for_par(visit, own):
    visitor = visit(puzzle := replace(LEVEL, closing="Well done!") if own else LEVEL)
    above = visitor.swap_quickly(LONGER)[-1]
    assert (puzzle.closing in above, "Make par to read how the story ends." in above) == (own, not own)
    visitor.button("Restart").click()
    assert visitor.swap_quickly(STEPS)[-1].endswith(puzzle.closing)


def test_hints_are_the_setters_and_then_the_first_two_from_the_start(visit):
    visitor = visit(LEVEL)
    expect(visitor.button("Hint")).to_be_hidden()
    visitor.open(replace(LEVEL, hints=("Mind <b>the</b> ink.",)), with_hints=True)
    hint, button = hint_from(LEVEL, LEVEL.start), visitor.button("Hint")
    button.click()
    assert (visitor.status, marked(visitor, ".card", ".hinted")) == ("Hint 1 of 3: Mind <b>the</b> ink.", [])
    button.click()
    assert visitor.status == f"Hint 2 of 3: {hint.text}"
    assert (marked(visitor, ".card", ".hinted"), marked(visitor, ".camp", ".hinted")) == ([*hint.items], [hint.target])
    visitor.swap(STEPS[0])
    assert visitor.page.locator(".hinted, #pointers *").count() == 0
    button.click()
    assert visitor.status == f"Hint 3 of 3, from the start: {hint.why.text}"
    assert marked(visitor, "#rules li", ".hinted") == [LEVEL.rules.index(rule) for rule in hint.why.rules]
    assert set(hint.why.tempting.refused) <= set(marked(visitor, ".card", ".hinted"))
