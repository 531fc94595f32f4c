from collections import Counter

import psutil
import pytest
from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QStyleHints, QTextDocumentFragment
from PySide6.QtWidgets import QAbstractButton, QLabel, QTextBrowser, QWidget

from core.files import read_text
from core.fractal import parse_rulebook
from gui.kit.actions import flattened
from resources import RULEBOOKS
from resources.levels import LEVELS
from tests.driver.events import answer_next, click, dialog, pixels, until, wait
from tests.samples import ODD_NAMES, ODD_PUZZLE, SAVED_AS, puzzle_path, rulebook_path


def answer_18(user):
    return user.fractal.answers.buttons[18].text()


@pytest.mark.parametrize("way", ["open", "drop", "paste"])
def test_files_as_people_save_them(user, way):
    user.fractal.exploration.remember("hide_answers", False)
    for path in SAVED_AS:
        user.drop(rulebook_path("carpet"))
        if way == "open":
            answer_next(path)
            user.press("Open…")
        elif way == "drop":
            user.drop(path)
        else:
            user.paste(read_text(path))
        assert (answer_18(user), user.message) == ("2,007,113", " ".join(parse_rulebook(read_text(path)).notes)), path


def test_a_file_goes_to_its_page_whatever_its_name(user, tmp_path):
    (path := tmp_path / "énigme & co").write_text(puzzle_path("ring").read_text())
    user.drop(path)
    assert (user.teleporter.isVisible(), user.teleporter.picker.name) == (True, "énigme & co")
    user.drop(rulebook_path("random-1"))
    assert user.fractal.isVisible()


def test_the_picker_has_room_for_every_bundled_title(launch):
    user = launch(1320, 820)
    for keys, titles in (("Ctrl+1", RULEBOOKS), ("Ctrl+2", LEVELS)):
        user.keys(keys)
        picker = user.window.current.picker
        widest = max((each.title for each in titles), key=picker.fontMetrics().horizontalAdvance)
        picker.show_name(widest, widest, marked=True)
        until(lambda picker=picker, widest=widest: picker.text() == f"{widest} •", seconds=5)


def test_bad_files_get_one_message_and_what_was_open_stays(user, tmp_path):
    before, puzzle = answer_18(user), puzzle_path("three-camps").read_bytes()
    for content, cause in [
        (b"../.# => ##./#../...\n../.. => ##./#..", "line 2"),
        (b"../.# => ##./#../...\n#./.. => .../.../...", "line 1 and line 2"),
        (puzzle.replace(b'n = "Beta"', b'n = "Delta"'), "camps[1].items[0].destination"),
        (puzzle.replace(b"Placebo", b"Toxic"), "start has a conflict"),
        (b"<!DOCTYPE html><html>Log in</html>", "web page"),
        (b"\x89PNG\r\n\x1a\n\0\0", "picture"),
        (b"", "empty"),
        (b"x" * (2**20 + 1), "1 MB"),
    ]:
        (tmp_path / "input").write_bytes(content)
        user.drop(tmp_path / "input")
        assert (cause in user.message, answer_18(user), user.fractal.isVisible()) == (True, before, True), user.message
    for path, cause in ((tmp_path, "folder"), (tmp_path / "gone", "Cannot read")):
        user.drop(path)
        assert cause in user.message


def test_odd_names_stay_text_and_break_no_layout(user):
    user.paste(ODD_PUZZLE)
    page, size = user.teleporter, user.window.size()
    user.drag_card(0, 3)
    assert ODD_NAMES[0] in page.caption.text()
    for keys in ("H", "Ctrl+4"):
        user.keys(keys)
        user.findings()
        assert user.window.minimumSizeHint().boundedTo(size) == user.window.minimumSizeHint()
        assert page.board.width() > size.width() / 2
        for label in user.window.findChildren(QLabel):
            assert "<" not in label.text() or label.textFormat() == Qt.TextFormat.PlainText
    for tip in (page.board.cards[0].toolTip(), page.board.camps[0].toolTip()):
        assert QTextDocumentFragment.fromHtml(tip).toPlainText().startswith(ODD_NAMES[0])


def test_the_theme_follows_the_system_unless_one_is_chosen(user, qapp, monkeypatch):
    def is_dark_when_the_system_is(scheme):
        monkeypatch.setattr(QStyleHints, "colorScheme", lambda _: scheme)
        qapp.styleHints().colorSchemeChanged.emit(scheme)
        until(user.window.updatesEnabled)
        return pixels(user.fractal.toolbar).mean() < 80

    assert is_dark_when_the_system_is(Qt.ColorScheme.Dark)
    assert not is_dark_when_the_system_is(Qt.ColorScheme.Light)
    user.menu("Light")
    assert not is_dark_when_the_system_is(Qt.ColorScheme.Dark)


def test_painting_goes_on_after_a_theme_change_with_an_update_pending(user):
    painted = []

    class Watcher(QObject):
        def eventFilter(self, _watched, event):
            painted.append(event.type() == QEvent.Type.Paint)
            return False

    ready = []
    user.window.ready.connect(lambda: ready.append(True))
    until(lambda: ready)
    user.window.update()
    user.window.follow_theme("Dark")
    until(user.window.updatesEnabled)
    wait(100)
    user.window.installEventFilter(Watcher(user.window))
    user.window.update()
    until(lambda: any(painted), seconds=5)


def test_size_page_theme_and_recent_files_are_remembered(launch):
    first = launch(1010, 640)
    first.drop(puzzle_path("star"))
    light = pixels(first.window).mean()
    first.menu("Dark")
    until(first.window.updatesEnabled)
    assert pixels(first.window).mean() < 80 < light
    first.window.close()
    second = launch(None)
    assert (second.window.height(), second.teleporter.isVisible(), pixels(second.window).mean() < 80) == (
        640,
        True,
        True,
    )
    second.keys("Ctrl+N", "Ctrl+1")
    second.keys("Alt+F", "Down", "Right", "Return")
    assert second.teleporter.picker.name == "star.toml"


@pytest.mark.parametrize("keys", [["Ctrl+1"], ["Ctrl+2"], ["Ctrl+2", "Ctrl+4"]], ids=str)
def test_every_control_has_a_name_and_a_menu_entry_and_no_shortcut_is_taken_twice(user, keys):
    user.keys(*keys)
    actions = flattened(user.window.menus.values())
    assert Counter(key.toString() for action in actions for key in action.shortcuts()).most_common(1)[0][1] == 1
    for tool in user.window.current.toolbar.findChildren(QAbstractButton):
        if tool is not user.window.current.picker:
            assert set(flattened(tool.actions())) <= set(actions)
    for widget in user.window.findChildren(QWidget):
        if widget.isVisible() and widget.focusPolicy() & Qt.FocusPolicy.TabFocus and not widget.focusProxy():
            assert widget.accessibleName() or (isinstance(widget, QAbstractButton) and widget.text()), widget


@pytest.mark.parametrize(
    ("page", "credit", "shortcut"), [("Ctrl+1", "Advent of Code", "Go to"), ("Ctrl+2", "MIT Mystery Hunt 2009", "Hint")]
)
def test_help(user, page, credit, shortcut):
    for keys, words in (("F1", credit), ("Ctrl+/", shortcut)):
        user.keys(page, keys)
        assert words in dialog().findChild(QTextBrowser).toPlainText()
        user.press("Close")


def test_closing_or_opening_over_edits_asks_first(user, tmp_path):
    user.keys("Ctrl+E")
    click(user.fractal.rules_tab.start)
    edited = answer_18(user)
    answer_next("Cancel")
    user.drop(rulebook_path("random-1"))
    answer_next("Cancel")
    user.keys("Ctrl+Q")
    assert (user.window.isVisible(), answer_18(user)) == (True, edited)
    answer_next("Save", tmp_path / "kept.txt")
    user.keys("Ctrl+Q")
    assert (user.window.isVisible(), "start: .#./.##/###" in (tmp_path / "kept.txt").read_text()) == (False, True)


def test_a_failed_save_keeps_the_work_open(user, tmp_path):
    (folder := tmp_path / "stick").mkdir()
    user.keys("Ctrl+E")
    answer_next(folder / "rules.txt")
    user.keys("Ctrl+S")
    folder.rename(tmp_path / "pulled out")
    click(user.fractal.rules_tab.start)
    answer_next("Save")
    user.keys("Ctrl+Q")
    assert (user.window.isVisible(), user.fractal.document.unsaved, "Cannot write" in user.message) == (
        True,
        True,
        True,
    )


def test_a_worker_that_dies_gives_a_message_and_the_next_job_works(user):
    user.drop(puzzle_path("8x4-all-0"))
    begun = []
    user.teleporter.surveyor.jobs.progressed.connect(lambda *report: begun.append(report))
    until(lambda: begun)
    for worker in psutil.Process().children():
        worker.kill()
    until(lambda: "stopped unexpectedly" in user.message)
    user.drop(puzzle_path("star"))
    assert user.findings().solution.moves == 8
