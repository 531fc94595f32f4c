import re
from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from pypdf import PdfReader
from PySide6.QtCore import QLocale

from core.errors import InputError
from core.progress import Cancelled
from core.teleporter import parse_puzzle
from core.teleporter.collection import read_collection
from core.teleporter.exports.handouts import Handout, handout_of, handouts_of
from core.teleporter.search.solution import Solution
from gui.kit.theme import DARK, LIGHT
from gui.teleporter.sharing.booklet import as_booklet, as_key
from gui.teleporter.sharing.paper import as_pdf
from gui.teleporter.sharing.picture import as_picture
from tests.rounds import answered, holds_answer, write_round
from tests.samples import ODD_NAMES, ODD_PUZZLE, puzzle_of
from tests.twins.teleporter import random_puzzle

pytestmark = pytest.mark.usefixtures("qapp")


def bare(text):
    """Where a PDF's text has spaces is a reader's guess."""
    return re.sub(r"[\s\u200e\u2068\u2069]", "", text)


def sheets_of(pdf):
    return [bare(page.extract_text()) for page in PdfReader(BytesIO(pdf), strict=True).pages]


def metadata_of(pdf):
    reader = PdfReader(BytesIO(pdf))
    return f"{reader.metadata} {reader.xmp_metadata and reader.xmp_metadata.stream.get_data()}"


def pixels(handout, with_solution=False, style=LIGHT):
    image = as_picture(handout, with_solution, style)
    return np.array(image.constBits()).reshape(image.height(), -1)


@pytest.mark.parametrize("name", ["guard", "camp-ban", "link-ban", "carrier"])
def test_the_sheets_are_task_mat_with_cards_and_solution(name):
    handout = handout_of(puzzle := replace(puzzle_of(name), closing="Nightshade"), True)
    task, mat, key = sheets_of(as_pdf(handout, True))
    assert sheets_of(pdf := as_pdf(handout, False)) == [task, mat]
    assert PdfReader(BytesIO(pdf)).metadata.title == puzzle.title
    names, camps = [bare(item.name) for item in puzzle.items], list(map(bare, puzzle.camps))
    rules, par = [bare(rule.sentence(puzzle.camps)) for rule in puzzle.rules], handout.solution.moves
    assert all(text in task for text in (f"Paris{par}", *names, *camps, *rules, "Name", "Yourswaps"))
    assert "https://www.apache.org/licenses/LICENSE-2.0" in task
    assert all(text in mat for text in (*camps, *names))
    assert all(bare(f"{k}. Swap {a} with {b}") in key for k, (a, b) in enumerate(handout.solution.swaps, 1))
    assert ["Nightshade" in sheet for sheet in (task + mat, key)] == [False, True]


def test_a_reader_who_crosses_off_the_printed_strips_gets_the_answer():
    handout = handout_of(puzzle := answered("guard"), True)
    *players, key = sheets_of(as_pdf(handout, True))
    printed = "".join(players).partition("Adashaddsnoletter.")[2]
    for number, (item, strip) in enumerate(zip(puzzle.items, handout.strips.letters, strict=True), 1):
        assert f"{number}{bare(item.name)}{''.join(entry or '–' for entry in strip)}" in printed
    assert "".join(handout.strips.showing(handout.solution.steps)) == "NIGHTOWL"
    assert "Theanswer:Nightowl" in key


def test_paper_and_picture_hold_the_answer_only_with_the_solution():
    handout = handout_of(answered("three-camps"), True)
    pdf = as_pdf(handout, False)
    assert not holds_answer("".join(sheets_of(pdf)) + metadata_of(pdf))
    image = as_picture(handout, False, LIGHT)
    assert not holds_answer("".join(key + image.text(key) for key in image.textKeys()))
    # With the same strips, nothing that a player sees hangs on the answer: not the boxes either.
    other = handout._replace(puzzle=replace(handout.puzzle, answer="Ox"))
    assert np.array_equal(pixels(handout), pixels(other))
    assert not np.array_equal(pixels(handout, True), pixels(other, True))
    assert len(pixels(handout)) > len(pixels(handout_of(puzzle_of("three-camps"))))


def test_what_is_long_goes_on_over_sheets_that_all_have_the_title():
    story = [f"Line {k}." for k in range(120)]
    puzzle = replace(parse_puzzle(random_puzzle(1, [4] * 16, "ring")), title="Crowd", description="\n".join(story))
    sheets = sheets_of(as_pdf(Handout(puzzle, Solution("gave_up")), True))
    assert all(bare(line) in "".join(sheets) for line in story)
    assert max(sheet.count("Line") for sheet in sheets) < 60
    assert any("Campstocutout" in sheet for sheet in sheets)
    assert all("Crowd" in sheet for sheet in sheets)


def test_users_text_stays_text():
    assert sheets_of(as_pdf(handout_of(parse_puzzle(ODD_PUZZLE)), False))[0].startswith(bare(ODD_NAMES[0]) + "<i>")


def test_a_rule_that_begins_with_a_right_to_left_name_reads_from_the_left():
    puzzle = puzzle_of("three-camps")
    puzzle = replace(puzzle, rules=(replace(puzzle.rules[0], one="רעל"),))
    starts = {}

    def note(text, _matrix, text_matrix, *_):
        starts.setdefault(bare(text), text_matrix[4])

    page = PdfReader(BytesIO(as_pdf(handout_of(puzzle), False))).pages[0]
    page.extract_text(visitor_text=note)
    (name,) = (x for text, x in starts.items() if "ע" in text)
    assert name < starts["can'tbewithHelpful"]


@pytest.mark.parametrize(("country", "size"), [("en_GB", (595, 842)), ("en_US", (612, 792))])
def test_a_booklet_has_contents_that_lead_to_each_puzzle_and_its_key_is_apart(tmp_path, country, size):
    collection = handouts_of(read_collection(write_round(tmp_path)), True)
    before = QLocale()
    QLocale.setDefault(QLocale(country))
    try:
        booklet, key = as_booklet(collection), "".join(sheets_of(as_key(collection)))
    finally:
        QLocale.setDefault(before)
    assert tuple(PdfReader(BytesIO(booklet)).pages[0].mediabox[2:]) == size
    contents, *_ = sheets = sheets_of(booklet)
    titles = ["1.First", "2.Second", "3.Third"]
    firsts = [int(re.search(rf"{title}Par\d+·page(\d)", contents)[1]) for title in titles]
    for title, first, end in zip(titles, firsts, [*firsts[1:], len(sheets) + 1], strict=True):
        own = sheets[first - 1 : end - 1]
        assert all(title in sheet for sheet in own)
        assert "Rules" in own[0]
        assert "Yourswaps" in "".join(own)
        assert title in key
    assert not holds_answer(text := "".join(sheets) + metadata_of(booklet))
    assert [secret in text for secret in ("1.Swap", "Wellplayed")] == [False, False]
    assert all(secret in key for secret in ("1.Swap", "Wellplayed", "Nightowl", "oneof2plans"))


def test_a_booklet_can_be_cancelled_while_it_is_drawn(tmp_path):
    def progress(doing, _share):
        if doing.startswith("Drawing sheet 3"):
            raise Cancelled

    with pytest.raises(Cancelled):
        as_booklet(handouts_of(read_collection(write_round(tmp_path))), progress=progress)


def test_a_picture_has_title_and_rules_and_the_solution_only_if_asked_for():
    handout = handout_of(puzzle := puzzle_of("three-camps"))

    def changed(**changes):
        return pixels(handout._replace(puzzle=replace(puzzle, **changes)))

    plain, solved = pixels(handout), pixels(handout, True)
    assert 0 < np.flatnonzero((plain != changed(title="Other")).any(axis=1)).max() < len(plain) / 6
    assert len(changed(rules=())) < len(plain) < len(solved)
    assert (solved[: len(plain) - 64] == plain[:-64]).all()
    assert pixels(handout, style=DARK).mean() < plain.mean()
    with pytest.raises(InputError, match="16,384 pixels"):
        changed(description="Line\n" * 500)
