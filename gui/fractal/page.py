"""The Fractal page: one rulebook, explored, edited and checked."""

from functools import partial
from typing import ClassVar

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QTabWidget

from core.fractal import Rulebook, parse_rulebook
from core.fractal.rules.editing import surprise
from core.fractal.view.camera import Camera
from core.fractal.view.places import describe_view, parse_place
from gui.fractal.canvas.colour_bar import ColourBar
from gui.fractal.canvas.colours import COLOUR_MAPS
from gui.fractal.canvas.heatmap import Heatmap
from gui.fractal.canvas.minimap import Minimap
from gui.fractal.canvas.navigation import Navigation
from gui.fractal.canvas.readout import Readout
from gui.fractal.canvas.timeline import Timeline
from gui.fractal.commands import PANELS, Commands
from gui.fractal.dialogs.gallery import MOTIF_ITERATION, Gallery, MotifDialog
from gui.fractal.dialogs.look_up import LookUpDialog
from gui.fractal.dialogs.step_animation import StepDialog
from gui.fractal.exploration import Exploration
from gui.fractal.exporting import Exporting
from gui.fractal.panels.answers import Answers
from gui.fractal.panels.check_tab import CheckTab
from gui.fractal.panels.growth_tab import GrowthTab
from gui.fractal.panels.inspector import Inspector
from gui.fractal.panels.rules_tab import RulesTab
from gui.kit.dialogs import ask_text
from gui.kit.layouts import column, frame, row, scrolling
from gui.page import Page
from gui.services.job_bar import JobBar
from gui.services.recovery import Recovery
from gui.services.settings import Settings
from resources import BundledRulebook

_OPENING_ITERATION = 12


class FractalPage(Page):
    file_format = (".txt", "Rulebook")
    gestures: ClassVar[dict[str, str]] = {
        "Pan": "Arrow keys",
        "Explain the cell in the middle": "Enter",
        "Explain the next cell": "Shift+arrow keys",
        "Clear marks and highlights": "Esc",
        "Toggle a cell while editing": "Arrow keys, Space",
    }

    def __init__(self, settings: Settings, open_file: QAction, paste: QAction) -> None:
        super().__init__(settings)
        self.exploration = state = Exploration(self)
        self.document = state.document
        self._told_gap = ""
        colours = settings.get("colours", "")
        state.colours = colours if colours in COLOUR_MAPS else COLOUR_MAPS[0]
        state.hide_answers = settings.get("hide_answers", False)
        state.block_lines = settings.get("block_lines", True)

        self.heatmap = Heatmap(state)
        self.navigation = Navigation(self.heatmap, state)
        self.minimap, self.colour_bar = Minimap(self.heatmap, state), ColourBar(self.heatmap, state)
        self.timeline, self.readout = Timeline(state, self.make), Readout(state, self.heatmap, self.copy)
        self.exporting = Exporting(self, state, self.heatmap)
        self.tabs = QTabWidget()
        self.commands = Commands(self, open_file, paste)
        self.menus, self.toolbar = self.commands.menus, self.commands.toolbar
        self.picker.setAccessibleName("Rulebook")
        self._lay_out()

        self.timeline.typed.connect(self.heatmap.setFocus)
        self.timeline.box.valueChanged.connect(self.banner.withdraw_complaint)
        self.navigation.hovered.connect(self.readout.show_cell)
        self.navigation.picked.connect(partial(self.tabs.setCurrentIndex, 0))
        state.settled.connect(self._follow)
        state.changed.emit()

    def open_text(self, text: str, name: str) -> bool:
        return self._open(parse_rulebook(text), name, _OPENING_ITERATION)

    def recover(self, recovery: Recovery) -> None:
        if recovery.keep("rulebook", self.document, lambda: self.document.unsaved):
            self.banner.tell("Your unsaved rulebook is back as you left it.")

    def show_picker(self) -> None:
        Gallery(self.picker, self.exploration.colours, self.commands.makers, self.open_bundled)

    def open_bundled(self, bundled: BundledRulebook) -> None:
        self._open(parse_rulebook(bundled.text()), bundled.title, bundled.iteration)

    def open_surprise(self) -> None:
        self._open(surprise(), "Surprise", _OPENING_ITERATION)

    def ask_for_motif(self) -> None:
        def grow(rulebook: Rulebook) -> None:
            self._open(rulebook, "From a motif", MOTIF_ITERATION, unsaved=True)

        MotifDialog(self, self.exploration.colours, grow).open()

    def ask_for_place(self) -> None:
        state = self.exploration

        def go(text: str) -> None:
            place = parse_place(text, state.fractal, state.iteration, self.heatmap.camera)
            state.go_to(place.iteration, place.cell)
            self._look(place.camera)

        ask_text(self, "Go to", "A cell of this iteration as x, y, however long, or a copied view.", "Go", go)

    def look_up_block(self) -> None:
        LookUpDialog(self, self.exploration).open()

    def watch_step(self) -> None:
        StepDialog(self, self.exploration.fractal, self.exploration.iteration).open()

    def remember(self, name: str, value: object) -> None:
        self.settings.set(name, value)
        self.exploration.set(**{name: value})

    def fit(self) -> None:
        self._look(None)

    def show_one_to_one(self) -> None:
        self._look(self.heatmap.camera.resized(self.exploration.side))

    def set_editing(self, editing: bool) -> None:
        self.exploration.set(editing=editing)
        if editing:
            self.tabs.setCurrentWidget(self.rules_tab)

    def add_missing_rule(self) -> None:
        if gap := self.exploration.fractal.gap:
            self.exploration.add_rule(gap.block)
            self.tabs.setCurrentWidget(self.rules_tab)
            self.rules_tab.rules.scrollToBottom()

    def start_check(self) -> None:
        self.tabs.setCurrentWidget(self.check_tab)
        self.check_tab.box.setFocus()

    def copy_view(self) -> None:
        self.copy(describe_view(self.exploration.iteration, self.heatmap.camera), "the view: Go to takes it")

    def _lay_out(self) -> None:
        state, commands = self.exploration, self.commands
        self.answers = Answers(state, commands.hide_answers, self.copy)
        self.inspector = Inspector(state, commands.lessons, self.copy)
        self.rules_tab = RulesTab(state, self.make, commands.edit)
        self.growth_tab, self.check_tab = GrowthTab(state), CheckTab(state)
        self.tabs.tabBar().setAccessibleName("Panels")
        panels = scrolling(self.inspector), self.rules_tab, self.growth_tab, self.check_tab
        for panel, name in zip(panels, PANELS, strict=True):
            self.tabs.addTab(panel, name)

        stage = frame(row(self.heatmap, self.colour_bar, spacing=0), "canvas")
        side = frame(column(row(self.answers, margin=(12, 0)), self.tabs, spacing=4))
        side.setContentsMargins(0, 12, 0, 0)
        footer = frame(column(self.timeline, self.readout, margin=(12, 6), spacing=2), "footer")
        layout = column(self.banner, JobBar(self.exporting.jobs, (14, 6)), self.split(stage, side), footer, spacing=0)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.heatmap)

    def _open(self, rulebook: Rulebook, name: str, iteration: int, *, unsaved: bool = False) -> bool:
        if not self.may_replace():
            return False
        state = self.exploration
        self.banner.hide()
        self.timeline.pause()
        self._told_gap, state.highlight, state.pin_shown = "", None, False
        # No path: the first save asks for a name, so that nobody overwrites their puzzle input.
        self.document.open(rulebook, name, unsaved=unsaved)
        state.go_to(min(iteration, state.fractal.gap.iteration - 1) if state.fractal.gap else iteration)
        self.fit()
        return True

    def _follow(self) -> None:
        state = self.exploration
        self.show_document(self.document, self.document.name)
        self.commands.follow()
        if state.gap_words != self._told_gap:
            self._told_gap = state.gap_words
            if state.gap_words:
                self.banner.tell(state.gap_words, ("Add the rule", self.add_missing_rule))
            else:
                self.banner.hide()

    def _look(self, camera: Camera | None) -> None:
        self.navigation.stop()
        self.heatmap.look(camera)
