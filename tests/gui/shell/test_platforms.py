"""Windows, macOS and small screens, simulated."""

import ctypes
import re
import sys
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QSize
from PySide6.QtGui import QAction, QIcon
from PySide6.QtWidgets import QApplication

from gui.kit.actions import flattened
from gui.shell.window import first_size, introduce_application
from tests.samples import ROOT, puzzle_path, rulebook_path

FRAME = QSize(2, 32)
SMALLEST_SCREEN = QSize(1093, 580)


@pytest.mark.parametrize("free", [SMALLEST_SCREEN, QSize(1366, 728), QSize(1280, 760), QSize(2560, 1400)], ids=str)
def test_the_first_window_fits_the_screen_and_fills_much_of_it(free):
    framed = first_size(free) + FRAME
    assert framed.boundedTo(free) == framed
    assert framed.width() > 0.7 * free.width()


def test_every_page_fits_the_smallest_screen_with_a_message_showing(launch):
    size = first_size(SMALLEST_SCREEN)
    user = launch(size.width(), size.height())
    steps = [rulebook_path("random-1"), "Ctrl+E", "Alt+3", "Ctrl+K", puzzle_path("manor"), "M", "Ctrl+4"]
    for step in steps:
        (user.keys if isinstance(step, str) else user.drop)(step)
        user.window.current.banner.complain("Something to say. " * 12)
        user.keys("Shift")
        needed = user.window.minimumSizeHint()
        assert (step, needed.boundedTo(size), user.window.size()) == (step, needed, size)


def test_on_a_mac_no_shortcut_types_a_character_or_is_the_systems(launch, monkeypatch):
    launch().keys("Ctrl+2")  # everything is imported before the platform is disguised
    monkeypatch.setattr(sys, "platform", "darwin")
    user, keys = launch(), set()
    for page in ("Ctrl+1", "Ctrl+2"):
        user.keys(page)
        keys |= {key.toString() for action in flattened(user.window.menus.values()) for key in action.shortcuts()}
    assert "Ctrl+Alt+3" in keys
    assert [key for key in keys if re.fullmatch(r"Alt\+(Shift\+)?.|Ctrl\+(Alt\+)?[MH]", key)] == []


def test_paste_has_the_name_and_place_that_give_it_a_macs_paste_role(user):
    (paste,) = (entry for entry in user.window.menus["Edit"].entries if entry and entry.text() == "Paste")
    assert paste.menuRole() == QAction.MenuRole.TextHeuristicRole


def test_the_dock_and_the_taskbar_get_the_icon(qapp, monkeypatch):
    names = []
    shell = SimpleNamespace(SetCurrentProcessExplicitAppUserModelID=names.append)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(shell32=shell), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    QApplication.setWindowIcon(QIcon())
    introduce_application()
    assert (names, QApplication.windowIcon().pixmap(32).isNull()) == (["Puzzlescope.Window"], False)


def test_the_readmes_windows_lines_suit_powershell_5():
    (lines,) = re.findall(r"```powershell\n(.*?)```", (ROOT / "README.md").read_text("utf-8"), re.S)
    assert ("&&" in lines, "pytest" in lines) == (False, True)
    assert all(line.startswith(("py ", ".\\.venv\\")) for line in lines.splitlines())
