"""Levels as puzzles, and what the player has made of each."""

from functools import cache, partial
from typing import NamedTuple

from core.teleporter import Puzzle, parse_puzzle
from gui.teleporter.records import Records
from resources.levels import CHAPTERS, FIRST_LEVEL, LEVELS, Chapter, Level


class Mark(NamedTuple):
    icon: str
    colour: str  # one of the theme's
    words: str
    solved: bool = True


PAR = Mark("star", "gold", "Par")
PAR_WITH_HINTS = Mark("star-outline", "gold", "Par with hints")
SOLVED = Mark("check-bold", "good", "Solved")
SOLVED_WITH_HINTS = Mark("lightbulb-on-outline", "good", "With hints")
BEGUN = Mark("circle-half-full", "accent", "Begun", solved=False)
UNTRIED = Mark("circle-small", "faint", "", solved=False)


def mark_of(level: Level, records: Records) -> Mark:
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
