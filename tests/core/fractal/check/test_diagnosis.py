import io
import sys

import numpy as np
import pytest

from core.errors import InputError
from core.fractal.check.diagnosis import diagnose_count, diagnose_grid
from core.fractal.check.printed_grid import parse_grid
from core.fractal.check.reports import diagnosis_paragraphs
from tests.samples import MISTAKES, fractal_of, rulebook_path
from tests.twins.fractal import rows_of

FRACTAL = fractal_of("random-2")
GRID = FRACTAL.grid(5)


def ids(diagnosis):
    return [mistake.id for mistake in diagnosis.mistakes]


@pytest.mark.parametrize("mistake", MISTAKES)
def test_each_known_mistake(mistake):
    assert ids(diagnose_grid(FRACTAL, 5, parse_grid(MISTAKES[mistake]["grid"]))) == [mistake]
    by_count = diagnose_count(FRACTAL, 5, MISTAKES[mistake]["count"])
    assert by_count.correct if MISTAKES[mistake]["count"] == 128 else ids(by_count) == [mistake]


def test_mistakes_that_need_no_replay():
    assert [ids(diagnose_count(FRACTAL, 5, answer)) for answer in (81, 313, 18**2 - 128)] == [["off-by-one"]] * 2 + [
        ["counted-off"]
    ]
    assert ids(diagnose_grid(FRACTAL, 5, FRACTAL.grid(6))) == ["off-by-one"]


def test_says_where_a_mistake_goes_astray():
    assert diagnose_count(FRACTAL, 5, 134).mistakes[0].iteration == 3


def test_never_guesses():
    diagnosis = diagnose_count(FRACTAL, 5, 7)
    assert (ids(diagnosis), dict(diagnosis.right_counts)) == ([], {0: 5, 1: 6, 2: 16, 3: 38, 4: 81, 5: 128})
    assert "128" not in " ".join(diagnosis_paragraphs(diagnosis, show_counts=False))


def test_the_answer_to_the_other_question_is_recognised():
    assert "It is the right count for iteration 18." in diagnosis_paragraphs(diagnose_count(FRACTAL, 5, 1965796))


def test_past_18_only_off_by_one_is_tried():
    assert ids(diagnose_count(FRACTAL, 1000, FRACTAL.count(999))) == ["off-by-one"]
    inverted = diagnose_count(FRACTAL, 19, FRACTAL.side(19) ** 2 - FRACTAL.count(19))
    assert (ids(inverted), inverted.replayed) == ([], False)


def test_a_replay_that_meets_a_missing_rule_explains_nothing():
    assert ids(diagnose_count(fractal_of("example"), 2, 3)) == []


def test_a_wrong_side_comes_first():
    assert diagnosis_paragraphs(diagnose_grid(FRACTAL, 5, GRID[:17]))[0].startswith(
        "The side is wrong: your grid is 18 × 17"
    )


def test_the_first_wrong_block_is_first_among_blocks():
    grid = GRID.copy()
    grid[[3, 5, 9], [16, 7, 0]] ^= 1
    difference = diagnose_grid(FRACTAL, 5, grid).difference
    assert (difference.first, difference.origin.corner, difference.cells.sum()) == ((7, 5), (6, 3), 3)
    assert difference.origin.match.rule.output.split("/") == rows_of(GRID[3:6, 6:9])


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
    assert np.array_equal(parse_grid(text), GRID)


@pytest.mark.parametrize("kind", [int, float, bool, str])
@pytest.mark.parametrize("printer", [str, repr])
def test_a_grid_that_numpy_shortened_is_refused_for_that(kind, printer):
    grid = FRACTAL.grid(9).astype(kind)
    with pytest.raises(InputError, match="numpy has shortened"):
        parse_grid(printer(grid))
    with np.printoptions(threshold=sys.maxsize):
        assert np.array_equal(parse_grid(printer(grid)), FRACTAL.grid(9))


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
        parse_grid(text)


def test_a_rulebook_is_no_grid():
    with pytest.raises(InputError, match="rulebook"):
        parse_grid(rulebook_path("random-1").read_text())
