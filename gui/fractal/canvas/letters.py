"""Outlines each block, and writes the letter of its kind in a corner."""

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPen

from core.fractal.view.block_tally import LetteredBlocks
from gui.kit.text import CENTRE
from gui.kit.theme import LIGHT, font


def draw_letters(painter: QPainter, corner: QPointF, pitch: float, blocks: LetteredBlocks) -> None:
    """In the same colours for both themes, as the cells under them are."""
    ground, ink = QColor(LIGHT.accent), QColor(LIGHT.on_accent)
    left, top, names = corner.x(), corner.y(), blocks.names
    xs, ys = [left + k * pitch for k in range(len(names[0]) + 1)], [top + k * pitch for k in range(len(names) + 1)]
    # Where there is room, some of the cell under a letter stays in sight.
    line, side = min(1.5 + pitch / 50, 6), min(max(0.8 * pitch / blocks.span, min(10 + pitch / 6, 26)), 72)
    badges = [QRectF(x, y, side, side) for y in ys[:-1] for x in xs[:-1]]
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.setPen(QPen(ground, line))
    painter.drawLines([QLineF(x, top, x, ys[-1]) for x in xs] + [QLineF(left, y, xs[-1], y) for y in ys])
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(ground)
    painter.drawRects(badges)
    painter.setPen(ink)
    letters = [name for row in names for name in row]
    # A large start's blocks are numbered, with up to three digits.
    painter.setFont(font(round(side * 1.5 / (1 + max(map(len, letters)))), bold=True))
    for badge, name in zip(badges, letters, strict=True):
        painter.drawText(badge, CENTRE, name)
