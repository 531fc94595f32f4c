"""The Surprise me dialog: sheets of generated rulebooks, to open one or ask for more like it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from itertools import chain

from PySide6.QtWidgets import QWidget

from core.fractal import Fractal, Rulebook
from core.fractal.rules.surprise import SURPRISE_ITERATION, more_like, surprises
from gui.fractal.canvas.thumbnails import thumbnail
from gui.fractal.rulebooks.thumbnail_grid import ThumbnailGrid
from gui.kit.dialogs import Dialog, close_then
from gui.kit.text import label
from gui.kit.timers import repeating
from gui.kit.widgets import button

_COLUMNS, _ROWS = 4, 2
_COUNT = _COLUMNS * _ROWS


@dataclass
class _Sheet:
    coming: Iterator[Rulebook]
    about: str = ""
    rulebooks: list[Rulebook] = field(default_factory=list)
    chosen: int = 0


class SurpriseSheets:
    """Every sheet that was made. They outlive the dialog, since none can be made again."""

    def __init__(self) -> None:
        self.all: list[_Sheet] = []
        self.place = 0

    @property
    def current(self) -> _Sheet:
        return self.all[self.place]

    def add(self, like: Rulebook | None = None) -> None:
        self.place = len(self.all)
        if like:
            self.all.append(_Sheet(chain([like], more_like(like, _COUNT - 1)), ": more like the first"))
        else:
            self.all.append(_Sheet(surprises(_COUNT)))


class SurpriseDialog(Dialog):
    def __init__(
        self, parent: QWidget, colours: str, sheets: SurpriseSheets, use: Callable[[Rulebook], object]
    ) -> None:
        super().__init__(parent, "Surprise me")
        self._colours, self.sheets, self._use = colours, sheets, use
        # One picture in each turn of the event loop, so that the window never waits for a whole sheet.
        self._adding = repeating(self, 1, self._add_next)
        self.tiles = ThumbnailGrid("Candidates", parent.window(), _COLUMNS, _ROWS, captioned=False)
        self.tiles.itemDoubleClicked.connect(self._open)
        self.tiles.currentRowChanged.connect(self._choose)
        self._caption = label(role="muted")
        self._back, self._forward = (
            button("", partial(self._turn, step), icon=icon) for step, icon in ((-1, "arrow-left"), (1, "arrow-right"))
        )
        for turner, name, key in ((self._back, "Sheet before", "PgUp"), (self._forward, "Sheet after", "PgDown")):
            turner.setAccessibleName(name)
            turner.setToolTip(f"{name}  ({key})")
            turner.setShortcut(key)
        buttons = [
            self._back,
            self._forward,
            button("New sheet", lambda: self._add_sheet(None), icon="dice-multiple-outline"),
            button("More like this", lambda: self._add_sheet(self._chosen), icon="auto-fix"),
        ]
        self.lay_out(self._caption, self.tiles, buttons=buttons, main=button("Open", self._open, "primary"))
        self._show()
        self.tiles.setFocus()

    @property
    def _chosen(self) -> Rulebook:
        return self.sheets.current.rulebooks[self.sheets.current.chosen]

    def _choose(self, place: int) -> None:
        if place >= 0:
            self.sheets.current.chosen = place

    def _add_sheet(self, like: Rulebook | None) -> None:
        self.sheets.add(like)
        self._show()

    def _turn(self, step: int) -> None:
        self.sheets.place += step
        self._show()

    def _show(self) -> None:
        sheets = self.sheets
        self.tiles.setCurrentRow(-1)
        self.tiles.clear()
        self._caption.setText(f"Sheet {sheets.place + 1} of {len(sheets.all)}{sheets.current.about}")
        self._back.setEnabled(sheets.place > 0)
        self._forward.setEnabled(sheets.place < len(sheets.all) - 1)
        # Qt makes the first tile the current one if the grid gets the focus before the chosen one is there.
        self._wanted_row = sheets.current.chosen
        self._add_next()
        self._adding.start()

    def _add_next(self) -> None:
        sheet, place = self.sheets.current, self.tiles.count()
        if place == len(sheet.rulebooks):
            if (rulebook := next(sheet.coming, None)) is None:
                self._adding.stop()
                return
            sheet.rulebooks.append(rulebook)
        fractal = Fractal(sheet.rulebooks[place])
        n = fractal.last_reached(SURPRISE_ITERATION)
        self.tiles.add(thumbnail(fractal, n, self.tiles.pixels, self._colours), f"Candidate {place + 1}")
        if place == self._wanted_row:
            self.tiles.setCurrentRow(place)

    def _open(self) -> None:
        close_then(self, partial(self._use, self._chosen))
