"""Right programs are never accused, wrong ones never cleared, and usual outputs get a verdict."""

import json
import random
from itertools import product

import pytest

from core.fractal import Fractal, parse_rulebook
from core.fractal.check.diagnosis import diagnose_log
from core.fractal.check.reports import diagnosis_json, diagnosis_text
from tests.samples import CASES, fractal_of
from tests.twins import fractal as twin
from tests.twins.fractal import rows_of

FRACTAL = fractal_of("random-1")
VERDICTS = json.loads((CASES / "logs/verdicts.json").read_text())

# {a} and {b} are the answers. The styles are model-written, after what each language and runner prints.
ANSWERS = [
    "{a}\n{b}",
    "{a} {b}",
    "{a},{b}",
    "({a}, {b})",
    "[{a}, {b}]",
    "[ {a}, {b} ]",
    "({a},{b})",
    "Some({a})\nSome({b})",
    "Ok(({a}, {b}))",
    "Just {a}\nJust {b}",
    '"{a}"\n"{b}"',
    "{a}.0\n{b}.0",
    "{a}L\n{b}L",
    "{a}n\n{b}n",
    "[1] {a}\n[1] {b}",
    "ans = {a}\nans = {b}",
    "val it : int = {a}\nval it : int = {b}",
    "user=> {a}\nuser=> {b}",
    "Part 1: {a}\nPart 2: {b}",
    "Part 1: {a}, Part 2: {b}",
    "Part 1 {a}\nPart 2 {b}",
    "part1 {a}\npart2 {b}",
    "PART ONE: {a}\nPART TWO: {b:,}",
    "Part I - {a}\nPart II - {b}",
    "Part A: {a}\nPart B: {b}",
    "Part #1: {a}\nPart #2: {b}",
    "part_1 = {a}\npart_2 = {b:_}",
    "p1={a} p2={b}",
    "P1: {a} | P2: {b}",
    "1) {a}\n2) {b}",
    "1. {a}\n2. {b}",
    "#1: {a}\n#2: {b}",
    "[1] {a}\n[2] {b}",
    "a) {a}\nb) {b}",
    "21a: {a}\n21b: {b}",
    "21.1: {a}\n21.2: {b}",
    "21-1 {a}\n21-2 {b}",
    "Day 21.1: {a}\nDay 21.2: {b}",
    "Day 21a: {a}\nDay 21b: {b}",
    "day21: {a} {b}",
    "Day 21: {a} / {b}",
    "Day 21 | {a} | {b} | 1.2s",
    "2017 21 {a} {b}",
    "2017/21 part a: {a}\n2017/21 part b: {b}",
    "Day 21 (1): {a}\nDay 21 (2): {b}",
    "Day21 Part1 {a} 3ms\nDay21 Part2 {b} 812ms",
    "First star: {a}\nSecond star: {b}",
    "⭐ {a}\n⭐⭐ {b}",
    "🎄 Part 1 🎄\n\n{a} (elapsed: 1.23ms)\n\n🎄 Part 2 🎄\n\n{b} (elapsed: 402.1ms)",
    "Part 1: \x1b[1m{a}\x1b[0m (74.1µs @ 10000 samples)\nPart 2: \x1b[1m{b}\x1b[0m (1.2ms @ 815 samples)",
    "Day 21 - Part 1 : {a}\n\tgenerator: 112.4µs,\n\trunner: 41.2µs\n\nDay 21 - Part 2 : {b}\n\tgenerator: 99ns,\n",
    "Day 21 - Part 1 - fast: {a}\nDay 21 - Part 2 - fast: {b}",
    "Star 1: {a}\nStar 2: {b}",
    "Answer 1: {a}\nAnswer 2: {b}",
    "Answer #1: {a}\nAnswer #2: {b}",
    "Answer: {a}\nAnswer: {b}",
    "Solution 1: {a}\nSolution 2: {b}",
    "Result1: {a}\nResult2: {b}",
    "Q1: {a}\nQ2: {b}",
    "Teil 1: {a}\nTeil 2: {b}",
    "Ergebnis: {a}\nErgebnis: {b}",
    "Nach 5 Runden sind {a} Pixel an\nNach 18 Runden sind {b} Pixel an",
    "第一部分: {a}\n第二部分: {b}",
    '{{"part1": {a}, "part2": {b}}}',
    '{{\n  "day": 21,\n  "year": 2017,\n  "part_one": "{a}",\n  "part_two": "{b}",\n  "ms": 812\n}}',
    "{{ part1: {a}, part2: {b} }}",
    "Solution {{ part_1: {a}, part_2: {b} }}",
    "The answer to part 1 is {a}.\nThe answer to part 2 is {b}.",
    "The solution for part one is: {a}\nThe solution for part two is: {b}",
    "After 5 iterations, {a} pixels are on.\nAfter 18 iterations, {b} pixels are on.",
    "{a} pixels stay on after 5 iterations\n{b} pixels stay on after 18 iterations",
    "After five iterations there are {a} lights on\nAfter eighteen iterations there are {b} lights on",
    "Number of pixels on after 5 iterations: {a}\nNumber of pixels on after 18 iterations: {b}",
    "How many pixels stay on after 5 iterations? {a}\nHow many pixels stay on after 18 iterations? {b}",
    "Pixels on (5): {a}\nPixels on (18): {b}",
    "Lit squares: {a}\nLit squares: {b}",
    "Number of #: {a}\nNumber of #: {b}",
    "The 18x18 image has {a} bright spots\nThe 2187x2187 image has {b} bright spots",
    "{a} of 324 pixels are lit\n{b} of 4782969 pixels are lit",
    "size 18, on {a}\nsize 2187, on {b}",
    "n=5 {a}\nn=18 {b}",
    "5 {a}\n18 {b}",
    "5 -> {a}\n18 -> {b}",
    "solve(5) = {a}\nsolve(18) = {b}",
    "Part 1 (5 iterations): {a}\nPart 2 (18 iterations): {b}",
    "Part 1: {a} pixels on after 5 iterations\nPart 2: {b} pixels on after 18 iterations",
    "Part 1: after 5 steps {a}\nPart 2: after 13 more steps {b}",
    "Part 1 (5 iterations): {a}\nPart 2 (13 iterations): {b}",
    "Part 1: [{a}]\nPart 2: [{b}]",
    "np.int64({a})\nnp.int64({b})",
    "Easy: {a}\nHard: {b}",
    "Part 1 & 2: {a} {b}",
    "Part 1:\n{a}\nPart 2:\n{b}",
    "Part 1\n======\nResult: {a}\nTime: 3\n\nPart 2\n======\nResult: {b}\nTime: 2210",
    "Part 1: {a}\nPart 1 took 0.002 seconds\nPart 2: {b}\nPart 2 took 3.51 seconds",
    "Part 1 (0.002s): {a}\nPart 2 (3.51s): {b}",
    "[3 ms] Part 1: {a}\n[2,210 ms] Part 2: {b}",
    "Part 1: {a} in 00:00:00.0031\nPart 2: {b} in 00:00:02.2100",
    "Part 1: {a} [PT0.003S]\nPart 2: {b} [PT2.21S]",
    "{a}\n0.0021\n{b}\n3.5102",
    '"Elapsed time: 12.3 msecs"\n{a}\n"Elapsed time: 4312.9 msecs"\n{b}',
    "  0.000412 seconds (2.31 k allocations: 181.2 KiB)\n{a}\n  1.2 seconds (14.1 M allocations: 1.1 GiB)\n{b}",
    "2017/12/21 06:12:01 Part 1: {a}\n2017/12/21 06:12:04 Part 2: {b}",
    "06:12:01.332 [main] INFO  aoc.Day21 - {a}\n06:12:04.100 [main] INFO  aoc.Day21 - {b}",
    "INFO:root:{a}\nINFO:root:{b}",
    "[src/main.rs:88:5] part1(&rules) = {a}\n[src/main.rs:89:5] part2(&rules) = {b}",
    "| Day | Part | Answer | Time |\n|---|---|---|---|\n| 21 | 1 | {a} | 1 ms |\n| 21 | 2 | {b} | 95 ms |",
    "┌────────┬─────────┐\n│ Part 1 │ {a} │\n│ Part 2 │ {b} │\n└────────┴─────────┘",
]
BEFORE = [
    "",
    "--- Day 21: Fractal Art ---\n",
    "Advent of Code 2017 - Day 21\n############################\n",
    "$ python3 day21.py input21.txt\n",
    "PS C:\\aoc\\2017\\21> dotnet run\n",
    "   Compiling aoc v0.1.0 (/home/me/aoc)\n    Finished `release` profile [optimized] target(s) in 2.41s\n",
    "> aoc2017@1.0.0 start\n> node 21/index.js\n\n",
    "[1 of 1] Compiling Main ( Day21.hs, Day21.o )\nLinking Day21 ...\n",
    "Loaded 108 rules (528 with rotations)\n",
    "12\n",
    "Example: 12\n",
    "After 2 iterations: 12\n",
    "Test passed: 12 == 12\n",
    "Sample:\nPart 1: 12\n\nInput:\n",
    "Day 20\nPart 1: 243\nPart 2: 648\nDay 21\n",
    "AoC 2017 day 21\n",
]
AFTER = [
    "",
    "\nDone in 3.2s",
    "\nElapsed: 3210",
    "\nTotal time: 3210 ms",
    "\n\nreal\t0m3.210s\nuser\t0m3.100s\nsys\t0m0.090s",
    "\npython3 day21.py  3.10s user 0.09s system 99% cpu 3.210 total",
    "\n3.10user 0.09system 0:03.21elapsed 99%CPU (0avgtext+0avgdata 181236maxresident)k",
    "\n\nProcess finished with exit code 0",
    "\n[Done] exited with code=0 in 3.21 seconds",
    "\n\nBUILD SUCCESSFUL in 4s\n2 actionable tasks: 1 executed, 1 up-to-date",
    "\n[success] Total time: 9 s, completed Dec 21, 2017 6:12:04 AM",
    "\nPress any key to continue . . .",
    "\nme@laptop:~/aoc/2017/21$ ",
]
# What programs print in each iteration: {i} is their own number for it.
STEPS = [
    "{i}",
    "{side}",
    "{area}",
    "{on}",
    "{on:,}",
    "{i} {on}",
    "{i} {side}",
    "{i}: {on}",
    "({i}, {on})",
    "{side} {on}",
    "{side}: {on}",
    "{i} {side} {on}",
    "{i},{side},{on}",
    "{i}\t{on}\t{took}",
    "{i} {took}",
    "{i}\n{on}",
    "{side}\n{on}",
    "{on} {off}",
    "{on}/{area}",
    "Iteration {i}",
    "Iteration {i}...",
    "Iteration {i}: {on}",
    "Iteration {i}: {side}",
    "Iteration {i}: {took}",
    "Iteration {i} took {took} ms",
    "Iteration {i} ({side}x{side}): {on} pixels on",
    "Iteration {i}: {blocks} squares",
    "Iteration {i}: {kinds} distinct patterns, {on} lit",
    "Iteration {i}\nPixels on: {on}",
    "iter {i} size {side} count {on}",
    "step {i}/18: {area} pixels, {on} on, {off} off",
    "step {i}: count {blocks}",
    "step {i}: total {kinds}",
    "After {i} iterations: {on}",
    "After round {i} the grid is {side} wide and has {on} lights",
    "Round {i}: dividing {side} into {blocks} blocks",
    "[{i}] size={side} on={on} cache={kinds}",
    "i={i} n={side} sum={on}",
    "gen {i:02}: {on:>8}",
    "size {side}",
    "on: {on}",
    "cache: {kinds}",
    "{kinds}",
    "Enhancing... {i}",
    "{i} iterations done",
    "{grid}",
    "{grid}\n{on}",
    "Iteration {i}:\n{grid}",
]


def verdict(log, fractal=FRACTAL, n=None):
    return diagnosis_json(diagnose_log(fractal, log, n))["verdict"]


@pytest.mark.parametrize("name", VERDICTS)
def test_the_sample_verdicts(name):
    assert verdict(VERDICTS[name]["log"]) in VERDICTS[name]["any_of"]


def usual_outputs(seed, rounds):
    """Each log, with the verdict that it deserves."""
    chance = random.Random(seed)
    for _ in range(rounds):
        fractal = Fractal(parse_rulebook(twin.random_rulebook(chance.randrange(10**6))))
        on = [fractal.count(n) for n in range(24)]
        slips = [(on[5], on[18]), (on[4], on[17]), (on[5], on[23]), (0, 0), (on[6], on[18]), (on[5], on[17])]
        slips += [(on[5] + chance.randint(1, 30), on[18] // 2), (on[5], on[18] + chance.randint(1, 99_999))]
        for style, (a, b) in product(ANSWERS, slips[:1] + chance.sample(slips[1:], 2)):
            answers = style.format(a=a, b=b)
            yield fractal, chance.choice(BEFORE) + answers + chance.choice(AFTER), (a, b) == slips[0]


def talkative_outputs(seed, rounds):
    """Each log, and whether its answers are right. The counts go wrong from some iteration on, or never."""
    chance = random.Random(seed)
    for _ in range(rounds):
        fractal = Fractal(parse_rulebook(twin.random_rulebook(chance.randrange(10**6))))
        for style, fault in ((style, fault) for style in STEPS for fault in (99, chance.choice([1, 2, 3, 4, 7]))):
            on = [count + (n >= fault) * (1 + count // 9) for n, _, count in fractal.counts(0, 18)]
            (shift, early), lines = chance.choice([(0, 0), (1, 0), (0, 1), (1, 1)]), []
            answers = chance.choice(["{}", "Part {1}: {0}", "Answer: {}", "{} pixels are on"])
            plans = [[(1, 5), (1, 18)], [(1, 5), (6, 18)], [(1, 18)]] + [[(1, 5)]] * (fault != 7)
            for first, last in chance.choice(plans):
                for i in range(first, last + 1):
                    side, n = fractal.side(i - early), i - early
                    values = {
                        "side": side,
                        "area": side**2,
                        "off": side**2 - on[n],
                        "blocks": side**2 // (4 + side % 2 * 5),
                    }
                    values |= {
                        "took": chance.randint(0, 1 + side**2 // 999),
                        "kinds": min(i * 2, chance.randint(9, 15)),
                    }
                    grid = "\n".join(rows_of(fractal.grid(n))) + "\n" if "grid}" in style and n < 6 else ""
                    lines.append(style.format(i=i - shift, on=on[n], grid=grid, **values))
                lines.append(answers.format(on[last], 1 + (last == 18)))
            yield fractal, "\n".join(lines), fault == 99


@pytest.mark.parametrize("outputs", [usual_outputs, talkative_outputs])
def test_usual_outputs(outputs, no_replays):
    found = [(log, is_right, diagnose_log(fractal, log).correct) for fractal, log, is_right in outputs(1, 2)]
    assert [log for log, is_right, correct in found if correct is (not is_right)] == []
    assert sum(correct is None for *_, correct in found) < len(found) / 10


@pytest.mark.parametrize(
    ("log", "why"),
    [
        ("Loading 108 rules...\nDone in 12 ms", "no count or grid was found"),
        ("1 4\n2 6\n3 9\n4 12", "no count or grid was found"),
        ("iteration 0: 5 on", "it ends at the start"),
        ("122\n4120", "Line 2: 4,120 may be a count"),
        ("122\n122", "Line 2: 122 may be a count"),
        ("37", "It is right for iteration 3"),
        ("1: 0\n2: 0\n3: 0", "no count or grid was found"),
        ("Part 1: 122\nPart 2: NaN", "Line 2"),
        ("Part 1: 122\nPart 2:", "Line 2: It names a part"),
        ("122\n2.00809e+06", "Line 2"),
        ("122\nKilled", "“Killed” may report a failure"),
        ("Part 1: 122\nlookups: 896807", "Line 2"),
        ("KeyError: 7\n122", "Line 1: The program may have stopped"),
        ("[[['#.', '..'], ['##', '.#']], [['..', '..'], ['##', '##']]]", "not read as a grid"),
    ],
)
def test_cannot_tell_names_the_line_and_what_to_print(log, why):
    found = diagnose_log(FRACTAL, log)
    text, report = diagnosis_text(found), diagnosis_json(found)
    assert (report["verdict"], report["correct"], text[:12], why in text) == ("cannot tell", None, "Cannot tell:", True)
    assert report["print_lines"]["Python"] in text


def test_with_n_the_user_has_said_what_the_last_result_is():
    assert [verdict("glowing 37", n=n) for n in (None, 3, 4)] == ["cannot tell", "right", "wrong"]


def test_a_right_count_clears_chatter_but_no_wrong_grid_under_a_label():
    block = "##..\n#...\n....\n...#\n"
    assert (verdict(f"{block}122"), verdict(f"Iteration 1:\n{block}122")) == ("right", "wrong")


def test_a_count_for_another_iteration_is_right_only_if_it_is_all_the_log():
    seventh = FRACTAL.count(7)
    assert (verdict(f"{seventh}"), verdict(f"i = 4\ni = 5\nAnswer: {seventh}")) == ("right", "wrong")


def test_a_grid_that_lost_its_trailing_spaces_does_not_accuse_a_right_program():
    grids = ("\n".join(row.replace(".", " ").rstrip() for row in rows_of(FRACTAL.grid(n))) for n in range(1, 6))
    assert verdict("".join(f"After step {n}:\n{grid}\n" for n, grid in enumerate(grids, 1)) + "122") == "right"


def test_a_block_alone_is_not_called_right():
    found = diagnose_log(FRACTAL, ".#./..#/###")
    assert (diagnosis_json(found)["verdict"], found.correct, "Right" in diagnosis_text(found)) == (
        "look-up",
        True,
        False,
    )


def test_a_grid_that_is_kept_as_nested_blocks_is_read():
    rows = rows_of(FRACTAL.grid(4))
    blocks = [[[row[x : x + 4] for row in rows[y : y + 4]] for x in (0, 4, 8)] for y in (0, 4, 8)]
    assert diagnosis_text(diagnose_log(FRACTAL, str(blocks))).startswith("Right: that is iteration 4.")


@pytest.mark.parametrize(
    ("log", "n"),
    [
        ("KeyError: '##/#.'", None),
        ("Part 1: 122\nIndexError: list index out of range", None),
        ("1: 7\n2: 14\nIndexError: list index out of range", 3),
        ("KeyError: '.#./..#/###'", 1),
    ],
)
def test_a_crash_has_an_iteration_only_if_the_log_shows_it(log, n):
    found = diagnose_log(FRACTAL, log)
    assert (found.correct, found.first_wrong) == (False, n)


def test_no_grid_is_asked_for_that_was_given():
    other = "\n".join(rows_of(fractal_of("random-2").grid(5)))
    assert "Print the grid at iterations 0 to 4 " in diagnosis_text(diagnose_log(FRACTAL, other))
