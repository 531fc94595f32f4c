"""The designer's figures, as they come in."""

from collections.abc import Callable

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QWidget

from core.numbers import shorten
from core.teleporter import Analysis, Puzzle
from core.teleporter.model.checks import start_faults
from core.teleporter.model.doubts import doubts
from core.teleporter.survey.findings import Findings
from core.teleporter.survey.verdict import verdict
from gui.kit.layouts import column, set_role
from gui.kit.text import RIGHT, Line, as_tooltip, clipped, label
from gui.kit.theme import faded, theme
from gui.kit.widgets import button, draw_box

_FIGURES = ("Fewest swaps", "Added by conflicts", "Shortest solutions", "Reachable states")
_PENDING, _UNKNOWN = "…", "unknown"


class LayerBars(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Layer sizes")
        self.setFixedHeight(28)
        self.layers: list[int] = []
        self._goal: int | None = None

    def show_layers(self, analysis: Analysis | None) -> None:
        self.layers, self._goal = (analysis.layers, analysis.moves) if analysis else ([], None)
        words = ", ".join(map(shorten, self.layers))
        self.setToolTip(as_tooltip(f"States in each layer: {words}"))
        self.setAccessibleDescription(words)
        self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        pitch = min(self.width() / max(len(self.layers), 1), 24)
        left = self.width() - pitch * len(self.layers)
        with QPainter(self) as painter:
            for depth, size in enumerate(self.layers):
                height = 2 + (self.height() - 2) * (size / max(self.layers))
                ink = theme().gold if depth == self._goal else faded(theme().accent, 0.7)
                draw_box(
                    painter,
                    QRectF(left + depth * pitch + 1, self.height() - height, max(pitch - 1.5, 1), height),
                    1.5,
                    ink,
                )


class Figures(QFrame):
    def __init__(self, count_all: Callable[[], object]) -> None:
        super().__init__()
        self.setProperty("role", "card")
        self.verdict, self._note = label(wrap=True), label(role="gold", wrap=True)
        self.values = {name: Line("strong", RIGHT) for name in _FIGURES}
        self.bars = LayerBars()
        self.count_button = button("Count them all", count_all)
        grid = QGridLayout()
        grid.setVerticalSpacing(3)
        grid.setColumnStretch(1, 1)
        for k, (name, value) in enumerate([*self.values.items(), ("Layers", self.bars)]):
            grid.addWidget(label(name, "muted"), k, 0)
            grid.addWidget(value, k, 1)
        self.setLayout(column(self.verdict, self._note, grid, self.count_button, margin=(12, 9), spacing=5))

    def show_findings(self, puzzle: Puzzle, findings: Findings | None, *, busy: bool) -> None:
        waiting = _PENDING if busy else _UNKNOWN
        analysis = findings.analysis if findings else None
        if faults := start_faults(puzzle):
            words, role, waiting = f"Unfinished. {faults[0].reason}.", "bad", "–"
        elif findings:
            words, role = verdict(findings.solution), "good" if findings.solution.status == "solved" else "bad"
        else:
            words, role = "Solving…" if busy else "Not solved yet.", "muted"
        self.verdict.setText(clipped(words, 170))
        set_role(self.verdict, role)
        notes = doubts(puzzle)
        self._note.setText(clipped(notes[0], 170) if notes else "")
        self._note.setVisible(bool(notes))

        figures = (
            (findings.solution.moves, findings.added_by_conflicts, findings.shortest_solutions)
            if findings
            else (None,) * 3
        )
        absent = "–" if findings and findings.solution.status == "unsolvable" else waiting
        texts = [absent if figure is None else shorten(figure, 12) for figure in figures]
        reached = analysis and f"{'' if analysis.reachable else 'over '}{shorten(sum(analysis.layers), 12)}"
        for value, text in zip(self.values.values(), [*texts, reached or waiting], strict=True):
            value.setText(text)
        self.bars.show_layers(analysis)
        self.count_button.setVisible(not faults and not busy and not (analysis and analysis.reachable))
