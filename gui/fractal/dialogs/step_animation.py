"""One iteration as an animation: cut, replace, join."""

import numpy as np
from PySide6.QtCore import QEasingCurve, QRectF, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.errors import InputError
from core.fractal import Fractal
from core.fractal.rules.patterns import to_pattern
from core.fractal.rules.stepping import block_side, cut
from gui.fractal.pattern_view import draw_pattern
from gui.kit.dialogs import Dialog
from gui.kit.layouts import STRETCH, row
from gui.kit.text import CENTRE, label
from gui.kit.theme import theme
from gui.kit.widgets import Slider, button

_LARGEST_SIDE = 18
_STAGE = 400
_MOMENTS = 3000  # a third each for cutting, replacing and joining
_DURATION_MS = 6000


def animated_steps(fractal: Fractal) -> list[int]:
    """The iterations that are small enough to watch becoming the next."""
    return [n for n in range(8) if fractal.side(n) <= _LARGEST_SIDE and fractal.reaches(n + 1)]


class Stage(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Animation")
        self.setFixedSize(_STAGE, _STAGE)
        self.across = 1
        self.blocks: list[tuple[str, str]] = []  # each with its output, in reading order
        self.time = 0.0  # from 0 to 3

    def paintEvent(self, _event: QPaintEvent) -> None:
        ease = QEasingCurve(QEasingCurve.Type.InOutCubic).valueForProgress
        cutting, replacing, joining = (min(max((self.time - phase) * 1.3 - 0.15, 0), 1) for phase in range(3))
        gap = (ease(cutting) - ease(joining)) * _STAGE * 0.2 / max(self.across, 2)
        size = (_STAGE - gap * (self.across + 1)) / self.across
        with QPainter(self) as painter:
            for k, (block, output) in enumerate(self.blocks):
                # Blocks turn over one after another, as a solver would take them.
                turn = ease(min(max(replacing * (len(self.blocks) + 2) - k, 0) / 3, 1))
                area = QRectF(gap + k % self.across * (size + gap), gap + k // self.across * (size + gap), size, size)
                inset = size * 0.45 * (1 - abs(1 - 2 * turn))
                pattern, ink = (block, theme().accent) if turn < 0.5 else (output, theme().gold)
                draw_pattern(painter, area.adjusted(inset, inset, -inset, -inset), pattern, ink)


class StepDialog(Dialog):
    def __init__(self, parent: QWidget, fractal: Fractal, iteration: int) -> None:
        self._fractal, self._steps = fractal, animated_steps(fractal)
        if not self._steps:
            raise InputError(
                f"A step can be animated from a grid of side {_LARGEST_SIDE} or less that has all its rules."
            )
        super().__init__(parent, "One step: cut, replace, join")
        self.stage, self.slider = Stage(), Slider("Moment")
        self.slider.setRange(0, _MOMENTS)
        self.slider.setSingleStep(100)
        self.caption, self._which = label(wrap=True), label(role="strong")
        self.caption.setAlignment(CENTRE)
        self.caption.setFixedHeight(40)
        self._animation = QVariantAnimation(self)
        self._animation.setStartValue(0)
        self._animation.setEndValue(_MOMENTS)
        self._animation.setDuration(_DURATION_MS)
        self._animation.valueChanged.connect(self.slider.setValue)
        self.slider.valueChanged.connect(self._show_moment)
        self._earlier = button("Earlier", lambda: self._play(self._from - 1), icon="chevron-left")
        self.later = button("Later", lambda: self._play(self._from + 1), icon="chevron-right")
        again = button("Replay", lambda: self._play(self._from), icon="replay")
        stage = row(STRETCH, self.stage, STRETCH)
        self.lay_out(self._which, stage, self.caption, self.slider, buttons=[self._earlier, again, self.later])
        self._play(iteration if iteration in self._steps else self._steps[min(2, len(self._steps) - 1)])

    def _play(self, iteration: int) -> None:
        self._from = iteration
        side = block_side(self._fractal.side(iteration))
        before, after = (cut(self._fractal.grid(iteration + k), side + k) for k in (0, 1))
        self.stage.across = len(before)
        self.stage.blocks = [(to_pattern(before[at]), to_pattern(after[at])) for at in np.ndindex(before.shape[:2])]
        self._which.setText(f"From iteration {iteration} to {iteration + 1}")
        self._earlier.setEnabled(iteration - 1 in self._steps)
        self.later.setEnabled(iteration + 1 in self._steps)
        self._animation.stop()
        self._animation.start()
        self.slider.setValue(0)
        self._show_moment(0)

    def _show_moment(self, moment: int) -> None:
        if moment != self._animation.currentValue():
            self._animation.stop()
        self.stage.time = 3 * moment / _MOMENTS
        self.stage.update()
        before, after = self._fractal.side(self._from), self._fractal.side(self._from + 1)
        side = block_side(before)
        captions = (
            f"1. Cut. The side, {before}, is {'even' if side == 2 else 'odd'}, so the blocks are {side}×{side}.",
            f"2. Replace. Each block becomes its rule's {side + 1}×{side + 1} output, never turned or mirrored.",
            f"3. Join. Each output stays where its block was, and the side is now {after}.",
        )
        self.caption.setText(captions[min(int(self.stage.time), 2)])
