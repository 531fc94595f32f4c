"""`make bench`, or `make bench ONLY="fractal window.board"`. Every ratio is to a baseline measured in the same run."""

import compileall
import importlib
import os
import platform
import sys
import tempfile
from pathlib import Path

SECTIONS = (
    "fractal.engine",
    "fractal.checking",
    "window.heatmap",
    "window.lesson",
    "window.gestures",
    "window.board",
    "window.levels",
    "window.designer",
    "window.sharing",
    "teleporter.survey",
    "teleporter.reasons",
    "teleporter.web_page",
    "teleporter.large_puzzles",
    "teleporter.peers",
    "commands",
)

if __name__ == "__main__":
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    os.environ.setdefault("QT_LOGGING_RULES", "default.warning=false")
    # The baselines come with their bytecode cached, as an installed Puzzlescope does.
    for package in ("core", "gui", "resources"):
        compileall.compile_dir(Path(__file__).parents[2] / package, quiet=1)
    wanted = [section for section in SECTIONS if section.startswith(tuple(sys.argv[1:]) or "")]
    if not wanted:
        sys.exit(f"The sections are {', '.join(SECTIONS)}.")
    print(platform.platform(), f"Python {platform.python_version()}", f"{os.cpu_count()} cores", sep=", ")
    for section in wanted:
        with tempfile.TemporaryDirectory() as home:
            os.environ["PUZZLESCOPE_HOME"] = home
            print(f"\n== {section}")
            importlib.import_module(f"tests.benchmarks.{section}").run()
