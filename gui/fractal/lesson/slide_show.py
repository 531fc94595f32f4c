"""The lesson, which takes the place of the heatmap and its panel: a slide, and a row of controls."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QAction, QKeyEvent
from PySide6.QtWidgets import QStackedWidget, QWidget

from gui.fractal.exploration import Exploration
from gui.fractal.lesson.slide_views import SlideView, StepSlideView, TallySlideView
from gui.kit.actions import Actions
from gui.kit.icons import set_icon
from gui.kit.layouts import column, frame, row
from gui.kit.text import ElidedLabel
from gui.kit.widgets import button, segments, tool


class SlideShow(QWidget):
    left = Signal()

    def __init__(self, state: Exploration, make: Actions, hiding: QAction, export: QAction) -> None:
        super().__init__()
        self._state = state
        self.step, self.tally = StepSlideView(state), TallySlideView(state)
        self._views: list[SlideView] = [self.step, self.tally]
        self._stack = QStackedWidget()
        for view in self._views:
            self._stack.addWidget(view)
            view.moved.connect(self._follow)
        self._choices = make.choice([view.title for view in self._views], self.show_slide, 0)
        self._back = make.plain("Back", lambda: self.current.move_by(-1), icon="chevron-left")
        self._next = make.plain("Next", lambda: self.current.move_by(1), icon="chevron-right")
        self._play = make.plain("Play the step", self.toggle_play, icon="play")
        self._play_button, self._keys = tool(self._play), ElidedLabel("muted")
        self._reveal = button("Show answers", hiding.trigger, "primary")
        # Or the next Space would press the button again.
        for action in (hiding, export):
            action.triggered.connect(self._refocus)
        controls = row(
            segments(self._choices),
            row(tool(self._back), self._play_button, tool(self._next), spacing=0),
            self._keys,
            self._reveal,
            tool(export, text=True),
            button("Close", self.left.emit),
            margin=(10, 6),
        )
        layout = column(self._stack, frame(controls, "footer"), spacing=0)
        layout.setStretch(0, 1)
        self.setLayout(layout)

    @property
    def current(self) -> SlideView:
        return self._views[self._stack.currentIndex()]

    def show_slide(self, place: int) -> None:
        self._stack.setCurrentIndex(place)
        self._choices[place].setChecked(True)
        self._state.set(slide_shown=self.current.subject)
        self.setFocusProxy(self.current)
        self.setFocus()
        self._follow()

    def toggle_play(self) -> None:
        if self.current is self.step:
            self.step.toggle_play()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            self.left.emit()
        elif event.key() in (Qt.Key.Key_PageDown, Qt.Key.Key_PageUp):
            # A presenter's remote works even while a button has the focus.
            self.current.setFocus()
            self.current.keyPressEvent(event)
        else:
            super().keyPressEvent(event)

    def _refocus(self) -> None:
        if self.isVisible():
            self.setFocus()

    def _follow(self) -> None:
        view = self.current
        self._back.setEnabled(view.can_move(-1))
        self._next.setEnabled(view.can_move(1))
        self._play_button.setVisible(view is self.step)
        if self._play.property("glyph") != (glyph := "pause" if self.step.playing else "play"):
            set_icon(self._play, glyph)
        self._keys.setText(view.keys)
        self._reveal.setVisible(view is self.tally and self._state.hide_answers)
