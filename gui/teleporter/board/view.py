"""The board: camps, links and cards, fitted to the view."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from PySide6.QtCore import QEvent, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPen, QPolygonF, QResizeEvent, QTransform
from PySide6.QtWidgets import QGraphicsPathItem, QGraphicsScene, QGraphicsView

from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.rules import fold
from gui.kit.theme import theme
from gui.teleporter.board.layout import Layout, Link, lay_out
from gui.teleporter.board.looks import looks_of
from gui.teleporter.board.pieces import CampBox, Card, Face, Mark

_LARGEST_FIT, _LARGEST_SCALE = 2.0, 3.0
ANYWHERE = "Anywhere"


class Spot(NamedTuple):
    """A camp, and perhaps a card in it."""

    camp: int
    item: int | None = None


class Board(QGraphicsView):
    rearranged = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._scene = QGraphicsScene(self)
        self._scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.setScene(self._scene)
        self.setAccessibleName("Board")
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.viewport().setMouseTracking(True)
        self.setMinimumHeight(200)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.cards: list[Card] = []
        self.camps: list[CampBox] = []
        self.groups: Sequence[Sequence[int]] = []
        self.links: dict[Link, QGraphicsPathItem] = {}
        self._puzzle: Puzzle | None = None
        self._layout: Layout | None = None
        self._columns_seen = 0
        self._zoom = 1.0
        self._lit_camp: int | None = None

    def show_groups(self, puzzle: Puzzle, groups: Sequence[Sequence[int]]) -> None:
        """`groups` lists each camp's items by seat. One group more than there are camps is "Anywhere"."""
        if (puzzle, groups) == (self._puzzle, self.groups):
            return
        same_shape = puzzle == self._puzzle and list(map(len, groups)) == list(map(len, self.groups))
        self._puzzle, self.groups = puzzle, groups
        self._arrange(glide=same_shape and self.isVisible(), anew=not same_shape)

    def set_marks(self, cards: Mapping[int, Mark], camps: Mapping[int, Mark], cursor: int | None) -> None:
        for item, card in enumerate(self.cards):
            card.set_mark(cards.get(item, Mark.NONE), item == cursor)
        for camp, box in enumerate(self.camps):
            box.set_mark(camps.get(camp, Mark.NONE))

    def light_links(self, camp: int | None) -> None:
        if camp != self._lit_camp:
            self._lit_camp = camp
            self._ink_links()

    def camp_of(self, item: int) -> int:
        return next(camp for camp, group in enumerate(self.groups) if item in group)

    def seat_rect(self, item: int) -> QRectF:
        return self.cards[item].rect.translated(self.cards[item].seat)

    def spot_at(self, point: QPointF) -> Spot | None:
        """By seats, not by where gliding cards happen to be."""
        for camp, box in enumerate(self.camps):
            if box.rect.contains(point):
                held = (
                    item for item in self.groups[camp] if self.seat_rect(item).adjusted(-3, -3, 3, 3).contains(point)
                )
                return Spot(camp, next(held, None))
        return None

    def zoom_by(self, factor: float) -> None:
        self._zoom = max(1.0, min(self._zoom * factor, _LARGEST_SCALE / self._fitting_scale()))
        self._rescale()

    def fit(self) -> None:
        self.zoom_by(0)

    def picture(self) -> QImage:
        bounds = self.sceneRect()
        image = QImage((bounds.size() * 2).toSize(), QImage.Format.Format_RGB32)
        image.fill(QColor(theme().canvas))
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            self._scene.render(painter, QRectF(image.rect()), bounds)
        return image

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._arrange(glide=False, anew=True)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self._ink_links()
            for piece in self._scene.items():
                piece.update()
        super().changeEvent(event)

    def drawBackground(self, painter: QPainter, rect: QRectF) -> None:  # type: ignore[override]
        painter.fillRect(rect, QColor(theme().canvas))

    def _arrange(self, *, glide: bool, anew: bool) -> None:
        if (puzzle := self._puzzle) is None:
            return
        if anew or self._layout is None:
            self._layout = self._place_camps(puzzle)
        layout, looks = self._layout, looks_of(puzzle)
        while len(self.cards) > len(puzzle.items):
            self._scene.removeItem(self.cards.pop())
        for number, item in enumerate(puzzle.items):
            camp = self.camp_of(number)
            destination = None if item.destination is None else puzzle.camps[item.destination]
            face = Face(item.name, item.attribute, looks[fold(item.attribute)], destination, item.destination == camp)
            if number == len(self.cards):
                self.cards.append(Card(face, layout.card))
                self._scene.addItem(self.cards[-1])
            card = self.cards[number]
            card.set_face(face, layout.card)
            card.seat = layout.seats[camp][self.groups[camp].index(number)]
            card.go_to_seat(glide=glide)
        self.rearranged.emit()

    def _place_camps(self, puzzle: Puzzle) -> Layout:
        every_link = puzzle.links is None and len(self.groups) == len(puzzle.camps)
        links = None if every_link else frozenset() if puzzle.links is None else puzzle.linked
        settled = self.isVisible() and tuple(box.name for box in self.camps) == puzzle.camps
        columns = self._columns_seen if settled else 0
        layout = lay_out([len(group) for group in self.groups], links, QSizeF(self.size()), columns)
        self._columns_seen = layout.columns if self.isVisible() else 0
        while len(self.camps) > len(self.groups):
            self._scene.removeItem(self.camps.pop())
        for camp, (rect, seats) in enumerate(zip(layout.camps, layout.seats, strict=True)):
            if camp == len(self.camps):
                self.camps.append(CampBox())
                self._scene.addItem(self.camps[-1])
            self.camps[camp].set_camp(
                (*puzzle.camps, ANYWHERE)[camp], rect, [QRectF(seat, layout.card) for seat in seats]
            )
        for line in self.links.values():
            self._scene.removeItem(line)
        self.links = {}
        for link, points in layout.links.items():
            path = QPainterPath()
            path.addPolygon(QPolygonF(points))
            self.links[link] = QGraphicsPathItem(path)
            self._scene.addItem(self.links[link])
        self._ink_links()
        if layout.bounds != self.sceneRect():
            self._zoom = 1.0
            self.setSceneRect(layout.bounds)
        self._rescale()
        return layout

    def _ink_links(self) -> None:
        width = 3 if len(self.links) <= 24 else 1.5
        for link, line in self.links.items():
            lit = self._lit_camp in link
            pen = QPen(QColor(theme().accent if lit else theme().faint), width + lit)
            pen.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
            line.setPen(pen)
            line.setZValue(0.5 * lit)

    def _fitting_scale(self) -> float:
        bounds = self.sceneRect()
        tight = min((self.width() - 2) / bounds.width(), (self.height() - 2) / bounds.height())
        # With room to spare, some of it goes to a margin.
        return max(0.05, min(tight, max(1.0, tight * 0.86), _LARGEST_FIT))

    def _rescale(self) -> None:
        scale = self._fitting_scale() * self._zoom
        self.setTransform(QTransform.fromScale(scale, scale))
