"""Run as a process by the recovery tests: starts the real app, makes unsaved work, and waits to be killed."""

import sys

from PySide6.QtCore import QTimer

import main
from core.teleporter import analyze, parse_puzzle
from gui.shell import window
from tests.driver.events import click, wait
from tests.driver.user import User
from tests.samples import puzzle_path


def work(user):
    user.keys("Ctrl+E")
    click(user.fractal.rules_tab.start)
    user.keys("Ctrl+2")
    user.drag_card("Quantum", "Sonic")
    user.keys("Ctrl+4", "Ctrl+Shift+A")
    user.type("Delta")  # and no Enter
    user.findings()
    # A search that is still running when the kill comes.
    user.teleporter.play.advisor.jobs.start(analyze, parse_puzzle(puzzle_path("8x4-all-0").read_text()), then=print)
    QTimer.singleShot(0, lambda: 1 / 0)
    wait(500)
    print(user.message, flush=True)


class ScriptedWindow(window.Window):
    def show(self):
        super().show()
        QTimer.singleShot(0, lambda: work(User(window=self)))


if __name__ == "__main__":
    window.Window = ScriptedWindow
    sys.exit(main.main([]))
