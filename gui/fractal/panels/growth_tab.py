"""The Growth tab: count and density by iteration."""

import math

import pyqtgraph as pg
from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QMouseEvent

from core.fractal import Fractal
from gui.fractal.canvas.timeline import SLIDER_SPAN, span_around
from gui.fractal.exploration import Exploration
from gui.kit.layouts import column
from gui.kit.text import heading, label
from gui.kit.theme import faded, font, theme
from gui.kit.widgets import LazyPanel

# That clean-up is for named views, of which there are none here, and it prints a warning on quitting.
pg.setConfigOptions(exitCleanup=False)


class Plot(pg.PlotWidget):
    """A curve over iterations. Clicking or dragging goes to one."""

    def __init__(self, name: str, exploration: Exploration, tick: str) -> None:
        super().__init__(enableMenu=False)
        self._exploration = exploration
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumHeight(110)
        self.hideButtons()
        self.curve = self.plot(symbol="o", symbolSize=5, symbolPen=None, antialias=True, connect="finite")
        self._now = self.addLine(x=0)
        left = self.getAxis("left")
        left.setWidth(58)
        left.setStyle(maxTickLevel=0)
        left.tickStrings = lambda values, *_: [tick.format(value) for value in values]
        self.getAxis("bottom").setStyle(maxTickLevel=0)

    def show_values(self, first: int, values: list[float]) -> None:
        look = theme()
        self.setBackground(look.panel)
        for axis in map(self.getAxis, ("left", "bottom")):
            axis.setPen(look.border)
            axis.setTextPen(look.muted)
            axis.setTickFont(font(11))
        self.getAxis("left").setStyle(showValues=not self._exploration.hide_answers)
        self._now.setPen(pg.mkPen(faded(look.text, 0.6), style=Qt.PenStyle.DashLine))
        iterations = list(range(first, first + len(values)))
        self.curve.setData(iterations, values, pen=pg.mkPen(look.accent, width=2), symbolBrush=look.accent)
        self.setXRange(first, first + SLIDER_SPAN, padding=0.04)

    def mark(self, iteration: int) -> None:
        self._now.setValue(iteration)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        box = self.getViewBox()
        low, high = box.viewRange()[0]
        pointed = box.mapSceneToView(self.mapToScene(event.position().toPoint())).x()
        self._exploration.go_to(round(max(low + 1, min(pointed, high - 1))))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if event.buttons():
            self.mousePressEvent(event)

    def mouseReleaseEvent(self, _event: QMouseEvent) -> None:
        """The scene saw no press, so it must see no release."""

    def wheelEvent(self, event: QEvent) -> None:
        event.ignore()


class GrowthTab(LazyPanel):
    def __init__(self, exploration: Exploration) -> None:
        super().__init__()
        self._exploration = exploration
        self._first = 0
        self._drawn: object = None
        self.plots: list[Plot] = []
        exploration.changed.connect(self.invalidate)

    def build(self) -> None:
        """Plots are slow to make, so that waits until after the first picture."""
        if not self.plots:
            self.plots = [Plot("Count", self._exploration, "10^{:g}"), Plot("Density", self._exploration, "{:.4g}%")]
            hint = label("Click a plot to go to that iteration.", "muted")
            parts = heading("Cells on (log scale)"), self.plots[0], heading("Density"), self.plots[1], hint
            self.setLayout(column(*parts, margin=(14, 10)))

    def refresh(self) -> None:
        self.build()
        state = self._exploration
        self._first = span_around(state.iteration, self._first)
        if self._drawn != (drawn := (state.fractal, self._first, state.hide_answers, theme())):
            self._drawn = drawn
            for plot, values in zip(self.plots, _series(state.fractal, self._first), strict=True):
                plot.show_values(self._first, values)
        for plot in self.plots:
            plot.mark(state.iteration)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self.invalidate()


def _series(fractal: Fractal, first: int) -> tuple[list[float], list[float]]:
    counts = {n: fractal.count(n) for n in range(first, first + SLIDER_SPAN + 1) if fractal.reaches(n)}
    logarithms = [math.log10(count) if count else math.nan for count in counts.values()]
    return logarithms, [100 * count / fractal.side(n) ** 2 for n, count in counts.items()]
