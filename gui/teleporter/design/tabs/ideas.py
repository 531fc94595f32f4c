"""The Ideas tab: what players must find and what they can skip, or else why the puzzle is impossible."""

from typing import NamedTuple

from PySide6.QtCore import QEvent, QModelIndex
from PySide6.QtGui import QFocusEvent, QHelpEvent
from PySide6.QtWidgets import QWidget

from core.numbers import counted
from core.teleporter import Puzzle
from core.teleporter.design.findings.results import SurveyResults
from core.teleporter.design.findings.skips import Skip, skips
from core.teleporter.model.rules import fold
from core.teleporter.model.swaps import listed
from core.teleporter.reasons.explanation import PuzzleExplanation
from core.teleporter.reasons.ideas import MOST_EXTRA_SWAPS
from core.teleporter.reasons.lessons import Idea, Telling
from gui.kit.layouts import column
from gui.kit.text import ElidedLabel
from gui.teleporter.board.feedback import Feedback, Ghost, Mark
from gui.teleporter.design.mode import Design, Preview
from gui.teleporter.design.table.cells import CellLook, wrapped_height
from gui.teleporter.design.table.view import Index
from gui.teleporter.design.tabs.previews import PreviewList
from gui.teleporter.surveyor import Surveyor

_LONGEST_CAPTION = 130


class Finding(NamedTuple):
    look: CellLook
    preview: Preview | None = None


class FindingList(PreviewList):
    """The board shows the row that is pointed at, by the mouse or by the keys."""

    def __init__(self, design: Design) -> None:
        super().__init__("Ideas", design)
        self.findings: list[Finding] = []
        self._about = design.puzzle
        self._pointed: int | None = None
        self.show_size(0, 1)
        self.stretch(0)
        self.setMouseTracking(True)
        self.entered.connect(self._point_at)
        self.viewportEntered.connect(self._point_at)

    def show_findings(self, findings: list[Finding]) -> None:
        if (findings, self.design.puzzle) != (self.findings, self._about):
            self.findings, self._about = findings, self.design.puzzle
            self.show_rows(len(findings), 1)
            self.show_preview()

    def cell(self, row: int, _column: int) -> CellLook:
        if not 0 <= row < len(self.findings):
            return CellLook()
        look, preview = self.findings[row]
        return look._replace(wraps=True, ink="accent" if preview and row == self._pointed else look.ink)

    def heights(self) -> list[float]:
        return [wrapped_height(self.cell(row, 0), self.viewport().width() / self.scale) for row in range(self.rows)]

    def preview(self) -> Preview | None:
        """The focus may come before a list that was hidden has caught up with the puzzle."""
        row = self._pointed if self._about == self.design.puzzle else None
        return self.findings[row].preview if row is not None and row < len(self.findings) else None

    def shows_cursor(self) -> bool:
        return self.hasFocus() and self._pointed in (None, self.place[0])

    shows_selection = shows_cursor

    def currentChanged(self, current: Index, previous: Index) -> None:
        if self.hasFocus():
            self._pointed = max(current.row(), 0)
        super().currentChanged(current, previous)

    def focusInEvent(self, event: QFocusEvent) -> None:
        super().focusInEvent(event)
        self._point_at(self.currentIndex())

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        self._point_at()

    def viewportEvent(self, event: QEvent) -> bool:
        """A tooltip that only repeats its row would cover the next ones."""
        if isinstance(event, QHelpEvent) and not self.cell(self.rowAt(event.y()), 0).tip:
            return True
        return super().viewportEvent(event)

    def leaveEvent(self, _event: QEvent) -> None:
        self._point_at()

    def _point_at(self, index: QModelIndex | None = None) -> None:
        self._pointed = None if index is None else max(index.row(), 0)
        self.show_preview()
        self.viewport().update()


class IdeasTab(QWidget):
    def __init__(self, design: Design, surveyor: Surveyor) -> None:
        super().__init__()
        self._design, self._surveyor = design, surveyor
        self.title, self.list = ElidedLabel("strong"), FindingList(design)
        self.setFocusProxy(self.list)
        self.setLayout(column(column(self.title, margin=(8, 5)), self.list, margin=(4, 6), spacing=2))

    def refresh(self) -> None:
        title, findings = self._content()
        self.title.setText(title)
        self.list.show_findings(findings)

    def _content(self) -> tuple[str, list[Finding]]:
        design, known = self._design, self._surveyor.findings
        if not design.puzzle.items:
            return "There are no items yet", []
        if faults := design.faults():
            rows = [Finding(CellLook(f"{fault.objection.reason}.", "alert"), fault.preview()) for fault in faults]
            return "Point at a fault to see it on the board", rows
        if known and known.solution.status == "unsolvable":
            cause = design.cause()
            return "There is no solution", [Finding(CellLook(cause.sentence(design.puzzle), "alert"))] if cause else []
        if not (known and known.explanation and known.explanation.ideas is not None):
            return "Looking for ideas…" if self._surveyor.jobs.busy else "Its ideas are out of reach", []
        ideas = known.explanation.ideas
        title = f"{counted(len(ideas), 'idea')} in every shortest solution" if ideas else "It has no ideas"
        return title, _ideas(design.puzzle, known.explanation) + _skips(design.puzzle, known)


def _ideas(puzzle: Puzzle, explanation: PuzzleExplanation) -> list[Finding]:
    if not explanation.ideas:
        return [Finding(CellLook(explanation.lesson or "No one detour is in every shortest solution."))]
    par = explanation.solution.moves or 0
    return [_idea(puzzle, par, idea, is_crux=k == 0) for k, idea in enumerate(explanation.ideas)]


def _idea(puzzle: Puzzle, par: int, idea: Idea, *, is_crux: bool) -> Finding:
    rules = [f"“{rule.sentence(puzzle.camps)}”" for rule in idea.rules or ()]
    forced = "" if idea.rules is None else f"Forced by {listed(rules) or 'links, seats or several rules together'}"
    note = f"Forced by {len(rules)} rules" if len(rules) > 1 else forced
    avoided = ""
    if idea.extra_swaps and idea.extra_swaps <= MOST_EXTRA_SWAPS:
        avoided = f"A win in {par + idea.extra_swaps} swaps can skip it"
    whole, brief = (" ".join(f"{part}." for part in (cause, avoided) if part) for cause in (forced, note))
    caption = whole if len(whole) <= _LONGEST_CAPTION else brief
    sentence = idea.sentence(puzzle, puzzle.start, Telling.LISTED)
    look = CellLook(sentence, "lightbulb-on" if is_crux else "lightbulb-outline", note=note, tag="CRUX" * is_crux)
    movers = [item for item in idea.items if puzzle.start[item] != idea.target]
    ghost = Ghost(movers[0], idea.target) if movers and idea.target is not None else None
    cards = dict.fromkeys(idea.items, Mark.HINT)
    feedback = Feedback(cards, {idea.camp: Mark.HINT}, caption, "gold", ghost=ghost)
    return Finding(look._replace(tip="" if caption == whole else f"{sentence} {whole}"), Preview(feedback))


def _skips(puzzle: Puzzle, known: SurveyResults) -> list[Finding]:
    par, ideas = known.solution.moves, known.ideas

    def finding(skip: Skip) -> Finding:
        sentence, icon = skip.sentence(par or 0), "lock-outline" if skip.extra_swaps is None else "debug-step-over"
        if skip.guarded is None:
            return Finding(CellLook(sentence, icon), _idea(puzzle, par or 0, ideas[0], is_crux=True).preview)
        rule = skip.guarded.sentence(puzzle.camps)
        marks = dict.fromkeys(map(fold, skip.guarded.attributes), Mark.FOE)
        marks[fold(skip.guarded.guard or "")] = Mark.GUARD
        cards = {k: marks[key] for k, item in enumerate(puzzle.items) if (key := fold(item.attribute)) in marks}
        return Finding(CellLook(sentence, icon, note=rule), Preview(Feedback(cards, caption=rule)))

    found = list(map(finding, skips(par, ideas, known.effects))) if par else []
    return [Finding(CellLook("Just above par", ink="muted")), *found] if found else []
