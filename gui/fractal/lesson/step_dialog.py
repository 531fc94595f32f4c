"""The Watch a step dialog, which plays one iteration: cut, turn, replace, join."""

from PySide6.QtCore import QVariantAnimation
from PySide6.QtWidgets import QWidget

from core.errors import InputError
from core.fractal import Fractal
from core.fractal.rules.stepping import block_side
from core.fractal.view.explaining import replacements
from gui.fractal.lesson.step_animation import PHASES, StepAnimation
from gui.fractal.pattern_view import PatternView
from gui.kit.dialogs import Dialog
from gui.kit.layouts import STRETCH, column, frame, row, set_role
from gui.kit.text import CENTRE, Line, label
from gui.kit.text_scale import scaled_sheet, text_scale
from gui.kit.widgets import Slider, button

_LARGEST_SIDE = 18
_MOMENTS = 1000 * PHASES
_DURATION_MS = 10_000
_SIDEBAR = 300


def animated_steps(fractal: Fractal) -> list[int]:
    """The iterations that are small enough to watch becoming the next."""
    return [n for n in range(8) if fractal.side(n) <= _LARGEST_SIDE and fractal.reaches(n + 1)]


class StepDialog(Dialog):
    def __init__(self, parent: QWidget, fractal: Fractal, iteration: int) -> None:
        self._fractal, self._steps = fractal, animated_steps(fractal)
        if not self._steps:
            raise InputError(
                f"A step can be animated from a grid of side {_LARGEST_SIDE} or less that has all its rules."
            )
        super().__init__(parent, "Watch a step")
        self._scale = text_scale(parent.window().size())
        self.setStyleSheet(scaled_sheet(self._scale))
        self.drawing, self.slider = StepAnimation(), Slider("Moment")
        self.slider.setRange(0, _MOMENTS)
        self.slider.setSingleStep(100)
        self.slider.setPageStep(_MOMENTS // PHASES)
        self._animation = QVariantAnimation(self)
        self._animation.setStartValue(0)
        self._animation.setEndValue(_MOMENTS)
        self._animation.setDuration(_DURATION_MS)
        self._animation.valueChanged.connect(self.slider.setValue)
        self.slider.valueChanged.connect(self._show_moment)
        self.drawing.pointed.connect(self._follow_block)
        self._earlier = button("Earlier", lambda: self._play(self._from - 1), icon="chevron-left")
        self.later = button("Later", lambda: self._play(self._from + 1), icon="chevron-right")
        again = button("Replay", lambda: self._play(self._from), icon="replay")
        body = row(column(self.drawing, self.slider), self._sidebar(), spacing=20)
        self.lay_out(body, buttons=[self._earlier, again, self.later])
        self.setSizeGripEnabled(True)
        height = int(parent.window().height() * 0.88)
        self.resize(min(height + round(_SIDEBAR * self._scale) - 100, parent.window().width()), height)
        self._play(iteration if iteration in self._steps else self._steps[min(2, len(self._steps) - 1)])

    def _sidebar(self) -> QWidget:
        self._which, self.match = label(role="strong"), Line("muted", CENTRE)
        self.captions = [label(role="step", wrap=True) for _ in range(PHASES)]
        self.patterns = [PatternView(name, round(54 * self._scale)) for name in ("Block", "Rule input", "Output")]
        block, rule_input, output = self.patterns
        rule = row(
            block, STRETCH, label("→", "muted"), STRETCH, rule_input, STRETCH, label("⇒", "muted"), STRETCH, output
        )
        card = frame(column(rule, self.match, margin=(12, 8), spacing=4), "card")
        card.setToolTip("The ringed block and its rule. Point at another to follow that one.")
        sidebar = frame(column(self._which, *self.captions, card, STRETCH, spacing=10))
        sidebar.setFixedWidth(round(_SIDEBAR * self._scale))
        return sidebar

    def _play(self, iteration: int) -> None:
        self._from = iteration
        self.drawing.origins = origins = replacements(self._fractal, iteration + 1)
        self._follow_block(max(range(len(origins)), key=lambda k: origins[k].match.orientation))
        before, after = self._fractal.side(iteration), self._fractal.side(iteration + 1)
        side = block_side(before)
        captions = (
            f"1. Cut. The side, {before}, is {'even' if side == 2 else 'odd'}, so the blocks are {side}×{side}.",
            "2. Turn. Each block is mirrored and turned until it matches a rule.",
            f"3. Replace. It becomes that rule's {side + 1}×{side + 1} output, which is never turned or mirrored.",
            f"4. Join. Each output stays where its block was, and the side is now {after}.",
        )
        for caption, text in zip(self.captions, captions, strict=True):
            caption.setText(text)
        self._which.setText(f"From iteration {iteration} to {iteration + 1}")
        self._earlier.setEnabled(iteration - 1 in self._steps)
        self.later.setEnabled(iteration + 1 in self._steps)
        self._animation.stop()
        self._animation.start()
        self.slider.setValue(0)
        self._show_moment(0)

    def _follow_block(self, place: int) -> None:
        self.drawing.followed, origin = place, self.drawing.origins[place]
        self.drawing.update()
        rule = origin.match.rule
        for view, pattern in zip(self.patterns, (origin.block, rule.block, rule.output), strict=True):
            view.show_pattern(pattern)
        self.match.setText(str(origin.match))

    def _show_moment(self, moment: int) -> None:
        if moment != self._animation.currentValue():
            self._animation.stop()
        self.drawing.time = PHASES * moment / _MOMENTS
        self.drawing.update()
        for phase, caption in enumerate(self.captions):
            set_role(caption, "current-step" if phase == min(int(self.drawing.time), PHASES - 1) else "step")
