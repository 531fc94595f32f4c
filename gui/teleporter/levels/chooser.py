"""Opening a level, from the browser or as the next one, and saying which one is open."""

from collections.abc import Callable

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from core.document import Document
from core.teleporter import Puzzle
from core.teleporter.collection import Collection, Level
from core.teleporter.model.game import Game
from core.teleporter.survey.grades import Grade
from gui.kit.layouts import STRETCH, row
from gui.kit.text import heading
from gui.kit.widgets import button
from gui.services.page_services import PageServices
from gui.teleporter.levels.another_puzzle import AnotherPuzzle
from gui.teleporter.levels.catalogue import badge_of, chapter_of, level_of, puzzle_of
from gui.teleporter.records import Records
from resources.levels import BUNDLED, CHAPTERS, FIRST_LEVEL, LEVELS


class LevelChooser:
    def __init__(
        self, services: PageServices, puzzles: Document[Puzzle], records: Records, open_puzzle: Callable[..., bool]
    ) -> None:
        self._services, self._puzzles, self._records, self._open = services, puzzles, records, open_puzzle
        self.another = AnotherPuzzle(services, puzzles, open_puzzle)
        self.header = LevelHeader(records, self.open_level)
        self.browse = services.make.plain("Levels…", self._show_browser, "Ctrl+P", "view-grid-outline")
        self.onward = services.make.plain("Next puzzle", self.open_next, "Ctrl+Shift+N")
        self.file_entries = [self.browse, self.another.menu]
        services.picker.clicked.connect(self.browse.trigger)
        puzzles.watch(self._follow_puzzle)
        self._follow_puzzle()

    @property
    def collection(self) -> Collection | None:
        """The one that the open puzzle is in."""
        return BUNDLED if level_of(self._puzzles.value) else None

    @property
    def onward_words(self) -> str:
        """What `open_next` will do, for a button."""
        following = self._following()
        return "Next level" if isinstance(following, Level) else "Another puzzle" if following else "Choose a level"

    def closing_after(self, game: Game) -> str:
        """A level's closing line describes its shortest solution, so only a win at par shows it."""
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
            self.header.show_level(level)
        else:
            self.header.show_words(f"Another puzzle · {following}" if following else "")
        if isinstance(following, str):
            self.another.jobs.warm_up()

    def _show_browser(self) -> None:
        from gui.teleporter.levels.browser import LevelBrowser

        level = level_of(self._puzzles.value)
        self.another.offer_last()
        browser = LevelBrowser(self._services.picker, self._records, level, self.open_level, self.another.actions)
        QTimer.singleShot(200, browser, self.another.jobs.warm_up)  # not while the pictures are being painted


class LevelHeader(QWidget):
    """The open level's number and chapter or, for a newcomer, a button that leads to level 1."""

    def __init__(self, records: Records, open_level: Callable[[Level], object]) -> None:
        super().__init__()
        self._records = records
        self.place = heading("")
        self.begin = button("New here? Start at level 1", lambda: open_level(LEVELS[0]), "invitation")
        self.setLayout(row(self.place, STRETCH, self.begin, spacing=4))

    def show_level(self, level: Level) -> None:
        new_here = level == FIRST_LEVEL and not any(badge_of(each, self._records).solved for each in CHAPTERS[0].levels)
        chapter = "" if new_here else f" · {chapter_of(level).title}"
        self.show_words(f"Level {LEVELS.index(level) + 1}{chapter}", inviting=new_here)

    def show_words(self, words: str, *, inviting: bool = False) -> None:
        self.place.setText(words.upper())
        self.place.setVisible(bool(words))
        self.begin.setVisible(inviting)
