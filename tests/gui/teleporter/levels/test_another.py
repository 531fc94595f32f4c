from core.teleporter import analyze, solve
from tests.driver.events import dialog, texts, until


def dealt(user):
    until(lambda: not user.teleporter.levels.another.jobs.busy)
    assert (dialog(), user.message) == (None, "")
    return user.teleporter.play.game.puzzle


def test_the_browser_and_the_menu_deal_one_after_another_without_a_question(user):
    user.keys("Ctrl+2", "Ctrl+P")
    user.press("Another puzzle: Hard")
    first = dealt(user)
    user.drag_card(*solve(first).steps[0])
    user.menu("Easy")
    second = dealt(user)
    assert [analyze(puzzle).grade for puzzle in (first, second)] == ["hard", "easy"]
    assert first.title != second.title
    assert user.teleporter.picker.name == second.title
    assert "ANOTHER PUZZLE · EASY" in texts(user.teleporter)


def test_a_game_of_it_outlives_quit_and_leads_to_another_of_its_grade(launch):
    user = launch()
    user.keys("Ctrl+2", "Ctrl+P", "Tab", "Tab", "Tab", "Return")
    puzzle = dealt(user)
    first, *rest = solve(puzzle).steps
    user.drag_card(*first)
    user.keys("Ctrl+Q")
    assert not user.window.isVisible()

    user = launch()
    user.keys("Ctrl+2")
    assert (user.teleporter.play.game.puzzle, len(user.swaps_listed())) == (puzzle, 1)
    for swap in rest:
        user.drag_card(*swap)
    user.press("Another puzzle")
    assert dealt(user) != puzzle
    assert analyze(dealt(user)).grade == "medium"


def test_the_last_level_leads_to_a_hard_one(user):
    user.keys("Ctrl+2", "Ctrl+P", "End", "Return")
    assert user.teleporter.levels.onward_words == "Another puzzle"
    user.keys("Ctrl+Shift+N")
    assert user.teleporter.levels.another.grade_of(dealt(user)) == "hard"


def test_a_deal_that_comes_late_leaves_what_was_opened_meanwhile(user):
    user.keys("Ctrl+2")
    levels = user.teleporter.levels
    levels.another.deal("hard")
    levels.open_next()
    assert dealt(user).title == "Three camps, variant"


def test_a_begun_one_can_be_had_again_after_a_level(user):
    user.keys("Ctrl+2")
    user.menu("Easy")
    puzzle = dealt(user)
    user.drag_card(*solve(puzzle).steps[0])
    user.keys("Ctrl+P", "Return")
    until(lambda: user.teleporter.document.value != puzzle)
    user.keys("Ctrl+P")
    user.press("Another puzzle: The last one again")
    until(lambda: user.teleporter.document.value.identity == puzzle.identity)
    assert len(user.swaps_listed()) == 1
