"""The button that names what is open, and drops down the others."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QPushButton, QSizePolicy

from gui.kit.icons import set_icon
from gui.kit.styling import scale_of
from gui.kit.text import as_caption, as_tooltip

_NARROWEST, _USUAL, _WIDEST = 120, 178, 290
_CHROME = 50  # the arrow and the padding
_MARK = " •"


class Picker(QPushButton):
    """As wide as the name that it was opened by, so that no edit moves what stands beside it."""

    def __init__(self, accessible_name: str) -> None:
        super().__init__()
        self.name, self._opened_as, self._marked = "", "", False
        self.setAccessibleName(accessible_name)
        self.setProperty("role", "picker")
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setSizePolicy(QSizePolicy.Policy.Maximum, QSizePolicy.Policy.Fixed)
        set_icon(self, "chevron-down")

    def show_name(self, name: str, opened_as: str, *, marked: bool) -> None:
        if (name, opened_as, marked) != (self.name, self._opened_as, self._marked):
            self.name, self._opened_as, self._marked = name, opened_as, marked
            self.setAccessibleDescription(name)
            self.setToolTip(as_tooltip(name + " (not saved)" * marked))
            self._elide()
            self.updateGeometry()

    def sizeHint(self) -> QSize:
        height = super().sizeHint().height()
        usual, widest = (round(width * scale_of(self)) for width in (_USUAL, _WIDEST))
        return QSize(max(usual, min(self._width_of(self._opened_as[:200] + _MARK) + _CHROME + 2, widest)), height)

    def minimumSizeHint(self) -> QSize:
        return QSize(_NARROWEST, super().minimumSizeHint().height())

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._elide()

    def _width_of(self, text: str) -> int:
        return self.fontMetrics().horizontalAdvance(text)

    def _elide(self) -> None:
        room = self.width() - _CHROME - self._width_of(_MARK)
        shown = self.fontMetrics().elidedText(self.name[:200], Qt.TextElideMode.ElideRight, room)
        self.setText(as_caption(shown + _MARK * self._marked))
