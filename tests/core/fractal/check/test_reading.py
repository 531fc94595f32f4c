import io
import sys

import numpy as np
import pytest

from core.errors import InputError
from core.fractal.check.log.reading import parse_log, read_grid
from tests.samples import fractal_of, rulebook_path
from tests.twins.fractal import rows_of

FRACTAL = fractal_of("random-2")
GRID = FRACTAL.grid(5)


def saved_by_numpy(**options):
    np.savetxt(file := io.StringIO(), GRID, **options)
    return file.getvalue()


def printings():
    rows, bits = rows_of(GRID), ["".join(map(str, row)) for row in GRID.tolist()]
    for lines in (rows, bits):
        yield from (
            "\n".join(lines),
            "/".join(lines),
            "\r\n".join(lines) + "\r\n",
            str(lines),
            "\n".join(map(" ".join, lines)),
        )
        yield "Iteration 5:\n```\n" + "\n".join(lines) + "\n```\nCells on: 128\n"
        yield "[INFO] step 5 of 18\n" + "\n".join(lines) + "\n128\n"
        yield "\n".join(str(list(line)) for line in lines)
    yield "\n".join(rows).replace("...", "…")
    yield "\n".join(rows).replace("#", "██").replace(".", "░░")
    yield from (str(GRID.tolist()), str(GRID.astype(bool).tolist()), str(GRID.astype(float).tolist()))
    yield from (str([list(row) for row in GRID]), str(list(GRID)), str([tuple(row) for row in GRID.tolist()]))
    yield from (saved_by_numpy(), saved_by_numpy(fmt="%d", delimiter=","))
    for array in (
        GRID,
        GRID.astype(int),
        GRID.astype(np.float32),
        GRID.astype(bool),
        np.array([list(row) for row in rows]),
    ):
        yield from (str(array), repr(array))


@pytest.mark.parametrize("text", list(printings()), ids=lambda text: ascii(text[:24]))
def test_grids_as_people_print_them(text):
    assert np.array_equal(read_grid(text), GRID)


@pytest.mark.parametrize("kind", [int, float, bool, str])
@pytest.mark.parametrize("printer", [str, repr])
def test_a_grid_that_numpy_shortened_is_refused_for_that(kind, printer):
    grid = FRACTAL.grid(9).astype(kind)
    with pytest.raises(InputError, match="numpy has shortened"):
        read_grid(printer(grid))
    with np.printoptions(threshold=sys.maxsize):
        assert np.array_equal(read_grid(printer(grid)), FRACTAL.grid(9))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("##.\n#.\n...", "Row 2"),
        ("##.\n#x.\n...", "“x”"),
        ("1 0 1\n1 2 1\n0 0 0", "“2”"),
        ("", "empty"),
        ("hello", "no grid"),
    ],
)
def test_bad_grids_name_the_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        read_grid(text)


@pytest.mark.parametrize(
    ("log", "limit"),
    [
        (lambda: "\n" * 10_000_001, "10,000,000 lines"),
        (lambda: ("7 " * 4000 + "\n") * 13, "50,000 numbers"),
        (lambda: ("word " * 1900 + "\n") * 230, "2 MB of text"),
    ],
)
def test_a_log_past_a_limit_is_refused_for_that(log, limit):
    with pytest.raises(InputError, match=limit):
        parse_log(log())


def test_a_rulebook_is_no_grid():
    with pytest.raises(InputError, match="rulebook"):
        read_grid(rulebook_path("random-1").read_text())


@pytest.mark.parametrize("count", [110, 160, 101, 11, 1001])
@pytest.mark.parametrize("cells", ["#.", "10"])
@pytest.mark.parametrize("form", ["{}\n{}", "{}\n\n{}\n", "{}\nOn: {}", "{1}\n{0}"])
def test_a_count_beside_a_grid_is_no_row_of_it(form, cells, count):
    text = form.format("\n".join(rows_of(GRID)).translate(str.maketrans("#.", cells)), count)
    assert np.array_equal(read_grid(text), GRID)
    assert [number.value for row in parse_log(text).numbers for number in row] == [count]
