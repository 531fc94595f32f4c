"""The board's scene. Its pieces cache their pictures, and only a few of those are redrawn in each frame.

Qt's own item cache redraws everything at once when the scale changes, which on a large board stalls the window.
Here a piece whose turn has not come shows its last picture, stretched, for another frame.
"""

from collections.abc import Callable

from PySide6.QtCore import QMarginsF, QObject, QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap, QTransform
from PySide6.QtWidgets import QGraphicsItem, QGraphicsObject, QGraphicsScene, QStyleOptionGraphicsItem, QWidget

from gui.kit.timers import single_shot
from gui.teleporter.board.art.marks import REACH

# Work is counted in small pictures, each of which takes about half a millisecond.
_WORK_A_FRAME, _WORK_A_CROWDED_FRAME, _PIXELS_A_PICTURE = 32, 11, 200_000
_MOST_PIECES_UNCROWDED = 32  # more than any level has
_LARGEST_PICTURE = 2_000_000  # in pixels


class BoardScene(QGraphicsScene):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
        self.pieces, self._work_left = 0, 0.0
        self._waiting: dict[QGraphicsObject, float] = {}  # with the work that each picture takes
        self._next_turn = single_shot(self, 1, self._give_turns)

    @property
    def is_crowded(self) -> bool:
        return self.pieces > _MOST_PIECES_UNCROWDED

    def begin_frame(self) -> None:
        self._work_left = self._work_a_frame

    def note_new_background(self, pixels: float) -> None:
        """To lay out a crowded board, and draw its links, is enough for one frame."""
        self._work_left = 0 if self.is_crowded else self._work_left - pixels / _PIXELS_A_PICTURE

    def ask_for_turn(self, piece: QGraphicsObject, pixels: float) -> bool:
        """Whether this frame can still draw its picture. If not, it is painted again in a later one."""
        work = 1 + pixels / _PIXELS_A_PICTURE
        if self._work_left > 0:
            self._work_left -= work
            if piece in self._waiting:  # this frame may repaint only a part of it, beside the piece whose turn it is
                self._waiting[piece] = 0
            return True
        self._waiting[piece] = work
        self._next_turn.start()
        return False

    def redraw(self) -> None:
        for piece in self.items():
            if isinstance(piece, BoardPiece):
                piece.redraw()

    @property
    def _work_a_frame(self) -> float:
        return _WORK_A_CROWDED_FRAME if self.is_crowded else _WORK_A_FRAME

    def _give_turns(self) -> None:
        """To as many as fit in a frame. To stretch all the others' pictures again would take most of it."""
        work = self._work_a_frame
        while self._waiting and work > 0:
            piece = next(iter(self._waiting))
            work -= self._waiting.pop(piece)
            piece.update()
        if self._waiting:
            self._next_turn.start()


class BoardPiece(QGraphicsObject):
    """Whatever `draw` paints in and around `rect`. It is for a few strokes, which cost less than a picture."""

    def __init__(self, draw: Callable[[QPainter], object], level: float, parent: QGraphicsItem | None = None) -> None:
        super().__init__(parent)
        self.draw, self.rect, self._bounds = draw, QRectF(), QRectF()
        self.setZValue(level)

    def set_rect(self, rect: QRectF) -> None:
        self.prepareGeometryChange()
        self.rect, self._bounds = rect, rect.adjusted(-REACH, -REACH, REACH, REACH)
        self.redraw()

    def redraw(self) -> None:
        self.update()

    def boundingRect(self) -> QRectF:
        return self._bounds

    def paint(self, painter: QPainter, _option: QStyleOptionGraphicsItem, _widget: QWidget | None = None) -> None:
        self.draw(painter)


class CachedPiece(BoardPiece):
    def __init__(self, draw: Callable[[QPainter], object], level: float, overhang: float) -> None:
        """`draw` paints no further than `overhang` outside `rect`."""
        super().__init__(draw, level)
        self._overhang = QMarginsF(overhang, overhang, overhang, overhang)
        self._picture, self._corner = QPixmap(), QPointF()
        self._drawn_at: float | None = None  # the scale at which the picture is right

    def redraw(self) -> None:
        self._drawn_at = None
        self.update()

    def forget_picture(self) -> None:
        """For when the piece now stands for something else: a gap is better than the wrong picture."""
        self._picture, self._drawn_at = QPixmap(), None

    def paint(self, painter: QPainter, _option: QStyleOptionGraphicsItem, _widget: QWidget | None = None) -> None:
        scale, scene = painter.deviceTransform().m11(), self.scene()
        assert isinstance(scene, BoardScene)
        pixels = self.rect.width() * self.rect.height() * scale**2
        if scale != self._drawn_at and not scene.ask_for_turn(self, pixels):
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            painter.drawPixmap(self.rect + self._overhang, self._picture, QRectF(self._picture.rect()))
        elif pixels > _LARGEST_PICTURE:
            self._drawn_at = scale
            self.draw(painter)
        else:
            if scale != self._drawn_at:
                self._take_picture(painter)
            corner = painter.worldTransform().map(self._corner)
            painter.setWorldTransform(QTransform())
            painter.drawPixmap(corner, self._picture)

    def _take_picture(self, screen: QPainter) -> None:
        """On the screen's own grid of pixels, so that it is as sharp as if drawn there."""
        to_pixels = screen.deviceTransform()
        pixels = to_pixels.mapRect(self.rect + self._overhang).toAlignedRect()
        self._picture = QPixmap(pixels.size())
        self._picture.fill(Qt.GlobalColor.transparent)
        with QPainter(self._picture) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.setTransform(to_pixels * QTransform.fromTranslate(-pixels.x(), -pixels.y()))
            self.draw(painter)
        self._picture.setDevicePixelRatio(screen.device().devicePixelRatioF())
        self._corner, self._drawn_at = to_pixels.inverted()[0].map(QPointF(pixels.topLeft())), to_pixels.m11()
