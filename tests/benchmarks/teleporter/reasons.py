"""Ideas, hints, causes, reviews and strips, through the library and the command line."""

import subprocess
import tempfile
from dataclasses import replace
from itertools import count, islice
from pathlib import Path

from core.teleporter import parse_puzzle, solve
from core.teleporter.reasons.explanation import explain
from core.teleporter.reasons.hints import hint_from
from core.teleporter.reasons.review import wasted_swaps
from core.teleporter.search.budget import Budget
from core.teleporter.strips import strips_of
from resources.levels import LEVELS
from tests.benchmarks.commands import MAIN
from tests.benchmarks.measuring import SEED, at_most, faster, median, report, seconds, span, within
from tests.benchmarks.teleporter.survey import fresh_casts
from tests.core.teleporter.reasons.puzzles import oracle_of, wandering
from tests.twins import reasons
from tests.twins.teleporter import random_puzzle, scrambled


def run():
    against_the_twin([parse_puzzle(text) for text in islice(fresh_casts(), 5)])
    levels([parse_puzzle(level.text()) for level in LEVELS])
    larger_puzzles()
    command()


def against_the_twin(puzzles):
    def plain_ideas(puzzle):
        for rules in (puzzle.rules, *(tuple({*puzzle.rules} - {rule}) for rule in puzzle.rules)):
            reasons.ideas(oracle_of(replace(puzzle, rules=rules)))

    ours = sum(median(lambda puzzle=puzzle: explain(puzzle), 3) for puzzle in puzzles)
    plain = sum(seconds(lambda puzzle=puzzle: plain_ideas(puzzle)) for puzzle in puzzles)
    faster(f"explain {len(puzzles)} fresh puzzles / the plain twin", ours, plain, 2)


def levels(puzzles):
    *others, largest = sorted(median(lambda puzzle=puzzle: hint_from(puzzle, puzzle.start), 3) for puzzle in puzzles)
    within("a first hint with its reason, worst level but the largest", others[-1], 0.1)
    within("the same on the largest", largest, 1)
    answered = [replace(puzzle, answer="FOXTROT") for puzzle in puzzles]
    within("strips, worst level", max(seconds(lambda each=each: strips_of(each, Budget())) for each in answered), 1)
    games = [wandering(puzzle, SEED, 20) for puzzle in puzzles]
    within("a review of 20 swaps, worst level", max(seconds(lambda g=game: list(wasted_swaps(g))) for game in games), 2)


def larger_puzzles():
    for camps in (4, 5, 6):
        puzzles = [parse_puzzle(scrambled(random_puzzle(SEED + k, [3] * camps, "ring"), k, 500)) for k in range(4)]
        hints = []
        worst = max(seconds(lambda p=puzzle, to=hints: to.append(hint_from(p, p.start))) for puzzle in puzzles)
        report(
            f"a first hint in 4 fresh rings of {camps} × 3", f"{sum(map(bool, hints))} had one; {span(worst)} at most"
        )
    fresh = (parse_puzzle(random_puzzle(seed, [3] * 4, "line")) for seed in count(SEED))
    impossible = list(islice((puzzle for puzzle in fresh if solve(puzzle).status == "unsolvable"), 5))
    within("the cause, worst of 5 fresh lines of 4 × 3", max(seconds(lambda p=p: explain(p)) for p in impossible), 1)


def command():
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "puzzle.toml")).write_text(next(fresh_casts()))

        def took(name):
            return median(lambda: subprocess.run([*MAIN, name, path], capture_output=True, check=True), 5)

        at_most("explain as a command, against solve", took("explain"), took("solve"), 2)
