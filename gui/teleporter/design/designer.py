"""Design, as the page sees it: a mode for the board, a panel, and their actions."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from core.document import Document
from core.teleporter import Puzzle
from core.teleporter.design import editing
from core.teleporter.design.generator import hardest_goal
from core.teleporter.model.checks import refuse_unfinished
from gui.kit.layouts import STRETCH, column, divider, frame, row
from gui.kit.widgets import segments, tool
from gui.page import Page
from gui.services.job_bar import JobBar
from gui.teleporter.design.figures import Figures
from gui.teleporter.design.generate_dialog import GenerateDialog
from gui.teleporter.design.mode import Design
from gui.teleporter.design.panel import DesignPanel
from gui.teleporter.surveyor import Surveyor


class Designer(QObject):
    wanted = Signal()  # the page should switch to Design

    def __init__(
        self, page: Page, puzzles: Document[Puzzle], surveyor: Surveyor, open_puzzle: Callable[..., bool]
    ) -> None:
        super().__init__(page)
        self._page, self._puzzles, self._surveyor, self._open = page, puzzles, surveyor, open_puzzle
        self._generating = page.new_jobs("core.teleporter.design.generator")
        make = page.make
        self.mode = mode = Design(self, puzzles, make.attempt)

        self._sides = make.choice(["Start", "Goal"], lambda k: mode.show_goal(bool(k)), 0, ["Alt+1", "Alt+2"])
        add_camp = make.plain("Add a camp", mode.add_camp, "Ctrl+Shift+A", "plus-box-outline", "Camp")
        add_item = make.plain("Add an item", mode.add_item, "Ctrl+I", "plus-circle-outline", "Item")
        hardest = make.plain("Hardest goal", self._find_hardest_goal, "Ctrl+Shift+G", "image-filter-hdr")
        generate = make.plain("Generate…", self._ask_to_generate, "Ctrl+G", "dice-multiple-outline")
        self.new = make.plain("New puzzle", self._new_puzzle, "Ctrl+N", "file-plus-outline")
        self.file_entries = [self.new, generate]
        self.view_entries = self._sides
        self.edit_entries = [
            add_camp,
            add_item,
            make.plain("Remove what is selected", mode.remove_selected, "Del", "trash-can-outline"),
            hardest,
            make.plain("Count all states", surveyor.count_all),
        ]

        self.figures = Figures(surveyor.count_all)
        progress = frame(column(JobBar(surveyor.jobs), JobBar(self._generating), spacing=4))
        self.panel = DesignPanel(mode, self.figures, progress, [hardest, generate])
        self.tools = frame(row(divider(), tool(add_camp, text=True), tool(add_item, text=True), STRETCH, spacing=1))
        self.under_board = segments(self._sides)
        puzzles.watch(self._generating.cancel)
        surveyor.changed.connect(self._show_findings)

    def set_active(self, on: bool) -> None:
        for action in [*self.edit_entries, *self._sides]:
            action.setEnabled(on)
        self.under_board.setVisible(on)

    def finish_typing(self) -> None:
        self.panel.commit_typing()

    def value_as_typed(self) -> Puzzle:
        return self._puzzles.value

    def take_text(self, _text: str) -> bool:
        """True if a text that is no puzzle was a cast, and has been brought in."""
        return False

    def _new_puzzle(self) -> None:
        if self._open(editing.new_puzzle(), "Untitled"):
            self.wanted.emit()

    def _ask_to_generate(self) -> None:
        def take(puzzle: Puzzle) -> None:
            self._open(puzzle, puzzle.title, made=True, unsaved=True)

        GenerateDialog(self._page, self._generating, take).open()

    def _find_hardest_goal(self) -> None:
        refuse_unfinished(self._puzzles.value, "The hardest goal needs a valid start")
        self._generating.start(hardest_goal, self._puzzles.value, then=self._puzzles.change)

    def _show_findings(self) -> None:
        self.figures.show_findings(self._puzzles.value, self._surveyor.findings, busy=self._surveyor.jobs.busy)
