"""Look up a block: its eight orientations, and the one that matches a rule."""

from PySide6.QtWidgets import QGridLayout, QLineEdit, QWidget

from core.errors import InputError
from core.fractal.rules.blocks import ORIENTATIONS, orientations, parse_block
from core.fractal.rules.patterns import DEFAULT_START, toggled
from core.fractal.view.explaining import look_up
from gui.fractal.exploration import Exploration
from gui.fractal.pattern_view import PatternView
from gui.kit.dialogs import Dialog
from gui.kit.layouts import STRETCH, column, frame, row, set_role
from gui.kit.text import CENTRE, label
from gui.kit.widgets import button


class LookUpDialog(Dialog):
    def __init__(self, parent: QWidget, exploration: Exploration) -> None:
        super().__init__(parent, "Look up a block")
        self._exploration = exploration
        self.drawing, self.field = PatternView("Block to look up", 96), QLineEdit()
        self.field.setAccessibleName("Block as text")
        self.drawing.toggled.connect(lambda x, y: self.field.setText(toggled(self.drawing.pattern, x, y)))
        self.field.textChanged.connect(self._read)
        sizes = row(
            button("2×2", lambda: self.field.setText("#./..")),
            button("3×3", lambda: self.field.setText(DEFAULT_START)),
            STRETCH,
        )
        grid = QGridLayout()
        grid.setVerticalSpacing(4)
        self.views = [PatternView(name, 57) for name in ORIENTATIONS]
        self._captions = [label(name.replace(", ", ",\n"), "muted") for name in ORIENTATIONS]
        for k, (view, caption) in enumerate(zip(self.views, self._captions, strict=True)):
            caption.setAlignment(CENTRE)
            caption.setMinimumSize(112, 38)
            grid.addWidget(view, k // 4 * 2, k % 4, CENTRE)
            grid.addWidget(caption, k // 4 * 2 + 1, k % 4)
        self.verdict, self._output = label(role="strong", wrap=True), PatternView("Output", 57)
        self._add = button("Add the rule", self._add_rule, "primary")
        result = row(self.verdict, self._output, self._add, margin=12)
        result.setStretch(0, 1)
        card = frame(result, "card")
        card.setMinimumHeight(88)
        prompt = label("Draw it, or type it with / between the rows.", "muted")
        self.lay_out(row(self.drawing, column(prompt, self.field, sizes), spacing=16), 4, grid, card)
        self.field.setText(DEFAULT_START)
        self.field.setFocus()
        self.field.selectAll()

    def _read(self, text: str) -> None:
        try:
            block = parse_block(text)
        except InputError as error:
            self.verdict.setText(str(error))
            self._output.hide()
            self._add.hide()
            return
        match = look_up(self._exploration.fractal.rulebook, block)
        self.drawing.show_pattern(block, editable=True)
        for k, pattern in enumerate(orientations(block)):
            matches = match is not None and k == match.orientation
            self.views[k].show_pattern(pattern, framed=matches)
            set_role(self._captions[k], "good" if matches else "muted")
        self.verdict.setText(f"It matches {match}, which writes" if match else "No rule matches it in any orientation.")
        self._add.setVisible(match is None)
        self._output.setVisible(match is not None)
        if match:
            self._output.show_pattern(match.rule.output)

    def _add_rule(self) -> None:
        self._exploration.add_rule(self.drawing.pattern)
        self._read(self.drawing.pattern)
