"""The page's part that opens levels: from the browser, or one after another."""

from collections.abc import Callable

from PySide6.QtCore import QTimer

from core.document import Document
from core.teleporter import Puzzle
from core.teleporter.model.game import Game
from core.teleporter.survey.grades import Grade
from gui.services.page_services import PageServices
from gui.teleporter.levels.another import Another
from gui.teleporter.levels.catalogue import level_of, puzzle_of
from gui.teleporter.levels.signpost import Signpost
from gui.teleporter.records import Records
from resources.levels import LEVELS, Level


class Levels:
    def __init__(
        self, services: PageServices, puzzles: Document[Puzzle], records: Records, open_puzzle: Callable[..., bool]
    ) -> None:
        self._services, self._puzzles, self._records, self._open = services, puzzles, records, open_puzzle
        self.another = Another(services, puzzles, open_puzzle)
        self.signpost = Signpost(records, self.open_level)
        self.browse = services.make.plain("Levels…", self._show_browser, "Ctrl+P", "view-grid-outline")
        self.onward = services.make.plain("Next puzzle", self.open_next, "Ctrl+Shift+N")
        self.file_entries = [self.browse, self.another.menu]
        services.picker.clicked.connect(self.browse.trigger)
        puzzles.watch(self._follow_puzzle)
        self._follow_puzzle()

    @property
    def onward_words(self) -> str:
        """What `open_next` will do, for a button."""
        following = self._following()
        return "Next level" if isinstance(following, Level) else "Another puzzle" if following else "Choose a level"

    def closing_after(self, game: Game) -> str:
        """A level's tells of its shortest solution, so after a longer one it would be untrue, and give that away."""
        level = level_of(game.puzzle)
        if (
            level
            and (game.helped or len(game.swaps) > level.par)
            and game.puzzle.closing == puzzle_of(level).closing != ""
        ):
            return "Make par to read how the story ends."
        return game.puzzle.closing

    def can_reopen(self, puzzle: Puzzle) -> bool:
        """Whether it is a level, or was dealt as another puzzle."""
        level = level_of(puzzle)
        return puzzle == puzzle_of(level) if level else self.another.grade_of(puzzle) is not None

    def open_level(self, level: Level) -> None:
        self._open(puzzle_of(level), level.title)

    def open_next(self) -> None:
        following = self._following()
        if isinstance(following, Level):
            self.open_level(following)
        elif following:
            self.another.deal(following)
        else:
            self._show_browser()

    def _following(self) -> Level | Grade | None:
        level = level_of(self._puzzles.value)
        if level is None:
            return self.another.grade_of(self._puzzles.value)
        return "hard" if level == LEVELS[-1] else LEVELS[LEVELS.index(level) + 1]

    def _follow_puzzle(self) -> None:
        level, following = level_of(self._puzzles.value), self._following()
        if level:
            self.signpost.show_level(level)
        else:
            self.signpost.show_words(f"Another puzzle · {following}" if following else "")
        if isinstance(following, str):
            self.another.jobs.warm_up()

    def _show_browser(self) -> None:
        from gui.teleporter.levels.browser import Browser

        level = level_of(self._puzzles.value)
        self.another.offer_last()
        browser = Browser(self._services.picker, self._records, level, self.open_level, self.another.actions)
        QTimer.singleShot(200, browser, self.another.jobs.warm_up)  # not while the pictures are being painted
