"""The level browser: chapters on the left, and pictures of one chapter's levels on the right."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QPainter, QWheelEvent
from PySide6.QtWidgets import QWidget

from core.teleporter.collection import Level
from gui.kit.dialogs import Popup, close_then
from gui.kit.icons import draw_glyph
from gui.kit.layouts import STRETCH, column, frame, row
from gui.kit.text import CENTRE, Line, draw_text, label
from gui.kit.text_scale import scaled_sheet, text_scale
from gui.kit.theme import font, theme
from gui.kit.widgets import button, draw_box
from gui.teleporter.levels.catalogue import PAR, Badge, badge_of, chapter_of
from gui.teleporter.levels.painted_list import PaintedList
from gui.teleporter.levels.tiles import LevelTiles
from gui.teleporter.records import Records
from resources.levels import CHAPTERS, LEVELS

_LEAST_TILES, _MOST_TILES = QSize(660, 340), QSize(840, 440)
_HEADER, _MARGIN = 36, 10
_NOTCH = 120
_WIDTH, _BADGE = 216, 14


class LevelBrowser(Popup):
    def __init__(
        self,
        anchor: QWidget,
        records: Records,
        current: Level | None,
        choose: Callable[[Level], object],
        deals: Sequence[QAction],
    ) -> None:
        super().__init__(anchor)
        self.setAccessibleName("Level browser")
        self._wheel_turn = 0
        badges = {level: badge_of(level, records) for level in LEVELS}
        window = anchor.window().size()
        scale = text_scale(window)
        self.setStyleSheet(scaled_sheet(scale))
        room = _LEAST_TILES.scaled(window * (0.6 / scale), Qt.AspectRatioMode.KeepAspectRatio)
        room = room.expandedTo(_LEAST_TILES).boundedTo(_MOST_TILES)
        self.chapters = ChapterList(badges, room.height() + _HEADER, scale)
        self.tiles = LevelTiles(badges, room, scale)
        self._title, self._lesson = label(role="title"), Line("muted")
        solved, at_par = sum(badge.solved for badge in badges.values()), list(badges.values()).count(PAR)
        self.progress = label(f"{solved} of {len(LEVELS)} solved" + f" · {at_par} at par" * bool(at_par), "muted")

        header = frame(row(self._title, self._lesson, margin=(6, 0), spacing=12))
        header.setFixedHeight(round(_HEADER * scale))
        stage = row(self.chapters, column(header, self.tiles, spacing=0), margin=(_MARGIN, 8))
        dealers = [button(deal.text(), partial(close_then, self, deal.trigger)) for deal in deals if deal.isEnabled()]
        for dealer in dealers:
            dealer.setAccessibleName(f"Another puzzle: {dealer.text()}")
            dealer.setAutoDefault(True)  # Enter presses it, as it opens a level
        footer = row(self.progress, STRETCH, label("Another puzzle", "strong"), 4, *dealers, margin=(17, 8))
        self.setLayout(column(stage, frame(footer, "footer"), spacing=0))

        self.chapters.currentRowChanged.connect(self._show_chapter)
        self.chapters.itemActivated.connect(lambda: self.tiles.setFocus())
        self.chapters.itemClicked.connect(lambda: self.tiles.setFocus())
        self.tiles.wanted.connect(self._go_to)
        self.tiles.chosen.connect(lambda level: close_then(self, partial(choose, level)))
        self._go_to(current or next((level for level in LEVELS if not badges[level].solved), LEVELS[0]))
        self.drop_down(self.tiles)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Turns the chapters like pages."""
        self._wheel_turn += event.angleDelta().y()
        pages = int(self._wheel_turn / _NOTCH)
        self._wheel_turn -= pages * _NOTCH
        self.chapters.setCurrentRow(min(max(self.chapters.currentRow() - pages, 0), len(CHAPTERS) - 1))

    def _go_to(self, level: Level) -> None:
        chapter = chapter_of(level)
        self.chapters.setCurrentRow(CHAPTERS.index(chapter))
        self.tiles.setCurrentRow(chapter.levels.index(level))

    def _show_chapter(self, number: int) -> None:
        self._title.setText(CHAPTERS[number].title)
        self._lesson.setText(CHAPTERS[number].introduction)
        self.tiles.show_chapter(CHAPTERS[number])


class ChapterList(PaintedList):
    def __init__(self, badges: dict[Level, Badge], height: int, scale: float) -> None:
        super().__init__("Chapters", QSize(_WIDTH, height // len(CHAPTERS)), 1, len(CHAPTERS), scale)
        self._badges = badges
        for chapter in CHAPTERS:
            solved = sum(badges[level].solved for level in chapter.levels)
            self.add_entry(chapter.title, f"{solved} of {len(chapter.levels)} solved.")

    def paint_entry(self, painter: QPainter, rect: QRectF, row: int, *, pointed: bool) -> None:
        look, chapter, shown = theme(), CHAPTERS[row], row == self.currentRow()
        rect = rect.adjusted(1, 2, -1, -2)
        if shown or pointed:
            edge = look.accent if shown and self.hasFocus() else None
            draw_box(painter, rect, 8, look.tint if shown else look.raised, edge)
        left = rect.right() - 8 - _BADGE * len(chapter.levels)
        number = QRectF(rect.left() + 4, rect.top(), 22, rect.height())
        draw_text(painter, number, str(row + 1), font(12, bold=True), look.accent if shown else look.muted, CENTRE)
        title = QRectF(number.right() + 2, rect.top(), left - number.right() - 4, rect.height())
        draw_text(painter, title, chapter.title, font(13, bold=shown), look.text)
        for k, badge in enumerate(map(self._badges.__getitem__, chapter.levels)):
            place = QRectF(left + k * _BADGE, rect.top(), _BADGE, rect.height())
            draw_glyph(painter, place, badge.icon, getattr(look, badge.colour))
