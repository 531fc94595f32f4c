"""The Teleporter page's actions, menus and toolbar."""

from typing import TYPE_CHECKING

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QStackedWidget

from gui.kit.actions import Entries
from gui.kit.icons import set_icon
from gui.kit.layouts import STRETCH, divider, frame, row
from gui.kit.widgets import segments, tool

if TYPE_CHECKING:
    from gui.teleporter.page import TeleporterPage


class Commands:
    def __init__(self, page: "TeleporterPage", open_file: QAction) -> None:
        self._page = page
        make, play, design, board = page.make, page.play, page.design, page.board
        self.modes = make.choice(["Play", "Design"], lambda k: page.set_designing(bool(k)), 0, ["Ctrl+3", "Ctrl+4"])
        self.sides = make.choice(["Start", "Goal"], lambda k: design.show_goal(bool(k)), 0, ["Alt+1", "Alt+2"])
        self.map = make.switch("Map", page.show_map, "M", "graph-outline")
        self.swaps_to_go = make.switch(
            "Show swaps to go", play.show_swaps_to_go, "T", "flag-checkered", on=play.shows_swaps_to_go
        )
        self.restart = make.plain("Restart", play.restart, "Ctrl+R", "restart")
        self.hint = make.plain("Hint", play.hint, "H", "lightbulb-on-outline")
        self.solve = make.plain("Solve or pause", play.toggle_solve, "S", "play", "Solve")
        self.step = make.plain("One step of the solution", play.step, "N", "step-forward")
        add_camp = make.plain("Add a camp", design.add_camp, "Ctrl+Shift+A", "plus-box-outline", "Camp")
        add_item = make.plain("Add an item", design.add_item, "Ctrl+I", "plus-circle-outline", "Item")
        hardest = make.plain("Hardest goal", page.find_hardest_goal, "Ctrl+Shift+G", "image-filter-hdr")
        generate = make.plain("Generate…", page.ask_to_generate, "Ctrl+G", "dice-multiple-outline")
        new = make.plain("New puzzle", page.new_puzzle, "Ctrl+N", "file-plus-outline")
        self.goal_finders = [hardest, generate]
        self._for_play = [self.restart, self.hint, self.solve, self.step, self.swaps_to_go]
        self._for_design = [
            add_camp,
            add_item,
            make.plain("Remove what is selected", design.remove_selected, "Del", "trash-can-outline"),
            hardest,
            make.plain("Count all states", page.surveyor.count_all),
        ]
        exports = [
            make.plain("Statement and solution…", page.export_statement, "Ctrl+Shift+E"),
            page.picture_export("board", board.picture),
            page.picture_export("map", page.map_picture),
        ]
        zooms = [
            make.plain("Zoom in", lambda: board.zoom_by(1.25), "+; =; Ctrl++; Ctrl+=", "magnify-plus-outline"),
            make.plain("Zoom out", lambda: board.zoom_by(0.8), "-; Ctrl+-", "magnify-minus-outline"),
            make.plain("Fit", board.fit, "F; Ctrl+0", "fit-to-screen-outline"),
        ]
        choose = make.plain("Puzzles…", page.show_picker, "Ctrl+P", "format-list-bulleted")
        onward = make.plain("Next puzzle", page.open_next, "Ctrl+Shift+N")
        self.menus: dict[str, Entries] = {
            "File": [
                None,
                choose,
                new,
                generate,
                None,
                *page.save_actions,
                make.submenu("Export", exports, "tray-arrow-up"),
            ],
            "Edit": self._for_design,
            "View": [*self.modes, None, *self.sides, None, self.map, *zooms],
            "Go": [*self._for_play, None, *page.map_panel.browsing, None, onward],
        }
        self._tools = QStackedWidget()
        solve = tool(self.solve, text=True)
        solve.setMinimumWidth(82)
        self._tools.addWidget(
            frame(
                row(
                    tool(self.restart),
                    divider(),
                    tool(self.hint, text=True),
                    solve,
                    tool(self.step),
                    STRETCH,
                    spacing=3,
                )
            )
        )
        self._tools.addWidget(
            frame(
                row(
                    divider(),
                    tool(add_camp, text=True),
                    tool(add_item, text=True),
                    STRETCH,
                    spacing=1,
                )
            )
        )
        files = page.picker, 4, tool(new), tool(open_file), divider(), tool(page.undo), tool(page.redo)
        self.toolbar = frame(row(*files, self._tools, tool(self.map, text=True), 4, segments(self.modes), spacing=2))

    def follow(self) -> None:
        page, play = self._page, self._page.play
        designing = page.designing
        self.modes[designing].setChecked(True)
        self.sides[page.design.shows_goal].setChecked(True)
        self._tools.setCurrentIndex(designing)
        for action in self._for_play:
            action.setEnabled(not designing)
        for action in [*self._for_design, *self.sides]:
            action.setEnabled(designing)
        self.solve.setIconText("Pause" if play.playing else "Resume" if play.paused else "Solve")
        set_icon(self.solve, "pause" if play.playing else "play")
