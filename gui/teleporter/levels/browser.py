"""The list of bundled puzzles, with the player's best results."""

from collections.abc import Callable
from functools import cache, partial

from PySide6.QtCore import QSize, Qt
from PySide6.QtWidgets import QTreeWidget, QTreeWidgetItem, QWidget

from core.teleporter import Puzzle, parse_puzzle
from gui.kit.dialogs import Popup, close_then
from gui.kit.layouts import column
from gui.teleporter.records import Records
from resources import PUZZLES, BundledPuzzle

_COLUMNS = {"Puzzle": 190, "Idea": 250, "Fewest": 70, "Your best": 90}
_ROW_HEIGHT = 29


@cache
def bundled_puzzle(entry: BundledPuzzle) -> Puzzle:
    return parse_puzzle(entry.text())


class PuzzleList(Popup):
    def __init__(
        self, anchor: QWidget, records: Records, current: Puzzle, choose: Callable[[BundledPuzzle], object]
    ) -> None:
        super().__init__(anchor)
        self._choose = choose
        self.rows = rows = QTreeWidget()
        rows.setAccessibleName("Bundled puzzles")
        rows.setRootIsDecorated(False)
        rows.setHeaderLabels(list(_COLUMNS))
        rows.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        for k, width in enumerate(_COLUMNS.values()):
            rows.setColumnWidth(k, width)
        for entry in PUZZLES:
            best = records.result(bundled_puzzle(entry)).best
            result = "–" if best is None else f"{best}  ★" if best == entry.fewest_swaps else str(best)
            item = QTreeWidgetItem(rows, [entry.title, entry.idea, str(entry.fewest_swaps), result])
            item.setSizeHint(0, QSize(0, _ROW_HEIGHT))
            if bundled_puzzle(entry).identity == current.identity:
                rows.setCurrentItem(item)
        rows.setFixedSize(sum(_COLUMNS.values()), _ROW_HEIGHT * (len(PUZZLES) + 1) + 8)
        rows.itemClicked.connect(self._pick)
        rows.itemActivated.connect(self._pick)
        self.setLayout(column(rows, margin=8))
        self.drop_down(rows)

    def _pick(self, item: QTreeWidgetItem, _column: int) -> None:
        close_then(self, partial(self._choose, PUZZLES[self.rows.indexOfTopLevelItem(item)]))
