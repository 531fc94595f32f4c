"""The attributes, and which of them conflict."""

from functools import partial

from core.teleporter import Puzzle
from core.teleporter.design import rule_editing
from core.teleporter.looks.icons import attribute_icons
from core.teleporter.model.rules import fold
from core.teleporter.survey.effects import RuleEffect
from gui.teleporter.design.mode import Design, Edit
from gui.teleporter.design.sheet.cells import Cell
from gui.teleporter.design.tabs.pairs import PairTable


class ConflictTable(PairTable):
    relation = "Can't be with"

    def __init__(self, design: Design) -> None:
        super().__init__("Attributes and their conflicts", design)
        self.effects: dict[object, RuleEffect] = {}  # by rule
        self._icons: dict[str, str] = {}

    def refresh(self) -> None:
        puzzle = self.design.puzzle
        known, self._icons = rule_editing.known_attributes(puzzle), attribute_icons(puzzle)
        self.show_names([known[name] for name in self.design.attribute_order.sorted(known)])

    def badge(self, number: int) -> Cell:
        return Cell(glyph=self._icons[fold(self.names[number])])

    def tick_box(self, one: int, other: int) -> Cell:
        puzzle, pair = self.design.puzzle, (self.names[one], self.names[other])
        if not (rules := puzzle.referee.against_holding(None, pair)):
            return Cell(box="off", tip=f"{pair[0]} may be with {'another ' * (one == other)}{pair[1]}")
        effect = self.effects.get(rules[0])
        words = rules[0].sentence(puzzle.camps) + (f". Without this: {effect.change}" if effect else "")
        glyph = "shield" if len(rules[0].attributes) > len(pair) else "close-thick"
        return Cell(glyph=glyph, box="hollow" if effect and effect.idle else "on", tip=words)

    def toggle(self, one: int, other: int) -> None:
        self.design.edit(rule_editing.toggle_conflict, self.names[one], self.names[other])

    def set_icon(self, number: int, icon: str | None) -> None:
        self.design.edit(rule_editing.set_attribute_icon, self.names[number], icon)

    def edit_for(self, row: int, _column: int, text: str) -> Edit:
        return partial(self._renamed, self.names[row], text)

    def _renamed(self, old: str, new: str, puzzle: Puzzle) -> Puzzle:
        renamed = rule_editing.rename_attribute(puzzle, old, new)
        if fold(new) not in rule_editing.known_attributes(puzzle):
            self.design.attribute_order.put(fold(new), fold(old))
        return renamed
