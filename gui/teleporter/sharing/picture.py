"""A puzzle as one picture: its title, the board at the start, the rules and the strips."""

import math

from PySide6.QtGui import QColor, QImage, QPainter

from core.errors import InputError
from core.teleporter.exports.handouts import Handout
from core.teleporter.exports.wording import ICON_CREDIT, ICON_LICENCE
from gui.kit.theme import Theme
from gui.teleporter.sharing.puzzle_blocks import board, key, rules
from gui.teleporter.sharing.typesetting import Typesetter, height_of, stack
from gui.teleporter.sharing.worksheet import strips_and_boxes

_WIDTH, _MARGIN = 860, 32
_MOST_PIXELS = 16_384  # down its side
_CREDIT = f"{ICON_CREDIT}: {ICON_LICENCE}"


def as_picture(handout: Handout, with_solution: bool, style: Theme) -> QImage:
    puzzle, typesetter = handout.puzzle, Typesetter(_WIDTH - 2 * _MARGIN, style)
    board_height, sharpness = (480, 2) if len(puzzle.items) <= 16 else (680, 3)
    blocks = [
        *typesetter.title(puzzle.title),
        *typesetter.paragraph(puzzle.description),
        board(typesetter, puzzle, board_height),
        *rules(typesetter, handout),
        *strips_and_boxes(typesetter, handout),
        *([*typesetter.heading("Solution"), *key(typesetter, handout)] if with_solution else []),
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
        stack(painter, [*blocks, *typesetter.paragraph(_CREDIT, 9)])  # the credit is in the margin
    return credited(image)


def credited(image: QImage) -> QImage:
    """With the licence of its icons among the texts that a PNG file carries."""
    image.setText("Copyright", _CREDIT)
    return image
