"""Diagnosing counts, grids and whole logs, by library and by command."""

import os
import subprocess
import sys
import tempfile
from functools import partial
from pathlib import Path

import numpy as np

from core.fractal import Fractal, parse_rulebook
from core.fractal.check.diagnosis import diagnose_log
from tests.benchmarks.measuring import SEED, faster, median, report, seconds, within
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


def filled(piece, megabytes=127):
    return piece * (megabytes * 2**20 // len(piece.encode()))


def unlike(line, lines):
    """Each begins with a word of its own, so that none is skipped."""
    return "".join(f"{str(k).translate(str.maketrans('0123456789', 'bcdfghjklm'))}{line(k)}\n" for k in range(lines))


# Each is followed by a right answer, and must get a verdict or a refusal.
WORST = {
    "three million short lines": lambda: "".join(f"{k}\n" for k in range(3_000_000)),
    "two million \\r updates": lambda: "".join(f"block {k} of 2000000\r" for k in range(2_000_000)),
    "two million tiny grids": lambda: "#.\n.#\n\n" * 2_000_000,
    "two million tiny lists": lambda: "[[1 0]\n [0 1]]\n" * 2_000_000,
    "ten million lines": lambda: "step 7: 1234\n" * 9_990_000,
    "127 MB of line breaks": lambda: filled("\n"),
    "a million different lines": lambda: "".join(f"{k:x} is {k * 7919:x}\n" for k in range(1_000_000)),
    "one line of 127 MB": lambda: filled("word "),
    "lines of 63 MB, with an emoji": lambda: "🎄\n" + (filled("#.", 63) + "\n") * 2,
    "lines of 63 MB of tiny grids": lambda: (filled("#./.# ", 63) + "\n") * 2,
    "lines of 63 MB of numbers": lambda: (filled("123 45 ", 63) + "\n") * 2,
    "lines of 63 MB of digits": lambda: (filled("7", 63) + "\n") * 2,
    "lines of 63 MB of quoted rows": lambda: (filled("'#.', ", 63) + "\n") * 2,
    "127 MB of lists of numbers": lambda: filled(" ".join(map(str, range(7, 1500, 3))) + "\n"),
    "127 MB of True and False": lambda: filled("True False " * 50 + "\n"),
    "127 MB of drawn bars": lambda: filled("█░━│…" * 20 + "\n"),
    "127 MB of escapes": lambda: filled("\\x00\\x01'#': np.int64=+" * 9 + "\n"),
    "nine million colours": lambda: ("\x1b[32m#\x1b[0m." * 45 + "\n") * 100_000,
    "nine million brackets": lambda: ("[" * 90 + "\n") * 100_000,
    "counts up to iteration 10,000": lambda: "".join(f"iteration {n}: {n} on\n" for n in range(10_001)),
    "thousands of grids of side 5": lambda: unlike(lambda k: " " + "/".join([f"{k % 32:05b}"] * 5), 17_000),
    "thousands of numbers, each in other words": lambda: unlike(lambda k: f" step {k % 1990 * 5}: {k} on", 45_000),
    "long lines of open brackets": lambda: unlike(lambda _: " #./.# -> " + "[0" * 4500 + "x", 200),
    "long lines of bits": lambda: unlike(lambda _: " #./.# -> " + "0 1 " * 2200 + "x", 20),
    "short lines of open brackets": lambda: unlike(lambda _: "[0" * 140 + "x", 6500),
    "long lines of punctuation": lambda: unlike(lambda _: " 1" + "(,. -" * 1900, 200),
    "long lines of one word": lambda: unlike(lambda _: "e" * 9000 + " 1", 220),
    "127 MB of wrong grids": lambda: filled(("#." * 1093 + "#\n") * 2187),
    "one wrong grid of 76 MB": lambda: ("#.." * 2916 + "\n") * 8748,
}


def worst_cases(rules, answer):
    """CPU time and peak memory of the whole command."""
    for name, make in WORST.items():
        (log := rules.with_name("log")).write_text(f"{make()}\nPart 1: {answer}\n", "utf-8", newline="")
        # A process of its own runs the command, or the memory of this one would count.
        status, took, kilobytes = subprocess.check_output(
            [sys.executable, "-c", MEASURED, ROOT / "main.py", "diagnose", rules, "--log", log], text=True
        ).split()
        took, megabytes = float(took), int(kilobytes) / (2**20 if sys.platform == "darwin" else 2**10)
        measured = f"{took:.2f} s, {megabytes:.0f} MB, status {status}"
        report(name, measured, "5 s and 1 GB", took < 5 and megabytes < 1000)


MEASURED = """
import resource, subprocess, sys
run = subprocess.run([sys.executable, *sys.argv[1:]], capture_output=True)
assert b"Traceback" not in run.stderr, run.stderr
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(run.returncode, used.ru_utime + used.ru_stime, used.ru_maxrss)
"""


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
    long = log_of([*late, fractal.grid(19), fractal.grid(20)], FORMS["rows"])
    within(f"a log of 0 to 20, rows, {len(long) / 1e6:.0f} MB", median(partial(diagnosed, long), 3), 1)
    trace = "".join(f"block {k} at {k % 729}, {k // 729}: #./.. took 0.{k} ms\n" for k in range(500_000))
    within("a trace of 500,000 blocks", seconds(partial(diagnosed, f"{trace}Part 2: {right[-1].sum()}")))

    with tempfile.TemporaryDirectory() as folder:
        (rules := Path(folder, "rules")).write_text(TEXT)
        command = [sys.executable, ROOT / "main.py", "diagnose", rules, "--log", "-"]
        piped = partial(subprocess.run, command, input=log_of(late, FORMS["rows"]).encode(), capture_output=True)
        assert piped().returncode == 1
        whole = median(piped, 3)
        if os.name == "posix":
            worst_cases(rules, right[5].sum())
    within("the same as rows, whole process", whole, 1)
    faster("against stepping to 18 in plain Python", whole, seconds(lambda: twin.grids(TEXT, twin.START, 18)), 2)
