"""The levels of one chapter, as pictures of their boards."""

import time

from PySide6.QtCore import QRect, QRectF, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFontMetricsF, QKeyEvent, QPainter, QPaintEvent, QPixmap, QPixmapCache

from core.teleporter.collection import Level, Problem
from gui.kit.icons import draw_glyph
from gui.kit.text import CENTRE, RIGHT, clipped, draw_text
from gui.kit.theme import font, theme
from gui.kit.widgets import ARROWS, PRESS_KEYS, draw_box
from gui.teleporter.board.painting import paint_board
from gui.teleporter.levels.listing import Listing
from gui.teleporter.levels.painted_list import PaintedList

_CAPTION, _LINE, _ICON = 48, 19, 16
_SECONDS_FOR_PICTURES = 0.012  # in one frame: the rest wait for the next


class LevelTiles(PaintedList):
    """The keys go on from one chapter to the next, as if all were one grid."""

    wanted = Signal(int)  # the place that the cursor is to go to
    chosen = Signal(object)

    def __init__(self, listing: Listing, size: QSize, columns: int, rows: int, scale: float) -> None:
        longest = max(len(section.places) for section in listing.sections)
        super().__init__("Levels", size, columns, rows, longest, scale)
        self._listing, self._rows_shown = listing, rows
        self._grid = [
            places[k : k + columns] for *_, places in listing.sections for k in range(0, len(places), columns)
        ]
        self._places = range(0)
        self._deadline = 0.0
        self.itemClicked.connect(lambda: self.chosen.emit(self.level))

    @property
    def level(self) -> Level | Problem:
        return self._listing.entries[self._places[self.currentRow()]]

    def show_places(self, places: range) -> None:
        """With the cursor on the first level that is not solved."""
        self._places = places
        self.show_entries(len(places))
        self.setCurrentRow(next((row for row, k in enumerate(places) if not self._listing.badges[k].solved), 0))

    def describe(self, row: int) -> tuple[str, str, str]:
        listing, place = self._listing, self._places[row]
        entry = listing.entries[place]
        if isinstance(entry, Problem):
            return entry.path.name, entry.cause, entry.cause
        return entry.title, f"{entry.summary}. {listing.figures(entry)}. {listing.status(place)}", entry.summary

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key, keys, here = Qt.Key(event.key()), Qt.Key, self._places[self.currentRow()]
        last, page = len(self._listing.entries) - 1, self._rows_shown
        steps = {**ARROWS, keys.Key_PageUp: (0, -page), keys.Key_PageDown: (0, page)}
        if key in PRESS_KEYS:
            self.chosen.emit(self.level)
        elif key in (keys.Key_Home, keys.Key_End):
            self.wanted.emit(last * (key == keys.Key_End))
        elif key in steps:
            across, down = steps[key]
            row = next(k for k, places in enumerate(self._grid) if here in places)
            there = self._grid[min(max(row + down, 0), len(self._grid) - 1)]
            below = there[min(self._grid[row].index(here), len(there) - 1)]
            self.wanted.emit(min(max(below + across, 0), last))
        else:
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        self._deadline = 0.0
        super().paintEvent(event)

    def paint_entry(self, painter: QPainter, rect: QRectF, row: int, *, pointed: bool) -> None:
        look, place, current = theme(), self._places[row], row == self.currentRow()
        entry = self._listing.entries[place]
        tile = rect.adjusted(5, 5, -5, -5)
        draw_box(painter, tile, 11, look.tint if current else look.hover if pointed else look.raised)
        ground = tile.adjusted(4, 4, -4, -_CAPTION)
        draw_box(painter, ground, 8, look.canvas)
        first = QRectF(tile.left() + 10, ground.bottom() + 5, tile.width() - 20, _LINE)
        if isinstance(entry, Problem):
            self._paint_problem(painter, ground.adjusted(8, 4, -8, -4), first, entry)
        else:
            self._paint_picture(painter, ground.adjusted(4, 2, -4, -2).toRect(), entry)
            draw_text(painter, first, f"{place + 1}  {entry.title}", font(13, bold=True), look.text)
            self._paint_result(painter, first.translated(0, _LINE), place, entry)
        if current:
            draw_box(painter, tile, 11, None, look.accent if self.hasFocus() else look.faint, 2)

    def _paint_problem(self, painter: QPainter, room: QRectF, line: QRectF, problem: Problem) -> None:
        look, name = theme(), problem.path.relative_to(self._listing.collection.folder).as_posix()
        painter.setFont(font(12))
        painter.setPen(QColor(look.text))
        painter.drawText(room, CENTRE | Qt.TextFlag.TextWordWrap, clipped(problem.cause, 170, longest_word=26))
        draw_text(painter, line, name, font(13, bold=True), look.text)
        line = line.translated(0, _LINE)
        draw_glyph(painter, line.adjusted(0, 0, _ICON - line.width(), 0), "alert-circle-outline", look.bad)
        draw_text(painter, line.adjusted(_ICON + 3, 0, 0, 0), "Not ready", font(11, bold=True), look.bad)

    def _paint_picture(self, painter: QPainter, room: QRect, level: Level) -> None:
        ratio, picture = self.devicePixelRatioF() * self.scale, QPixmap()
        key = f"level {level.identity} {hash(level.parsed)} {room.width()} {room.height()} {ratio} {theme().dark}"
        if not QPixmapCache.find(key, picture):
            self._deadline = self._deadline or time.monotonic() + _SECONDS_FOR_PICTURES
            if time.monotonic() > self._deadline:
                QTimer.singleShot(0, self, self.viewport().update)
                return
            picture = _picture(level, room.size(), ratio)
            QPixmapCache.insert(key, picture)
        painter.drawPixmap(room.topLeft(), picture)

    def _paint_result(self, painter: QPainter, line: QRectF, place: int, level: Level) -> None:
        look, listing, face = theme(), self._listing, font(11, bold=True)
        badge, status = listing.badges[place], listing.status(place)
        width = QFontMetricsF(face).horizontalAdvance(status) + _ICON + 3 if status else 0
        draw_text(painter, line.adjusted(0, 0, -width - 2, 0), listing.figures(level), font(12), look.muted)
        room = line.adjusted(line.width() - width, 0, 0, 0)
        if badge.words:
            colour = getattr(look, badge.colour)
            draw_glyph(painter, room.adjusted(0, 0, _ICON - width, 0), badge.icon, colour)
            draw_text(painter, room, status, face, colour, RIGHT)
        elif status:
            draw_box(painter, room, _LINE / 2, look.accent)
            draw_text(painter, room, status, face, look.on_accent, CENTRE)


def _picture(level: Level, size: QSize, ratio: float) -> QPixmap:
    picture = QPixmap(size * ratio)
    picture.setDevicePixelRatio(ratio)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        paint_board(painter, QRectF(0, 0, size.width(), size.height()), level.puzzle, words=False)
    return picture
