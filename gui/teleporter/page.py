"""The Teleporter page: one puzzle, played or designed."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

import msgspec
from PySide6.QtCore import Qt
from PySide6.QtGui import QHideEvent
from PySide6.QtWidgets import QSplitter, QStackedWidget

from core.document import Document, File
from core.history import History
from core.kinds import PUZZLE, kind_of
from core.teleporter import Puzzle
from core.teleporter.model.faults import refuse_unfinished, start_faults
from core.teleporter.model.file.reading import PUZZLE_CODEC, parse_design
from core.teleporter.model.game import Game
from core.teleporter.model.puzzle import Swap
from core.teleporter.model.warnings import warnings_about
from gui.kit.layouts import column, divider, frame, row
from gui.kit.widgets import segments, tool
from gui.page import Page, Shell
from gui.services.recovery import Recovery
from gui.teleporter.board.gestures import Gestures
from gui.teleporter.board.view import Board
from gui.teleporter.design.designer import Designer
from gui.teleporter.levels.chooser import LevelChooser
from gui.teleporter.levels.collecting.actions import Collecting
from gui.teleporter.map.panel import MapPanel
from gui.teleporter.panes import BoardPane, SidePanels
from gui.teleporter.play.ending import ending_of
from gui.teleporter.play.history import GameHistory
from gui.teleporter.play.mode import Play
from gui.teleporter.play.panel import PlayControls, PlayPanel
from gui.teleporter.play.victory import AfterWin
from gui.teleporter.records import Records, format_1
from gui.teleporter.sharing.action import Sharing
from gui.teleporter.surveyor import Surveyor
from resources.levels import FIRST_LEVEL, level_of


class _StoredMode(msgspec.Struct):
    designing: bool


class TeleporterPage(Page):
    kind = PUZZLE
    gestures: ClassVar[dict[str, str]] = {
        "Choose a card, or a state on the map": "Arrow keys",
        "Lift the card, then swap it": "Space or Enter",
        "Put the card back": "Esc",
    }

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        services, puzzle, records = self.services, FIRST_LEVEL.puzzle, Records(self.settings)
        self.document: Document[Puzzle] = Document(PUZZLE_CODEC, puzzle, puzzle.title)
        self.games = GameHistory(Game(puzzle))
        self.designing = False
        self._designed = False  # whether the open puzzle has been in Design
        self._followed = self.document.name, puzzle

        self.surveyor = Surveyor(services)
        self.board, self.map_panel = Board(), MapPanel(self.make)
        self.board_gestures = Gestures(self.board, self.make)
        self.play = Play(services, self.games, records)
        self.controls = PlayControls(self.play, self.make)

        self.designer = Designer(self.services, self.document, self.surveyor, self.open_puzzle)

        self.levels = LevelChooser(services, self.document, records, partial(self.open_puzzle, play=True))
        self.collecting = Collecting(services, self, self.levels)
        self.play_panel = PlayPanel(self.play, self.controls, self.levels.header)

        self.sharing = Sharing(
            self.services,
            self.document,
            self.surveyor,
            self.map_panel,
            self.designer.finish_typing,
            lambda: self.levels.collection,
        )

        after_win = AfterWin(self.play.restart, self.play.review.go_to_first_slip, self._go_on)
        self._board_pane = BoardPane(self.board, self.designer.under_board, after_win)
        self.note_card = self._board_pane.note_card
        self.caption, self.victory = self._board_pane.caption, self._board_pane.victory
        self._lay_out()
        self._arrange_actions(shell)

        self.board_gestures.answered.connect(self._board_pane.say)
        self.board_gestures.answered.connect(self.play_panel.light_rules)
        self.map_panel.toggle.toggled.connect(self._count_open_map_as_hint)
        self.map_panel.filling_changed.connect(self._make_way_for_map)
        self.map_panel.previewed.connect(self._preview)
        self.map_panel.state_chosen.connect(partial(self._play_from_map, self.play.jump))
        self.map_panel.solution_chosen.connect(partial(self._play_from_map, self.play.play_out))
        self.map_panel.count_wanted.connect(self.surveyor.count_all)
        self.surveyor.changed.connect(self._show_findings)
        self.surveyor.strips_changed.connect(self._show_board)
        self.play.changed.connect(self._show_controls)
        self.designer.mode.changed.connect(self._show)
        self.designer.mode.marked.connect(self.board_gestures.refresh)
        self.designer.mode.plan_shown.connect(self._note_solution_seen)
        self.designer.wanted.connect(lambda: self.set_designing(True))
        self.designer.panel_needed.connect(partial(self.map_panel.set_filling, False))
        self.games.watch(self._show)
        self.document.watch(self._follow_puzzle)
        self.games.take_up(records.resumed(puzzle))
        self._follow_puzzle()

    @property
    def history(self) -> History[Any]:
        return self.document.history if self.designing else self.games

    @property
    def name(self) -> str:
        return self.document.name if self.document.file else self.document.value.title

    @property
    def needs_saving(self) -> bool:
        """So does a puzzle that was generated or pasted, since in Play, Undo does not lead back to it."""
        document = self.document
        return document.unsaved or (document.made and not self.levels.can_reopen(document.value))

    def open_text(self, text: str, name: str, file: File | None) -> bool:
        if kind_of(text) is None and self.designer.take_text(text, name, file):
            return True
        puzzle = parse_design(text)
        opened = self.open_puzzle(puzzle, name, file, made=file is None)
        if opened and not level_of(puzzle) and (notes := warnings_about(puzzle)):
            self.banner.tell(" ".join(notes))
        return opened

    def take_file(self, path: Path) -> bool:
        return self.levels.take_folder(path)

    def open_puzzle(
        self, puzzle: Puzzle, name: str, file: File | None = None, *, made: bool = False, play: bool = False
    ) -> bool:
        """One that was `made` here is in no file or list. False if the user keeps their unsaved edits instead."""
        if not self.may_replace():
            return False
        self.banner.hide()
        self.document.open(puzzle, name, file, made=made)
        if play and self.designing:
            self.set_designing(False)
        self._designed = self.designing
        if not self.designing and self.play.game.won:
            self.games.take_up(Game(puzzle))
        self.setFocus()
        return True

    def recover(self, recovery: Recovery) -> None:
        format_1.recover_game(recovery, self.document, self.play.records.note)
        super().recover(recovery)
        self._renew_level()
        self.set_designing(self.designing or self.document.unsaved)
        self.keep_view(recovery, lambda: _StoredMode(self.designing), lambda view: self.set_designing(view.designing))

    def finish_typing(self) -> None:
        self.designer.finish_typing()

    def value_as_typed(self) -> Puzzle:
        return self.designer.value_as_typed()

    def set_designing(self, on: bool) -> None:
        self.finish_typing()
        try:
            if not on:
                refuse_unfinished(self.document.value, "It cannot be played yet")
            if self.isVisible() and self.designing and not on:
                self.setFocus()  # or the keys for playing would go to whatever follows the panel that is hidden
            self.designing = on
        finally:
            self.play.pause()
            self._follow_puzzle()
            self.view_changed.emit()

    def hideEvent(self, _event: QHideEvent) -> None:
        self.play.pause()

    def scale_text(self, scale: float) -> None:
        super().scale_text(scale)
        self._side_panels.scale_by(scale)
        self._board_pane.scale_by(scale)

    def _renew_level(self) -> None:
        """A level that an earlier release left open gets the words and hints that it has now."""
        document, level = self.document, level_of(self.document.value)
        if level and document.value != level.puzzle and not (document.file or document.made or document.unsaved):
            document.open(level.puzzle, level.title)

    def _lay_out(self) -> None:
        stage = QSplitter(Qt.Orientation.Vertical)
        stage.setChildrenCollapsible(False)
        stage.setHandleWidth(1)
        stage.addWidget(self._board_pane)
        stage.addWidget(self.map_panel)
        stage.setSizes([4400, 1900])

        self._side_panels = SidePanels(self.play_panel, self.designer.panel_frame)
        layout = column(self.banner, self.split(stage, self._side_panels), spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.board)

    def _arrange_actions(self, shell: Shell) -> None:
        designer, levels, map_panel = self.designer, self.levels, self.map_panel
        self._modes = self.make.choice(
            ["Play", "Design"], lambda k: self.set_designing(bool(k)), 0, ["Ctrl+3", "Ctrl+4"]
        )
        files = *levels.file_entries, *designer.file_entries, None, *self.save_actions, *self.sharing.file_entries
        zooms = self.board_gestures.zooms
        self.menus = {
            "File": [None, *files, None, *self.collecting.file_entries],
            "Edit": designer.edit_entries,
            "View": [*self._modes, None, *designer.view_entries, None, *map_panel.view_entries, *zooms],
            "Go": [*self.controls.entries, None, *map_panel.browsing, None, levels.onward],
        }
        self._tools = QStackedWidget()
        self._tools.addWidget(self.controls.tools)
        self._tools.addWidget(designer.tools)
        left = self.picker, 4, tool(designer.new), tool(shell.open_file), divider(), tool(self.undo), tool(self.redo)
        right = tool(map_panel.toggle, text=True), 4, segments(self._modes)
        self.toolbar = frame(row(*left, self._tools, *right, spacing=2))

    def _follow_puzzle(self) -> None:
        puzzle = self.document.value
        (name, before), self._followed = self._followed, (self.document.name, puzzle)
        if name == self.document.name:
            self.play.records.follow_renaming(before, puzzle)
        self.designing |= bool(start_faults(puzzle))
        self._designed |= self.designing
        self.surveyor.follow(puzzle)
        if not self.designing and puzzle != self.play.game.puzzle:
            self.games.take_up(self.play.records.resumed(puzzle))
            self._show_findings()
        self._show()

    def _show(self) -> None:
        game, design = self.play.game, self.designer.mode
        self.board_gestures.mode = None
        self.board_gestures.let_go()
        self._show_board()
        self.board_gestures.mode = design if self.designing else self.play
        self.map_panel.show_game(None if self.designing else game)
        self._show_controls()

    def _show_board(self) -> None:
        game = self.play.game
        if self.designing:
            puzzle, groups, swaps = self.document.value, self.designer.mode.groups(), self.designer.mode.swaps_shown
        else:
            puzzle, groups, swaps = game.puzzle, game.groups(), game.swaps
        strips = self.surveyor.strips_for(puzzle)
        self.board.show_groups(puzzle, groups, strips.showing(swaps) if strips else None)

    def _show_controls(self) -> None:
        self.show_document()
        self._modes[self.designing].setChecked(True)
        self.controls.set_active(not self.designing)
        self.designer.set_active(self.designing)
        self.map_panel.set_designing(self.designing)
        self._tools.setCurrentIndex(self.designing)
        self._side_panels.set_designing(self.designing)
        game = self.play.game
        won = game.won and bool(game.swaps) and not self.designing
        if not won:
            self._board_pane.hide_win()
        self.note_card.show_note(None if self.designing else self.play.note)
        if won:
            self._board_pane.show_win(ending_of(self.play), self._way_to_design() or self.levels.onward_words)
        self.board_gestures.refresh()
        self._count_open_map_as_hint()

    def _way_to_design(self) -> str:
        """Words for the button after a win on the player's own puzzle. Empty for any other."""
        if self.levels.can_reopen(self.document.value):
            return ""
        if self._designed:
            return "Back to Design"
        return "" if self.levels.has_next else "Open in Design"

    def _go_on(self) -> None:
        if self._way_to_design():
            self.set_designing(True)
        else:
            self.levels.open_next()

    def _make_way_for_map(self, filling: bool) -> None:
        self._board_pane.setVisible(not filling)
        self._side_panels.setVisible(not filling)
        if not filling:
            self.board.setFocus()

    def _count_open_map_as_hint(self) -> None:
        if self.map_panel.toggle.isChecked():
            self._note_solution_seen()

    def _note_solution_seen(self) -> None:
        if self.play.game.puzzle == self.document.value:
            self.play.note_aid()

    def _show_findings(self) -> None:
        puzzle, findings = self.document.value, self.surveyor.findings
        self.map_panel.show_findings(findings)
        if findings:
            self.play.advisor.learn_par(puzzle, findings.solution)

    def _preview(self, swaps: list[Swap] | None) -> None:
        if swaps is None:
            self._show()
        else:
            self.board_gestures.mode = None
            self._board_pane.preview(Game(self.document.value, tuple(swaps)))

    def _play_from_map(self, play: Callable[[list[Swap]], None], swaps: list[Swap]) -> None:
        self.finish_typing()
        if self.surveyor.findings:  # or what was typed has made another puzzle than the one that was mapped
            self.set_designing(False)
            self.map_panel.set_wanted(True)
            play(swaps)
