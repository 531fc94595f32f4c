"""The line under the slider: this iteration's figures, the cell under the pointer, and the zoom."""

import math
from collections.abc import Callable

from PySide6.QtCore import QSignalBlocker, QSize
from PySide6.QtWidgets import QWidget

from core.fractal.view.camera import scaled
from core.numbers import digits, percent, shorten
from gui.fractal.canvas.heatmap import Heatmap
from gui.fractal.exploration import MASK, Cell, Exploration
from gui.kit.actions import Actions
from gui.kit.layouts import row
from gui.kit.text import RIGHT, ElidedLabel
from gui.kit.widgets import Slider, button

_ZOOM_STEPS = 100_000


def cell_words(cell: Cell) -> str:
    x, y = (str(place) if place < 10**9 else shorten(place, 9) for place in cell)
    return f"x {x}, y {y}"


class Readout(QWidget):
    def __init__(
        self, exploration: Exploration, heatmap: Heatmap, make: Actions, copy: Callable[[str, str], None]
    ) -> None:
        super().__init__()
        self._exploration, self._heatmap, self._copy = exploration, heatmap, copy
        self.copying = make.plain("Copy this iteration's count", self.copy_count)
        self.side_button = button("", lambda: copy(digits(exploration.side), "the side"), "quiet")
        self.count_button = button("", self.copy_count, "quiet")
        self.side_button.setToolTip("The grid's side. Click to copy it in full.")
        self.hover, self.scale = ElidedLabel("muted"), ElidedLabel("muted", RIGHT)
        self.zoom_slider = Slider("Zoom")
        self.zoom_slider.setRange(0, _ZOOM_STEPS)
        self.zoom_slider.setSingleStep(_ZOOM_STEPS // 100)
        self.zoom_slider.setPageStep(_ZOOM_STEPS // 10)
        self.scale_by(1)
        self.zoom_slider.setToolTip("Zoom, from the whole grid to single cells")
        self.zoom_slider.valueChanged.connect(self._zoom_to)
        self._row = row(self.side_button, self.count_button, self.hover, self.scale, 4, self.zoom_slider, spacing=2)
        self.setLayout(self._row)
        exploration.changed.connect(self._show_figures)
        heatmap.redrawn.connect(self._show_zoom)

    def scale_by(self, scale: float) -> None:
        # Fixed, so that the row does not jitter, or lay itself out anew, while the slider moves.
        self.side_button.setFixedSize(QSize(160, 24) * scale)
        self.count_button.setFixedSize(QSize(200, 24) * scale)
        self.scale.setMinimumWidth(round(116 * scale))
        self.zoom_slider.setFixedWidth(round(110 * scale))

    def copy_count(self) -> None:
        if self._exploration.viewable and not self._exploration.hide_answers:
            self._copy(digits(self._exploration.fractal.count(self._exploration.iteration)), "the count")

    def show_cell(self, cell: Cell | None) -> None:
        state = self._exploration
        on = cell and state.fractal.region(state.iteration, *cell, 1, 1)[0, 0]
        # Rounded, a coordinate says little, and the figures beside it leave it no room.
        place = f"{cell_words(cell)} · " if cell and state.side < 10**9 else ""
        self.hover.setText(f"{place}{'on' if on else 'off'}" if cell else "")

    def _show_figures(self) -> None:
        state = self._exploration
        side = shorten(state.side, 6)
        self.side_button.setText(f"{side} × {side}" if state.side < 10**6 else f"side {side}")
        self.count_button.setVisible(state.viewable)
        self.copying.setEnabled(state.viewable and not state.hide_answers)
        advice = "Answers are hidden." if state.hide_answers else "Click to copy the count in full."
        self.count_button.setToolTip(f"Cells that are on. {advice}")
        if state.viewable:
            count = state.fractal.count(state.iteration)
            share = MASK if state.hide_answers else percent(count, state.side**2)
            self.count_button.setText(f"{state.masked(count, 10)} on ({share})")

    def _show_zoom(self) -> None:
        size, side = self._heatmap.camera.size, self._exploration.side
        if size >= side:
            self.scale.setText(f"1 cell = {size / side:.3g} px")
        else:
            self.scale.setText(
                f"1 px = {f'{side / size:.3g}' if side < 100 * size else shorten(side // size, 6)} cells"
            )
        self._row.setStretchFactor(self.scale, 9 if "^" in self.scale.text() else 1)
        low, high = map(math.log2, self._heatmap.size_range())
        with QSignalBlocker(self.zoom_slider):
            self.zoom_slider.setValue(round((math.log2(size) - low) / (high - low) * _ZOOM_STEPS))

    def _zoom_to(self, step: int) -> None:
        low, high = map(math.log2, self._heatmap.size_range())
        self._heatmap.look(self._heatmap.camera.resized(scaled(1, low + (high - low) * step / _ZOOM_STEPS)))
