"""Timing, and printing a figure beside its target."""

import os
import random
import statistics
import time

# Inputs differ from run to run, so that nothing is tuned to them. BENCH_SEED repeats a run.
SEED = int(os.environ.get("BENCH_SEED") or random.randrange(10**6))
print(f"BENCH_SEED={SEED}")


def seconds(work):
    began = time.perf_counter()
    work()
    return time.perf_counter() - began


def median(work, repeats=9):
    return statistics.median(seconds(work) for _ in range(repeats))


def p95(samples):
    return statistics.quantiles(samples, n=20)[-1]


def span(duration):
    return f"{duration:.2f} s" if duration >= 1 else f"{duration * 1000:.3g} ms"


def report(work, measured, target="", met=None):
    verdict = {None: "", True: "met", False: "MISSED"}[met]
    print(f"{work:<58} {measured:<40} {target:<18} {verdict}".rstrip(), flush=True)


def within(work, duration, limit=None):
    report(work, span(duration), *((f"under {span(limit)}", duration < limit) if limit else ()))


def faster(work, duration, baseline, times):
    report(
        work,
        f"{span(duration)}, {baseline / duration:.1f}× as fast as {span(baseline)}",
        f"at least {times}×",
        baseline >= times * duration,
    )


def at_most(work, duration, baseline, times):
    report(
        work,
        f"{span(duration)}, {duration / baseline:.2f} × {span(baseline)}",
        f"at most {times}×",
        duration <= times * baseline,
    )
