"""The Check tab: is my program right, and if not, where does it go wrong?"""

from functools import partial
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QWidget

from core.fractal.check.outputs import diagnose_output, is_log_file, seems_a_log
from gui.fractal.check.box import OutputBox
from gui.fractal.exploration import Cell, Exploration
from gui.kit.dialogs import ask_file_to_open
from gui.kit.layouts import STRETCH, column, frame, row, scrolling
from gui.kit.text import label
from gui.kit.timers import single_shot
from gui.kit.widgets import button
from gui.page import Page
from gui.services.job_bar import JobBar
from gui.services.jobs import Jobs

if TYPE_CHECKING:
    from core.fractal.check.diagnosis import Diagnosis

# Kept out of the launch, and loaded one at a time once the panel shows: together they would stall the window.
_LOADED_LATE = (
    *(f"core.fractal.check.{name}" for name in ("log.words", "log.reading", "diagnosis")),
    "gui.fractal.check.findings",
)
_INVITATION = (
    "A count, both answers, a grid, a whole log or a traceback: it is checked against the open rulebook, "
    "and you see the first step that goes wrong.\n\nType a block such as .#./..#/### to look up its rule."
)


class CheckTab(QWidget):
    wanted = Signal()  # the page should bring this panel to the front

    def __init__(self, page: Page, exploration: Exploration) -> None:
        super().__init__()
        self.entries = [
            page.make.plain("Check my program", self._begin, "Ctrl+K", "check-circle-outline"),
            page.make.plain("Check a log file…", self._ask_for_file),
        ]
        self._exploration, self._services = exploration, page.services
        self._diagnosis: Diagnosis | None = None
        self._checked, self._hiding = exploration.fractal, exploration.hide_answers
        self.jobs = Jobs(self, "core.fractal.check.diagnosis")
        # Not in red: a log that is not understood says nothing against the program.
        self.jobs.failed.connect(partial(self._say, role="strong"))
        self._unloaded, self._loading = list(_LOADED_LATE), single_shot(self, 20, self._load_next)
        self.box = OutputBox()
        self.box.submitted.connect(self.check)
        self.check_button = button("Check", self.check, "primary")
        self.results = scrolling(QWidget())
        buttons = column(self.check_button, button("File…", self._ask_for_file), spacing=4)
        entry = column(row(self.box, buttons), JobBar(self.jobs), margin=(14, 0))
        self.setLayout(column(10, entry, 8, self.results, spacing=0))
        self._say(_INVITATION, "muted")
        exploration.changed.connect(self._follow)

    def check(self, *, reveal: bool = True) -> None:
        output = self.box.output()
        if isinstance(output, str) and (not output or output.isspace()):
            self.jobs.cancel()
            self._say(_INVITATION, "muted")
        else:
            self.jobs.start(diagnose_output, self._checked, output, then=partial(self._receive, reveal=reveal))

    def take_text(self, text: str) -> bool:
        """True if a text that is no rulebook is a program's output, and is being checked."""
        return seems_a_log(text) and self._take(text)

    def take_file(self, path: Path) -> bool:
        return is_log_file(path) and self._take(path)

    def showEvent(self, _event: QShowEvent) -> None:
        self.jobs.warm_up()
        self._loading.start()

    def _load_next(self) -> None:
        if self._unloaded:
            import_module(self._unloaded.pop(0))
            self._loading.start()

    def _take(self, output: str | Path) -> bool:
        self.wanted.emit()
        self.box.submit(output)
        return True

    def _begin(self) -> None:
        self.wanted.emit()
        self.box.setFocus()
        self.box.selectAll()

    def _ask_for_file(self) -> None:
        if path := ask_file_to_open(self, "Open what your program printed", Path.cwd()):
            self._take(path)

    def _receive(self, diagnosis: "Diagnosis", *, reveal: bool) -> None:
        self._diagnosis, comparison = diagnosis, diagnosis.comparison
        self._show(diagnosis)
        if comparison is None or comparison.wrong_cells is None or not (reveal or self.isVisible()):
            self._exploration.set(wrong_cells=None)
            return
        self._exploration.set(wrong_cells=(comparison.iteration, comparison.wrong_cells))
        if reveal:
            self._reveal(comparison.first)

    def _reveal(self, cell: Cell) -> None:
        if self._diagnosis and self._diagnosis.comparison:
            self._exploration.go_to(self._diagnosis.comparison.iteration, cell)
            self._exploration.reveal_requested.emit(cell)

    def _follow(self) -> None:
        state = self._exploration
        if self._checked is not state.fractal:
            # People paste their log first and open their input after.
            self._checked, was_checked = state.fractal, self._diagnosis or self.jobs.busy
            self._say(_INVITATION, "muted")
            if was_checked:
                self.check(reveal=False)
        elif self._diagnosis and self._hiding != state.hide_answers:
            self._show(self._diagnosis)

    def _show(self, diagnosis: "Diagnosis") -> None:
        from gui.fractal.check.findings import Findings

        state = self._exploration
        self._hiding = state.hide_answers
        findings = Findings(diagnosis, state.document.name, self._services, hide_answers=state.hide_answers)
        findings.block_chosen.connect(self._reveal)
        findings.rule_wanted.connect(state.add_rule)
        self._replace_results(findings)

    def _say(self, text: str, role: str) -> None:
        self._diagnosis = None
        if self._exploration.wrong_cells:
            self._exploration.set(wrong_cells=None)
        self._replace_results(frame(column(label(text, role, wrap=True), STRETCH, margin=(14, 2))))

    def _replace_results(self, results: QWidget) -> None:
        # Later, since it may be one of its own buttons that led here.
        self.results.takeWidget().deleteLater()
        self.results.setWidget(results)
