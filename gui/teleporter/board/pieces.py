"""The cards, camps and links that the board shows and animates."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from core.teleporter.looks.card_forms import ROW, SLIM, SQUARE, CardForm
from core.teleporter.looks.faces import CampFace, CardFace
from core.teleporter.looks.geometry import Box
from gui.kit.text import as_tooltip
from gui.kit.theme import faded, theme
from gui.teleporter.board.art.camps_and_links import camp_radius, draw_camp, draw_link, draw_link_bans
from gui.teleporter.board.art.cards import draw_card, radius_of
from gui.teleporter.board.art.marks import REACH, draw_cursor, draw_mark, draw_ripple, mark_colour
from gui.teleporter.board.art.primitives import colour_of, rounded
from gui.teleporter.board.feedback import Mark
from gui.teleporter.board.motion import Flight, Tween
from gui.teleporter.board.scene import BoardPiece, CachedPiece

LINK, CAMP, BANS, CARD, MARKED_CARD, FLYING, HINTS, CARRIED = range(8)  # from the bottom up
_RIPPLE_MS = 480


class Card(CachedPiece):
    def __init__(self, face: CardFace) -> None:
        super().__init__(self._draw, CARD, overhang=3)
        self.face, self.form, self.seat = face, ROW, QPointF()
        self.mark, self.has_cursor = Mark.NONE, False
        self._halo = BoardPiece(self._draw_halo, 0, self)
        self._halo.hide()
        self.flight = Flight(self, self._land)
        self._ripple = Tween(self, _RIPPLE_MS, self._show_halo, self._show_halo)

    def set_face(self, face: CardFace, form: CardForm, width: float) -> None:
        rect = QRectF(0, 0, width, form.height)
        if (face, form, rect) != (self.face, self.form, self.rect):
            if (face.name, form) != (self.face.name, self.form):
                self.forget_picture()
            self.face, self.form = face, form
            self.set_rect(rect)
            self._halo.set_rect(rect)
            self.setTransformOriginPoint(rect.center())
            self.setToolTip(as_tooltip(str(face)))

    def set_mark(self, mark: Mark, has_cursor: bool, carried: bool) -> None:
        self.setOpacity(0.3 if carried else 0.42 if mark is Mark.DIMMED and not has_cursor else 1)
        if (mark, has_cursor) != (self.mark, self.has_cursor):
            self.mark, self.has_cursor = mark, has_cursor
            self._show_halo()

    def go_to(self, seat: QPointF, *, glide: bool, through: QPainterPath | None = None) -> None:
        """A card that is at rest in its old seat takes the way `through` a teleporter."""
        resting, self.seat = self.pos() == self.seat, seat
        if glide and self.pos() != seat:
            self.flight.fly(seat, through if resting else None)
        else:
            self.flight.stop()
            self.setPos(seat)
            self.setScale(1)
        self._show_halo()

    def fall_from(self, token: BoardPiece) -> None:
        self.setPos(token.sceneBoundingRect().center() - self.rect.center())
        self.setScale(0.7)
        self.go_to(self.seat, glide=True)

    def ripple(self) -> None:
        self._ripple.start()

    def _land(self) -> None:
        self.redraw()
        self._show_halo()
        if self.face.home:
            self.ripple()

    def _show_halo(self, _time: float = 0) -> None:
        marked = self.has_cursor or self._ripple.running or self.mark not in (Mark.NONE, Mark.DIMMED)
        self._halo.setVisible(marked)
        self._halo.update()
        self.setZValue(FLYING if self.flight.running else MARKED_CARD if marked else CARD)

    def _draw(self, painter: QPainter) -> None:
        face = self.face._replace(home=False) if self.flight.running else self.face
        draw_card(painter, self.rect, face, self.form, theme())

    def _draw_halo(self, painter: QPainter) -> None:
        radius, style, there = radius_of(self.form), theme(), self.face.destination
        if self._ripple.running and there:
            draw_ripple(painter, self.rect, radius, colour_of(there.number, style).solid, self._ripple.time)
        if self.has_cursor:
            draw_cursor(painter, self.rect, radius, style)
        draw_mark(painter, self.rect, radius, self.mark, style)


class DragToken(BoardPiece):
    """Stands for a card while it is dragged. It is small, and rides above the card that it is over."""

    def __init__(self) -> None:
        super().__init__(self._draw, CARRIED)
        self._face: CardFace | None = None
        self._form = SLIM
        self.hide()

    def take(self, card: Card) -> None:
        self._form = SQUARE if card.form is SQUARE else SLIM
        self._face = card.face._replace(home=False, entry=card.face.entry if card.form is SQUARE else None)
        self.set_rect(card.rect if card.form is SQUARE else QRectF(0, 0, 176, 30))
        self.setScale(0.55 if card.form is SQUARE else 1)
        self.show()

    def carry_to(self, pointer: QPointF, above: QRectF | None) -> None:
        size = self.rect.size() * self.scale()
        bottom = above.top() - 5 if above else pointer.y() + size.height() / 2
        self.setPos(pointer.x() - size.width() / 2, bottom - size.height())

    def _draw(self, painter: QPainter) -> None:
        assert self._face
        for spread in (2, 5, 8):
            shadow = self.rect.adjusted(-spread / 2, 0, spread / 2, spread / 2 + 1)
            painter.fillPath(rounded(shadow, 6 + spread / 2), faded("#000000", 0.09))
        draw_card(painter, self.rect, self._face, self._form, theme())
        draw_mark(painter, self.rect, radius_of(self._form), Mark.PARTNER, theme())


class CampBox(CachedPiece):
    def __init__(self, face: CampFace) -> None:
        super().__init__(self._draw, CAMP, overhang=REACH)
        self.face, self.form, self.seats, self.mark = face, ROW, [QRectF()], Mark.NONE
        self._halo = BoardPiece(self._draw_halo, 0, self)
        self._halo.hide()

    @property
    def name(self) -> str:
        return self.face.name

    def set_camp(self, face: CampFace, form: CardForm, rect: QRectF, seats: list[QRectF]) -> None:
        if (face, form, rect, seats) != (self.face, self.form, self.rect, self.seats):
            if (form, len(seats)) != (self.form, len(self.seats)):
                self.forget_picture()
            self.face, self.form, self.seats = face, form, seats
            self.set_rect(rect)
            self._halo.set_rect(rect)
            self.setToolTip(as_tooltip(face.name))

    def set_mark(self, mark: Mark) -> None:
        if mark is not self.mark:
            self.mark = mark
            self._halo.setVisible(mark is not Mark.NONE)
            self._halo.update()

    def _draw(self, painter: QPainter) -> None:
        draw_camp(painter, self.rect, self.seats, self.face, self.form, theme())

    def _draw_halo(self, painter: QPainter) -> None:
        draw_mark(painter, self.rect.adjusted(-3, -3, 3, 3), camp_radius(self.form) + 3, self.mark, theme())


class BanSigns(BoardPiece):
    def __init__(self, box: Box) -> None:
        super().__init__(lambda painter: draw_link_bans(painter, box, self.icons, theme()), BANS)
        self.icons: list[str] = []
        self.set_rect(QRectF(*box))

    def set_icons(self, icons: list[str]) -> None:
        if icons != self.icons:
            self.icons = icons
            self.update()


class LinkLine(BoardPiece):
    """Shown only while it is lit or pulled. At rest a link is part of the board's background."""

    def __init__(self, path: QPainterPath, width: float) -> None:
        super().__init__(self._draw, LINK)
        self.mark, self._width, self._at_rest = Mark.NONE, width, path
        self.pull(None)

    def pull(self, path: QPainterPath | None) -> None:
        """Draws the link along another path while its camp is dragged. None puts it back."""
        self.pulled = path is not None
        self.path = self._at_rest if path is None else path
        self.set_rect(self.path.boundingRect())
        self.setVisible(self.pulled or self.mark is not Mark.NONE)

    def set_mark(self, mark: Mark) -> None:
        if mark is not self.mark:
            self.mark = mark
            self.setVisible(self.pulled or mark is not Mark.NONE)
            self.update()

    def _draw(self, painter: QPainter) -> None:
        draw_link(painter, self.path, self._width, theme(), mark_colour(self.mark, theme()))
