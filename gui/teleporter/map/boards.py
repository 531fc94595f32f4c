"""States as small boards. Each piece is painted once for a size, and then stamped wherever it is needed."""

from collections.abc import Callable
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from core.teleporter.looks.faces import faces_of
from core.teleporter.looks.layout import Layout, lay_out
from core.teleporter.model.puzzle import Puzzle, State
from gui.kit.theme import Theme
from gui.kit.widgets import draw_box
from gui.teleporter.board.art.cards import draw_card
from gui.teleporter.board.painting import paint_layout
from gui.teleporter.map.camera import BOARD_ASPECT

_LEAST_SCALE_FOR_NAMES = 0.62
_OVERHANG = 4  # of a card's edge and shadow, in board units


@lru_cache(maxsize=4)
def _layout(puzzle: Puzzle, words: bool) -> Layout:
    return lay_out(puzzle, 360 * BOARD_ASPECT, 360, words=words)


class SmallBoards:
    def __init__(self, puzzle: Puzzle, height: float, ratio: float, style: Theme) -> None:
        """`ratio` is the screen's pixels to one of the window's."""
        self._puzzle, self._ratio, self._style = puzzle, ratio, style
        self.size = QSizeF(height * BOARD_ASPECT, height)
        self.words = height / _layout(puzzle, True).height >= _LEAST_SCALE_FOR_NAMES
        self._layout = _layout(puzzle, self.words)
        self._scale = height / self._layout.height
        self._empty = self._stamp(QRectF(0, 0, self._layout.width, self._layout.height), self._paint_empty)
        self._cards: dict[tuple[int, bool], QImage] = {}

    def draw(self, painter: QPainter, centre: QPointF, state: State) -> None:
        corner = centre - QPointF(self.size.width() / 2, self.size.height() / 2)
        painter.drawImage(corner, self._empty)
        seats = list(map(iter, self._layout.seats))
        for item, camp in enumerate(state):
            seat = next(seats[camp]).grown(_OVERHANG)
            painter.drawImage(corner + QPointF(seat.x, seat.y) * self._scale, self._card(item, camp))

    def _card(self, item: int, camp: int) -> QImage:
        face = faces_of(self._puzzle).cards[item].at(camp)
        if (item, face.home) not in self._cards:
            seat, form = self._layout.seats[camp][0], self._layout.form
            self._cards[item, face.home] = self._stamp(
                QRectF(*seat.grown(_OVERHANG)),
                lambda painter: draw_card(painter, QRectF(*seat), face, form, self._style, words=self.words),
            )
        return self._cards[item, face.home]

    def _paint_empty(self, painter: QPainter) -> None:
        layout, no_cards = self._layout, [()] * len(self._puzzle.camps)
        whole = QRectF(0, 0, layout.width, layout.height)
        draw_box(painter, whole, layout.height / 20, self._style.canvas)
        paint_layout(painter, whole, self._puzzle, layout, no_cards, self._style, words=self.words)

    def _stamp(self, part: QRectF, paint: Callable[[QPainter], object]) -> QImage:
        image = QImage((part.size() * self._scale * self._ratio).toSize(), QImage.Format.Format_ARGB32_Premultiplied)
        image.setDevicePixelRatio(self._ratio)
        image.fill(Qt.GlobalColor.transparent)
        with QPainter(image) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(self._scale, self._scale)
            painter.translate(-part.topLeft())
            paint(painter)
        return image
