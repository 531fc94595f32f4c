"""A review's verdict on each swap, at the end of its row in the list."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, Qt
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from gui.kit.icons import draw_glyph
from gui.kit.text import RIGHT, draw_text
from gui.kit.theme import theme

VERDICT_ROLE = Qt.ItemDataRole.AccessibleDescriptionRole
VERDICTS = "on course", "1 wasted", "2 wasted"  # by the swaps wasted
_LOOKS = ("check-bold", "good"), ("equal", "gold"), ("arrow-u-left-top-bold", "bad")


class VerdictDelegate(QStyledItemDelegate):
    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        verdict = index.data(VERDICT_ROLE)
        if verdict is None:
            super().paint(painter, option, index)
            return
        whole, metrics, face = option.rect, option.fontMetrics, option.font  # type: ignore[attr-defined]
        row, side, words = QRectF(whole), metrics.height(), "" if verdict == VERDICTS[0] else verdict
        narrower = QStyleOptionViewItem(option)
        narrower.rect = whole.adjusted(0, 0, -metrics.horizontalAdvance(words) - side - 10, 0)  # type: ignore[attr-defined]
        super().paint(painter, narrower, index)
        icon, colour = _LOOKS[VERDICTS.index(verdict)]
        ink = getattr(theme(), colour)
        painter.save()
        draw_text(painter, row.adjusted(0, 0, -side - 8, 0), words, face, ink, RIGHT)
        draw_glyph(painter, QRectF(row.right() - side - 4, row.top(), side, row.height()), icon, ink)
        painter.restore()
