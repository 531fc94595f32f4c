import random
import re
from dataclasses import replace

import pytest
from PySide6.QtCore import QProcess

from core.teleporter import Solution, parse_puzzle, solve
from core.teleporter.model.game import Game
from core.teleporter.model.swaps import partners, swapped
from core.teleporter.reasons.hints import hint_from
from gui.services.job_bar import JobBar
from gui.teleporter.board.feedback import Mark
from gui.teleporter.play.advisor import KnownSolutions
from gui.teleporter.play.ending import award_for
from resources.levels import level_named
from tests.driver.board import WIN
from tests.driver.events import until, wait
from tests.samples import puzzle_path
from tests.twins.teleporter import random_puzzle, scrambled


def hint(user):
    """The next one, in words."""
    card = user.teleporter.note_card
    before = card.note
    user.press("Hint")
    until(lambda: card.isVisible() and card.note != before)
    return card.words.text()


def hints_to_the_swap(user):
    said = [hint(user)]
    while user.teleporter.note_card.onward.isVisible():
        said.append(hint(user))
    return said


def test_hints_give_the_crux_then_why_then_the_card_and_its_partner(user, page):
    board, card = page.board, page.note_card
    assert hint(user) == "Quantum Stirwand is home already, but on the shortest way it will have to step out."
    assert (user.marked(Mark.HINT), board.ghost.face.name) == ({"Quantum Stirwand"}, "Quantum Stirwand")
    assert (board.ghost.isVisible(), page.play.game.hinted, page.caption.text()) == (True, True, "")
    user.press("Why?")
    assert card.words.text().startswith("It is tempting to swap Squid Ink with Sonic Screwdriver.")
    assert user.marked(Mark.CLASH) == {"Sonic Screwdriver", "Pointy Rock Tied to a Stick"}
    assert [rule.sentence(()) for rule in page.play_panel.rules.lit] == ["Terrifying can't be with Helpful"]
    assert (page.play.game.swaps, user.swaps_listed()) == ((), [])
    user.press("Which card now?")
    assert (len(user.marked(Mark.HINT)), board.ghost.isVisible(), page.play_panel.rules.lit) == (1, False, set())
    user.press("With what?")
    assert (len(user.marked(Mark.HINT)), card.onward.isVisible()) == (2, False)
    for _ in range(3):
        user.press("The hint before")
    assert "home already" in card.words.text()


def test_a_setters_hints_come_first_and_nothing_is_told_twice_in_one_attempt(user, page):
    page.open_puzzle(replace(page.document.value, hints=("Think <b>sideways</b>.", "Look at Beta.")), "Mine")
    said = [hint(user) for _ in range(3)]
    assert (said[:2], "home already" in said[2]) == (["Think <b>sideways</b>.", "Look at Beta."], True)
    user.drag_card(*WIN[0])
    assert not page.note_card.isVisible()
    user.press("Undo")
    assert [words.split()[0] for words in hints_to_the_swap(user)] == ["It", "Move", "Swap"]
    user.drag_card(*WIN[0])
    user.press("Restart")
    assert hint(user) == "Think <b>sideways</b>."


def test_a_crux_that_still_stands_after_a_swap_is_not_told_again(user, page):
    user.drop(level_named("feeding-time").path)
    crux, _, _, _ = hints_to_the_swap(user)
    game = page.play.game
    swaps = ((item, other) for item in range(len(game.state)) for other in partners(game.puzzle, game.state, item))
    user.drag_card(*next(swap for swap in swaps if hint_from(game.puzzle, swapped(game.state, swap)).text == crux))
    assert hint(user).startswith("Move")
    user.press("The hint before")
    user.press("The hint before")
    assert page.note_card.words.text() == crux


def test_a_refusal_takes_the_place_of_a_hint_until_it_is_asked_for_again(user, page):
    crux = hint(user)
    user.drag_card("Squid", "Quantum")
    assert ("can't be with" in page.caption.text(), page.note_card.isVisible()) == (True, False)
    user.press("Hint")
    assert (page.note_card.words.text(), page.note_card.isVisible()) == (crux, True)


def test_a_long_hint_is_shown_whole_and_hides_no_camp_in_the_smallest_window(launch):
    user = launch(1093, 550)
    user.press("Teleporter")
    page, words = user.teleporter, "A long hint of the setter's own. " * 9
    page.open_puzzle(replace(page.document.value, hints=(words,)), "Mine")
    assert hint(user) == words
    board, card = page.board, page.note_card
    until(lambda: all(board.mapFromScene(camp.rect.bottomLeft()).y() < card.y() for camp in board.camps))
    assert card.words.visibleRegion().boundingRect().height() >= card.words.heightForWidth(card.words.width())


def test_following_hints_leads_home(user, page):
    user.drag_card("Ramen", "Tinfoil")
    left = solve(page.document.value, page.play.game.state).moves
    assert not page.play_panel.to_go.isVisible()
    user.press("Show swaps to go")
    for to_go in range(left, 0, -1):
        until(lambda to_go=to_go: page.play_panel.to_go.text() == f"{to_go} to go")
        assert "best way known" not in hints_to_the_swap(user)[-1]
        user.drag_card(*user.marked(Mark.HINT))
    assert page.victory.isVisible()


def test_no_process_for_hints_starts_until_someone_plays(user):
    jobs = user.teleporter.play.advisor.jobs
    wait(800)
    assert not jobs.findChildren(QProcess)
    user.press("Teleporter")
    until(lambda: jobs.findChildren(QProcess))


@pytest.mark.parametrize("aid", ["Hint", "One step of the solution", "Map", "Show swaps to go", "Review my swaps"])
def test_undo_does_not_wash_an_aid_away_but_playing_again_does(user, page, aid):
    user.drag_card(*WIN[0])
    until(lambda: not page.play.advisor.jobs.busy)
    for _ in range(2):
        user.press(aid)
    until(lambda: page.play.game.hinted)
    for _ in page.play.game.swaps:
        user.press("Undo")
    user.press("Restart")
    for swap in WIN:
        user.drag_card(*swap)
    assert page.victory.detail.text().startswith("Par, with hints")
    assert page.play.records.result(page.document.value) == (4, None, False)
    user.press("Play again")
    for swap in WIN:
        user.drag_card(*swap)
    assert page.play.records.result(page.document.value) == (4, 4, False)


def test_solve_plays_out_with_pause_and_step_and_sets_no_record(user, page):
    user.press("Solve or pause")
    user.press("Solve or pause")
    assert not page.play.playing
    made = len(user.swaps_listed())
    user.press("One step of the solution")
    assert len(user.swaps_listed()) == made + 1
    user.press("Solve or pause")
    until(page.victory.isVisible)
    assert (len(user.swaps_listed()), page.play.records.result(page.document.value).best) == (4, None)


def test_a_solution_that_is_still_on_its_way_is_not_played_after_leaving_the_game(user, page):
    user.paste(scrambled(random_puzzle(1, [4] * 16, "ring"), 1))
    user.press("Solve or pause")
    user.press("Design")
    left = page.play.game
    until(lambda: (way := page.play.advisor.way_on) and way.best_steps)
    wait(700)  # while a shorter way is waited for
    assert page.play.game == left


def test_an_unsolvable_puzzle_says_so(user, page):
    user.drop(puzzle_path("unsolvable"))
    user.press("Hint")
    until(lambda: page.caption.text().startswith("Unsolvable"))
    assert (user.swaps_listed(), page.play_panel.par.text()) == ([], "It cannot be solved")


def test_a_puzzle_too_large_to_settle_has_bounds_hints_and_a_solution_and_says_so(user, page):
    user.paste(scrambled(random_puzzle(1, [4] * 16, "ring"), 1))
    assert re.fullmatch("Move .* may not be the shortest.", hint(user))
    assert re.fullmatch(r"It takes between \d+ and \d+ swaps", page.play_panel.par.text())
    until(lambda: any(bar.isVisible() for bar in page.play_panel.findChildren(JobBar)))
    user.press("Cancel")
    assert not page.play.advisor.jobs.busy
    user.press("One step of the solution")
    assert (len(user.swaps_listed()), "best solution known" in page.caption.text()) == (1, True)


@pytest.mark.parametrize("seed", range(10))
def test_whatever_is_learnt_meanwhile_the_way_gets_shorter_and_only_a_shortest_is_called_so(seed):
    rng, puzzle = random.Random(seed), replace(parse_puzzle(random_puzzle(seed, [2] * 4, "ring")), rules=())
    known, state = KnownSolutions(puzzle), puzzle.start

    def learn_a_detour():
        there, steps = state, ()
        for _ in range(rng.randrange(1, 6)):
            item = rng.randrange(len(state))
            steps += ((item, rng.choice(partners(puzzle, there, item))),)
            there = swapped(there, steps[-1])
        known.learn_way(state, steps + solve(puzzle, there).steps, rng.randint(0, solve(puzzle, state).moves))

    longest = 99
    while not puzzle.is_solved(state):
        learn_a_detour()
        way, fewest = known.way_from(state), solve(puzzle, state).moves
        assert way.lower_bound <= fewest <= way.upper_bound < longest
        assert way.moves in (None, fewest)
        state, longest = swapped(state, way.best_steps[0]), way.upper_bound


def test_matching_the_best_known_is_not_called_par():
    puzzle = parse_puzzle(puzzle_path("ring").read_text())
    shortest = solve(puzzle)
    unproven = Solution("gave_up", lower_bound=3, best_swaps=shortest.swaps, best_steps=shortest.steps)
    award = award_for(Game(puzzle, shortest.steps), unproven)
    assert (award.icon, award.words) == ("check-bold", "A shortest solution takes between 3 and 4 swaps.")


def test_reading_the_plans_in_design_is_a_hint(user, page):
    user.press("Design")
    assert not page.play.game.hinted
    user.tab(page.designer.panel.tabs, "Plans")
    until(lambda: page.play.game.hinted)


def test_solve_changes_to_a_shorter_way_when_one_is_found(user, page, monkeypatch):
    puzzle, advisor = page.document.value, page.play.advisor
    shortest = solve(puzzle)
    detour = (shortest.steps[0],) * 4 + shortest.steps
    way = Solution("searching", lower_bound=2, best_swaps=Game(puzzle, detour).named_swaps, best_steps=detour)
    monkeypatch.setattr(advisor, "ask", lambda then: then(way))
    user.press("One step of the solution")
    for _ in shortest.steps[1:]:
        assert "best solution known" not in page.caption.text()
        user.press("One step of the solution")
    assert page.play.game.won


@pytest.mark.parametrize("wasted", [0, 2])
def test_a_proof_takes_the_caveat_from_a_hint_only_if_it_was_on_a_shortest_way(user, page, monkeypatch, wasted):
    puzzle, advisor = page.document.value, page.play.advisor
    user.findings()
    shortest = solve(puzzle)
    steps = shortest.steps[:1] * wasted + shortest.steps
    way = Solution("searching", lower_bound=2, best_swaps=Game(puzzle, steps).named_swaps, best_steps=steps)
    with monkeypatch.context() as unproven:
        unproven.setattr(type(advisor), "way_on", way)
        unproven.setattr(advisor, "ask", lambda then, **_: then(way))
        assert "may not be the shortest" in hints_to_the_swap(user)[-1]
    advisor.learn_par(puzzle, shortest)
    assert ("may not be the shortest" in page.note_card.words.text()) == bool(wasted)
