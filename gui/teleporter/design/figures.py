"""The card that shows the swaps, plans, setbacks and grade, or else what is wrong. Its size never changes."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QStackedLayout

from core.numbers import counted
from core.teleporter import Puzzle
from core.teleporter.design.findings.results import SurveyResults
from core.teleporter.design.findings.skips import skips, skips_in_brief
from core.teleporter.model.warnings import warnings_about
from core.teleporter.survey.analysis import swaps_needed
from core.teleporter.survey.plans import plans_in_words, shown_plans
from gui.kit.layouts import STRETCH, column, frame, row, scrolling, set_role
from gui.kit.styling import scale_of
from gui.kit.text import ElidedLabel, as_tooltip, clipped, draw_text, label
from gui.kit.theme import font
from gui.kit.timers import single_shot
from gui.kit.widgets import button
from gui.teleporter.design.mode import Design
from gui.teleporter.surveyor import Surveyor
from resources.levels import level_of

_FIGURES = {
    "Swaps": "The fewest swaps that solve it.",
    "Plans": "The different sets of swaps that make par, whatever their order. One plan means one intended solution.",
    "Setbacks": "Swaps that take items further from their goals: the fewest in any shortest solution.",
    "Grade": "How hard it feels. Setbacks weigh most, then few plans, then length.",
}
_PENDING, _ABSENT = "…", "–"
_QUIET_MS = 400


class TwoLineLabel(ElidedLabel):
    """Wraps once unless it has two lines already, and ends in … where that is too little."""

    def sizeHint(self) -> QSize:
        return QSize(1, round(34 * scale_of(self)))

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(face := font(round(12 * scale_of(self))))
            first, broken, rest = self.text()[:400].partition("\n")
            while not broken and painter.fontMetrics().horizontalAdvance(first) > self.width() and " " in first:
                first, _, word = first.rpartition(" ")
                rest = f"{word} {rest}"
            ink = self.palette().color(self.foregroundRole())
            half = self.height() / 2
            for top, line in ((0, first), (half, rest)):
                draw_text(painter, QRectF(0, top, self.width(), half), line, face, ink)


class FiguresCard(QFrame):
    def __init__(self, design: Design, surveyor: Surveyor) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._design, self._surveyor = design, surveyor
        self.values = {name: ElidedLabel("title") for name in _FIGURES}
        tiles = row(spacing=6)
        for (name, meaning), value, share in zip(_FIGURES.items(), self.values.values(), (8, 8, 8, 9), strict=True):
            caption = label(name, "muted")
            for part in (caption, value):
                part.setToolTip(as_tooltip(meaning))
            tiles.addLayout(column(value, caption, spacing=0), share)
        self.note = TwoLineLabel()
        self._resume, self._stop = button("Go on", surveyor.start), button("Stop", surveyor.jobs.cancel)
        for each in (self._resume, self._stop):
            each.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
            each.hide()
        self._slow = single_shot(self, _QUIET_MS, self._stop.show)
        below = row(self.note, self._resume, self._stop)
        below.setStretch(0, 1)

        self.verdict, self.reasons = ElidedLabel("bad"), label(role="small", wrap=True)
        area = scrolling(frame(column(self.reasons, STRETCH, spacing=0)))
        area.setStyleSheet("QScrollArea, QScrollArea > QWidget, QScrollArea QFrame { background: transparent; }")
        trouble = frame(column(self.verdict, area, margin=(12, 4), spacing=0))
        trouble.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._faces = QStackedLayout(self)
        self._faces.addWidget(frame(column(tiles, below, margin=(12, 7), spacing=4)))
        self._faces.addWidget(trouble)

    def refresh(self) -> None:
        puzzle, findings, busy = self._design.puzzle, self._surveyor.findings, self._surveyor.jobs.busy
        for value, text in zip(self.values.values(), _figures(findings, busy=busy), strict=True):
            value.setText(text)
        words, role = _note(puzzle, findings, busy=busy)
        self.note.setText(words)
        self.note.setToolTip(as_tooltip(words))
        set_role(self.note, role)
        verdict, reasons = self._trouble()
        self.verdict.setText(verdict)
        self.reasons.setText("\n".join(clipped(reason, 600) for reason in reasons))
        self._faces.setCurrentIndex(bool(verdict))
        if not busy:
            self._slow.stop()
            self._stop.hide()
        elif self._stop.isHidden() and not self._slow.isActive():
            self._slow.start()
        self._resume.setVisible(bool(puzzle.items) and not busy and not (findings and findings.complete))

    def _trouble(self) -> tuple[str, list[str]]:
        """Why there are no figures to show, if that is so."""
        puzzle, findings = self._design.puzzle, self._surveyor.findings
        if puzzle.items and (faults := self._design.faults()):
            lines = [f"{'• ' * (len(faults) > 1)}{fault.objection.reason}." for fault in faults]
            count = counted(len(faults), "fault")
            if faults[0].of_goal:
                return f"Impossible: {count}", lines
            return f"Unfinished: {count}", [*lines, "Move the marked cards, or let Deal find a start."]
        if not (findings and findings.solution.status == "unsolvable"):
            return "", []
        if cause := self._design.cause():
            return "Impossible", [cause.sentence(puzzle)]
        return "Impossible", [f"{findings.solution.reason}." if findings.explanation else "Looking for the cause…"]


def _figures(findings: SurveyResults | None, *, busy: bool) -> list[str]:
    waiting = _PENDING if busy else _ABSENT
    if findings is None:
        return [waiting] * len(_FIGURES)
    solution, measures = findings.solution, findings.measures
    if solution.status == "unsolvable":
        return [_ABSENT, "0", _ABSENT, _ABSENT]
    if measures:
        return [str(measures.moves), shown_plans(measures.plans), str(measures.setbacks), measures.grade.title()]
    least, most = solution.lower_bound or 0, solution.upper_bound
    swaps = f"≥ {least}" if most is None else str(most) if least == most else f"{least}–{most}"
    return [swaps, waiting, waiting, waiting]


def _note(puzzle: Puzzle, findings: SurveyResults | None, *, busy: bool) -> tuple[str, str]:
    """What a setter most needs to hear, and its role."""
    if plain := _plain_note(puzzle):
        return plain
    if findings is None or findings.solution.status == "unsolvable":
        return "Solving…" if busy else "Not solved yet.", "muted"
    if findings.solution.moves is None:
        found = "It takes" if findings.solution.upper_bound else "A solution, if there is one, takes"
        return f"{found} {swaps_needed(findings.solution)}. {'Still searching…' * busy}".strip(), "muted"
    if findings.solution.moves == 0:
        return "It is solved from the start. Give items a goal, or let Deal find one.", "muted"
    return _details(puzzle, findings), "muted"


@lru_cache(maxsize=1)
def _plain_note(puzzle: Puzzle) -> tuple[str, str] | None:
    """What can be said without searching."""
    if not puzzle.items:
        return "The figures appear once there are items, and follow every edit.", "muted"
    warnings = [] if level_of(puzzle) else warnings_about(puzzle)  # a level's are not the setter's mistakes
    return (warnings[0], "gold") if warnings else None


def _details(puzzle: Puzzle, findings: SurveyResults) -> str:
    if not (measures := findings.measures):
        return ""
    known = skips(measures.moves, findings.ideas, findings.effects) if findings.explanation else []
    above_par = skips_in_brief(puzzle, measures.moves, known)
    return f"{plans_in_words(measures.plans, findings.shortest_solutions)}\n{above_par}".strip()
