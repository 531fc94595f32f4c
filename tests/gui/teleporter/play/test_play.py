from itertools import combinations, pairwise

import pytest
from PySide6.QtCore import QPoint, QSizeF
from PySide6.QtTest import QTest

from core.teleporter import analyze, solve
from gui.teleporter.board.layout import lay_out
from gui.teleporter.board.pieces import Mark
from resources import PUZZLES
from tests.driver.events import LEFT, PLAIN, click, dialog, drag, pixels, texts, until, wait, wheel
from tests.samples import puzzle_path
from tests.twins.teleporter import random_puzzle

WIN = [("Quantum", "Sonic"), ("Squid", "Quantum"), ("Pointy", "Tinfoil"), ("Quantum", "Sonic")]


@pytest.fixture
def page(user):
    user.press("Teleporter")
    user.findings()
    return user.teleporter


def marked(page, mark):
    return {card.face.name.split()[0] for card in page.board.cards if card.mark is mark}


def history(page):
    swaps = page.play_panel.history
    return [swaps.item(k).text() for k in range(1, swaps.count())]


def where(page, name):
    """The camp that a card is drawn in, once it has come to rest."""
    card = next(card for card in page.board.cards if card.face.name.startswith(name))
    until(lambda: card.pos() == card.seat)
    return next(camp.name for camp in page.board.camps if camp.rect.contains(card.pos()))


def test_three_camps_is_won_by_dragging_and_the_record_kept(user, page, launch):
    for swap in WIN:
        assert not page.victory.isVisible()
        user.drag_card(*swap)
    assert (where(page, "Squid"), history(page)[1]) == ("Gamma", "2   Squid Ink ⇄ Quantum Stirwand")
    assert texts(page.victory).split("\n")[1:] == ["Solved in 4 swaps", "The fewest possible is 4: perfect!"]
    user.press("Next puzzle")
    assert page.picker.name.startswith("Three camps, v")
    user.window.close()
    launch().press("Puzzle")
    rows = dialog().rows
    assert [rows.topLevelItem(k).text(3) for k in (3, 4)] == ["4  ★", "–"]


def test_an_unfinished_game_waits_while_another_is_played(user, page):
    user.drag_card(*WIN[0])
    user.drop(puzzle_path("ring"))
    assert history(page) == []
    user.drop(puzzle_path("three-camps"))
    assert where(page, "Sonic") == "Beta"
    user.press("Undo")
    assert where(page, "Sonic") == "Gamma"


def test_a_lifted_card_marks_its_partners(user, page):
    user.drag_card("Quantum", user.card("Quantum") + QPoint(0, -60), release=False)
    assert marked(page, Mark.PARTNER) == {"Tinfoil", "Sonic"}
    QTest.mouseRelease(page.board.viewport(), LEFT, PLAIN, QPoint(2, 2))
    assert (where(page, "Quantum"), marked(page, Mark.PARTNER)) == ("Beta", set())


def test_a_forbidden_drop_goes_back_and_says_why(user, page):
    reason = "Squid Ink (Toxic) can't be with Ramen Noodles (Edible) at Beta"
    user.drag_card("Squid", "Quantum", release=False)
    assert (page.caption.text(), marked(page, Mark.CLASH)) == (reason, {"Squid", "Ramen"})
    assert (pixels(page.board) == (0xC6, 0x2F, 0x3E)).all(axis=2).sum() > 200
    QTest.mouseRelease(page.board.viewport(), LEFT, PLAIN, user.card("Quantum"))
    assert (page.caption.text(), where(page, "Squid"), history(page)) == (reason, "Alpha", [])


def test_two_clicks_swap(user, page):
    for name in WIN[0]:
        click(page.board.viewport(), user.card(name))
    assert where(page, "Sonic") == "Beta"


@pytest.mark.parametrize("bundled", [PUZZLES[3], PUZZLES[6], PUZZLES[11]], ids=lambda bundled: bundled.file)
def test_the_keyboard_alone_wins(user, page, bundled):
    user.keys("Ctrl+P", "Home", *["Down"] * PUZZLES.index(bundled), "Return", "Down")
    board = page.board

    def steer_to(item):
        for _ in range(40):
            cursor = next(card for card in board.cards if card.has_cursor)
            way = board.cards[item].seat - cursor.seat
            if way.isNull():
                return
            across = abs(way.y()) < 10
            user.keys(("Left", "Right")[way.x() > 0] if across else ("Up", "Down")[way.y() > 0])

    for swap in solve(page.document.value).steps:
        for item in swap:
            steer_to(item)
            user.keys("Space")
    assert page.victory.headline.text() == f"Solved in {bundled.fewest_swaps} swaps"


def test_undo_redo_restart_and_the_history(user, page):
    for swap in WIN[:3]:
        user.drag_card(*swap)
    user.press("Undo")
    assert (where(page, "Pointy"), page.play_panel.made.text()) == ("Alpha", "2 swaps")
    swaps = page.play_panel.history
    click(swaps.viewport(), swaps.visualItemRect(swaps.item(1)).center())
    assert (where(page, "Squid"), len(history(page))) == ("Alpha", 3)
    user.press("Redo")
    assert where(page, "Squid") == "Gamma"
    user.press("Restart")
    assert (where(page, "Sonic"), history(page)) == ("Gamma", [])


def test_hints_come_in_two_steps_and_lead_home(user, page):
    user.drag_card("Ramen", "Tinfoil")
    left = solve(page.document.value, page.play.game.state).moves
    assert not page.play_panel.to_go.isVisible()
    user.press("Show swaps to go")
    for to_go in range(left, 0, -1):
        user.press("Hint")
        until(lambda: len(marked(page, Mark.HINT)) == 1)
        assert page.play_panel.to_go.text() == f"{to_go} to go"
        user.press("Hint")
        user.drag_card(*marked(page, Mark.HINT))
    assert page.victory.isVisible()


def test_solve_plays_out_with_pause_and_step_and_sets_no_record(user, page):
    user.press("Solve or pause")
    user.press("Solve or pause")
    wait(900)
    assert len(history(page)) == 1
    user.press("One step of the solution")
    assert len(history(page)) == 2
    user.press("Solve or pause")
    until(page.victory.isVisible)
    assert (len(history(page)), page.play.best) == (4, None)


def test_an_unsolvable_puzzle_says_so(user, page):
    user.drop(puzzle_path("unsolvable"))
    user.press("Hint")
    until(lambda: page.caption.text().startswith("Unsolvable"))
    assert history(page) == []


def test_a_long_search_leaves_the_window_free_and_can_be_cancelled(user, page):
    user.paste(random_puzzle(1, [4] * 16))
    user.press("Hint")
    until(lambda: "at least" in texts(page.play_panel))
    user.press("Cancel")
    assert not page.play.advisor.jobs.busy
    user.drop(puzzle_path("ring"))
    assert user.findings().solution.moves == 4


def test_the_map(user, page):
    view = page.map_panel.view
    assert not view.isVisible()
    user.press("Map")
    assert "All 30 states" in page.map_panel.caption.text()
    wait(50)
    before = pixels(view)
    user.drag_card(*WIN[0])
    assert (pixels(view) != before).any()

    goal = QPoint(*view.points[view.map.number_of[page.document.value.destinations]].round().astype(int).tolist())
    QTest.mouseMove(view, goal)
    assert (where(page, "Squid"), len(history(page))) == ("Gamma", 1)
    QTest.mouseMove(view, QPoint(1, 1))
    assert where(page, "Squid") == "Alpha"
    click(view, goal)
    assert (page.victory.isVisible(), len(history(page))) == (True, 4)

    routes = set()
    for number in range(1, 5):
        user.press("Next shortest solution")
        assert page.map_panel.position.text() == f"Solution {number} of 4"
        routes.add(tuple(view.solution))
    assert len(routes) == 4
    user.press("Play this solution")
    until(page.victory.isVisible)
    assert [view.map.number_of[state] for state in page.play.game.states] == view.solution


def test_a_large_map_says_what_it_leaves_out(user, page):
    user.drop(puzzle_path("4x3-ring-0"))
    user.press("Map")
    user.findings()
    assert page.map_panel.caption.text().startswith("Too many states: only layer sizes and")
    assert page.map_panel.position.text() == f"{analyze(page.document.value).shortest_solutions:,} shortest"


def test_an_arrangement_that_nobody_saw_is_not_kept(user):
    board = user.teleporter.board
    user.window.grab()  # lays out the hidden page, at a size that it is never shown at
    user.press("Teleporter")
    assert board.camps[0].rect.top() == board.camps[1].rect.top()


def test_the_largest_board_fits_zooms_and_pans(user, page):
    user.paste(random_puzzle(1, [4] * 16, "ring"))
    board = page.board
    assert all(board.rect().contains(board.mapFromScene(camp.rect).boundingRect()) for camp in board.camps)
    assert (scale := board.transform().m11()) > 0.7
    wheel(board.viewport(), board.rect().center(), 5)
    before = user.card(0)
    camp = board.camps[
        board.spot_at(
            board.mapToScene(
                min(map(user.card, range(64)), key=lambda p: (p - board.rect().center()).manhattanLength())
            )
        ).camp
    ]
    drag(board.viewport(), user.camp(camp.name), user.camp(camp.name) + QPoint(40, 30))
    assert (board.transform().m11() > 1.9 * scale, user.card(0) - before) == (True, QPoint(40, 30))


@pytest.mark.parametrize("sizes", [[2] * 3, [1, 5, 2, 0, 3], [4] * 16, [32, 32], [1] * 13, [49] + [1] * 15], ids=str)
def test_camps_never_overlap_and_links_pass_through_no_other_camp(sizes):
    for links in (frozenset((0, k) for k in range(1, len(sizes))), frozenset(combinations(range(len(sizes)), 2))):
        layout = lay_out(sizes, links, QSizeF(700, 540))
        assert not any(a.intersects(b) for a, b in combinations(layout.camps, 2))
        for link, path in layout.links.items():
            points = [a + (b - a) * (k / 40) for a, b in pairwise(path) for k in range(40)]
            assert {k for k, camp in enumerate(layout.camps) if any(map(camp.contains, points))} == set(link)
