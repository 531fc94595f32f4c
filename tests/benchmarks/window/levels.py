"""The level browser with the bundled levels and with folders, and Another puzzle."""

import random
import statistics
import tempfile
import tomllib
from pathlib import Path

from PySide6.QtWidgets import QApplication

from core.teleporter.collection import read_collection
from core.teleporter.collection.reading import MAX_PUZZLES
from core.teleporter.design.generating.themes import themed_puzzle
from resources.levels import CHAPTERS, LEVELS, theme_texts
from tests.benchmarks.measuring import SEED, at_most, seconds, within
from tests.driver.events import dialog, until, wait
from tests.driver.user import User

APPLICATION = QApplication.instance() or QApplication([])
_GRADES = ("easy", "medium", "hard")
_DEALS = 60


def run():
    rng, themes = random.Random(SEED), theme_texts()
    for grade in _GRADES:
        orders = (rng.sample(themes, len(themes)) for _ in range(_DEALS))
        taken = [seconds(lambda: themed_puzzle(order, grade, rng.getrandbits(32))) for order in orders]  # noqa: B023
        within(f"dealing a puzzle, {grade}: median", statistics.median(taken))
        within(f"dealing a puzzle, {grade}: worst of {_DEALS}", max(taken), 1)

    user = User(1093, 550)
    user.keys("Ctrl+2")
    user.findings()
    wait(1000)
    within("opening the browser for the first time", seconds(lambda: user.keys("Ctrl+P")), 0.05)
    wait(1500)
    turns = [seconds(lambda: user.keys("PgDown")) for _ in CHAPTERS[1:]]
    within("turning to a chapter not yet seen: worst", max(turns), 0.05)
    user.keys("Esc")
    within("opening the browser again", seconds(lambda: user.keys("Ctrl+P")), 0.05)
    dialog().close()

    another = user.teleporter.levels.another

    def ask(grade):
        another.deal(grade)
        until(lambda: not another.jobs.busy)

    waits = [seconds(lambda grade=grade: ask(grade)) for grade in _GRADES * 10]
    within(f"Another puzzle, from asking to the board: worst of {len(waits)}", max(waits), 1)
    at_most("Another puzzle against opening a level: medians", statistics.median(waits), _next_level(user), 10)
    for size in (12, MAX_PUZZLES):
        with tempfile.TemporaryDirectory() as folder:
            _collection(user, Path(folder), size)
    user.quit()


def _collection(user, folder, size):
    for k in range(size):
        text = LEVELS[k % len(LEVELS)].text().replace('{ name = "', f'{{ name = "{k} ')
        (folder / f"{k}.toml").write_text(text, "utf-8")
    name, folders = f"a folder of {size}", user.teleporter.levels.folders
    bare = seconds(lambda: [tomllib.loads(path.read_text("utf-8")) for path in folder.iterdir()])
    at_most(f"{name}: reading against tomllib alone", seconds(lambda: read_collection(folder)), bare, 4)
    within(f"{name}: from dropping to the browser", seconds(lambda: (user.drop(folder), until(dialog))))
    within(f"{name}: every par", seconds(lambda: (wait(20), until(lambda: not folders.jobs.busy, 300))))
    within(f"{name}: a page down", seconds(lambda: user.keys("PgDown")), 0.05)
    within(f"{name}: looking for changes", seconds(lambda: folders.read_now(folder)), 0.05)
    user.keys("Esc")
    within(f"{name}: opening the browser again", seconds(lambda: (user.keys("Ctrl+P"), until(dialog))), 0.05)
    user.keys("Home", "Return")
    within(f"{name}: Next", seconds(lambda: user.keys("Ctrl+Shift+N")), 0.05)
    user.keys("Ctrl+Shift+P", "Tab", "Tab")
    within(f"{name}: moving a row", seconds(lambda: user.keys("Ctrl+Down")), 0.05)
    within(f"{name}: saving the order", seconds(lambda: user.keys("Return")), 0.05)
    user.teleporter.document.open(LEVELS[0].puzzle)


def _next_level(user):
    user.keys("Ctrl+P", "Home", "Return")
    return statistics.median(seconds(lambda: user.keys("Ctrl+Shift+N")) for _ in range(20))
