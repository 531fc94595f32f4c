"""The Check tab: is my answer right, and if not, why not?"""

from pathlib import Path

from PySide6.QtCore import QEvent, QMimeData, QObject, Qt, Signal
from PySide6.QtGui import QFontDatabase, QKeyEvent, QShowEvent
from PySide6.QtWidgets import QPlainTextEdit, QWidget

from core.errors import InputError
from core.files import read_text
from core.fractal.check.diagnosis import Diagnosis, diagnose_text
from core.fractal.check.printed_grid import MAX_GRID_BYTES
from core.fractal.check.reports import diagnosis_paragraphs
from core.fractal.engine.fractal import CLASSIC_ITERATIONS
from gui.fractal.exploration import Exploration
from gui.kit.dialogs import ask_file_to_open
from gui.kit.layouts import STRETCH, column, frame, row, scrolling, set_role
from gui.kit.text import label
from gui.kit.widgets import NumberBox, button
from gui.page import Page
from gui.services.job_bar import JobBar
from gui.services.jobs import Jobs

_LONGEST_SHOWN = 20_000


class AnswerBox(QPlainTextEdit):
    """Holds a huge grid aside, since laying it out would stall the window."""

    def __init__(self) -> None:
        super().__init__()
        self._held: tuple[str, str] = ("", "")  # a stand-in, and the text that it stands for
        self.setAccessibleName("Your count or grid")
        self.setPlaceholderText("Type your count, or paste your grid")
        self.setLineWrapMode(QPlainTextEdit.LineWrapMode.NoWrap)
        self.setTabChangesFocus(True)
        face = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
        face.setPixelSize(12)
        self.setFont(face)
        self.setFixedHeight(84)

    def answer(self) -> str:
        stand_in, held = self._held
        return held if self.toPlainText() == stand_in else self.toPlainText()

    def set_answer(self, text: str) -> None:
        shown = text if len(text) <= _LONGEST_SHOWN else f"({len(text):,} characters)"
        self._held = shown, text
        self.setPlainText(shown)

    def insertFromMimeData(self, source: QMimeData) -> None:
        text = source.text()
        if len(text) > _LONGEST_SHOWN:
            self.set_answer(text)
        else:
            self.insertPlainText(text)


class CheckTab(QWidget):
    wanted = Signal()  # the page should bring this panel to the front

    def __init__(self, page: Page, exploration: Exploration) -> None:
        super().__init__()
        self.entries = [page.make.plain("Check my answer", self._begin, "Ctrl+K", "check-circle-outline")]
        self._exploration = exploration
        self._diagnosis: Diagnosis | None = None
        self._checked = exploration.fractal
        self.jobs = Jobs(self, "core.fractal.check.diagnosis")
        self.jobs.failed.connect(self._complain)
        self.iteration = NumberBox("Iteration to check", 0)
        self.iteration.setFixedWidth(104)
        self.iteration.setValue(CLASSIC_ITERATIONS[0])
        self.box = AnswerBox()
        self.box.installEventFilter(self)
        self.check_button = button("Check", self.check, "primary")
        self.verdict, self.details = label(wrap=True), label(wrap=True)
        self.details.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.setLayout(
            column(
                row(label("My result for iteration"), STRETCH, self.iteration),
                self.box,
                row(button("Grid from a file…", self._load), STRETCH, self.check_button),
                JobBar(self.jobs),
                scrolling(frame(column(self.verdict, self.details, STRETCH, margin=(0, 4)))),
                margin=(14, 10),
            )
        )
        self._show()
        exploration.changed.connect(self._follow)

    def check(self) -> None:
        self.iteration.interpretText()
        if not self.box.answer().strip():
            self._complain("Type your count or paste your grid first.")
            return
        self._checked = self._exploration.fractal
        self.jobs.start(diagnose_text, self._checked, self.iteration.value(), self.box.answer(), then=self._receive)

    def take_text(self, _text: str) -> bool:
        """True if a text that is no rulebook is a program's output, and is being checked."""
        return False

    def take_file(self, _path: Path) -> bool:
        return False

    def _begin(self) -> None:
        self.wanted.emit()
        self.box.setFocus()

    def showEvent(self, _event: QShowEvent) -> None:
        self.jobs.warm_up()

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        """Enter checks a count. In a grid being typed it starts a new row, and Ctrl+Enter checks."""
        if not (isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyPress):
            return False
        is_enter = event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter)
        in_rows = not set(self.box.toPlainText()) - set("#.01\n") and "/" not in self.box.toPlainText()
        if is_enter and (not in_rows or event.modifiers() & Qt.KeyboardModifier.ControlModifier):
            self.check()
            return True
        return False

    def _load(self) -> None:
        if path := ask_file_to_open(self, "Open your grid", Path.cwd()):
            try:
                self.box.set_answer(read_text(path, MAX_GRID_BYTES))
            except InputError as error:
                self._complain(str(error))
            else:
                self.check()

    def _receive(self, diagnosis: Diagnosis) -> None:
        state, difference = self._exploration, diagnosis.difference
        self._diagnosis = diagnosis
        state.set(wrong_cells=difference and (diagnosis.iteration, difference.cells))
        if difference:
            state.go_to(diagnosis.iteration, difference.first)
            state.reveal_requested.emit(difference.first)

    def _follow(self) -> None:
        if self._checked is not self._exploration.fractal:
            self._checked, self._diagnosis = self._exploration.fractal, None
            self.jobs.cancel()
            self._show()
        elif self._diagnosis:
            self._show()

    def _show(self) -> None:
        if self._diagnosis is None:
            self.verdict.hide()
            self.details.setText(
                "If it is wrong, each common mistake is replayed to find the one that gives your result."
            )
            set_role(self.details, "muted")
            return
        state = self._exploration
        verdict, *details = diagnosis_paragraphs(self._diagnosis, show_counts=not state.hide_answers)
        if state.wrong_cells:
            details.insert(1, "The wrong cells are marked in cyan.")
        self._say(verdict, "good" if self._diagnosis.correct else "bad", "\n\n".join(details))

    def _complain(self, text: str) -> None:
        self._diagnosis = None
        self._say(text, "bad", "")

    def _say(self, verdict: str, role: str, details: str) -> None:
        self.verdict.setText(verdict)
        self.verdict.show()
        self.details.setText(details)
        set_role(self.verdict, role)
        set_role(self.details, "")
