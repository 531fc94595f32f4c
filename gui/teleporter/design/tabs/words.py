"""The Words tab: the title, the description and the closing message."""

from dataclasses import replace

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from gui.kit.layouts import column
from gui.kit.text import label
from gui.teleporter.design.mode import Design, Edit


class TextField(QPlainTextEdit):
    """One of the puzzle's texts. Where it has one line, Enter finishes it."""

    def __init__(self, design: Design, key: str, name: str, lines: int, hint: str = "") -> None:
        super().__init__()
        self._design, self._key, self._lines = design, key, lines
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)
        self.setMinimumHeight(40)
        self.setMaximumHeight(22 + 18 * lines)
        self.textChanged.connect(self._note_typing)

    def refresh(self) -> None:
        text = getattr(self._design.puzzle, self._key)
        if not self._design.is_typing_in(self) and text != self.toPlainText():
            with QSignalBlocker(self):
                self.setPlainText(text)

    def typed_edit(self) -> Edit:
        return lambda puzzle: replace(puzzle, **{self._key: self.toPlainText()})  # type: ignore[arg-type]

    def end_typing(self) -> None:
        self.refresh()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._lines == 1 and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._finish()
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        if self._lines == 1 and event.reason() == Qt.FocusReason.TabFocusReason:
            self.selectAll()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._finish()

    def _finish(self) -> None:
        if self._design.is_typing_in(self):
            self._design.finish_typing(keep_if_refused=True)

    def _note_typing(self) -> None:
        self._design.start_typing(self)
        self._design.typed.emit()


class WordsTab(QWidget):
    def __init__(self, design: Design) -> None:
        super().__init__()
        self.fields = [
            TextField(design, "title", "Title", 1),
            TextField(design, "description", "Description", 7, "What players read before they begin"),
            TextField(design, "closing", "Closing message", 3, "Shown on winning, such as a hunt's answer"),
        ]
        self.setFocusProxy(self.fields[0])
        layout = column(margin=(12, 10), spacing=5)
        for field, share in zip(self.fields, (0, 2000, 1000), strict=True):
            layout.addWidget(label(field.accessibleName(), "muted"))
            layout.addWidget(field, share)
        layout.addStretch(1)
        self.setLayout(layout)

    def refresh(self) -> None:
        for field in self.fields:
            field.refresh()
