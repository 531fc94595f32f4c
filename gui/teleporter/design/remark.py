"""Words about an edit: what it did, or why it was refused."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QLabel, QWidget

from gui.kit.layouts import set_role
from gui.kit.text import clipped
from gui.kit.timers import single_shot

_REMARK_MS, _REFUSAL_MS = 2500, 12_000


class Remark(QLabel):
    """It lies over the figures for a while, since a banner would push the table down."""

    def __init__(self, figures: QWidget) -> None:
        super().__init__(figures)
        self._figures = figures
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setWordWrap(True)
        self.setProperty("role", "remark")
        self._timer = single_shot(self, _REMARK_MS, self.hide)
        self.hide()

    def say(self, text: str, refused: bool) -> None:
        self.setText(clipped(text, 260))
        set_role(self, "refusal" if refused else "remark")
        width, height = self._figures.width(), self._figures.height()
        needed = min(max(self.heightForWidth(width), 42), height)
        self.setGeometry(0, height - needed, width, needed)
        self.setVisible(bool(text))
        self.raise_()
        self._timer.start(_REFUSAL_MS if refused else _REMARK_MS + 40 * len(text))

    def mousePressEvent(self, _event: QMouseEvent) -> None:
        self.hide()
