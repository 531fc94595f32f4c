"""Faults in a puzzle's start or goal that can be found without searching."""

from collections.abc import Sequence
from functools import lru_cache

from core.errors import InputError
from core.numbers import counted
from core.teleporter.model.puzzle import UNLINKED, Puzzle
from core.teleporter.model.swaps import Objection, objections_to_holding


@lru_cache(maxsize=4)  # after an edit, many parts of the window ask
def start_faults(puzzle: Puzzle) -> Sequence[Objection]:
    """What makes a puzzle invalid."""
    if not puzzle.items:
        return [Objection("The puzzle has no items")]
    return broken_rules(puzzle, puzzle.start, "The start")


def refuse_unfinished(puzzle: Puzzle, consequence: str) -> None:
    if faults := start_faults(puzzle):
        raise InputError(f"{consequence}. {faults[0].reason}.")


@lru_cache(maxsize=4)
def goal_faults(puzzle: Puzzle) -> Sequence[Objection]:
    """What makes a valid puzzle plainly unsolvable."""
    faults = broken_rules(puzzle, puzzle.destinations, "The goal")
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


def broken_rules(puzzle: Puzzle, places: Sequence[int | None], what: str) -> list[Objection]:
    unplaced = [item.attribute for item, place in zip(puzzle.items, places, strict=True) if place is None]
    faults = []
    for camp, capacity in enumerate(puzzle.capacities):
        held = [item for item, place in enumerate(places) if place == camp]
        for objection in objections_to_holding(puzzle, camp, held):
            # An item that may end anywhere could take a spare seat, and be the guard.
            company = [puzzle.items[item].attribute for item in held] + unplaced * (len(held) < capacity)
            if objection.rule and objection.rule in puzzle.referee.against_holding(camp, company):
                faults.append(objection._replace(reason=f"{what} {objection.rule.breach}: {objection.reason}"))
    return faults
