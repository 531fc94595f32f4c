"""A diagnosis, laid out: the verdict, what was understood, the evidence, and what to do next."""

from collections.abc import Iterator

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QGridLayout, QLabel, QSizePolicy, QWidget

from core.fractal.check import reports
from core.fractal.check.diagnosis import Diagnosis, Outcome
from core.fractal.check.stops import LookUp
from core.fractal.rules.blocks import ORIENTATIONS, orientations
from gui.fractal.check.print_line import PrintLineCard
from gui.fractal.check.step_view import WrongStepView
from gui.fractal.pattern_view import PatternView
from gui.kit.layouts import STRETCH, Part, column, frame, row
from gui.kit.text import CENTRE, clipped, heading, label
from gui.kit.widgets import button
from gui.services.page_services import PageServices

_ROLES = {Outcome.RIGHT: "good", Outcome.WRONG: "bad", Outcome.CANNOT_TELL: "gold", Outcome.LOOK_UP: "strong"}


class Findings(QWidget):
    block_chosen = Signal(object)  # its top left cell
    rule_wanted = Signal(str)  # for a block that has none

    def __init__(self, diagnosis: Diagnosis, rulebook_name: str, services: PageServices, *, hide_answers: bool) -> None:
        """With answers hidden, it shows no number that was worked out from a right count."""
        super().__init__()
        self.verdict = _words(reports.verdict(diagnosis), _ROLES[diagnosis.outcome])
        self.step: WrongStepView | None = None
        request = reports.grid_request(diagnosis)
        counts = "" if hide_answers else reports.right_counts_words(diagnosis)
        self.setLayout(
            column(
                column(self.verdict, *_what_was_read(diagnosis), spacing=3),
                *_mistakes(diagnosis),
                *self._signs(diagnosis, hide_answers=hide_answers),
                *map(_words, reports.notes(diagnosis)),
                *([column(_words(request), PrintLineCard(services), spacing=6)] if request else []),
                *map(_words, filter(None, [counts])),
                _words(f"Checked against “{clipped(rulebook_name, 60)}”.", "muted"),
                STRETCH,
                margin=(14, 2),
                spacing=10,
            )
        )

    def _signs(self, diagnosis: Diagnosis, *, hide_answers: bool) -> Iterator[Part]:
        if diagnosis.mistakes and diagnosis.signs:
            yield heading("Seen in that step")
        yield from (_words(sign.seen, "strong") for sign in diagnosis.signs[:1])
        if diagnosis.comparison and diagnosis.step_is_known:
            self.step = WrongStepView(diagnosis.comparison)
            self.step.block_chosen.connect(self.block_chosen)
            yield self.step
        elif difference := reports.difference_words(diagnosis):
            yield _words(f"{'' if hide_answers else difference} The heatmap hatches what differs.".strip())
        if diagnosis.look_up:
            yield self._orientations(diagnosis.look_up)
        yield from (_words(sign.advice) for sign in diagnosis.signs[:1])
        for sign in diagnosis.signs[1:]:
            yield column(_words(sign.seen, "strong"), _words(sign.advice), spacing=2)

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


def _what_was_read(diagnosis: Diagnosis) -> Iterator[Part]:
    marks = {True: ("✓", "good", "right"), False: ("✗", "bad", "wrong"), None: ("?", "gold", "not understood")}
    unread = [(None, words) for words in reports.unread_lines(diagnosis)]
    for right, words in [*reports.understood_lines(diagnosis), *unread]:
        sign, role, name = marks[right]
        mark = label(sign, role)
        mark.setAccessibleName(name)
        mark.setAlignment(Qt.AlignmentFlag.AlignTop | Qt.AlignmentFlag.AlignHCenter)
        mark.setMinimumWidth(14)
        mark.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Preferred)
        yield row(mark, _words(clipped(words, 300), "muted"), spacing=4)


def _mistakes(diagnosis: Diagnosis) -> Iterator[Part]:
    """Each with its first sentence, which names it, in bold."""
    cards = []
    for mistake in diagnosis.mistakes:
        name, _, advice = reports.mistake_words(mistake).partition(". ")
        cards.append(frame(column(_words(f"{name}.", "strong"), _words(advice), margin=(10, 8), spacing=2), "card"))
    if cards:
        yield column(heading(reports.mistakes_heading(diagnosis)), *cards, spacing=5)


def _words(text: str, role: str = "") -> QLabel:
    made = label(text, role, wrap=True)
    made.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
    return made
