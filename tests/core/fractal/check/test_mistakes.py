"""Each family of mistakes as a slow, plain program, whose count or grid must bring its replay up."""

from itertools import islice

import pytest

from core.fractal import Fractal, parse_rulebook
from core.fractal.check.diagnosis import diagnose_log
from core.fractal.check.faulty_steps import FAULTY_STEPS
from core.fractal.check.print_lines import PRINT_LINES
from core.fractal.check.replay import is_worth_replaying, replayed_counts, replayed_grids
from tests.core.fractal.check.programs.printers import on
from tests.core.fractal.check.programs.whole import START, parse
from tests.core.fractal.check.programs.wrong import WRONG, each_block, empty, find, glue, mirror, right, split, turns
from tests.samples import fractal_of
from tests.twins import fractal as twin


def no_mirror(block):
    return turns(block)


def no_turn(block):
    return [block, mirror(block), block[::-1]]


def three_turns(block):
    return turns(block)[:3] + turns(mirror(block))[:3]


def unmatched(tried, *, repeats):
    def step(book, grid):
        last = None

        def replace(block):
            nonlocal last
            found = next((book[way] for way in tried(block) if way in book), last if repeats else None)
            return (last := found or empty(len(block) + 1))

        return each_block(grid, replace)

    return step


def turns_outputs(book, grid):
    table = {}
    for block, output in book.items():
        table.update(zip(turns(block) + turns(mirror(block)), turns(output) + turns(mirror(output)), strict=True))
    return each_block(grid, table.__getitem__)


def skips_the_last_column(book, grid):
    return glue([[*(find(book, b) for b in band[:-1]), empty(len(band[0]) + 1)] for band in split(grid)])


PROGRAMS = [
    *(("unmatched-blank", unmatched(tried, repeats=False)) for tried in (no_mirror, no_turn, three_turns)),
    *(("unmatched-repeats", unmatched(tried, repeats=True)) for tried in (no_mirror, no_turn, three_turns)),
    ("outputs-turned", turns_outputs),
    ("mistyped-start", lambda book, grid: right(book, [".#.", "..#", "#.#"] if len(grid) == 3 else grid)),
    ("last-block-skipped", skips_the_last_column),
    ("last-block-skipped", WRONG["stops_one_block_short"][0]),
    ("stride-of-one", WRONG["forgets_to_multiply"][0]),
    ("three-before-two", WRONG["three_first"][0]),
]


def fifth_grid(step, text):
    grid = START
    for _ in range(5):
        grid = step(parse(text), grid)
    return grid


@pytest.mark.parametrize(("mistake", "step"), PROGRAMS)
def test_part_1_alone_names_the_true_mistake_among_a_few(mistake, step):
    for text in map(twin.random_rulebook, range(4)):
        fractal, grid = Fractal(parse_rulebook(text)), fifth_grid(step, text)
        for log in (f"{on(grid)}", "\n".join(grid)):
            found = diagnose_log(fractal, log)
            ids = [fitting.id for fitting in found.mistakes]
            assert found.correct or (mistake in ids and len(ids) <= 4), (log, ids)


@pytest.mark.parametrize("start", [twin.START, "#..#/..../.##./#..."])
def test_a_tally_of_blocks_counts_as_the_whole_grid_does(start):
    fractal = fractal_of("random-3", start)
    for faulty in FAULTY_STEPS:
        counts = [grid.sum() for grid in islice(replayed_grids(fractal, faulty), 12)]
        for last in (9, 10, 11):
            assert list(replayed_counts(fractal, faulty, last)) == counts[: last + 1], faulty


@pytest.mark.parametrize("seed", range(8))
def test_a_mistake_that_is_not_replayed_has_the_grids_of_a_right_program_or_of_the_one_before(seed):
    fractal, passed_over = Fractal(parse_rulebook(twin.random_rulebook(seed))), 0
    right_grids = [fractal.grid(n).tobytes() for n in range(10)]
    before = None
    for faulty in FAULTY_STEPS:
        grids = [grid.tobytes() for grid in islice(replayed_grids(fractal, faulty), 10)]
        for last in (2, 5, 9):
            if not is_worth_replaying(fractal, faulty, last):
                passed_over += 1
                assert grids[: last + 1] in (right_grids[: last + 1], before[: last + 1]), (faulty, last)
        before = grids
    assert passed_over


@pytest.mark.parametrize("row", [str, list, lambda row: [cell == "#" for cell in row]])
def test_the_line_for_python_prints_what_is_read(row, capsys):
    fractal = fractal_of("random-1")
    for n in range(6):
        exec(PRINT_LINES["Python"], {"grid": [*map(row, twin.rows_of(fractal.grid(n)))]})
    found = diagnose_log(fractal, capsys.readouterr().out)
    assert (found.correct, [seen.iteration for seen in found.understood]) == (True, [*range(6)])
