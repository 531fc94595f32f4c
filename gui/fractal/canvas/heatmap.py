"""The heatmap: a screen-sized image of what the camera sees, with lines and marks on top."""

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QPainter, QPen, QResizeEvent

from core.fractal.rules.stepping import block_side
from core.fractal.view.camera import Camera, Viewport, size_range
from core.fractal.view.explaining import firings, origin_of
from core.fractal.view.picture import Picture, Shading, blended_levels, marked_pixels, render
from gui.fractal.canvas.colours import Colours, colour_map, rule_colours, shade_colours
from gui.fractal.exploration import Cell, Exploration
from gui.fractal.pattern_view import draw_pattern
from gui.kit.text import CENTRE, draw_text
from gui.kit.theme import faded, font, theme
from gui.kit.timers import single_shot

_REST_MS = 90
_WIDEST_BLENDED_TILE = 4
_SMALLEST_RULED_CELL = 7
_SMALLEST_PARTED_CELL = 18
# The last three colours of the table, which no picture needs.
_CELL_LINE, _BLOCK_LINE, _WRONG_CELL = 253, 254, 255
_MARK_COLOURS = [(104, 100, 112), (157, 144, 255), (0, 229, 255)]


class _Image(pg.ImageItem):
    def render(self) -> None:
        super().render()
        # Qt converts a whole indexed image and then copies it in half the time that it takes to draw it.
        self.qimage: QImage = self.qimage.convertToFormat(QImage.Format.Format_RGB32)


class Heatmap(pg.GraphicsView):
    redrawn = Signal()

    def __init__(self, exploration: Exploration) -> None:
        self._exploration = exploration
        self._wish: Camera | None = None  # None fits the whole grid, whatever the size of the view
        super().__init__(background=theme().canvas)
        self.setAccessibleName("Heatmap")
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.picture: Picture | None = None
        self.legend: list[int] = []  # the shapes whose rules the colours stand for, if they do
        self._image = _Image(axisOrder="row-major")
        self.addItem(self._image)
        # Many changes in one turn of the event loop make one frame.
        self._next_frame = single_shot(self, 0, self.redraw)
        self._at_rest = single_shot(self, _REST_MS, self._blend)
        exploration.changed.connect(self._next_frame.start)
        exploration.reveal_requested.connect(self._reveal)

    @property
    def view_size(self) -> Viewport:
        ratio = self.devicePixelRatioF()
        return Viewport(max(8, round(self.width() * ratio)), max(8, round(self.height() * ratio)))

    @property
    def camera(self) -> Camera:
        return (self._wish or Camera.fitting(self.view_size)).limited(self.view_size, self._exploration.side)

    @property
    def fits(self) -> bool:
        """Whether it shows the whole grid, whatever its size."""
        return self._wish is None

    def look(self, camera: Camera | None) -> None:
        self._wish = camera
        self._next_frame.start()

    def size_range(self) -> tuple[int, int]:
        return size_range(self.view_size, self._exploration.side)

    def device_point(self, point: QPointF) -> tuple[int, int]:
        return int(point.x() * self.devicePixelRatioF()), int(point.y() * self.devicePixelRatioF())

    def cell_at(self, point: QPointF) -> Cell | None:
        if not self._exploration.viewable:
            return None
        return self.camera.cell_at(self.view_size, self._exploration.side, *self.device_point(point))

    def redraw(self) -> None:
        self._next_frame.stop()
        self._at_rest.stop()
        state = self._exploration
        self._image.setVisible(state.viewable)
        self.picture, self.legend = None, []
        if state.viewable:
            self.picture = render(
                state.fractal, state.iteration, self.camera, self.view_size, state.shading, state.highlight
            )
            self._show(self.picture)
        self.viewport().update()
        self.redrawn.emit()

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if event:
            self.redraw()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.PaletteChange:
            self.setBackground(theme().canvas)
        super().changeEvent(event)

    def drawForeground(self, painter: QPainter, _exposed: QRectF) -> None:
        state = self._exploration
        if state.fractal.gap and not state.viewable:
            self._draw_gap(painter, state.fractal.gap.block)
            return
        painter.save()
        painter.scale(1 / self.devicePixelRatioF(), 1 / self.devicePixelRatioF())
        if state.pin_shown:
            self._draw_pin(painter)
        painter.restore()

    def _show(self, picture: Picture) -> None:
        state = self._exploration
        if state.shading is Shading.RULES and state.highlight is None and state.iteration:
            fired = firings(state.fractal, state.iteration)
            self.legend = [shape for shape in state.fractal.rulebook.rules if shape in fired]
            colours = rule_colours(picture, self.legend)
        else:
            colours = shade_colours(picture, state.colours, state.highlight)
            on_one_scale = state.highlight is None or picture.tile > 1
            if on_one_scale and self.camera.size * picture.tile < _WIDEST_BLENDED_TILE * state.side:
                self._at_rest.start()
        if state.block_lines:
            self._rule_lines(picture)
        self._set_image(picture, picture.pixels, colours)

    def _blend(self) -> None:
        """Too slow for every frame, and too faint to miss while the picture moves."""
        state = self._exploration
        if self.picture and not self._next_frame.isActive():
            levels = blended_levels(self.picture, state.side, self.camera, self.view_size, _CELL_LINE - 1)
            colours = colour_map(state.colours)[np.linspace(0, 255, _CELL_LINE).round().astype(int)]
            self._set_image(self.picture, levels, colours)

    def _set_image(self, picture: Picture, pixels: NDArray[np.uint8], colours: Colours) -> None:
        table = np.zeros((256, 3), np.uint8)
        table[: len(colours)], table[_CELL_LINE:] = colours, _MARK_COLOURS
        if (wrong := self._exploration.wrong_cells) and wrong[0] == self._exploration.iteration:
            pixels = pixels | self._marks(wrong[1]) * np.uint8(_WRONG_CELL)
        self._image.setImage(pixels, autoLevels=False, levels=None, lut=table)
        ratio = self.devicePixelRatioF()
        self._image.setRect(QRectF(*(length / ratio for length in (picture.left, picture.top, *pixels.shape[::-1]))))

    def _marks(self, cells: NDArray[np.bool_]) -> NDArray[np.bool_]:
        """Hatched from close up, so that the right value shows through."""
        marked = marked_pixels(cells, self.camera, self.view_size)
        if self.camera.size >= len(cells) * _SMALLEST_PARTED_CELL:
            stripes = np.arange(sum(marked.shape) - 1) % 8 < 3
            marked &= np.lib.stride_tricks.sliding_window_view(stripes, marked.shape[1])
        return marked

    def _rule_lines(self, picture: Picture) -> None:
        """Where the next iteration will cut and, from closer still, around each cell."""
        camera, side, ratio = self.camera, self._exploration.side, round(self.devicePixelRatioF())
        if camera.size < side * _SMALLEST_RULED_CELL * ratio:
            return
        close = camera.size >= side * _SMALLEST_PARTED_CELL * ratio
        for step, colour, width in ((1, _CELL_LINE, int(close)), (block_side(side), _BLOCK_LINE, ratio * (1 + close))):
            cuts = camera.cuts(self.view_size, side, step)
            for pixels, places, first in zip(
                (picture.pixels.T, picture.pixels), cuts, (picture.left, picture.top), strict=True
            ):
                covered = np.add.outer(np.array(places, int), np.arange(width) - width // 2 - first)
                pixels[covered[(covered >= 0) & (covered < len(pixels))]] = colour

    def _draw_pin(self, painter: QPainter) -> None:
        state, ratio = self._exploration, self.devicePixelRatioF()
        cell = self._rect_of(state.pinned, 1)
        if cell is None:
            return
        outlines = [cell]
        if cell.width() >= 4 * ratio and (origin := origin_of(state.fractal, state.iteration, *state.pinned)):
            outlines += filter(None, [self._rect_of(origin.corner, origin.output_side)])
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        for colour, width in ((faded("black", 0.8), 5), (QColor("white"), 2)):
            painter.setPen(QPen(colour, width * ratio))
            if cell.width() < 4 * ratio:
                painter.drawEllipse(cell.center(), 9 * ratio, 9 * ratio)
            else:
                painter.drawRects(outlines)

    def _rect_of(self, corner: Cell, cells: int) -> QRectF | None:
        """In device pixels. None when far out of view, where floats could not hold it."""
        camera, side = self.camera, self._exploration.side
        origin = camera.corner(self.view_size)
        left, top, right, bottom = (
            camera.edge(side, corner[k] + more) - origin[k] for more in (0, cells) for k in (0, 1)
        )
        return None if max(abs(left), abs(top)) > 100_000 else QRectF(left, top, right - left, bottom - top)

    def _draw_gap(self, painter: QPainter, block: str) -> None:
        middle = QRectF(self.rect()).center()
        draw_pattern(painter, QRectF(middle.x() - 48, middle.y() - 90, 96, 96), block)
        for offset, text, face, ink in (
            (26, f"No rule for the block “{block}”", font(17, bold=True), theme().text),
            (54, "Add the rule, or go back to an earlier iteration.", font(13), theme().muted),
        ):
            draw_text(painter, QRectF(0, middle.y() + offset, self.width(), 26), text, face, ink, CENTRE)

    def _reveal(self, cell: Cell) -> None:
        side = self._exploration.side
        self.look(self.camera.close_on(side, *cell).snug(self.view_size))
