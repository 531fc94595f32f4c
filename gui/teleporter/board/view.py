"""The board widget: camps, links and cards."""

from collections.abc import Sequence

from PySide6.QtCore import QEvent, QMarginsF, QPointF, QRectF, QSizeF, Signal
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QGraphicsView

from core.teleporter.looks.chosen_positions import positions_after_drag
from core.teleporter.looks.faces import faces_of
from core.teleporter.looks.geometry import Box, Point
from core.teleporter.looks.layout import lay_out
from core.teleporter.model.puzzle import Puzzle, link_between
from core.teleporter.model.rules import Link
from gui.kit.theme import theme
from gui.teleporter.board.art.camps_and_links import draw_ground, draw_link, draw_link_bans, link_path
from gui.teleporter.board.feedback import Feedback, Mark, Spot
from gui.teleporter.board.pieces import BANS, CAMP, CARD, CARRIED, FLYING, CampBox, Card, DragToken, LinkLine
from gui.teleporter.board.scene import BoardPiece, BoardScene
from gui.teleporter.board.zooming_view import ZoomingView

_LINKS_A_PICTURE = 4  # that take as long to draw


class Board(ZoomingView):
    rearranged = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._scene = BoardScene(self)
        self.setScene(self._scene)
        self.setCacheMode(QGraphicsView.CacheModeFlag.CacheBackground)
        self.setAccessibleName("Board")
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.viewport().setMouseTracking(True)
        self.setMinimumHeight(140)
        self.cards: list[Card] = []
        self.camps: list[CampBox] = []
        self.groups: Sequence[Sequence[int]] = []
        self.links: dict[Link, LinkLine] = {}
        self.token = DragToken()
        self._scene.addItem(self.token)
        self._bans: dict[Link, BoardPiece] = {}
        self._puzzle = Puzzle("", ("",), ())
        self._layout = lay_out(self._puzzle, 1, 1)
        self._seen = False  # an arrangement that nobody saw need not be kept

    def show_groups(self, puzzle: Puzzle, groups: Sequence[Sequence[int]]) -> None:
        """`groups` lists each camp's items by seat. One group more than there are camps is "Anywhere"."""
        if (puzzle, groups) == (self._puzzle, self.groups):
            return
        same_shape = puzzle == self._puzzle and list(map(len, groups)) == list(map(len, self.groups))
        self._seen &= puzzle.camps == self._puzzle.camps
        before, self._puzzle, self.groups = self.groups, puzzle, groups
        if not same_shape:
            self._place_camps()
        self._seat_cards(before if same_shape and self.isVisible() else None)

    def show_feedback(self, feedback: Feedback, cursor: int | None = None, carried: int | None = None) -> None:
        for item, card in enumerate(self.cards):
            card.set_mark(feedback.cards.get(item, Mark.NONE), item == cursor, item == carried)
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
                near = (k for k in self.groups[camp] if self.seat_rect(k).marginsAdded(slack).contains(point))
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
        if self.groups:
            self._place_camps()
            self._seat_cards(None)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self.resetCachedContent()
            self._scene.redraw()
        super().changeEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._scene.begin_frame(len(self.cards) + len(self.camps))
        super().paintEvent(event)

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        painter.fillRect(rect.adjusted(-2, -2, 2, 2), QColor(theme().canvas))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_ground(painter, self._layout, len(self._puzzle.camps), theme())
        for line in self.links.values():
            if not line.pulled:
                draw_link(painter, line.path, self._layout.link_width, theme())
        self._scene.has_room_for(len(self.links) // _LINKS_A_PICTURE)
        self._seen = self.isVisible()

    def _place_camps(self) -> None:
        sizes, faces = list(map(len, self.groups)), faces_of(self._puzzle)
        like = self._layout if self._seen else None
        self._layout = layout = lay_out(self._puzzle, self.width(), self.height(), sizes, like)
        while len(self.camps) > len(sizes):
            self._scene.removeItem(self.camps.pop())
        for camp, (box, seats) in enumerate(zip(layout.camps, layout.seats, strict=True)):
            if camp == len(self.camps):
                self.camps.append(CampBox(faces.camps[camp]))
                self._scene.addItem(self.camps[-1])
            self.camps[camp].set_camp(faces.camps[camp], layout.form, QRectF(*box), [QRectF(*seat) for seat in seats])
        for piece in (*self.links.values(), *self._bans.values()):
            self._scene.removeItem(piece)
        self.links = {link: LinkLine(link_path(route), layout.link_width) for link, route in layout.links.items()}
        self._bans = {link: _ban_signs(box, faces.link_bans[link]) for link, box in layout.bans.items()}
        for piece in (*self.links.values(), *self._bans.values()):
            self._scene.addItem(piece)
        self.frame_scene(QSizeF(layout.width, layout.height))

    def _seat_cards(self, before: Sequence[Sequence[int]] | None) -> None:
        """Cards are animated to their seats if there is a `before` to start from."""
        faces, layout = faces_of(self._puzzle).cards, self._layout
        while len(self.cards) > len(faces):
            self._scene.removeItem(self.cards.pop())
        for face in faces[len(self.cards) :]:
            self.cards.append(Card(face))
            self._scene.addItem(self.cards[-1])
        left = {k: camp for camp, group in enumerate(before or ()) for k in group if k not in self.groups[camp]}
        for camp, group in enumerate(self.groups):
            for item, seat in zip(group, layout.seats[camp], strict=True):
                way = self._way(left[item], camp) if item in left and len(left) == 2 else None
                self.cards[item].set_face(faces[item].at(camp), layout.form, seat.width)
                self.cards[item].go_to(QPointF(seat.x, seat.y), glide=before is not None, through=way)
        self.rearranged.emit()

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


def _ban_signs(box: Box, icons: list[str]) -> BoardPiece:
    signs = BoardPiece(lambda painter: draw_link_bans(painter, box, icons, theme()), BANS)
    signs.set_rect(QRectF(*box))
    return signs
