"""Camps, and the teleporters that link them."""

from collections.abc import Sequence
from itertools import pairwise

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen

from core.teleporter.looks.card_forms import SLIM, SQUARE, CardForm
from core.teleporter.looks.colours import mixed
from core.teleporter.looks.faces import CampFace
from core.teleporter.looks.geometry import Box, Point
from core.teleporter.looks.layout import BAN, Layout
from gui.kit.theme import Theme, faded
from gui.teleporter.board.art.cards import radius_of
from gui.teleporter.board.art.fitted_text import draw_name
from gui.teleporter.board.art.primitives import PAPER, colour_of, draw_ban, draw_disc, draw_icon, pen, rounded

_MOST_BANS_APART, _LEAST_HEADER = 4, 112


def camp_radius(form: CardForm) -> float:
    return radius_of(form) + form.padding * 0.7


def draw_camp(
    painter: QPainter,
    rect: QRectF,
    seats: Sequence[QRectF],
    face: CampFace,
    form: CardForm,
    style: Theme,
    *,
    words: bool = True,
) -> None:
    colour, outline = colour_of(face.number, style), rounded(rect, camp_radius(form))
    if style != PAPER:
        for spread in (1.5, 3, 5):
            shadow = rounded(rect.adjusted(-spread / 2, spread / 2, spread / 2, spread), camp_radius(form) + 1)
            shadow.addRect(rect.adjusted(6, 6, -6, -6))  # a hole, since the camp covers its middle
            painter.fillPath(shadow, faded("#000000", 0.09 if style.dark else 0.03))
    painter.fillPath(outline, QColor(colour.card if form is SQUARE else colour.wash))
    header = QRectF(rect.left(), rect.top(), rect.width(), form.header)
    if form is not SQUARE:
        painter.fillPath(outline.intersected(rounded(header.adjusted(-1, -1, 1, 0), 0)), QColor(colour.solid))
        painter.strokePath(outline, pen(style.text if style == PAPER else colour.solid, 1.5))
    elif style == PAPER:
        painter.strokePath(outline, pen(style.text, 1))
    for seat in seats:
        hollow = rounded(seat.adjusted(1, 1, -1, -1), radius_of(form))
        painter.fillPath(hollow, faded(colour.solid, 0.16))
        if style == PAPER:
            painter.strokePath(hollow, pen(style.faint, 0.8, Qt.PenStyle.DashLine))
    _draw_header(painter, header.translated(0, 2 * (form is SQUARE)), face, form, style, words)


def _draw_header(painter: QPainter, header: QRectF, face: CampFace, form: CardForm, style: Theme, words: bool) -> None:
    ink = style.text if form is SQUARE else colour_of(face.number, style).ink
    side, middle = header.height() * (0.76 if form is SLIM else 0.62), header.center().y()
    draw_icon(painter, QPointF(header.left() + form.padding + 3 + side * 0.6, middle), side, face.emblem, ink)
    sign = header.height() * 0.86
    step = sign * 1.08 * min(1, min(_MOST_BANS_APART, header.width() / sign / 2.2) / max(len(face.bans), 1))
    # On a narrow camp the signs stand on the roof, and leave the header to the name.
    roofed = header.width() - step * len(face.bans) < _LEAST_HEADER and form is not SQUARE
    for k, icon in enumerate(reversed(face.bans)):
        centre = QPointF(header.right() - 5 - sign / 2 - k * step, header.top() - 3 if roofed else middle)
        draw_ban(painter, centre, sign, icon, style)
    if words and not (form is SQUARE and face.emblem.startswith("numeric")):
        name = header.adjusted(form.padding + 9 + side * 1.1, 3, -6 - step * len(face.bans) * (not roofed), -3)
        sizes = range(9, 11) if form is SQUARE else range(10, 13 if form is SLIM else 15)
        draw_name(painter, name, face.name, sizes, ink)


def link_path(route: Sequence[Point]) -> QPainterPath:
    """With its corners rounded off."""
    first, *corners, last = points = [QPointF(*point) for point in route]
    path = QPainterPath(first)
    for corner, (before, after) in zip(corners, pairwise(QLineF(*pair) for pair in pairwise(points)), strict=True):
        path.lineTo(before.pointAt(1 - min(0.5, 10 / max(before.length(), 1))))
        path.quadTo(corner, after.pointAt(min(0.5, 10 / max(after.length(), 1))))
    path.lineTo(last)
    return path


def draw_link(painter: QPainter, path: QPainterPath, width: float, style: Theme, lit: str | None = None) -> None:
    """A tube with a pad at each end, half of which the camp covers."""
    slender = width < 9  # and so easily overlooked
    tube = lit or (style.faint if style == PAPER or slender else mixed(style.canvas, style.faint, 0.75))
    if width < 5:  # one of dozens: separate lines are drawn five times as fast as a path
        painter.setPen(QPen(QColor(tube), width))
        painter.drawLines([QLineF(*ends) for part in path.toSubpathPolygons() for ends in pairwise(part.toList())])
        return
    painter.strokePath(path, pen(style.canvas, width + 3))
    painter.strokePath(path, pen(tube, width))
    sparks = pen(style.canvas if style.dark else style.panel, width * 0.36)
    sparks.setDashPattern([0.01, 2.6])
    painter.strokePath(path, sparks)
    for end in (0, 1):
        draw_disc(painter, path.pointAtPercent(end), width * 2.5, tube)


def draw_link_bans(painter: QPainter, box: Box, icons: Sequence[str], style: Theme) -> None:
    for k, icon in enumerate(icons):
        draw_ban(painter, QPointF(box.centre[0] + BAN * (k - (len(icons) - 1) / 2), box.centre[1]), BAN, icon, style)


def draw_ground(painter: QPainter, layout: Layout, camps: int, style: Theme) -> None:
    """Where every two camps are linked, all stand on one pad. A sliding puzzle's lie in a tray."""
    if layout.all_linked or layout.packed:
        whole = QRectF()
        for box in layout.camps[:camps]:
            whole |= QRectF(*box)
        pad = rounded(whole.adjusted(-9, -9, 9, 9), 19)
        painter.fillPath(pad, QColor(style.canvas if style == PAPER else mixed(style.canvas, style.faint, 0.3)))
        if layout.all_linked:
            dashes = pen(style.faint, 2.5, Qt.PenStyle.DashLine)
            dashes.setCapStyle(Qt.PenCapStyle.FlatCap)  # round ends take ten times as long
            painter.strokePath(pad, dashes)
