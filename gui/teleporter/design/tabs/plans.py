"""The Plans tab: one plan's swaps in an order that can be played, and where another plan differs."""

from typing import NamedTuple

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QComboBox, QWidget

from core.numbers import counted
from core.teleporter.model.swaps import swap_words
from core.teleporter.survey.plans import Measures, Plan
from gui.kit.layouts import column, frame, row
from gui.kit.text import ElidedLabel
from gui.kit.widgets import tool
from gui.teleporter.board.feedback import Feedback, Mark
from gui.teleporter.design.mode import Design, Preview
from gui.teleporter.design.table.cells import CellLook
from gui.teleporter.design.tabs.previews import PreviewList
from gui.teleporter.surveyor import Surveyor


class _Step(NamedTuple):
    plan: int
    place: int
    differs: bool


class PlanSwapList(PreviewList):
    """The board shows the state after the swap that is chosen, until the focus leaves."""

    def __init__(self, design: Design) -> None:
        super().__init__("Swaps of the plan", design)
        self._plans: tuple[Plan, ...] = ()
        self._lines: list[_Step | str] = []
        self.show_size(0, 2)
        self.stretch(1)

    def widths(self) -> dict[int, float]:
        return {0: 38}

    def show_plan(self, plans: tuple[Plan, ...], shown: int, other: int | None) -> None:
        self._plans, self._lines = plans, []
        if plans:
            own = () if other is None else plans[shown].not_in(plans[other])
            self._lines += [_Step(shown, place, place in own) for place in range(len(plans[shown].swaps))]
        if plans and other is not None:
            self._lines.append(f"In place of the marked swaps, plan {other + 1} has")
            self._lines += [_Step(other, place, True) for place in plans[other].not_in(plans[shown])]
        self.show_rows(len(self._lines), 2)

    def cell(self, row: int, column: int) -> CellLook:
        line = self._lines[row] if row < len(self._lines) else ""
        if isinstance(line, str):
            return CellLook(line * column, ink="muted")
        if column == 0:
            tip = "The other plan does not make this swap" * line.differs
            return CellLook(f"{line.place + 1:\u2007>2}", ink="muted", lit=line.differs, tip=tip)
        puzzle, plan = self.design.puzzle, self._plans[line.plan]
        way = " and ".join(puzzle.camps[camp] for camp, _ in plan.steps[line.place])
        setback = line.place in plan.setbacks
        return CellLook(
            swap_words(puzzle, plan.swaps[line.place]),
            note=f"{'Setback, between' if setback else 'Between'} {way}",
            note_ink="gold" if setback else "muted",
        )

    def preview(self) -> Preview | None:
        line = self._lines[self.place[0]] if self._lines and self.hasFocus() else ""
        if isinstance(line, str):
            return None
        swaps = self._plans[line.plan].swaps[: line.place + 1]
        caption = f"Plan {line.plan + 1}, after swap {line.place + 1}: {swap_words(self.design.puzzle, swaps[-1])}"
        return Preview(Feedback(dict.fromkeys(swaps[-1], Mark.TARGET), {}, caption, "gold"), swaps)


class PlansTab(QWidget):
    def __init__(self, design: Design, surveyor: Surveyor, steppers: list[QAction]) -> None:
        super().__init__()
        self._surveyor = surveyor
        self._measures: Measures | None = None
        self._shown = 0
        self.position, self.list, self.other = ElidedLabel("strong"), PlanSwapList(design), QComboBox()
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
        if measures is None or measures != self._measures:
            self._measures, self._shown = measures, 0
            self._offer_others(None)

    def step(self, by: int) -> None:
        """In a comparison, the plan that is left becomes the one to compare with."""
        if self._measures and (count := len(self._measures.examples)) > 1:
            left, self._shown = self._shown, (self._shown + by) % count
            self._offer_others(None if self.other.currentData() is None else left)

    def _offer_others(self, chosen: int | None) -> None:
        self.other.clear()
        self.other.addItem("Not compared")
        for number in range(len(self._measures.examples) if self._measures else 0):
            if number != self._shown:
                self.other.addItem(f"Against plan {number + 1}", number)
        self.other.setCurrentIndex(0 if chosen is None else self.other.findData(chosen))
        for each in (self._arrows, self.other):
            each.setVisible(self.other.count() > 1)
        self._show()

    def _show(self) -> None:
        measures, findings = self._measures, self._surveyor.findings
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
