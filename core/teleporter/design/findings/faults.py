"""Every fault of a puzzle that needs no search."""

from core.teleporter.model.faults import goal_faults
from core.teleporter.model.puzzle import UNLINKED, Puzzle
from core.teleporter.model.swaps import Objection
from core.teleporter.search.bounds.links import stranded


def faults_without_search(puzzle: Puzzle) -> tuple[Objection, ...]:
    """Of a valid puzzle. Each makes it impossible by itself."""
    faults = goal_faults(puzzle)
    for k in stranded(puzzle):
        item, home = puzzle.items[k], puzzle.destinations[k] or 0
        banned_at_home = puzzle.referee.against_holding(home, [item.attribute])
        if puzzle.distances[item.origin][home] < UNLINKED and not banned_at_home:  # or it is listed already
            faults.append(
                Objection(f"A ban closes every way that would take {item.name} to {puzzle.camps[home]}", (k,))
            )
    return tuple(faults)
