"""The things on the board: cards and camps."""

from enum import Enum, auto
from typing import NamedTuple

from PySide6.QtCore import QEasingCurve, QPointF, QPropertyAnimation, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter
from PySide6.QtWidgets import QGraphicsItem, QGraphicsObject, QStyleOptionGraphicsItem, QWidget

from gui.kit.icons import draw_glyph
from gui.kit.text import RIGHT, as_tooltip, draw_text
from gui.kit.theme import faded, font, theme
from gui.kit.widgets import draw_box
from gui.teleporter.board.layout import TITLE_HEIGHT
from gui.teleporter.board.looks import Look

GLIDE_MS = 260
_RESTING, _GLIDING, _CARRIED = 2, 3, 4


class Mark(Enum):
    NONE = auto()
    HELD = auto()
    PARTNER = auto()
    TARGET = auto()
    CLASH = auto()
    HINT = auto()
    DIMMED = auto()


def _outline(mark: Mark) -> tuple[str, str, float] | None:
    """Its colour, its badge and its width."""
    look = theme()
    return {
        Mark.HELD: (look.accent, "", 2.5),
        Mark.PARTNER: (look.accent, "swap-horizontal", 1.5),
        Mark.TARGET: (look.good, "swap-horizontal-bold", 3.0),
        Mark.CLASH: (look.bad, "close-octagon", 2.5),
        Mark.HINT: (look.gold, "lightbulb-on", 2.5),
    }.get(mark)


class Face(NamedTuple):
    """All that a card says."""

    name: str
    attribute: str
    look: Look
    destination: str | None
    home: bool

    @property
    def route(self) -> str:
        return "anywhere" if self.destination is None else "home" if self.home else f"→ {isolated(self.destination)}"

    def __str__(self) -> str:
        return f"{isolated(self.name)}\n{isolated(self.attribute)} · {self.route}"


def isolated(name: str) -> str:
    """Keeps a name in a right-to-left script from reordering the words around it."""
    return name if name.isascii() else f"\u2068{name}\u2069"


class Card(QGraphicsObject):
    def __init__(self, face: Face, size: QSizeF) -> None:
        super().__init__()
        self.face, self.rect = face, QRectF(QPointF(), size)
        self.mark, self.has_cursor = Mark.NONE, False
        self.seat = QPointF()
        self.setToolTip(as_tooltip(str(face)))
        self.setZValue(_RESTING)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)
        self._glide = QPropertyAnimation(self, b"pos", self)
        self._glide.setDuration(GLIDE_MS)
        self._glide.setEasingCurve(QEasingCurve.Type.OutCubic)
        self._glide.finished.connect(self._settle)

    def set_face(self, face: Face, size: QSizeF) -> None:
        if (face, size) != (self.face, self.rect.size()):
            self.prepareGeometryChange()
            self.face, self.rect = face, QRectF(QPointF(), size)
            self.setToolTip(as_tooltip(str(face)))
            self.update()

    def set_mark(self, mark: Mark, has_cursor: bool) -> None:
        if (mark, has_cursor) != (self.mark, self.has_cursor):
            self.mark, self.has_cursor = mark, has_cursor
            self.update()

    def carry_to(self, position: QPointF) -> None:
        self._glide.stop()
        self.setZValue(_CARRIED)
        self.setOpacity(0.9)
        self.setPos(position)

    def go_to_seat(self, *, glide: bool) -> None:
        self._glide.stop()
        self.setOpacity(1)
        if glide and self.pos() != self.seat:
            self.setZValue(max(self.zValue(), _GLIDING))
            self._glide.setStartValue(self.pos())
            self._glide.setEndValue(self.seat)
            self._glide.start()
        else:
            self.setPos(self.seat)
            self._settle()

    def boundingRect(self) -> QRectF:
        return self.rect.adjusted(-5, -5, 5, 5)

    def paint(self, painter: QPainter, _option: QStyleOptionGraphicsItem, _widget: QWidget | None = None) -> None:
        look, face, rect = theme(), self.face, self.rect
        compact, outline = rect.height() < 40, _outline(self.mark)
        radius = 6 if compact else 9
        painter.setOpacity(0.38 if self.mark is Mark.DIMMED else 1)
        draw_box(painter, rect, radius, look.raised, *((outline[0], outline[2]) if outline else (look.border, 1)))
        inset = 3 if compact else 7
        tile = QRectF(inset, inset, rect.height() - 2 * inset, rect.height() - 2 * inset)
        draw_box(painter, tile, radius - 2, faded(face.look.colour, 0.17))
        draw_glyph(
            painter, tile.adjusted(*(2, 2, -2, -2) if compact else (7, 7, -7, -7)), face.look.glyph, face.look.colour
        )

        badge, ink = (outline[1], outline[0]) if outline and outline[1] else ("check-circle" * face.home, look.good)
        words = rect.adjusted(tile.right() + (5 if compact else 9), 0, -6, 0)
        if badge:
            size = 16 if compact else 18
            top = (rect.height() - size) / 2 if compact else rect.height() - size - 7
            draw_glyph(painter, QRectF(rect.right() - size - 5, top, size, size), badge, ink)
        if compact:
            self._paint_one_line(painter, words.adjusted(0, 0, -18 * bool(badge), 0))
        else:
            self._paint_two_lines(painter, words, 20 * bool(badge))
        if self.has_cursor:
            painter.setOpacity(1)
            draw_box(painter, rect.adjusted(-3, -3, 3, 3), radius + 2, None, look.text, 1.5)

    def _paint_two_lines(self, painter: QPainter, words: QRectF, badge_width: int) -> None:
        face, look, small = self.face, theme(), font(12)
        draw_text(painter, QRectF(words.left(), 7, words.width(), 20), face.name, font(13, bold=True), look.text)
        line = QRectF(words.left(), 27, words.width() - badge_width, 18)
        taken = min(QFontMetrics(small).horizontalAdvance(face.attribute[:60]) + 2, line.width() * 0.48)
        draw_text(painter, QRectF(line.left(), line.top(), taken, 18), face.attribute, small, face.look.colour)
        draw_text(painter, line.adjusted(taken + 5, 0, 0, 0), face.route, small, look.good if face.home else look.muted)

    def _paint_one_line(self, painter: QPainter, words: QRectF) -> None:
        face, small = self.face, font(12)
        route = "" if face.home else face.route
        taken = min(QFontMetrics(small).horizontalAdvance(route[:60]) + 2, words.width() * 0.48)
        draw_text(painter, words.adjusted(0, 0, -taken - 2, 0), face.name, font(12, bold=True), theme().text)
        draw_text(painter, words.adjusted(words.width() - taken, 0, 0, 0), route, small, theme().muted, RIGHT)

    def _settle(self) -> None:
        self.setZValue(_RESTING)


class CampBox(QGraphicsItem):
    def __init__(self) -> None:
        super().__init__()
        self.name, self.rect, self.seats, self.mark = "", QRectF(), [QRectF()], Mark.NONE
        self.setZValue(1)
        self.setCacheMode(QGraphicsItem.CacheMode.DeviceCoordinateCache)

    def set_camp(self, name: str, rect: QRectF, seats: list[QRectF]) -> None:
        if (name, rect, seats) != (self.name, self.rect, self.seats):
            self.prepareGeometryChange()
            self.name, self.rect, self.seats = name, rect, seats
            self.setToolTip(as_tooltip(name))
            self.update()

    def set_mark(self, mark: Mark) -> None:
        if mark is not self.mark:
            self.mark = mark
            self.update()

    def boundingRect(self) -> QRectF:
        return self.rect.adjusted(-3, -3, 3, 5)

    def paint(self, painter: QPainter, _option: QStyleOptionGraphicsItem, _widget: QWidget | None = None) -> None:
        look, outline = theme(), _outline(self.mark)
        draw_box(painter, self.rect.translated(0, 2), 13, faded(QColor(Qt.GlobalColor.black), 0.07))
        draw_box(painter, self.rect, 13, look.panel, *((outline[0], 2) if outline else (look.border, 1)))
        title = QRectF(self.rect.left() + 11, self.rect.top() + 1, self.rect.width() - 22, TITLE_HEIGHT - 1)
        draw_glyph(painter, QRectF(title.left(), title.center().y() - 8, 16, 16), "tent", look.accent)
        draw_text(painter, title.adjusted(22, 0, 0, 0), self.name, font(13, bold=True), look.text)
        for seat in self.seats:
            draw_box(painter, seat.adjusted(2, 2, -2, -2), 8, faded(look.canvas, 0.8))
