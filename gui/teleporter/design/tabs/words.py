"""The Words tab: the title, the description, the closing message, the setter's hints, and the answer."""

from dataclasses import replace
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, QTimer
from PySide6.QtGui import QFocusEvent, QKeyEvent, QResizeEvent
from PySide6.QtWidgets import QGridLayout, QPlainTextEdit, QWidget

from core.teleporter.design.findings.answers import who_spells_it
from gui.kit.layouts import STRETCH, column, frame, scrolling, set_role
from gui.kit.styling import scale_of
from gui.kit.text import label
from gui.teleporter.design.mode import Design, Edit
from gui.teleporter.design.table.view import SIDEWAYS_BAR, keep_room_for_scroll_bar
from gui.teleporter.design.tabs.strips import StripTable
from gui.teleporter.surveyor import Surveyor


class TextField(QPlainTextEdit):
    """One of the puzzle's texts. Where it has one line, Enter finishes it."""

    def __init__(self, design: Design, key: str, name: str, lines: int, hint: str = "") -> None:
        super().__init__()
        self._design, self._key, self._lines = design, key, lines
        self.setAccessibleName(name)
        self.setPlaceholderText(hint)
        self.setTabChangesFocus(True)
        self.setAcceptDrops(False)
        if lines == 1:
            self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.textChanged.connect(self._note_typing)

    def as_text(self, value: Any) -> str:
        return str(value)

    def as_value(self, text: str) -> Any:
        return text

    def height_of(self, lines: int) -> int:
        return round((18 + 18 * min(lines, self._lines)) * scale_of(self))

    def refresh(self) -> None:
        text = self.as_text(getattr(self._design.puzzle, self._key))
        if not self._design.is_typing_in(self) and text != self.toPlainText():
            with QSignalBlocker(self):
                self.setPlainText(text)

    def typed_edit(self) -> Edit:
        return lambda puzzle: replace(puzzle, **{self._key: self.as_value(self.toPlainText())})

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


class HintsField(TextField):
    """Each line is a hint."""

    def as_text(self, value: tuple[str, ...]) -> str:
        return "\n".join(" ".join(hint.splitlines()) for hint in value)

    def as_value(self, text: str) -> tuple[str, ...]:
        return tuple(filter(None, map(str.strip, text.splitlines())))


class WordsTab(QWidget):
    """The strips stand below the fields, and in a short window they are scrolled to."""

    def __init__(self, design: Design, surveyor: Surveyor) -> None:
        super().__init__()
        self._design, self._surveyor = design, surveyor
        self.answer = TextField(design, "answer", "Answer", 1, "A word for the cards to spell at par")
        self.fields = [
            TextField(design, "title", "Title", 1),
            TextField(design, "description", "Description", 7, "What players read before they begin"),
            TextField(design, "closing", "Closing", 3, "Shown on winning"),
            HintsField(design, "hints", "Hints", 4, "Your own, one on each line"),
            self.answer,
        ]
        self.verdict, self.strips = label(wrap=True), StripTable(design)
        self.setFocusProxy(self.fields[0])
        grid = QGridLayout()
        grid.setContentsMargins(8, 0, 0, 0)
        grid.setSpacing(6)
        for place, field in enumerate(self.fields):
            grid.addLayout(column(9, label(field.accessibleName(), "muted"), STRETCH, spacing=0), place, 0)
            grid.addWidget(field, place, 1)
        grid.addWidget(self.verdict, len(self.fields), 0, 1, 2)
        grid.setColumnStretch(1, 1)
        parts = column(grid, self.strips, margin=(4, 10), spacing=4)
        parts.addStretch(1000)
        self.area = scrolling(frame(parts))
        keep_room_for_scroll_bar(self.area)
        self.setLayout(column(self.area))
        self.answer.textChanged.connect(self._show_verdict)
        self.answer.textChanged.connect(surveyor.strip_jobs.warm_up)
        surveyor.strips_changed.connect(lambda: QTimer.singleShot(0, self, self._reveal_strips))

    def refresh(self) -> None:
        for field in self.fields:
            field.refresh()
        strips, known = self._surveyor.strips, self._surveyor.findings
        way = known.solution.steps if known and known.solution.status == "solved" else None
        self.strips.show_strips(strips, strips.showing(way) if strips and way else ())
        self.strips.setVisible(bool(strips))
        self._show_verdict()
        self._fit_heights()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit_heights()

    def _show_verdict(self) -> None:
        words, role = self._verdict()
        self.verdict.setText(words)
        set_role(self.verdict, role)

    def _verdict(self) -> tuple[str, str]:
        if (typed := self.answer.toPlainText()) != self._design.puzzle.answer:
            return "Press Enter to make the strips." * bool(typed), "muted"
        if strips := self._surveyor.strips:
            return who_spells_it(strips), "good" if strips.only_par else "gold"
        if reason := self._surveyor.why_no_strips:
            return reason, "bad"
        return "Making the strips…" * self._surveyor.strip_jobs.busy, "muted"

    def _fit_heights(self) -> None:
        """The fields grow alike for as long as they leave room for the verdict."""
        room = self.height() - round(100 * scale_of(self))
        lines = max((n for n in range(2, 8) if sum(field.height_of(n) for field in self.fields) <= room), default=2)
        for field in self.fields:
            field.setFixedHeight(field.height_of(lines))
        self.strips.setFixedHeight(self.strips.full_height + SIDEWAYS_BAR)

    def _reveal_strips(self) -> None:
        """For the setter who has just pressed Enter in the answer, which stays in sight."""
        if self.answer.hasFocus() and self._surveyor.strips and (content := self.area.widget()):
            content.adjustSize()
            self.area.verticalScrollBar().setValue(self.answer.y() - 8)
