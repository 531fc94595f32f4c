"""A collection as one web page: writing it, and opening it at a phone's size."""

import os
import shutil
import statistics
import subprocess
import sys
from itertools import pairwise
from pathlib import Path

from core.teleporter.collection import read_collection
from core.teleporter.collection.reading import MAX_PUZZLES
from core.teleporter.exports.formats import export
from resources.levels import BUNDLED
from tests.benchmarks.measuring import report, seconds, span, within
from tests.samples import ROOT
from tests.twins.teleporter import random_puzzle


def write(name, collection, path, limit=None, **options):
    duration = seconds(lambda: path.write_text(export(collection, ".html", **options).text, "utf-8"))
    target = (f"under {limit} s", duration < limit) if limit else ()
    report(f"one page: {name}", f"{span(duration)}, {path.stat().st_size / 1000:.0f} kB", *target)


def on_a_phone(pages):
    from playwright.sync_api import sync_playwright

    from tests.browser.visitor import PHONE, QUIET

    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET).new_page(**PHONE)
        meter = page.context.new_cdp_session(page)
        meter.send("Performance.enable", {"timeDomain": "threadTicks"})

        def busy():
            """The processor time of the page's thread since it was opened, once it has painted."""
            page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done, 50)))")
            metrics = meter.send("Performance.getMetrics")["metrics"]
            return next(metric["value"] for metric in metrics if metric["name"] == "ThreadTime")

        def cost(act):
            readings = [busy()]
            for _ in range(5):
                act()
                readings.append(busy())
            return statistics.median(later - earlier for earlier, later in pairwise(readings))

        for name, path in pages.items():
            openings = (page.goto(path.as_uri()) and busy() for _ in range(3))
            within(f"in Chromium: opening {name}", statistics.median(openings), 0.5)
        within("in Chromium: Next", cost(lambda: page.evaluate("next.click()")), 0.05)
        taps = "for (const card of [...document.querySelectorAll('#board button')].slice(0, 3)) card.click()"
        within("in Chromium: three taps", cost(lambda: page.evaluate(taps)), 0.05)


def run():
    home = Path(os.environ["PUZZLESCOPE_HOME"])
    (folder := home / "largest").mkdir()
    for seed in range(MAX_PUZZLES):
        (folder / f"{seed}.toml").write_text(random_puzzle(seed, [2, 2, 3], neutral=0.5))
    pages = {f"{MAX_PUZZLES} puzzles": home / "largest.html", "54 levels": home / "levels.html"}
    write("54 levels", BUNDLED, pages["54 levels"], 5)
    write("54 levels with hints", BUNDLED, pages["54 levels"], 5, with_hints=True)
    write(f"{MAX_PUZZLES} puzzles", read_collection(folder), home / "largest.html")
    command = [sys.executable, ROOT / "main.py", "export", BUNDLED.folder, "-o", home / "out.html"]
    within("export of 54 levels", seconds(lambda: subprocess.run(command, check=True)), 5)
    try:
        on_a_phone(pages)
    except ImportError:
        report("opening on a phone", "needs what `make test-browser` installs")
