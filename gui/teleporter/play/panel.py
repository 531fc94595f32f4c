"""The side panel in Play: the score, the conflicts and the swaps made."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QAction, QColor
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from core.errors import printable
from core.numbers import counted
from core.teleporter import Puzzle, Solution
from core.teleporter.model.words import swap_words
from gui.kit.layouts import STRETCH, column, frame, row, scrolling
from gui.kit.text import Line, as_tooltip, clipped, heading, label
from gui.kit.theme import theme
from gui.kit.widgets import LazyPanel, tool
from gui.services.job_bar import JobBar
from gui.teleporter.board.conflict_list import ConflictList
from gui.teleporter.play.mode import Play

_LONGEST_DESCRIPTION = 240
_TALLEST_CONFLICTS = 150


class PlayPanel(LazyPanel):
    def __init__(self, play: Play, swaps_to_go: QAction) -> None:
        super().__init__()
        self._play = play
        self._puzzle: Puzzle | None = None
        self.solution: Solution | None = None  # from the start
        self._title, self._description = Line("title"), label(role="muted", wrap=True)
        self.made, self.to_go, self.par = label(role="title"), label(role="gold"), Line("muted")
        self._conflicts = ConflictList()
        self._conflict_area = scrolling(frame(column(self._conflicts, STRETCH, spacing=0)))
        self.history = QListWidget()
        self.history.setAccessibleName("Swaps made")
        self.history.setUniformItemSizes(True)
        self.history.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.history.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.history.currentRowChanged.connect(play.go_to_swap, Qt.ConnectionType.QueuedConnection)
        score = frame(
            column(row(self.made, 4, self.to_go, STRETCH, tool(swaps_to_go)), self.par, margin=(12, 8), spacing=0),
            "card",
        )
        parts = self._title, self._description, 4, score, JobBar(play.advisor.jobs), 6, heading("Never in one camp")
        self.setLayout(
            column(*parts, self._conflict_area, 6, heading("Swaps"), self.history, margin=(14, 12), spacing=6)
        )
        play.changed.connect(self.invalidate)
        play.games.watch(self.invalidate)

    def refresh(self) -> None:
        play, game = self._play, self._play.game
        if game.puzzle != self._puzzle:
            self._puzzle = puzzle = game.puzzle
            words = " ".join(puzzle.description.split())
            self._title.setText(puzzle.title)
            self._description.setText(clipped(words, _LONGEST_DESCRIPTION))
            self._description.setToolTip(as_tooltip(words) if len(words) > _LONGEST_DESCRIPTION else "")
            self._description.setVisible(bool(words))
            self._conflicts.show_puzzle(puzzle)
        self._conflict_area.setFixedHeight(min(self._conflicts.height(), _TALLEST_CONFLICTS))
        self.made.setText(counted(len(game.swaps), "swap"))
        plan = play.advisor.plan
        self.to_go.setVisible(play.shows_swaps_to_go)
        self.to_go.setText("… to go" if plan is None else "no way on" if plan.moves is None else f"{plan.moves} to go")
        self.par.setText(self._par_words() + (f" · your best is {play.best}" if play.best else ""))
        self._list_swaps()

    def _par_words(self) -> str:
        if self.solution is None:
            return "Working out the fewest…"
        if self.solution.status == "gave_up":
            return f"It takes at least {self.solution.lower_bound}"
        return "It cannot be solved" if self.solution.moves is None else f"The fewest is {self.solution.moves}"

    def _list_swaps(self) -> None:
        game, history = self._play.game, self.history
        swaps = (f"{k}   {swap_words(game.puzzle, swap)}" for k, swap in enumerate(self._play.line_of_play(), 1))
        lines = ["Start", *map(printable, swaps)]
        with QSignalBlocker(history):
            while history.count() > len(lines):
                history.takeItem(history.count() - 1)
            for k, line in enumerate(lines):
                item = history.item(k) or QListWidgetItem(history)
                item.setText(line)
                item.setToolTip(as_tooltip(line))
                undone = k > len(game.swaps)
                item.setData(Qt.ItemDataRole.ForegroundRole, QColor(theme().faint) if undone else None)
            history.setCurrentRow(len(game.swaps))
        history.scrollToItem(history.currentItem())
