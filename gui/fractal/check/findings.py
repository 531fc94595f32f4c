"""A diagnosis, laid out: the verdict, what was understood, the evidence, and what to do next."""

from collections.abc import Iterator

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from core.fractal.check import reports
from core.fractal.check.diagnosis import Diagnosis
from core.fractal.check.stops import LookUp
from core.fractal.rules.blocks import ORIENTATIONS, orientations
from gui.fractal.check.step_view import StepView
from gui.fractal.pattern_view import PatternView
from gui.kit.layouts import STRETCH, Part, column, frame, row
from gui.kit.text import CENTRE, clipped, heading, label
from gui.kit.theme import font
from gui.kit.widgets import button


class Findings(QWidget):
    block_chosen = Signal(object)  # its top left cell
    rule_wanted = Signal(str)  # for a block that has none

    def __init__(self, diagnosis: Diagnosis, rulebook_name: str, *, hide_answers: bool) -> None:
        super().__init__()
        self.verdict = _words(reports.verdict(diagnosis), "good" if diagnosis.correct else "bad")
        self.step: StepView | None = None
        closing = [*reports.closing_words(diagnosis), "" if hide_answers else reports.right_counts_words(diagnosis)]
        self.setLayout(
            column(
                column(self.verdict, *_understood(diagnosis), spacing=3),
                *self._evidence(diagnosis),
                *map(_words, filter(None, closing)),
                _words(f"Checked against “{clipped(rulebook_name, 60)}”.", "muted"),
                STRETCH,
                margin=(14, 2),
                spacing=10,
            )
        )

    def _evidence(self, diagnosis: Diagnosis) -> Iterator[Part]:
        yield from (_words(sign.seen, "strong") for sign in diagnosis.signs[:1])
        if diagnosis.comparison and diagnosis.step_is_known:
            self.step = StepView(diagnosis.comparison)
            self.step.block_chosen.connect(self.block_chosen)
            yield self.step
        elif difference := reports.difference_words(diagnosis):
            yield _words(f"{difference} The heatmap hatches what differs.")
        if diagnosis.look_up:
            yield self._orientations(diagnosis.look_up)
        yield from (_words(sign.advice) for sign in diagnosis.signs[:1])
        for sign in diagnosis.signs[1:]:
            yield column(_words(sign.seen, "strong"), _words(sign.advice), spacing=2)
        if diagnosis.mistakes:
            mistakes = (_words(reports.mistake_words(mistake)) for mistake in diagnosis.mistakes)
            yield column(heading(reports.mistakes_heading(diagnosis)), *mistakes, spacing=4)

    def _orientations(self, found: LookUp) -> QWidget:
        grid = QGridLayout()
        grid.setVerticalSpacing(0)
        for k, (name, pattern) in enumerate(zip(ORIENTATIONS, orientations(found.block), strict=True)):
            matches = found.match is not None and pattern == found.match.rule.block
            view = PatternView(name, 39)
            view.show_pattern(pattern, framed=matches)
            caption = label(f"{'✓ ' * matches}{k % 4 * 90}°", "good" if matches else "muted")
            grid.addWidget(view, k // 4 * 3 + 1, k % 4, CENTRE)
            grid.addWidget(caption, k // 4 * 3 + 2, k % 4, CENTRE)
        for k, title in enumerate(("Turned", "Mirrored, then turned")):
            grid.addWidget(heading(title), k * 3, 0, 1, 4)
            grid.setRowMinimumHeight(k * 3, 22)
        if found.match is None:
            outcome = row(button("Add the rule", lambda: self.rule_wanted.emit(found.block)), STRETCH)
        else:
            output = PatternView("Output", 44)
            output.show_pattern(found.match.rule.output)
            outcome = row(STRETCH, label(f"Line {found.match.rule.line} writes"), output)
        return frame(column(grid, outcome, margin=(10, 6)), "card")


def _understood(diagnosis: Diagnosis) -> Iterator[Part]:
    for right, words in reports.understood_lines(diagnosis):
        mark, line = label("✓" if right else "✗", "good" if right else "bad"), _words(words, "muted")
        mark.setAccessibleName("right" if right else "wrong")
        mark.setAlignment(Qt.AlignmentFlag.AlignTop)
        mark.setFixedWidth(14)
        line.setFont(font(12))
        yield row(mark, line, spacing=3)


def _words(text: str, role: str = "") -> QLabel:
    made = label(text, role, wrap=True)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return made
