"""The Teleporter page: one puzzle, played or designed."""

from typing import ClassVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QHideEvent, QImage
from PySide6.QtWidgets import QSplitter, QStackedWidget

from core.document import Document
from core.errors import InputError
from core.files import write_text
from core.teleporter import Puzzle
from core.teleporter.design import editing
from core.teleporter.design.generator import hardest_goal
from core.teleporter.exports.statement import statement
from core.teleporter.model.checks import start_faults
from core.teleporter.model.doubts import doubts
from core.teleporter.model.game import GAME_CODEC, Game
from core.teleporter.model.puzzle import Swap
from core.teleporter.model.puzzle_file import PUZZLE_CODEC, parse_design
from gui.kit.layouts import column, frame, row, set_role
from gui.kit.text import CENTRE, clipped, label
from gui.kit.widgets import segments
from gui.page import Page
from gui.services.job_bar import JobBar
from gui.services.recovery import GAME, Recovery
from gui.services.settings import Settings
from gui.teleporter.board.gestures import Gestures
from gui.teleporter.board.view import Board
from gui.teleporter.commands import Commands
from gui.teleporter.design.figures import Figures
from gui.teleporter.design.generate_dialog import GenerateDialog
from gui.teleporter.design.mode import Design
from gui.teleporter.design.panel import DesignPanel
from gui.teleporter.levels.browser import PuzzleList, bundled_puzzle
from gui.teleporter.map.panel import MapPanel
from gui.teleporter.play.advisor import Advisor
from gui.teleporter.play.mode import Play
from gui.teleporter.play.panel import PlayPanel
from gui.teleporter.play.victory import Victory
from gui.teleporter.surveyor import Surveyor
from resources import FIRST_PUZZLE, PUZZLES, BundledPuzzle

_LONGEST_CAPTION = 135


class TeleporterPage(Page):
    file_format = (".toml", "Puzzle")
    gestures: ClassVar[dict[str, str]] = {
        "Choose a card, or a state on the map": "Arrow keys",
        "Lift the card, then swap it": "Space or Enter",
        "Put the card back": "Esc",
    }

    def __init__(self, settings: Settings, open_file: QAction) -> None:
        super().__init__(settings)
        puzzle = bundled_puzzle(FIRST_PUZZLE)
        self.document: Document[Puzzle] = Document(PUZZLE_CODEC, puzzle, puzzle.title)
        self.games = Document(GAME_CODEC, Game(puzzle))
        self.designing = False
        self._map_wanted = {False: False, True: True}  # in Play it would spoil
        self.play = Play(self, self.games, Advisor(self, self.new_jobs("core.teleporter")), settings)
        self.design = Design(self, self.document, self.make.attempt)
        self.surveyor = Surveyor(self, self.new_jobs("core.teleporter.survey.findings"))
        self._generating = self.new_jobs("core.teleporter.design.generator")

        self.board, self.map_panel = Board(), MapPanel(self.make)
        self.hand = Gestures(self.board)
        self.commands = Commands(self, open_file)
        self.menus, self.toolbar = self.commands.menus, self.commands.toolbar
        self.picker.setAccessibleName("Puzzle")
        self._lay_out()

        self.hand.captioned.connect(self._show_caption)
        self.map_panel.view.previewed.connect(self._preview)
        self.map_panel.view.chosen.connect(self._jump)
        self.map_panel.solution_chosen.connect(self._play_out)
        self.surveyor.changed.connect(self._show_findings)
        self.play.changed.connect(self._show_controls)
        self.design.changed.connect(self._show)
        self.games.watch(self._show)
        self.document.watch(self._follow_puzzle)
        self.play.take_up(self.play.records.resumed(puzzle))
        self._follow_puzzle()

    def open_text(self, text: str, name: str) -> bool:
        puzzle = parse_design(text)
        opened = self._open(puzzle, name)
        if opened and (notes := doubts(puzzle)):
            self.banner.tell(" ".join(notes))
        return opened

    def recover(self, recovery: Recovery) -> None:
        self.designing = True  # meanwhile, so that the puzzle's draft does not restart the game
        if recovery.keep(GAME, self.games, self._game_is_worth_keeping):
            game = self.play.game
            self.play.take_up(game)
            self.document.open(game.puzzle, game.puzzle.title)
        if recovery.keep("puzzle", self.document, lambda: self.document.unsaved):
            self.banner.tell("Your unsaved puzzle is back as you left it.")
        self.set_designing(self.document.value != self.play.game.puzzle or bool(start_faults(self.document.value)))

    def show_picker(self) -> None:
        PuzzleList(self.picker, self.play.records, self.document.value, self.open_bundled)

    def step_history(self, steps: int) -> None:
        (self.document if self.designing else self.games).move(steps)

    def finish_typing(self) -> None:
        self.design_panel.commit_typing()

    def open_bundled(self, entry: BundledPuzzle) -> None:
        self._open(bundled_puzzle(entry), entry.title)

    def open_next(self) -> None:
        bundled = [bundled_puzzle(entry) for entry in PUZZLES]
        if self.document.value in bundled[:-1]:
            self.open_bundled(PUZZLES[bundled.index(self.document.value) + 1])
        else:
            self.show_picker()

    def new_puzzle(self) -> None:
        if self._open(editing.new_puzzle(), "Untitled"):
            self.set_designing(True)

    def ask_to_generate(self) -> None:
        GenerateDialog(self, self._generating, lambda puzzle: self._open(puzzle, puzzle.title, unsaved=True)).open()

    def find_hardest_goal(self) -> None:
        self._refuse_unfinished("The hardest goal needs a valid start")
        self._generating.start(hardest_goal, self.document.value, then=self.document.change)

    def set_designing(self, on: bool) -> None:
        self.finish_typing()
        try:
            if not on:
                self._refuse_unfinished("It cannot be played yet")
            self.designing = on
        finally:
            self.play.pause()
            self._follow_puzzle()

    def show_map(self, on: bool) -> None:
        self._map_wanted[self.designing] = on
        self._show_controls()

    def map_picture(self) -> QImage:
        if not (self.surveyor.findings and self.surveyor.findings.state_map):
            raise InputError("There is no map of this puzzle yet.")
        self.show_map(True)
        self._stage.refresh()
        return self.map_panel.view.picture()

    def export_statement(self) -> None:
        self._refuse_unfinished("It has no statement yet")
        if self.surveyor.findings is None:
            raise InputError("The solution is not known yet. Export it once the search has ended.")
        text = statement(self.document.value, self.surveyor.findings.solution)
        if path := self.ask_where("Export the statement", "", {".md": "Markdown"}):
            write_text(path, text)
            self.announce_written(path)

    def hideEvent(self, _event: QHideEvent) -> None:
        self.play.pause()

    def _lay_out(self) -> None:
        self.caption = label(wrap=True)
        self.caption.setAlignment(CENTRE)
        self._sides = segments(self.commands.sides)
        self.victory = Victory(self.board, self.play.restart, self.open_next)
        strip = row(self._sides, self.caption, self.victory, margin=(14, 6))
        strip.setStretch(1, 1)
        self._strip = frame(strip)
        self._stage = QSplitter(Qt.Orientation.Vertical)
        self._stage.setChildrenCollapsible(False)
        self._stage.setHandleWidth(1)
        table = column(self.board, self._strip, spacing=0)
        table.setStretch(0, 1)
        self._stage.addWidget(frame(table, "canvas"))
        self._stage.addWidget(self.map_panel)
        self._stage.setSizes([4400, 1900])

        self.figures = Figures(self.surveyor.count_all)
        self.play_panel = PlayPanel(self.play, self.commands.swaps_to_go)
        progress = frame(column(JobBar(self.surveyor.jobs), JobBar(self._generating), spacing=4))
        self.design_panel = DesignPanel(self.design, self.figures, progress, self.commands.goal_finders)
        self._panels = QStackedWidget()
        self._panels.addWidget(self.play_panel)
        self._panels.addWidget(self.design_panel)
        layout = column(self.banner, self.split(self._stage, self._panels), spacing=0)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.setFocusProxy(self.board)

    def _open(self, puzzle: Puzzle, name: str, *, unsaved: bool = False) -> bool:
        if not self.may_replace():
            return False
        self.banner.hide()
        self.designing |= bool(start_faults(puzzle))
        self.document.open(puzzle, name, unsaved=unsaved)
        if not self.designing and self.play.game.won:
            self.play.take_up(Game(puzzle))
        self.setFocus()
        return True

    def _game_is_worth_keeping(self) -> bool:
        game = self.play.game
        outdated = game.puzzle != self.document.value and not self.document.unsaved
        return not outdated and game != Game(bundled_puzzle(FIRST_PUZZLE))

    def _refuse_unfinished(self, consequence: str) -> None:
        if faults := start_faults(self.document.value):
            raise InputError(f"{consequence}. {faults[0].reason}.")

    def _follow_puzzle(self) -> None:
        puzzle = self.document.value
        self._generating.cancel()
        self.surveyor.follow(puzzle)
        if not self.designing and puzzle != self.play.game.puzzle:
            self.play.take_up(self.play.records.resumed(puzzle))
        self._show()

    def _show(self) -> None:
        game = self.play.game
        self.hand.mode = None
        self.hand.let_go()
        if self.designing:
            self.board.show_groups(self.document.value, self.design.groups())
        else:
            self.board.show_groups(game.puzzle, game.groups())
        self.hand.mode = self.design if self.designing else self.play
        self.map_panel.show_game(None if self.designing else game)
        self._show_controls()

    def _show_controls(self) -> None:
        self.show_document(self.document if self.designing else self.games, self.document.name)
        self.commands.follow()
        self.commands.map.setChecked(self._map_wanted[self.designing])
        self.map_panel.setVisible(self._map_wanted[self.designing])
        self._panels.setCurrentIndex(self.designing)
        self._sides.setVisible(self.designing)
        self._strip.setFixedHeight(50 if self.designing else 72)
        findings = self.surveyor.findings
        self.victory.show_game(
            None if self.designing else self.play.game, findings.solution.moves if findings else None
        )
        self.caption.setVisible(self.victory.isHidden())
        self.hand.refresh()

    def _show_findings(self) -> None:
        puzzle, findings = self.document.value, self.surveyor.findings
        self.figures.show_findings(puzzle, findings, busy=self.surveyor.jobs.busy)
        self.map_panel.show_findings(findings)
        self.play_panel.solution = findings.solution if findings else None
        self.play_panel.invalidate()
        if findings:
            self.play.advisor.learn(puzzle, puzzle.start, findings.solution)

    def _show_caption(self, text: str, role: str) -> None:
        self.caption.setText(clipped(text, _LONGEST_CAPTION))
        set_role(self.caption, role)

    def _swaps_to(self, state: int) -> list[Swap]:
        state_map = self.map_panel.view.map
        return state_map.swaps_along(state_map.path_to(state)) if state_map else []

    def _preview(self, state: int | None) -> None:
        if state is None:
            self._show()
            return
        game = Game(self.document.value, tuple(self._swaps_to(state)))
        self.hand.mode = None
        self.board.show_groups(game.puzzle, game.groups())
        self.board.set_marks({}, {}, None)
        self._show_caption(f"Preview of a state in layer {len(game.swaps)}. Click to put it on the board.", "gold")

    def _jump(self, state: int) -> None:
        swaps = self._swaps_to(state)
        self._play_with_map()
        self.play.jump(swaps)

    def _play_out(self, swaps: list[Swap]) -> None:
        self._play_with_map()
        self.play.play_out([(one, other) for one, other in swaps])

    def _play_with_map(self) -> None:
        self._map_wanted[False] = True
        self.set_designing(False)
