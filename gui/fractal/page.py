"""The Fractal page: puts its parts together and gives them their actions."""

from functools import partial
from typing import ClassVar

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QTabWidget, QWidget

from core.fractal import Rulebook, parse_rulebook
from core.fractal.camera import Camera
from core.fractal.editing import surprise
from core.fractal.fractal import CLASSIC_ITERATIONS
from core.fractal.picture import Shading
from core.fractal.places import describe_view, parse_place
from gui.dialogs import ask_text
from gui.fractal.answers import Answers
from gui.fractal.check_tab import CheckTab
from gui.fractal.colour_bar import ColourBar
from gui.fractal.colours import COLOUR_MAPS
from gui.fractal.exploration import Exploration
from gui.fractal.exporting import Exporting
from gui.fractal.gallery import MOTIF_ITERATION, Gallery, MotifDialog
from gui.fractal.growth_tab import GrowthTab
from gui.fractal.heatmap import Heatmap
from gui.fractal.inspector import Inspector
from gui.fractal.look_up import LookUpDialog
from gui.fractal.minimap import Minimap
from gui.fractal.navigation import Navigation
from gui.fractal.readout import Readout
from gui.fractal.rules_tab import RulesTab
from gui.fractal.step_animation import StepDialog
from gui.fractal.timeline import Timeline
from gui.notices import JobBar
from gui.page import Page
from gui.recovery import Recovery
from gui.settings import Settings
from gui.widgets import STRETCH, column, divider, frame, row, scrolling, tool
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
        self._make_actions(open_file, paste)
        self.timeline.typed.connect(self.heatmap.setFocus)
        self.timeline.box.valueChanged.connect(self.banner.withdraw_complaint)
        self.navigation.hovered.connect(self.readout.show_cell)
        self.navigation.picked.connect(partial(self.tabs.setCurrentIndex, 0))

        stage = frame(row(self.heatmap, self.colour_bar, spacing=0), "canvas")
        side = frame(column(row(self.answers, margin=(12, 0)), self.tabs, spacing=4))
        side.setContentsMargins(0, 12, 0, 0)
        footer = frame(column(self.timeline, self.readout, margin=(12, 6), spacing=2), "footer")
        layout = column(self.banner, JobBar(self.exporting.jobs, (14, 6)), self.split(stage, side), footer, spacing=0)
        layout.setStretch(2, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.heatmap)
        state.settled.connect(self._follow)
        state.changed.emit()

    def open_text(self, text: str, name: str) -> bool:
        return self._open(parse_rulebook(text), name, _OPENING_ITERATION)

    def recover(self, recovery: Recovery) -> None:
        if recovery.keep("rulebook", self.document, lambda: self.document.unsaved):
            self.banner.tell("Your unsaved rulebook is back as you left it.")

    def show_picker(self) -> None:
        Gallery(self.picker, self.exploration.colours, self._makers, self.open_bundled)

    def open_bundled(self, bundled: BundledRulebook) -> None:
        self._open(parse_rulebook(bundled.text()), bundled.title, bundled.iteration)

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
        self._look(None)
        return True

    def _make_actions(self, open_file: QAction, paste: QAction) -> None:
        make, state = self.make, self.exploration
        self.picker.setAccessibleName("Rulebook")
        self._makers = [
            make.plain(
                "From a motif…",
                lambda: MotifDialog(self, state.colours, self._open_motif).open(),
                "Ctrl+N",
                "shape-plus",
            ),
            make.plain(
                "Surprise me",
                lambda: self._open(surprise(), "Surprise", _OPENING_ITERATION),
                "Ctrl+R",
                "dice-multiple-outline",
            ),
        ]
        lessons = [
            make.plain(
                "Look up a block…", lambda: LookUpDialog(self, state).open(), "Ctrl+L", "magnify", "Look up a block"
            ),
            make.plain(
                "Watch one step…",
                lambda: StepDialog(self, state.fractal, state.iteration).open(),
                "Ctrl+T",
                "animation-play-outline",
                "Watch a step",
            ),
        ]
        hide = make.switch(
            "Hide answers",
            partial(self._remember, "hide_answers"),
            "Ctrl+Shift+H",
            "eye-off-outline",
            on=state.hide_answers,
        )
        lines = make.switch("Block lines", partial(self._remember, "block_lines"), "L", "grid", on=state.block_lines)
        self._edit = make.switch("Edit", self._set_editing, "Ctrl+E", "pencil-outline")
        fit = make.plain("Fit", lambda: self._look(None), "F; Ctrl+0", "fit-to-screen-outline")
        one_to_one = make.plain("One cell per pixel", self._one_to_one, "1", short="1:1")
        go_to = make.plain("Go to…", self._ask_place, "Ctrl+G", "crosshairs-gps")
        zooms = [
            make.plain("Zoom in", lambda: self.navigation.zoom(0.6), "+; =; Ctrl++; Ctrl+=", "magnify-plus-outline"),
            make.plain("Zoom out", lambda: self.navigation.zoom(-0.6), "-; Ctrl+-", "magnify-minus-outline"),
        ]
        shadings = list(Shading)
        shading_choices = make.choice(
            [s.value for s in shadings], lambda k: state.set(shading=shadings[k]), shadings.index(state.shading), "CDR"
        )
        self._shading = make.submenu("Shading", shading_choices, "gradient-vertical")
        colour_choices = make.choice(
            COLOUR_MAPS, lambda k: self._remember("colours", COLOUR_MAPS[k]), COLOUR_MAPS.index(state.colours)
        )
        colours = make.submenu("Colours", colour_choices, "palette-outline")

        self.answers = Answers(state, hide, self.copy)
        self.inspector = Inspector(state, lessons, self.copy)
        self.rules_tab, self.growth_tab, self.check_tab = (
            RulesTab(state, make, self._edit),
            GrowthTab(state),
            CheckTab(state),
        )
        self.tabs = QTabWidget()
        self.tabs.tabBar().setAccessibleName("Panels")
        panels: dict[str, QWidget] = {
            "Inspector": scrolling(self.inspector),
            "Rules": self.rules_tab,
            "Growth": self.growth_tab,
            "Check": self.check_tab,
        }
        for name, panel in panels.items():
            self.tabs.addTab(panel, name)
        tab_actions = [
            make.plain(name, partial(self.tabs.setCurrentIndex, k), f"Alt+{k + 1}")
            for k, name in enumerate(list(panels)[:3])
        ]

        copies = [
            make.plain(f"Copy the answer after {n}", partial(self.answers.copy_answer, n)) for n in CLASSIC_ITERATIONS
        ]
        copies.append(make.plain("Copy this iteration's count", self.readout.copy_count))
        copies.append(make.plain("Copy view", self._copy_view, "Ctrl+Shift+C", "link-variant"))
        walks = [
            make.plain("Up to where the block came from", partial(self.inspector.walk, up=True), "Alt+Up"),
            make.plain("Down to what it becomes", partial(self.inspector.walk, up=False), "Alt+Down"),
        ]
        gallery = make.plain("Gallery…", self.show_picker, "Ctrl+P", "view-grid-outline")
        add_rule = make.plain("Add the missing rule", self._add_missing_rule, "Ctrl+M")
        state.changed.connect(lambda: add_rule.setEnabled(state.fractal.gap is not None))
        check = make.plain("Check my answer", self._start_check, "Ctrl+K", "check-circle-outline")
        timeline = self.timeline
        self.menus = {
            "File": [None, gallery, *self._makers, None, *self.save_actions, self.exporting.menu],
            "Edit": [self._edit, add_rule, make.plain("Type a start…", self.rules_tab.ask_start), None, *copies],
            "View": [*zooms, fit, one_to_one, None, self._shading, colours, lines, hide, None, *tab_actions],
            "Go": [timeline.play, timeline.back, timeline.forward, None, go_to, *walks, None, *lessons, check],
        }
        self.toolbar = frame(
            row(
                *(self.picker, 4, tool(open_file, text=True), tool(paste, text=True), divider()),
                *(tool(fit), tool(one_to_one, text=True), tool(go_to), divider()),
                *(
                    tool(self._shading, text=True),
                    tool(colours),
                    tool(lines),
                    STRETCH,
                    tool(self.exporting.menu, text=True),
                ),
                spacing=3,
            )
        )

    def _follow(self) -> None:
        state = self.exploration
        self.show_document(self.document, self.document.name)
        self._edit.setChecked(state.editing)
        self._shading.setIconText(state.shading.value)
        if state.gap_words != self._told_gap:
            self._told_gap = state.gap_words
            if state.gap_words:
                self.banner.tell(state.gap_words, ("Add the rule", self._add_missing_rule))
            else:
                self.banner.hide()

    def _remember(self, name: str, value: object) -> None:
        self.settings.set(name, value)
        self.exploration.set(**{name: value})

    def _look(self, camera: Camera | None) -> None:
        self.navigation.stop()
        self.heatmap.look(camera)

    def _one_to_one(self) -> None:
        self._look(self.heatmap.camera.resized(self.exploration.side))

    def _set_editing(self, editing: bool) -> None:
        self.exploration.set(editing=editing)
        if editing:
            self.tabs.setCurrentWidget(self.rules_tab)

    def _add_missing_rule(self) -> None:
        if gap := self.exploration.fractal.gap:
            self.exploration.add_rule(gap.block)
            self.tabs.setCurrentWidget(self.rules_tab)
            self.rules_tab.rules.scrollToBottom()

    def _open_motif(self, rulebook: Rulebook) -> None:
        self._open(rulebook, "From a motif", MOTIF_ITERATION, unsaved=True)

    def _start_check(self) -> None:
        self.tabs.setCurrentWidget(self.check_tab)
        self.check_tab.box.setFocus()

    def _copy_view(self) -> None:
        self.copy(describe_view(self.exploration.iteration, self.heatmap.camera), "the view: Go to takes it")

    def _ask_place(self) -> None:
        state = self.exploration

        def go(text: str) -> None:
            place = parse_place(text, state.fractal, state.iteration, self.heatmap.camera)
            state.go_to(place.iteration, place.cell)
            self._look(place.camera)

        ask_text(self, "Go to", "A cell of this iteration as x, y, however long, or a copied view.", "Go", go)
