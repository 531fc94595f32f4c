import os
import shutil
import subprocess
import sys

import psutil
import pytest

from core.teleporter.model.puzzle_file import parse_design
from core.teleporter.model.puzzle_writing import write_puzzle
from gui.teleporter.levels.browser import bundled_puzzle
from resources import PUZZLES
from tests.driver.events import click, until, wait
from tests.samples import ROOT

STORED = ROOT / "tests" / "stored"


def test_a_killed_window_loses_nothing_and_leaves_no_process(launch, tmp_path):
    # The user's own modules, in the folder that the app is started from, must not be taken for ours.
    for name in ("core.py", "main.py", "pickle.py"):
        (tmp_path / name).write_text("raise SystemExit('the wrong module')")
    command = [sys.executable, "-P", "-m", "tests.gui.services.doomed_window"]
    environment = os.environ | {"PYTHONPATH": str(ROOT)}
    with subprocess.Popen(command, cwd=tmp_path, env=environment, stdout=subprocess.PIPE, text=True) as doomed:
        message = doomed.stdout.readline()
        workers = psutil.Process(doomed.pid).children(recursive=True)
        doomed.kill()
    assert "ZeroDivisionError" in message
    assert workers
    until(lambda: not any(map(is_alive, workers)), seconds=5)

    user = launch()
    assert (user.fractal.exploration.fractal.start, user.fractal.document.unsaved) == (".#./.##/###", True)
    assert user.teleporter.document.value.camps == ("Alpha", "Beta", "Gamma", "Delta")
    user.keys("Ctrl+2", "Ctrl+Z", "Ctrl+3")
    assert user.teleporter.play_panel.history.item(1).text() == "1   Quantum Stirwand ⇄ Sonic Screwdriver"


def is_alive(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def test_two_windows_keep_their_own_drafts(launch, home):
    for edits in (1, 2):
        user = launch()
        assert not user.fractal.document.unsaved
        user.keys("Ctrl+E")
        click(user.fractal.rules_tab.start, user.fractal.rules_tab.start.rect().center() / edits)
        wait(300)
    assert len({draft.read_text() for draft in home.glob("drafts/*/rulebook.json")}) == 2


def test_a_game_outlives_an_ordinary_quit(launch):
    first = launch()
    first.keys("Ctrl+2")
    first.drag_card("Quantum", "Sonic")
    first.drag_card("Squid", "Quantum")
    first.window.close()
    second = launch()
    assert second.teleporter.play_panel.made.text() == "2 swaps"
    second.press("Undo")
    assert second.teleporter.play_panel.made.text() == "1 swap"


@pytest.mark.parametrize(
    "junk",
    [
        b"\xff\0\xfe[[[",
        b'[General]\ntheme=5\ngeometry="\\"xx\\""\nrecent=@Variant(\\0)\ncolours="\\"Puce\\""\npage=a, b',
    ],
    ids=len,
)
def test_damaged_settings_and_drafts_never_stop_the_start(launch, home, junk):
    (home / "drafts/a").mkdir(parents=True)
    for name in ("settings.ini", "drafts/a/rulebook.json", "drafts/a/game.json"):
        (home / name).write_bytes(junk)
    user = launch()
    assert ("set aside" in user.message, user.fractal.heatmap.picture is not None) == (True, True)
    user.keys("Ctrl+2")
    assert [path.read_bytes() for path in home.glob("drafts/*.damaged")] == [junk, junk]


def test_a_home_that_cannot_be_written_never_stops_the_start(launch, home):
    home.write_text("a file where the folder should be")
    user = launch()
    user.keys("Ctrl+E")
    click(user.fractal.rules_tab.start)
    until(lambda: "would not survive a crash" in user.message)


def test_what_format_1_stored_still_opens(launch, home):
    shutil.copytree(STORED / "format-1" / "home", home)
    user = launch()
    assert (user.teleporter.isVisible(), user.fractal.exploration.hide_answers) == (True, True)
    assert user.fractal.exploration.fractal.start == ".#./.##/###"
    assert len(user.teleporter.document.value.camps) == 4
    user.keys("Ctrl+Z", "Ctrl+3")
    assert (user.teleporter.play.game.swaps, user.teleporter.play.best) == (((2, 5),), 4)
    assert user.teleporter.play.records.resumed(bundled_puzzle(PUZZLES[1])).swaps == ((1, 3),)
    text = (STORED / "format-1" / "unfinished.toml").read_text("utf-8")
    puzzle = parse_design(text)
    assert (puzzle.capacities, puzzle.linked, puzzle.destinations[0]) == ((1, 3, 2), {(0, 1), (1, 2)}, None)
    assert parse_design(write_puzzle(puzzle)) == puzzle
