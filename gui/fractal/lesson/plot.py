"""A plot of density or count against iteration."""

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QSize, Qt
from PySide6.QtGui import QMouseEvent

from gui.fractal.canvas.timeline import SLIDER_SPAN
from gui.fractal.exploration import Exploration
from gui.kit.styling import scale_of
from gui.kit.theme import faded, font, theme

_HEIGHT = 130

# That clean-up is for named views, of which there are none here, and it prints a warning on quitting.
pg.setConfigOptions(exitCleanup=False)


class IterationPlot(pg.PlotWidget):
    """Clicking or dragging goes to an iteration."""

    def __init__(self, name: str, tick: str, exploration: Exploration) -> None:
        super().__init__(enableMenu=False)
        self._exploration = exploration
        self.setAccessibleName(name)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setMinimumHeight(_HEIGHT)
        self.setToolTip("Click to go to an iteration")
        self.hideButtons()
        self.getPlotItem().layout.setContentsMargins(1, 8, 1, 1)  # for the upper half of the highest label
        self.curve = self.plot(symbol="o", symbolSize=5, symbolPen=None, antialias=True, connect="finite")
        self._now = self.addLine(x=0)
        left = self.getAxis("left")
        left.setStyle(maxTickLevel=0)
        left.tickStrings = lambda values, *_: [tick.format(value) for value in values]
        self.getAxis("bottom").setStyle(maxTickLevel=0)

    def sizeHint(self) -> QSize:
        return QSize(200, self.minimumHeight())

    def show_values(self, first: int, values: list[float]) -> None:
        look, scale = theme(), scale_of(self)
        self.setMinimumHeight(round(_HEIGHT * scale))
        self.getAxis("left").setWidth(58 * scale)
        self.getAxis("bottom").setHeight(20 * scale)
        self.setBackground(look.panel)
        for axis in map(self.getAxis, ("left", "bottom")):
            axis.setPen(look.border)
            axis.setTextPen(look.muted)
            axis.setTickFont(font(round(11 * scale)))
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
