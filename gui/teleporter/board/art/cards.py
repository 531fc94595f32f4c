"""A card: its attribute's icon, its name, and a tag in the colour and with the emblem of its destination."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPolygonF

from core.teleporter.looks.card_forms import ROW, SLIM, SQUARE, TILE, CardForm
from core.teleporter.looks.colours import mixed
from core.teleporter.looks.faces import CardFace, StripEntry
from gui.kit.text import CENTRE
from gui.kit.theme import Theme, faded
from gui.teleporter.board.art.fitted_text import draw_name, fitted
from gui.teleporter.board.art.primitives import PAPER, colour_of, draw_disc, draw_icon, pen, rounded


def radius_of(form: CardForm) -> float:
    return 6 if form is SLIM else 9


def draw_card(
    painter: QPainter, rect: QRectF, face: CardFace, form: CardForm, style: Theme, *, words: bool = True
) -> None:
    outline = rounded(rect, radius_of(form))
    stub = QRectF(rect.left(), rect.top(), form.stub if face.entry else 0, rect.height())
    rest = rect.adjusted(stub.width(), 0, 0, 0)
    if form is SQUARE:
        _draw_sliding_tile(painter, rest, outline, face, style, words)
    else:
        _draw_plain_card(painter, rest, outline, face, form, style, words)
    if face.entry:
        _draw_stub(painter, stub, face.entry, form, style)


def _draw_stub(painter: QPainter, stub: QRectF, entry: StripEntry, form: CardForm, style: Theme) -> None:
    """The card's number and what its strip shows on a slip. A blank is a dash, and a used-up slip is grey."""
    slip, small = stub.adjusted(3, 3, -1, -3), form is SLIM
    used_up = entry.letters is None
    fill = style.canvas if style == PAPER or used_up else style.tint
    painter.fillPath(outline := rounded(slip, radius_of(form) - 3), QColor(fill))
    edge = pen(style.faint, 0.8, Qt.PenStyle.DashLine) if used_up else pen(mixed(fill, style.accent, 0.35), 0.8)
    painter.strokePath(outline, edge)
    if entry.number_only:
        draw_name(painter, slip, str(entry.number), range(9, 15 if small else 19), style.text, CENTRE)
        return
    number = QRectF(slip.topLeft(), slip.bottomLeft() + QPointF(13, 0) if small else slip.topRight() + QPointF(0, 14))
    letters = slip.adjusted(12, 0, -1, 0) if small else slip.adjusted(1, 11 * (form is ROW), -1, 0)
    draw_name(painter, number, str(entry.number), range(7, 9 if small else 11), style.muted, CENTRE)
    if entry.letters:
        draw_name(
            painter, letters, entry.letters, range(5, 15 if small else 22), mixed(style.accent, style.text, 0.3), CENTRE
        )
    elif not used_up:
        draw_icon(painter, letters.center(), 10, "minus", style.muted)


def _draw_plain_card(
    painter: QPainter, rect: QRectF, outline: QPainterPath, face: CardFace, form: CardForm, style: Theme, words: bool
) -> None:
    _draw_ground(painter, outline, face, style)
    side = min(rect.height(), 44)
    if form is TILE:
        icon, tag = rect.topLeft() + QPointF(25, 25), QRectF(rect.right() - 46, rect.top() + 7, 46, 36)
        text = rect.adjusted(5, 47, -5, -4)
    else:
        icon = QPointF(rect.left() + side * 0.55, rect.center().y())
        tag = rect.adjusted(rect.width() - side * 1.05 - 6, 0, 0, 0)
        indent = side * (1.2 if face.carrier and form is SLIM else 1.03)  # a carrier's disc is wider than an icon
        text = rect.adjusted(indent, 2, -tag.width() * bool(face.destination) - 3, -2)
    _draw_tag(painter, outline, tag, face, style)
    _draw_attribute(painter, icon, side * (0.7 if form is SLIM else 0.58), face, style)
    if words:
        _draw_words(painter, text, face, form, style)


def _draw_ground(painter: QPainter, outline: QPainterPath, face: CardFace, style: Theme) -> None:
    fill, edge = (style.hover, mixed(style.border, style.faint, 0.3)) if style.dark else (style.panel, style.border)
    if face.destination and face.home:
        colour = colour_of(face.destination.number, style)
        fill, edge = colour.card, mixed(colour.card, colour.solid, 0.45)
    if style == PAPER:
        edge = style.text
    elif not face.home:
        painter.fillPath(outline.translated(0, 1.5), faded("#000000", 0.3 if style.dark else 0.1))
    painter.fillPath(outline, QColor(fill))
    painter.strokePath(outline, pen(edge, 1))


def _draw_tag(painter: QPainter, card: QPainterPath, tag: QRectF, face: CardFace, style: Theme) -> None:
    """At home the tag merges into the camp, and leaves a tick."""
    if face.destination is None:
        return
    colour, notch = colour_of(face.destination.number, style), tag.height() * 0.2
    centre = tag.center() + QPointF(notch * 0.45, 0)
    if face.home:
        side = min(tag.height() * 0.7, 20)
        draw_icon(painter, centre, side * 0.8, "check-bold", mixed(colour.solid, style.text, 0.35))
        return
    outer = tag.adjusted(0, 0, 1, 0)
    point = QPointF(tag.left(), tag.center().y())
    corners = [outer.topLeft() + QPointF(notch, 0), outer.topRight(), outer.bottomRight()]
    shape = QPainterPath()
    shape.addPolygon(QPolygonF([*corners, outer.bottomLeft() + QPointF(notch, 0), point, corners[0]]))
    painter.fillPath(shape := shape.intersected(card), QColor(colour.solid))
    painter.strokePath(shape, pen(style.text if style == PAPER else colour.solid, 1))
    draw_icon(painter, centre, min(tag.height() * 0.78, 25), face.destination.emblem, colour.ink)


def _draw_attribute(painter: QPainter, centre: QPointF, side: float, face: CardFace, style: Theme) -> None:
    """The icon is pale if no rule names it, and reversed for a carrier. Carriers and guards get a badge."""
    ink = QColor(style.text) if face.ruled else faded(style.text, 0.42)
    if face.carrier:
        draw_disc(painter, centre, side * 1.3, ink)
    draw_icon(painter, centre, side * (0.82 if face.carrier else 0.92), face.icon, style.panel if face.carrier else ink)
    for badge, drop in zip(["swap-horizontal-bold"] * face.carrier + ["shield"] * face.guard, (1, -1), strict=False):
        corner = centre + QPointF(side, side * drop) * 0.44
        draw_disc(painter, corner, side * 0.62, style.panel)
        draw_icon(painter, corner, side * 0.46, badge, style.text)


def _draw_words(painter: QPainter, rect: QRectF, face: CardFace, form: CardForm, style: Theme) -> None:
    alignment = CENTRE if form is TILE else Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
    sizes = range(10, 12) if form is SLIM else range(10, 14)
    if form is SLIM or not face.subtitle:
        draw_name(painter, rect, face.name, sizes, style.text, alignment)
        return
    name = rect.adjusted(0, 2, 0, -14)
    _, lines = fitted(face.name, name.width(), name.height(), sizes)
    attribute = QRectF(rect.left(), name.bottom() - (4 if len(lines) == 1 else 1), rect.width(), 13)
    draw_name(painter, name, face.name, sizes, style.text, alignment)
    draw_name(
        painter, attribute, face.attribute, range(9, 12), mixed(style.muted, style.text, 0.3), alignment, bold=False
    )


def _draw_sliding_tile(
    painter: QPainter, rect: QRectF, outline: QPainterPath, face: CardFace, style: Theme, words: bool
) -> None:
    """For a sliding puzzle. The gap is drawn as a hole, and any other card as just its tag."""
    there = face.destination
    colour = colour_of(there and there.number, style)
    ink = style.muted if face.carrier else colour.ink
    if face.carrier:
        painter.strokePath(rounded(rect.adjusted(1, 1, -1, -1), 8), pen(style.faint, 1.5, Qt.PenStyle.DashLine))
    else:
        painter.fillPath(outline.translated(0, 2.5), QColor(mixed(colour.solid, "#000000", 0.3)))
        painter.fillPath(outline, QColor(colour.solid))
    middle = rect.center() - QPointF(0, 7 * words)
    if face.carrier or there is None:
        draw_icon(painter, middle, 24, face.icon, ink)
    else:
        draw_icon(painter, middle, 32, there.emblem, ink)
        if face.ruled:
            draw_icon(painter, rect.topLeft() + QPointF(13, 13), 16, face.icon, ink)
    if face.guard:
        draw_icon(painter, rect.topLeft() + QPointF(13, 13 if face.carrier or there is None else 30), 11, "shield", ink)
    if there and (face.home or face.carrier):
        draw_icon(painter, rect.topRight() + QPointF(-12, 12), 11, "check-bold" if face.home else there.emblem, ink)
    if words:
        draw_name(painter, rect.adjusted(4, rect.height() - 20, -4, -4), face.name, range(9, 12), ink, CENTRE)
