"""The export dialog's preview: a picture, an animation or some lines of text."""

import numpy as np
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.kit.text import CENTRE, RIGHT, draw_text
from gui.kit.theme import font, theme
from gui.kit.timers import repeating
from gui.kit.widgets import draw_box

_PADDING, _LINE = 10, 20


class ExportPreview(QWidget):
    def __init__(self, side: int) -> None:
        super().__init__()
        self.setAccessibleName("Preview")
        self.setFixedSize(side, side)
        self.inner_side = side - 2 * _PADDING
        self.frames: list[QImage] = []
        self.rows: list[tuple[str, ...]] = []
        self.message = ""
        self._outdated, self._shown = False, 0
        self._player = repeating(self, 0, self._advance)

    @property
    def lines(self) -> int:
        return self.inner_side // _LINE

    def expect_frames(self, frame_ms: int) -> None:
        """What is there stays until the first one comes, so that nothing flickers."""
        self._outdated = True
        self._player.stop()
        self._player.setInterval(frame_ms)
        if not self.frames:
            self.show_message("Drawing…")

    def add_frame(self, rgb: NDArray[np.uint8]) -> None:
        if self._outdated:
            self._clear()
        height, width, _ = rgb.shape
        self.frames.append(QImage(rgb.data, width, height, 3 * width, QImage.Format.Format_RGB888).copy())
        if len(self.frames) == 2:
            self._player.start()

    def show_rows(self, rows: list[tuple[str, ...]]) -> None:
        self._clear()
        self.rows = rows

    def show_message(self, text: str) -> None:
        self._clear()
        self.message, self._outdated = text, True

    def paintEvent(self, _event: QPaintEvent) -> None:
        look, area = theme(), QRectF(_PADDING, _PADDING, self.inner_side, self.inner_side)
        with QPainter(self) as painter:
            draw_box(painter, QRectF(self.rect()), 9, look.canvas)
            if self.frames:
                frame = self.frames[self._shown]
                target = QRectF(frame.rect())
                target.setSize(target.size().scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio))
                target.moveCenter(area.center())
                painter.drawImage(target.toRect(), frame)
            for k, cells in enumerate(self.rows):
                for text, share in zip(cells, (0.22, 0.58, 0.98), strict=True):
                    line = QRectF(area.left(), area.top() + k * _LINE, area.width() * share, _LINE)
                    draw_text(painter, line, text, font(12, bold=not k), look.text if k else look.muted, RIGHT)
            painter.setFont(font(13))
            painter.setPen(QColor(look.muted))
            painter.drawText(area.adjusted(16, 0, -16, 0), CENTRE | Qt.TextFlag.TextWordWrap, self.message)

    def _clear(self) -> None:
        self._player.stop()
        self.frames, self.rows, self.message, self._outdated, self._shown = [], [], "", False, 0
        self.update()

    def _advance(self) -> None:
        self._shown = (self._shown + 1) % len(self.frames)
        self.update()
