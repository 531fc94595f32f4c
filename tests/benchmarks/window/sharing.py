"""Exports through the library, the command line and the window, and how the map handles."""

import os
import subprocess
import sys
import time
from dataclasses import replace
from itertools import combinations, count, pairwise
from pathlib import Path

from PySide6.QtCore import QPoint, Qt
from PySide6.QtWidgets import QApplication

from core.errors import InputError
from core.teleporter import parse_puzzle, solve
from core.teleporter.exports.formats import export
from core.teleporter.exports.handouts import handout_of, handouts_of
from core.teleporter.exports.statement import collection_statement
from core.teleporter.exports.web.tables import verdict_tables
from core.teleporter.model.puzzle import Item, Puzzle
from core.teleporter.model.rules import Conflict
from core.teleporter.model.swaps import objection_to
from core.teleporter.search.budget import Budget
from core.teleporter.search.solution import Solution
from core.teleporter.survey.state_map import MOST_SHOWN, whole_map
from gui.kit.timers import repeating
from gui.teleporter.sharing.booklet import as_booklet, as_key
from gui.teleporter.sharing.paper import as_pdf
from resources.levels import BUNDLED, LEVELS
from tests.benchmarks.measuring import SEED, at_most, faster, median, report, seconds, span, within
from tests.driver.events import answer_next, dialog, drag, until, wait, wheel
from tests.driver.user import User
from tests.samples import ROOT, puzzle_path
from tests.twins.teleporter import random_puzzle, with_random_rules

APPLICATION = QApplication.instance() or QApplication([])
UNKNOWN = Solution("gave_up", reason="Not searched")


def crowd(attributes):
    """16 camps of 4, in which every attribute conflicts with the next."""
    items = tuple(Item(f"Item {k}", f"Kind {k * 2 % attributes}", k // 4, (k + 9) % 16) for k in range(64))
    rules = tuple(Conflict(f"Kind {k}", f"Kind {k + 1}") for k in range(attributes - 1))
    return Puzzle("Crowd", tuple(f"Camp {k}" for k in range(16)), items, rules, closing="Well done")


def full_map():
    """A puzzle's text, and its map, which is nearly as large as one can be."""
    seeds = count(SEED)
    while True:
        text = random_puzzle(next(seeds), [2, 2, 2, 3], neutral=0.5)
        if (state_map := whole_map(parse_puzzle(text), MOST_SHOWN, Budget())) and len(state_map.states) > 1800:
            return text, state_map


def library(state_map):
    def page(name, puzzle):
        made = []
        duration = seconds(lambda: made.append(export(puzzle, ".html", known=UNKNOWN).text))
        report(f"web page: {name}", f"{span(duration)}, {len(made[0]) / 1000:.0f} kB", "under 1 MB", len(made[0]) < 1e6)

    def refusal():
        try:
            export(crowd(63), ".html")
        except InputError:
            return
        raise AssertionError("it was not refused")

    page("the first in a process", parse_puzzle(LEVELS[0].text()))
    page("the longest level", parse_puzzle(max((level.text() for level in LEVELS), key=len)))
    page("16 camps × 4, all rules", parse_puzzle(with_random_rules(random_puzzle(SEED, [4] * 16, "ring"), SEED)))
    page("16 camps × 4, 21 attributes in conflicts", crowd(21))
    within("web page: refusing 63 attributes", seconds(refusal), 0.5)
    puzzle, swaps = state_map.puzzle, list(combinations(range(9), 2))
    by_state = seconds(lambda: [objection_to(puzzle, state, swap) for state in state_map.states for swap in swaps])
    faster("verdict tables, against a verdict for each state", median(lambda: verdict_tables(puzzle)), by_state, 2)
    solution = solve(puzzle)
    for extension in (".md", ".dot", ".svg"):
        work = f"{extension} of a puzzle of {len(state_map.states):,} states"
        within(work, median(lambda e=extension: export(puzzle, e, True, solution), 3), 1)


def collection():
    def paper(name, puzzle):
        within(f"paper: {name}", median(lambda: as_pdf(handout_of(puzzle, True), True), 3), 1)

    paper("a level", LEVELS[20].puzzle)
    paper("the same with an answer", replace(LEVELS[20].puzzle, answer="Nightshade"))
    made = []
    within("54 levels: par and plans", seconds(lambda: made.append(handouts_of(BUNDLED, True))))
    within("54 levels: Markdown", seconds(lambda: collection_statement(made[0], True)), 0.1)
    within("54 levels: booklet", seconds(lambda: as_booklet(made[0])), 3)
    within("54 levels: key", seconds(lambda: as_key(made[0])), 0.5)


def command_line(folder):
    def command(*words):
        line = [sys.executable, ROOT / "main.py", words[0], puzzle_path("manor"), *words[1:]]
        return median(lambda: subprocess.run(line, cwd=folder, check=True, capture_output=True), 3)

    at_most("export to .html, against solve", command("export", "-o", "out.html"), command("solve"), 2)


def window(text, folder):
    user, ticks = User(2560, 1440), []
    heartbeat = repeating(user.window, 1, lambda: ticks.append(time.perf_counter()))
    heartbeat.start()
    user.press("Teleporter")
    view, middle = user.teleporter.map_panel.view, QPoint(1280, 650)

    def gesture(name, act, done=lambda: view.is_drawn):
        ticks[:] = [time.perf_counter()]
        duration = seconds(lambda: (act(), until(done)))
        block = max(later - earlier for earlier, later in pairwise([*ticks, time.perf_counter()]))
        report(name, f"blocks {span(block)}, done in {span(duration)}", "blocks under 50 ms", block < 0.05)
        wait(100)

    user.findings()
    gesture("opening Share on a level", lambda: user.keys("Ctrl+Shift+E"), dialog)
    user.press("Its collection")
    user.press("Booklet and key")
    answer_next(folder / "levels")
    user.press("Export…")
    gesture("writing: the booklet of 54 levels", lambda: None, lambda: not dialog())
    user.paste(text)
    user.findings()
    gesture("map: filling a window of 2560 × 1440", lambda: user.keys("Shift+M"))
    for nearness in ("dots", "small boards", "boards with names"):
        gesture(f"map: zooming to {nearness}", lambda: wheel(view, middle, 3.5))
        gesture(f"map: panning over {nearness}", lambda: drag(view, middle, middle + QPoint(200, 300)))
    user.keys("Esc", "M")
    wait(100)
    for kind in ("Web page", "Paper", "Board picture"):
        gesture("opening Share", lambda: user.keys("Ctrl+Shift+E"), dialog)
        wait(1500)
        user.press(kind)
        answer_next(folder / kind)
        user.press("Export…")
        gesture(f"writing: {kind}", lambda: None, lambda: not dialog())
    user.quit()
    APPLICATION.clipboard().clear()


def run():
    QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    folder, (text, state_map) = Path(os.environ["PUZZLESCOPE_HOME"]), full_map()
    library(state_map)
    collection()
    command_line(folder)
    window(text, folder)
