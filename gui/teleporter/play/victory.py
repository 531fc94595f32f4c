"""The announcement of a win, with the result and a button for the next puzzle."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from core.numbers import counted
from core.teleporter import Solution
from core.teleporter.model.game import Game
from core.teleporter.survey.analysis import swaps_needed
from gui.kit.layouts import column, row, scrolling
from gui.kit.text import label
from gui.kit.theme import faded, theme
from gui.kit.widgets import button
from gui.teleporter.board.art.primitives import draw_disc, draw_icon
from gui.teleporter.board.view import Board
from gui.teleporter.play.confetti import Confetti

_WIDTH, _MARGIN = 680, 10


class Award(NamedTuple):
    icon: str
    colour: str  # one of the theme's
    words: str
    confetti: int


def award_for(game: Game, par: Solution | None) -> Award:
    at_par = par is not None and par.moves == len(game.swaps)
    if par is None:
        words = ""
    elif par.settled:
        words = "That is par." if at_par else f"Par is {par.moves}."
    else:
        words = f"A shortest solution takes {swaps_needed(par)}."
    if game.helped:
        return Award("check-bold", "muted", f"{words} Solved with help, so no result is kept.".strip(), 0)
    if not at_par:
        return Award("check-bold", "good", words, 40)
    if game.hinted:
        return Award("star-outline", "gold", "Par, with hints. Play it unaided for the full star.", 40)
    return Award("star", "gold", "Par, unaided: perfect!", 110)


class Medal(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.award = Award("blank", "muted", "", 0)

    def paintEvent(self, _event: QPaintEvent) -> None:
        colour, centre = getattr(theme(), self.award.colour), self.rect().toRectF().center()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_disc(painter, centre, self.width(), faded(colour, 0.16))
            draw_icon(painter, centre, self.width() * 0.58, self.award.icon, colour)


class Victory(QFrame):
    """Floats over the bottom of the `table`, and the board draws back from it, so that it hides no card."""

    def __init__(self, table: QWidget, board: Board, again: Callable[[], object], onward: Callable[[], object]) -> None:
        super().__init__(table)
        self._table, self._board, self._confetti = table, board, Confetti(board)
        self.text_scale = 1.0
        self.setProperty("role", "floating")
        self.medal, self.headline, self.detail = Medal(), label(role="title"), label(role="muted", wrap=True)
        self.closing = label(role="strong", wrap=True)
        self.closing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.closing.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._closing_area = scrolling(self.closing)
        self.next_button = button("Next puzzle", onward, "primary")
        self.next_button.setAutoDefault(True)  # so that Enter presses it
        words = column(self.headline, self.detail, spacing=0)
        top = row(self.medal, words, button("Play again", again), self.next_button, spacing=10)
        top.setStretch(1, 1)
        self._layout = column(top, self._closing_area, margin=(14, 10))
        self.setLayout(self._layout)
        table.installEventFilter(self)
        self.hide()

    def withdraw(self) -> None:
        if self.isAncestorOf(self._table.window().focusWidget()):
            self._board.setFocus()
        self._confetti.hide()
        self._board.keep_clear(0)
        self.hide()

    def announce(self, game: Game, par: Solution | None, closing: str) -> None:
        self.medal.award = award = award_for(game, par)
        self.medal.update()
        self.headline.setText(f"Solved in {counted(len(game.swaps), 'swap')}")
        self.detail.setText(award.words)
        self.closing.setText(closing)
        self._closing_area.setVisible(bool(closing))
        new = self.isHidden()
        self.show()
        self._place()
        if new:
            if self._board.isVisible():
                self._confetti.throw(award.confetti)
                for card in self._board.cards:
                    card.ripple()
            if self._board.hasFocus() and not game.helped:
                self.next_button.setFocus()

    def eventFilter(self, _table: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize and not self.isHidden():
            self._place()
        return False

    def _place(self) -> None:
        table, side = self._table, round(44 * self.text_scale)
        width = min(round(_WIDTH * self.text_scale), table.width() - 2 * _MARGIN)
        self.medal.setFixedSize(side, side)
        self._closing_area.setFixedHeight(min(self.closing.heightForWidth(width - 30) + 4, table.height() // 4))
        # Left alone, the layout would take in the new words only at the next turn of the event loop.
        self._layout.invalidate()
        self._layout.activate()
        height = max(self.heightForWidth(width), self.minimumSizeHint().height())
        self.setGeometry((table.width() - width) // 2, table.height() - height - _MARGIN, width, height)
        self._board.keep_clear(max(self._board.height() - self.y(), 0))
