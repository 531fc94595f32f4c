"""How long each gesture blocks the window: the longest silence of a timer that ticks every millisecond."""

import os
import time
from itertools import pairwise

from PySide6.QtCore import QPoint
from PySide6.QtWidgets import QApplication

from gui.kit.timers import repeating
from gui.shell.launch import settle_memory
from resources.levels import level_named
from tests.benchmarks.measuring import SEED, report, within
from tests.driver.events import click, dialog, wait, wheel
from tests.driver.user import User
from tests.twins.fractal import random_rulebook, rows_of
from tests.twins.teleporter import random_puzzle

APPLICATION = QApplication.instance() or QApplication([])
_SHOWN = 8


def gestures(user):
    """Each comes with its name, and is made ready before it is timed."""
    yield "the moments after launch", lambda: wait(1800)
    fractal, teleporter, rules = user.fractal, user.teleporter, random_rulebook(SEED)

    def keys(*sequences):
        for sequence in sequences:
            yield f"{sequence} on {user.window.current.picker.name}", lambda sequence=sequence: user.keys(sequence)
            if dialog():
                yield "closing a dialog", dialog().close

    for name, text in (
        ("1 MB of rules", rules * (2**20 // len(rules))),
        ("a start of side 64", rules + "start: " + "/".join(["#." * 32] * 64)),
        ("a rulebook", rules),
    ):
        yield f"pasting {name}", lambda text=text: user.paste(text)
    for n in (18, 10_000):
        yield f"going to iteration {n}", lambda n=n: user.go_to_iteration(n)
        yield "wheel", lambda: wheel(fractal.heatmap.viewport(), QPoint(200, 200), 12)
        yield "pinning a cell", lambda: click(fractal.heatmap.viewport())
        yield from keys(
            "1", "F", "R", "C", "D", "[", "Alt+2", "]", "Alt+3", "[", "Alt+1", "Alt+Up", "Ctrl+Shift+C", "Ctrl+Alt+C"
        )
    yield from keys("Ctrl+T", "Space", "Space", "Ctrl+L", "Left", "Down", "Esc", "F11", "F11")
    yield from keys("Ctrl+P", "Ctrl+N", "Ctrl+G", "F1", "Ctrl+/", "Ctrl+R", "Ctrl+Shift+E", "Ctrl+E")
    yield "editing the start", lambda: click(fractal.rules_tab.start)
    yield from keys("Ctrl+Z", "Ctrl+K")
    APPLICATION.clipboard().setText("\n".join(rows_of(fractal.exploration.fractal.grid(18).T)))
    yield "pasting a grid of iteration 18", lambda: (user.keys("Ctrl+V"), wait(1200))
    yield "its marks from afar", lambda: user.menu("Fit")
    yield "the dark theme", lambda: user.menu("Dark")
    yield from keys("Ctrl+2", "Ctrl+P", "M")
    for text in (
        level_named("three-camps").text(),
        level_named("long-evening").text(),
        random_puzzle(SEED, [2] * 4, neutral=0.9),
        random_puzzle(SEED, [4] * 16, "ring"),
    ):
        teleporter.document.open(teleporter.document.value)  # or it would ask whether to save the last one pasted
        yield f"pasting a puzzle of {text.count('attribute =')} items", lambda text=text: (user.paste(text), wait(400))
        yield f"dragging among {len(teleporter.board.cards)} cards", lambda: user.drag_card(0, 5)
        yield from keys("H", "N", "Ctrl+Z", "+", "F", "Ctrl+4", "Alt+2", "Alt+1", "Del", "Ctrl+Z", "Ctrl+G", "Ctrl+D")
        yield from keys("Ctrl+Shift+E", "Ctrl+3")
    yield "the light theme", lambda: user.menu("Light")


def stalls_at(width, height):
    """In the screen's own pixels: run it with QT_SCALE_FACTOR=2 for a screen that is scaled."""
    os.environ["PUZZLESCOPE_HOME"] += f"/{width}"
    ratio = APPLICATION.devicePixelRatio()
    user, ticks, stalls = User(round(width / ratio), round(height / ratio)), [], []
    user.window.ready.connect(settle_memory)
    heartbeat = repeating(user.window, 1, lambda: ticks.append(time.perf_counter()))
    heartbeat.start()
    for name, gesture in gestures(user):
        ticks[:] = [time.perf_counter()]
        gesture()
        wait(220)
        stalls.append((max(later - earlier for earlier, later in pairwise(ticks)), name))
    stalls.sort(reverse=True)
    report(f"{width} × {height}", "")
    for stall, name in stalls[:_SHOWN]:
        within(f"  longest block: {name}", stall, 0.05)
    within(f"  longest block of the other {len(stalls) - _SHOWN} gestures", stalls[_SHOWN][0], 0.05)
    user.quit()
    APPLICATION.clipboard().clear()


def run():
    stalls_at(1320, 820)
    stalls_at(3840, 2160)
