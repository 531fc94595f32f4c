"""What a cell of a table shows, and painting it."""

from functools import lru_cache
from typing import Literal, NamedTuple

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QFontMetrics, QPainter, QPixmap

from core.errors import printable
from core.teleporter.looks.colours import camp_colour
from gui.kit.icons import draw_glyph
from gui.kit.text import LEFT, RIGHT, draw_text
from gui.kit.theme import font, theme
from gui.kit.widgets import draw_box

Ink = Literal["text", "muted", "faint", "accent", "good", "bad", "gold"]

_BADGE, _MARGIN, _GAP = 18, 8, 6
_LINE, _NOTE_HEIGHT, _LONGEST_TEXT = 18, 16, 400
_WRAPPED = LEFT | Qt.AlignmentFlag.AlignAbsolute | Qt.TextFlag.TextWordWrap


class CellLook(NamedTuple):
    text: str = ""
    glyph: str = ""  # before the text, or in the middle of a cell that has none
    ink: Ink = "text"
    camp: int | None = None  # the glyph is this camp's emblem, in its colours
    size: int = 0  # of the glyph, if not the usual
    box: Literal["off", "on", "hollow"] | None = None  # a tick box round the glyph
    note: str = ""  # one or more lines below the text
    note_ink: Ink = "muted"
    tag: str = ""  # a word at the right end
    wraps: bool = False  # the text may take several lines
    lit: bool = False  # the text stands on a plate of the accent colour
    tip: str = ""  # also what a screen reader says


def paint_cell(painter: QPainter, rect: QRectF, cell: CellLook, scale: float, size: int = 13) -> None:
    """From a cached picture: an edit repaints the whole table, and changes few of its cells."""
    if rect.isEmpty():
        return
    ratio = painter.device().devicePixelRatioF()
    shown = cell._replace(text=cell.text[:_LONGEST_TEXT], tip="")  # so that cells which look alike share a picture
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


def wrapped_height(cell: CellLook, width: float) -> float:
    """At a scale of 1."""
    return _text_height(cell, _room_for_text(QRectF(0, 0, width, 0), cell), 13) + _notes_height(cell) + _MARGIN


def _paint_cell(painter: QPainter, rect: QRectF, cell: CellLook, size: int) -> None:
    look = theme()
    ink = getattr(look, cell.ink)
    if cell.glyph or cell.box:
        side = _badge_side(cell)
        left = rect.left() + _MARGIN if cell.text else rect.center().x() - side / 2
        _paint_badge(painter, QRectF(left, rect.center().y() - side / 2, side, side), cell, ink)
    if cell.tag:
        colour = look.bad if cell.ink == "bad" else look.accent
        draw_text(painter, rect.adjusted(0, 0, -2 * _GAP, 0), cell.tag, font(11, bold=True), colour, RIGHT)
    if cell.lit:
        draw_box(painter, rect.adjusted(2, 3, -2, -3), 5, look.accent)
        ink = look.on_accent
    room = _room_for_text(rect, cell)
    if cell.note:
        height = _text_height(cell, room, size)
        room = QRectF(room.left(), room.center().y() - (height + _notes_height(cell)) / 2, room.width(), height)
        for number, note in enumerate(cell.note.split("\n")):
            below = QRectF(room.left(), room.bottom() + number * _NOTE_HEIGHT, room.width(), _NOTE_HEIGHT)
            draw_text(painter, below, note, font(12), getattr(look, cell.note_ink), LEFT)
    if cell.wraps:
        painter.setFont(font(size))
        painter.setPen(ink)
        painter.drawText(room, _WRAPPED, printable(cell.text))
    elif cell.text:
        draw_text(painter, room, cell.text, font(size, bold=cell.lit), ink)


def _badge_side(cell: CellLook) -> int:
    return cell.size or (_BADGE if cell.text else _BADGE + 2)


def _room_for_text(rect: QRectF, cell: CellLook) -> QRectF:
    badge = _badge_side(cell) + _GAP if cell.glyph or cell.box else 0
    tag = QFontMetrics(font(11, bold=True)).horizontalAdvance(cell.tag) + 2 + 2 * _GAP if cell.tag else 0
    return rect.adjusted(_MARGIN + badge, 0, -_GAP - tag, 0)


def _text_height(cell: CellLook, room: QRectF, size: int) -> float:
    if not cell.wraps:
        return _LINE
    text = printable(cell.text[:_LONGEST_TEXT])
    return QFontMetrics(font(size)).boundingRect(0, 0, int(room.width()), 0, _WRAPPED, text).height()


def _notes_height(cell: CellLook) -> int:
    return _NOTE_HEIGHT * (1 + cell.note.count("\n")) if cell.note else 0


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
