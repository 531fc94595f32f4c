"""Turns mouse and keys on the board into lifting and dropping cards. What a drop does is up to the mode."""

from dataclasses import dataclass, field
from typing import Protocol

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication, QGraphicsView

from gui.kit.actions import Actions
from gui.kit.pinch import Pinch
from gui.kit.widgets import ARROWS, PRESS_KEYS
from gui.teleporter.board.pieces import Mark
from gui.teleporter.board.view import Board, Spot


@dataclass
class Feedback:
    cards: dict[int, Mark] = field(default_factory=dict)
    camps: dict[int, Mark] = field(default_factory=dict)
    caption: str = ""
    role: str = "muted"


class Mode(Protocol):
    def feedback(self, held: int | None, over: Spot | None) -> Feedback: ...

    def lift(self, item: int) -> None: ...

    def drop(self, held: int, onto: Spot) -> None: ...

    def click(self, spot: Spot | None) -> bool:
        """Whether a clicked card stays lifted, waiting for a second click."""


class Gestures(QObject):
    captioned = Signal(str, str)

    def __init__(self, board: Board, make: Actions) -> None:
        super().__init__(board)
        self.zooms = [
            make.plain("Zoom in", lambda: board.zoom_by(1.25), "+; =; Ctrl++; Ctrl+=", "magnify-plus-outline"),
            make.plain("Zoom out", lambda: board.zoom_by(0.8), "-; Ctrl+-", "magnify-minus-outline"),
            make.plain("Fit", board.fit, "F; Ctrl+0", "fit-to-screen-outline"),
        ]
        self._board = board
        self.mode: Mode | None = None
        self.held: int | None = None
        self._over: Spot | None = None
        self._cursor: int | None = None  # the card that the keys are on
        self._pressed: tuple[QPointF, Spot | None] | None = None
        self._grip: QPointF | None = None  # while dragging, where on the card
        board.installEventFilter(self)
        board.viewport().installEventFilter(self)
        Pinch(board.viewport(), self._zoom)
        board.rearranged.connect(self.let_go)

    def let_go(self) -> None:
        """Also whenever the board changes under the hand, so that a stale card is never dropped."""
        if self.held is not None and self._grip is not None and self.held < len(self._board.cards):
            self._board.cards[self.held].go_to_seat(glide=True)
        self.held = self._over = self._pressed = self._grip = None
        if self._cursor is not None and self._cursor >= len(self._board.cards):
            self._cursor = None
        self.refresh()

    def refresh(self) -> None:
        if self.mode:
            board, feedback = self._board, self.mode.feedback(self.held, self._over)
            board.set_marks(feedback.cards, feedback.camps, self._cursor if board.hasFocus() else None)
            board.light_links(board.camp_of(self.held) if self.held is not None else self._over and self._over.camp)
            self.captioned.emit(feedback.caption, feedback.role)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            return event.type() == QEvent.Type.KeyPress and self._press_key(Qt.Key(event.key()))
        if watched is self._board:
            if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
                self.refresh()
            elif event.type() == QEvent.Type.Hide:
                self.let_go()
            return False
        if isinstance(event, QWheelEvent):
            self._zoom(1.15 ** (event.angleDelta().y() / 120), event.position())
        elif isinstance(event, QMouseEvent):
            self._mouse(event)
        else:
            return False
        return True

    def _zoom(self, factor: float, at: QPointF) -> None:
        board, point = self._board, at.toPoint()
        anchor = board.mapToScene(point)
        board.setTransformationAnchor(QGraphicsView.ViewportAnchor.AnchorViewCenter)
        board.zoom_by(factor)
        self._scroll(QPointF(board.mapFromScene(anchor) - point))

    def _scroll(self, by: QPointF) -> None:
        for bar, amount in ((self._board.horizontalScrollBar(), by.x()), (self._board.verticalScrollBar(), by.y())):
            bar.setValue(bar.value() + round(amount))

    def _mouse(self, event: QMouseEvent) -> None:
        point = event.position()
        spot = self._board.spot_at(self._board.mapToScene(point.toPoint()))
        if event.type() == QEvent.Type.MouseMove:
            self._move(point, spot)
        elif event.button() != Qt.MouseButton.LeftButton:
            self.let_go()
        elif event.type() != QEvent.Type.MouseButtonRelease:
            self._pressed, self._cursor = (point, spot), None
            self._board.setFocus()
        elif self._grip is not None:
            self._drop(spot)
        elif self._pressed:
            self._pressed = None
            self._click(spot)

    def _move(self, point: QPointF, spot: Spot | None) -> None:
        board = self._board
        if self._pressed and self._grip is None:
            origin, pressed = self._pressed
            if pressed is None or pressed.item is None:
                self._scroll(origin - point)
                self._pressed = point, pressed
            elif (point - origin).manhattanLength() >= QApplication.startDragDistance() and self.mode:
                self.mode.lift(pressed.item)
                self.held, self._over = pressed.item, None
                self._grip = board.mapToScene(origin.toPoint()) - board.cards[pressed.item].seat
                self.refresh()
        if self._grip is not None and self.held is not None:
            board.cards[self.held].carry_to(board.mapToScene(point.toPoint()) - self._grip)
        shapes = Qt.CursorShape
        on_card = spot is not None and spot.item is not None
        shape = (
            shapes.ClosedHandCursor
            if self._grip is not None
            else shapes.OpenHandCursor
            if on_card
            else shapes.ArrowCursor
        )
        if board.viewport().cursor().shape() != shape:
            board.viewport().setCursor(shape)
        if spot != self._over:
            self._over = spot
            self.refresh()

    def _click(self, spot: Spot | None) -> None:
        if self.held is not None:
            self._drop(spot)
        elif self.mode and self.mode.click(spot) and spot and spot.item is not None:
            self.mode.lift(spot.item)
            self.held = spot.item
        self.refresh()

    def _drop(self, spot: Spot | None) -> None:
        held = self.held
        self.let_go()
        if self.mode and held is not None and spot and spot.item != held:
            self.mode.drop(held, spot)
            self.refresh()

    def _press_key(self, key: Qt.Key) -> bool:
        board = self._board
        if key == Qt.Key.Key_Escape:
            self.let_go()
        elif (key in ARROWS or key in PRESS_KEYS) and board.cards and self._grip is None:
            if self._cursor is None:
                self._cursor = min(
                    range(len(board.cards)), key=lambda k: (board.cards[k].seat.y(), board.cards[k].seat.x())
                )
            elif key in ARROWS:
                self._cursor = self._next_card(self._cursor, *ARROWS[key])
            else:
                self._click(Spot(board.camp_of(self._cursor), self._cursor))
                return True
            self._over = Spot(board.camp_of(self._cursor), self._cursor)
            board.ensureVisible(board.seat_rect(self._cursor))
            board.setAccessibleDescription(f"{board.cards[self._cursor].face}\nat {board.camps[self._over.camp].name}")
            self.refresh()
        else:
            return False
        return True

    def _next_card(self, item: int, right: int, down: int) -> int:
        """Up and down go through each column of cards, left and right to the nearest card of the next one."""
        offsets = {k: card.seat - self._board.cards[item].seat for k, card in enumerate(self._board.cards)}
        ahead = {
            k: along + 2 * abs(offset.x() * down + offset.y() * right)
            for k, offset in offsets.items()
            if (along := offset.x() * right + offset.y() * down) > 1
        }
        return min(ahead, key=ahead.__getitem__, default=item)
