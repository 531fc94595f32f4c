"""Each level's puzzle, and the badge that shows the player's result in it."""

from functools import cache, partial
from typing import NamedTuple

from core.teleporter import Puzzle, parse_puzzle
from core.teleporter.collection import Chapter, Level
from gui.teleporter.records import Records
from resources.levels import CHAPTERS, FIRST_LEVEL, LEVELS


class Badge(NamedTuple):
    icon: str
    colour: str  # one of the theme's
    words: str
    solved: bool = True


PAR = Badge("star", "gold", "Par")
PAR_WITH_HINTS = Badge("star-outline", "gold", "Par with hints")
SOLVED = Badge("check-bold", "good", "Solved")
SOLVED_WITH_HINTS = Badge("lightbulb-on-outline", "good", "With hints")
BEGUN = Badge("circle-half-full", "accent", "Begun", solved=False)
UNTRIED = Badge("circle-small", "faint", "", solved=False)


def badge_of(level: Level, records: Records) -> Badge:
    best, unaided, unfinished = records.result_by_identity(level.identity, partial(puzzle_of, level))
    if best == level.par:
        return PAR if unaided == best else PAR_WITH_HINTS
    if unaided:
        return SOLVED._replace(words=f"Solved in {unaided}")
    return SOLVED_WITH_HINTS if best else BEGUN if unfinished else UNTRIED


@cache
def puzzle_of(level: Level) -> Puzzle:
    return parse_puzzle(level.text())


def first_level() -> Puzzle:
    return puzzle_of(FIRST_LEVEL)


def level_of(puzzle: Puzzle) -> Level | None:
    return next((level for level in LEVELS if level.identity == puzzle.identity), None)


def chapter_of(level: Level) -> Chapter:
    return next(chapter for chapter in CHAPTERS if level in chapter.levels)
