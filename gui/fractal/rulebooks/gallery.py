"""Choosing a bundled rulebook, or making one from a motif."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import cast

from PySide6.QtGui import QAction, QImage, QPixmap
from PySide6.QtWidgets import QLabel, QLayout, QListWidgetItem, QWidget

from core.errors import InputError
from core.fractal import Fractal, Rulebook, parse_rulebook
from core.fractal.rules.editing import from_motif
from core.fractal.rules.patterns import toggled
from gui.fractal.canvas.thumbnails import thumbnail
from gui.fractal.pattern_view import PatternView
from gui.fractal.rulebooks.thumbnail_grid import ThumbnailGrid
from gui.kit.dialogs import Dialog, Popup, close_then
from gui.kit.layouts import STRETCH, column, row
from gui.kit.text import label
from gui.kit.widgets import button, tool
from resources import RULEBOOKS, BundledRulebook

MOTIF_ITERATION = 12
_COLUMNS, _PREVIEW = 6, 243


class Gallery(Popup):
    def __init__(
        self, anchor: QWidget, colours: str, makers: list[QAction], choose: Callable[[BundledRulebook], object]
    ) -> None:
        super().__init__(anchor)
        self._choose = choose
        rows = -(-len(RULEBOOKS) // _COLUMNS)
        self.tiles = tiles = ThumbnailGrid("Bundled rulebooks", anchor.window(), _COLUMNS, rows, captioned=True)
        for bundled in RULEBOOKS:
            tiles.add(_picture(bundled, tiles.pixels, colours), bundled.title)
        tiles.itemClicked.connect(self._pick)
        tiles.itemActivated.connect(self._pick)
        tools = [tool(maker, text=True) for maker in makers]
        for each in tools:
            each.triggered.connect(self.close)
        self.setLayout(column(tiles, row(*tools, STRETCH), margin=12))
        self.drop_down(tiles)

    def _pick(self, item: QListWidgetItem) -> None:
        close_then(self, partial(self._choose, RULEBOOKS[self.tiles.row(item)]))


@lru_cache(maxsize=len(RULEBOOKS))
def _picture(bundled: BundledRulebook, side: int, colours: str) -> QImage:
    return thumbnail(Fractal(parse_rulebook(bundled.text())), bundled.iteration, side, colours)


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
        prompt = label("Draw a motif.\nEvery three iterations, each cell that is on becomes a copy of it.", "muted")
        self.lay_out(prompt, row(self.motif, label("→", "title"), self._preview, spacing=18), main=self.grow)
        # Or on a low screen Qt shrinks the dialog, and leaves no room for a complaint.
        cast(QLayout, self.layout()).setSizeConstraint(QLayout.SizeConstraint.SetFixedSize)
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
