"""`solve` against the quicker of plain A* and clingo, on the bench cases and on fresh puzzles of their shapes."""

import multiprocessing
import os
import statistics
import time

from core.teleporter import parse_puzzle, solve
from core.teleporter.survey.analysis import swaps_needed
from tests.benchmarks.measuring import SEED, report, span, within
from tests.benchmarks.teleporter.clingo_model import Task, with_clingo
from tests.benchmarks.teleporter.plain_astar import fewest_moves
from tests.samples import CASES, puzzle_path
from tests.twins.teleporter import Oracle, random_puzzle

# A peer that is cut off counts as having taken this long, which understates the ratio.
PATIENCE = float(os.environ.get("BENCH_PATIENCE", "8"))
NO_PEER_SETTLES = ("6x4-all-1", "8x4-all-0", "10x3-all-0", "6x3-ring-1")


def timed_peer(name, text, results):
    began = time.perf_counter()
    moves = fewest_moves(Oracle(text)) if name == "A*" else with_clingo(Task(text))
    results.send((time.perf_counter() - began, name, moves))


def quicker_peer(text):
    best = (PATIENCE, None, None)
    for name in ("A*", "clingo"):
        ours, theirs = multiprocessing.Pipe()
        process = multiprocessing.get_context("fork").Process(target=timed_peer, args=(name, text, theirs))
        process.start()
        if ours.poll(best[0] + 0.1):
            best = min(best, ours.recv(), key=lambda result: result[0])
        process.kill()
        process.join()
    return best


def timed_solve(text, **limits):
    began = time.perf_counter()
    solution = solve(parse_puzzle(text), **limits)
    assert solution.swaps is None or Oracle(text).replays(solution.swaps)
    return time.perf_counter() - began, solution


def race(group, texts):
    ratios, slowest = [], 0
    for name, text in texts.items():
        ours, solution = timed_solve(text, time_limit=PATIENCE)
        theirs, peer, moves = quicker_peer(text)
        assert not peer or solution.status == "gave_up" or moves == solution.moves, name
        slowest = max(slowest, ours)
        if theirs > 0.1 and (peer or solution.status != "gave_up"):
            ratios += [theirs / ours] if peer or theirs / ours >= 2 else []
            report(
                f"  {name}: {solution.moves or solution.status}",
                f"{span(ours)}, {theirs / ours:.1f}× {peer or 'the cut-off'}",
            )
        elif theirs > 0.1:
            report(f"  {name}", "nobody settles it in time")
    mean = statistics.geometric_mean(ratios)
    report(f"solve, {group}: geometric mean of {len(ratios)}", f"{mean:.1f}×", "at least 10×", mean >= 10)
    report(f"solve, {group}: least", f"{min(ratios):.1f}×", "at least 2×", min(ratios) >= 2)
    return slowest


def run():
    sliding = timed_solve(puzzle_path("eight-hardest").read_text())
    assert sliding[1].moves == 31
    within("solve the 8-puzzle's hardest position", sliding[0], 0.3)
    cases = {path.stem: path.read_text() for path in sorted((CASES / "bench").iterdir())}
    slowest = race("bench cases", {name: text for name, text in cases.items() if name not in NO_PEER_SETTLES})
    within("slowest bench case that any peer settles", slowest, 2)
    fresh = {}
    for shape in sorted({name.rsplit("-", 1)[0] for name in cases}):
        size, links = shape.split("-")
        camps, capacity = map(int, size.split("x"))
        fresh |= {f"{shape}, seed {seed}": random_puzzle(seed, [capacity] * camps, links) for seed in (SEED, SEED + 1)}
    race("fresh puzzles", fresh)
    for name in NO_PEER_SETTLES:
        ours, solution = timed_solve(cases[name])
        report(
            f"{name}, which no peer settles",
            f"{span(ours)}, {swaps_needed(solution) if solution.lower_bound else solution.status}",
            "a stretch",
            solution.status != "gave_up",
        )
