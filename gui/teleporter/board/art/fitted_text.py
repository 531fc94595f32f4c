"""Names, made to fit their place: smaller, then on two lines, and only then cut short."""

from functools import lru_cache

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter

from core.errors import printable
from gui.kit.text import LEFT
from gui.kit.theme import font

_LEADING = 1.14


def draw_name(
    painter: QPainter,
    rect: QRectF,
    name: str,
    sizes: range,
    colour: str | QColor,
    alignment: Qt.AlignmentFlag = LEFT,
    *,
    bold: bool = True,
) -> None:
    """At the largest of the `sizes` that fits."""
    size, lines = fitted(name, rect.width(), rect.height(), sizes, bold)
    painter.setFont(unhinted(size, bold))
    painter.setPen(QColor(colour))
    top = rect.center().y() - len(lines) * size * _LEADING / 2
    flags = alignment | Qt.AlignmentFlag.AlignAbsolute | Qt.TextFlag.TextDontClip | Qt.TextFlag.TextSingleLine
    for k, line in enumerate(lines):
        painter.drawText(QRectF(rect.left(), top + k * size * _LEADING, rect.width(), size * _LEADING), flags, line)


@lru_cache(maxsize=1024)
def fitted(name: str, width: float, height: float, sizes: range, bold: bool = True) -> tuple[int, list[str]]:
    words = printable(name[:200]).split()
    halves = [[" ".join(words[:k]), " ".join(words[k:])] for k in range(1, len(words))]
    lines = whole = [" ".join(words)]
    for size in reversed(sizes):
        metrics = QFontMetricsF(unhinted(size, bold))
        if metrics.horizontalAdvance(whole[0]) <= width:
            return size, whole
        if halves and 2 * size * _LEADING <= height:
            lines = min(halves, key=lambda pair: max(map(metrics.horizontalAdvance, pair)))
            if max(map(metrics.horizontalAdvance, lines)) <= width:
                return size, lines
    return sizes[0], [metrics.elidedText(line, Qt.TextElideMode.ElideRight, width) for line in lines]


def unhinted(size: int, bold: bool = False) -> QFont:
    """A font without hinting, so that its widths hold at any scale."""
    face = font(size, bold=bold)
    face.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    return face
