import numpy as np
import pytest
from PySide6.QtCore import QPoint, QRect, Qt

from core.teleporter import solve
from core.teleporter.model.game import Game
from resources.levels import CHAPTERS, LEVELS, level_named
from tests.driver.events import click, dialog, pixels, texts, until, wait, wheel


@pytest.fixture
def player(launch):
    user = launch(1093, 550)
    user.keys("Ctrl+2")
    return user


def click_entry(entries, row):
    click(entries.viewport(), entries.visualItemRect(entries.item(row)).center())


def spoken(entries):
    return [entries.item(k).data(Qt.ItemDataRole.AccessibleTextRole) for k in range(entries.count())]


def note_win(player, level, *, detours=0, hinted=False):
    puzzle = level.puzzle
    steps = list(solve(puzzle).steps)
    player.teleporter.play.records.note(Game(puzzle, hinted=hinted).after(steps[:1] * 2 * detours + steps))


def test_a_level_of_another_chapter_opens_by_mouse(player):
    click(player.teleporter.picker)
    assert dialog().tiles.level == level_named("three-camps")
    click_entry(dialog().chapters, 3)
    assert "Guards" in texts(dialog())
    click_entry(dialog().tiles, 4)
    assert dialog() is None
    assert player.teleporter.play.game.puzzle == CHAPTERS[3].levels[4].puzzle
    assert player.teleporter.picker.name == CHAPTERS[3].levels[4].title


@pytest.mark.parametrize(
    ("keys", "number"),
    [
        ("Home Left Up Return", 0),
        ("Home Down Down Right Space", 7),
        ("Home PgDown PgDown Left Enter", 11),
        ("End Right Down PgUp Return", 47),
        ("Shift+Tab Down Down Return Right Return", 13),
    ],
)
def test_the_keys_reach_across_chapters(player, keys, number):
    player.keys("Ctrl+P", *keys.split())
    assert player.teleporter.picker.name == LEVELS[number].title


def test_the_wheel_turns_chapters_and_escape_changes_nothing(player):
    player.keys("Ctrl+P")
    browser, reached = dialog(), []
    for notches in (-1, -0.5, -0.5, -20, 1, 20):
        wheel(browser, QPoint(400, 20), notches)
        reached.append(browser.chapters.currentRow())
    assert reached == [1, 1, 2, 8, 7, 0]
    player.keys("Esc")
    assert (dialog(), player.teleporter.picker.name) == (None, "Three camps")


def test_each_kind_of_result_has_its_own_words_and_shape(player):
    for level, (detours, hinted) in zip(LEVELS, [(0, False), (0, True), (1, False), (1, True)], strict=False):
        note_win(player, level, detours=detours, hinted=hinted)
    player.drag_card("Quantum", "Sonic")
    player.keys("Ctrl+P")
    browser = dialog()
    results = [words.rpartition(". ")[2] for words in spoken(browser.tiles)]
    assert results == ["Par", "Par with hints", "Solved in 5", "With hints", "Begun", ""]
    assert browser.progress.text() == "4 of 54 solved · 1 at par"
    assert spoken(browser.chapters)[:2] == ["Conflicts. 4 of 6 solved.", "Rivals. 0 of 6 solved."]

    row = browser.chapters.visualItemRect(browser.chapters.item(0))
    grey = pixels(browser.chapters.viewport()).mean(axis=2)[row.top() + 8 : row.bottom() - 8]
    inked = abs(grey[:, row.right() - 92 : row.right() - 8] - grey[0, row.right() - 20]) > 30
    assert len({mark.tobytes() for mark in np.hsplit(inked, 6)}) == 6


def test_a_newcomer_is_shown_where_to_begin(player):
    assert player.teleporter.picker.name == "Three camps"
    player.keys("Ctrl+P")
    assert spoken(dialog().tiles)[0].endswith("Start here")
    player.keys("Esc")
    player.press("New here? Start at level 1")
    assert player.teleporter.picker.name == "Lost post"
    player.drag_card("Sack", "Spare")
    player.drag_card("Spare", "Enormous")
    player.press("Next level")
    assert player.teleporter.picker.name == "Cat and canary"
    assert "LEVEL 2 · CONFLICTS" in texts(player.teleporter)
    player.keys("Ctrl+P")
    assert spoken(dialog().tiles)[1].endswith("Up next")
    click_entry(dialog().tiles, LEVELS.index(level_named("three-camps")))
    assert not player.teleporter.levels.header.begin.isVisible()


def test_every_level_gets_a_picture_of_its_own(player):
    player.keys("Ctrl+P", "End")
    tiles = dialog().tiles

    def pictures():
        shown = pixels(tiles.viewport())
        boxes = (tiles.visualItemRect(tiles.item(k)).adjusted(16, 14, -16, -60) for k in range(tiles.count()))
        return [shown[box.top() : box.bottom(), box.left() : box.right()] for box in boxes]

    until(lambda: all((np.ptp(picture, axis=2) > 100).mean() > 0.02 for picture in pictures()))
    assert len({picture.tobytes() for picture in pictures()}) == 6


def test_it_fits_the_smallest_window_with_every_entry_in_view(player):
    player.keys("Ctrl+P")
    wait()
    browser, picker = dialog(), player.teleporter.picker
    assert browser.width() <= 1093
    assert picker.mapTo(player.window, picker.rect().bottomLeft()).y() + browser.height() <= 550
    for entries in (browser.chapters, browser.tiles):
        room = QRect(entries.viewport().rect())
        assert all(room.contains(entries.visualItemRect(entries.item(k))) for k in range(entries.count()))


def test_next_from_a_puzzle_of_ones_own_opens_the_browser_at_the_first_unsolved_level(player):
    note_win(player, LEVELS[0])
    player.paste(LEVELS[0].text().replace("Bakery", "Mill"))
    assert "LEVEL" not in texts(player.teleporter)
    player.keys("Ctrl+Shift+N")
    assert dialog().tiles.level == LEVELS[1]
