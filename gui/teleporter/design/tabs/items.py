"""The Items tab: a row for each item, and a blank last row for a new one."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from core.errors import InputError
from core.kinds import kind_of
from core.numbers import counted
from core.teleporter import Puzzle
from core.teleporter.design import editing
from core.teleporter.design.cast import cells_of, with_cells
from core.teleporter.design.cast_reading import find_header, read_cast
from core.teleporter.design.headings import COLUMNS
from core.teleporter.design.rule_editing import known_attributes
from core.teleporter.design.spreadsheet import Cell, as_block
from core.teleporter.looks.faces import ANYWHERE, faces_of
from core.teleporter.model.faults import goal_faults, start_faults
from core.teleporter.model.puzzle import Item
from core.teleporter.model.rules import fold
from core.teleporter.model.warnings import warning_about_item
from gui.teleporter.design import pasting
from gui.teleporter.design.mode import Design, Edit
from gui.teleporter.design.table.cells import CellLook
from gui.teleporter.design.table.editor import CellEditor
from gui.teleporter.design.table.view import CellTable

NAME, ATTRIBUTE, START, GOAL = range(len(COLUMNS))
_KEYS = QKeySequence.StandardKey


class ItemTable(CellTable):
    ruled = True
    text_columns = NAME, ATTRIBUTE, START, GOAL

    def __init__(self, design: Design) -> None:
        super().__init__("Items")
        self._design = design
        self._numbers: Sequence[int] = ()  # by row, the item's
        self._cells: list[Sequence[CellLook]] = []
        self._tabbed: tuple[int, int] | None = None  # where a run of Tab began, for Enter to go back under
        self.editor = CellEditor(self, design, self._text_at, self._edit_for, self._names_for)
        self.setSelectionMode(CellTable.SelectionMode.ContiguousSelection)
        self.show_size(1, len(COLUMNS))
        self.stretch(NAME)
        self.moved.connect(self._select)
        self.clicked.connect(self._select)

    def refresh(self) -> None:
        puzzle = self._design.puzzle
        self._numbers, faces = puzzle.table_order, faces_of(puzzle)
        at_start, at_goal = (
            {item: fault.reason for fault in faults(puzzle) for item in fault.items}
            for faults in (start_faults, goal_faults)
        )

        def attribute_cell(item: Item) -> CellLook:
            if warning := warning_about_item(puzzle, item):
                return CellLook(item.attribute, "alert", "gold", tip=warning)
            return CellLook(item.attribute, faces.icons[fold(item.attribute)])

        def camp_cell(camp: int | None, fault: str | None) -> CellLook:
            if camp is None:
                return CellLook(ANYWHERE, ink="muted")
            if fault:
                return CellLook(puzzle.camps[camp], "alert", "bad", tip=f"{fault}.")
            return CellLook(puzzle.camps[camp], faces.camps[camp].emblem, camp=camp)

        self._cells = [
            (
                CellLook(item.name),
                attribute_cell(item),
                camp_cell(item.origin, at_start.get(number)),
                camp_cell(item.destination, at_goal.get(number)),
            )
            for number, item in ((number, puzzle.items[number]) for number in self._numbers)
        ]
        self._cells.append((CellLook("New item", "plus", "muted"), *[CellLook()] * 3))
        self.show_size(len(self._cells), len(COLUMNS))

    def cell(self, row: int, column: int) -> CellLook:
        return self._cells[row][column] if row < len(self._cells) else CellLook()

    def heading(self, column: int) -> CellLook:
        return CellLook(COLUMNS[column], ink="muted")

    def widths(self) -> dict[int, float]:
        room = self.width() / self.scale
        return {ATTRIBUTE: room * 0.25, START: room * 0.22, GOAL: room * 0.22}

    def show_selection(self) -> None:
        if (item := self._design.item) in self._numbers:
            self.go_to(self._numbers.index(item), self.place[1], quietly=True)
        self.viewport().update()

    def shows_selection(self) -> bool:
        return self.hasFocus() or ((item := self._design.item) is not None and item == self._number(self.place[0]))

    def press(self, row: int, column: int) -> None:
        """A click only selects, except on "New item"."""
        if (self._number(row), column) == (None, NAME) and len(self.selectedIndexes()) == 1:
            self.editor.start()

    def activate(self, _row: int, _column: int) -> None:
        self.leave_cell(Qt.Key.Key_Return)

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

    def takes_key(self, event: QKeyEvent) -> bool:
        if event.matches(_KEYS.Paste):  # a whole puzzle, a rulebook or a file is for the window to open
            if not (data := QApplication.clipboard().mimeData()) or data.hasUrls():
                return False
            return kind_of(data.text()[:20_000]) is None or pasting.is_from_spreadsheet(data.text())
        return event.matches(_KEYS.Cut) or event.matches(_KEYS.SelectAll) or super().takes_key(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        commands = {_KEYS.Copy: self.copy, _KEYS.Cut: self.cut, _KEYS.Paste: self.paste}
        if command := next((run for keys, run in commands.items() if event.matches(keys)), None):
            command()
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for caption, run in (("Cut", self.cut), ("Copy", self.copy), ("Paste", self.paste), ("Remove", self.remove)):
            menu.addAction(caption, run)
        menu.popup(event.globalPos())

    def copy(self) -> None:
        rows, columns = self._selected()
        if rows:
            pasting.copy_cells([[self._text_at(row, column) for column in columns] for row in rows])

    def cut(self) -> None:
        self.copy()
        self.erase()

    def erase(self) -> None:
        """Without its name an item goes. An attribute becomes Neutral, and a goal anywhere."""
        rows, columns = self._selected()
        if NAME in columns:
            self.remove()
        else:
            cleared = [column for column in columns if column != START] or [START]
            self._design.apply(partial(self._with_texts, {row: dict.fromkeys(cleared, "") for row in rows}))

    def remove(self) -> None:
        rows, columns = self._selected()
        if rows:
            self._design.edit(editing.remove_item, *(self._numbers[row] for row in rows))
            self.go_to(rows[0], columns[0])

    def paste(self) -> None:
        """Cells go over cells from the cursor on. Rows under a header, or in the blank row, are read as a cast."""
        text, (rows, columns) = QApplication.clipboard().text(), self._selected()
        adding = not rows and columns[0] == NAME
        try:
            if texts := pasting.own_cells():
                self._paste_block(texts)
            elif sheet := pasting.read_pasted(text):
                if adding := adding or (len(sheet) > 1 and find_header(sheet) is not None):
                    pasting.add_cast(self._design, read_cast(sheet))
                else:
                    self._paste_block(as_block(sheet))
        except InputError as error:
            self._design.notified.emit(str(error), True)
            return
        if adding:  # in the blank row, more rows will join these and not replace them
            self.go_to(self.rows - 1, NAME, quietly=True)

    def _paste_block(self, texts: list[list[str]]) -> None:
        rows, columns = self._selected()
        top, left = rows[0] if rows else self.place[0], columns[0]
        if left + len(texts[0]) > len(COLUMNS):
            raise InputError(f"The pasted rows have {len(texts[0])} cells: too many from {COLUMNS[left]} on.")
        if rows and len(texts) == len(texts[0]) == 1:
            texts = [texts[0] * len(columns)] * len(rows)
        block = {row: dict(enumerate(line, left)) for row, line in enumerate(texts, top)}
        replaced = sum(row < len(self._numbers) for row in block) * (left == NAME and len(texts[0]) > 1)
        notice = f"Pasted over {counted(replaced, 'item')}. To add rows, paste in the last one." * bool(replaced)
        self._design.apply(partial(self._with_texts, block), notice)

    def _text_at(self, row: int, column: int) -> str:
        number, puzzle = self._number(row), self._design.puzzle
        return "" if number is None else cells_of(puzzle, puzzle.items[number])[column]

    def _names_for(self, column: int) -> Sequence[CellLook]:
        puzzle, faces = self._design.puzzle, faces_of(self._design.puzzle)
        attributes = [CellLook(name, faces.icons[folded]) for folded, name in known_attributes(puzzle).items()]
        camps = [CellLook(name, faces.camps[camp].emblem, camp=camp) for camp, name in enumerate(puzzle.camps)]
        return ((), attributes, camps, [*camps, CellLook(ANYWHERE, ink="muted")])[column]

    def _edit_for(self, row: int, column: int, text: str) -> Edit:
        return partial(self._with_texts, {row: {column: text}})

    def _with_texts(self, block: dict[int, dict[int, str]], puzzle: Puzzle) -> Puzzle:
        """`block` holds texts by row and column."""

        def placed(row: int, column: int, text: str) -> Cell:
            return Cell(text, f"Row {row + 1}, column {COLUMNS[column]}" if len(block) > 1 else "")

        changes = [
            (self._number(row), {COLUMNS[column]: placed(row, column, text) for column, text in texts.items()})
            for row, texts in block.items()
            if self._number(row) is not None or any(texts.values())
        ]
        return with_cells(puzzle, changes)

    def _number(self, row: int) -> int | None:
        return self._numbers[row] if row < len(self._numbers) else None

    def _selected(self) -> tuple[list[int], list[int]]:
        """Rows that hold an item, and columns."""
        places = [(index.row(), index.column()) for index in self.selectedIndexes()] or [self.place]
        rows, columns = (sorted(set(along)) for along in zip(*places, strict=True))
        return [row for row in rows if row < len(self._numbers)], columns

    def _select(self) -> None:
        self._tabbed = None
        self._design.select(item=self._number(self.place[0]))
