"""The attributes, and which of them conflict."""

from core.teleporter.design import rule_editing
from core.teleporter.looks.icons import attribute_icons
from core.teleporter.model.rules import fold
from core.teleporter.survey.effects import RuleEffect
from gui.teleporter.design.mode import Design, Edit
from gui.teleporter.design.table.cells import CellLook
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
        self.show_names(list(known.values()))

    def badge(self, number: int) -> CellLook:
        return CellLook(glyph=self._icons[fold(self.names[number])])

    def tick_box(self, one: int, other: int) -> CellLook:
        puzzle, pair = self.design.puzzle, (self.names[one], self.names[other])
        if not (rules := puzzle.referee.against_holding(None, pair)):
            return CellLook(box="off", tip=f"{pair[0]} may be with {'another ' * (one == other)}{pair[1]}")
        effect = self.effects.get(rules[0])
        words = rules[0].sentence(puzzle.camps) + (f". Without this: {effect.change}" if effect else "")
        return CellLook(glyph=rules[0].icon, box="hollow" if effect and effect.idle else "on", tip=words)

    def toggle(self, one: int, other: int) -> None:
        self.design.edit(rule_editing.toggle_conflict, self.names[one], self.names[other])

    def set_icon(self, number: int, icon: str | None) -> None:
        self.design.edit(rule_editing.set_attribute_icon, self.names[number], icon)

    def edit_for(self, row: int, _column: int, text: str) -> Edit:
        return lambda puzzle: rule_editing.rename_attribute(puzzle, self.names[row], text)
