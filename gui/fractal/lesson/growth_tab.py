"""The Growth tab: why the count needs no grid, and count and density by iteration."""

import math

from PySide6.QtCore import QEvent, QObject, QSize, Qt
from PySide6.QtGui import QAction, QShowEvent

from core.fractal import Fractal
from core.fractal.view.block_tally import BlockTally, block_tally, limiting_density
from gui.fractal.canvas.timeline import SLIDER_SPAN, span_around
from gui.fractal.exploration import Exploration
from gui.fractal.lesson.block_table import BlockTable
from gui.fractal.lesson.plot import IterationPlot
from gui.fractal.pattern_view import scroll_area_of
from gui.kit.layouts import column, frame, row
from gui.kit.text import heading, label
from gui.kit.theme import theme
from gui.kit.timers import single_shot
from gui.kit.widgets import LazyPanel, tool

_PLOT_AFTER_MS = 20
_MARGIN, _SCROLL_BAR = (12, 8), 10
_PLOTS = ("Density", "{:.4g}%"), ("Count", "10^{:g}")


class GrowthTab(LazyPanel):
    def __init__(self, exploration: Exploration, whole_tally: QAction) -> None:
        super().__init__()
        self._exploration = exploration
        self._first = 0
        self._drawn: dict[int, object] = {}
        self.plots: list[IterationPlot] = []
        self.lesson, self.limit = label(role="muted", wrap=True), label(wrap=True)
        self.table = BlockTable(exploration)
        self._top = row(self.lesson, tool(whole_tally, text=True))
        self._top.setStretch(0, 1)
        self._plot_area = column(spacing=6)
        self._plot_frame = frame(self._plot_area)
        self._layout = column(
            self._top, self.table, 4, heading("Density"), self.limit, self._plot_frame, margin=_MARGIN, spacing=6
        )
        self._layout.setStretchFactor(self._plot_frame, 1)
        self._layout.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.setLayout(self._layout)
        # Plots are slow to make and to draw, so they come one by one once the table has been seen.
        self._plot_due = single_shot(self, _PLOT_AFTER_MS, self._draw_plot)
        exploration.changed.connect(self.invalidate)

    def refresh(self) -> None:
        state = self._exploration
        found = block_tally(state.fractal, state.iteration) if state.viewable else None
        self.lesson.setText(_lesson(state, found))
        self.table.show_tally(found)
        self.limit.setText(_limit_words(state))
        # A curve gives a count away even without its scale, since the first counts are known.
        self._plot_frame.setVisible(not state.hide_answers)
        self._fit_table()
        self._first = span_around(state.iteration, self._first)
        for plot in self.plots:
            plot.mark(state.iteration)
        if self._outdated_plot() is not None and not self._plot_due.isActive():
            self._plot_due.start()

    def _plotted(self) -> object:
        return self._exploration.fractal, self._first, self.font().pixelSize(), theme()

    def _outdated_plot(self) -> int | None:
        return next((place for place in range(len(_PLOTS)) if self._drawn.get(place) != self._plotted()), None)

    def _draw_plot(self) -> None:
        if (place := self._outdated_plot()) is None:
            return
        if place == len(self.plots):
            self._add_plot()
        self._drawn[place] = self._plotted()
        self.plots[place].show_values(self._first, _series(self._exploration.fractal, self._first)[place])
        self.plots[place].mark(self._exploration.iteration)
        self._plot_due.start()

    def _add_plot(self) -> None:
        if self.plots:
            self._plot_area.addWidget(heading("Cells on (log scale)"))
        self.plots.append(IterationPlot(*_PLOTS[len(self.plots)], self._exploration))
        self._plot_area.addWidget(self.plots[-1], 1)

    def changeEvent(self, event: QEvent) -> None:
        if event.type() in (QEvent.Type.PaletteChange, QEvent.Type.FontChange):
            self.invalidate()

    def showEvent(self, event: QShowEvent) -> None:
        # The tab's own size does not follow the panel's height while it scrolls.
        scroll_area_of(self).installEventFilter(self)
        super().showEvent(event)
        self._fit_table()

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Resize:
            self._fit_table()
        return False

    def _fit_table(self) -> None:
        room = scroll_area_of(self).size() - QSize(2 * _MARGIN[0] + _SCROLL_BAR, _MARGIN[1] + 10)
        self.table.fit(room - QSize(0, self._top.heightForWidth(room.width())))


def _lesson(state: Exploration, found: BlockTally | None) -> str:
    if not state.viewable:
        return state.gap_words
    if found is None:
        return f"The side is still even. From iteration {state.fractal.first_odd} on, the count needs no grid."
    return "Each block grows alone, so a tally is enough."


def _limit_words(state: Exploration) -> str:
    if state.fractal.gap:
        return "With a rule missing, it has no limit."
    if state.hide_answers:
        return "Its limit and the plots are hidden with the answers."
    limits = [limiting_density(state.fractal, n) for n in range(3)]
    if None in limits:
        return "It keeps swinging, and has no limit."
    shown = [f"{limit:.3%}".replace(".000%", "%") for limit in limits]
    if len({f"{limit:.9f}" for limit in limits}) == 1:
        return f"It tends to {shown[0]}."
    return "It tends to {} at iterations 3, 6, 9…, to {} one later, and to {} two later.".format(*shown)


def _series(fractal: Fractal, first: int) -> tuple[list[float], list[float]]:
    rows = list(fractal.counts(first, fractal.last_reached(first + SLIDER_SPAN)))
    densities = [100 * count / side**2 for _, side, count in rows]
    return densities, [math.log10(count) if count else math.nan for *_, count in rows]
