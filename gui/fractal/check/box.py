"""The box that takes whatever a program printed."""

from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, Qt, Signal
from PySide6.QtGui import QFontDatabase, QKeyEvent, QTextCursor
from PySide6.QtWidgets import QPlainTextEdit

from core.numbers import counted
from gui.kit.styling import scale_of

_HEIGHT, _LONGEST_SHOWN = 68, 20_000
_ENTER_KEYS = (Qt.Key.Key_Return, Qt.Key.Key_Enter)


class OutputBox(QPlainTextEdit):
    """Holds a file or a huge text aside and shows a stand-in, since laying it out would stall the window."""

    submitted = Signal()

    def __init__(self) -> None:
        super().__init__()
        self._stand_in = ""
        self._held: str | Path = ""
        self.setAccessibleName("What your program printed")
        self.setPlaceholderText("Paste what your program printed")
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTabChangesFocus(True)
        face = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        face.setPixelSize(12)
        self.setFont(face)
        self.setFixedHeight(_HEIGHT)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.FontChange:
            self.setFixedHeight(round(_HEIGHT * scale_of(self)))

    def output(self) -> str | Path:
        return self._held if self.toPlainText() == self._stand_in else self.toPlainText()

    def submit(self, output: str | Path) -> None:
        if isinstance(output, Path):
            shown = f"({output.name})"
        else:
            shown = output if len(output) <= _LONGEST_SHOWN else f"({counted(len(output), 'character')})"
        self._stand_in, self._held = shown, output
        self.setPlainText(shown)
        self.moveCursor(QTextCursor.MoveOperation.End)
        self.submitted.emit()

    def canInsertFromMimeData(self, source: QMimeData) -> bool:
        return source.hasText() or source.hasUrls()

    def insertFromMimeData(self, source: QMimeData) -> None:
        """A new run's output takes the place of the last. It is added only to a label or a new line just typed."""
        files = [Path(url.toLocalFile()) for url in source.urls() if url.isLocalFile()]
        typed = "" if self.toPlainText() == self._stand_in or self.textCursor().hasSelection() else self.toPlainText()
        kept = typed if typed.rstrip(" ").endswith((":", "\n")) else ""
        self.submit(files[0] if files else kept + source.text())

    def keyPressEvent(self, event: QKeyEvent) -> None:
        """Enter checks. In a grid being typed it starts a new row, as Shift+Enter always does."""
        rows, held = self.toPlainText().split("\n"), event.modifiers()
        in_grid = len(rows) < len(rows[0]) and not set("".join(rows)) - set("#.")
        if event.key() not in _ENTER_KEYS:
            super().keyPressEvent(event)
        elif held & Qt.KeyboardModifier.ShiftModifier or (in_grid and not held & Qt.KeyboardModifier.ControlModifier):
            self.insertPlainText("\n")
        else:
            self.submitted.emit()
