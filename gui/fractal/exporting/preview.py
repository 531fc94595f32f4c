"""The export dialog's preview: a picture or an animation, perhaps in a frame to drag, or some lines of text."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import QColor, QImage, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QWheelEvent
from PySide6.QtWidgets import QWidget

from core.fractal.view.camera import UNCROPPED, Crop, Viewport
from core.fractal.view.exports.preview import PreviewImage
from gui.fractal.exporting.framing import Framing, corners, fitted
from gui.kit.text import CENTRE, RIGHT, draw_text
from gui.kit.theme import faded, font, theme
from gui.kit.timers import repeating
from gui.kit.widgets import ARROWS, draw_box

_PADDING, _LINE = 10, 20
_HANDLE, _REACH = 9, 18
_KEY_STEP, _SCALE_STEP = 8, 0.9
_GROWTH_KEYS = {Qt.Key.Key_Plus: 1, Qt.Key.Key_Equal: 1, Qt.Key.Key_Minus: -1}


class ExportPreview(QWidget):
    frame_moving = Signal()
    frame_moved = Signal()

    def __init__(self, side: int) -> None:
        super().__init__()
        self.setAccessibleName("Preview")
        self.setFixedSize(side, side)
        self.setMouseTracking(True)
        self.inner_side = side - 2 * _PADDING
        self._inner = QRectF(_PADDING, _PADDING, self.inner_side, self.inner_side)
        self.frames: list[QImage] = []
        self.rows: list[tuple[str, ...]] = []
        self.message = ""
        self.crop = UNCROPPED
        self._backdrop: QImage | None = None
        self._shape = QSizeF()
        self._drag: Callable[[QPointF], Crop] | None = None
        self._outdated, self._shown = False, 0
        self._player = repeating(self, 0, self._advance)

    @property
    def lines(self) -> int:
        return self.inner_side // _LINE

    @property
    def framing(self) -> Framing | None:
        return Framing(fitted(QSizeF(self._backdrop.size()), self._inner), self._shape) if self._backdrop else None

    def expect_frames(self, frame_ms: int, shape: Viewport | None) -> None:
        """`shape` is that of the frame, if any. What is there stays until more comes, so that nothing flickers."""
        self._outdated = True
        self._player.stop()
        self._player.setInterval(frame_ms)
        if shape or self._backdrop:
            self.frames = []
        if shape:
            self._shape = QSizeF(*shape)
        else:
            self._backdrop = None
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus if shape else Qt.FocusPolicy.NoFocus)
        self.setAccessibleDescription("Arrow keys move the frame, and + and - resize it." if shape else "")
        if not self.frames and not self._backdrop:
            self.show_message("Drawing…")
        self.update()

    def add(self, made: PreviewImage) -> None:
        height, width, _ = made.rgb.shape
        image = QImage(made.rgb.data, width, height, 3 * width, QImage.Format.Format_RGB888).copy()
        if self._outdated:
            self._clear()
        if made.is_backdrop:
            self._backdrop = image
        else:
            self.frames.append(image)
        if len(self.frames) == 2:
            self._player.start()
        self.update()

    def show_frames(self, frames: list[QImage], frame_ms: int) -> None:
        self.show_message("")
        self.frames = frames
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        if frames[1:]:
            self._player.start(frame_ms)

    def show_rows(self, rows: list[tuple[str, ...]]) -> None:
        self.show_message("")
        self.rows = rows
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_message(self, text: str) -> None:
        self._clear()
        self.message, self._outdated, self._backdrop = text, True, None

    def paintEvent(self, _event: QPaintEvent) -> None:
        look, area = theme(), self._inner
        with QPainter(self) as painter:
            draw_box(painter, QRectF(self.rect()), 9, look.canvas)
            if framing := self.framing:
                self._draw_framed(painter, framing)
            elif self.frames:
                frame = self.frames[self._shown]
                painter.drawImage(fitted(QSizeF(frame.size()), area).toRect(), frame)
            for k, cells in enumerate(self.rows):
                for text, share in zip(cells, (0.22, 0.58, 0.98), strict=True):
                    line = QRectF(area.left(), area.top() + k * _LINE, area.width() * share, _LINE)
                    draw_text(painter, line, text, font(12, bold=not k), look.text if k else look.muted, RIGHT)
            painter.setFont(font(13))
            painter.setPen(QColor(look.muted))
            painter.drawText(area.adjusted(16, 0, -16, 0), CENTRE | Qt.TextFlag.TextWordWrap, self.message)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if not (framing := self.framing):
            return
        rect, point, scale = framing.rect(self.crop), event.position(), self.crop.scale
        if (held := self._corner_at(rect, point)) is not None:
            self._drag = partial(framing.stretched, corners(rect)[held - 2], corners(rect)[held])
        else:
            offset = rect.center() - point if rect.contains(point) else QPointF()
            self._drag = lambda pointer: framing.centred(pointer + offset, scale)
            self._move_frame(self._drag(point))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        shapes = Qt.CursorShape
        if self._drag:
            self._move_frame(self._drag(event.position()))
        elif not (framing := self.framing):
            self.unsetCursor()
        elif (corner := self._corner_at(framing.rect(self.crop), event.position())) is None:
            self.setCursor(shapes.SizeAllCursor)
        else:
            self.setCursor(shapes.SizeBDiagCursor if corner % 2 else shapes.SizeFDiagCursor)

    def mouseReleaseEvent(self, _event: QMouseEvent) -> None:
        if self._drag:
            self._drag = None
            self.frame_moved.emit()

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._nudge(QPointF(), -event.angleDelta().y() / 120)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in ARROWS or key in _GROWTH_KEYS:
            self._nudge(QPointF(*ARROWS.get(key, (0, 0))) * _KEY_STEP, _GROWTH_KEYS.get(key, 0))
        else:
            super().keyPressEvent(event)

    def _nudge(self, step: QPointF, growth: float) -> None:
        if framing := self.framing:
            middle = framing.rect(self.crop).center() + step
            self._move_frame(framing.centred(middle, self.crop.scale / _SCALE_STEP**growth))
            self.frame_moved.emit()

    def _move_frame(self, crop: Crop) -> None:
        self.crop = crop
        self.frame_moving.emit()
        self._clear()

    @staticmethod
    def _corner_at(rect: QRectF, point: QPointF) -> int | None:
        # The middle of a small frame must still move it.
        reach = min(_REACH, (rect.width() + rect.height()) / 4)
        return next((k for k, corner in enumerate(corners(rect)) if (corner - point).manhattanLength() < reach), None)

    def _draw_framed(self, painter: QPainter, framing: Framing) -> None:
        assert self._backdrop
        look, area, rect = theme(), framing.area.toRect(), framing.rect(self.crop).toRect()
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(area, self._backdrop)
        painter.fillRect(area, faded(look.canvas, 0.66))
        painter.setClipRect(rect)
        painter.drawImage(*((rect, self.frames[self._shown]) if self.frames else (area, self._backdrop)))
        painter.setClipping(False)
        edge = QRectF(rect).adjusted(-1, -1, 1, 1)
        draw_box(painter, edge, 0, None, look.accent, 2)
        for corner in corners(edge):
            handle = QRectF(corner.x() - _HANDLE / 2, corner.y() - _HANDLE / 2, _HANDLE, _HANDLE)
            draw_box(painter, handle, 2, look.accent if self.hasFocus() else look.panel, look.accent, 2)

    def _clear(self) -> None:
        self._player.stop()
        self.frames, self.rows, self.message, self._outdated, self._shown = [], [], "", False, 0
        self.update()

    def _advance(self) -> None:
        self._shown = (self._shown + 1) % len(self.frames)
        self.update()
