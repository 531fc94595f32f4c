"""Block lines, letters, wrong cells and the pinned cell, drawn over the heatmap but never exported."""

from dataclasses import dataclass
from functools import lru_cache

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from core.fractal.rules.stepping import block_side
from core.fractal.view.block_tally import block_span, block_tally, lettered_blocks
from core.fractal.view.camera import Camera, Viewport
from core.fractal.view.explaining import origin_of
from core.fractal.view.painting import LEVELS, Painting
from core.fractal.view.picture import marked_pixels
from gui.fractal.canvas.letters import draw_letters
from gui.fractal.exploration import Cell, Exploration
from gui.fractal.pattern_view import BLOCK_LINE, CELL_LINE
from gui.kit.theme import faded

_SMALLEST_RULED_CELL = 7
_SMALLEST_PARTED_CELL = 18
_SMALLEST_LETTERED_BLOCK = 40
_CELL_LINE, _BLOCK_LINE, _WRONG_CELL = range(LEVELS, 256)
_MARK_COLOURS = [tuple(bytes.fromhex(colour[1:])) for colour in (CELL_LINE, BLOCK_LINE, "#00e5ff")]
_tally = lru_cache(maxsize=1)(block_tally)


@dataclass(frozen=True)
class Marks:
    state: Exploration
    camera: Camera
    viewport: Viewport
    ratio: float

    def added_to(self, painting: Painting) -> Painting:
        """Block lines and wrong cells."""
        state, pixels, palette = self.state, painting.pixels, np.zeros((256, 3), np.uint8)
        palette[: len(painting.palette)], palette[LEVELS:] = painting.palette, _MARK_COLOURS
        if state.block_lines:
            self._draw_lines(pixels)
        if state.wrong_cells and state.wrong_cells[0] == state.iteration:
            pixels = pixels | self._hatching(state.wrong_cells[1]) * np.uint8(_WRONG_CELL)
        return Painting(pixels, palette)

    def draw_letters(self, painter: QPainter) -> None:
        state, (fractal, n) = self.state, (self.state.fractal, self.state.iteration)
        large = self.camera.size * block_span(fractal, n) >= state.side * round(_SMALLEST_LETTERED_BLOCK * self.ratio)
        if not (large and (tally := _tally(fractal, n))):
            return
        blocks = lettered_blocks(fractal, n, tally, self.camera.visible_region(self.viewport, state.side))
        if first := self._rect_of((blocks.x, blocks.y), blocks.span):
            pitch = self.camera.size * blocks.span / state.side
            draw_letters(painter, first.topLeft() * (1 / self.ratio), pitch / self.ratio, blocks)

    def draw_pin(self, painter: QPainter) -> None:
        """In device pixels."""
        state, ratio = self.state, self.ratio
        cell = self._rect_of(state.pinned, 1)
        if cell is None:
            return
        outlines = [cell]
        if cell.width() >= 4 * ratio and (origin := origin_of(state.fractal, state.iteration, *state.pinned)):
            outlines += filter(None, [self._rect_of(origin.corner, origin.output_side)])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for colour, width in ((faded("black", 0.8), 5), (QColor("white"), 2)):
            painter.setPen(QPen(colour, width * ratio))
            if cell.width() < 4 * ratio:
                painter.drawEllipse(cell.center(), 9 * ratio, 9 * ratio)
            else:
                painter.drawRects(outlines)

    def _hatching(self, cells: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """Solid from afar. From close up the right value shows through."""
        marked = marked_pixels(cells, self.camera, self.viewport)
        if self.camera.size >= len(cells) * _SMALLEST_PARTED_CELL:
            stripes = np.arange(sum(marked.shape) - 1) % 8 < 3
            marked &= np.lib.stride_tricks.sliding_window_view(stripes, marked.shape[1])
        return marked

    def _draw_lines(self, pixels: NDArray[np.uint8]) -> None:
        camera, side, ratio = self.camera, self.state.side, round(self.ratio)
        if camera.size < side * _SMALLEST_RULED_CELL * ratio:
            return
        close = camera.size >= side * _SMALLEST_PARTED_CELL * ratio
        margins = [max(0, -first) for first in camera.corner(self.viewport)]
        for step, colour, width in ((1, _CELL_LINE, int(close)), (block_side(side), _BLOCK_LINE, ratio * (1 + close))):
            cuts = camera.cuts(self.viewport, side, step)
            for lines, places, margin in zip((pixels.T, pixels), cuts, margins, strict=True):
                covered = np.add.outer(np.array(places, int), np.arange(width) - width // 2 - margin)
                lines[covered[(covered >= 0) & (covered < len(lines))]] = colour

    def _rect_of(self, corner: Cell, cells: int) -> QRectF | None:
        """None when far out of view, where floats could not hold it."""
        origin = self.camera.corner(self.viewport)
        left, top, right, bottom = (
            self.camera.edge(self.state.side, corner[k] + more) - origin[k] for more in (0, cells) for k in (0, 1)
        )
        return None if max(abs(left), abs(top)) > 100_000 else QRectF(left, top, right - left, bottom - top)
