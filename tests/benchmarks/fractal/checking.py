"""Diagnosing counts, grids and whole logs, by library and by command."""

import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np

from core.fractal import Fractal, parse_rulebook
from core.fractal.check.diagnosis import diagnose_log
from tests.benchmarks.measuring import SEED, faster, median, seconds, within
from tests.samples import ROOT
from tests.twins import fractal as twin

TEXT = twin.random_rulebook(SEED)


def diagnosed(log):
    return diagnose_log(Fractal(parse_rulebook(TEXT)), log)


def rows(grid):
    return [row.decode() for row in np.where(grid, b"#", b".").view(f"S{len(grid)}").ravel()]


def like_numpy(grid):
    """What numpy prints without its threshold. numpy itself takes half a minute over it."""
    lines = [" ".join(row).replace("#", "1").replace(".", "0") for row in rows(grid)]
    wrapped = ("\n  ".join(line[at : at + 71] for at in range(0, len(line), 72)) for line in lines)
    return "[[" + "]\n [".join(wrapped) + "]]"


FORMS = {
    "rows": lambda grid: "\n".join(rows(grid)),
    "one line each": lambda grid: "/".join(rows(grid)),
    "rows with a prefix": lambda grid: "\n".join(f"12:00:00 INFO {row}" for row in rows(grid)),
    "spaced rows": lambda grid: "\n".join(map(" ".join, rows(grid))),
    "lists of strings": lambda grid: str(rows(grid)),
    "nested lists": lambda grid: str(grid.tolist()),
    "numpy's printing": like_numpy,
    "counts": lambda grid: f"{grid.sum()} on",
}


def log_of(grids, form):
    return "".join(f"12:00:{n:02} INFO iteration {n}\n{form(grid)}\n" for n, grid in enumerate(grids))


def run():
    fractal = Fractal(parse_rulebook(TEXT))
    right = [fractal.grid(n) for n in range(19)]
    # The worst case for the replays: all is right until the last grid.
    late = [*right[:-1], np.ascontiguousarray(right[-1][::-1])]
    within("diagnose a count at 18", median(partial(diagnosed, f"Part 2: {right[-1].sum() + 1}"), 3), 1)
    for name in ("rows", "nested lists"):
        within(f"diagnose a grid at 18, as {name}", median(partial(diagnosed, FORMS[name](right[-1].T.copy())), 3), 1)
    within(
        "diagnose a log of 0 to 5", median(partial(diagnosed, log_of([g.T.copy() for g in right[:6]], FORMS["rows"])))
    )
    for name, form in FORMS.items():
        log = log_of(late, form)
        assert diagnosed(log).first_wrong == (None if name == "counts" else 18)
        within(f"a log of 0 to 18, {name}, {len(log) / 1e6:.0f} MB", median(partial(diagnosed, log), 3), 1)
    trace = "".join(f"block {k} at {k % 729}, {k // 729}: #./.. took 0.{k} ms\n" for k in range(500_000))
    within("a trace of 500,000 blocks", seconds(partial(diagnosed, f"{trace}Part 2: {right[-1].sum()}")))

    with tempfile.TemporaryDirectory() as folder:
        (rules := Path(folder, "rules")).write_text(TEXT)
        command = [sys.executable, ROOT / "main.py", "diagnose", rules, "--log", "-"]
        piped = partial(subprocess.run, command, input=log_of(late, FORMS["rows"]).encode(), capture_output=True)
        assert piped().returncode == 1
        whole = median(piped, 3)
    within("the same as rows, whole process", whole, 1)
    faster("against stepping to 18 in plain Python", whole, seconds(lambda: twin.grids(TEXT, twin.START, 18)), 2)
