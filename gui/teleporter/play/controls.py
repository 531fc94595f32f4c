"""Play's actions and its part of the toolbar."""

from gui.kit.actions import Actions
from gui.kit.icons import set_icon
from gui.kit.layouts import STRETCH, divider, frame, row
from gui.kit.widgets import tool
from gui.teleporter.play.mode import Play


class PlayControls:
    def __init__(self, play: Play, make: Actions) -> None:
        self._play = play
        restart = make.plain("Restart", play.restart, "Ctrl+R", "restart")
        hint = make.plain("Hint", play.hint, "H", "lightbulb-on-outline")
        self._solve = make.plain("Solve or pause", play.toggle_solve, "S", "play", "Solve")
        step = make.plain("One step of the solution", play.step, "N", "step-forward")
        self.swaps_to_go = make.switch(
            "Show swaps to go", play.show_swaps_to_go, "T", "flag-checkered", on=play.shows_swaps_to_go
        )
        self.entries = [restart, hint, self._solve, step, self.swaps_to_go]
        solve = tool(self._solve, text=True)
        solve.setMinimumWidth(82)
        self.tools = frame(row(tool(restart), divider(), tool(hint, text=True), solve, tool(step), STRETCH, spacing=3))
        play.changed.connect(self._follow)
        play.games.watch(self._follow)

    def set_active(self, on: bool) -> None:
        for action in self.entries:
            action.setEnabled(on)

    def _follow(self) -> None:
        play = self._play
        self._solve.setIconText("Pause" if play.playing else "Resume" if play.paused else "Solve")
        set_icon(self._solve, "pause" if play.playing else "play")
