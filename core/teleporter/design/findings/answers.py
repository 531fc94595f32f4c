"""What a setter is told about a puzzle's answer: its strips, or why it cannot carry one."""

from typing import NamedTuple

from core.errors import InputError
from core.progress import Progress, unwatched
from core.teleporter.model.faults import refuse_unfinished
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.search.budget import TIME_LIMIT, Budget
from core.teleporter.strips import Strips, strips_of


class NoStrips(NamedTuple):
    reason: str


def strips_or_reason(
    puzzle: Puzzle, seconds: float = TIME_LIMIT, *, progress: Progress = unwatched
) -> Strips | NoStrips:
    try:
        refuse_unfinished(puzzle, "It cannot carry an answer yet")
        return strips_of(puzzle, Budget(seconds, progress=progress))
    except InputError as error:
        return NoStrips(str(error))


def who_spells_it(strips: Strips) -> str:
    if strips.only_par is None:
        return "Every shortest solution spells it. Whether a longer one can is not known."
    if strips.only_par:
        return "Only par spells it: a longer solution never does."
    return "Every shortest solution spells it, but so does a longer one."
