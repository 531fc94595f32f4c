"""Whole processes: time and peak memory at the usual size, at ten times that, at each limit and past it."""

import os
import resource
import subprocess
import sys
import time
from pathlib import Path

from tests.benchmarks.measuring import SEED, at_most, median, report, span
from tests.samples import ROOT, puzzle_path
from tests.twins.fractal import random_rulebook
from tests.twins.teleporter import random_puzzle

MAIN = [sys.executable, str(ROOT / "main.py")]
# Linux hands a parent's peak memory on to its child, so each command reads its own.
METERED = """import sys, main
status = main.main(sys.argv[1:])
print(*[line.split()[1] for line in open('/proc/self/status') if line.startswith('VmHWM')], file=sys.stderr)
sys.exit(status)"""


def meter(line, folder, status=0, cap=None):
    began = time.perf_counter()
    done = subprocess.run(
        [sys.executable, "-c", METERED, *line.split()],
        cwd=folder,
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        capture_output=True,
        text=True,
        preexec_fn=cap and (lambda: resource.setrlimit(resource.RLIMIT_AS, (cap, cap))),
    )
    duration = time.perf_counter() - began
    assert done.returncode == status, done.stderr
    return duration, f"{span(duration)}, {int(done.stderr.split()[-1]) / 1000:.0f} MB"


def run():
    folder = Path(os.environ["PUZZLESCOPE_HOME"])
    rules = random_rulebook(SEED)
    for name, text in {
        "rules": rules,
        "rules-x10": rules * 10,
        "rules-1MB": rules * (2**20 // len(rules)),
        "rules-2MB": rules * (2**21 // len(rules)),
        "start-64": rules + "start: " + "/".join(["#." * 32] * 64),
        "start-66": rules + "start: " + "/".join(["#." * 33] * 66),
        "three-camps": puzzle_path("three-camps").read_text(),
        "4x3": puzzle_path("4x3-all-0").read_text(),
        "6x3-ring": puzzle_path("6x3-ring-0").read_text(),
        "6x2-free": random_puzzle(SEED, [2] * 6).replace("conflicts =", "#"),
        "16x4": random_puzzle(SEED, [4] * 16, "ring"),
        "17x1": random_puzzle(SEED, [1] * 17),
        "nested": "a = " + "[" * 500_000,
    }.items():
        (folder / name).write_text(text)

    ours = median(lambda: subprocess.run([*MAIN, "count", folder / "rules"], check=True, capture_output=True))
    at_most(
        "count, whole process / import numpy",
        ours,
        median(lambda: subprocess.run([sys.executable, "-c", "import numpy"], check=True)),
        2,
    )
    for line, status in {
        **dict.fromkeys(
            ["count rules", "count rules-x10", "count rules-1MB", "count start-64", "count rules -n 1000000"], 0
        ),
        **{f"render rules -n {n} -o out.{kind}": 0 for kind in ("txt", "npy", "png", "rle") for n in (18, 21, 24)},
        **{f"render rules -n {n} -o out.gif": 0 for n in (18, 1000)},
        "render rules -n 10000 --region 5,5,20000,20000 -o out.npy": 0,
        "render rules -n 18 -o out.txt ": 0,
        "diagnose rules -n 18 --grid out.txt": 0,
        "diagnose rules -n 18 --answer 1": 1,
        "diagnose rules -n 1000000 --answer 1": 1,
        **dict.fromkeys(
            ["solve three-camps", "solve 6x3-ring", "analyze three-camps", "analyze 4x3", "analyze 6x2-free"], 0
        ),
        f"generate --camps 4 --capacity 3 --seed {SEED} -o -": 0,
        f"generate --camps 16 --capacity 4 --seed {SEED} -o -": 0,
        "analyze 16x4": 3,
    }.items():
        report(line, meter(line, folder, status)[1])
    for line in (
        "count rules-2MB",
        "count start-66",
        "count rules -n 1000001",
        "render rules -n 25 -o out.png",
        "render rules -n 10001 --region 0,0,1,1 -o out.png",
        "solve 17x1",
        "solve nested",
        "generate --camps 9 --capacity 8 -o -",
    ):
        duration, figures = meter(line, folder, status=2, cap=2 * 10**9)
        report(f"refused: {line}", figures, "under 1 s in 2 GB", duration < 1)
