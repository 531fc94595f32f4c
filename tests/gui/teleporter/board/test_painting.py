from dataclasses import replace

import numpy as np
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QImage, QPainter

from core.teleporter import parse_puzzle
from core.teleporter.model.rules import CampBan, Carrier, Conflict, LinkBan
from gui.kit.theme import DARK, LIGHT
from gui.teleporter.board.art.primitives import PAPER
from gui.teleporter.board.painting import paint_board
from tests.samples import puzzle_path

pytestmark = pytest.mark.usefixtures("qapp")


def sample(name):
    return parse_puzzle(puzzle_path(name).read_text())


def painted(puzzle, style=LIGHT, **options):
    image = QImage(600, 400, QImage.Format.Format_RGBX8888)
    image.fill(QColor(style.canvas))
    with QPainter(image) as painter:
        paint_board(painter, QRectF(20, 20, 560, 360), puzzle, style=style, **options)
    return np.array(image.constBits()).reshape(400, 600, 4)[:, :, :3].astype(int)


@pytest.mark.parametrize("name", ["three-camps", "link-ban", "carrier", "eight-hardest"])
def test_a_board_keeps_to_its_rectangle_and_on_paper_has_no_colour(name):
    paper, dark = painted(sample(name), style=PAPER), painted(sample(name), style=DARK)
    assert np.ptp(paper, axis=2).max() == 0 < np.ptp(dark, axis=2).max()
    outside = np.ones((400, 600), bool)
    outside[20:380, 20:580] = False
    assert paper[outside].min() == 255 and paper.min() == 0


@pytest.mark.parametrize("style", [LIGHT, DARK, PAPER], ids=["light", "dark", "paper"])
def test_without_words_or_colour_every_destination_still_looks_different(style):
    puzzle = sample("ring")
    first, *rest = puzzle.items
    boards = [replace(puzzle, items=(replace(first, destination=camp), *rest)) for camp in range(len(puzzle.camps))]
    greys = [painted(board, style=style, words=False).mean(axis=2) for board in boards]
    assert min((abs(a - b) > 50).sum() for k, a in enumerate(greys) for b in greys[:k]) > 30


def test_a_thumbnail_has_no_names():
    puzzle = sample("three-camps")
    renamed = replace(puzzle, camps=("X", "Y", "Z"), items=tuple(replace(item, name="?") for item in puzzle.items))
    assert (painted(puzzle, words=False) == painted(renamed, words=False)).all()
    assert (painted(puzzle) != painted(renamed)).any()


@pytest.mark.parametrize(
    "rule", [CampBan(1, "Toxic"), LinkBan((0, 1), "Toxic"), Carrier("Toxic"), Conflict("Edible", "Helpful", "Toxic")]
)
def test_each_new_kind_of_rule_shows_on_the_board_itself(rule):
    puzzle = sample("three-camps")
    assert (painted(puzzle) != painted(replace(puzzle, rules=(*puzzle.rules, rule)))).any(axis=2).sum() > 40


def test_a_number_alone_gives_no_letter_away():
    puzzle = replace(sample("three-camps"), answer="ANSWER")
    numbers = painted(puzzle, numbered=True)
    assert (numbers != painted(puzzle)).any() and (numbers != painted(puzzle, letters=list("ANSWER"))).any()
    assert (numbers == painted(puzzle, numbered=True, letters=list("ANSWER"))).all()
