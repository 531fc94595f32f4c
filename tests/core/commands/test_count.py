import json

import pytest

from core.errors import InputError
from core.fractal.view.count_table import parse_iterations
from tests.core.commands.running import RULES
from tests.samples import SAVED_AS, fractal_of, rulebook_path


def test_count(run):
    assert run("count", RULES) == (0, "After 5: 128\nAfter 18: 1965796\n", "")
    assert run("count", RULES, "-n", "0", "--start", "##/#.") == (0, "3\n", "")
    assert json.loads(run("count", RULES, "-n", 5, "--json")[1]) == {"iteration": 5, "count": "128", "side": "18"}
    assert len(run("count", RULES, "-n", "100,000")[1]) > 30_000


@pytest.mark.parametrize("path", SAVED_AS, ids=lambda path: path.stem)
def test_files_as_people_save_them(run, path):
    status, printed, notes = run("count", path, "-n", 18)
    assert (status, printed, bool(notes)) == (0, "2007113\n", path.stem == "example-and-input")


@pytest.mark.parametrize(("typed", "first", "last"), [("0-18", 0, 18), ("7 – 7", 7, 7), ("998..1,003", 998, 1003)])
@pytest.mark.parametrize("start", [".#./..#/###", "#..#/..../.##./#..."])
def test_a_range_is_a_table(run, typed, first, last, start):
    fractal = fractal_of("random-2", start)
    rows = "".join(f"{n},{fractal.side(n)},{fractal.count(n)}\n" for n in range(first, last + 1))
    assert run("count", RULES, "-n", typed, "--start", start) == (0, f"iteration,side,count\n{rows}", "")


def test_a_table_that_cannot_be_finished_is_not_begun(run):
    assert run("count", rulebook_path("example"), "-n", "0-5")[:2] == (2, "")
    assert run("count", RULES, "-n", "0-1000001")[:2] == (2, "")


@pytest.mark.parametrize(("typed", "cause"), [("9-3", "backwards"), ("3-", "no last"), ("1-2-3", "not a whole number")])
def test_ranges_that_are_refused(typed, cause):
    with pytest.raises(InputError, match=cause):
        parse_iterations(typed)


def test_a_table_that_would_fill_the_disk_is_refused(run):
    status, table, message = run("count", RULES, "-n", "0-1000000")
    assert (status, table, "limit is 256 MB" in message) == (2, "", True)
