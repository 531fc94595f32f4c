"""The browser's list of chapters, each with the marks of its levels."""

from PySide6.QtCore import QRectF, QSize
from PySide6.QtGui import QPainter

from gui.kit.icons import draw_glyph
from gui.kit.text import CENTRE, draw_text
from gui.kit.theme import font, theme
from gui.kit.widgets import draw_box
from gui.teleporter.levels.catalogue import Mark
from gui.teleporter.levels.lists import PaintedList
from resources.levels import CHAPTERS, Level

_WIDTH, _MARK = 216, 14


class ChapterList(PaintedList):
    def __init__(self, marks: dict[Level, Mark], height: int, scale: float) -> None:
        super().__init__("Chapters", QSize(_WIDTH, height // len(CHAPTERS)), 1, len(CHAPTERS), scale)
        self._marks = marks
        for chapter in CHAPTERS:
            solved = sum(marks[level].solved for level in chapter.levels)
            self.add_entry(chapter.title, f"{solved} of {len(chapter.levels)} solved.")

    def paint_entry(self, painter: QPainter, rect: QRectF, row: int, *, pointed: bool) -> None:
        look, chapter, shown = theme(), CHAPTERS[row], row == self.currentRow()
        rect = rect.adjusted(1, 2, -1, -2)
        if shown or pointed:
            edge = look.accent if shown and self.hasFocus() else None
            draw_box(painter, rect, 8, look.tint if shown else look.raised, edge)
        left = rect.right() - 8 - _MARK * len(chapter.levels)
        number = QRectF(rect.left() + 4, rect.top(), 22, rect.height())
        draw_text(painter, number, str(row + 1), font(12, bold=True), look.accent if shown else look.muted, CENTRE)
        title = QRectF(number.right() + 2, rect.top(), left - number.right() - 4, rect.height())
        draw_text(painter, title, chapter.title, font(13, bold=shown), look.text)
        for k, mark in enumerate(map(self._marks.__getitem__, chapter.levels)):
            place = QRectF(left + k * _MARK, rect.top(), _MARK, rect.height())
            draw_glyph(painter, place, mark.icon, getattr(look, mark.colour))
