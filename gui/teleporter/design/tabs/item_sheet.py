"""The rows of the item table, and typing into them. The last row is blank, for a new item."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt

from core.teleporter import Puzzle
from core.teleporter.design import spreadsheet
from core.teleporter.design.cast import cells_of, with_cells
from core.teleporter.design.headings import COLUMNS
from core.teleporter.design.rule_editing import known_attributes
from core.teleporter.looks.faces import ANYWHERE, faces_of
from core.teleporter.model.checks import goal_faults, start_faults
from core.teleporter.model.doubts import doubt_about_item
from core.teleporter.model.puzzle import Item
from core.teleporter.model.rules import fold
from gui.teleporter.design.mode import Design, Edit
from gui.teleporter.design.sheet.cells import Cell
from gui.teleporter.design.sheet.typing import Sheet

NAME, ATTRIBUTE, START, GOAL = range(len(COLUMNS))

Block = dict[int, dict[int, str]]  # texts by row and column


class ItemSheet(Sheet):
    ruled = True

    def __init__(self, design: Design) -> None:
        super().__init__("Items", design)
        self._numbers: list[int] = []  # by row, the item's
        self._cells: list[Sequence[Cell]] = []
        self._tabbed: tuple[int, int] | None = None  # where a run of Tab began, for Enter to go back under
        self.show_size(1, len(COLUMNS))
        self.stretch(NAME)
        self.moved.connect(self._select)
        self.clicked.connect(self._select)

    def refresh(self) -> None:
        puzzle = self.design.puzzle
        numbers = {item.name: k for k, item in enumerate(puzzle.items)}
        self._numbers = [numbers[name] for name in self.design.item_order.sorted(numbers)]
        faces = faces_of(puzzle)
        at_start, at_goal = (
            {item: fault.reason for fault in faults(puzzle) for item in fault.items}
            for faults in (start_faults, goal_faults)
        )

        def attribute_cell(item: Item) -> Cell:
            if doubt := doubt_about_item(puzzle, item):
                return Cell(item.attribute, "alert", "gold", tip=doubt)
            return Cell(item.attribute, faces.icons[fold(item.attribute)])

        def camp_cell(camp: int | None, fault: str | None) -> Cell:
            if camp is None:
                return Cell(ANYWHERE, ink="muted")
            if fault:
                return Cell(puzzle.camps[camp], "alert", "bad", tip=f"{fault}.")
            return Cell(puzzle.camps[camp], faces.camps[camp].emblem, camp=camp)

        self._cells = [
            (
                Cell(item.name),
                attribute_cell(item),
                camp_cell(item.origin, at_start.get(number)),
                camp_cell(item.destination, at_goal.get(number)),
            )
            for number, item in ((number, puzzle.items[number]) for number in self._numbers)
        ]
        self._cells.append((Cell("New item", "plus", "muted"), Cell(), Cell(), Cell()))
        self.show_size(len(self._cells), len(COLUMNS))

    def show_selection(self) -> None:
        if self.design.item in self._numbers:
            self.go_to(self._numbers.index(self.design.item), self.place[1], quietly=True)
        self.viewport().update()

    def shows_selection(self) -> bool:
        return self.hasFocus() or (self.design.item is not None and self.design.item == self._number(self.place[0]))

    def cell(self, row: int, column: int) -> Cell:
        return self._cells[row][column] if row < len(self._cells) else Cell()

    def heading(self, column: int) -> Cell:
        return Cell(COLUMNS[column], ink="muted")

    def text_to_edit(self, row: int, column: int) -> str:
        number, puzzle = self._number(row), self.design.puzzle
        return "" if number is None else cells_of(puzzle, puzzle.items[number])[column]

    def names_for(self, column: int) -> Sequence[Cell]:
        puzzle, faces = self.design.puzzle, faces_of(self.design.puzzle)
        attributes = [Cell(name, faces.icons[folded]) for folded, name in known_attributes(puzzle).items()]
        camps = [Cell(name, faces.camps[camp].emblem, camp=camp) for camp, name in enumerate(puzzle.camps)]
        return ((), attributes, camps, [*camps, Cell(ANYWHERE, ink="muted")])[column]

    def edit_for(self, row: int, column: int, text: str) -> Edit:
        return partial(self._filled, {row: {column: text}})

    def press(self, row: int, column: int) -> None:
        """A click only selects, except on the invitation in the last row."""
        if (self._number(row), column) == (None, NAME) and len(self.selectedIndexes()) == 1 and not self.is_typing:
            self.start_typing()

    def leave_cell(self, key: int) -> None:
        row = self.place[0]
        if key in (Qt.Key.Key_Tab, Qt.Key.Key_Backtab):
            self.focusNextPrevChild(key == Qt.Key.Key_Tab)
        elif key in (Qt.Key.Key_Return, Qt.Key.Key_Enter) and self._tabbed and self._tabbed[0] == row:
            self.go_to(row + 1, self._tabbed[1])
        else:
            super().leave_cell(key)

    def focusNextPrevChild(self, onward: bool) -> bool:
        """Tab goes through the cells, and leaves the table from the blank row or the first cell."""
        tabbed = self._tabbed or self.place
        row, column = divmod(self.place[0] * len(COLUMNS) + self.place[1] + (1 if onward else -1), len(COLUMNS))
        if row < 0 or (onward and self._number(self.place[0]) is None):
            return super().focusNextPrevChild(onward)
        self.go_to(row, column)
        self._tabbed = tabbed if tabbed[0] == row else None
        return True

    def activate(self, _row: int, _column: int) -> None:
        self.leave_cell(Qt.Key.Key_Return)

    def widths(self) -> dict[int, float]:
        room = self.width() / self.scale
        return {ATTRIBUTE: room * 0.25, START: room * 0.22, GOAL: room * 0.22}

    def _filled(self, block: Block, puzzle: Puzzle) -> Puzzle:
        def placed(row: int, column: int, text: str) -> spreadsheet.Cell:
            return spreadsheet.Cell(text, f"Row {row + 1}, column {COLUMNS[column]}" if len(block) > 1 else "")

        changes = [
            (self._number(row), {COLUMNS[column]: placed(row, column, text) for column, text in texts.items()})
            for row, texts in block.items()
            if self._number(row) is not None or any(texts.values())
        ]
        edited, names = with_cells(puzzle, changes)
        before = (None if number is None else puzzle.items[number].name for number, _ in changes)
        self.design.item_order.put_all(zip(names, before, strict=True))
        return edited

    def _number(self, row: int) -> int | None:
        return self._numbers[row] if row < len(self._numbers) else None

    def _select(self) -> None:
        self._tabbed = None
        self.design.select(item=self._number(self.place[0]))
