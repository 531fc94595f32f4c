"""The best solutions found in a few seconds, on fresh puzzles that are too large to be sure of settling."""

import statistics
import time
from itertools import product

import rustworkx

from core.teleporter import parse_puzzle
from core.teleporter.search.solver import solve_gradually
from tests.benchmarks.measuring import SEED, report, span, within
from tests.core.teleporter.search.cases import large_text
from tests.twins.teleporter import Oracle

LINKS = ("all", "ring", "line", "star", "grid")
SIZES = ((16, 1), (16, 2), (8, 4), (12, 3), (16, 4))


def with_rustworkx(puzzle, keep_seats=True):
    """Token swapping with a node for each seat. It does better if an item that starts at home keeps its seat."""
    graph, camps = rustworkx.PyGraph(), puzzle.start
    graph.add_nodes_from(range(len(camps)))
    seats = range(len(camps))
    graph.add_edges_from_no_data([(a, b) for a in seats for b in seats if (camps[a], camps[b]) in puzzle.linked])
    ends = {seat: seat for seat in seats if keep_seats and camps[seat] == puzzle.destinations[seat]}
    for seat in set(seats) - set(ends):
        ends[seat] = next(k for k in seats if camps[k] == puzzle.destinations[seat] and k not in ends.values())
    return len(rustworkx.graph_token_swapper(graph, ends, trials=64, seed=SEED))


def timed(text, limit):
    """The last result, and the seconds to the first solution and to the end."""
    began, first = time.perf_counter(), None
    for result in solve_gradually(parse_puzzle(text), time_limit=limit):
        if first is None and result.best_swaps is not None:
            first = time.perf_counter() - began
    ended = time.perf_counter() - began
    assert result.best_swaps is None or Oracle(text).replays(result.best_swaps)
    return result, first or ended, ended


def cases(sizes, conflicts):
    for k, (links, (camps, capacity)) in enumerate(product(LINKS, sizes)):
        yield links, f"  {camps}×{capacity} {links}", large_text(SEED + k, camps, capacity, links, conflicts)


def without_conflicts():
    ratios, plainly, floors, firsts, ends = [], [], [], [], []
    for _, name, text in cases(SIZES, conflicts=False):
        (result, first, ended), theirs = timed(text, 2), with_rustworkx(parse_puzzle(text))
        ratios.append(result.upper_bound / theirs)
        plainly.append(result.upper_bound / with_rustworkx(parse_puzzle(text), keep_seats=False))
        floors.append(result.lower_bound / theirs)
        firsts.append(first)
        ends.append(ended)
        report(name, f"{result.lower_bound} to {result.upper_bound} swaps in {span(ended)}; rustworkx {theirs}")
    report("no conflicts, 2 s: longest / rustworkx", f"{max(ratios):.2f}×", "at most 1×", max(ratios) <= 1)
    saved = 1 - statistics.mean(ratios)
    report("no conflicts, 2 s: shorter than rustworkx, mean", f"{saved:.0%}", "at least 15%", saved >= 0.15)
    report("no conflicts: the most that the bounds leave possible", f"{1 - statistics.mean(floors):.0%}")
    report("no conflicts: shorter than rustworkx with seats in order", f"{1 - statistics.mean(plainly):.0%}")
    within("no conflicts: slowest first solution", max(firsts), 1)
    within("no conflicts: slowest return from a limit of 2 s", max(ends), 2.5)


def with_conflicts():
    ratios, met, firsts = [], 0, []
    for links, name, text in cases(SIZES[1:], conflicts=True):
        result, first, ended = timed(text, 5)
        if result.best_swaps is None:
            report(name, f"at least {result.lower_bound} swaps; no solution found", "a solution", False)
            continue
        ratios.append(result.upper_bound / max(result.lower_bound, 1))
        firsts.append(first)
        most = 1.5 if links == "ring" else 1.25
        met += ratios[-1] <= most
        found = f"{result.lower_bound} to {result.upper_bound} swaps in {span(ended)}, {ratios[-1]:.2f}×"
        report(name, found, f"at most {most}×", ratios[-1] <= most)
    count = len(LINKS) * len(SIZES[1:])
    report("conflicts, 5 s: near enough to the bound", f"{met} of {count}", "all", met == count)
    report("conflicts, 5 s: best found / bound, mean", f"{statistics.mean(ratios):.2f}×")
    within("conflicts: slowest first solution", max(firsts))


def run():
    without_conflicts()
    with_conflicts()
