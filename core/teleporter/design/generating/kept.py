"""What a deal must leave as the setter has it: perhaps every goal, and the start and goal of each *pinned* item."""

from collections.abc import Container, Iterable, Sequence
from dataclasses import replace

from core.errors import InputError, excerpt
from core.teleporter.model.faults import broken_rules, goal_faults
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.rules import fold
from core.teleporter.model.swaps import Objection
from core.teleporter.model.warnings import closest_name


class Kept:
    """Items go by name, since a deal renumbers them. Raises InputError for what plainly cannot be kept."""

    def __init__(self, cast: Puzzle, goals: bool, pins: Iterable[str]) -> None:
        pinned = {_name_in(cast, pin) for pin in pins}
        self.all_goals = goals
        self.origins = {item.name: item.origin for item in cast.items if item.name in pinned}
        self.destinations = {
            item.name: item.destination
            for item in cast.items
            if item.destination is not None and (goals or item.name in pinned)
        }
        if not self.destinations and (goals or 0 < len(pinned) == len(cast.items)):
            raise InputError("No item has a goal to keep.")
        _refuse("The pins", broken_rules(cast, [self.origins.get(item.name) for item in cast.items], "The start"))
        if goals:
            # Links are no obstacle yet: the deal chooses where the items start.
            _refuse("The goals", goal_faults(replace(cast, links=None)))
        _refuse("The pins", goal_faults(_with_goals_of(cast, pinned)))

    def unsettled(self, puzzle: Puzzle) -> list[int]:
        """The items whose place in the goal is still to be chosen."""
        return [k for k, item in enumerate(puzzle.items) if item.name not in self.destinations]

    @property
    def words(self) -> list[str]:
        """To go on from "No deal with"."""
        names = list(self.origins)
        pins = excerpt(names[0]) if len(names) == 1 else f"these {len(names)} items"
        return ["these goals"] * self.all_goals + [f"{pins} pinned"] * bool(names)


def _name_in(cast: Puzzle, typed: str) -> str:
    """Two items' names may differ only in case, so the exact spelling comes first."""
    names = [item.name for item in cast.items]
    if typed in names:
        return typed
    if len(alike := [name for name in names if fold(name) == fold(typed)]) == 1:
        return alike[0]
    begun = (name for name in names if fold(typed) in fold(name).split())
    advice = f" Did you mean {excerpt(close)}?" if (close := next(begun, None) or closest_name(typed, names)) else ""
    raise InputError(f"There is no item named {excerpt(typed)} to pin.{advice}")


def _with_goals_of(cast: Puzzle, names: Container[str]) -> Puzzle:
    items = (item if item.name in names else replace(item, destination=None) for item in cast.items)
    return replace(cast, items=tuple(items))


def _refuse(what: str, faults: Sequence[Objection]) -> None:
    if faults:
        raise InputError(f"{what} cannot be kept. {faults[0].reason}.")
