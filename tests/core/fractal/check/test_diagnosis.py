import json
from collections import Counter

import numpy as np
import pytest

from core.fractal import MissingRule
from core.fractal.check.diagnosis import diagnose, diagnose_log
from core.fractal.check.log.reading import read_grid
from core.fractal.check.reports import diagnosis_json, diagnosis_text
from core.fractal.check.results import Result
from tests.samples import CASES, MISTAKES, fractal_of
from tests.twins.fractal import rows_of

FRACTAL = fractal_of("random-2")
GRID = FRACTAL.grid(5)
LOGS = json.loads((CASES / "logs/expected.json").read_text())


def ids(diagnosis):
    return [found.id for found in diagnosis.mistakes]


def signs(diagnosis):
    return [found.id for found in diagnosis.signs]


def by_count(n, count, fractal=FRACTAL):
    return diagnose(fractal, [Result(n, count=count)])


def by_grid(n, grid):
    return diagnose(FRACTAL, [Result(n, cells=grid)])


def drawn(*iterations):
    return "".join("\n".join(rows_of(FRACTAL.grid(n))) + "\n\n" for n in iterations)


def read(log):
    return [(seen.iteration, seen.right) for seen in diagnose_log(FRACTAL, log).understood]


@pytest.mark.parametrize("name", LOGS)
def test_the_sample_logs(name):
    expected = LOGS[name]
    found = diagnose_log(fractal_of(expected["rulebook"]), (CASES / f"logs/{name}.log").read_text())
    assert (found.first_wrong, found.correct) == (expected["first_wrong"], name == "right")
    assert found.correct or {*ids(found), *signs(found)} & {*expected["any_of"]}
    assert ("three-before-two" in ids(found)) == (name == "three-first")


@pytest.mark.parametrize("mistake", MISTAKES)
def test_each_known_mistake(mistake):
    assert ids(by_grid(5, read_grid(MISTAKES[mistake]["grid"]))) == [mistake]
    found = by_count(5, MISTAKES[mistake]["count"])
    assert found.correct if MISTAKES[mistake]["count"] == 128 else ids(found)[0] == mistake


def test_mistakes_that_need_no_replay():
    assert [ids(by_count(5, answer)) for answer in (81, 313, 18**2 - 128)] == [["off-by-one"]] * 2 + [["counted-off"]]
    assert ids(by_grid(5, FRACTAL.grid(6))) == ["off-by-one"]
    assert ids(diagnose_log(FRACTAL, f"81\n{FRACTAL.count(17)}")) == ["off-by-one"]


def test_a_count_lists_every_mistake_that_fits_and_says_what_to_print():
    found = diagnose_log(FRACTAL, "134")
    assert [(mistake.id, mistake.iteration) for mistake in found.mistakes[:2]] == [
        ("three-before-two", 3),
        ("never-joined", 2),
    ]
    assert "Print the grid at iterations 0 to 5 to tell these apart" in diagnosis_text(found)


def test_never_guesses():
    found = by_count(5, 7)
    assert (ids(found), signs(found), dict(found.right_counts)) == ([], [], {0: 5, 1: 6, 2: 16, 3: 38, 4: 81, 5: 128})


def test_one_late_grid_is_not_taken_for_the_first_wrong_step():
    found = diagnose_log(FRACTAL, "\n".join(rows_of(fractal_of("random-2", "#../.../...").grid(5))))
    assert (found.first_wrong, found.step_is_known, signs(found)) == (5, False, [])
    assert "any step before this one" in diagnosis_text(found)
    assert "At x" not in diagnosis_text(found)


def test_a_right_result_of_another_iteration_is_called_so():
    assert diagnosis_text(by_count(5, 1965796)).startswith("That is the right count for iteration 18, not for 5.")
    assert diagnosis_text(by_grid(5, FRACTAL.grid(2))).startswith("That is the right grid for iteration 2, not for 5.")
    assert diagnosis_text(diagnose_log(FRACTAL, drawn(7))).startswith("Right: that is iteration 7.")
    assert diagnose_log(FRACTAL, drawn(7), n=5).right_for == 7


def test_past_18_only_off_by_one_is_tried():
    assert ids(by_count(1000, FRACTAL.count(999))) == ["off-by-one"]
    inverted = by_count(19, FRACTAL.side(19) ** 2 - FRACTAL.count(19))
    assert (ids(inverted), inverted.replayed) == ([], False)


def test_an_incomplete_rulebook_is_checked_as_far_as_it_goes():
    example = fractal_of("example")
    found = diagnose_log(example, "1: 4\n2: 12\n3: 20")
    assert (found.correct, "lacks a rule that iteration 3 needs" in diagnosis_text(found)) == (None, True)
    assert signs(diagnose_log(example, "KeyError: '##/#.'")) == ["missing-rule"]
    with pytest.raises(MissingRule):
        by_count(5, 100, example)


def test_a_wrong_side_has_its_keys():
    assert diagnosis_json(by_grid(5, GRID[:17]))["wrong_side"] == {"width": "18", "height": "17", "side": "18"}


def test_the_first_wrong_block_is_first_among_blocks():
    grid = GRID.copy()
    grid[[3, 5, 9], [16, 7, 0]] ^= 1
    report = diagnosis_json(by_grid(5, grid))
    block = report["first_wrong_block"]
    assert (block["x"], block["y"], report["wrong_cells"]) == (6, 3, "3")
    assert (block["expected"], block["found"]) == tuple("/".join(rows_of(cells[3:6, 6:9])) for cells in (GRID, grid))


@pytest.mark.parametrize(
    "log",
    [
        "128\n1965796",
        "128 1965796",
        "(128, 1965796)",
        "Part 1: 128\nPart 2: 1,965,796",
        "Part One\n128\nPart Two\n1 965 796",
        "Advent of Code 2017, day 21\nloaded 108 rules\npart1=128 part2=1965796\nDone in 3.2 s",
        "Example: 12\nAfter 5 iterations: 128\nAfter 18 iterations: 1965796\nProcess finished with exit code 0",
        "12\n128\n1965796",
        "There are 128 pixels on after 5 iterations\nThere are 1965796 pixels on after 18 iterations",
        "Lit after 5 rounds (part1): 128\nLit after 18 rounds (part2): 1965796",
        "day 21, part 1: the number on after 5 steps is 128.\nday 21, part 2: the number on after 18 steps is 1965796.",
        "How many stay on after 5 iterations?\nYour puzzle answer was 128.\nPart Two\nYour puzzle answer was 1965796.",
        "--- Part 1 ---\nPixels after 5 iterations: 128\n--- Part 2 ---\nPixels after 18 iterations: 1965796",
        "A: 128\nB: 1965796",
        "1: 128\n2: 1965796",
        "5: 128\n18: 1965796",
        "{5: 128, 18: 1965796}",
        "Answer 1: 128 (took 12ms)\nAnswer 2: 1965796 (took 4100ms)",
    ],
)
def test_both_answers(log, no_replays):
    assert read(log) == [(5, True), (18, True)]
    assert read(log.replace("796", "797")) == [(5, True), (18, False)]


@pytest.mark.parametrize(
    "key",
    [
        "KeyError: '.#./..#/###'",
        "KeyError: ('.#.', '..#', '###')",
        "KeyError: '.#...####'",
        r"KeyError: '.#.\n..#\n###'",
        "KeyError: ((0, 1, 0), (0, 0, 1), (1, 1, 1))",
        "KeyError: (False, True, False, False, False, True, True, True, True)",
        "KeyError: (np.int64(0), np.int64(1), np.int64(0), 0, 0, 1, 1, 1, 1)",
        "KeyError: '010001111'",
        r"KeyError: b'\x00\x01\x00\x00\x00\x01\x01\x01\x01'",
        f"KeyError: {np.array([0, 1, 0, 0, 0, 1, 1, 1, 1], '<i8').tobytes()}",
        "ValueError: no rule for\n.#.\n..#\n###",
        "no match for .#./..#/###",
        'thread \'main\' panicked at src/main.rs:40:9:\nno rule for [".#.", "..#", "###"]\nnote: run it again',
        'Exception in thread "main" java.lang.IllegalStateException: .#./..#/###\n\tat Day21.step(Day21.java:31)',
    ],
)
def test_a_block_in_a_traceback_is_looked_up(key):
    found = diagnose_log(fractal_of("random-1"), key)
    assert (found.first_wrong, signs(found), found.look_up.block) == (1, ["no-rule"], ".#./..#/###")
    assert "It did not try the block mirrored, turned 90°" in found.signs[0].advice


def test_a_key_that_is_no_block_points_at_the_cut():
    found = diagnose_log(FRACTAL, drawn(0, 1) + "KeyError: ('#..', '.#.')")
    assert (found.first_wrong, signs(found)) == (2, ["bad-block"])


def test_a_block_alone_is_looked_up():
    assert diagnosis_text(diagnose_log(fractal_of("example"), "###/#../.#.")).startswith(
        "“###/#../.#.” matches line 2, turned 180°"
    )
    assert not diagnose_log(fractal_of("example"), "##\n##").correct


def test_another_start():
    assert signs(diagnose_log(FRACTAL, "#..\n.#.\n..#\n\n" + drawn(1, 2))) == ["other-start"]


def test_a_wrong_count_of_a_right_grid():
    assert signs(diagnose_log(FRACTAL, drawn(4, 5) + "127")) == ["miscounted"]


def test_a_log_cut_off_at_either_end_is_not_held_against_the_program():
    assert read(drawn(3, 4, 5)[30:-70]) == [(4, True)]


@pytest.mark.parametrize("stray", [lambda rows: [*rows[:-1], rows[-1] + "\n"], lambda rows: [" " + rows[0], *rows[1:]]])
def test_a_rule_that_was_not_stripped(stray):
    found = diagnose_log(FRACTAL, f"{stray(rows_of(FRACTAL.grid(1)))}\nKeyError: ('#\\n', '##')")
    assert (found.first_wrong, signs(found)) == (1, ["stray-characters"])
    assert read("\n".join(str([row + "\n" for row in rows_of(FRACTAL.grid(n))]) for n in (4, 5))) == [
        (4, True),
        (5, True),
    ]


@pytest.mark.parametrize(
    ("message", "advice"),
    [
        (r"KeyError: ('#\n', '##')", "Strip each line"),
        ("TypeError: 'float' object cannot be interpreted as an integer", "Divide with //"),
        ("TypeError: 'NoneType' object is not subscriptable", "finds no rule"),
        ("TypeError: unhashable type: 'list'", "tuples or strings"),
        ("IndexError: list index out of range", "loops over blocks"),
        (r"AssertionError: 4 is not '\n'", "Print the block"),
    ],
)
def test_an_error_is_quoted_as_it_stands_with_its_usual_cause(message, advice):
    found = diagnose_log(FRACTAL, f"{drawn(0, 1)}\x1b[31m{message}\x1b[0m\n".replace("\n", "\r\n"))
    assert (found.first_wrong, message in found.signs[0].seen, advice in found.signs[0].advice) == (2, True, True)


def numbered(*grids):
    return "".join(f"After iteration {n}:\n" + "\n".join(rows_of(grid)) + "\n" for n, grid in enumerate(grids, 1))


def test_wrong_grids_keep_the_numbers_that_the_program_gives_them():
    assert read(numbered(*[FRACTAL.grid(0)] * 3)) == [(1, False), (2, False), (3, False)]
    log = numbered(FRACTAL.grid(1), FRACTAL.grid(2)[3:], FRACTAL.grid(3)[:4, :4], FRACTAL.grid(2) ^ 1)
    assert read(log) == [(1, True), (2, False), (3, False), (4, False)]
    assert read(log.replace("After iteration", "==").replace(":", " ==")) == read(log)
    assert "It is the end of the right grid" in diagnosis_text(diagnose_log(FRACTAL, log))


@pytest.mark.parametrize(
    ("counts", "cause"),
    [
        ({5: 128, 18: FRACTAL.count(23)}, "not-restarted"),
        ({3: 38, 8: FRACTAL.count(11)}, "not-restarted"),
        ({5: 128, 18: 128 + 1965796}, "running-total"),
        ({1: 6, 2: 22, 3: 60}, "running-total"),
        ({5: 128, 18: 1965796 % 256}, "overflow"),
        ({3: 38, 6: 201, 9: 240, 12: 240, 15: 240}, "not-growing"),
    ],
)
def test_slips_that_only_counts_show(counts, cause):
    found = diagnose_log(FRACTAL, "\n".join(f"iteration {n}: {count} on" for n, count in counts.items()))
    assert ids(found) + signs(found) == [cause]


def test_numbers_in_numpys_wrapping():
    assert read("(np.int64(128), np.uint64(1965796))") == [(5, True), (18, True)]


def test_one_missing_cell_is_no_clipped_output():
    grid = GRID.copy()
    grid[2, GRID[2].argmax()] = 0
    assert "clipped-output" not in signs(diagnose_log(FRACTAL, drawn(4) + "\n".join(rows_of(grid))))
    grid[2::3] = 0
    assert signs(diagnose_log(FRACTAL, drawn(4) + "\n".join(rows_of(grid)))) == ["clipped-output"]


def test_a_column_of_times_is_no_count_where_one_happens_to_be_whole():
    rows = [f"{n:4} | {FRACTAL.side(n):5} | {FRACTAL.count(n):9,} | {n % 3 / 10}" for n in range(1, 19)]
    found = diagnose_log(FRACTAL, "\n".join(["iter | size | on | ms", *rows]))
    assert (found.correct, {seen.iteration for seen in found.understood}) == (True, {*range(1, 19)})


@pytest.mark.parametrize("form", ["{rows}\n#{n}: lights on = {count}\n", "{grid} {count}.0\n"])
def test_counts_beside_right_grids_are_checked_from_the_first(form):
    def log(error):
        steps = ({"n": n, "rows": drawn(n).strip(), "grid": FRACTAL.grid(n)} for n in range(1, 6))
        return "".join(form.format(count=FRACTAL.count(step["n"]) + error, **step) for step in steps)

    assert read(log(0)) == [(n, True) for n in range(1, 6) for _ in ("grid", "count")]
    found = diagnose_log(FRACTAL, log(4))
    assert (found.first_wrong, signs(found)) == (1, ["miscounted"])


def test_a_counter_of_cells_is_read_by_its_key():
    assert read("\n".join(str(Counter(drawn(n).replace("\n", ""))) for n in (4, 5))) == [(5, True)]


def test_what_stands_within_and_after_a_long_trace_is_read():
    trace = "".join(f"step 4, block {k}: #./.. took 0.{k} ms\n" for k in range(3000))
    assert read(f"{trace}{drawn(4)}{trace}Part 1: 127\n{trace}") == [(4, True), (5, False)]


@pytest.mark.parametrize(("n", "width"), [(2, 3), (3, 3), (4, 4), (5, 3)])
def test_a_last_grid_that_is_one_output_wide_is_not_taken_for_a_trace_of_blocks(n, width):
    rows = rows_of(FRACTAL.grid(n)[:, :width])
    for first in (0, n - 1):
        found = diagnose_log(FRACTAL, drawn(*range(first, n)) + "\n".join(rows))
        assert (found.first_wrong, signs(found)) == (n, ["wrong-side"])
    blocks = ["\n".join(rows[at : at + width]) for at in range(0, len(rows), width)]
    assert diagnose_log(FRACTAL, drawn(*range(n)) + "\n\n".join(blocks)).correct is not False
