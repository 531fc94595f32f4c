"""Choosing a bundled rulebook, or making one from a motif."""

from collections.abc import Callable
from functools import cache, partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QAction, QIcon, QPixmap
from PySide6.QtWidgets import QLabel, QListWidget, QListWidgetItem, QWidget

from core.errors import InputError
from core.fractal import Fractal, Rulebook, parse_rulebook
from core.fractal.rules.editing import from_motif
from core.fractal.rules.patterns import toggled
from gui.fractal.canvas.colours import thumbnail
from gui.fractal.pattern_view import PatternView
from gui.kit.dialogs import Dialog, Popup, close_then
from gui.kit.layouts import STRETCH, column, row
from gui.kit.text import label
from gui.kit.widgets import button, tool
from resources import RULEBOOKS, BundledRulebook

MOTIF_ITERATION = 12
_THUMBNAIL, _COLUMNS, _PREVIEW = 122, 4, 243
_TILE = QSize(156, 162)


class Gallery(Popup):
    def __init__(
        self, anchor: QWidget, colours: str, makers: list[QAction], choose: Callable[[BundledRulebook], object]
    ) -> None:
        super().__init__(anchor)
        self._choose = choose
        self.tiles = tiles = QListWidget()
        tiles.setAccessibleName("Bundled rulebooks")
        tiles.setViewMode(QListWidget.ViewMode.IconMode)
        tiles.setMovement(QListWidget.Movement.Static)
        tiles.setIconSize(QSize(_THUMBNAIL, _THUMBNAIL))
        tiles.setGridSize(_TILE)
        tiles.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        tiles.setFixedSize(_TILE.width() * _COLUMNS + 4, _TILE.height() * -(-len(RULEBOOKS) // _COLUMNS) + 4)
        for bundled in RULEBOOKS:
            item = QListWidgetItem(_icon(bundled, colours, self.devicePixelRatioF()), bundled.title, tiles)
            item.setSizeHint(_TILE - QSize(4, 4))
        tiles.itemClicked.connect(self._pick)
        tiles.itemActivated.connect(self._pick)
        tools = [tool(maker, text=True) for maker in makers]
        for each in tools:
            each.triggered.connect(self.close)
        self.setLayout(column(tiles, row(*tools, STRETCH), margin=12))
        self.drop_down(tiles)

    def _pick(self, item: QListWidgetItem) -> None:
        close_then(self, partial(self._choose, RULEBOOKS[self.tiles.row(item)]))


@cache
def _icon(bundled: BundledRulebook, colours: str, ratio: float) -> QIcon:
    image = thumbnail(Fractal(parse_rulebook(bundled.text())), bundled.iteration, round(_THUMBNAIL * ratio), colours)
    icon = QIcon(QPixmap.fromImage(image))
    icon.addPixmap(QPixmap.fromImage(image), QIcon.Mode.Selected)
    return icon


class MotifDialog(Dialog):
    def __init__(self, parent: QWidget, colours: str, use: Callable[[Rulebook], object]) -> None:
        super().__init__(parent, "From a motif")
        self._colours = colours
        self.motif, self._preview = PatternView("Motif", 150), QLabel()
        self._preview.setFixedSize(_PREVIEW, _PREVIEW)
        self._preview.setScaledContents(True)
        self.motif.toggled.connect(lambda x, y: self._show(toggled(self.motif.pattern, x, y)))
        self.grow = button(
            "Grow it", lambda: self.accept_unless_refused(lambda: use(from_motif(self.motif.pattern))), "primary"
        )
        prompt = label(
            "Draw a motif. Every three iterations, each cell that is on becomes a copy of it.", "muted", wrap=True
        )
        self.lay_out(prompt, row(self.motif, label("→", "title"), self._preview, spacing=18), main=self.grow)
        self._show("#.#/.#./#.#")

    def _show(self, motif: str) -> None:
        self.motif.show_pattern(motif, editable=True)
        try:
            image = thumbnail(Fractal(from_motif(motif)), MOTIF_ITERATION - 3, _PREVIEW * 3, self._colours)
        except InputError as error:
            self._preview.clear()
            self.complain(str(error))
        else:
            self._preview.setPixmap(QPixmap.fromImage(image))
            self.complain("")
