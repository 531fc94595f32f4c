"""The level browser: a collection's chapters on the left, and pictures of one chapter's levels on the right."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import NamedTuple

from PySide6.QtCore import QRectF, QSize, Qt
from PySide6.QtGui import QAction, QPainter, QWheelEvent
from PySide6.QtWidgets import QFrame, QMenu, QPushButton, QWidget

from core.teleporter.collection import Level, Problem
from gui.kit.dialogs import Popup, close_then
from gui.kit.icons import draw_glyph
from gui.kit.layouts import STRETCH, column, frame, row
from gui.kit.styling import size_sheet, text_scale
from gui.kit.text import CENTRE, RIGHT, ElidedLabel, as_caption, as_tooltip, clipped, draw_text, label
from gui.kit.theme import font, theme
from gui.kit.widgets import button, draw_box
from gui.teleporter.levels.listing import Listing
from gui.teleporter.levels.painted_list import PaintedList
from gui.teleporter.levels.tiles import LevelTiles

_LEAST_TILES, _MOST_TILES = QSize(660, 340), QSize(840, 440)
_HEADER, _MARGIN = 36, 10
_NOTCH = 120
_WIDTH, _BADGE, _MOST_BADGES, _CHAPTERS_SHOWN = 216, 14, 6, 9


class Footer(NamedTuple):
    """What the browser offers besides its levels."""

    others: Callable[[], Sequence[tuple[str, Callable[[], object]]]]  # captions, and what shows each collection
    caption: str
    actions: Sequence[QAction]


class LevelBrowser(Popup):
    def __init__(
        self,
        anchor: QWidget,
        listing: Listing,
        current: Path | None,
        choose: Callable[[Level | Problem], object],
        footer: Footer,
        *,
        introduced: bool,
    ) -> None:
        """If it is `introduced`, the collection's title and introduction stand above its chapters."""
        super().__init__(anchor)
        self.setAccessibleName("Level browser")
        self.listing, self._wheel_turn = listing, 0
        window = anchor.window().size()
        scale = text_scale(window)
        if scale != 1:
            self.setStyleSheet(size_sheet(scale))
        room = _LEAST_TILES.scaled(window * (0.6 / scale), Qt.AspectRatioMode.KeepAspectRatio)
        room = room.expandedTo(_LEAST_TILES).boundedTo(_MOST_TILES)
        in_chapters = len(listing.sections) > 1
        self.chapters = ChapterList(listing, room.height() + _HEADER, scale)
        size, columns, rows = _grid(room, len(listing.entries), in_chapters=in_chapters)
        self.tiles = LevelTiles(listing, size, columns, rows, scale)
        self._heading, self.progress = Heading(scale, wrap=rows == 1), label(listing.progress, "muted")

        stage = column(row(self.chapters, column(self._heading, self.tiles, spacing=0)), margin=(_MARGIN, 8), spacing=0)
        if introduced and in_chapters:
            stage.insertWidget(0, whole := Heading(scale * 0.8))
            whole.show_words(listing.collection.title, listing.collection.introduction)
        self.setLayout(column(stage, self._footer(footer), spacing=0))
        self.chapters.setVisible(in_chapters)

        self.chapters.currentRowChanged.connect(self._show_section)
        self.chapters.itemActivated.connect(lambda: self.tiles.setFocus())
        self.chapters.itemClicked.connect(lambda: self.tiles.setFocus())
        self.tiles.wanted.connect(self._go_to)
        self.tiles.chosen.connect(lambda level: close_then(self, partial(choose, level)))
        self._go_to(listing.place_of(current))
        self.drop_down(self.tiles)

    def follow_ratings(self) -> None:
        self.listing.follow_ratings()
        self.progress.setText(self.listing.progress)
        self.tiles.describe_entries()
        self.chapters.describe_entries()

    def wheelEvent(self, event: QWheelEvent) -> None:
        """Turns the chapters like pages."""
        self._wheel_turn += event.angleDelta().y()
        pages = int(self._wheel_turn / _NOTCH)
        self._wheel_turn -= pages * _NOTCH
        self.chapters.setCurrentRow(min(max(self.chapters.currentRow() - pages, 0), self.chapters.count() - 1))

    def _footer(self, footer: Footer) -> QFrame:
        self.switch = button("Collections", lambda: self._offer(footer.others()), icon="chevron-down")
        buttons: list[QPushButton] = []
        for action in filter(QAction.isEnabled, footer.actions):
            buttons.append(button(action.iconText(), partial(close_then, self, action.trigger)))
            buttons[-1].setAccessibleName(f"{footer.caption}: {action.text()}" if footer.caption else action.text())
        for each in (self.switch, *buttons):
            each.setAutoDefault(True)  # Enter presses it, as it opens a level
        parts = self.switch, 4, self.progress, STRETCH, label(footer.caption, "strong"), 4, *buttons
        return frame(row(*parts, margin=(15, 8)), "footer")

    def _offer(self, others: Sequence[tuple[str, Callable[[], object]]]) -> None:
        menu = QMenu(self)
        for caption, show in others:
            menu.addAction(as_caption(caption)).triggered.connect(partial(self._leave_for, show))
        menu.setActiveAction(menu.actions()[0])
        menu.popup(self.switch.mapToGlobal(self.switch.rect().bottomLeft()))

    def _leave_for(self, show: Callable[[], object], _checked: bool = False) -> None:
        close_then(self, show)

    def _go_to(self, place: int) -> None:
        number, section = next((k, each) for k, each in enumerate(self.listing.sections) if place in each.places)
        self.chapters.setCurrentRow(number)
        self.tiles.setCurrentRow(section.places.index(place))

    def _show_section(self, number: int) -> None:
        title, introduction, places = self.listing.sections[number]
        self._heading.show_words(title, introduction)
        self.tiles.show_places(places)


def _grid(room: QSize, tiles: int, *, in_chapters: bool) -> tuple[QSize, int, int]:
    """The size, columns and rows. Without chapters the tiles take that room too, and a few of them grow."""
    if in_chapters:
        return room, 3, 2
    if tiles <= 3:
        return QSize(room.width() + _WIDTH, room.height() * 2 // 3), 3, 1
    rows = 1 if tiles == 4 else 2
    return QSize(room.width() + _WIDTH, room.height() * rows // 2), 4, rows


class Heading(QFrame):
    def __init__(self, scale: float, *, wrap: bool = False) -> None:
        super().__init__()
        self._title, self._introduction = (
            label(role="title"),
            label(role="muted", wrap=True) if wrap else ElidedLabel("muted"),
        )
        if wrap:
            self.setLayout(column(self._title, self._introduction, margin=6, spacing=4))
        else:
            self.setLayout(row(self._title, self._introduction, margin=(6, 0), spacing=12))
            self.setFixedHeight(round(_HEADER * scale))

    def show_words(self, title: str, introduction: str) -> None:
        self._title.setText(clipped(" ".join(title.split()), 40, longest_word=40))
        self._introduction.setText(clipped(" ".join(introduction.split()), 480))
        self._introduction.setVisible(bool(introduction) or not self._introduction.wordWrap())
        self.setToolTip(as_tooltip(introduction))


class ChapterList(PaintedList):
    def __init__(self, listing: Listing, height: int, scale: float) -> None:
        super().__init__("Chapters", QSize(_WIDTH, height), 1, _CHAPTERS_SHOWN, len(listing.sections), scale)
        self._listing = listing
        self.show_entries(len(listing.sections))

    def describe(self, row: int) -> tuple[str, str, str]:
        title, _, places = self._listing.sections[row]
        return title, f"{self._solved(places)} of {len(places)} solved.", ""

    def paint_entry(self, painter: QPainter, rect: QRectF, row: int, *, pointed: bool) -> None:
        look, (title, _, places), shown = theme(), self._listing.sections[row], row == self.currentRow()
        rect = rect.adjusted(1, 2, -1, -2)
        if shown or pointed:
            edge = look.accent if shown and self.hasFocus() else None
            draw_box(painter, rect, 8, look.tint if shown else look.raised, edge)
        of_levels = isinstance(self._listing.entries[places[0]], Level)
        few = len(places) <= _MOST_BADGES
        left = rect.right() - 8 - _BADGE * (len(places) if few else 4)
        number = QRectF(rect.left() + 4, rect.top(), 22, rect.height())
        ink = look.accent if shown else look.muted
        draw_text(painter, number, str(row + 1) * of_levels, font(12, bold=True), ink, CENTRE)
        room = QRectF(number.right() + 2, rect.top(), left - number.right() - 4, rect.height())
        draw_text(painter, room, title, font(13, bold=shown), look.text)
        if few:
            for k, place in enumerate(places):
                badge, room = self._listing.badges[place], QRectF(left + k * _BADGE, rect.top(), _BADGE, rect.height())
                draw_glyph(painter, room, badge.icon, getattr(look, badge.colour))
        else:
            tally = f"{self._solved(places)}/" * of_levels + str(len(places))
            draw_text(painter, QRectF(left, rect.top(), 4 * _BADGE, rect.height()), tally, font(12), look.muted, RIGHT)

    def _solved(self, places: range) -> int:
        return sum(self._listing.badges[place].solved for place in places)
