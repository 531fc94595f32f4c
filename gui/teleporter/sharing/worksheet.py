"""What a player fills in: a name, the strips, the answer's boxes and the swaps."""

import math
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from core.teleporter.exports.handouts import Handout
from core.teleporter.exports.wording import BLANK, STRIPS_HOW
from core.teleporter.search.solution import Solution
from gui.kit.text import CENTRE, RIGHT
from gui.kit.theme import Theme
from gui.teleporter.board.art.fitted_text import draw_name
from gui.teleporter.board.art.primitives import draw_icon, pen, rounded
from gui.teleporter.sharing.typesetting import GUTTER, MOST_ROWS, Block, Typesetter, draw_line, height_of, together

_ENTRY_HEIGHT, _LABEL_HEIGHT, _LEAST_STRIP_WIDTH = 27, 32, 200
_BOX_HEIGHT, _BOX_GAP = 38, 6
_LINE_HEIGHT, _LINES_WITHOUT_PAR, _MOST_LINES_IN_TWO_COLUMNS = 28, 24, 16


class _Entries(NamedTuple):
    """How those of every strip are set."""

    on_a_line: int
    width: float
    size: int  # of their letters


def name_line(typesetter: Typesetter) -> Block:
    def paint(painter: QPainter) -> None:
        draw_name(painter, QRectF(0, 18, 50, 18), "Name", range(9, 14), typesetter.style.text)
        draw_line(painter, 52, typesetter.column(2).width, 34, typesetter.style.muted)

    return Block(38, paint)


def swap_lines(typesetter: Typesetter, solution: Solution, room: float = 0) -> list[Block]:
    """For a solution at par with some to spare, and up to twice as many if there is `room`."""
    heading = typesetter.heading("Your swaps")
    needed = _LINES_WITHOUT_PAR if solution.upper_bound is None else solution.upper_bound * 5 // 4 + 2
    rows = int((room - height_of(heading)) // _LINE_HEIGHT) - 1
    across = 2 if needed <= max(_MOST_LINES_IN_TWO_COLUMNS, 2 * rows) else 3
    lines = max(needed, min(2 * needed, across * min(rows, MOST_ROWS)))
    width, style = typesetter.column(across).width, typesetter.style
    middle, y = (width + 22) / 2, _LINE_HEIGHT - 4

    def paint(number: int, painter: QPainter) -> None:
        draw_name(painter, QRectF(0, y - 14, 17, 16), str(number), range(7, 12), style.muted, RIGHT, bold=False)
        draw_line(painter, 22, middle - 11, y, style.faint)
        draw_icon(painter, QPointF(middle, y - 6), 12, "swap-horizontal", style.faint)
        draw_line(painter, middle + 11, width, y, style.faint)

    cells = [Block(_LINE_HEIGHT, partial(paint, k + 1)) for k in range(lines + -lines % across)]
    return [*heading, *typesetter.in_columns(cells, across)]


def strips_and_boxes(typesetter: Typesetter, handout: Handout) -> list[Block]:
    """Nothing if there is no answer. All strips look alike, and every card has the same box."""
    if not handout.strips:
        return []
    strips, cards = handout.strips.letters, handout.puzzle.items
    length, letters = len(strips[0]), min(max(len(entry) for strip in strips for entry in strip), 4)
    widest, narrowest = 16 + 11 * letters, 9 + 8 * letters
    # Never one column, down which the answer could be read wherever all cards make the same trips.
    across = max(2, int((typesetter.width + GUTTER) // (max(length * widest, _LEAST_STRIP_WIDTH) + GUTTER)))
    column = typesetter.column(across)
    on_a_line = math.ceil(length / math.ceil(length / (column.width // narrowest)))
    width = min(widest, column.width / on_a_line)
    entries = _Entries(on_a_line, width, min(15, int((width - 5) / letters * 1.2)))
    cells = [_strip(column, k + 1, cards[k].name, strip, entries) for k, strip in enumerate(strips)]
    return [
        *typesetter.heading("The cards’ strips"),
        *typesetter.paragraph(STRIPS_HOW, before=3),
        *typesetter.in_rows(cells, across),
        *together([*typesetter.heading("The answer, card by card", 18), *_boxes(typesetter, len(strips), widest + 13)]),
    ]


def _strip(column: Typesetter, number: int, name: str, strip: Sequence[str], entries: _Entries) -> Block:
    style, (across, width, size) = column.style, entries

    def paint(painter: QPainter) -> None:
        _draw_number(painter, QRectF(0, 10, 20, 17), number, style)
        draw_name(painter, QRectF(26, 10, column.width - 26, 17), name, range(10, 13), style.text)
        for place, entry in enumerate(strip):
            row, k = divmod(place, across)
            rect = QRectF(k * width, _LABEL_HEIGHT + row * (_ENTRY_HEIGHT + 3), width, _ENTRY_HEIGHT)
            painter.fillRect(rect, QColor(style.panel))
            painter.setPen(pen(style.faint, 0.8))
            painter.drawRect(rect)
            draw_name(painter, rect, entry or BLANK, range(5, size + 1), style.text, CENTRE, bold=False)

    return Block(_LABEL_HEIGHT + math.ceil(len(strip) / across) * (_ENTRY_HEIGHT + 3), paint)


def _boxes(typesetter: Typesetter, cards: int, width: int) -> list[Block]:
    style = typesetter.style
    across = int((typesetter.width + _BOX_GAP) // (width + _BOX_GAP))

    def paint(numbers: range, painter: QPainter) -> None:
        for k, number in enumerate(numbers):
            box = QRectF(k * (width + _BOX_GAP), 6, width, _BOX_HEIGHT)
            painter.fillPath(outline := rounded(box, 5), QColor(style.panel))
            painter.strokePath(outline, pen(style.muted, 1.2))
            _draw_number(painter, QRectF(box.center().x() - 10, box.bottom() + 3, 20, 17), number, style)

    numbers = range(1, cards + 1)
    return [Block(_BOX_HEIGHT + 28, partial(paint, numbers[k : k + across])) for k in range(0, cards, across)]


def _draw_number(painter: QPainter, rect: QRectF, number: int, style: Theme) -> None:
    painter.fillPath(rounded(rect, 4), QColor(style.accent))
    draw_name(painter, rect, str(number), range(8, 12), style.on_accent, CENTRE)
