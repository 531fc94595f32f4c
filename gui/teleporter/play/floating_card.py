"""A card that floats over the bottom of the board, and the medal at its left."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLayout, QWidget

from gui.kit.styling import scale_of
from gui.kit.theme import faded, theme
from gui.teleporter.board.art.primitives import draw_disc, draw_icon
from gui.teleporter.board.view import Board


class FloatingCard(QFrame):
    """The board draws back from it, so that it hides none of the board's own cards."""

    def __init__(self, pane: QWidget, board: Board, widest: int, margin: int) -> None:
        super().__init__(pane)
        self._pane, self._board, self._widest, self._margin = pane, board, widest, margin
        self._placed = False
        self.setProperty("role", "floating")
        pane.installEventFilter(self)
        self.hide()

    def withdraw(self) -> None:
        if self._placed:
            self._placed = False
            self._board.keep_clear(0)
            self.hide_part(self)

    def hide_part(self, part: QWidget) -> None:
        """Keys go back to the board, not to whatever is next in line."""
        if part.hasFocus() or part.isAncestorOf(self.window().focusWidget()):
            self._board.setFocus()
        part.hide()

    def eventFilter(self, _pane: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and self._placed:
            self._place()
        return False

    def _fit_parts(self, width: int) -> QLayout:
        """Sizes what depends on the card's width, and returns the card's layout."""
        raise NotImplementedError

    def _place(self) -> None:
        pane, self._placed = self._pane, True
        width = min(round(self._widest * scale_of(self)), pane.width() - 2 * self._margin)
        layout = self._fit_parts(width)
        # Left alone, the layout would take in the new words only at the next turn of the event loop.
        layout.invalidate()
        layout.activate()
        height = max(self.heightForWidth(width), self.minimumSizeHint().height())
        self.setGeometry((pane.width() - width) // 2, pane.height() - height - self._margin, width, height)
        self._board.keep_clear(max(self._board.height() - self.y(), 0))


class Medal(QWidget):
    """An icon on a disc of its own colour."""

    def __init__(self) -> None:
        super().__init__()
        self.icon, self._colour = "blank", "muted"

    def show_icon(self, icon: str, colour: str) -> None:
        """`colour` is one of the theme's."""
        self.icon, self._colour = icon, colour
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        colour, centre = getattr(theme(), self._colour), self.rect().toRectF().center()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_disc(painter, centre, self.width(), faded(colour, 0.16))
            draw_icon(painter, centre, self.width() * 0.58, self.icon, colour)
