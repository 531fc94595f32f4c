"""The board widget: camps, links and cards."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from PySide6.QtCore import QEvent, QMarginsF, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGraphicsView

from core.teleporter.looks.chosen_positions import positions_after_drag
from core.teleporter.looks.faces import Faces, Letters, faces_of
from core.teleporter.looks.geometry import Point
from core.teleporter.looks.layout import Layout, lay_out
from core.teleporter.model.puzzle import Puzzle, link_between
from core.teleporter.model.rules import Link
from gui.kit.theme import theme
from gui.kit.timers import single_shot
from gui.teleporter.board.art.camps_and_links import draw_ground, draw_link, link_path
from gui.teleporter.board.feedback import Feedback, Mark, Spot
from gui.teleporter.board.hint_pieces import GhostCard, Groups, Rehearsal
from gui.teleporter.board.pieces import CAMP, CARD, CARRIED, FLYING, BanSigns, CampBox, Card, DragToken, LinkLine
from gui.teleporter.board.scene import BoardPiece, BoardScene
from gui.teleporter.board.zooming_view import ZoomingView

if TYPE_CHECKING:
    from core.teleporter.reasons.cause import Cause

_Piece = TypeVar("_Piece", bound=BoardPiece)
_Face = TypeVar("_Face")


class Board(ZoomingView):
    rearranged = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._scene = BoardScene(self)
        self.setScene(self._scene)
        self._caching = single_shot(self, 1, lambda: self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground))
        self._painting_resumes = single_shot(self, 1, lambda: self.viewport().setUpdatesEnabled(True))
        self._refitting = single_shot(self, 1, lambda: self._rearrange(self._seated))
        # Or Qt first fills the board's area three times over, which on a large screen is a third of a frame.
        self.viewport().setAutoFillBackground(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setAccessibleName("Board")
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.viewport().setMouseTracking(True)
        self.setMinimumHeight(140)
        self.cards: list[Card] = []
        self.camps: list[CampBox] = []
        self.groups: Groups = []
        self._seated: Groups = []  # differs from `groups` while a tempting way is acted out
        self.links: dict[Link, LinkLine] = {}
        self.token, self.ghost, self.rehearsal = DragToken(), GhostCard(), Rehearsal(self.cards, self._seat_cards)
        for piece in (self.token, self.ghost, self.rehearsal):
            self._scene.addItem(piece)
        self._letters: Letters | None = None
        self._cause: Cause | None = None
        self._bans: dict[Link, BanSigns] = {}
        self._puzzle = Puzzle("", ("",), ())
        self._layout = lay_out(self._puzzle, 1, 1)
        self._seen = False  # an arrangement that nobody saw need not be kept

    def show_groups(self, puzzle: Puzzle, groups: Groups, letters: Letters | None = None) -> None:
        """`groups` lists each camp's items by seat. One group more than there are camps is "Anywhere"."""
        new_letters, self._letters = letters != self._letters, letters
        if (puzzle, groups) == (self._puzzle, self.groups):
            if new_letters:
                self._show_faces()
            return
        self.rehearsal.begin(groups, ())
        self.ghost.hide()
        same_shape = puzzle == self._puzzle and list(map(len, groups)) == list(map(len, self.groups))
        self._seen &= puzzle.title == self._puzzle.title or puzzle.camps == self._puzzle.camps
        self._puzzle, self.groups = puzzle, groups
        if same_shape:
            self._seat_cards(groups)
            self.rearranged.emit()
        else:
            self._cause = None
            self._rearrange(groups)

    def show_feedback(self, feedback: Feedback, cursor: int | None = None, carried: int | None = None) -> None:
        self._show_hint(feedback)
        if (cause := feedback.cause) != self._cause:
            self._cause = cause
            self._show_faces()
        for item, card in enumerate(self.cards):
            aside = cause and not (card.face.destination or card.face.ruled)
            card.set_mark(
                feedback.cards.get(item, Mark.DIMMED if aside else Mark.NONE), item == cursor, item == carried
            )
        for camp, box in enumerate(self.camps):
            box.set_mark(feedback.camps.get(camp, Mark.NONE))
        for link, line in self.links.items():
            line.set_mark(feedback.links.get(link, Mark.NONE))

    def camp_of(self, item: int) -> int:
        return next(camp for camp, group in enumerate(self.groups) if item in group)

    def seat_rect(self, item: int) -> QRectF:
        return self.cards[item].rect.translated(self.cards[item].seat)

    def spot_at(self, point: QPointF) -> Spot | None:
        """Goes by the seats, not by where moving cards happen to be."""
        slack = QMarginsF(1, 1, 1, 1) * (self._layout.form.padding / 2)
        for camp, box in enumerate(self.camps):
            if box.rect.contains(point):
                near = (k for k in self._seated[camp] if self.seat_rect(k).marginsAdded(slack).contains(point))
                return Spot(camp, next(near, None))
        return None

    def can_move(self, camp: int) -> bool:
        return camp < len(self._puzzle.camps)

    def carry_camp(self, camp: int, by: QPointF) -> None:
        """Moves a camp with its cards and the ends of its links. An offset of zero puts it back."""
        self.camps[camp].setPos(by)
        self.camps[camp].setZValue(CAMP if by.isNull() else FLYING)
        for item in self.groups[camp]:
            self.cards[item].setPos(self.cards[item].seat + by)
            self.cards[item].setZValue(CARD if by.isNull() else CARRIED)
        for link in (link for link in self.links if camp in link):
            ends = (self.camps[end].sceneBoundingRect().center() for end in link)
            if self.links[link].pulled == by.isNull():
                self.resetCachedContent()
            self.links[link].pull(None if by.isNull() else _line(*ends))
            if link in self._bans:
                self._bans[link].setPos(by * 0.5)

    def positions_with(self, camp: int, by: QPointF) -> list[Point]:
        """The positions of all camps, if this one is dropped at this offset from its place."""
        centre = self.camps[camp].rect.center() + by
        return positions_after_drag(self._layout.camps[: len(self._puzzle.camps)], camp, (centre.x(), centre.y()))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        if self._scene.is_crowded and self._seen:  # this turn already paints the whole window
            self._stop_caching()
            self._refitting.start()
        elif self.groups:
            self._rearrange(self._seated)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self.resetCachedContent()
            self._scene.redraw()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._scene.begin_frame()
        super().paintEvent(event)
        if not self.cacheMode():
            self._caching.start()

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        painter.fillRect(rect.adjusted(-2, -2, 2, 2), QColor(theme().canvas))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_ground(painter, self._layout, len(self._puzzle.camps), theme())
        for line in self.links.values():
            if not line.pulled:
                draw_link(painter, line.path, self._layout.link_width, theme())
        self._scene.note_new_background(rect.width() * rect.height() * painter.deviceTransform().m11() ** 2)
        self._seen = self.isVisible()

    def _show_hint(self, feedback: Feedback) -> None:
        way, ghost = feedback.tempting, feedback.ghost
        swaps = (*way.swaps, way.refused) if way else ()
        # For a moment after another puzzle is opened, a mode may still speak of the last one.
        if swaps != self.rehearsal.swaps and all(max(swap) < len(self.cards) for swap in swaps):
            self.rehearsal.begin(self.groups, swaps)
            self.rehearsal.place([camp.seats for camp in self.camps], (ban.rect for ban in self._bans.values()))
            if self._seated != self.groups:
                self._seat_cards(self.groups)
        if ghost and not way and ghost.item < len(self.cards) and ghost.camp < len(self.camps):
            self.ghost.stand(self.cards[ghost.item], self.camps[ghost.camp], self._layout.camps)
            self.ghost.show()
        else:
            self.ghost.hide()

    def _faces(self) -> Faces:
        faces = faces_of(self._puzzle)
        if self._cause:
            return faces_of(replace(self._cause.applied_to(self._puzzle), icons=tuple(faces.icons.items())))
        return faces

    def _rearrange(self, seated: Groups) -> None:
        if self._scene.is_crowded and self.isVisible():  # to paint it in the same turn too would be felt
            self.viewport().setUpdatesEnabled(False)  # first, since it does not cancel an update already asked for
            self._painting_resumes.start()
        sizes, faces = list(map(len, self.groups)), self._faces()
        like = self._layout if self._seen else None
        layout = lay_out(self._puzzle, self.width(), self.height(), sizes, like)
        self._keep(self.camps, faces.camps[: len(sizes)], CampBox)
        self._keep(self.cards, faces.cards, Card)
        self._scene.pieces = len(self.cards) + len(self.camps)
        if layout != self._layout:
            self._adopt(layout)
        self._seat_cards(seated, glide=False)
        self.rehearsal.place([camp.seats for camp in self.camps], (ban.rect for ban in self._bans.values()))
        self.rearranged.emit()

    def _adopt(self, layout: Layout) -> None:
        self._layout = layout
        self._stop_caching()
        self.viewport().update()
        for piece in (*self.links.values(), *self._bans.values()):
            self._scene.removeItem(piece)
        self.links = {link: LinkLine(link_path(route), layout.link_width) for link, route in layout.links.items()}
        self._bans = {link: BanSigns(box) for link, box in layout.bans.items()}
        for piece in (*self.links.values(), *self._bans.values()):
            self._scene.addItem(piece)
        self.frame_scene(QSizeF(layout.width, layout.height))

    def _stop_caching(self) -> None:
        """Until a frame later: on a large screen, to make the background's cache too would be too much for the next."""
        self._caching.stop()
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheNone)

    def _keep(self, pieces: list[_Piece], faces: Sequence[_Face], make: Callable[[_Face], _Piece]) -> None:
        """One piece for each face."""
        while len(pieces) > len(faces):
            self._scene.removeItem(pieces.pop())
        for face in faces[len(pieces) :]:
            pieces.append(make(face))
            self._scene.addItem(pieces[-1])

    def _seat_cards(self, groups: Groups, *, glide: bool = True) -> None:
        glide &= self.isVisible()
        left = {
            k: camp for camp, group in enumerate(self._seated if glide else ()) for k in group if k not in groups[camp]
        }
        self._seated = groups
        self._show_faces()
        for camp, group in enumerate(groups):
            for item, seat in zip(group, self._layout.seats[camp], strict=True):
                way = self._way(left[item], camp) if item in left and len(left) == 2 else None
                self.cards[item].go_to(QPointF(seat.x, seat.y), glide=glide, through=way)

    def _show_faces(self) -> None:
        faces, layout = self._faces(), self._layout
        cards = faces.lettered(self._letters if layout.stub else None)
        for camp, (box, seats) in enumerate(zip(layout.camps, layout.seats, strict=True)):
            self.camps[camp].set_camp(faces.camps[camp], layout.form, QRectF(*box), [QRectF(*seat) for seat in seats])
            for item, seat in zip(self._seated[camp], seats, strict=True):
                self.cards[item].set_face(cards[item].at(camp), layout.form, seat.width)
        for link, signs in self._bans.items():
            signs.set_icons(faces.link_bans.get(link, []))

    def _way(self, here: int, there: int) -> QPainterPath | None:
        if self._layout.packed:
            return None
        if line := self.links.get(link_between(here, there)):
            return line.path if here < there else line.path.toReversed()
        start, end = (self.camps[camp].rect.center() for camp in (here, there))
        return _line(start * 0.6 + end * 0.4, start * 0.4 + end * 0.6)


def _line(start: QPointF, end: QPointF) -> QPainterPath:
    path = QPainterPath(start)
    path.lineTo(end)
    return path
