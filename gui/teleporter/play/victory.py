"""The announcement of a win, with the result and a button for what comes next."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from gui.kit.layouts import column, frame, row, scrolling
from gui.kit.styling import scale_of
from gui.kit.text import CENTRE, LEFT, clipped, label
from gui.kit.widgets import button
from gui.teleporter.board.view import Board
from gui.teleporter.play.confetti import Confetti
from gui.teleporter.play.ending import Ending
from gui.teleporter.play.floating_card import FloatingCard, Medal
from gui.teleporter.play.review import TRY_AGAIN

_WIDEST, _MARGIN, _LONGEST_LESSON = 680, 10, 260


class AfterWin(NamedTuple):
    """What the card's buttons do."""

    play_again: Callable[[], object]
    go_to_slip: Callable[[], object]
    go_on: Callable[[], object]


class Victory(FloatingCard):
    def __init__(self, pane: QWidget, board: Board, after: AfterWin) -> None:
        super().__init__(pane, board, _WIDEST, _MARGIN)
        self._confetti = Confetti(board)
        self.medal, self.headline, self.detail = Medal(), label(role="title"), label(role="muted", wrap=True)
        self.lesson, self._to_slip = label(wrap=True), button(TRY_AGAIN, after.go_to_slip)
        lesson = row(self.lesson, self._to_slip, spacing=10)
        lesson.setStretch(0, 1)
        self.answer, self.closing = label(role="title", wrap=True), label(role="strong", wrap=True)
        for words in (self.answer, self.closing):
            words.setAlignment(CENTRE)
            words.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._last_words = frame(column(self.answer, self.closing, spacing=4))
        self._last_words_area = scrolling(self._last_words)
        self.next_button = button("Next puzzle", after.go_on, "primary")
        self.next_button.setAutoDefault(True)  # so that Enter presses it
        result = column(self.headline, self.detail, spacing=0)
        top = row(self.medal, result, button("Play again", after.play_again), self.next_button, spacing=10)
        top.setStretch(1, 1)
        self._layout = column(top, lesson, self._last_words_area, margin=(14, 10))
        self.setLayout(self._layout)

    def withdraw(self) -> None:
        self._confetti.hide()
        super().withdraw()

    def announce(self, ending: Ending, onward_words: str) -> None:
        self.medal.show_icon(ending.award.icon, ending.award.colour)
        self.headline.setText(ending.headline)
        self.detail.setText(ending.award.words)
        self.next_button.setText(onward_words)
        lesson = clipped(ending.lesson, _LONGEST_LESSON)
        for part, words in ((self.lesson, lesson), (self.answer, ending.answer), (self.closing, ending.closing)):
            part.setText(words)
            part.setVisible(bool(words))
        self.lesson.setAlignment(LEFT if ending.has_slip else CENTRE)
        self._to_slip.setVisible(ending.has_slip)
        self._last_words_area.setVisible(bool(ending.answer or ending.closing))
        new = self.isHidden()
        self.show()
        self._place()
        if new:
            if self._board.isVisible():
                self._confetti.throw(ending.award.confetti)
                for card in self._board.cards:
                    card.ripple()
            if self._board.hasFocus() and ending.by_the_player:
                self.next_button.setFocus()

    def _fit_parts(self, width: int) -> QLayout:
        side = round(44 * scale_of(self))
        self.medal.setFixedSize(side, side)
        needed = self._last_words.heightForWidth(width - 30) + 4
        self._last_words_area.setFixedHeight(min(needed, self._pane.height() // 4))
        return self._layout
