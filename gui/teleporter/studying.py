"""Keeps the figures and the map up to date with the puzzle, in the background."""

from PySide6.QtCore import QObject, Signal

from core.teleporter import Puzzle
from core.teleporter.model.checks import start_faults
from core.teleporter.survey.study import Study, study
from gui.services.jobs import Jobs


class Studying(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, jobs: Jobs) -> None:
        super().__init__(parent)
        self.jobs = jobs
        self.study: Study | None = None
        self._puzzle: Puzzle | None = None
        jobs.busy_changed.connect(self.changed)

    def follow(self, puzzle: Puzzle) -> None:
        if puzzle == self._puzzle:
            return
        self._puzzle, self.study = puzzle, None
        if start_faults(puzzle):
            self.jobs.cancel()
            self.changed.emit()
        else:
            self.jobs.start(study, puzzle, then=self._receive)

    def count_all(self) -> None:
        if self._puzzle and not start_faults(self._puzzle):
            self.jobs.start(study, self._puzzle, True, then=self._receive)

    def _receive(self, known: Study) -> None:
        self.study = known
        self.changed.emit()
