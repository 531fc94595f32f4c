"""Play's side panel, and its actions and toolbar."""

from PySide6.QtGui import QHideEvent, QShowEvent
from PySide6.QtWidgets import QWidget

from core.numbers import counted
from core.teleporter import Solution
from core.teleporter.survey.analysis import swaps_needed
from gui.kit.actions import Actions
from gui.kit.icons import set_icon
from gui.kit.layouts import STRETCH, column, divider, frame, row, scrolling
from gui.kit.text import ElidedLabel, as_tooltip, clipped, heading, label
from gui.kit.timers import single_shot
from gui.kit.widgets import LazyPanel, tool
from gui.services.job_bar import JobBar
from gui.teleporter.board.feedback import Feedback
from gui.teleporter.board.rule_legend import RuleLegend
from gui.teleporter.play.mode import Play
from gui.teleporter.play.review import REVIEW_ICON
from gui.teleporter.play.swap_list import SwapList

_LONGEST_DESCRIPTION = 240
_FIRST_LOOK_MS = 600  # after which the first hint is made ready


class PlayPanel(LazyPanel):
    def __init__(self, play: Play, controls: "PlayControls", header: QWidget) -> None:
        super().__init__()
        self._play = play
        self._first_look = single_shot(self, _FIRST_LOOK_MS, play.advisor.begin)
        self._title, self._description = ElidedLabel("title"), label(role="muted", wrap=True)
        self.made, self.to_go = label(role="title"), label(role="gold")
        self.par = label(role="muted", wrap=True)
        self.rules, self._rules_heading = RuleLegend(), heading("Rules")
        self._rule_area = scrolling(frame(column(self.rules, STRETCH, spacing=0)))
        self._rule_area.setMinimumHeight(1)
        self.history = SwapList(play.games, play.review)
        self._progress = frame(column(JobBar(play.advisor.jobs)))
        score = column(
            row(self.made, 4, self.to_go, STRETCH, tool(controls.swaps_to_go)), self.par, margin=(12, 8), spacing=0
        )
        titles = column(header, self._title, spacing=0)
        above = titles, self._description, 2, frame(score, "card"), 4, self._rules_heading, self._rule_area
        swaps = column(row(heading("Swaps"), STRETCH, tool(controls.review, text=True)), self.history, spacing=0)
        layout = column(*above, swaps, self._progress, JobBar(play.review.jobs), margin=(14, 12), spacing=6)
        layout.setStretchFactor(self._rule_area, 100)
        self._layout, self._swaps = layout, swaps
        self.setLayout(layout)
        self.rules.measured.connect(lambda: self._rule_area.setMaximumHeight(self.rules.height()))
        self.rules.pointed.connect(play.point_at_rule)
        play.changed.connect(self.invalidate)
        play.games.watch(self.invalidate)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._first_look.start()

    def hideEvent(self, _event: QHideEvent) -> None:
        self._first_look.stop()

    def light_rules(self, feedback: Feedback) -> None:
        down = self.rules.light(feedback.rules, broken=feedback.role == "bad")
        if down is not None and not self.rules.underMouse():
            self._rule_area.ensureVisible(0, down, 0, 24)

    def refresh(self) -> None:
        play, game = self._play, self._play.game
        words = " ".join(game.puzzle.description.split())
        self._title.setText(game.puzzle.title)
        self._description.setText(clipped(words, _LONGEST_DESCRIPTION))
        self._description.setToolTip(as_tooltip(words) if len(words) > _LONGEST_DESCRIPTION else "")
        self._description.setVisible(bool(words))
        self.rules.show_puzzle(game.puzzle)
        for part in (self._rules_heading, self._rule_area):
            part.setVisible(bool(game.puzzle.rules))
        self.made.setText(counted(len(game.swaps), "swap"))
        self.to_go.setVisible(play.shows_swaps_to_go)
        self.to_go.setText(_to_go_words(play.advisor.way_on))
        self.par.setText(_par_words(play.advisor.par) + self._best_words())
        self._progress.setVisible(play.advisor.wanted)
        # The rules take what they need first, unless there is a review to show.
        self._layout.setStretchFactor(self._swaps, 100 if play.review.open else 1)
        if play.review.open:
            self._layout.activate()  # so that the list knows its height when it scrolls to the slip
        self.history.refresh()

    def _best_words(self) -> str:
        best, unaided, _ = self._play.records.result(self._play.game.puzzle)
        return f" · your best is {best}" + " with hints" * (unaided != best) if best else ""


def _par_words(par: Solution | None) -> str:
    if par is None:
        return "Working out par…"
    if par.status == "unsolvable":
        return "It cannot be solved"
    return f"Par is {par.moves}" if par.settled else f"It takes {swaps_needed(par)}"


def _to_go_words(way: Solution | None) -> str:
    if way and way.status == "unsolvable":
        return "no way on"
    if way is None or way.upper_bound is None:
        return "… to go"
    return f"{way.moves} to go" if way.settled else f"{way.lower_bound}–{way.upper_bound} to go"


class PlayControls:
    def __init__(self, play: Play, make: Actions) -> None:
        self._play = play
        restart = make.plain("Restart", play.restart, "Ctrl+R", "restart")
        hint = make.plain("Hint", play.hint, "H", "lightbulb-on-outline")
        self._solve = make.plain("Solve or pause", play.toggle_solve, "S", "play", "Solve")
        step = make.plain("One step of the solution", play.step, "N", "step-forward", "Step")
        self.review = make.plain("Review my swaps", play.ask_for_review, "R", REVIEW_ICON, "Review")
        self.swaps_to_go = make.switch(
            "Show swaps to go", play.show_swaps_to_go, "T", "flag-checkered", on=play.shows_swaps_to_go
        )
        self.entries = [restart, hint, self._solve, step, self.review, self.swaps_to_go]
        solve = tool(self._solve, text=True)
        solve.setMinimumWidth(82)
        aids = tool(hint, text=True), solve, tool(step, text=True)
        self.tools = frame(row(tool(restart), divider(), *aids, STRETCH, spacing=3))
        play.changed.connect(self._follow)
        play.games.watch(self._follow)

    def set_active(self, on: bool) -> None:
        for action in self.entries:
            action.setEnabled(on and (action is not self.review or bool(self._play.game.swaps)))

    def _follow(self) -> None:
        play = self._play
        self._solve.setIconText("Pause" if play.playing else "Resume" if play.paused else "Solve")
        set_icon(self._solve, "pause" if play.playing else "play")
