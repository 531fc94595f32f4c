"""What a hint draws over the board: the swaps of a tempting way, and the way to a ghost."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from gui.kit.text import CENTRE
from gui.kit.theme import Theme, faded
from gui.teleporter.board.art.fitted_text import draw_name
from gui.teleporter.board.art.primitives import draw_disc, draw_icon, pen, square

_STEPS, _HEAD, _BADGE = 60, 11, 21


def arc_between(one: QRectF, other: QRectF, bend: float) -> list[QPointF]:
    """From just inside one box to just inside the other. It bows to its left by about `bend`."""
    start, end = one.center(), other.center()
    aside = QLineF(start, end).normalVector().unitVector()
    curve = QPainterPath(start)
    curve.quadTo((start + end) / 2 + QPointF(aside.dx(), aside.dy()) * 2 * bend, end)
    points = [curve.pointAtPercent(k / _STEPS) for k in range(_STEPS + 1)]
    insets = [(box, min(box.height() * 0.25, 16)) for box in (one, other)]
    cores = [box.adjusted(inset, inset, -inset, -inset) for box, inset in insets]
    outside = [point for point in points if not any(core.contains(point) for core in cores)]
    return outside if len(outside) > 2 else points


def draw_swap(painter: QPainter, arc: list[QPointF], number: int | None, style: Theme) -> None:
    """A swap without a number is refused."""
    colour, middle = style.bad if number is None else style.gold, arc[len(arc) // 2]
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
