"""The heatmap: a screen-sized image of what the camera sees, with lines and marks on top."""

from dataclasses import replace
from fractions import Fraction

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent

from core.fractal.view.camera import Camera, Viewport, size_range
from core.fractal.view.colours import shade_colours
from core.fractal.view.painting import Painting, blended, needs_blending
from core.fractal.view.picture import Picture, render
from gui.fractal.canvas.marks import Marks
from gui.fractal.exploration import Cell, Exploration
from gui.fractal.pattern_view import draw_pattern
from gui.kit.styling import scale_of
from gui.kit.text import CENTRE, draw_text
from gui.kit.theme import font, theme
from gui.kit.timers import single_shot

_REST_MS = 90


class _Image(pg.ImageItem):
    def render(self) -> None:
        super().render()
        # Qt converts a whole indexed image and then copies it in half the time that it takes to draw it.
        self.qimage: QImage = self.qimage.convertToFormat(QImage.Format.Format_RGB32)


class Heatmap(pg.GraphicsView):
    redrawn = Signal()

    def __init__(self, exploration: Exploration) -> None:
        self._exploration = exploration
        self._chosen_camera: Camera | None = None  # None fits the whole grid, whatever the size of the view
        super().__init__(background=theme().canvas)
        self._ratio = self.devicePixelRatioF()  # that the picture is drawn for
        self.setAccessibleName("Heatmap")
        self.setAcceptDrops(False)
        self.viewport().setAcceptDrops(False)
        self.viewport().setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.picture: Picture | None = None
        self.legend: list[int] = []  # the lines whose rules the colours stand for, if they do
        self._image = _Image(axisOrder="row-major")
        self.addItem(self._image)
        # Many changes in one turn of the event loop make one frame.
        self._next_frame = single_shot(self, 0, self.redraw)
        self._at_rest = single_shot(self, _REST_MS, self._blend)
        exploration.changed.connect(self._next_frame.start)
        exploration.reveal_requested.connect(self._reveal)

    @property
    def view_size(self) -> Viewport:
        return Viewport(max(8, round(self.width() * self._ratio)), max(8, round(self.height() * self._ratio)))

    @property
    def camera(self) -> Camera:
        return (self._chosen_camera or Camera.fitting(self.view_size)).limited(self.view_size, self._exploration.side)

    @property
    def fits(self) -> bool:
        """Whether it shows the whole grid, whatever its size."""
        return self._chosen_camera is None

    def look(self, camera: Camera | None) -> None:
        self._chosen_camera = camera
        self._next_frame.start()

    def size_range(self) -> tuple[int, int]:
        return size_range(self.view_size, self._exploration.side)

    def device_point(self, point: QPointF) -> tuple[int, int]:
        return int(point.x() * self._ratio), int(point.y() * self._ratio)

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
            camera, lit = self.camera, state.pointed_block or state.highlight
            self.picture = picture = render(state.fractal, state.iteration, camera, self.view_size, state.shading, lit)
            self.legend = [state.fractal.rulebook.rules[shape].line for shape in picture.legend]
            self._show(picture, Painting(picture.pixels, shade_colours(picture, state.colours)))
            if needs_blending(picture, state.side, camera):
                self._at_rest.start()
        self.viewport().update()
        self.redrawn.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        # Moving to another screen sends no resize, but it always paints.
        if self._ratio != self.devicePixelRatioF():
            self._follow_screen()
        super().paintEvent(event)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        # The first picture waits for the layout to settle, or it would be drawn twice.
        if event:
            self.redraw() if self.picture else self._next_frame.start()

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
        if state.lettered:
            self._marks().draw_letters(painter)
        if state.pin_shown:
            painter.scale(1 / self._ratio, 1 / self._ratio)
            self._marks().draw_pin(painter)
        painter.restore()

    def _follow_screen(self) -> None:
        """The camera counts device pixels, so it is scaled for the picture to keep its size to the eye."""
        before, self._ratio = self._ratio, self.devicePixelRatioF()
        if camera := self._chosen_camera:
            self._chosen_camera = replace(camera, size=round(camera.size * Fraction(self._ratio / before)))
        self.redraw()

    def _blend(self) -> None:
        """Too slow for every frame, and too faint to miss while the picture moves."""
        state = self._exploration
        if self.picture and not self._next_frame.isActive():
            self._show(self.picture, blended(self.picture, state.side, self.camera, self.view_size, state.colours))

    def _show(self, picture: Picture, painting: Painting) -> None:
        pixels, palette = self._marks().added_to(painting)
        self._image.setImage(pixels, autoLevels=False, levels=None, lut=palette)
        box = picture.left, picture.top, *pixels.shape[::-1]
        self._image.setRect(QRectF(*(length / self._ratio for length in box)))

    def _marks(self) -> Marks:
        return Marks(self._exploration, self.camera, self.view_size, self._ratio)

    def _draw_gap(self, painter: QPainter, block: str) -> None:
        middle = QRectF(self.rect()).center()
        painter.translate(middle * (1 - scale_of(self)))
        painter.scale(scale_of(self), scale_of(self))
        draw_pattern(painter, QRectF(middle.x() - 48, middle.y() - 90, 96, 96), block)
        for offset, text, face, ink in (
            (26, f"No rule for the block “{block}”", font(17, bold=True), theme().text),
            (54, "Add the rule, or go back to an earlier iteration.", font(13), theme().muted),
        ):
            draw_text(painter, QRectF(0, middle.y() + offset, self.width(), 26), text, face, ink, CENTRE)

    def _reveal(self, cell: Cell) -> None:
        side = self._exploration.side
        self.look(self.camera.close_on(side, *cell).snug(self.view_size))
