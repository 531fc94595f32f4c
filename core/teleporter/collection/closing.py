"""When a win earns a puzzle's closing message, in the window and on the web page alike."""

from core.teleporter.model.puzzle import Puzzle
from resources.levels import level_of


def closing_waits_for_par(puzzle: Puzzle) -> bool:
    """A message may name the puzzle's answer, and a bundled level's own tells of its shortest solution."""
    level = level_of(puzzle)
    return bool(puzzle.answer.strip()) or (level is not None and puzzle.closing == level.puzzle.closing)
