"""“Another puzzle”: a new puzzle with a theme, generated in the background."""

import random
from collections.abc import Callable
from functools import partial

from core.document import Document
from core.teleporter import Puzzle, parse_puzzle
from core.teleporter.model.file.writing import write_puzzle
from core.teleporter.survey.grades import Grade
from gui.services.page_services import PageServices
from resources.levels import theme_texts

_DEALING = "core.teleporter.design.generating.themes"
_GRADES: tuple[Grade, ...] = ("easy", "medium", "hard")
_DEALT, _LAST, _REMEMBERED = "dealt", "last_dealt", 200


class AnotherPuzzle:
    def __init__(self, services: PageServices, puzzles: Document[Puzzle], open_puzzle: Callable[..., bool]) -> None:
        self._services, self._puzzles, self._open = services, puzzles, open_puzzle
        self.jobs = services.new_jobs(_DEALING)
        self.actions = [services.make.plain(grade.capitalize(), partial(self.deal, grade)) for grade in _GRADES]
        self._back = services.make.plain("The last one again", self._open_last)
        self.actions.append(self._back)
        self.menu = services.make.submenu("Another puzzle", self.actions, "dice-multiple-outline")
        self.menu.popup.aboutToShow.connect(self.jobs.warm_up)
        self.menu.popup.aboutToShow.connect(self.offer_last)
        self._themes: list[str] = []

    def deal(self, grade: Grade) -> None:
        from core.teleporter.design.generating.themes import themed_puzzle

        if not self._themes:
            self._themes = theme_texts()
            random.shuffle(self._themes)
        take = partial(self._take, self._puzzles.value, grade)
        self.jobs.start(themed_puzzle, self._themes, grade, random.getrandbits(32), self._dealt(), then=take)

    def grade_of(self, puzzle: Puzzle) -> Grade | None:
        """If it was dealt here, in this run or an earlier one."""
        return self._dealt().get(puzzle.identity)

    def _dealt(self) -> dict[str, Grade]:
        """By identity, the oldest first."""
        return self._services.settings.get(_DEALT, {}, dict[str, Grade])

    def offer_last(self) -> None:
        """Call it before `actions` are shown."""
        is_open = self._puzzles.value.identity == next(reversed(self._dealt()), None)
        self._back.setEnabled(bool(self._services.settings.get(_LAST, "")) and not is_open)

    def _open_last(self) -> None:
        puzzle = parse_puzzle(self._services.settings.get(_LAST, ""))
        self._open(puzzle, puzzle.title, made=True)

    def _take(self, before: Puzzle, grade: Grade, dealt: tuple[int, Puzzle]) -> None:
        if self._puzzles.value != before:
            return  # something else was opened or edited meanwhile
        theme, puzzle = dealt
        self._themes = self._themes[theme + 1 :] + self._themes[: theme + 1]  # themes take turns
        earlier = [entry for entry in self._dealt().items() if entry[0] != puzzle.identity]
        self._services.settings.set(_DEALT, dict([*earlier, (puzzle.identity, grade)][-_REMEMBERED:]))
        self._services.settings.set(_LAST, write_puzzle(puzzle))
        self._open(puzzle, puzzle.title, made=True)
