"""The item table: blocks of its cells are selected, copied, pasted and deleted."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QKeySequence
from PySide6.QtWidgets import QApplication, QMenu

from core.errors import InputError
from core.kinds import kind_of
from core.numbers import counted
from core.teleporter.design import editing, spreadsheet
from core.teleporter.design.cast_reading import has_header, read_cast
from core.teleporter.design.headings import COLUMNS
from gui.teleporter.design.casting import add_cast
from gui.teleporter.design.mode import Design
from gui.teleporter.design.tabs.item_sheet import NAME, START, ItemSheet

_KEYS = QKeySequence.StandardKey


class ItemTable(ItemSheet):
    def __init__(self, design: Design) -> None:
        super().__init__(design)
        self.setSelectionMode(ItemSheet.SelectionMode.ContiguousSelection)

    def takes_key(self, event: QKeyEvent) -> bool:
        if event.matches(_KEYS.Paste):  # a whole puzzle, a rulebook or a file is for the window to open
            data = QApplication.clipboard().mimeData()
            return bool(data) and not data.hasUrls() and kind_of(data.text()[:20_000]) is None
        return event.matches(_KEYS.Cut) or event.matches(_KEYS.SelectAll) or super().takes_key(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        commands = {_KEYS.Copy: self.copy, _KEYS.Cut: self.cut, _KEYS.Paste: self.paste}
        if self.is_typing:
            event.ignore()
        elif command := next((run for keys, run in commands.items() if event.matches(keys)), None):
            command()
        else:
            super().keyPressEvent(event)

    def steer(self, event: QKeyEvent) -> bool:
        """Several cells are pasted into the table, even while one is being typed into."""
        if event.matches(_KEYS.Paste) and {"\t", "\n"}.intersection(QApplication.clipboard().text().strip()[:20_000]):
            self.drop_typing()
            self.paste()
            return True
        return super().steer(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        for caption, run in (("Cut", self.cut), ("Copy", self.copy), ("Paste", self.paste), ("Remove", self.remove)):
            menu.addAction(caption, run)
        menu.popup(event.globalPos())

    def copy(self) -> None:
        rows, columns = self._selected()
        texts = ([self.text_to_edit(row, column) for column in columns] for row in rows)
        QApplication.clipboard().setText(spreadsheet.write_cells(texts))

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
            self.design.apply(partial(self._filled, {row: dict.fromkeys(cleared, "") for row in rows}))

    def remove(self) -> None:
        if rows := self._selected()[0]:
            self.design.edit(editing.remove_item, *(self._numbers[row] for row in rows))
            self.go_to(rows[0], self.place[1])

    def paste(self) -> None:
        """Cells go over cells from the cursor on. Rows under a header, or in the blank row, are read as a cast."""
        text, (rows, columns) = QApplication.clipboard().text(), self._selected()
        top, left = rows[0] if rows else self.place[0], columns[0]
        if not text.strip():
            return
        try:
            if (not rows and left == NAME) or ("\n" in text.strip() and has_header(text)):
                add_cast(self.design, read_cast(text))
                # In the blank row, more rows will join these and not replace them.
                self.go_to(self.rows - 1, NAME, quietly=True)
                return
            texts = spreadsheet.read_cells(text)
            if left + len(texts[0]) > len(COLUMNS):
                raise InputError(f"The pasted rows have {len(texts[0])} cells: too many from {COLUMNS[left]} on.")
        except InputError as error:
            self.design.remarked.emit(str(error), True)
            return
        if rows and len(texts) == len(texts[0]) == 1:
            texts = [texts[0] * len(columns)] * len(rows)
        block = {row: dict(enumerate(line, left)) for row, line in enumerate(texts, top)}
        replaced = sum(row < len(self._numbers) for row in block) * (left == NAME and len(texts[0]) > 1)
        remark = f"Pasted over {counted(replaced, 'item')}. To add rows, paste in the last one." * bool(replaced)
        self.design.apply(partial(self._filled, block), remark)

    def _selected(self) -> tuple[list[int], list[int]]:
        """Rows that hold an item, and columns."""
        places = [(index.row(), index.column()) for index in self.selectedIndexes()] or [self.place]
        rows, columns = (sorted(set(along)) for along in zip(*places, strict=True))
        return [row for row in rows if row < len(self._numbers)], columns
