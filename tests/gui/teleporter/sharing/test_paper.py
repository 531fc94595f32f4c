from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from pypdf import PdfReader

from core.errors import InputError
from core.teleporter import parse_puzzle, solve
from core.teleporter.search.solution import Solution
from gui.kit.theme import DARK, LIGHT
from gui.teleporter.sharing.paper import as_pdf
from gui.teleporter.sharing.picture import as_picture
from tests.samples import ODD_NAMES, ODD_PUZZLE, puzzle_of
from tests.twins.teleporter import random_puzzle

pytestmark = pytest.mark.usefixtures("qapp")


def bare(text):
    """Where a PDF's text has spaces is a reader's guess."""
    return "".join(text.split())


def pages(puzzle, solution, with_solution=False):
    reader = PdfReader(BytesIO(as_pdf(puzzle, solution, with_solution)), strict=True)
    assert reader.metadata.title == puzzle.title
    return [bare(page.extract_text()) for page in reader.pages]


@pytest.mark.parametrize("name", ["guard", "camp-ban", "link-ban", "carrier"])
def test_the_sheets_are_task_mat_cards_and_solution(name):
    puzzle = replace(puzzle_of(name), closing="Nightshade")
    task, mat, cards, answer = pages(puzzle, solution := solve(puzzle), with_solution=True)
    assert pages(puzzle, solution) == [task, mat, cards]
    names, camps = [bare(item.name) for item in puzzle.items], list(map(bare, puzzle.camps))
    rules = [bare(rule.sentence(puzzle.camps)) for rule in puzzle.rules]
    assert all(text in task for text in (bare(puzzle.title), f"Paris{solution.moves}", *names, *camps, *rules))
    assert "https://www.apache.org/licenses/LICENSE-2.0" in task
    assert all(camp in mat for camp in camps)
    assert all(name in cards and name not in mat for name in names)
    assert all(bare(f"{k}. Swap {a} with {b}") in answer for k, (a, b) in enumerate(solution.swaps, 1))
    assert ["Nightshade" in sheet for sheet in (task + mat + cards, answer)] == [False, True]


def test_what_is_long_goes_on_over_pages():
    puzzle = parse_puzzle(random_puzzle(1, [4] * 16, "ring"))
    story = [f"Line {k}." for k in range(120)]
    sheets = pages(replace(puzzle, description="\n".join(story)), Solution("gave_up"))
    assert all(bare(line) in "".join(sheets) for line in story)
    assert max(sheet.count("Line") for sheet in sheets) < 60
    assert any("Campstocutout" in sheet for sheet in sheets)


def test_users_text_stays_text():
    puzzle = parse_puzzle(ODD_PUZZLE)
    assert pages(puzzle, solve(puzzle))[0].startswith(bare(ODD_NAMES[0]) + "<i>")


def test_a_picture_has_title_and_rules_and_the_solution_only_if_asked_for():
    def rows(puzzle, with_solution=False, style=LIGHT):
        image = as_picture(puzzle, solution, with_solution, style)
        return np.array(image.constBits()).reshape(image.height(), -1)

    solution = solve(puzzle := puzzle_of("three-camps"))
    plain, renamed, solved = rows(puzzle), rows(replace(puzzle, title="Other")), rows(puzzle, True)
    assert 0 < np.flatnonzero((plain != renamed).any(axis=1)).max() < len(plain) / 6
    assert len(rows(replace(puzzle, rules=()))) < len(plain) < len(solved)
    assert (solved[: len(plain) - 64] == plain[:-64]).all()
    assert rows(puzzle, style=DARK).mean() < plain.mean()
    with pytest.raises(InputError, match="16,384 pixels"):
        rows(replace(puzzle, description="Line\n" * 500))
