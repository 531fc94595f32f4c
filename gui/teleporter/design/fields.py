"""The designer's form controls."""

from collections.abc import Callable, Sequence

from PySide6.QtCore import QSignalBlocker
from PySide6.QtGui import QFocusEvent
from PySide6.QtWidgets import QComboBox, QFormLayout, QLineEdit, QPlainTextEdit, QWidget

from core.errors import printable
from core.files import MAX_FILE_BYTES
from gui.kit.layouts import frame
from gui.kit.text import label
from gui.kit.timers import single_shot

_TYPING_PAUSE_MS = 700


class Field(QLineEdit):
    """Reports on Enter or on leaving it, and only what was really typed."""

    def __init__(self, name: str, commit: Callable[[str], object]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setMaxLength(MAX_FILE_BYTES)
        self._commit = commit
        self.editingFinished.connect(self.commit)

    def commit(self) -> None:
        if self.isModified():
            self.setModified(False)
            self._commit(self.text())

    def show_text(self, text: str) -> None:
        if not self.isModified() and text != self.text():
            self.setText(text)
            self.setCursorPosition(0)


class Prose(QPlainTextEdit):
    """Any text is valid here, so it also reports at each pause, and a crash loses none of it."""

    def __init__(self, name: str, lines: int, commit: Callable[[str], object]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self.setFixedHeight(22 + 18 * lines)
        self._commit = commit
        self._pause = single_shot(self, _TYPING_PAUSE_MS, self._report)
        self.textChanged.connect(self._pause.start)

    def commit(self) -> None:
        if self._pause.isActive():
            self._pause.stop()
            self._report()

    def show_text(self, text: str) -> None:
        if not self._pause.isActive() and text != self.toPlainText():
            with QSignalBlocker(self):
                self.setPlainText(text)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self.commit()

    def _report(self) -> None:
        self._commit(self.toPlainText())


class Choice(QComboBox):
    def __init__(self, name: str, choose: Callable[[int], object]) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self.activated.connect(choose)

    def show_options(self, options: Sequence[str], chosen: int) -> None:
        with QSignalBlocker(self):
            self.clear()
            self.addItems([printable(option[:200]) for option in options])
            self.setCurrentIndex(chosen)


def form(rows: dict[str, QWidget]) -> QWidget:
    layout = QFormLayout()
    layout.setContentsMargins(0, 0, 0, 0)
    layout.setFieldGrowthPolicy(QFormLayout.FieldGrowthPolicy.AllNonFixedFieldsGrow)
    for name, widget in rows.items():
        caption = label(name, "muted")
        caption.setFixedSize(78, 30)
        layout.addRow(caption, widget)
    return frame(layout)
