"""The two halves of the page: the board with its caption, and the side panel."""

from PySide6.QtWidgets import QFrame, QSplitter, QStackedWidget, QWidget

from core.teleporter.model.game import Game
from gui.kit.layouts import column, frame, row, set_role
from gui.kit.text import CENTRE, clipped, label
from gui.teleporter.board.feedback import Feedback
from gui.teleporter.board.view import Board
from gui.teleporter.play.ending import Ending
from gui.teleporter.play.note_card import NoteCard
from gui.teleporter.play.victory import AfterWin, Victory

_LONGEST_CAPTION, _STRIP_HEIGHT = 170, 52  # a hint of two lines fits the strip
_LEAST_WIDTHS = 324, 440  # in Play and in Design


class BoardPane(QFrame):
    """The board, and below it a caption, a hint or the announcement of a win."""

    def __init__(self, board: Board, beside_caption: QWidget, after_win: AfterWin) -> None:
        super().__init__()
        self.setProperty("role", "canvas")
        self.setFocusProxy(board)
        self._board = board
        self.caption = label(wrap=True)
        self.caption.setAlignment(CENTRE)
        strip = row(beside_caption, self.caption, margin=(14, 4))
        strip.setStretch(1, 1)
        self._strip = frame(strip)
        self._strip.setFixedHeight(_STRIP_HEIGHT)
        self.setLayout(column(board, self._strip, spacing=0))
        self.note_card, self.victory = NoteCard(self, board), Victory(self, board, after_win)

    def say(self, feedback: Feedback) -> None:
        on_card = self.note_card.stand_for(feedback)
        self.caption.setText("" if on_card else clipped(feedback.caption, _LONGEST_CAPTION))
        set_role(self.caption, feedback.role)

    def preview(self, game: Game) -> None:
        """Shows a state that is pointed at on the map."""
        words = f"Preview of a state in layer {len(game.swaps)}. Click to put it on the board."
        self._board.show_groups(game.puzzle, game.groups())
        self._board.show_feedback(feedback := Feedback(caption=words, role="gold"))
        self.say(feedback)

    def show_win(self, ending: Ending, onward_words: str) -> None:
        self.victory.announce(ending, onward_words)
        self.caption.hide()

    def hide_win(self) -> None:
        self.victory.withdraw()
        self.caption.show()

    def scale_by(self, scale: float) -> None:
        self._strip.setFixedHeight(round(_STRIP_HEIGHT * scale))


class SidePanels(QStackedWidget):
    """Play's panel or Design's, in a splitter. Design's is wider, and leaving it restores the earlier width."""

    def __init__(self, play: QWidget, design: QWidget) -> None:
        super().__init__()
        self.addWidget(play)
        self.addWidget(design)
        self._sizes_in_play, self._scale = [0], 1.0

    def scale_by(self, scale: float) -> None:
        self._sizes_in_play, self._scale = [0], scale
        self.setMinimumWidth(round(_LEAST_WIDTHS[self.currentIndex()] * scale))

    def set_designing(self, on: bool) -> None:
        if self.currentIndex() == on:
            return
        splitter = self.parent()
        assert isinstance(splitter, QSplitter)
        if on:
            self._sizes_in_play = splitter.sizes() if splitter.isVisible() else [0]  # none has been laid out yet
        self.setCurrentIndex(on)
        self.setMinimumWidth(round(_LEAST_WIDTHS[on] * self._scale))
        if not on and all(self._sizes_in_play):
            splitter.refresh()
            splitter.setSizes(self._sizes_in_play)
