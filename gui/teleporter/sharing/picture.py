"""A puzzle as one picture: its title, the board at the start, and the rules."""

import math

from PySide6.QtGui import QColor, QImage, QPainter

from core.errors import InputError
from core.teleporter.exports.wording import ICON_CREDIT, ICON_LICENCE
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.search.solution import Solution
from gui.kit.theme import Theme
from gui.teleporter.sharing.typesetting import Typesetter, height_of, stack

_WIDTH, _MARGIN = 860, 32
_MOST_PIXELS = 16_384  # down its side


def as_picture(puzzle: Puzzle, solution: Solution, with_solution: bool, style: Theme) -> QImage:
    typesetter = Typesetter(puzzle, solution, _WIDTH - 2 * _MARGIN, style)
    board_height, sharpness = (480, 2) if len(puzzle.items) <= 16 else (680, 3)
    blocks = [
        *typesetter.opening(),
        typesetter.board(board_height),
        *typesetter.rules(),
        *(typesetter.answer() if with_solution else []),
    ]
    height = math.ceil(height_of(blocks) + 2 * _MARGIN) * sharpness
    if height > _MOST_PIXELS:
        raise InputError(
            f"The picture would be over {_MOST_PIXELS:,} pixels high. Export the puzzle for paper instead."
        )
    image = QImage(_WIDTH * sharpness, height, QImage.Format.Format_RGB32)
    image.fill(QColor(style.canvas))
    with QPainter(image) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(sharpness, sharpness)
        painter.translate(_MARGIN, _MARGIN)
        stack(painter, [*blocks, *typesetter.icon_credit()])  # the credit is in the margin
    return credited(image)


def credited(image: QImage) -> QImage:
    """With the licence of its icons among the texts that a PNG file carries."""
    image.setText("Copyright", f"{ICON_CREDIT}: {ICON_LICENCE}")
    return image
