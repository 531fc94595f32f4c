"""What the page uses of Design: the board's mode, the side panel, and the menu entries."""

from collections.abc import Callable
from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QAction

from core.document import Document, File
from core.kinds import is_sheet
from core.teleporter import Puzzle
from core.teleporter.design import editing
from gui.kit.layouts import STRETCH, column, divider, frame, row
from gui.kit.widgets import segments, tool
from gui.services.page_services import PageServices
from gui.teleporter.design.mode import Design
from gui.teleporter.surveyor import Surveyor

if TYPE_CHECKING:
    from gui.teleporter.design.panel import DesignPanel


class Designer(QObject):
    wanted = Signal()  # the page should switch to Design
    panel_needed = Signal()

    def __init__(
        self, services: PageServices, puzzles: Document[Puzzle], surveyor: Surveyor, open_puzzle: Callable[..., bool]
    ) -> None:
        super().__init__(services)
        self._services, self._puzzles, self._surveyor, self._open = services, puzzles, surveyor, open_puzzle
        self._generating = services.new_jobs("core.teleporter.design.generating")
        self._form_values: dict[str, int] = {}
        self._active = False
        self.mode = mode = Design(self, puzzles, surveyor)
        self.finish_typing, self.value_as_typed = mode.finish_typing, mode.as_typed
        mode.typed.connect(services.typed)

        action = self._action
        self._sides = services.make.choice(["Start", "Goal"], lambda k: mode.show_goal(bool(k)), 0, ["Alt+1", "Alt+2"])
        add_camp = action("Add a camp", self._add_camp, "Ctrl+Shift+A", "plus-box-outline", "Camp")
        add_item = action("Add an item", self._add_item, "Ctrl+I", "plus-circle-outline", "Item")
        deal = action("Deal again…", partial(self._find, dealing=True), "Ctrl+D", "cards-playing-outline", "Deal")
        generate = action("Generate…", partial(self._find, dealing=False), "Ctrl+G", "dice-multiple-outline")
        self.new = action("New puzzle", self._new_puzzle, "Ctrl+N", "file-plus-outline")
        self._steppers = [
            action("Previous plan", lambda: self.panel.show_part("Plans").step(-1), "Ctrl+[", "chevron-left"),
            action("Next plan", lambda: self.panel.show_part("Plans").step(1), "Ctrl+]", "chevron-right"),
        ]
        self.file_entries = [self.new, generate]
        self.view_entries = [*self._sides, *self._steppers]
        self.edit_entries = [
            add_item,
            add_camp,
            action("Add a rule…", lambda: self.panel.show_part("Rules").ask_for_rule(), "Ctrl+Shift+R"),
            action("Remove what is selected", mode.remove_selected, "Del", "trash-can-outline"),
            None,
            action("Rename the attribute everywhere", self._rename_attribute, "Ctrl+F2", "rename-box"),
            action("Choose an icon…", self._choose_icon, "", "emoticon-outline"),
            action("Arrange the camps automatically", lambda: mode.edit(editing.place_camps, {})),
            None,
            deal,
        ]
        self.panel_frame = frame(column())
        tools = (tool(each, text=True) for each in (add_item, add_camp, deal))
        self.tools = frame(row(divider(), *tools, STRETCH, spacing=1))
        self.under_board = frame(column(STRETCH, segments(self._sides), STRETCH, spacing=0))

    @cached_property
    def panel(self) -> "DesignPanel":
        """What is in the panel. A player never waits for it."""
        from gui.teleporter.design.panel import DesignPanel

        panel = DesignPanel(self.mode, self._surveyor, self._steppers)
        panel.needed.connect(self.panel_needed)
        self.panel_frame.layout().addWidget(panel)  # type: ignore[union-attr]
        panel.show()
        return panel

    def set_active(self, on: bool) -> None:
        self._active = on
        for action in filter(None, [*self.edit_entries, *self.view_entries]):
            action.setEnabled(on)
        self.under_board.setVisible(on)
        if on:
            self.panel.show()

    def take_text(self, text: str, name: str = "", file: File | None = None) -> bool:
        """True if a text that is no puzzle was meant as a cast. Raises InputError if it is not a clear one.

        Rows that are pasted in Design join the puzzle, and so does a file that has most of its items. Any other
        cast begins a new one.
        """
        from core.teleporter.design.cast import with_cast
        from core.teleporter.design.cast_reading import read_cast
        from core.teleporter.design.spreadsheet import read_csv, seems_a_cast
        from gui.teleporter.design import pasting

        if not ((is_sheet(file.path) if file else pasting.is_from_spreadsheet(text)) or seems_a_cast(text)):
            return False
        self.finish_typing()
        cast = read_cast(read_csv(text) if file else pasting.read_pasted(text))
        names = {item.name for item in self._puzzles.value.items}
        if file and not cast.title:
            cast = cast._replace(title=file.path.stem.encode(errors="replace").decode())
        if self._active and (not file or 2 * sum(row["Item"].text in names for row in cast.rows) >= len(names)):
            pasting.add_cast(self.mode, cast)
        else:
            puzzle = with_cast(editing.new_puzzle(), cast)
            if not self._open(editing.within_file_limit(puzzle), puzzle.title, made=True):
                return True
            self.wanted.emit()
            self.mode.notified.emit(pasting.left_out_notice(cast), False)
        self._services.banner.withdraw_complaint()
        self.panel.show_part("Items").refresh()
        return True

    def _action(self, text: str, run: Callable[[], object], keys: str = "", icon: str = "", short: str = "") -> QAction:
        def after_typing() -> None:
            self.finish_typing()
            run()

        return self._services.make.plain(text, after_typing, keys, icon, short)

    def _new_puzzle(self) -> None:
        if self._open(editing.new_puzzle(), editing.UNTITLED):
            self.wanted.emit()
            self.panel.show_part("Items").setFocus()

    def _add_item(self) -> None:
        self.panel.show_part("Items").editor.add_row(
            editing.spare_name(item.name for item in self._puzzles.value.items)
        )

    def _add_camp(self) -> None:
        self.panel.show_part("Camps").table.editor.add_row(editing.spare_camp_name(self._puzzles.value))

    def _rename_attribute(self) -> None:
        table = self.panel.show_part("Rules").table
        table.go_to_name(self._selected_attribute())
        table.editor.start()

    def _choose_icon(self) -> None:
        """For the selected camp, or for the attribute of the selected item."""
        camp = self.mode.camp
        table = self.panel.show_part("Rules" if camp is None else "Camps").table
        table.go_to_name(self._selected_attribute() if camp is None else self._puzzles.value.camps[camp])
        if table.names:
            table.choose_icon(table.place[0])

    def _selected_attribute(self) -> str | None:
        return None if self.mode.item is None else self._puzzles.value.items[self.mode.item].attribute

    def _find(self, *, dealing: bool) -> None:
        from gui.teleporter.design.dealing.dialog import GenerateDialog
        from gui.teleporter.design.dealing.form import GenerateForm

        if dealing and not self._puzzles.value.items:
            self.mode.notified.emit("There are no items to deal yet.", True)
            return
        form = GenerateForm(self._puzzles.value, self._form_values, dealing=dealing)
        GenerateDialog(self._services.widget, self._generating, form, self._take).open()

    def _take(self, puzzle: Puzzle, dealt: bool) -> None:
        if dealt:
            self.wanted.emit()
            without = ", without your hints" * bool(self._puzzles.value.hints and not puzzle.hints)
            self.mode.apply(lambda _: puzzle, f"Dealt anew{without}. Undo brings the last deal back.")
        else:
            self._open(puzzle, puzzle.title, made=True)
