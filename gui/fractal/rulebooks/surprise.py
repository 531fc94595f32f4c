"""The Surprise me dialog: a sheet of generated rulebooks, to open one or ask for more like it."""

from collections.abc import Callable, Iterator
from functools import partial
from itertools import chain

from PySide6.QtWidgets import QWidget

from core.fractal import Fractal, Rulebook
from core.fractal.rules.surprise import SURPRISE_ITERATION, RulebookDesign, more_like, surprises
from gui.fractal.canvas.thumbnails import thumbnail
from gui.fractal.rulebooks.thumbnail_grid import ThumbnailGrid
from gui.kit.dialogs import Dialog, close_then
from gui.kit.timers import repeating
from gui.kit.widgets import button

_COLUMNS, _ROWS = 4, 2
_COUNT = _COLUMNS * _ROWS


class SurpriseDialog(Dialog):
    def __init__(self, parent: QWidget, colours: str, use: Callable[[Rulebook], object]) -> None:
        super().__init__(parent, "Surprise me")
        self._colours, self._use = colours, use
        self.designs: list[RulebookDesign] = []
        self._earlier: list[tuple[list[RulebookDesign], int]] = []  # sheets, each with its chosen place
        self._coming: Iterator[RulebookDesign] = iter(())
        self._wanted_row = 0
        # One picture in each turn of the event loop, so that the window never waits for a whole sheet.
        self._adding = repeating(self, 0, self._add_next)
        self.tiles = ThumbnailGrid("Candidates", parent.window(), _COLUMNS, _ROWS, captioned=False)
        self.tiles.itemDoubleClicked.connect(self._open)
        self._back = button("Back", self._go_back, icon="arrow-left")
        buttons = [
            self._back,
            button("Another sheet", lambda: self._show_next_sheet(surprises(_COUNT)), icon="dice-multiple-outline"),
            button("More like this one", self._show_more_like, icon="auto-fix"),
        ]
        self.lay_out(self.tiles, buttons=buttons, main=button("Open", self._open, "primary"))
        self._show(surprises(_COUNT))
        self.tiles.setFocus()

    @property
    def _chosen(self) -> RulebookDesign:
        return self.designs[max(0, self.tiles.currentRow())]

    def _show_more_like(self) -> None:
        self._show_next_sheet(chain([self._chosen], more_like(self._chosen, _COUNT - 1)))

    def _show_next_sheet(self, designs: Iterator[RulebookDesign]) -> None:
        self._earlier.append(([*self.designs, *self._coming], self.tiles.currentRow()))
        self._show(designs)

    def _go_back(self) -> None:
        designs, row = self._earlier.pop()
        self._show(iter(designs), row)

    def _show(self, designs: Iterator[RulebookDesign], row: int = 0) -> None:
        self.designs, self._coming, self._wanted_row = [], designs, row
        self.tiles.clear()
        self._back.setEnabled(bool(self._earlier))
        self._add_next()
        self._adding.start()

    def _add_next(self) -> None:
        if (design := next(self._coming, None)) is None:
            self._adding.stop()
            return
        self.designs.append(design)
        picture = thumbnail(Fractal(design.rulebook), SURPRISE_ITERATION, self.tiles.pixels, self._colours)
        self.tiles.add(picture, f"Candidate {len(self.designs)}")
        if len(self.designs) - 1 == self._wanted_row:
            self.tiles.setCurrentRow(self._wanted_row)

    def _open(self) -> None:
        close_then(self, partial(self._use, self._chosen.rulebook))
