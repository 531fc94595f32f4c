"""A mat to play on, and cards to cut out that fit its seats."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter

from core.teleporter.looks.faces import faces_of
from core.teleporter.looks.geometry import Box
from core.teleporter.looks.layout import Layout, lay_out
from core.teleporter.model.puzzle import Puzzle
from gui.teleporter.board.art.camps_and_links import draw_camp
from gui.teleporter.board.art.cards import draw_card
from gui.teleporter.board.art.primitives import PAPER, pen
from gui.teleporter.board.painting import paint_layout
from gui.teleporter.sharing.sheets import SIDEWAYS, UPRIGHT, Sheet, on_sheets, room_on
from gui.teleporter.sharing.typesetting import Block, Typesetter, height_of

_LEAST_CARD = 34  # 9 mm: a thinner one is hard to cut out and pick up
_LEAST_SCALE_ON_ONE_SHEET, _AMPLE_SCALE = 0.75, 1.5
_MAT_SHARES = (0.72, 0.64, 0.56, 0.48, 0.4)  # of a sheet that holds the cards too
_ROOM_FOR_LOOSE_CAMPS = (2400, 1800)
_CUT_MARGIN = 3
_CARDS = "Cards to cut out, and lay on the mat as the board shows them"


class CutOut(NamedTuple):
    box: Box
    paint: Callable[[QPainter], object]  # in its box, in board units


def mat_and_cards(puzzle: Puzzle, title: str) -> list[Sheet]:
    """On one sheet if the cards are then large enough, or else apart. Failing that, each camp is cut out too."""
    page = room_on()
    typesetter = Typesetter(page.width(), PAPER)

    def headed(what: str, width: float = page.width()) -> list[Block]:
        return Typesetter(width, PAPER).title(title, what, 18)

    for share in _MAT_SHARES:
        layout = lay_out(puzzle, page.width(), share * page.height())
        if layout.scale < _LEAST_SCALE_ON_ONE_SHEET or layout.scale * layout.form.height < _LEAST_CARD:
            break
        if layout.scale > _AMPLE_SCALE and share > _MAT_SHARES[-2]:
            continue
        cards = _cards(puzzle, layout, layout.scale, page)
        blocks = [
            *headed("The mat to play on"),
            _mat(puzzle, layout),
            *typesetter.paragraph(_CARDS, 11, muted=True),
            *cards,
        ]
        if height_of(blocks) <= page.height():
            return [Sheet(title, blocks)]
    mats = []
    for way in (UPRIGHT, SIDEWAYS):
        room = room_on(way)
        heading = headed("The mat to play on", room.width())
        mats.append((lay_out(puzzle, room.width(), room.height() - height_of(heading)), heading, way))
    layout, heading, way = max(mats, key=lambda mat: mat[0].scale * mat[0].form.height ** 0.5)
    if (scale := layout.scale) * layout.form.height >= _LEAST_CARD:
        sheets = on_sheets(title, [*heading, _mat(puzzle, layout)], way)
    else:
        layout = lay_out(puzzle, *_ROOM_FOR_LOOSE_CAMPS)
        scale = min(1, *(0.85 * min(page.width() / box.width, page.height() / box.height) for box in layout.camps))
        camps = [CutOut(box, partial(_draw_camp, puzzle, layout, camp)) for camp, box in enumerate(layout.camps)]
        heading = headed("Camps to cut out, and lay out as the board shows them")
        sheets = on_sheets(title, [*heading, *_in_a_grid(camps, scale, page)])
    return [*sheets, *on_sheets(title, [*headed(_CARDS), *_cards(puzzle, layout, scale, page)])]


def _mat(puzzle: Puzzle, layout: Layout) -> Block:
    rect = QRectF(0, 0, layout.width * layout.scale, layout.height * layout.scale)
    empty = [()] * len(puzzle.camps)
    return Block(rect.height(), lambda painter: paint_layout(painter, rect, puzzle, layout, empty, PAPER))


def _cards(puzzle: Puzzle, layout: Layout, scale: float, page: QSizeF) -> list[Block]:
    seat = next(seat for seats in layout.seats for seat in seats)
    draw = partial(draw_card, rect=QRectF(*seat), form=layout.form, style=PAPER)
    faces = faces_of(puzzle).lettered(numbered=bool(layout.stub))
    return _in_a_grid([CutOut(seat, partial(draw, face=face)) for face in faces], scale, page)


def _draw_camp(puzzle: Puzzle, layout: Layout, camp: int, painter: QPainter) -> None:
    seats = [QRectF(*seat) for seat in layout.seats[camp]]
    draw_camp(painter, QRectF(*layout.camps[camp]), seats, faces_of(puzzle).camps[camp], layout.form, PAPER)


def _in_a_grid(pieces: Sequence[CutOut], scale: float, page: QSizeF) -> list[Block]:
    """Of dashed lines, so that one cut parts two rows."""
    width, height = (max(piece.box[k] for piece in pieces) + 2 * _CUT_MARGIN for k in (2, 3))
    rows = math.ceil(len(pieces) / max(1, page.width() // (width * scale)))
    across = math.ceil(len(pieces) / rows)

    def paint(row: Sequence[CutOut], painter: QPainter) -> None:
        painter.translate((page.width() - across * width * scale) / 2, 0)
        painter.scale(scale, scale)
        for box, paint_piece in row:
            painter.setPen(pen(PAPER.faint, 0.6 / scale, Qt.PenStyle.DashLine))
            painter.drawRect(QRectF(0, 0, width, height))
            painter.save()
            painter.translate(_CUT_MARGIN - box.x, _CUT_MARGIN - box.y)
            paint_piece(painter)
            painter.restore()
            painter.translate(width, 0)

    lines = (pieces[first : first + across] for first in range(0, len(pieces), across))
    return [Block(8, with_next=True), *(Block(height * scale, partial(paint, row)) for row in lines)]
