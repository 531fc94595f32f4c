"""The Rules tab: a table to tick conflicts in, and every rule as a sentence with its effect."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent, QMouseEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from core.teleporter.design import rule_editing
from core.teleporter.looks.icons import attribute_icons
from core.teleporter.model.faults import start_faults
from core.teleporter.model.rules import Rule, fold
from core.teleporter.model.warnings import warning_about_rule
from core.teleporter.survey.effects import RuleEffect
from gui.kit.layouts import STRETCH, column, frame, row, scrolling
from gui.kit.text import RIGHT, ElidedLabel
from gui.kit.timers import single_shot
from gui.kit.widgets import button
from gui.teleporter.design.mode import Design, Edit
from gui.teleporter.design.table.cells import CellLook, wrapped_height
from gui.teleporter.design.table.view import SIDEWAYS_BAR, CellTable, keep_room_for_scroll_bar
from gui.teleporter.design.tabs.pairs import PairTable
from gui.teleporter.design.tabs.rule_menus import menu_to_add, menu_to_change
from gui.teleporter.surveyor import Surveyor
from resources.levels import level_of

SENTENCE, REMOVE = range(2)
_BIN_WIDTH = 32


class ConflictTable(PairTable):
    """The attributes, and which of them conflict."""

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


class RuleEffectList(CellTable):
    whole_rows = True

    def __init__(self, design: Design) -> None:
        super().__init__("Rules", headed=False)
        self._design = design
        self._effects: Sequence[RuleEffect] = ()
        self._blamed: Sequence[Rule] = ()
        self._waiting, self._second_click = "", False
        self.show_size(0, 2)
        self.stretch(SENTENCE)
        self.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)

    def widths(self) -> dict[int, float]:
        return {REMOVE: _BIN_WIDTH}

    def heights(self) -> list[float]:
        """With room for every note and tag, so that no row moves as its effect comes in."""
        puzzle, width = self._design.puzzle, self.viewport().width() / self.scale - _BIN_WIDTH

        def fullest(rule: Rule) -> CellLook:
            note, tag = ("…\n…", "IDLE GUARD") if rule.guard else ("…", "CAUSE")
            return CellLook(rule.sentence(puzzle.camps), rule.icon, note=note, tag=tag, wraps=True)

        return [wrapped_height(fullest(rule), width) for rule in puzzle.rules]

    def show_effects(self, effects: Sequence[RuleEffect], waiting: str) -> None:
        """`waiting` stands for those that are not known."""
        cause = self._design.cause()
        self._effects, self._waiting, self._blamed = effects, waiting, cause.rules if cause else ()
        self.show_size(len(self._design.puzzle.rules), 2)

    def cell(self, row: int, column: int) -> CellLook:
        if row >= len((puzzle := self._design.puzzle).rules):
            return CellLook()
        rule = puzzle.rules[row]
        if column == REMOVE:
            return CellLook(glyph="trash-can-outline", ink="muted", size=17, tip="Remove this rule")
        cell = CellLook(rule.sentence(puzzle.camps), rule.icon, note=self._waiting, note_ink="faint", wraps=True)
        if rule in self._blamed:
            cell = cell._replace(ink="bad", tag="CAUSE")
        if (warning := warning_about_rule(puzzle, rule)) and not level_of(puzzle):
            return cell._replace(glyph="alert", note=warning, note_ink="gold")
        if row >= len(self._effects):
            return cell
        effect, cell = self._effects[row], cell._replace(note_ink="muted")
        if effect.idle:
            return cell._replace(ink="muted", note="Without this nothing changes", tag="IDLE")
        note = f"Without this: {effect.change}"
        if effect.guard and effect.guard.idle:
            return cell._replace(note=f"{note}\nWithout its guard nothing changes", tag="IDLE GUARD")
        return cell._replace(note=f"{note}\nWithout its guard: {effect.guard.change}" if effect.guard else note)

    def press(self, row: int, column: int) -> None:
        if column == REMOVE:
            self.erase()
        else:
            corner = self.box(row, SENTENCE).bottomLeft() + QPoint(28, 0)
            menu_to_change(self, self._design, row).popup(self.viewport().mapToGlobal(corner))

    def erase(self) -> None:
        self._design.edit(rule_editing.remove_rule, self.place[0])

    def mouseDoubleClickEvent(self, _event: QMouseEvent) -> None:
        self._second_click = True

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """After a rule is removed the next one is under the pointer, and a double click must not take it too."""
        if not self._second_click:
            super().mouseReleaseEvent(event)
        self._second_click = False

    def contextMenuEvent(self, _event: QContextMenuEvent) -> None:
        if self.rows:
            self.press(self.place[0], SENTENCE)


class DesignRulesTab(QWidget):
    """The table and the list scroll as one, so that in a short window neither is squeezed by the other."""

    def __init__(self, design: Design, surveyor: Surveyor) -> None:
        super().__init__()
        self._design, self._surveyor = design, surveyor
        self.table, self.list = ConflictTable(design), RuleEffectList(design)
        self.setFocusProxy(self.table)
        self._add = button("Add a rule", self.ask_for_rule, "quiet", "plus")
        self._hint = ElidedLabel("muted", RIGHT)
        top = row(self._add, self._hint, margin=(6, 0))
        self._spacer = QWidget()
        parts = column(self.table, top, self.list, STRETCH, margin=4, spacing=4)
        self._content = frame(row(parts, self._spacer, spacing=0))
        self.area = scrolling(self._content)
        keep_room_for_scroll_bar(self.area)
        self.area.verticalScrollBar().valueChanged.connect(self._fit_heights)
        refit = single_shot(self, 0, self._fit_heights)  # once the rows have been wrapped to a new width
        self.list.horizontalHeader().sectionResized.connect(lambda: refit.start())
        self.setLayout(column(self.area))
        for grid in (self.table, self.list):
            grid.moved.connect(partial(self._reveal_cursor, grid))

    def refresh(self) -> None:
        findings = self._surveyor.findings
        effects = findings.effects if findings else ()
        waiting = "Without this: …" if self._surveyor.jobs.busy else "Its effect is not known yet"
        if start_faults(self._design.puzzle):
            waiting = "Its effect shows once the start breaks no rule"
        elif findings and findings.solution.moves == 0:  # all would be idle, through no fault of theirs
            effects, waiting = (), "Its effect shows once there is a goal to reach"
        self.table.effects = {effect.rule: effect for effect in effects}
        self.table.refresh()
        self.list.show_effects(effects, waiting)
        self._hint.setText("Click a rule to change or guard it" if self.list.rows else "")
        self._add.setEnabled(bool(self.table.names))
        self._fit_heights()

    def ask_for_rule(self) -> None:
        self.area.ensureWidgetVisible(self._add, 0, 0)
        menu_to_add(self, self._design).popup(self._add.mapToGlobal(self._add.rect().bottomLeft()))

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._fit_heights()

    def _fit_heights(self) -> None:
        """A table that is higher than the tab scrolls by itself, under its headings, and leaves the list in sight."""
        whole = self.table.full_height + SIDEWAYS_BAR
        self.table.setFixedHeight(
            whole if whole + self._add.sizeHint().height() <= self.height() else self.height() * 2 // 3
        )
        self.list.setFixedHeight(self.list.full_height)
        # When a rule goes, what is in sight must not slide under the pointer.
        scrolled = self.area.verticalScrollBar().value()
        self._spacer.setFixedSize(0, scrolled and scrolled + self.area.viewport().height())

    def _reveal_cursor(self, grid: CellTable) -> None:
        box = grid.box(*grid.place).translated(grid.pos() + grid.viewport().pos())
        self.area.ensureVisible(0, box.center().y(), 0, box.height() // 2)
