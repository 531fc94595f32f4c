"""The part of the form that says what a deal keeps: the goals, pinned items and the setter's hints."""

from collections.abc import Callable

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QWidget

from core.teleporter import Puzzle
from core.teleporter.looks.faces import ANYWHERE
from gui.kit.dialogs import Popup
from gui.kit.layouts import STRETCH, column, row
from gui.kit.text import label
from gui.kit.widgets import button
from gui.teleporter.design.table.cells import CellLook
from gui.teleporter.design.table.view import ROW_HEIGHT, CellTable

_DEALT_GOALS = "Dealt goals"
_PIN_WIDTHS, _MOST_PIN_ROWS = {0: 190, 1: 230}, 11


class PinList(CellTable):
    whole_rows = True

    def __init__(self, cast: Puzzle, is_pinned: Callable[[str], bool], toggle: Callable[[str], object]) -> None:
        super().__init__("Items to pin", headed=False)
        self._cast, self._is_pinned, self._toggle = cast, is_pinned, toggle
        self._items = [cast.items[item] for item in cast.table_order]
        self.show_size(len(self._items), 2)
        self.stretch(1)
        height = min(self.full_height, round(_MOST_PIN_ROWS * ROW_HEIGHT * self.scale))
        self.setFixedSize(round(sum(_PIN_WIDTHS.values()) * self.scale), height + 2)

    def widths(self) -> dict[int, float]:
        return dict(_PIN_WIDTHS)

    def cell(self, row: int, column: int) -> CellLook:
        item, camps = self._items[row], self._cast.camps
        if column:
            goal = ANYWHERE if item.destination is None else camps[item.destination]
            return CellLook(f"{camps[item.origin]} → {goal}", ink="muted")
        if self._is_pinned(item.name):
            return CellLook(item.name, "pin", box="on", tip=f"{item.name}, pinned")
        return CellLook(item.name, box="off")

    def press(self, row: int, _column: int) -> None:
        self._toggle(self._items[row].name)
        self.viewport().update()


class KeepingForm(QWidget):
    """Goals are kept unless the setter says otherwise, or they are only those that the last search came up with."""

    changed = Signal()

    def __init__(self, cast: Puzzle, remembered: dict[str, int]) -> None:
        super().__init__()
        self._cast, self._remembered = cast, remembered
        self.goals, self.hints = QCheckBox("Keep the goals"), QCheckBox("Keep my hints")
        self.goals.setEnabled(any(home is not None for home in cast.destinations))
        self.goals.setChecked(self.goals.isEnabled() and remembered.get(_DEALT_GOALS) != _goals_hash(cast))
        self.goals.toggled.connect(self._show_change)
        self.hints.setToolTip("They were written for the present start, and may be wrong for another.")
        self.pin = button("", self._ask_for_pins, icon="pin-outline")
        self.pin.setAccessibleName("Pin items")
        self._summary = label(role="muted", wrap=True)
        self.setLayout(column(row(self.goals, STRETCH, self.pin), self.hints, self._summary, STRETCH, spacing=2))
        self.hints.setVisible(bool(cast.hints))
        self._show_change()

    @property
    def pins(self) -> tuple[str, ...]:
        return tuple(item.name for item in self._cast.items if self._is_pinned(item.name))

    def remember_as_dealt(self, puzzle: Puzzle) -> None:
        """Its goals are none of the setter's choosing."""
        self._remembered[_DEALT_GOALS] = _goals_hash(puzzle)

    def _is_pinned(self, name: str) -> bool:
        return bool(self._remembered.get(self._pin_key(name)))

    def _toggle_pin(self, name: str) -> None:
        self._remembered[self._pin_key(name)] = not self._is_pinned(name)
        self._show_change()

    def _pin_key(self, name: str) -> str:
        return f"Pin {name} in {self._cast.title}"

    def _ask_for_pins(self) -> None:
        popup, items = Popup(self.pin), PinList(self._cast, self._is_pinned, self._toggle_pin)
        popup.setLayout(column(label("A pinned item keeps its start and its goal.", "muted"), items, margin=10))
        popup.drop_down(items)

    def _show_change(self) -> None:
        pins = len(self.pins)
        self.pin.setText(f"{pins} pinned" if pins else "Pin items")
        dealt = "Only the start is" if self.goals.isChecked() else "Starts and goals are"
        self._summary.setText(f"{dealt} dealt anew{', except for what is pinned' * bool(pins)}.")
        self.changed.emit()


def _goals_hash(puzzle: Puzzle) -> int:
    return hash(frozenset((item.name, item.destination) for item in puzzle.items))
