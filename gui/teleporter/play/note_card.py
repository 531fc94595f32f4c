"""A hint or a review in the place of the caption, with a button for what comes next."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLayout, QWidget

from gui.kit.icons import set_icon
from gui.kit.layouts import row, scrolling
from gui.kit.styling import scale_of
from gui.kit.text import as_tooltip, clipped, label
from gui.kit.widgets import button
from gui.teleporter.board.feedback import Feedback
from gui.teleporter.board.view import Board
from gui.teleporter.play.floating_card import FloatingCard, Medal

_WIDEST, _MARGIN, _SPACING, _LONGEST_NOTE = 860, 4, 10, 2000


class Note(NamedTuple):
    shown: Feedback
    icon: str
    onward_words: str  # empty if nothing follows
    onward: Callable[[], object]
    back: Callable[[], object] | None = None


class NoteCard(FloatingCard):
    def __init__(self, pane: QWidget, board: Board) -> None:
        super().__init__(pane, board, _WIDEST, _MARGIN)
        self.note: Note | None = None
        self._medal, self.words = Medal(), label(role="strong", wrap=True)
        self.words.setAlignment(Qt.AlignmentFlag.AlignVCenter)
        self._words_area = scrolling(self.words)
        self._back = button("", lambda: self.note and self.note.back and self.note.back(), "quiet")
        set_icon(self._back, "chevron-left")
        self._back.setAccessibleName("The hint before")
        self._back.setToolTip(as_tooltip("The hint before"))
        self.onward = button("", lambda: self.note and self.note.onward(), "primary")
        self.onward.setAutoDefault(True)  # so that Enter presses it
        self._layout = row(self._medal, self._words_area, self._back, self.onward, margin=(10, 3), spacing=_SPACING)
        self._layout.setStretch(1, 1)
        self.setLayout(self._layout)

    def show_note(self, note: Note | None) -> None:
        if note == self.note:
            return
        self.note = note
        if note is None:
            self.withdraw()
            return
        self._medal.show_icon(note.icon, "gold")
        self.words.setText(clipped(note.shown.caption, _LONGEST_NOTE))
        self.onward.setText(note.onward_words)
        for part, wanted in ((self._back, note.back), (self.onward, note.onward_words)):
            if wanted:
                part.show()
            else:
                self.hide_part(part)
        self._place()

    def stand_for(self, feedback: Feedback) -> bool:
        """Shows if this is what the note says. Otherwise it gives way to the caption, and the board stays as it is."""
        says_it = self.note is not None and self.note.shown.caption == feedback.caption
        self.setVisible(says_it)
        return says_it

    def _fit_parts(self, width: int) -> QLayout:
        side = round(30 * scale_of(self))
        self._medal.setFixedSize(side, side)
        buttons = (part.sizeHint().width() + _SPACING for part in (self._back, self.onward) if not part.isHidden())
        needed = self.words.heightForWidth(width - side - sum(buttons) - 3 * _SPACING - 4)
        two_lines = 2 * self.words.fontMetrics().lineSpacing() + 2
        self._words_area.setFixedHeight(max(two_lines, min(needed + 2, self._pane.height() // 4)))
        return self._layout
