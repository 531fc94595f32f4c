"""The lesson's frames, the cost of letters on the heatmap, and writing slides."""

import tempfile
from dataclasses import replace
from functools import partial
from pathlib import Path

from core.progress import unwatched
from gui.fractal.slides.writing import write_slide
from tests.benchmarks.measuring import SEED, at_most, p95, seconds, within
from tests.benchmarks.window.heatmap import FULL_HD, frame
from tests.driver.events import wait
from tests.driver.user import User
from tests.twins.fractal import random_rulebook


def panning(heatmap):
    return p95([frame(lambda: heatmap.look(heatmap.camera.panned(7, 3))) for _ in range(40)])


def run():
    user = User(*FULL_HD.toTuple())
    page, state = user.fractal, user.fractal.exploration
    state.remember("hide_answers", False)
    user.paste(random_rulebook(SEED))
    wait(2000)  # for the other page to load
    within("opening Watch a step, the first time", frame(page.watch.trigger), 0.05)
    view = page.lesson.step
    step = view.slide
    frames = [frame(partial(view.show_slide, replace(step, time=k / 20))) for k in range(81)]
    within("a frame of the largest step, p95", p95(frames), 0.033)
    within("opening the tally", frame(page.tally.trigger), 0.05)
    tally = page.lesson.tally.slide

    user.keys("Esc")
    state.go_to(300)
    page.heatmap.look(page.heatmap.camera.resized(state.side * 14))
    plain = panning(page.heatmap)
    user.keys("Alt+3")
    wait(500)
    at_most("panning with the smallest letters / without, p95", panning(page.heatmap), plain, 3)

    with tempfile.TemporaryDirectory() as folder:
        for slide, name in ((step, "step.png"), (step, "step.pdf"), (step, "step.gif"), (tally, "tally.png")):
            writing = partial(write_slide, slide, Path(folder, name), "", progress=unwatched)
            within(f"writing {name}", seconds(writing), 5)
    user.quit()
