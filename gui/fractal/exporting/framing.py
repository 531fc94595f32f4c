"""The frame in the Export dialog's preview, as a rectangle that is moved and resized inside the area."""

from dataclasses import dataclass

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt

from core.fractal.view.camera import Crop
from gui.fractal.exporting.choices import SMALLEST_FRAME

_SNAP = 4  # pixels from the middle, where a symmetric picture wants its frame


def fitted(size: QSizeF, area: QRectF) -> QRectF:
    """The largest of that shape, in the middle."""
    rect = QRectF(QPointF(), size.scaled(area.size(), Qt.AspectRatioMode.KeepAspectRatio))
    rect.moveCenter(area.center())
    return rect


def corners(rect: QRectF) -> list[QPointF]:
    """Clockwise."""
    return [rect.topLeft(), rect.topRight(), rect.bottomRight(), rect.bottomLeft()]


@dataclass(frozen=True)
class Framing:
    area: QRectF
    shape: QSizeF

    def rect(self, crop: Crop) -> QRectF:
        size = self._largest * crop.scale
        room = self.area.size() - size
        return QRectF(self.area.topLeft() + QPointF(room.width() * crop.x, room.height() * crop.y), size)

    def centred(self, middle: QPointF, scale: float) -> Crop:
        """As near to that as stays inside the area."""
        scale = max(SMALLEST_FRAME, min(scale, 1))
        room, offset = self.area.size() - self._largest * scale, middle - self.area.center()
        x, y = (
            max(0, min(0.5 + by / free, 1)) if free > 0.01 and abs(by) >= min(_SNAP, free / 4) else 0.5
            for by, free in ((offset.x(), room.width()), (offset.y(), room.height()))
        )
        return Crop(x, y, scale)

    def stretched(self, anchor: QPointF, held: QPointF, pointer: QPointF) -> Crop:
        """With the corner at `anchor` fixed, and the opposite one, which was at `held`, led towards the pointer."""
        across, down = (1 if step > 0 else -1 for step in (held.x() - anchor.x(), held.y() - anchor.y()))
        diagonal = QPointF(across * self._largest.width(), down * self._largest.height())
        scale = QPointF.dotProduct(pointer - anchor, diagonal) / QPointF.dotProduct(diagonal, diagonal)
        scale = max(SMALLEST_FRAME, min(scale, 1))
        return self.centred(anchor + diagonal * (scale / 2), scale)

    @property
    def _largest(self) -> QSizeF:
        return fitted(self.shape, self.area).size()
