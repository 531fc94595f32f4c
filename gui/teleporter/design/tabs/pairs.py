"""Tables with a row and a column of tick boxes for each attribute or camp. A row also has its icon and its name."""

from collections.abc import Sequence
from functools import partial

from core.teleporter import Puzzle
from core.teleporter.design import editing, rule_editing
from core.teleporter.looks.icons import attribute_icons, camp_emblems
from core.teleporter.model.puzzle import link_between
from core.teleporter.model.rules import LinkBan, fold
from core.teleporter.survey.effects import RuleEffect
from gui.teleporter.design.icon_picker import IconPicker
from gui.teleporter.design.mode import Design, Edit
from gui.teleporter.design.sheet.cells import Cell
from gui.teleporter.design.sheet.grid import ROW_HEIGHT
from gui.teleporter.design.sheet.typing import Sheet

ICON, NAME, TICKS = 0, 1, 2


class PairTable(Sheet):
    name_column = NAME
    names: Sequence[str] = ()

    def badge(self, _number: int) -> Cell:
        raise NotImplementedError

    def tick_box(self, _one: int, _other: int) -> Cell:
        raise NotImplementedError

    def toggle(self, _one: int, _other: int) -> None:
        raise NotImplementedError

    def set_icon(self, _number: int, _icon: str | None) -> None:
        raise NotImplementedError

    def show_names(self, names: Sequence[str], blank_rows: int = 0) -> None:
        first, self.names = not self.rows, names
        self.show_size(len(names) + blank_rows, TICKS + len(names))
        if first:
            self.go_to(0, NAME, quietly=True)

    def cell(self, row: int, column: int) -> Cell:
        if max(row, column - TICKS) >= len(self.names):
            return Cell()
        name = self.names[row]
        if column == ICON:
            return self.badge(row)._replace(tip=f"Choose an icon for {name}")
        if column == NAME:
            return Cell(name, tip=f"{name}. Double-click or type to rename it everywhere.")
        return self.tick_box(row, column - TICKS)

    def heading(self, column: int) -> Cell:
        number = column - TICKS
        return self.badge(number)._replace(tip=self.names[number]) if 0 <= number < len(self.names) else Cell()

    def press(self, row: int, column: int) -> None:
        if row >= len(self.names):
            self.start_new()
        elif column == ICON:
            self.choose_icon(row)
        elif column >= TICKS:
            self.toggle(row, column - TICKS)

    def go_to_name(self, name: str | None) -> None:
        """Stays in its row if there is no such name."""
        rows = (row for row, other in enumerate(self.names) if name and fold(other) == fold(name))
        self.go_to(next(rows, self.place[0]), NAME)

    def choose_icon(self, row: int) -> None:
        IconPicker(self, self.box(row, ICON), self.names[row], partial(self.set_icon, row))

    def text_to_edit(self, row: int, column: int) -> str | None:
        return None if column != NAME else self.names[row] if row < len(self.names) else ""

    def widths(self) -> dict[int, float]:
        """The same for any names, so that renaming does not move the boxes."""
        return {ICON: ROW_HEIGHT + 6, NAME: 124} | dict.fromkeys(range(TICKS, TICKS + len(self.names)), ROW_HEIGHT)


class ConflictTable(PairTable):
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

    def heading(self, column: int) -> Cell:
        return Cell("Can't be with", ink="muted") if column == NAME else super().heading(column)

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


class LinkTable(PairTable):
    def __init__(self, design: Design) -> None:
        super().__init__("Camps and their links", design)
        self._emblems: Sequence[str] = ()
        self.moved.connect(self._select)
        self.clicked.connect(self._select)

    def refresh(self) -> None:
        self._emblems = camp_emblems(self.design.puzzle)
        self.show_names(self.design.puzzle.camps, blank_rows=1)

    def show_selection(self) -> None:
        if self.design.camp is not None:
            self.go_to(self.design.camp, NAME, quietly=True)

    def shows_selection(self) -> bool:
        return self.hasFocus() or self.design.camp == self.place[0]

    def cell(self, row: int, column: int) -> Cell:
        if row == len(self.names) and column <= NAME:
            return Cell("New camp", ink="muted") if column == NAME else Cell(glyph="plus", ink="muted", tip="New camp")
        return super().cell(row, column)

    def badge(self, number: int) -> Cell:
        return Cell(glyph=self._emblems[number], camp=number)

    def heading(self, column: int) -> Cell:
        return Cell("Linked to", ink="muted") if column == NAME else super().heading(column)

    def tick_box(self, one: int, other: int) -> Cell:
        pair = f"{self.names[one]} and {self.names[other]}"
        if one == other:
            return Cell(glyph="circle-small", ink="faint")
        if link_between(one, other) not in self.design.puzzle.linked:
            return Cell(box="off", tip=f"{pair} are not linked")
        bans = self._bans(one, other)
        return Cell(glyph="cancel" if bans else "check-bold", box="on", tip=". ".join([f"{pair} are linked", *bans]))

    def toggle(self, one: int, other: int) -> None:
        if one != other:
            self.relink(self.design.puzzle.linked ^ {link_between(one, other)})

    def relink(self, links: frozenset[tuple[int, int]]) -> None:
        bans = [ban for link in sorted(self.design.puzzle.linked - links) for ban in self._bans(*link)]
        remark = f"Gone with its link: {'; '.join(bans)}. Undo brings it back." if bans else ""
        self.design.apply(lambda puzzle: editing.set_links(puzzle, links), remark)

    def set_icon(self, number: int, icon: str | None) -> None:
        self.design.edit(editing.set_camp_icon, number, icon)

    def edit_for(self, row: int, _column: int, text: str) -> Edit:
        if row == len(self.names):
            return lambda puzzle: editing.add_camp(puzzle, text)
        return lambda puzzle: editing.rename_camp(puzzle, row, text)

    def erase(self) -> None:
        if self.place[1] == NAME:
            self._select()
            self.design.remove_selected()

    def _bans(self, one: int, other: int) -> list[str]:
        puzzle, link = self.design.puzzle, link_between(one, other)
        return [rule.sentence(puzzle.camps) for rule in puzzle.rules if isinstance(rule, LinkBan) and rule.link == link]

    def _select(self) -> None:
        self.design.select(self.place[0] if self.place[0] < len(self.names) else None)
