"""Little programs are run, and their logs diagnosed. The twin says where each really goes wrong."""

import io
import traceback
from contextlib import redirect_stdout
from functools import cache

import pytest

from core.fractal import Fractal, parse_rulebook
from core.fractal.check.diagnosis import diagnose_log
from tests.core.fractal.check.programs import habits  # noqa: F401 (it adds to WHOLE)
from tests.core.fractal.check.programs.printers import COUNTS, GRIDS, on
from tests.core.fractal.check.programs.talkative import TALKATIVE
from tests.core.fractal.check.programs.whole import WHOLE
from tests.core.fractal.check.programs.wrong import WRONG, right
from tests.twins import fractal as twin


@cache
def fractal_for(text):
    return Fractal(parse_rulebook(text))


@cache
def right_grids(text, last):
    return twin.grids(text, twin.START, last)


def book_of(text):
    return dict(tuple(tuple(side.split("/")) for side in line.split(" => ")) for line in text.splitlines())


def run(program, text, last=5):
    """Its grids from the start on, and its traceback if it stops."""
    book, grids = book_of(text), [twin.START.split("/")]
    try:
        while len(grids) <= last:
            grids.append(program(book, grids[-1]))
    except (LookupError, StopIteration, ValueError):
        return grids, traceback.format_exc()
    return grids, ""


def log_of(grids, stop, printer, first):
    return "\n".join([*(printer(n, rows) for n, rows in enumerate(grids) if n >= first), stop])


def causes(diagnosis):
    return {found.id for found in diagnosis.signs + diagnosis.mistakes}


@pytest.mark.parametrize("name", WRONG)
def test_a_wrong_program_is_caught_where_it_goes_wrong_and_its_cause_named(name):
    program, true_causes = WRONG[name]
    missed = []
    for seed, (style, printer) in enumerate(GRIDS.items()):
        text = twin.random_rulebook(seed)
        (grids, stop), truth = run(program, text), right_grids(text, 5)
        first = next((n for n, rows in enumerate(truth) if grids[n : n + 1] != [rows]), None)
        found = diagnose_log(fractal_for(text), log_of(grids, stop, printer, seed % 2))
        assert (style, found.correct) == (style, first is None)
        # A crash has an iteration only if the log shows it.
        assert found.first_wrong == first or (found.first_wrong is None and len(grids) < 3), style
        if first is not None and not causes(found) & {*true_causes}:
            missed.append((style, causes(found)))
    assert len(missed) <= 3, missed


@pytest.mark.parametrize("name", WRONG)
def test_counts_alone_give_the_first_wrong_count(name, no_replays):
    for seed, (style, printer) in enumerate(COUNTS.items()):
        text = twin.random_rulebook(seed)
        (grids, stop), truth = run(WRONG[name][0], text), right_grids(text, 5)
        wrong = [n for n, rows in enumerate(grids) if on(rows) != on(truth[n])]
        if wrong and not stop and list(map(len, grids)) == list(map(len, truth)):
            found = diagnose_log(fractal_for(text), log_of(grids, stop, printer, seed % 2))
            # Counts that look like sizes, or like no counts at all, are not taken for a column.
            assert found.correct is not True, style
            assert found.first_wrong == wrong[0] or style == "bare" or found.correct is None or on(grids[1]) == 5, style


@pytest.mark.parametrize("style", GRIDS | COUNTS)
def test_a_right_program_is_never_accused(style):
    for seed in range(8):
        text, first, last = twin.random_rulebook(seed), seed % 2, (5, 6 if style in GRIDS else 7, 3, 5)[seed // 2]
        log = log_of(*run(right, text, last), (GRIDS | COUNTS)[style], first)
        found = diagnose_log(fractal_for(text), log)
        assert found.correct, log
        assert {seen.iteration for seen in found.understood} >= {*range(1, last + 1)}, log


@pytest.mark.parametrize("program", TALKATIVE, ids=lambda program: program.__name__)
def test_a_right_program_is_not_accused_for_what_it_prints_along_the_way(program, capsys):
    for seed in range(6):
        text = twin.random_rulebook(seed)
        program(book_of(text))
        found = diagnose_log(fractal_for(text), log := capsys.readouterr().out)
        verdict = None if "KeyboardInterrupt" in log else True
        assert (found.correct, 5 in {seen.iteration for seen in found.understood}) == (verdict, True), log


def run_whole(program, text):
    """What it prints, and the iteration at which it really goes wrong."""
    grids, truth = {0: twin.START.split("/")}, right_grids(text, 9)

    def watch(rows, n=None):
        grids[len(grids) if n is None else n] = list(rows)

    with redirect_stdout(io.StringIO()) as printed:
        try:
            program(text, watch)
        except (LookupError, StopIteration, ValueError):
            print(traceback.format_exc())
            watch([])
    return printed.getvalue(), next((n for n, rows in sorted(grids.items()) if rows != truth[n]), None)


@pytest.mark.parametrize("name", WHOLE)
def test_whole_programs(name):
    program, true_causes = WHOLE[name]
    for seed in range(5):
        log, first = run_whole(program, text := twin.random_rulebook(seed))
        found = diagnose_log(fractal_for(text), log)
        assert found.correct == (first is None), log
        assert found.first_wrong == first or (found.first_wrong is None and "Traceback" in log), log
        assert first is None or causes(found) & {*true_causes}, log
