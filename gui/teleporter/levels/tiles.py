"""The levels of one chapter, as pictures of their boards."""

import time

from PySide6.QtCore import QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QFontMetricsF, QKeyEvent, QPainter, QPaintEvent, QPixmap, QPixmapCache

from core.teleporter.collection import Chapter, Level
from gui.kit.icons import draw_glyph
from gui.kit.text import CENTRE, RIGHT, draw_text
from gui.kit.theme import font, theme
from gui.kit.widgets import ARROWS, PRESS_KEYS, draw_box
from gui.teleporter.board.painting import paint_board
from gui.teleporter.levels.catalogue import Badge, puzzle_of
from gui.teleporter.levels.painted_list import PaintedList
from resources.levels import CHAPTERS, LEVELS

_COLUMNS = 3
_ROWS = -(-max(len(chapter.levels) for chapter in CHAPTERS) // _COLUMNS)
_CAPTION, _LINE, _ICON = 48, 19, 16
_SECONDS_FOR_PICTURES = 0.012  # in one frame: the rest wait for the next


class LevelTiles(PaintedList):
    """The keys go on from one chapter to the next, as if all were one grid."""

    wanted = Signal(object)  # the level that the cursor is to go to
    chosen = Signal(object)

    def __init__(self, badges: dict[Level, Badge], size: QSize, scale: float) -> None:
        super().__init__("Levels", QSize(size.width() // _COLUMNS, size.height() // _ROWS), _COLUMNS, _ROWS, scale)
        self._badges = badges
        self._levels: tuple[Level, ...] = ()
        self._next_up = next((level for level in LEVELS if not badges[level].solved), None)
        self._deadline = 0.0
        self.itemClicked.connect(lambda: self.chosen.emit(self.level))

    @property
    def level(self) -> Level:
        return self._levels[self.currentRow()]

    def show_chapter(self, chapter: Chapter) -> None:
        """With the cursor on its first level that is not solved."""
        self.clear()
        self._levels = chapter.levels
        for level in chapter.levels:
            self.add_entry(level.title, f"{level.idea}. {_figures(level)}. {self._status(level)}").setToolTip(
                level.idea
            )
        self.setCurrentRow(next((k for k, level in enumerate(chapter.levels) if not self._badges[level].solved), 0))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, keys, here = Qt.Key(event.key()), Qt.Key, LEVELS.index(self.level)
        places = {key: here + across + down * _COLUMNS for key, (across, down) in ARROWS.items()}
        places |= {keys.Key_PageUp: here - _ROWS * _COLUMNS, keys.Key_PageDown: here + _ROWS * _COLUMNS}
        places |= {keys.Key_Home: 0, keys.Key_End: len(LEVELS) - 1}
        if key in PRESS_KEYS:
            self.chosen.emit(self.level)
        elif key not in places:
            super().keyPressEvent(event)
        elif 0 <= places[key] < len(LEVELS):
            self.wanted.emit(LEVELS[places[key]])

    def paintEvent(self, event: QPaintEvent) -> None:
        self._deadline = 0.0
        super().paintEvent(event)

    def paint_entry(self, painter: QPainter, rect: QRectF, row: int, *, pointed: bool) -> None:
        look, level, current = theme(), self._levels[row], row == self.currentRow()
        tile = rect.adjusted(5, 5, -5, -5)
        draw_box(painter, tile, 11, look.tint if current else look.hover if pointed else look.raised)
        ground = tile.adjusted(4, 4, -4, -_CAPTION)
        draw_box(painter, ground, 8, look.canvas)
        self._paint_picture(painter, ground.adjusted(4, 2, -4, -2).toRect(), level)
        if current:
            draw_box(painter, tile, 11, None, look.accent if self.hasFocus() else look.faint, 2)
        first = QRectF(tile.left() + 10, ground.bottom() + 5, tile.width() - 20, _LINE)
        draw_text(painter, first, f"{LEVELS.index(level) + 1}  {level.title}", font(13, bold=True), look.text)
        self._paint_result(painter, first.translated(0, _LINE), level)

    def _paint_picture(self, painter: QPainter, room: QRect, level: Level) -> None:
        ratio, picture = self.devicePixelRatioF() * self.scale, QPixmap()
        key = f"level {level.path} {room.width()} {room.height()} {ratio} {theme().dark}"
        if not QPixmapCache.find(key, picture):
            self._deadline = self._deadline or time.monotonic() + _SECONDS_FOR_PICTURES
            if time.monotonic() > self._deadline:
                QTimer.singleShot(0, self, self.viewport().update)
                return
            picture = _picture(level, room.size(), ratio)
            QPixmapCache.insert(key, picture)
        painter.drawPixmap(room.topLeft(), picture)

    def _paint_result(self, painter: QPainter, line: QRectF, level: Level) -> None:
        look, badge, face = theme(), self._badges[level], font(11, bold=True)
        status = self._status(level)
        width = QFontMetricsF(face).horizontalAdvance(status) + _ICON + 3 if status else 0
        draw_text(painter, line.adjusted(0, 0, -width - 2, 0), _figures(level), font(12), look.muted)
        place = line.adjusted(line.width() - width, 0, 0, 0)
        if badge.words:
            colour = getattr(look, badge.colour)
            draw_glyph(painter, place.adjusted(0, 0, _ICON - width, 0), badge.icon, colour)
            draw_text(painter, place, status, face, colour, RIGHT)
        elif status:
            draw_box(painter, place, _LINE / 2, look.accent)
            draw_text(painter, place, status, face, look.on_accent, CENTRE)

    def _status(self, level: Level) -> str:
        invitation = "Start here" if level == LEVELS[0] else "Up next"
        return self._badges[level].words or invitation * (level == self._next_up)


def _figures(level: Level) -> str:
    return f"{level.grade.capitalize()} · par {level.par}"


def _picture(level: Level, size: QSize, ratio: float) -> QPixmap:
    picture = QPixmap(size * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        paint_board(painter, QRectF(0, 0, size.width(), size.height()), puzzle_of(level), words=False)
    return picture
