from dataclasses import replace

from core.teleporter import solve
from core.teleporter.reasons.hints import hint_from
from tests.driver.board import WIN
from tests.driver.events import texts, until
from tests.samples import puzzle_path

THERE_AND_BACK = [WIN[0]] * 2


def play(user, swaps):
    for swap in swaps:
        user.drag_card(*swap)


def letters(page):
    return [(card.face.entry.number, card.face.entry.letters) for card in page.board.cards]


def test_only_a_win_at_par_tells_how_a_levels_story_ends(user, page):
    play(user, THERE_AND_BACK + WIN)
    assert page.victory.closing.text() == "Make par to read how the story ends."
    user.press("Play again")
    play(user, WIN)
    assert page.victory.closing.text() == page.document.value.closing


def test_the_card_after_solve_does_not_call_it_the_players_par(user, page):
    while not page.play.game.won:
        user.keys("N")
    assert set(texts(page.victory).split("\n")) == {
        "Solved in 4 swaps",
        "Par is 4. Solved with help, so no result is kept.",
        "Make par yourself to read how the story ends.",
    }


def test_cards_show_their_letters_and_only_a_win_at_par_reads_the_answer_out(user, page):
    page.open_puzzle(replace(page.document.value, answer="Sea air", closing="Yes, sea air!"), "Mine")
    until(lambda: page.surveyor.strips)
    strips = page.surveyor.strips.letters
    for detour in (THERE_AND_BACK, []):
        user.press("Restart")
        assert letters(page) == [(k, strip[0]) for k, strip in enumerate(strips, 1)]
        play(user, detour + WIN)
        words = texts(page.victory)
        assert ("The answer is SEA AIR" in words, "sea air" in words.lower()) == (not detour, not detour)
        assert ("".join(entry or "" for _, entry in letters(page)) == "SEAAIR") == (not detour)
    user.press("Design")
    assert letters(page) == [(k, strip[0]) for k, strip in enumerate(strips, 1)]


def test_winning_ones_own_puzzle_names_its_idea_and_leads_back_to_design(user, page):
    user.paste(puzzle_path("three-camps").read_text().replace("Beta", "Bay"))
    play(user, WIN)
    until(lambda: "Quantum Stirwand was home already" in texts(page.victory))
    user.press("Open in Design")
    assert page.designing
    user.press("Play")
    user.press("Back to Design")
    assert page.designing


def test_a_win_at_par_on_a_dealt_puzzle_names_its_idea_and_offers_another(user, page):
    page.levels.another.deal("medium")
    until(lambda: page.levels.another.grade_of(page.play.game.puzzle))
    puzzle = page.play.game.puzzle
    play(user, solve(puzzle).steps)
    until(lambda: page.play.advisor.par and not page.play.advisor.jobs.busy)
    idea = hint_from(puzzle, puzzle.start, seconds=60)
    assert page.victory.lesson.text() == (f"You found the idea. {idea.found}" if idea else "")
    assert page.victory.next_button.text() == "Another puzzle"


def test_a_level_that_was_only_looked_at_in_design_leads_on(user, page):
    user.press("Design")
    user.press("Play")
    play(user, solve(page.document.value).steps)
    assert page.victory.next_button.text() == "Next level"
