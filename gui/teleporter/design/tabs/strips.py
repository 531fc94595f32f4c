"""The table of the cards' strips, with the entries that spell the answer marked."""

from collections.abc import Sequence

from core.teleporter.strips import Strips
from gui.teleporter.design.mode import Design
from gui.teleporter.design.table.cells import CellLook
from gui.teleporter.design.table.view import ROW_HEIGHT, CellTable

_BLANK = "–"


class StripTable(CellTable):
    """A row for each card, and a column for each number of trips."""

    ruled = True

    def __init__(self, design: Design) -> None:
        self._letters: Sequence[Sequence[str]] = ()
        self._at_par: Sequence[str | None] = ()
        super().__init__("Strips")
        self._design = design

    def show_strips(self, strips: Strips | None, at_par: Sequence[str | None]) -> None:
        self._letters, self._at_par = strips.letters if strips else (), at_par
        self.show_size(len(self._letters), 1 + max(map(len, self._letters), default=0))

    def heading(self, column: int) -> CellLook:
        return CellLook(str(column - 1) if column else "After so many trips", ink="muted")

    def cell(self, row: int, column: int) -> CellLook:
        items = self._design.puzzle.items
        if row >= min(len(items), len(self._letters)) or column > len(self._letters[row]):
            return CellLook()
        if column == 0:
            return CellLook(f"{row + 1}  {items[row].name}")
        entry = self._letters[row][column - 1]
        if row < len(self._at_par) and entry == self._at_par[row]:
            return CellLook(entry or _BLANK, lit=True, tip=f"{entry or 'A blank'}, part of the answer")
        return CellLook(entry or _BLANK, ink="muted", tip=f"{entry or 'A blank'}, a decoy")

    def widths(self) -> dict[int, float]:
        longest = max((len(entry) for strip in self._letters for entry in strip), default=1)
        columns = range(1, 1 + max(map(len, self._letters), default=0))
        return {0: 140} | dict.fromkeys(columns, ROW_HEIGHT + 3 + 11 * (longest - 1))
