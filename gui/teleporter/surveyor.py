"""Keeps the figures, the map and the strips up to date with the puzzle, in the background."""

from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from core.teleporter import Puzzle
from core.teleporter.design.findings.answers import NoStrips, strips_or_reason
from core.teleporter.design.findings.results import SurveyResults, survey
from core.teleporter.model.faults import start_faults
from core.teleporter.strips import Strips
from gui.services.page_services import PageServices


class Surveyor(QObject):
    """The strips have a worker of their own, so that neither they nor the figures wait for the other."""

    changed = Signal()
    strips_changed = Signal()

    def __init__(self, services: PageServices) -> None:
        super().__init__(services)
        self.jobs = services.new_jobs(survey.__module__)
        self.strip_jobs = services.new_jobs(strips_or_reason.__module__)
        self.findings: SurveyResults | None = None
        self.strips: Strips | None = None
        self.why_no_strips = ""  # stays empty without an answer, and while they are being made
        self._puzzle: Puzzle | None = None
        self.jobs.busy_changed.connect(self.changed)

    def follow(self, puzzle: Puzzle) -> None:
        if puzzle == self._puzzle:
            return
        before, self._puzzle = self._puzzle, puzzle
        alike = before is not None and _without_looks(before) == _without_looks(puzzle)
        if not alike:
            self.findings = None
        if not (before and alike and before.answer == puzzle.answer):
            self._make_strips(puzzle)
        if not alike:
            self.start()
        elif self.findings:
            self._receive(self.findings)

    def findings_for(self, puzzle: Puzzle) -> SurveyResults | None:
        """None for any puzzle but the one that is followed."""
        return self.findings if puzzle == self._puzzle else None

    def strips_for(self, puzzle: Puzzle) -> Strips | None:
        """None for any puzzle but the one that is followed."""
        return self.strips if puzzle == self._puzzle else None

    def count_all(self) -> None:
        self.start(count_all=True)

    def start(self, *, count_all: bool = False) -> None:
        if self._puzzle and not start_faults(self._puzzle):
            self.jobs.start(survey, self._puzzle, count_all, then=self._receive)
        else:
            self.jobs.cancel()
            self.changed.emit()

    def _receive(self, known: SurveyResults) -> None:
        if known.complete and self.findings and self.findings.state_map:  # the same map again, which is drawn already
            known = replace(known, state_map=self.findings.state_map)
        if known.state_map and self._puzzle and known.state_map.puzzle != self._puzzle:
            known = replace(known, state_map=replace(known.state_map, puzzle=self._puzzle))
        self.findings = known
        self.changed.emit()

    def _make_strips(self, puzzle: Puzzle) -> None:
        if puzzle.answer.strip():
            self.strip_jobs.start(strips_or_reason, puzzle, then=self._receive_strips)
        else:
            self.strip_jobs.cancel()
        self._receive_strips(NoStrips(""))

    def _receive_strips(self, made: Strips | NoStrips) -> None:
        now = (made, "") if isinstance(made, Strips) else (None, made.reason)
        if now != (self.strips, self.why_no_strips):
            self.strips, self.why_no_strips = now
            self.strips_changed.emit()


def _without_looks(puzzle: Puzzle) -> Puzzle:
    return replace(puzzle, title="", description="", closing="", hints=(), answer="", icons=(), camp_looks=())
