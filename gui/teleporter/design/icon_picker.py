"""Choosing an icon from a list that can be searched."""

from collections.abc import Callable

from PySide6.QtCore import QEvent, QObject, QRect, Qt
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QLineEdit, QTableView

from core.teleporter.design.icon_search import find_icons
from gui.kit.dialogs import Popup
from gui.kit.layouts import column, row
from gui.kit.text import ElidedLabel
from gui.kit.widgets import ARROWS, button
from gui.teleporter.design.table.cells import CellLook
from gui.teleporter.design.table.view import CellTable

_COLUMNS, _ROWS, _PITCH = 8, 6, 38


class IconGrid(CellTable):
    def __init__(self, choose: Callable[[str], object]) -> None:
        super().__init__("Icons", _PITCH, headed=False)
        self._choose = choose
        self.icons: list[str] = []
        self.horizontalHeader().setDefaultSectionSize(_PITCH)
        self.setFixedSize(_COLUMNS * _PITCH + 12, _ROWS * _PITCH)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)

    def show_icons(self, icons: list[str]) -> None:
        self.icons = icons
        self.show_size(-(-len(icons) // _COLUMNS), _COLUMNS)
        self.go_to(0, 0)

    def cell(self, row: int, column: int) -> CellLook:
        number = row * _COLUMNS + column
        name = self.icons[number] if number < len(self.icons) else ""
        return CellLook(glyph=name, size=26, tip=name.replace("-", " "))

    def press(self, row: int, column: int) -> None:
        if icon := self.cell(row, column).glyph:
            self._choose(icon)

    def shows_selection(self) -> bool:
        return bool(self.icons)

    def shows_cursor(self) -> bool:
        return bool(self.icons)


class IconPicker(Popup):
    """The focus stays in the search field, which hands the arrow keys and Enter to the list."""

    def __init__(self, table: QTableView, under: QRect, name: str, use: Callable[[str | None], object]) -> None:
        super().__init__(table.viewport())
        self._name, self._use = name, use
        self.search, self.grid, self._caption = QLineEdit(), IconGrid(self._choose), ElidedLabel("muted")
        self.search.setAccessibleName("Search the icons")
        self.search.setPlaceholderText("Search the icons")
        self.search.setMaxLength(60)
        self.search.installEventFilter(self)
        self.search.textChanged.connect(self._find)
        self.grid.moved.connect(self._name_icon)
        last = row(self._caption, button("Automatic", lambda: self._choose(None)))
        self.setLayout(column(self.search, self.grid, last, margin=10))
        self._find("")
        self.drop_down(self.search, under)

    def eventFilter(self, _watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            keys = Qt.Key
            if event.key() in (*ARROWS, keys.Key_PageUp, keys.Key_PageDown, keys.Key_Return, keys.Key_Enter):
                self.grid.keyPressEvent(event)
                return True
        return False

    def _find(self, words: str) -> None:
        self.grid.show_icons(find_icons(words, self._name))
        self._name_icon()

    def _name_icon(self) -> None:
        self._caption.setText(self.grid.cell(*self.grid.place).tip if self.grid.icons else "No icon has that name")

    def _choose(self, icon: str | None) -> None:
        self.close()
        self._use(icon)
