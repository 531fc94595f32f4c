"""The Rules tab: every rule as pictures, to filter, highlight and edit."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, Signal
from PySide6.QtWidgets import QCheckBox

from core.fractal.rules.patterns import parse_start
from core.fractal.rules.symmetry import NO_SYMMETRY
from core.fractal.view.explaining import RuleUse, rule_uses
from gui.fractal.exploration import Exploration
from gui.fractal.pattern_view import PatternView
from gui.fractal.rulebooks.rule_list import RuleList
from gui.kit.actions import Actions
from gui.kit.dialogs import ask_text
from gui.kit.layouts import STRETCH, column, frame, row
from gui.kit.styling import scale_of
from gui.kit.text import heading, label
from gui.kit.widgets import LazyPanel, button, segments, tool

_PATTERN_SIDE = 66
_FILTERS: dict[str, Callable[[RuleUse], bool]] = {
    "All": lambda use: use.rule is not None,
    "Used": lambda use: use.firings > 0,
    "Unused": lambda use: use.rule is not None and not use.firings,
    "Missing": lambda use: use.rule is None,
}


class RulesTab(LazyPanel):
    wanted = Signal()

    def __init__(self, exploration: Exploration, make: Actions) -> None:
        super().__init__()
        self._exploration = exploration
        self._edit = make.switch("Edit", self._set_editing, "Ctrl+E", "pencil-outline")
        self._add_rule = make.plain("Add the missing rule", self.add_missing_rule, "Ctrl+Shift+M")
        self._keep = make.switch("Keep it symmetric", self._set_keeping)
        self.edit_entries = [self._edit, self._keep, self._add_rule, make.plain("Type a start…", self.ask_start)]
        exploration.changed.connect(self._follow)
        self.filters = make.choice(list(_FILTERS), lambda _: self.refresh(), 0)
        self.rules = RuleList(exploration)
        self.start = PatternView("Start", _PATTERN_SIDE)
        self.output = PatternView("Output of the selected rule", _PATTERN_SIDE)
        self.start.toggled.connect(exploration.toggle_start)
        self.output.toggled.connect(self._toggle_output)
        self._selected = frame(column(heading("Selected"), self.output, spacing=3))
        advice = column(
            label("Click a cell of the start or of an output.", "muted", wrap=True),
            button("Type a start…", self.ask_start),
        )
        layout = row(column(heading("Start"), self.start, spacing=3), self._selected, advice, spacing=10)
        layout.setStretch(2, 1)
        self.symmetric = QCheckBox(self._keep.text())
        self.symmetric.clicked.connect(self._keep.trigger)
        self._editor = frame(column(layout, self.symmetric, margin=10), "card")
        self._editor.hide()  # or it would count towards the window's least height until the tab is first seen
        self._empty = label(role="muted", wrap=True)
        controls = row(segments(self.filters), STRETCH, tool(self._edit, text=True), spacing=0)
        self.setLayout(column(controls, self._editor, self._empty, self.rules, margin=(8, 8)))
        exploration.settled.connect(self.invalidate)

    def add_missing_rule(self) -> None:
        if gap := self._exploration.fractal.gap:
            self._exploration.add_rule(gap.block)
            self.wanted.emit()
            self.rules.scrollToBottom()

    def ask_start(self) -> None:
        prompt = "A square whose side divides by 2 or 3, up to 64. Part the rows with /."
        state = self._exploration
        ask_text(self, "Start", prompt, "Set", lambda text: state.set_start(parse_start(text)), state.fractal.start)

    def refresh(self) -> None:
        state = self._exploration
        name = next(action.text() for action in self.filters if action.isChecked())
        self.rules.show_uses(list(filter(_FILTERS[name], rule_uses(state.fractal, state.iteration))))
        self._empty.setText(
            "No rule is missing." if name == "Missing" else f"No rule is {name.lower()} at this iteration."
        )
        self._empty.setVisible(not self.rules.uses)
        self._editor.setVisible(state.editing)
        if state.editing:
            self.symmetric.setVisible(state.symmetry != NO_SYMMETRY)
        self.start.show_pattern(state.fractal.start, editable=True)
        self._selected.setVisible(state.highlight is not None)
        if state.highlight is not None:
            self.output.show_pattern(state.fractal.rulebook.rules[state.highlight].output, editable=True)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            for pattern in (self.start, self.output):
                pattern.set_size(round(_PATTERN_SIDE * scale_of(self)))
        super().changeEvent(event)

    def _set_editing(self, editing: bool) -> None:
        self._exploration.set(editing=editing)
        if editing:
            self.wanted.emit()

    def _set_keeping(self, keeping: bool) -> None:
        self._exploration.set(keep_symmetric=keeping)
        self.symmetric.setChecked(keeping)
        if keeping:
            self._set_editing(True)

    def _follow(self) -> None:
        self._edit.setChecked(self._exploration.editing)
        self._add_rule.setEnabled(self._exploration.fractal.gap is not None)

    def _toggle_output(self, x: int, y: int) -> None:
        state = self._exploration
        if state.highlight is not None:
            state.toggle_output(state.fractal.rulebook.rules[state.highlight], x, y)
