"""Launch, frames and memory of the real window, against bare pyqtgraph."""

import random
import subprocess
import sys
from functools import partial

import numpy as np
import psutil
import pyqtgraph as pg
from PySide6.QtCore import QPoint, QSize
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from core.fractal.view.picture import Shading, render
from gui.shell.launch import settle_memory
from tests.benchmarks.measuring import SEED, at_most, median, p95, report, seconds, within
from tests.driver.events import LEFT, PLAIN, until, wait, wheel
from tests.driver.user import User
from tests.samples import ROOT
from tests.twins.fractal import random_rulebook
from tests.twins.teleporter import random_puzzle

APPLICATION = QApplication.instance() or QApplication([])
FULL_HD = QSize(1920, 1080)
_DISTANCES = (0, 0.3, 0.7, 1)  # from single cells to the whole grid
EXIT_ON_PAINT = """
import os, pyqtgraph as pg
paint = pg.ImageItem.paint
pg.ImageItem.paint = lambda *arguments: (paint(*arguments), os._exit(0))
"""
BARE_WINDOW = """
import numpy as np
app, view = pg.mkQApp(), pg.GraphicsView()
view.addItem(pg.ImageItem(np.zeros((700, 700), np.uint8), levels=(0, 1)))
view.resize(1024, 700); view.show(); app.exec()
"""


def launch(script):
    return median(partial(subprocess.run, [sys.executable, "-c", EXIT_ON_PAINT + script], cwd=ROOT, check=True))


def frame(gesture):
    """From the event to the painted window: one turn of the loop computes, and the next paints."""
    return seconds(lambda: (gesture(), APPLICATION.processEvents(), APPLICATION.processEvents()))


def bare_frame():
    view, image = pg.GraphicsView(), pg.ImageItem(axisOrder="row-major")
    view.addItem(image)
    view.resize(FULL_HD)
    view.show()
    wait(100)
    ready = np.random.default_rng(0).integers(0, 256, (2, 1080, 1920), np.uint8)
    table = pg.colormap.get("magma").getLookupTable(nPts=256)
    times = [frame(partial(image.setImage, ready[k % 2], autoLevels=False, levels=None, lut=table)) for k in range(200)]
    view.close()
    return p95(times)


def roam(user, n, rng, distance):
    """Frame times while panning, zooming and dragging the slider, with the grid filling the view."""
    page = user.fractal
    heatmap, view, slider = page.heatmap, page.heatmap.viewport(), page.timeline.slider
    page.exploration.go_to(n)
    side = page.exploration.side
    heatmap.look(
        heatmap.camera.resized(max(4000, 16 * side >> int(distance * side.bit_length()))).on_cell(
            side, side // 2 + rng.randrange(side // 9), side // 2
        )
    )
    wait(100)
    QTest.mousePress(view, LEFT, PLAIN, QPoint(900, 500))
    times = {"pan": [frame(partial(QTest.mouseMove, view, QPoint(900 + 7 * k, 500 + 3 * k))) for k in range(1, 41)]}
    QTest.mouseRelease(view, LEFT, PLAIN, QPoint(1180, 620))
    times["zoom"] = [frame(partial(wheel, view, QPoint(700, 400), 1 if k < 25 else -1)) for k in range(40)]
    page.navigation.stop()
    QTest.mousePress(slider, LEFT, PLAIN, slider.rect().center())
    times["slider"] = [
        frame(partial(QTest.mouseMove, slider, QPoint(slider.width() * (10 + k % 20) // 30, 9))) for k in range(40)
    ]
    QTest.mouseRelease(slider, LEFT, PLAIN, slider.rect().center())
    return times


def fractal_frames(user, rng):
    page = user.fractal
    user.paste(random_rulebook(SEED))
    for _ in range(8):
        user.window.resize(user.window.size() + FULL_HD - page.heatmap.size())
        wait(30)
    state, heatmap = page.exploration, page.heatmap
    report("size of the heatmap", f"{heatmap.width()}×{heatmap.height()}")
    for n in (18, 300, 10_000):
        times, computing = {}, []
        for shading in Shading:
            state.set(shading=shading)
            rounds = [roam(user, n, rng, distance) for distance in _DISTANCES]
            times |= {(name, shading.value): p95([t for each in rounds for t in each[name]]) for name in rounds[0]}
            state.go_to(n)
            cameras = [heatmap.camera.zoomed(k / 5, heatmap.view_size, state.side) for k in range(40)]
            computing.append(
                p95(
                    [
                        seconds(partial(render, state.fractal, n, camera, heatmap.view_size, shading))
                        for camera in cameras
                    ]
                )
            )
        worst = max(times, key=times.get)
        at_most(f"frame at {n:,}, p95, worst case ({', '.join(worst)}) / bare", times[worst], bare_frame(), 2)
        within(f"computing the picture at {n:,}, p95", max(computing), 0.016)

    def jump():
        cell = rng.randrange(state.side), rng.randrange(state.side)
        state.go_to(10_000, cell)
        state.reveal_requested.emit(cell)

    within("jump to a far place at 10,000, worst of 20", max(frame(jump) for _ in range(20)), 0.1)
    edits = (partial(state.toggle_output, state.fractal.rulebook.rules[k % 6], k % 3, 1) for k in range(20))
    within("rule edit to new picture at 10,000, worst of 20", max(map(frame, edits)), 0.1)
    state.document.move(-20)

    sizes = []
    for _ in range(2):
        for _ in range(42):
            roam(user, rng.choice([18, 300, rng.randrange(30, 10_000)]), rng, rng.random())
        sizes.append(psutil.Process().memory_info().rss / 1e6)
    report(
        "memory after 5,000 and 10,000 frames",
        f"{sizes[0]:.0f} MB, {sizes[1]:.0f} MB",
        "400 MB, steady",
        sizes[1] < min(400, sizes[0] * 1.05),
    )


def cancelling(user):
    user.paste(random_puzzle(SEED, [4] * 16, "ring"))
    jobs = user.teleporter.surveyor.jobs
    wait(300)
    until(lambda: jobs._running is not None)
    within("a search stops after Cancel", seconds(lambda: (jobs.cancel(), until(lambda: jobs._running is None))), 0.1)


def run():
    at_most("launch to first picture / bare pyqtgraph", launch("import main; main.main([])"), launch(BARE_WINDOW), 1.5)
    user, rng = User(), random.Random(SEED)
    user.window.ready.connect(settle_memory)
    wait(2000)  # the moments after launch are timed in `gestures`
    fractal_frames(user, rng)
    cancelling(user)
    user.quit()
