"""Design, through the window: what follows an edit and how soon, dealing again, and how long edits block."""

import os
import statistics
import time
from dataclasses import replace
from itertools import count, pairwise

from PySide6.QtWidgets import QApplication

from core.teleporter import analyze, parse_puzzle
from core.teleporter.design.cast import cells_of
from core.teleporter.design.editing import set_links, shaped_links
from core.teleporter.design.spreadsheet import write_cells
from gui.kit.timers import repeating
from gui.shell.launch import settle_memory
from tests.benchmarks.measuring import SEED, report, seconds, span, within
from tests.driver.events import button, dialog, type_into, until, wait
from tests.driver.user import User
from tests.gui.teleporter.design.setter import Setter
from tests.samples import puzzle_of
from tests.twins.teleporter import random_puzzle, scrambled, with_random_rules

APPLICATION = QApplication.instance() or QApplication([])
_SHAPES = (([2, 2, 3, 3], "all"), ([3] * 3, "line"), ([2] * 5, "ring"), ([2] * 4, "star"))
_CASTS, _SHOWN = 8, 5


def fresh_casts():
    """Solvable ones with rules, of 500 to 10,000 states."""
    for seed in count(SEED):
        text = scrambled(with_random_rules(random_puzzle(seed, *_SHAPES[seed % len(_SHAPES)]), seed), seed, 200)
        puzzle = parse_puzzle(text)
        if puzzle.rules and 500 <= (analyze(puzzle, most_states=10_000).reachable or 0) <= 10_000:
            yield puzzle


def figures_and_effects(setter):
    """The edit takes a rule out, and Undo, which is timed, puts it back."""
    figures, effects, ideas, alone, surveyor = [], [], [], [], setter.page.surveyor
    rules, plans = setter.tab("Rules").list, setter.panel.figures.values["Plans"]
    for _, puzzle in zip(range(_CASTS), fresh_casts(), strict=False):
        setter.page.document.open(puzzle)
        setter.click(rules, 0, 1)
        wait(300)
        began = time.perf_counter()
        setter.keys("Ctrl+Z")
        until(lambda: plans.text()[0].isdigit())
        figures.append(time.perf_counter() - began)
        until(lambda puzzle=puzzle: len(surveyor.findings.effects) == len(puzzle.rules))
        effects.append(time.perf_counter() - began)
        setter.user.findings()
        ideas.append(time.perf_counter() - began)
        alone.append(seconds(lambda puzzle=puzzle: analyze(puzzle)))
    within(f"figures with plans after an edit, slowest of {_CASTS} casts", max(figures), 0.1)
    ratio = statistics.median(shown / bare for shown, bare in zip(figures, alone, strict=True))
    report("  their median", f"{span(statistics.median(figures))}, {ratio:.1f} × analyze() alone")
    within("all rules' effects, slowest", max(effects), 1)
    within("the ideas, slowest", max(ideas), 1)


def cause_and_strips(setter):
    document, surveyor = setter.page.document, setter.page.surveyor

    def shown(puzzle, arrived):
        setter.user.findings()
        return seconds(lambda: (document.open(puzzle), until(arrived)))

    within("the cause of an impossible puzzle", shown(puzzle_of("unsolvable"), setter.page.designer.mode.cause), 0.5)
    for name, answer in (("three-camps", "Aria"), ("three-camps", "Solo"), ("manor", "Fang club")):
        taken = shown(replace(puzzle_of(name), answer=answer), lambda: surveyor.strips)
        within(f"strips for {name}{', with a worker to start' * (answer == 'Aria')}", taken, 1)


def dealing(setter):
    def time_to_fit(puzzle, wishes):
        setter.page.document.open(puzzle)
        setter.keys("Ctrl+D")
        if not dialog().form.shows_more:
            setter.user.press("More")
        dialog().form.keeping.goals.setChecked(False)
        for name, value in (wishes | {"Plans, at most": 1}).items():
            type_into(dialog().form.numbers[name], str(value), enter=False)
        setter.keys("Return")
        stop = button(dialog(), "Stop")
        taken = seconds(lambda: until(lambda: any(deal.fits for deal in dialog().list.deals) or not stop.isEnabled()))
        setter.keys("Esc")
        return taken

    manor = time_to_fit(puzzle_of("manor"), {"Swaps, at least": 13, "Setbacks, at least": 3, "Seed": SEED})
    within("the manor dealt: 13 swaps, 1 plan, 3 setbacks", manor, 5)
    casts = zip(range(3), fresh_casts(), strict=False)
    slowest = max(time_to_fit(cast, {"Swaps, at least": 7, "Setbacks, at least": 1}) for _, cast in casts)
    within("fresh casts dealt: 7 swaps, 1 plan, 1 setback, slowest", slowest, 5)


def edits(setter, puzzle):
    """Each comes with its name, and is made ready before it is timed."""
    rows = write_cells(cells_of(puzzle, item) for item in puzzle.items)
    setter.page.document.open(puzzle)
    setter.keys("Ctrl+N")
    yield "pasting 1 MB that is refused", lambda: setter.paste("Owl\tHot\tBarn\n" * 80_000)
    yield "pasting the cast", lambda: setter.paste(rows)
    setter.page.document.open(puzzle)
    table = setter.tab("Items")
    yield "choosing a cell", lambda: setter.click(table, 1, 0)
    for text in ("O", "\t", "H", "\t"):
        yield f"typing {text!r}", lambda text=text: setter.type(text)
    yield "moving an item", lambda: (setter.type(puzzle.camps[-1]), wait(50), setter.type("\n"))
    for keys in ("Del", "Ctrl+Z", "Ctrl+Z"):
        yield keys, lambda keys=keys: setter.keys(keys)
    for name in ("Rules", "Camps"):
        yield f"opening {name}", lambda name=name: setter.tab(name)
        yield f"a tick in {name}", lambda name=name: setter.click(setter.panel.part(name).table, 0, 3)
    yield "opening the icons", lambda: setter.click(setter.panel.part("Camps").table, 0, 0)
    yield "searching them", lambda: setter.type("a")
    yield "choosing one", lambda: setter.keys("Return")
    setter.page.document.open(puzzle)
    wait(400)
    for name in map(setter.panel.tabs.tabText, range(3, 6)):
        yield f"opening {name}", lambda name=name: setter.tab(name)
        yield f"Down in {name}", lambda: setter.keys("Down")
    yield "opening Deal again", lambda: (setter.keys("Ctrl+D"), wait(600))
    setter.keys("Esc")


def stalls(setter, puzzle):
    """The longest silence of a timer that ticks every millisecond."""
    ticks, found = [], []
    heartbeat = repeating(setter.page, 1, lambda: ticks.append(time.perf_counter()))
    heartbeat.start()
    for name, edit in edits(setter, puzzle):
        wait(60)
        ticks[:] = [time.perf_counter()]
        edit()
        wait(220)
        found.append((max(later - earlier for earlier, later in pairwise(ticks)), name))
    heartbeat.stop()
    for stall, name in sorted(found, reverse=True)[:_SHOWN]:
        within(f"{len(puzzle.items)} items, {len(puzzle.linked)} links, blocked by {name}", stall, 0.05)


def run():
    ring, ratio = parse_puzzle(random_puzzle(SEED, [4] * 16, "ring")), APPLICATION.devicePixelRatio()
    for width, height in ((3840, 2160), (1320, 820)):
        os.environ["PUZZLESCOPE_HOME"] += f"/{width}"
        report(f"{width} × {height}", "")
        setter = Setter(User(round(width / ratio), round(height / ratio)))
        setter.user.window.ready.connect(settle_memory)
        setter.user.findings()
        wait(1800)
        for puzzle in (puzzle_of("manor"), ring, set_links(ring, shaped_links("all", 16)[2:])):
            stalls(setter, puzzle)
        setter.user.quit()
    setter = Setter(User(1320, 820))
    figures_and_effects(setter)
    cause_and_strips(setter)
    dealing(setter)
    setter.user.quit()
