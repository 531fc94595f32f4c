"""The iteration slider, its number box and its play buttons."""

from PySide6.QtCore import QSignalBlocker, Signal
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QWidget

from core.fractal.engine.fractal import MAX_VIEWED, check_viewable
from gui.fractal.exploration import Exploration
from gui.kit.actions import Actions
from gui.kit.icons import set_icon
from gui.kit.layouts import row
from gui.kit.text import label
from gui.kit.timers import repeating
from gui.kit.widgets import NumberBox, Slider, tool

SLIDER_SPAN = 30
_PLAY_MS = 450


def span_around(iteration: int, first: int) -> int:
    """The first of the 31 iterations to offer: the same as before for as long as that holds the present one."""
    if first <= iteration <= first + SLIDER_SPAN:
        return first
    return 0 if iteration <= SLIDER_SPAN else min(iteration - SLIDER_SPAN // 2, MAX_VIEWED - SLIDER_SPAN)


class Timeline(QWidget):
    typed = Signal()
    play_asked_elsewhere = Signal()  # while the lesson has taken the timeline's place

    def __init__(self, exploration: Exploration, make: Actions) -> None:
        super().__init__()
        self._exploration = exploration
        self._player = repeating(self, _PLAY_MS, self._play_on)
        self.back = make.plain("Previous iteration", lambda: self._step(-1), "[; ,", "skip-previous")
        self.play = make.plain("Play or pause", self._toggle_play, "P", "play")
        self.forward = make.plain("Next iteration", lambda: self._step(1), "]; .", "skip-next")
        self.slider = Slider("Iteration")
        self.slider.setPageStep(3)
        self.box = NumberBox("Iteration number", 0, MAX_VIEWED, lambda n: make.attempt(lambda: check_viewable(n)))
        self.scale_by(1)
        self.box.lineEdit().returnPressed.connect(self.typed)
        self._first, self._last = label(role="muted"), label(role="muted")
        for control in (self.slider, self.box):
            control.valueChanged.connect(self._choose)
        buttons = row(tool(self.back), tool(self.play), tool(self.forward), spacing=0)
        self.setLayout(
            row(buttons, 4, self._first, self.slider, self._last, 10, label("Iteration", "strong"), self.box)
        )
        exploration.changed.connect(self._follow)

    def scale_by(self, scale: float) -> None:
        self.box.setFixedWidth(round(92 * scale))

    def pause(self) -> None:
        self._player.stop()
        set_icon(self.play, "play")

    def hideEvent(self, _event: QHideEvent) -> None:
        self.pause()

    def _follow(self) -> None:
        iteration = self._exploration.iteration
        first = span_around(iteration, self.slider.minimum())
        with QSignalBlocker(self.slider), QSignalBlocker(self.box):
            self.slider.setRange(first, first + SLIDER_SPAN)
            self.slider.setValue(iteration)
            self.box.setValue(iteration)
        self._first.setText(f"{first:,}")
        self._last.setText(f"{first + SLIDER_SPAN:,}")

    def _choose(self, iteration: int) -> None:
        self.pause()
        dragged = self.slider.isSliderDown()
        (self._exploration.scrub_to if dragged else self._exploration.go_to)(iteration)

    def _step(self, by: int) -> None:
        self._choose(self._exploration.iteration + by)

    def _toggle_play(self) -> None:
        if not self.isVisible():
            self.play_asked_elsewhere.emit()
            return
        if self._player.isActive():
            self.pause()
            return
        set_icon(self.play, "pause")
        self._player.start()
        if self._at_end():
            self._exploration.go_to(self.slider.minimum())
        else:
            self._play_on()

    def _play_on(self) -> None:
        if not self._at_end():
            self._exploration.go_to(self._exploration.iteration + 1)
        if self._at_end():
            self.pause()

    def _at_end(self) -> bool:
        state = self._exploration
        return state.iteration >= self.slider.maximum() or not state.fractal.reaches(state.iteration + 1)
