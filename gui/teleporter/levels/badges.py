"""The badge that shows the player's result in a level."""

from typing import NamedTuple

from core.teleporter.collection import Level
from gui.teleporter.records import Records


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


def badge_of(level: Level, par: int | None, records: Records) -> Badge:
    best, unaided, unfinished = records.result_by_identity(level.identity, lambda: level.puzzle)
    if best and best == par:
        return PAR if unaided == best else PAR_WITH_HINTS
    if unaided:
        return SOLVED._replace(words=f"Solved in {unaided}")
    return SOLVED_WITH_HINTS if best else BEGUN if unfinished else UNTRIED
