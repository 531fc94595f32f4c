"""The banner and the toast: messages that do not interrupt the user."""

from collections.abc import Callable

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from gui.kit.icons import glyph_pixmap
from gui.kit.layouts import row
from gui.kit.text import clipped, label
from gui.kit.theme import theme
from gui.kit.timers import single_shot
from gui.kit.widgets import button

_TOAST_MS = 2200
_LONGEST_MESSAGE = 420


class Banner(QFrame):
    """A message across the top of a page that stays until it is dismissed or outdated."""

    def __init__(self) -> None:
        super().__init__()
        self.setProperty("role", "banner")
        self._bad = False
        self._icon = QLabel()
        self._icon.setScaledContents(True)
        self._icon.setFixedSize(20, 20)
        self.message = label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._remedy: Callable[[], object] = self.hide
        self.remedy_button = button("", lambda: self._remedy(), "primary")
        layout = row(self._icon, self.message, self.remedy_button, button("Dismiss", self.hide), margin=(14, 7))
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.hide()

    def tell(self, text: str, remedy: tuple[str, Callable[[], object]] | None = None, *, bad: bool = False) -> None:
        glyph = ("alert-circle", theme().bad) if bad else ("information", theme().accent)
        self._icon.setPixmap(glyph_pixmap(*glyph))
        self.message.setText(clipped(text, _LONGEST_MESSAGE, longest_word=110))
        self.remedy_button.setVisible(remedy is not None)
        if remedy:
            self.remedy_button.setText(remedy[0])
            self._remedy = remedy[1]
        self._bad = bad
        self.show()

    def complain(self, text: str) -> None:
        self.tell(text, bad=True)

    def withdraw(self, text: str) -> None:
        if self.message.text() == text:
            self.hide()

    def withdraw_complaint(self) -> None:
        if self._bad:
            self.hide()


class Toast(QLabel):
    """A short confirmation that floats over its parent for a moment."""

    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setProperty("role", "toast")
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._timer = single_shot(self, _TOAST_MS, self.hide)
        self.hide()

    def flash(self, text: str) -> None:
        self.setText(self.fontMetrics().elidedText(text, Qt.TextElideMode.ElideMiddle, 560))
        self.adjustSize()
        if parent := self.parentWidget():
            self.move((parent.width() - self.width()) // 2, parent.height() - self.height() - 110)
        self.show()
        self.raise_()
        self._timer.start()
