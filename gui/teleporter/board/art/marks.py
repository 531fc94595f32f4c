"""Marks on cards, camps and links. Badges and the widths of lines tell them apart without colour."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter

from gui.kit.theme import Theme, faded
from gui.teleporter.board.art.primitives import draw_disc, draw_icon, pen, rounded
from gui.teleporter.board.feedback import Mark

REACH = 16  # how far outside its thing a mark may be

# The theme's colour, the badge and the line's width.
_LOOKS = {
    Mark.POINTED: ("muted", "", 1.5),
    Mark.HELD: ("accent", "", 3),
    Mark.PARTNER: ("accent", "", 1.6),
    Mark.TARGET: ("good", "swap-horizontal-bold", 3),
    Mark.CLASH: ("bad", "close-thick", 3),
    Mark.FOE: ("bad", "close-thick", 1.6),
    Mark.GUARD: ("good", "shield", 1.6),
    Mark.DESTINATION: ("accent", "map-marker", 2.5),
    Mark.HINT: ("gold", "lightbulb", 3),
}


def mark_colour(mark: Mark, style: Theme) -> str | None:
    return getattr(style, _LOOKS[mark][0]) if mark in _LOOKS else None


def draw_mark(painter: QPainter, rect: QRectF, radius: float, mark: Mark, style: Theme) -> None:
    if colour := mark_colour(mark, style):
        _, badge, width = _LOOKS[mark]
        outline = rounded(rect, radius)
        if width > 2:
            painter.strokePath(rounded(rect.adjusted(-2, -2, 2, 2), radius + 2), pen(faded(colour, 0.22), 5))
        painter.strokePath(outline, pen(colour, width))
        if badge:
            side = 15 if rect.height() < 30 else 19
            corner = rect.topLeft() + QPointF(1, 2)
            draw_disc(painter, corner, side + 3, style.panel)
            draw_disc(painter, corner, side, colour)
            draw_icon(painter, corner, side * 0.58, badge, style.panel)


def draw_cursor(painter: QPainter, rect: QRectF, radius: float, style: Theme) -> None:
    """The outline around the card that has the keyboard focus."""
    painter.strokePath(rounded(rect.adjusted(-4, -4, 4, 4), radius + 4), pen(style.text, 1.8, Qt.PenStyle.DashLine))


def draw_ripple(painter: QPainter, rect: QRectF, radius: float, colour: str, time: float) -> None:
    """A ring that spreads and fades as `time` goes from 0 to 1."""
    spread = (REACH - 3) * (1 - (1 - time) ** 2)
    ring = rounded(rect.adjusted(-spread, -spread, spread, spread), radius + spread)
    painter.strokePath(ring, pen(faded(colour, 0.9 * (1 - time)), 4 - 2.5 * time))
    painter.fillPath(rounded(rect, radius), faded(colour, 0.45 * (1 - time)))
