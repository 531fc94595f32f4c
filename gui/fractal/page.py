"""The Fractal page: one rulebook, explored, edited and checked."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, ClassVar

import msgspec
from PySide6.QtWidgets import QTabWidget

from core.document import File
from core.fractal import Rulebook, parse_rulebook
from core.fractal.view.picture import Shading
from core.kinds import RULEBOOK, kind_of
from gui.fractal.canvas.heatmap import Heatmap
from gui.fractal.canvas.minimap import Minimap
from gui.fractal.canvas.navigation import Navigation, NavigationActions
from gui.fractal.canvas.readout import Readout
from gui.fractal.canvas.timeline import Timeline
from gui.fractal.check.panel import CheckTab
from gui.fractal.colours.colour_bar import ColourBar
from gui.fractal.colours.menus import ColourMenus
from gui.fractal.exploration import Exploration
from gui.fractal.exporting.actions import FractalExportActions
from gui.fractal.lesson.answers import Answers
from gui.fractal.lesson.growth_tab import GrowthTab
from gui.fractal.lesson.inspector import Inspector
from gui.fractal.rulebooks.actions import RulebookActions
from gui.fractal.rulebooks.rules_tab import RulesTab
from gui.kit.layouts import STRETCH, column, divider, frame, row, scrolling
from gui.kit.widgets import tool
from gui.page import Page, Shell
from gui.services.job_bar import JobBar
from gui.services.recovery import Recovery

if TYPE_CHECKING:
    from gui.fractal.lesson.slide_show import SlideShow

# A real input looks like noise later on. Here its cells and blocks can be read.
_OPENING_ITERATION = 5


class _FractalViewState(msgspec.Struct):
    place: str
    fits: bool
    shading: Shading
    panel: int


class FractalPage(Page):
    kind = RULEBOOK
    gestures: ClassVar[dict[str, str]] = {
        "Pan": "Arrow keys",
        "Explain the cell in the middle": "Enter",
        "Explain the next cell": "Shift+arrow keys",
        "Clear marks and highlights": "Esc",
        "In the lesson: next, back": "Space or →, ←",
        "In a step: follow another block": "Shift+arrow keys",
        "In the tally: how a number arises": "↑, ↓",
        "Leave the lesson": "Esc",
        "Toggle a cell while editing": "Arrow keys, Space",
    }

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.exploration = state = Exploration(self, self.settings)
        self.document = state.document
        self._told_gap = ""

        services, make, copy = self.services, self.make, self.services.copy
        self.colour_menus, self.heatmap = ColourMenus(services, state), Heatmap(state)
        self.navigation = Navigation(self.heatmap, state)
        self.places = NavigationActions(services, state, self.heatmap, self.navigation)
        self.minimap, self.colour_bar = Minimap(self.heatmap, state), ColourBar(self.heatmap, state)
        self.timeline, self.readout = Timeline(state, make), Readout(state, self.heatmap, make, copy)
        self.rulebooks = RulebookActions(services, state, self.open_rulebook)
        self.exporting = FractalExportActions(services, state, self.heatmap)
        self.lesson: SlideShow | None = None
        self.watch = make.plain("Watch a step", partial(self._show_lesson, 0), "Ctrl+T", "animation-play-outline")
        self.tally = make.plain("See the whole tally", partial(self._show_lesson, 1), "Ctrl+L", "table", "Whole tally")
        self.answers, self.inspector = Answers(state, make, copy), Inspector(state, make, copy, self.watch)
        self.rules_tab, self.growth_tab = RulesTab(state, make), GrowthTab(state, self.tally)
        self.check_tab = CheckTab(self, state)
        self._lay_out()
        self._arrange_actions(shell)

        self.timeline.typed.connect(self.heatmap.setFocus)
        self.timeline.box.valueChanged.connect(self.banner.withdraw_complaint)
        self.navigation.hovered.connect(self.readout.show_cell)
        self.navigation.picked.connect(partial(self.tabs.setCurrentIndex, 0))
        for panel in (self.rules_tab, self.check_tab):
            panel.wanted.connect(self._leave_lesson)
            panel.wanted.connect(partial(self.tabs.setCurrentWidget, panel))
        self.heatmap.redrawn.connect(self.view_changed)
        self.tabs.currentChanged.connect(self.view_changed)
        self.tabs.currentChanged.connect(self._follow_panel)
        state.settled.connect(self._follow)
        state.changed.emit()

    def open_text(self, text: str, name: str, file: File | None) -> bool:
        if kind_of(text) is None and self.check_tab.take_text(text):
            return True
        # The first save asks for a name, so that nobody overwrites their puzzle input.
        file = file and file._replace(protected=True)
        return self.open_rulebook(parse_rulebook(text), name, _OPENING_ITERATION, file, made=file is None, own=True)

    def take_file(self, path: Path) -> bool:
        return self.check_tab.take_file(path)

    def open_rulebook(
        self,
        rulebook: Rulebook,
        name: str,
        iteration: int,
        file: File | None = None,
        *,
        made: bool = False,
        own: bool = False,
    ) -> bool:
        """One that was `made` here is in no file or list, so Undo leads back from it and to it.

        The user's `own` may be a puzzle that they have yet to solve.
        """
        if not self.may_replace():
            return False
        state = self.exploration
        if own:
            state.cover_answers()
        self.banner.hide()
        self.timeline.pause()
        self._told_gap, state.highlight, state.pin_shown = "", None, False
        self.document.open(rulebook, name, file, made=made)
        state.go_to(state.fractal.last_reached(iteration))
        self.navigation.stop()
        self.heatmap.look(None)
        if rulebook.notes:
            self._tell(*rulebook.notes, state.gap_words)
        return True

    def scale_text(self, scale: float) -> None:
        super().scale_text(scale)
        self.timeline.scale_by(scale)
        self.readout.scale_by(scale)

    def recover(self, recovery: Recovery) -> None:
        super().recover(recovery)
        self.keep_view(recovery, self._view, self._restore_view)

    def _view(self) -> _FractalViewState:
        return _FractalViewState(
            self.places.view(), self.heatmap.fits, self.exploration.shading, self.tabs.currentIndex()
        )

    def _restore_view(self, view: _FractalViewState) -> None:
        self.places.go(view.place)
        if view.fits:
            self.places.fit.trigger()
        self.exploration.set(shading=view.shading)
        self.tabs.setCurrentIndex(view.panel % self.tabs.count())

    def _lay_out(self) -> None:
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName("Panels")
        self.tabs.addTab(scrolling(self.inspector), "Inspector")
        self.tabs.addTab(self.rules_tab, "Rules")
        self.tabs.addTab(scrolling(self.growth_tab), "Growth")
        self.tabs.addTab(self.check_tab, "Check")

        footer = frame(column(self.timeline, self.readout, margin=(12, 6), spacing=2), "footer")
        stage = column(frame(row(self.heatmap, self.colour_bar, spacing=0), "canvas"), footer, spacing=0)
        stage.setStretch(0, 1)
        side = frame(column(row(self.answers, margin=(12, 0)), self.tabs, spacing=4))
        side.setContentsMargins(0, 10, 0, 0)
        self._explorer = self.split(frame(stage), side)
        self._layout = layout = column(self.banner, JobBar(self.exporting.jobs, (14, 6)), self._explorer, spacing=0)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.heatmap)

    def _arrange_actions(self, shell: Shell) -> None:
        places, colour_menus, timeline, inspector = self.places, self.colour_menus, self.timeline, self.inspector
        panels = [
            self.make.plain(self.tabs.tabText(k), partial(self.tabs.setCurrentIndex, k), f"Alt+{k + 1}")
            for k in range(self.tabs.indexOf(self.check_tab))  # Check has an entry of its own
        ]
        shown = colour_menus.shading, colour_menus.colours, colour_menus.lines, self.answers.hiding
        steps = timeline.play, timeline.back, timeline.forward
        copies = *self.answers.copies, self.readout.copying, places.copy_view, self.exporting.copy_picture
        self.menus = {
            "File": [None, *self.rulebooks.entries, None, *self.save_actions, self.exporting.export],
            "Edit": [*self.rules_tab.edit_entries, None, *copies],
            "View": [*places.zooms, places.fit, places.one_to_one, None, *shown, None, *panels],
            "Go": [*steps, None, places.go_to, *inspector.walks, None, self.watch, self.tally, *self.check_tab.entries],
        }
        files = self.picker, 4, tool(shell.open_file, text=True), tool(shell.paste, text=True)
        camera = tool(places.fit), tool(places.one_to_one, text=True), tool(places.go_to)
        style = tool(colour_menus.shading, text=True), tool(colour_menus.colours), tool(colour_menus.lines)
        export = tool(self.exporting.export, text=True)
        self._heatmap_tools = frame(row(divider(), *camera, divider(), *style, STRETCH, export, spacing=3))
        tools = row(*files, self._heatmap_tools, spacing=3)
        tools.setStretchFactor(self._heatmap_tools, 1)
        tools.addStretch(0)
        self.toolbar = frame(tools)
        for action in (*places.zooms, places.fit, places.one_to_one, places.go_to, *inspector.walks, *panels):
            action.triggered.connect(self._leave_lesson)

    def _show_lesson(self, place: int) -> None:
        if self.lesson is None:
            from gui.fractal.lesson.slide_show import SlideShow

            self.lesson = SlideShow(self.exploration, self.make, self.answers.hiding, self.exporting.export)
            self.lesson.left.connect(self._leave_lesson)
            self.timeline.play_asked_elsewhere.connect(self.lesson.toggle_play)
            self._layout.addWidget(self.lesson, 1)
        self._explorer.hide()
        self._heatmap_tools.hide()
        self.lesson.show()
        self.lesson.show_slide(place)
        self.setFocusProxy(self.lesson)

    def _leave_lesson(self) -> None:
        if self.lesson and not self.lesson.isHidden():
            self.lesson.hide()
            self.exploration.set(slide_shown=None)
            self._explorer.show()
            self._heatmap_tools.show()
            self.setFocusProxy(self.heatmap)
            self.setFocus()

    def _follow_panel(self) -> None:
        panel = self.tabs.currentWidget()
        self.exploration.set(lettered=panel.isAncestorOf(self.growth_tab))
        # Qt hands the focus from a panel that goes to any control of the next, even one that is out of sight.
        if panel is not self.check_tab and panel.isAncestorOf(self.window().focusWidget()):
            self.heatmap.setFocus()

    def _follow(self) -> None:
        state = self.exploration
        self.show_document()
        if state.gap_words != self._told_gap:
            self._told_gap = state.gap_words
            self._tell(state.gap_words)

    def _tell(self, *sentences: str) -> None:
        if text := " ".join(filter(None, sentences)):
            gap = self.exploration.fractal.gap
            self.banner.tell(text, ("Add the rule", self.rules_tab.add_missing_rule) if gap else None)
        else:
            self.banner.hide()
