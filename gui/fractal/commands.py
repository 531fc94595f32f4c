"""The Fractal page's actions, menus and toolbar."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtGui import QAction

from core.fractal.engine.fractal import CLASSIC_ITERATIONS
from core.fractal.view.picture import Shading
from gui.fractal.canvas.colours import COLOUR_MAPS
from gui.kit.actions import Entries
from gui.kit.layouts import STRETCH, divider, frame, row
from gui.kit.widgets import tool

if TYPE_CHECKING:
    from gui.fractal.page import FractalPage

PANELS = ("Inspector", "Rules", "Growth", "Check")


class Commands:
    def __init__(self, page: "FractalPage", open_file: QAction, paste: QAction) -> None:
        self._page = page
        make, state = page.make, page.exploration
        self.makers = [
            make.plain("From a motif…", page.ask_for_motif, "Ctrl+N", "shape-plus"),
            make.plain("Surprise me", page.open_surprise, "Ctrl+R", "dice-multiple-outline"),
        ]
        self.lessons = [
            make.plain("Look up a block…", page.look_up_block, "Ctrl+L", "magnify", "Look up a block"),
            make.plain("Watch one step…", page.watch_step, "Ctrl+T", "animation-play-outline", "Watch a step"),
        ]
        hide, show_lines = partial(page.remember, "hide_answers"), partial(page.remember, "block_lines")
        self.hide_answers = make.switch("Hide answers", hide, "Ctrl+Shift+H", "eye-off-outline", on=state.hide_answers)
        self.edit = make.switch("Edit", page.set_editing, "Ctrl+E", "pencil-outline")
        self._add_rule = make.plain("Add the missing rule", page.add_missing_rule, "Ctrl+M")
        self._lines = make.switch("Block lines", show_lines, "L", "grid", on=state.block_lines)
        self._fit = make.plain("Fit", page.fit, "F; Ctrl+0", "fit-to-screen-outline")
        self._one_to_one = make.plain("One cell per pixel", page.show_one_to_one, "1", short="1:1")
        self._go_to = make.plain("Go to…", page.ask_for_place, "Ctrl+G", "crosshairs-gps")
        self._shading, self._colours = self._shading_menu(), self._colours_menu()
        state.changed.connect(lambda: self._add_rule.setEnabled(state.fractal.gap is not None))

        gallery = make.plain("Gallery…", page.show_picker, "Ctrl+P", "view-grid-outline")
        self.menus: dict[str, Entries] = {
            "File": [None, gallery, *self.makers, None, *page.save_actions, page.exporting.menu],
            "Edit": self._edit_entries(),
            "View": self._view_entries(),
            "Go": self._go_entries(),
        }
        files = page.picker, 4, tool(open_file, text=True), tool(paste, text=True)
        camera = tool(self._fit), tool(self._one_to_one, text=True), tool(self._go_to)
        looks = tool(self._shading, text=True), tool(self._colours), tool(self._lines)
        export = tool(page.exporting.menu, text=True)
        self.toolbar = frame(row(*files, divider(), *camera, divider(), *looks, STRETCH, export, spacing=3))

    def follow(self) -> None:
        state = self._page.exploration
        self.edit.setChecked(state.editing)
        self._shading.setIconText(state.shading.value)

    def _shading_menu(self) -> QAction:
        make, state, shadings = self._page.make, self._page.exploration, list(Shading)
        names, chosen = [shading.value for shading in shadings], shadings.index(state.shading)
        choices = make.choice(names, lambda k: state.set(shading=shadings[k]), chosen, "CDR")
        return make.submenu("Shading", choices, "gradient-vertical")

    def _colours_menu(self) -> QAction:
        page = self._page
        chosen = COLOUR_MAPS.index(page.exploration.colours)
        choices = page.make.choice(COLOUR_MAPS, lambda k: page.remember("colours", COLOUR_MAPS[k]), chosen)
        return page.make.submenu("Colours", choices, "palette-outline")

    def _edit_entries(self) -> Entries:
        page, make = self._page, self._page.make
        return [
            self.edit,
            self._add_rule,
            make.plain("Type a start…", lambda: page.rules_tab.ask_start()),
            None,
            *(make.plain(f"Copy the answer after {n}", partial(self._copy_answer, n)) for n in CLASSIC_ITERATIONS),
            make.plain("Copy this iteration's count", page.readout.copy_count),
            make.plain("Copy view", page.copy_view, "Ctrl+Shift+C", "link-variant"),
        ]

    def _view_entries(self) -> Entries:
        page, make = self._page, self._page.make
        zooms = [
            make.plain("Zoom in", lambda: page.navigation.zoom(0.6), "+; =; Ctrl++; Ctrl+=", "magnify-plus-outline"),
            make.plain("Zoom out", lambda: page.navigation.zoom(-0.6), "-; Ctrl+-", "magnify-minus-outline"),
        ]
        tabs = [
            make.plain(name, partial(page.tabs.setCurrentIndex, k), f"Alt+{k + 1}")
            for k, name in enumerate(PANELS[:-1])  # Check has an entry of its own
        ]
        looks = self._shading, self._colours, self._lines, self.hide_answers
        return [*zooms, self._fit, self._one_to_one, None, *looks, None, *tabs]

    def _go_entries(self) -> Entries:
        page, make, timeline = self._page, self._page.make, self._page.timeline
        walks = [
            make.plain("Up to where the block came from", lambda: page.inspector.walk(up=True), "Alt+Up"),
            make.plain("Down to what it becomes", lambda: page.inspector.walk(up=False), "Alt+Down"),
        ]
        check = make.plain("Check my answer", page.start_check, "Ctrl+K", "check-circle-outline")
        return [timeline.play, timeline.back, timeline.forward, None, self._go_to, *walks, None, *self.lessons, check]

    def _copy_answer(self, iteration: int) -> None:
        self._page.answers.copy_answer(iteration)
