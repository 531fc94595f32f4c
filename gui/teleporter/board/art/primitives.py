"""Colours, pens, icons and simple shapes that all parts of a board are drawn with."""

from dataclasses import replace
from functools import cache

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QRawFont, QTransform

from core.icon_font import icon_character, icon_font_file
from core.teleporter.looks.colours import ON_PAPER, CampColour, camp_colour
from gui.kit.theme import LIGHT, Theme

_BLACK, _EM = "#000000", 96
PAPER = replace(LIGHT, canvas="#ffffff", text=_BLACK, muted="#333333", faint="#777777", bad=_BLACK, accent=_BLACK)


def colour_of(camp: int | None, style: Theme) -> CampColour:
    return ON_PAPER if style == PAPER else camp_colour(camp, style.dark)


def square(centre: QPointF, side: float) -> QRectF:
    return QRectF(centre.x() - side / 2, centre.y() - side / 2, side, side)


def rounded(rect: QRectF, radius: float) -> QPainterPath:
    path = QPainterPath()
    path.addRoundedRect(rect, radius, radius)
    return path


def pen(colour: str | QColor, width: float, line: Qt.PenStyle = Qt.PenStyle.SolidLine) -> QPen:
    return QPen(QColor(colour), width, line, Qt.PenCapStyle.RoundCap, Qt.PenJoinStyle.RoundJoin)


def draw_disc(painter: QPainter, centre: QPointF, side: float, fill: str | QColor) -> None:
    painter.fillPath(rounded(square(centre, side), side / 2), QColor(fill))


def draw_icon(painter: QPainter, centre: QPointF, side: float, name: str, colour: str | QColor) -> None:
    """As an outline that fills its square, so that it is equally bold at any scale and on paper."""
    painter.fillPath(QTransform(side, 0, 0, side, centre.x(), centre.y()).map(_outline(name)), QColor(colour))


def draw_ban(painter: QPainter, centre: QPointF, side: float, icon: str, style: Theme) -> None:
    """A road sign. The stroke goes behind the icon, which must stay recognisable."""
    radius = side * 0.46
    draw_disc(painter, centre, side + 1.5, "#ffffff")
    stroke, reach = QPainterPath(), QPointF(radius, radius) * 0.7
    stroke.addEllipse(centre, radius, radius)
    stroke.moveTo(centre - reach)
    stroke.lineTo(centre + reach)
    painter.strokePath(stroke, pen(_BLACK if style == PAPER else "#dc2f3e", side * 0.085))
    shape = QTransform(side * 0.6, 0, 0, side * 0.6, centre.x(), centre.y()).map(_outline(icon))
    painter.strokePath(shape, pen("#ffffff", side * 0.07))
    painter.fillPath(shape, QColor(_BLACK))


@cache
def _outline(name: str) -> QPainterPath:
    """In a square of side 1 around the origin."""
    path = _font().pathForGlyph(_font().glyphIndexesForString(icon_character(name))[0])
    bounds = path.boundingRect()
    side = max(bounds.width(), bounds.height(), 1)
    # A solid shape looks larger than a slender one of the same extent.
    side *= 1.12 if name in ("square", "circle", "circle-outline", "checkbox-blank-outline") else 1
    return QTransform.fromScale(1 / side, 1 / side).map(path.translated(-bounds.center()))


@cache
def _font() -> QRawFont:
    return QRawFont(icon_font_file().read_bytes(), _EM)
