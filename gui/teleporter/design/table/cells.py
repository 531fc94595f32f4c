"""What a cell of a table shows, and painting it."""

from functools import lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from core.teleporter.looks.colours import camp_colour
from gui.kit.icons import draw_glyph
from gui.kit.text import LEFT, RIGHT, draw_text
from gui.kit.theme import font, theme
from gui.kit.widgets import draw_box

Ink = Literal["text", "muted", "faint", "accent", "good", "bad", "gold"]

_BADGE, _MARGIN, _GAP = 18, 8, 6


class CellLook(NamedTuple):
    text: str = ""
    glyph: str = ""  # before the text, or in the middle of a cell that has none
    ink: Ink = "text"
    camp: int | None = None  # the glyph is this camp's emblem, in its colours
    size: int = 0  # of the glyph, if not the usual
    box: Literal["off", "on", "hollow"] | None = None  # a tick box round the glyph
    note: str = ""  # a second line
    note_ink: Ink = "muted"
    tag: str = ""  # a word at the right end
    tip: str = ""  # also what a screen reader says


def paint_cell(painter: QPainter, rect: QRectF, cell: CellLook, scale: float, size: int = 13) -> None:
    """From a cached picture: an edit repaints the whole table, and changes few of its cells."""
    if rect.isEmpty():
        return
    ratio = painter.device().devicePixelRatioF()
    shown = CellLook(cell.text[:400], *cell[1:-1])  # without the tip, so that cells which look alike share a picture
    painter.drawPixmap(rect.topLeft(), _picture(shown, rect.width(), rect.height(), scale, size, ratio, theme().dark))


@lru_cache(maxsize=400)
def _picture(
    cell: CellLook, width: float, height: float, scale: float, size: int, ratio: float, _dark: bool
) -> QPixmap:
    picture = QPixmap(round(width * ratio), round(height * ratio))
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.scale(scale, scale)
        _paint_cell(painter, QRectF(0, 0, width / scale, height / scale), cell, size)
    return picture


def _paint_cell(painter: QPainter, rect: QRectF, cell: CellLook, size: int) -> None:
    look = theme()
    ink = getattr(look, cell.ink)
    room = rect.adjusted(_MARGIN, 0, -_GAP, 0)
    if cell.glyph or cell.box:
        side = cell.size or (_BADGE if cell.text else _BADGE + 2)
        left = room.left() if cell.text else rect.center().x() - side / 2
        _paint_badge(painter, QRectF(left, rect.center().y() - side / 2, side, side), cell, ink)
        room.setLeft(left + side + _GAP)
    if cell.tag:
        painter.setFont(face := font(11, bold=True))
        width = painter.fontMetrics().horizontalAdvance(cell.tag) + 2
        draw_text(painter, room.adjusted(0, 0, -_GAP, 0), cell.tag, face, look.accent, RIGHT)
        room.setRight(room.right() - width - 2 * _GAP)
    if cell.note:
        middle = room.center().y()
        below = QRectF(room.left(), middle + 1, room.width(), 16)
        draw_text(painter, below, cell.note, font(12), getattr(look, cell.note_ink), LEFT)
        room = QRectF(room.left(), middle - 17, room.width(), 18)
    if cell.text:
        draw_text(painter, room, cell.text, font(size), ink)


def _paint_badge(painter: QPainter, rect: QRectF, cell: CellLook, ink: str) -> None:
    look = theme()
    if cell.camp is not None:
        colour = camp_colour(cell.camp, look.dark)
        draw_box(painter, rect, 5, colour.solid)
        ink = colour.ink
    elif cell.box == "on":
        draw_box(painter, rect, 5, look.accent)
        ink = look.on_accent
    elif cell.box:
        edge = look.accent if cell.box == "hollow" else look.border
        draw_box(painter, rect.adjusted(0.5, 0.5, -0.5, -0.5), 5, look.raised, edge)
        ink = look.accent
    if cell.glyph:
        inset = 3 if cell.box or cell.camp is not None else 0.5
        draw_glyph(painter, rect.adjusted(inset, inset, -inset, -inset), cell.glyph, ink)
