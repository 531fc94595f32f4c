"""What can be said against a puzzle without searching."""

import difflib
from collections.abc import Sequence

from core.errors import excerpt
from core.numbers import counted
from core.teleporter.model.puzzle import UNLINKED, Puzzle, fold
from core.teleporter.model.rules import Objection, clash_of

_MOST_MISSES = 5


def start_faults(puzzle: Puzzle) -> list[Objection]:
    """What makes a puzzle invalid."""
    if not puzzle.items:
        return [Objection("The puzzle has no items")]
    return _clashes(puzzle, puzzle.start, "The start has a conflict")


def goal_faults(puzzle: Puzzle) -> list[Objection]:
    """What makes a valid puzzle plainly unsolvable."""
    faults = _clashes(puzzle, puzzle.destinations, "The goal has a conflict")
    for camp, (name, capacity) in enumerate(zip(puzzle.camps, puzzle.capacities, strict=True)):
        bound = tuple(k for k, home in enumerate(puzzle.destinations) if home == camp)
        if len(bound) > capacity:
            reason = f"The goal overfills {name}: it is the destination of {counted(len(bound), 'item')}"
            faults.append(Objection(f"{reason} and holds {capacity}", bound))
    for k, item in enumerate(puzzle.items):
        if item.destination is not None and puzzle.distances[item.origin][item.destination] >= UNLINKED:
            way = f"from {puzzle.camps[item.origin]} to {puzzle.camps[item.destination]}"
            faults.append(Objection(f"No chain of links takes {item.name} {way}", (k,)))
    return faults


def doubts(puzzle: Puzzle) -> list[str]:
    """Conflicts that name no item's attribute, but nearly do."""
    known = {fold(attribute): attribute for attribute in puzzle.attributes}
    unknown = dict.fromkeys(name for pair in puzzle.conflicts for name in pair if fold(name) not in known)
    notes = []
    for name in list(unknown)[:200]:
        if close := nearest(name, list(known), cutoff=0.75):
            notes.append(f"A conflict names {excerpt(name)}, which no item is. Did you mean {excerpt(known[close])}?")
    return notes[:_MOST_MISSES]


def nearest(name: str, known: Sequence[str], cutoff: float = 0.6) -> str | None:
    # Clipped, since comparing takes time that grows with the square of the length.
    clipped = {fold(word)[:40]: word for word in known}
    return next((clipped[word] for word in difflib.get_close_matches(fold(name)[:40], clipped, 1, cutoff)), None)


def _clashes(puzzle: Puzzle, places: Sequence[int | None], opening: str) -> list[Objection]:
    clashes = (clash_of(puzzle, places, item) for item in range(len(places)))
    return [
        Objection(f"{opening}: {clash.reason}", clash.items)
        for clash in clashes
        if clash and clash.items[0] < clash.items[-1]
    ]
