"""Turns mouse and keys on the board into lifting and dropping cards. What a drop does is up to the mode."""

from PySide6.QtCore import QEvent, QObject, QPointF, Qt, Signal
from PySide6.QtGui import QKeyEvent, QMouseEvent, QWheelEvent
from PySide6.QtWidgets import QApplication

from gui.kit.actions import Actions
from gui.kit.pinch import Pinch
from gui.kit.widgets import ARROWS, PRESS_KEYS
from gui.teleporter.board.feedback import Feedback, Mode, PlacesCamps, Spot
from gui.teleporter.board.view import Board

_HANDS = Qt.CursorShape.ArrowCursor, Qt.CursorShape.OpenHandCursor, Qt.CursorShape.ClosedHandCursor


class Gestures(QObject):
    answered = Signal(Feedback)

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
        self._dragged: Spot | None = None  # a card, or else its camp
        board.installEventFilter(self)
        board.viewport().installEventFilter(self)
        Pinch(board.viewport(), board.zoom_by)
        board.rearranged.connect(self.let_go)

    def let_go(self) -> None:
        """Also called when the board changes during a gesture, so that a stale card is never dropped."""
        board, dragged = self._board, self._dragged
        if dragged and dragged.item is None and board.can_move(dragged.camp):
            board.carry_camp(dragged.camp, QPointF())
        elif dragged and dragged.item is not None and dragged.item < len(board.cards):
            board.cards[dragged.item].fall_from(board.token)
        board.token.hide()
        self.held = self._over = self._pressed = self._dragged = None
        if self._cursor is not None and self._cursor >= len(board.cards):
            self._cursor = None
        self.refresh()

    def refresh(self) -> None:
        if self.mode:
            board, feedback = self._board, self.mode.feedback(self.held, self._over)
            board.show_feedback(feedback, self._cursor if board.hasFocus() else None, self._dragged and self.held)
            self.answered.emit(feedback)

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent):
            return event.type() == QEvent.Type.KeyPress and self._press_key(Qt.Key(event.key()))
        if watched is self._board:
            if event.type() in (QEvent.Type.FocusIn, QEvent.Type.FocusOut):
                self.refresh()
            elif event.type() == QEvent.Type.Hide:
                self.let_go()
            elif event.type() == QEvent.Type.Leave and self._cursor is None:
                self._point_at(None)
            return False
        if isinstance(event, QWheelEvent):
            self._board.zoom_by(1.15 ** (event.angleDelta().y() / 120), event.position())
        elif isinstance(event, QMouseEvent):
            self._mouse(event)
        else:
            return False
        return True

    def _mouse(self, event: QMouseEvent) -> None:
        point = event.position()
        spot = self._board.spot_at(self._in_scene(point))
        if event.type() == QEvent.Type.MouseMove:
            self._move(point, spot)
        elif event.button() != Qt.MouseButton.LeftButton:
            self.let_go()
        elif event.type() != QEvent.Type.MouseButtonRelease:
            self._pressed, self._cursor = (point, spot), None
            self._board.setFocus()
        elif self._dragged and self._dragged.item is None:
            self._place_camp(self._dragged.camp, point)
        elif self._dragged:
            self._drop(spot)
        elif self._pressed:
            self._pressed = None
            self._click(spot)
        hand = _HANDS[2 if self._dragged else spot is not None and spot.item is not None]
        if self._board.viewport().cursor().shape() != hand:
            self._board.viewport().setCursor(hand)

    def _move(self, point: QPointF, spot: Spot | None) -> None:
        board = self._board
        if self._pressed and not self._dragged:
            self._begin_drag(point, *self._pressed)
        if self._dragged and self._dragged.item is None:
            board.carry_camp(self._dragged.camp, self._dragged_by(point))
            return
        if self._dragged:
            target = spot.item if spot and spot.item != self.held else None
            board.token.carry_to(self._in_scene(point), None if target is None else board.seat_rect(target))
        self._point_at(spot)

    def _begin_drag(self, point: QPointF, origin: QPointF, pressed: Spot | None) -> None:
        """Dragging what cannot be moved pans the board."""
        board = self._board
        moves_camp = pressed and isinstance(self.mode, PlacesCamps) and board.can_move(pressed.camp)
        if pressed is None or (pressed.item is None and not moves_camp):
            board.pan_by(origin - point)
            self._pressed = point, pressed
        elif (point - origin).manhattanLength() >= QApplication.startDragDistance() and self.mode:
            self._dragged = self._over = pressed
            self.held = pressed.item
            if pressed.item is not None:
                board.token.take(board.cards[pressed.item])
                self.mode.lift(pressed.item)
            self.refresh()

    def _point_at(self, spot: Spot | None) -> None:
        if spot != self._over:
            self._over = spot
            self.refresh()

    def _in_scene(self, point: QPointF) -> QPointF:
        return self._board.mapToScene(point.toPoint())

    def _dragged_by(self, point: QPointF) -> QPointF:
        assert self._pressed
        return self._in_scene(point) - self._in_scene(self._pressed[0])

    def _place_camp(self, camp: int, point: QPointF) -> None:
        positions = self._board.positions_with(camp, self._dragged_by(point))
        self.let_go()
        if isinstance(self.mode, PlacesCamps):
            self.mode.place_camps(positions)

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
        elif (key in ARROWS or key in PRESS_KEYS) and board.cards and not self._dragged:
            if self._cursor is None:
                self._cursor = min((card.seat.y(), card.seat.x(), k) for k, card in enumerate(board.cards))[-1]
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
        """The nearest card in a direction. Distance to the side counts double."""
        offsets = {k: card.seat - self._board.cards[item].seat for k, card in enumerate(self._board.cards)}
        ahead = {
            k: along + 2 * abs(offset.x() * down + offset.y() * right)
            for k, offset in offsets.items()
            if (along := offset.x() * right + offset.y() * down) > 1
        }
        return min(ahead, key=ahead.__getitem__, default=item)
