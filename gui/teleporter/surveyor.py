"""Keeps the figures and the map up to date with the puzzle, in the background."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from core.teleporter import Puzzle
from core.teleporter.model.faults import start_faults
from core.teleporter.survey.findings import SurveyResults, survey
from gui.services.jobs import Jobs


class Surveyor(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, jobs: Jobs) -> None:
        super().__init__(parent)
        self.jobs = jobs
        self.findings: SurveyResults | None = None
        self._puzzle: Puzzle | None = None
        jobs.busy_changed.connect(self.changed)

    def follow(self, puzzle: Puzzle) -> None:
        if puzzle == self._puzzle:
            return
        before, self._puzzle = self._puzzle, puzzle
        if before and _without_looks(before) == _without_looks(puzzle):
            if self.findings:
                self._receive(self.findings)
            return
        self.findings = None
        if start_faults(puzzle):
            self.jobs.cancel()
            self.changed.emit()
        else:
            self.jobs.start(survey, puzzle, then=self._receive)

    def count_all(self) -> None:
        if self._puzzle and not start_faults(self._puzzle):
            self.jobs.start(survey, self._puzzle, True, then=self._receive)

    def _receive(self, known: SurveyResults) -> None:
        if known.state_map and self._puzzle and known.state_map.puzzle != self._puzzle:
            known = replace(known, state_map=replace(known.state_map, puzzle=self._puzzle))
        self.findings = known
        self.changed.emit()


def _without_looks(puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, title="", description="", closing="", hints=(), answer="", icons=(), camp_looks=())
