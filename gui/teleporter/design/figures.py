"""The card that shows the swaps, plans, setbacks and grade. Its size never changes."""

from functools import lru_cache

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QSizePolicy, QWidget

from core.numbers import shorten
from core.teleporter import Analysis, Puzzle
from core.teleporter.model.faults import goal_faults, start_faults
from core.teleporter.model.warnings import warnings_about
from core.teleporter.survey.analysis import swaps_needed, verdict
from core.teleporter.survey.findings import SurveyResults
from core.teleporter.survey.plans import shown_plans
from gui.kit.layouts import column, row, set_role
from gui.kit.text import Line, as_tooltip, draw_text, label
from gui.kit.text_scale import scale_of
from gui.kit.theme import faded, font, theme
from gui.kit.timers import single_shot
from gui.kit.widgets import button, draw_box
from gui.teleporter.surveyor import Surveyor

_FIGURES = {
    "Swaps": "The fewest swaps that solve it.",
    "Plans": "Shortest solutions that differ in more than their order. One plan means one intended solution.",
    "Setbacks": "Swaps that take items further from their goals: the fewest in any shortest solution.",
    "Grade": "How hard it feels. Setbacks weigh most, then few plans, then length.",
}
_PENDING, _ABSENT = "…", "–"
_QUIET_MS = 400


class LayerBars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Layer sizes")
        self.setFixedSize(64, 30)
        self.layers: list[int] = []
        self._goal: int | None = None

    def show_layers(self, analysis: Analysis | None) -> None:
        self.layers, self._goal = (analysis.layers, analysis.moves) if analysis else ([], None)
        words = ", ".join(map(shorten, self.layers))
        self.setToolTip(as_tooltip(f"States in each layer: {words}"))
        self.setAccessibleDescription(words)
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        pitch = min(self.width() / max(len(self.layers), 1), 9)
        left, tallest = self.width() - pitch * len(self.layers), max(self.layers, default=1)
        with QPainter(self) as painter:
            for depth, size in enumerate(self.layers):
                height = 2 + (self.height() - 2) * size / tallest
                bar = QRectF(left + depth * pitch, self.height() - height, max(pitch - 1, 1), height)
                draw_box(painter, bar, 1, theme().gold if depth == self._goal else faded(theme().accent, 0.7))


class TwoLineLabel(Line):
    """Wraps once, and ends in … where that is too little."""

    def sizeHint(self) -> QSize:
        return QSize(1, round(34 * scale_of(self)))

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setFont(face := font(round(12 * scale_of(self))))
            first, _, rest = self.text()[:400].partition("\n")
            while painter.fontMetrics().horizontalAdvance(first) > self.width() and " " in first:
                first, _, word = first.rpartition(" ")
                rest = f"{word} {rest}"
            ink = self.palette().color(self.foregroundRole())
            half = self.height() / 2
            for top, line in ((0, first), (half, rest)):
                draw_text(painter, QRectF(0, top, self.width(), half), line, face, ink)


class FiguresCard(QFrame):
    def __init__(self, surveyor: Surveyor) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self._surveyor = surveyor
        self.values = {name: Line("title") for name in _FIGURES}
        tiles = row(spacing=6)
        for (name, meaning), value, share in zip(_FIGURES.items(), self.values.values(), (8, 8, 8, 9), strict=True):
            caption = label(name, "muted")
            for part in (caption, value):
                part.setToolTip(as_tooltip(meaning))
            tiles.addLayout(column(value, caption, spacing=0), share)
        self.note, self.bars = TwoLineLabel(), LayerBars()
        self._count, self._stop = button("Count all", surveyor.count_all), button("Stop", surveyor.jobs.cancel)
        for each in (self._count, self._stop):
            each.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
            each.hide()
        self._slow = single_shot(self, _QUIET_MS, self._offer_stop)
        below = row(self.note, self.bars, self._count, self._stop)
        below.setStretch(0, 1)
        self.setLayout(column(tiles, below, margin=(12, 7), spacing=4))

    def show_figures(self, puzzle: Puzzle) -> None:
        findings, busy = self._surveyor.findings, self._surveyor.jobs.busy
        for value, text in zip(self.values.values(), _figures(findings, busy=busy), strict=True):
            value.setText(text)
        words, role = _note(puzzle, findings, busy=busy)
        self.note.setText(words)
        self.note.setToolTip(as_tooltip(words))
        set_role(self.note, role)
        analysis = findings.analysis if findings else None
        uncounted = not busy and not (analysis and analysis.reachable) and not start_faults(puzzle)
        if not busy:
            self._slow.stop()
            self._stop.hide()
        elif self._stop.isHidden() and not self._slow.isActive():
            self._slow.start()
        self.bars.show_layers(analysis)
        self.bars.setVisible(role == "muted" and bool(analysis) and not uncounted and self._stop.isHidden())
        self._count.setVisible(uncounted and role == "muted")

    def _offer_stop(self) -> None:
        self.bars.hide()
        self._stop.show()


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
    if findings and findings.solution.status == "unsolvable":
        return verdict(findings.solution), "bad"
    if findings is None:
        return "Solving…" if busy else "Not solved yet.", "muted"
    if findings.solution.moves is None:
        found = "It takes" if findings.solution.upper_bound else "A solution, if there is one, takes"
        return f"{found} {swaps_needed(findings.solution)}. {'Still searching…' * busy}".strip(), "muted"
    if findings.solution.moves == 0:
        return "It is solved from the start. Give items a goal, or let Deal find one.", "muted"
    return _details(findings), "muted"


@lru_cache(maxsize=1)
def _plain_note(puzzle: Puzzle) -> tuple[str, str] | None:
    """What can be said without searching."""
    if not puzzle.items:
        return "Type the items into the table, paste rows from a spreadsheet, or drop a CSV file.", "muted"
    if start_faults(puzzle):  # the board names the fault
        return "Unfinished: the start breaks a rule. Move the marked cards, or let Deal find a start.", "bad"
    if faults := goal_faults(puzzle):
        return f"Unsolvable. {faults[0].reason}.", "bad"
    return next(((doubt, "gold") for doubt in warnings_about(puzzle)), None)


def _details(findings: SurveyResults) -> str:
    solutions, analysis = findings.shortest_solutions, findings.analysis
    first = f"{shorten(solutions, 12)} shortest solution{'s' * (solutions != 1)}" if solutions else ""
    states = analysis and f"{'' if analysis.reachable else 'Over '}{shorten(sum(analysis.layers), 12)} reachable states"
    return f"{first}\n{states or ''}"
