"""The side panel in Design: the figures, and forms for what is selected, conflicts, links and the title."""

from dataclasses import replace

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QTabWidget, QWidget

from core.teleporter.design import editing
from core.teleporter.design.names import ADJECTIVES
from core.teleporter.model.rules import fold
from gui.kit.layouts import STRETCH, column, frame, row, scrolling
from gui.kit.text import label
from gui.kit.widgets import LazyPanel, button, tool
from gui.teleporter.board.looks import looks_of
from gui.teleporter.board.view import ANYWHERE
from gui.teleporter.design.fields import Choice, Field, Prose, form
from gui.teleporter.design.figures import Figures
from gui.teleporter.design.mode import Design
from gui.teleporter.design.pair_matrix import PairMatrix


class DesignPanel(LazyPanel):
    def __init__(self, design: Design, figures: Figures, progress: QWidget, goal_finders: list[QAction]) -> None:
        super().__init__()
        self._design = design
        edit = design.edit
        self.selection = Choice("Selected camp or item", lambda k: design.select(*self._selectable()[k]))
        self.camp_name = Field("Camp name", lambda text: edit(editing.rename_camp, design.camp, text))
        self.item_name = Field("Item name", design.rename_item)
        self.attribute = Field("Attribute", lambda text: edit(editing.set_attribute, design.item, text))
        self.known_attribute = Choice(
            "Choose an attribute", lambda k: edit(editing.set_attribute, design.item, self._attributes()[k])
        )
        self.known_attribute.setFixedWidth(30)
        self.known_attribute.view().setMinimumWidth(180)
        self.origin = Choice("Starts at", lambda k: edit(editing.set_origin, design.item, k))
        self.destination = Choice(
            "Destination", lambda k: edit(editing.set_destination, design.item, k - 1 if k else None)
        )
        self._camp_form = form({"Name": self.camp_name})
        attribute = frame(row(self.attribute, self.known_attribute, spacing=4))
        self._item_form = form(
            {"Name": self.item_name, "Attribute": attribute, "Starts at": self.origin, "Must end at": self.destination}
        )
        self.remove_button = button("Remove", design.remove_selected, icon="trash-can-outline")
        chooser = row(self.selection, self.remove_button)
        chooser.setStretch(0, 1)

        self.conflicts = PairMatrix("Conflicts", "close-thick", with_itself=True)
        self.conflicts.toggled.connect(
            lambda a, b: edit(editing.toggle_conflict, *(design.puzzle.attributes[k] for k in (b, a)))
        )
        self.links = PairMatrix("Links", "check-bold", with_itself=False)
        self.links.toggled.connect(lambda a, b: edit(editing.toggle_link, a, b))
        self.title = Prose("Title", 1, lambda text: edit(lambda puzzle: replace(puzzle, title=text)))
        self.description = Prose("Description", 5, lambda text: edit(lambda puzzle: replace(puzzle, description=text)))

        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName("Parts of the puzzle")
        for name, parts in {
            "Pieces": (chooser, self._camp_form, self._item_form),
            "Conflicts": (label("Tick what may never share a camp.", "muted"), self.conflicts),
            "Links": (label("Tick the camps that are linked.", "muted"), self.links),
            "About": (label("Title", "muted"), self.title, label("Description", "muted"), self.description),
        }.items():
            self.tabs.addTab(scrolling(frame(column(*parts, STRETCH, margin=(14, 10), spacing=6)), sideways=True), name)
        footer = frame(row(*(tool(each, text=True) for each in goal_finders), STRETCH, margin=(10, 5)), "footer")
        self.setLayout(column(12, column(figures, progress, margin=(12, 0)), self.tabs, footer, spacing=4))
        design.changed.connect(self.invalidate)
        design.puzzles.watch(self.invalidate)
        design.added.connect(self.start_naming)

    def commit_typing(self) -> None:
        """For actions that do not take the focus, such as Save."""
        for field in (self.camp_name, self.item_name, self.attribute, self.title, self.description):
            field.commit()

    def start_naming(self) -> None:
        self.tabs.setCurrentIndex(0)
        field = self.camp_name if self._design.item is None else self.item_name
        field.setFocus()
        field.selectAll()

    def refresh(self) -> None:
        design, puzzle = self._design, self._design.puzzle
        selectable = self._selectable()
        names = [puzzle.camps[camp] if item is None else f"    {puzzle.items[item].name}" for camp, item in selectable]
        self.selection.show_options(names, selectable.index((design.camp, design.item)))
        self._camp_form.setVisible(design.item is None)
        self._item_form.setVisible(design.item is not None)
        self.camp_name.show_text(puzzle.camps[design.camp])
        if design.item is not None:
            item = puzzle.items[design.item]
            self.item_name.show_text(item.name)
            self.attribute.show_text(item.attribute)
            self.known_attribute.show_options(self._attributes(), -1)
            self.origin.show_options(puzzle.camps, item.origin)
            self.destination.show_options(
                [ANYWHERE, *puzzle.camps], 0 if item.destination is None else item.destination + 1
            )
        attributes, looks = puzzle.attributes, looks_of(puzzle)
        self.conflicts.show_pairs(
            attributes,
            lambda a, b: puzzle.in_conflict(attributes[a], attributes[b]),
            [looks[fold(name)] for name in attributes],
        )
        self.links.show_pairs(puzzle.camps, lambda a, b: (b, a) in puzzle.linked)
        self.title.show_text(puzzle.title)
        self.description.show_text(puzzle.description)

    def _selectable(self) -> list[tuple[int, int | None]]:
        puzzle = self._design.puzzle
        return [
            (camp, item)
            for camp in range(len(puzzle.camps))
            for item in (None, *(k for k, origin in enumerate(puzzle.start) if origin == camp))
        ]

    def _attributes(self) -> list[str]:
        return list(dict.fromkeys([*self._design.puzzle.attributes, *ADJECTIVES]))
