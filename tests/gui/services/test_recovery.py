import os
import shutil
import subprocess
import sys

import psutil
import pytest

from core.teleporter.model.file.reading import parse_design
from core.teleporter.model.file.writing import write_puzzle
from gui.shell.launch import show_windows
from resources.levels import level_named
from tests.driver.events import answer_next, button, click, dialog, until
from tests.samples import ROOT, puzzle_of, rulebook_path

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


def edit_start(user, fraction=1):
    user.keys("Ctrl+E")
    click(start := user.fractal.rules_tab.start, start.rect().center() / fraction)
    return user.fractal.exploration.fractal.start


def as_a_crash_leaves_it(home, monkeypatch):
    """Later windows start on a copy of what is on disk now."""
    copy = shutil.copytree(home, home.with_name("crashed"), ignore=shutil.ignore_patterns("lock", "*.partial"))
    monkeypatch.setenv("PUZZLESCOPE_HOME", str(copy))


def test_every_crashed_window_comes_back(launch, home, monkeypatch):
    starts = {edit_start(launch(), fraction) for fraction in (1, 2)}
    until(lambda: sum("start:" in draft.read_text() for draft in home.glob("drafts/*/rulebook.json")) == 2)
    as_a_crash_leaves_it(home, monkeypatch)
    users = [launch(None, None, window) for window in show_windows()]
    assert {user.fractal.exploration.fractal.start for user in users} == starts
    assert len(starts) == 2
    for user in users:
        user.window.activateWindow()
        answer_next("Discard")
        user.window.close()
    (window,) = show_windows()
    assert launch(None, None, window).fractal.exploration.fractal.start == ".#./..#/###"


def test_the_view_and_the_iteration_come_back_after_a_crash(launch, home, monkeypatch):
    first = launch()
    first.drop(rulebook_path("random-1"))
    first.go_to_iteration(301)
    first.keys("1", "Right", "C")
    view = first.fractal.places.view()
    until(lambda: any(view in draft.read_text() for draft in home.glob("drafts/*/rulebook-view.json")))
    as_a_crash_leaves_it(home, monkeypatch)
    second = launch()
    assert (second.fractal.picker.name, second.fractal.places.view()) == ("random-1.txt", view)
    assert second.fractal.exploration.shading == first.fractal.exploration.shading


def surprise(user):
    user.keys("Ctrl+R")
    until(lambda: button(dialog(), "Open").isEnabled())
    user.press("Open")


def motif(user):
    user.keys("Ctrl+N", "Return")


def paste(user):
    user.paste(rulebook_path("carpet").read_text())


@pytest.mark.parametrize("make", [surprise, motif, paste])
def test_what_is_in_no_file_outlives_quit_and_undo_brings_back_the_one_before(launch, make):
    first = launch()
    before = first.fractal.document.value
    make(first)
    until(lambda: first.fractal.document.made)
    made = first.fractal.document.value
    first.keys("Ctrl+Z")
    assert (first.fractal.document.value, first.fractal.picker.name) == (before, "Persian rug")
    first.keys("Ctrl+Y", "Ctrl+Q")
    assert (launch().fractal.document.value, made != before) == (made, True)


def test_quit_closes_every_window_and_what_is_in_no_file_comes_back_first(launch):
    first = launch()
    paste(first)
    made = first.fractal.document.value
    others = launch(), launch()
    first.window.close()
    others[1].keys("Ctrl+Q")
    assert not any(user.window.isVisible() for user in others)
    assert launch().fractal.document.value == made


def test_settings_of_a_newer_release_are_left_as_they_are(launch, home):
    home.mkdir()
    (home / "settings.ini").write_text(text := "[General]\nformat=99\nhide_answers=true\n")
    user = launch()
    assert ("newer" in user.message, user.fractal.exploration.hide_answers) == (True, True)
    user.keys("Ctrl+2", "Ctrl+Q")
    assert (home / "settings.ini").read_text() == text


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
    assert (
        user.teleporter.play.game.swaps,
        user.teleporter.play.records.result(user.teleporter.document.value).best,
    ) == (((2, 5),), 4)
    assert user.teleporter.play.records.resumed(parse_design(level_named("cat-and-canary").text())).swaps == ((1, 3),)
    text = (STORED / "format-1" / "unfinished.toml").read_text("utf-8")
    puzzle = parse_design(text)
    assert (puzzle.capacities, puzzle.linked, puzzle.destinations[0]) == ((1, 3, 2), {(0, 1), (1, 2)}, None)
    assert parse_design(write_puzzle(puzzle)) == puzzle


def test_what_format_2_stored_still_opens(launch, home):
    shutil.copytree(STORED / "format-2" / "home", home)
    user = launch()
    page, fractal = user.teleporter, user.fractal
    assert (fractal.places.view(), fractal.exploration.fractal.count(18)) == ("view 31 17.849625 118098 118098", 2**21)
    assert (page.designing, page.document.value.camps[-1]) == (True, "Delta")
    assert write_puzzle(page.document.value).startswith("# mine\n")
    user.keys("Ctrl+Z", "Ctrl+3")
    assert (page.play.game.named_swaps, page.play.game.hinted) == ([("Item 2", "Item 9")], True)
    assert page.play.records.result(puzzle_of("three-camps")) == (4, 4, False)


@pytest.mark.parametrize("lock", ["", "4242\npython\nelsewhere\nanother-machine\nanother-boot\n"], ids=len)
def test_a_lock_that_no_window_holds_hides_no_draft(launch, home, lock):
    shutil.copytree(STORED / "format-2" / "home", home)
    for folder in (home / "drafts").iterdir():
        (folder / "lock").write_text(lock)
        (folder / ".1234.partial").touch()
    assert launch().teleporter.document.value.camps[-1] == "Delta"
    assert not list(home.glob("drafts/*/.*.partial"))
    assert launch().teleporter.document.value.camps[-1] != "Delta"  # the first window's lock holds


@pytest.mark.parametrize("replaced", [False, True], ids=["before the file is replaced", "after"])
def test_a_kill_during_save_brings_back_what_was_being_saved(launch, home, tmp_path, monkeypatch, replaced):
    (path := tmp_path / "mine.toml").write_text(write_puzzle(puzzle_of("three-camps")))
    user, replace, left = launch(), os.replace, {}
    user.drop(path)

    def note_what_a_kill_leaves(source, target):
        if target == path and not replaced:
            left.update({file: file.read_bytes() for file in (source, path)})
        replace(source, target)
        if target == path:
            as_a_crash_leaves_it(home, monkeypatch)

    monkeypatch.setattr(os, "replace", note_what_a_kill_leaves)
    user.keys("Ctrl+4", "Ctrl+Shift+A")
    user.type("Delta")
    user.keys("Ctrl+S")
    for file, content in left.items():
        file.write_bytes(content)
    document = launch().teleporter.document
    assert (document.value.camps[-1], document.unsaved, document.changed_on_disk()) == ("Delta", not replaced, False)
    assert not list(tmp_path.glob(".*.partial"))
