"""The teleporter's board and Play: frames, and the wait for a hint."""

import random
import time
from dataclasses import replace
from itertools import pairwise

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.teleporter import parse_puzzle
from core.teleporter.design.editing import set_links, shaped_links
from core.teleporter.model.game import Game
from core.teleporter.model.swaps import partners
from gui.kit.timers import repeating
from gui.shell.launch import settle_memory
from resources.levels import LEVELS, level_named
from tests.benchmarks.measuring import SEED, p95, report, seconds, span, within
from tests.driver.events import LEFT, PLAIN, until, wait, wheel
from tests.driver.user import User
from tests.twins.teleporter import random_puzzle

APPLICATION = QApplication.instance() or QApplication([])


def frame(gesture, *arguments):
    """The window's own CPU time, so that the searches beside it do not count."""
    began = time.thread_time()
    gesture(*arguments)
    wait()
    return time.thread_time() - began


def show(user, puzzle):
    user.teleporter.open_puzzle(puzzle, "Benchmark")
    wait()


def legal_swap(game, rng):
    return rng.choice([(a, b) for a in range(len(game.state)) for b in partners(game.puzzle, game.state, a)])


def hint(user):
    """Seconds from the key to the words. Polling would add the frames that a swap's animation draws meanwhile."""
    page, shown = user.teleporter, []

    def look():
        if page.note_card.note and not shown:
            shown.append(time.perf_counter())

    page.play.changed.connect(look)
    began = time.perf_counter()
    user.keys("H")
    until(lambda: shown)
    page.play.changed.disconnect(look)
    return shown[0] - began


def frames(user, name, puzzle, rng):
    page, table = user.teleporter, user.teleporter.board.viewport()
    show(user, puzzle)
    report(name, "")
    page.surveyor.jobs.cancel()
    one, other = legal_swap(page.play.game, rng)
    start, end = user.card(one), user.card(len(puzzle.items) - 1 - one)
    way = [start + (end - start) * (k / 100) for k in range(1, 101)]
    within("  frame while pointing, p95", p95([frame(QTest.mouseMove, table, point) for point in way]), 0.016)
    QTest.mousePress(table, LEFT, PLAIN, start)
    moves = [frame(QTest.mouseMove, table, point) for point in way]
    measured = f"{span(p95(moves))}, worst {span(max(moves))}"
    report("  frame while dragging, p95", measured, "under 16 ms", p95(moves) < 0.016)
    within("  dropping", frame(QTest.mouseRelease, table, LEFT, PLAIN, user.card(other)), 0.05)


def hints(user, rng):
    waits = {}
    for level in LEVELS:
        show(user, puzzle := parse_puzzle(level.text()))
        user.findings()  # nobody swaps before they have looked
        user.drag_card(*legal_swap(user.teleporter.play.game, rng))
        if not user.teleporter.play.game.won:
            waits[puzzle.arrangements, level.title] = hint(user)
    largest = waits.pop(max(waits))
    within(f"hint straight after a swap, worst of {len(waits)} levels", max(waits.values()), 0.1)
    within("  on the largest level", largest, 1)
    for links in ("all", "ring", "line", "star"):
        show(user, replace(parse_puzzle(random_puzzle(SEED, [4] * 16, links)), rules=()))
        within(f"first hint, 16 camps × 4, {links}, no conflicts", hint(user), 1)


def review(user, rng):
    play = user.teleporter.play
    for name in ("feeding-time", "long-evening"):
        show(user, parse_puzzle(level_named(name).text()))
        user.findings()
        while len(play.game.swaps) < 20:
            user.drag_card(*legal_swap(play.game, rng))
        taken = seconds(lambda: (user.keys("R"), until(lambda: not play.review.jobs.busy)))
        report(f"review of 20 random swaps, {play.game.puzzle.title}", span(taken))


def longest_block(user, gesture):
    """The most CPU time between two ticks of a timer, during a gesture and the frames that follow it."""
    ticks = [time.thread_time()]
    heartbeat = repeating(user.window, 1, lambda: ticks.append(time.thread_time()))
    heartbeat.start()
    gesture()
    wait(400)
    heartbeat.stop()
    return max(later - earlier for earlier, later in pairwise(ticks))


def on_a_4k_screen(user, name, puzzle, rng):
    board, ratio = user.teleporter.board, user.window.devicePixelRatio()
    user.window.resize(round(3840 / ratio), round(2160 / ratio))
    wait(200)
    settle_memory()  # as the app does after its launch
    swap = legal_swap(Game(puzzle), rng)
    gestures = {
        "opening": lambda: show(user, puzzle),
        "a swap": lambda: user.drag_card(*swap),
        "zooming": lambda: wheel(board.viewport(), board.rect().center(), 2),
        "zooming far": lambda: wheel(board.viewport(), board.rect().center(), 12),
        "fitting": board.fit,
        "resizing": lambda: user.window.resize(user.window.width() - 60, user.window.height() - 40),
    }
    block, worst = max((longest_block(user, gesture), words) for words, gesture in gestures.items())
    within(f"4K, {name}: longest block, {worst}", block, 0.05)


def run():
    user, rng = User(1920, 1080), random.Random(SEED)
    user.press("Teleporter")
    user.findings()
    frames(user, "a ring of five", parse_puzzle(random_puzzle(SEED, [2] * 5, "ring")), rng)
    for links in ("ring", "all"):
        frames(user, f"16 camps × 4, {links}", parse_puzzle(random_puzzle(SEED, [4] * 16, links)), rng)
    hints(user, rng)
    review(user, rng)
    on_a_4k_screen(user, "a level", parse_puzzle(rng.choice(LEVELS).text()), rng)
    for links in ("ring", "all"):
        on_a_4k_screen(user, f"16 × 4, {links}", parse_puzzle(random_puzzle(SEED, [4] * 16, links)), rng)
    ring = parse_puzzle(random_puzzle(SEED, [4] * 16, "ring"))
    on_a_4k_screen(user, "16 × 4, 118 links", set_links(ring, shaped_links("all", 16)[2:]), rng)
    user.quit()
