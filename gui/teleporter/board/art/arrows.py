"""What a hint draws over the board: ghosts, and the swaps of a tempting way."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from core.teleporter.looks.card_forms import SLIM
from core.teleporter.looks.faces import CardFace
from gui.kit.text import CENTRE
from gui.kit.theme import Theme, faded
from gui.teleporter.board.art.cards import draw_card
from gui.teleporter.board.art.fitted_text import draw_name
from gui.teleporter.board.art.primitives import draw_disc, draw_icon, pen, rounded, square

_STEPS, _HEAD, _BADGE, _CLEAR = 60, 11, 21, 34
_INSETS, _SHORTEST = (5, 11, 18), 56  # an arc reaches further into its boxes where it would be too short


def _arc_between(one: QRectF, other: QRectF, bend: float) -> list[QPointF]:
    """From just inside one box to just inside the other. It bows to its left by about `bend`."""
    start, end = one.center(), other.center()
    aside = QLineF(start, end).normalVector().unitVector()
    curve = QPainterPath(start)
    curve.quadTo((start + end) * 0.5 + QPointF(aside.dx(), aside.dy()) * 2 * bend, end)
    points = [curve.pointAtPercent(k / _STEPS) for k in range(_STEPS + 1)]
    for inset in _INSETS:
        cores = [box.adjusted(inset, inset, -inset, -inset) for box in (one, other)]
        arc = [point for point in points if not any(core.contains(point) for core in cores)]
        if arc and QLineF(arc[0], arc[-1]).length() > _SHORTEST:
            return arc
    return points


def clearest_arc(one: QRectF, other: QRectF, badges: list[QPointF]) -> list[QPointF]:
    """The least bent whose own badge keeps clear of these."""

    def clearance(arc: list[QPointF]) -> float:
        return min([_CLEAR, *(QLineF(middle_of(arc), badge).length() for badge in badges)])

    return max((_arc_between(one, other, bend) for bend in (18, -18, 40, -40, 62, -62)), key=clearance)


def middle_of(arc: list[QPointF]) -> QPointF:
    return arc[len(arc) // 2]


def draw_ghost(painter: QPainter, rect: QRectF, face: CardFace, colour: str, style: Theme) -> None:
    """A small, pale copy of a card."""
    outline = rounded(rect, 6)
    painter.strokePath(outline, pen(faded(colour, 0.22), 8))
    painter.fillPath(outline, QColor(style.panel))
    painter.setOpacity(0.8)
    draw_card(painter, rect, face._replace(destination=None, entry=None), SLIM, style)
    painter.setOpacity(1)
    painter.fillPath(outline, faded(colour, 0.1))
    painter.strokePath(outline, pen(colour, 1.8, Qt.PenStyle.DashLine))


def draw_swap(painter: QPainter, arc: list[QPointF], number: int | None, style: Theme) -> None:
    """A swap without a number is refused."""
    colour, middle = style.bad if number is None else style.gold, middle_of(arc)
    draw_arrow(painter, arc, colour, style, both_ways=True)
    draw_disc(painter, middle, _BADGE + 4, style.panel)
    draw_disc(painter, middle, _BADGE, colour)
    if number is None:
        draw_icon(painter, middle, _BADGE * 0.5, "close-thick", style.panel)
    else:
        draw_name(painter, square(middle, _BADGE), str(number), range(10, 14), style.panel, CENTRE)


def draw_arrow(painter: QPainter, arc: list[QPointF], colour: str, style: Theme, *, both_ways: bool = False) -> None:
    """With a rim, which sets it off from whatever it crosses. It is dotted where it goes one way."""
    shaft, heads = QPainterPath(), QPainterPath()
    for points in (arc, arc[::-1])[: 1 + both_ways]:
        behind = next((point for point in points[::-1] if QLineF(point, points[-1]).length() > _HEAD), points[0])
        barbs = (QLineF.fromPolar(_HEAD, QLineF(points[-1], behind).angle() + turn).p2() for turn in (-28, 28))
        heads.addPolygon(QPolygonF([points[-1], *(points[-1] + barb for barb in barbs), points[-1]]))
    shaft.addPolygon(QPolygonF(arc))
    line = Qt.PenStyle.SolidLine if both_ways else Qt.PenStyle.DotLine
    for path in (shaft, heads):
        painter.strokePath(path, pen(faded(style.panel, 0.85), 6))
    painter.strokePath(shaft, pen(colour, 2.8, line))
    painter.strokePath(heads, pen(colour, 2.8))
    painter.fillPath(heads, QColor(colour))
