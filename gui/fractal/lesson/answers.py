"""The puzzle's two answers: the counts after 5 and 18 iterations."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from core.fractal.engine.fractal import CLASSIC_ITERATIONS
from core.numbers import digits
from gui.fractal.exploration import Exploration
from gui.kit.actions import Actions
from gui.kit.layouts import STRETCH, column, row
from gui.kit.text import heading, label
from gui.kit.widgets import button, tool


class Answers(QFrame):
    def __init__(self, exploration: Exploration, make: Actions, copy: Callable[[str, str], None]) -> None:
        super().__init__()
        self._exploration, self._copy = exploration, copy
        hide = exploration.choose_hiding
        self.hiding = make.switch("Hide answers", hide, "Ctrl+Shift+H", "eye-off-outline", on=exploration.hide_answers)
        self.copies = [
            make.plain(f"Copy the answer after {n}", partial(self.copy_answer, n)) for n in CLASSIC_ITERATIONS
        ]
        self.setProperty("role", "card")
        self.buttons = {n: button("", partial(self.copy_answer, n), "figure") for n in CLASSIC_ITERATIONS}
        self.edited = label("edited", "gold")
        self.edited.setToolTip("These answers are for your edited rules, not for the rulebook as it is saved.")
        layout = row(margin=(8, 8), spacing=10)
        for n, figure in self.buttons.items():
            figure.setAccessibleName(f"Copy the answer after {n}")
            figure.setCursor(Qt.CursorShape.PointingHandCursor)
            figure.setMinimumWidth(72)
            marks = [self.edited] if n == CLASSIC_ITERATIONS[-1] else []
            layout.addLayout(column(row(5, heading(f"After {n}"), 8, *marks, STRETCH, spacing=0), figure, spacing=0))
        layout.addStretch(1)
        self._hide, self.reveal = tool(self.hiding), button("Show answers", self.hiding.trigger, "primary")
        self.reveal.setToolTip("Shows the answers and every count")
        layout.addWidget(self._hide)
        layout.addWidget(self.reveal)
        self.setLayout(layout)
        exploration.settled.connect(self._follow)

    def copy_answer(self, n: int) -> None:
        """Hidden answers stay hidden."""
        if not self._exploration.hide_answers and self._exploration.fractal.reaches(n):
            self._copy(digits(self._exploration.fractal.count(n)), f"the answer after {n}")

    def _follow(self) -> None:
        state = self._exploration
        hidden, focused = state.hide_answers, self._hide.hasFocus() or self.reveal.hasFocus()
        self.hiding.setChecked(hidden)
        self._hide.setVisible(not hidden)
        self.reveal.setVisible(hidden)
        if focused:
            (self.reveal if hidden else self._hide).setFocus()
        self.edited.setVisible(state.document.edited and state.document.unsaved and not hidden)
        for (n, figure), copying in zip(self.buttons.items(), self.copies, strict=True):
            known = state.fractal.reaches(n)
            copying.setEnabled(known and not hidden)
            figure.setText(state.masked(state.fractal.count(n)) if known else "no rule")
            figure.setEnabled(known and not hidden)
            figure.setToolTip("Click to copy" if figure.isEnabled() else "")
