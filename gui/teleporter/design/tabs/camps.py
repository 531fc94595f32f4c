"""The Camps tab: their names, emblems and links."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from core.teleporter.design import editing
from core.teleporter.looks.icons import camp_emblems
from core.teleporter.model.puzzle import link_between
from core.teleporter.model.warnings import warning_about_camp
from gui.kit.layouts import STRETCH, column, row
from gui.kit.text import label
from gui.kit.widgets import button
from gui.teleporter.design.mode import Design, Edit
from gui.teleporter.design.table.cells import CellLook
from gui.teleporter.design.tabs.pairs import NAME, PairTable


class LinkTable(PairTable):
    relation = "Linked to"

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

    def cell(self, row: int, column: int) -> CellLook:
        if row == len(self.names) and column <= NAME:
            return (
                CellLook("New camp", ink="muted")
                if column == NAME
                else CellLook(glyph="plus", ink="muted", tip="New camp")
            )
        cell, puzzle = super().cell(row, column), self.design.puzzle
        if column == NAME and row < len(puzzle.camps) and (warning := warning_about_camp(puzzle, row)):
            return cell._replace(glyph="alert", ink="gold", size=15, tip=warning)
        return cell

    def badge(self, number: int) -> CellLook:
        return CellLook(glyph=self._emblems[number], camp=number)

    def tick_box(self, one: int, other: int) -> CellLook:
        pair = f"{self.names[one]} and {self.names[other]}"
        if one == other:
            return CellLook(glyph="circle-small", ink="faint")
        if link_between(one, other) not in self.design.puzzle.linked:
            return CellLook(box="off", tip=f"{pair} are not linked")
        bans = self._bans(one, other)
        return CellLook(
            glyph="cancel" if bans else "check-bold", box="on", tip=". ".join([f"{pair} are linked", *bans])
        )

    def toggle(self, one: int, other: int) -> None:
        if one != other:
            self.relink(self.design.puzzle.linked ^ {link_between(one, other)})

    def relink(self, links: frozenset[tuple[int, int]]) -> None:
        bans = [ban for link in sorted(self.design.puzzle.linked - links) for ban in self._bans(*link)]
        notice = f"Gone with its link: {'; '.join(bans)}. Undo brings it back." if bans else ""
        self.design.apply(lambda puzzle: editing.set_links(puzzle, links), notice)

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
        return [rule.sentence(puzzle.camps) for rule in puzzle.rules if rule.camps == link]

    def _select(self) -> None:
        self.design.select(self.place[0] if self.place[0] < len(self.names) else None)


class CampsTab(QWidget):
    def __init__(self, design: Design) -> None:
        super().__init__()
        self.table = LinkTable(design)
        self.setFocusProxy(self.table)
        self.refresh = self.table.refresh
        shapes = [button(shape.capitalize(), partial(self._link_as, shape)) for shape in editing.LINK_SHAPES]
        presets = row(label("Link as", "muted"), *shapes, STRETCH, margin=(8, 0), spacing=5)
        self.setLayout(column(presets, self.table, margin=(4, 8), spacing=4))

    def _link_as(self, shape: str) -> None:
        self.table.relink(frozenset(editing.shaped_links(shape, len(self.table.names))))
