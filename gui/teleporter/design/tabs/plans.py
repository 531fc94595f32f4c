"""The Plans tab: one plan's swaps in an order that can be played, and where another plan differs."""

from typing import NamedTuple

from PySide6.QtGui import QAction, QFocusEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QWidget

from core.numbers import counted
from core.teleporter.model.game import Game
from core.teleporter.model.swaps import swap_words
from core.teleporter.survey.plans import Measures, Plan
from gui.kit.layouts import column, frame, row
from gui.kit.text import Line
from gui.kit.widgets import tool
from gui.teleporter.design.mode import Design, PlanPreview
from gui.teleporter.design.table.cells import CellLook
from gui.teleporter.design.table.view import CellTable
from gui.teleporter.surveyor import Surveyor


class _Step(NamedTuple):
    plan: int
    place: int
    differs: bool


class SwapList(CellTable):
    """The board shows the state after the swap that is chosen, until the focus leaves."""

    whole_rows = True

    def __init__(self, design: Design) -> None:
        super().__init__("Swaps of the plan", 40, headed=False)
        self._design = design
        self._plans: tuple[Plan, ...] = ()
        self._lines: list[_Step | str] = []
        self.show_size(0, 2)
        self.stretch(1)
        self.moved.connect(self._preview)

    def widths(self) -> dict[int, float]:
        return {0: 38}

    def show_plan(self, plans: tuple[Plan, ...], shown: int, other: int | None) -> None:
        self._plans, self._lines = plans, []
        if plans:
            own = () if other is None else plans[shown].not_in(plans[other])
            self._lines += [_Step(shown, place, place in own) for place in range(len(plans[shown].swaps))]
        if plans and other is not None:
            self._lines.append(f"Plan {other + 1} has instead")
            self._lines += [_Step(other, place, True) for place in plans[other].not_in(plans[shown])]
        self.show_size(len(self._lines), 2)
        self._tell_if_seen()
        if self._design.preview:
            self._preview()

    def cell(self, row: int, column: int) -> CellLook:
        line = self._lines[row] if row < len(self._lines) else ""
        if isinstance(line, str):
            return CellLook(line * column, ink="muted")
        if column == 0:
            return CellLook(f"{line.place + 1:\u2007>2}", ink="accent" if line.differs else "muted")
        puzzle, plan = self._design.puzzle, self._plans[line.plan]
        way = " and ".join(puzzle.camps[camp] for camp, _ in plan.steps[line.place])
        setback = line.place in plan.setbacks
        return CellLook(
            swap_words(puzzle, plan.swaps[line.place]),
            note=f"{'Setback, between' if setback else 'Between'} {way}",
            note_ink="gold" if setback else "muted",
            tag=f"ONLY IN {line.plan + 1}" if line.differs else "",
        )

    def press(self, _row: int, _column: int) -> None:
        self._preview()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._tell_if_seen()

    def _tell_if_seen(self) -> None:
        if self._plans and self.isVisible():
            self._design.plan_shown.emit()

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._design.show_preview(None)

    def _preview(self) -> None:
        line = self._lines[self.place[0]] if self._lines and self.hasFocus() else ""
        if isinstance(line, str):
            self._design.show_preview(None)
            return
        puzzle, swaps = self._design.puzzle, self._plans[line.plan].swaps[: line.place + 1]
        caption = f"Plan {line.plan + 1}, after swap {line.place + 1}: {swap_words(puzzle, swaps[-1])}"
        self._design.show_preview(PlanPreview(Game(puzzle, swaps), swaps[-1], caption))


class PlansTab(QWidget):
    def __init__(self, design: Design, surveyor: Surveyor, steppers: list[QAction]) -> None:
        super().__init__()
        self._surveyor = surveyor
        self._character: Measures | None = None
        self._shown = 0
        self.position, self.list, self.other = Line("strong"), SwapList(design), QComboBox()
        self.other.setAccessibleName("Plan to compare with")
        self.other.setMinimumContentsLength(len("Against plan 20"))
        self.other.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.other.activated.connect(self._show)
        self.setFocusProxy(self.list)
        self._arrows = frame(row(*map(tool, steppers), spacing=0))
        top = row(self._arrows, 6, self.position, self.other, margin=(6, 0), spacing=0)
        top.addStrut(self.other.sizeHint().height())
        self.setLayout(column(top, self.list, margin=(4, 6), spacing=4))

    def refresh(self) -> None:
        findings = self._surveyor.findings
        measures = findings.measures if findings else None
        if measures is None or measures != self._character:
            self._character, self._shown = measures, 0
            self._offer_others(1)

    def step(self, by: int) -> None:
        """The plan that is left becomes the one to compare with."""
        if self._character and (count := len(self._character.examples)) > 1:
            left, self._shown = self._shown, (self._shown + by) % count
            self._offer_others(left)

    def _offer_others(self, chosen: int) -> None:
        self.other.clear()
        for number in range(len(self._character.examples) if self._character else 0):
            if number != self._shown:
                self.other.addItem(f"Against plan {number + 1}", number)
        self.other.setCurrentIndex(self.other.findData(chosen))
        for each in (self._arrows, self.other):
            each.setVisible(self.other.count() > 0)
        self._show()

    def _show(self) -> None:
        measures, findings = self._character, self._surveyor.findings
        self.list.show_plan(measures.examples if measures else (), self._shown, self.other.currentData())
        if findings and findings.solution.status == "unsolvable":
            self.position.setText("There is no solution, and so no plan")
        elif measures is None or not measures.examples:
            self.position.setText("Looking for plans…" if self._surveyor.jobs.busy else "No plan is known")
        elif measures.plans == 1:
            self.position.setText(f"The only plan, with {counted(measures.setbacks, 'setback')}")
        else:
            listed = len(measures.examples)
            self.position.setText(f"Plan {self._shown + 1} of {'the first ' * (listed < measures.plans)}{listed}")
