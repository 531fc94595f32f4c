"""Labels, captions and painted text. Whatever they are given stays plain text."""

import html
import re

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QLabel, QSizePolicy

from core.errors import cut_short, printable

LEFT = Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter
RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
CENTRE = Qt.AlignmentFlag.AlignCenter
_LONGEST_CAPTION = 48


def as_tooltip(text: str) -> str:
    return text and f"<p style='white-space: pre-wrap'>{html.escape(text[:600])}</p>"


def as_caption(text: str) -> str:
    """For buttons and menus, where `&` would mark a shortcut."""
    return printable(cut_short(text, _LONGEST_CAPTION)).replace("&", "&&")


def clipped(text: str, length: int, longest_word: int = 32) -> str:
    """For labels that wrap: users' names may be of any length, and a label breaks only between words."""
    return cut_short(re.sub(rf"(\S{{{longest_word}}})\S{{2,}}", r"\1…", text[: 20 * length]), length)


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel(text)
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setProperty("role", role)
    if wrap:
        made.setWordWrap(True)
        # One very long word must not widen the panel.
        made.setMinimumWidth(1)
    return made


def heading(text: str) -> QLabel:
    return label(text.upper(), "heading")


class ElidedLabel(QLabel):
    """One line that takes the room there is, and ends in … where that is too little."""

    def __init__(self, role: str = "", alignment: Qt.AlignmentFlag = LEFT) -> None:
        super().__init__()
        self._text = ""
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setProperty("role", role)
        self.setAlignment(alignment)
        policy = QSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Fixed)
        policy.setHorizontalStretch(1)
        self.setSizePolicy(policy)

    def setText(self, text: str) -> None:
        """Its size does not hang on its text, so it need not ask for a new layout as a label would."""
        if text != self._text:
            self._text = text
            self.setAccessibleName(text)
            self.update()

    def text(self) -> str:
        return self._text

    def sizeHint(self) -> QSize:
        return QSize(1, self.fontMetrics().height() + 2)

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            ink = self.palette().color(self.foregroundRole())
            draw_text(painter, QRectF(self.rect()), self.text(), self.font(), ink, self.alignment())


def draw_text(
    painter: QPainter, rect: QRectF, text: str, face: QFont, colour: str | QColor, alignment: Qt.AlignmentFlag = LEFT
) -> None:
    painter.setFont(face)
    painter.setPen(QColor(colour))
    shown = painter.fontMetrics().elidedText(printable(text[:400]), Qt.TextElideMode.ElideRight, int(rect.width()))
    painter.drawText(rect, alignment | Qt.AlignmentFlag.AlignAbsolute, shown)
