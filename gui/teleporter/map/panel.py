"""The map with its caption, and browsing the shortest solutions."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtGui import QImage

from core.errors import InputError
from core.numbers import shorten
from core.teleporter.design.findings.results import SurveyResults
from core.teleporter.model.game import Game
from core.teleporter.model.puzzle import Swap
from core.teleporter.survey.analysis import Analysis
from core.teleporter.survey.state_map import StateMap
from gui.kit.actions import Actions
from gui.kit.icons import set_icon
from gui.kit.layouts import column, frame, row
from gui.kit.text import ElidedLabel, as_tooltip, heading, label
from gui.kit.widgets import LazyPanel, tool
from gui.teleporter.map.view import FIT, ZOOM_STEP, MapView


class MapPanel(LazyPanel):
    filling_changed = Signal(bool)  # whether the map should have the window to itself
    export_asked = Signal()
    count_wanted = Signal()  # of all states, however many
    # Each gives the swaps that lead there from the start.
    previewed = Signal(object)  # or None, when no state is pointed at
    state_chosen = Signal(object)
    solution_chosen = Signal(object)

    def __init__(self, make: Actions) -> None:
        super().__init__()
        self.view, self.caption, self.position = MapView(), ElidedLabel("muted"), label(role="muted")
        self._findings: SurveyResults | None = None
        self._game: Game | None = None
        self._index: int | None = None
        self._designing = False
        self._wanted = {False: False, True: False}  # by whether designing: in Play it would spoil
        self.toggle = make.switch("Map", self.set_wanted, "M", "graph-outline")
        self.filling = make.switch("Map fills the window", self.set_filling, "Shift+M", "arrow-expand")
        zooms = [
            make.plain(text, partial(self.view.zoom_by, factor), icon=icon)
            for text, factor, icon in (
                ("Zoom the map out", 1 / ZOOM_STEP, "magnify-minus-outline"),
                ("Zoom the map in", ZOOM_STEP, "magnify-plus-outline"),
                ("Fit the map", FIT, "fit-to-screen-outline"),
            )
        ]
        self._count = make.plain("Count all states", self.count_wanted.emit, icon="counter")
        self._zooming = make.submenu("Map zoom", zooms)
        export = make.plain("Export the map…", self.export_asked.emit, icon="export-variant")
        self.view_entries = [self.toggle, self.filling, self._zooming, self._count, export]
        self.browsing = [
            make.plain("Previous shortest solution", lambda: self._browse(-1), "[", "chevron-left"),
            make.plain("Next shortest solution", lambda: self._browse(1), "]", "chevron-right"),
            make.plain("Play this solution", self._play, "P", "play"),
        ]
        self._count_tool = tool(self._count)
        self._zoom_tools = frame(row(*map(tool, zooms), spacing=0))
        self._zoom_tools.hide()
        buttons = row(*map(tool, self.browsing), 8, self._zoom_tools, tool(export), tool(self.filling), spacing=0)
        layout = column(
            row(heading("Map"), self.caption, self._count_tool, self.position, buttons, margin=(12, 3)),
            self.view,
            spacing=0,
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.view.previewed.connect(lambda state: self.previewed.emit(None if state is None else self._swaps_to(state)))
        self.view.chosen.connect(lambda state: self.state_chosen.emit(self._swaps_to(state)))
        for leaving in (self.view.escaped, self.view.chosen, self.solution_chosen):
            leaving.connect(lambda *_: self.set_filling(False))

    def set_wanted(self, on: bool) -> None:
        self._wanted[self._designing] = on
        self.toggle.setChecked(on)
        self._zooming.setEnabled(on)
        self.setVisible(on)
        self._offer_browsing()
        if not on:
            self.set_filling(False)

    def set_filling(self, on: bool) -> None:
        self.filling.setChecked(on)
        if on == self.view.has_loupe:
            return
        self.view.set_loupe(on)
        if on:
            self.set_wanted(True)
        self.filling_changed.emit(on)
        self.view.zoom_by(FIT)
        self._zoom_tools.setVisible(on)
        set_icon(self.filling, "arrow-collapse" if on else "arrow-expand")
        if on:
            self.view.setFocus()

    def set_designing(self, on: bool) -> None:
        if on != self._designing:
            self.set_filling(False)
        self._designing = on
        self.set_wanted(self._wanted[on])

    def picture(self) -> QImage:
        if not (self.isVisible() and self.view.map):
            raise InputError("No map is shown now. Show it first, with View ▸ Map, or export it as .svg.")
        return self.view.picture()

    def show_findings(self, findings: SurveyResults | None) -> None:
        if not (findings and self._findings and findings.state_map is self._findings.state_map):
            self._index = None
        self._findings = findings
        self._count.setEnabled(bool(findings and findings.analysis and findings.analysis.reachable is None))
        if findings is None:
            self.set_filling(False)
        self.invalidate()

    def show_game(self, game: Game | None) -> None:
        self._game = game
        self.invalidate()

    def refresh(self) -> None:
        findings = self._findings
        state_map = findings.state_map if findings else None
        if state_map is not self.view.map:
            self.view.show_map(state_map, findings.analysis.layers if findings and findings.analysis else [])
        self._offer_browsing()
        analysis = findings.analysis if findings else None
        self._count_tool.setVisible(self._count.isEnabled())
        if state_map is None:
            self.caption.setText("Nothing to show yet")
            self.position.clear()
            return
        shown, trail = state_map.shown_solutions, self._game.states if self._game else []
        words = _caption(state_map, analysis)
        if trail and state_map.number_of(trail[-1]) is None:
            words += ". You are off the map"
        self.caption.setText(words)
        self.caption.setToolTip(as_tooltip(words if state_map.whole else f"{words}.\n{state_map.caption}."))
        total = findings.shortest_solutions if findings else None
        if self._index is None:
            self.position.setText("" if total is None else f"{shorten(total, 12)} shortest")
        else:
            self.position.setText(
                f"Solution {shorten(self._index + 1)} of {shorten(shown, 9)}{' shown' * (shown != total)}"
            )
        self.view.show_paths(trail, [] if self._index is None else state_map.graph.solution(self._index))

    def _offer_browsing(self) -> None:
        """A hidden view is not refreshed, and may hold the map of an earlier puzzle."""
        for action in self.browsing:
            action.setEnabled(bool(self.toggle.isChecked() and self.view.map and self.view.map.shown_solutions))

    def _swaps_to(self, state: int) -> list[Swap]:
        state_map = self.view.map
        return state_map.swaps_along(state_map.path_to(state)) if state_map else []

    def _browse(self, by: int) -> None:
        if self.view.map and (shown := self.view.map.shown_solutions):
            self._index = (min(by, 0) if self._index is None else self._index + by) % shown
            self.invalidate()

    def _play(self) -> None:
        if (state_map := self.view.map) and state_map.shown_solutions:
            self._index = self._index or 0
            self.solution_chosen.emit(state_map.swaps_along(state_map.graph.solution(self._index)))


def _caption(state_map: StateMap, analysis: Analysis | None) -> str:
    """With the count of all states, where the map draws fewer."""
    if analysis is None or analysis.reachable == len(state_map.states):
        return state_map.caption
    count = f"{'' if analysis.reachable else 'Over '}{shorten(sum(analysis.layers), 12)} states"
    if state_map.whole:
        return f"{count}, or {len(state_map.states):,} with twins merged, in layers from the start"
    return f"{count}, {'not all drawn' if state_map.shown_solutions else 'too many to draw'}"
