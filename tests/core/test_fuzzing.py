"""Whatever the parsers are given, only InputError may come out, and what they accept must be usable."""

from contextlib import suppress

from hypothesis import given
from hypothesis import strategies as st

from core.errors import InputError
from core.fractal import Fractal, parse_rulebook
from core.fractal.check.diagnosis import diagnose_log
from core.fractal.check.log.reading import read_grid
from core.fractal.check.reports import diagnosis_json, diagnosis_text
from core.fractal.rules.editing import with_start
from core.fractal.view.camera import Camera
from core.fractal.view.places import parse_place, parse_region
from core.numbers import parse_integer
from core.teleporter import parse_puzzle
from core.teleporter.model.file.writing import write_puzzle
from tests.samples import CASES, fractal_of, puzzle_path, rulebook_path

FRACTAL = fractal_of("random-1")
PIECES = [*"#./ \n\r\t,[]{}()\"'=01²٣…-\0\ud800", "=>", "start:", "True", "...", "view ", "9" * 30, "name", "[[camps]]"]
SCRAPS = st.lists(st.sampled_from(PIECES), max_size=12).map("".join) | st.text(max_size=5)


@st.composite
def damaged(draw, *texts):
    text = draw(st.sampled_from(texts))
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(text)))
        text = text[:at] + draw(SCRAPS) + text[at + draw(st.integers(0, 8)) :]
    return text


@given(damaged(rulebook_path("carpet").read_text(), "start: #./.#\n" + rulebook_path("example").read_text()))
def test_rulebooks(text):
    with suppress(InputError):
        rulebook = parse_rulebook(text)
        assert Fractal(rulebook).count(0) == rulebook.start.count("#")
        assert with_start(rulebook, "##/#.").start == "##/#."


@given(damaged(puzzle_path("three-camps").read_text(), puzzle_path("ring").read_text()))
def test_puzzles(text):
    with suppress(InputError):
        puzzle = parse_puzzle(text)
        assert parse_puzzle(write_puzzle(puzzle).encode().decode()) == puzzle


@given(damaged("#./.#", "[[1 0]\n [0 1]]", "array([[ True, False]])", "['#.', '.#']", "[[1., 0.]]", ""))
def test_grids(text):
    with suppress(InputError):
        grid = read_grid(text)
        assert (grid.ndim, grid.max() <= 1) == (2, True)


@given(damaged(*(path.read_text() for path in sorted(CASES.glob("logs/*.log"))), "Part 1: 122", "1 7\n2 14\n3 37"))
def test_logs(text):
    with suppress(InputError):
        found = diagnose_log(FRACTAL, text)
        assert diagnosis_text(found)
        assert diagnosis_json(found)["first_wrong"] is None or not found.correct


@given(damaged("104, 77", "view 18 9.5 3 4", "0,0,8,8", "2,606,275", "#./..", ""))
def test_typed_text(text):
    with suppress(InputError):
        assert parse_place(text, FRACTAL, 18, Camera(500)).camera.size > 0
    with suppress(InputError):
        assert min(parse_region(text)) >= 0
    with suppress(InputError):
        assert parse_integer(text) >= 0
