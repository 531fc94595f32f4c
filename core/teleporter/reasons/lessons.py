"""What can be true of every shortest solution: an idea, an order or a pairing. Each knows its swaps and its sentence.

Twins count as one item, so each names a group of twins, and speaks of "one of them".
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from typing import Literal

from core.teleporter.model.puzzle import Puzzle, State
from core.teleporter.model.rules import Rule
from core.teleporter.model.swaps import listed
from core.teleporter.reasons.shortest_ways import SwapTable, Truths
from core.teleporter.survey.plan_counting import links_to_go, twins_of

Twins = tuple[int, ...]
IdeaKind = Literal["leaves-home", "detour", "errand"]

_MOST_NAMED = 3


class Telling(Enum):
    """How a sentence is put: its words for "is", "are" and "must", and those that say which way is meant."""

    HINT = "is", "are", "will have to", "on the shortest way"
    LISTED = "is", "are", "must", ""  # under a heading that speaks of the shortest solutions
    FOUND = "was", "were", "had to", ""  # after a win at par

    def __init__(self, one_is: str, many_are: str, must: str, way: str) -> None:
        self.one_is, self.many_are, self.must, self.way = one_is, many_are, must, way

    def sentence(self, clause: str) -> str:
        return f"{self.way.capitalize()}, {clause}." if self.way else f"{_capitalised(clause)}."


@dataclass(frozen=True)
class Idea:
    """A swap that brings an item no nearer home."""

    kind: IdeaKind
    items: Twins
    camp: int  # the one that it leaves, for `leaves-home`, and otherwise the one that it enters
    sources: tuple[int, ...]  # the camps that it may come from
    rules: tuple[Rule, ...] | None = None  # without any one of these it is no idea; None until that is known
    extra_swaps: int | None = None  # that it costs to avoid, as `costs_of_avoiding` gives them

    @property
    def target(self) -> int | None:
        """The camp that the item must enter."""
        return None if self.kind == "leaves-home" else self.camp

    def happens(self, swaps: SwapTable) -> Truths:
        sides = swaps.moving(self.items) & swaps.leaving(self.sources)
        return _on_either_side(sides if self.target is None else sides & swaps.entering(self.target))

    def sentence(self, puzzle: Puzzle, state: State, telling: Telling, as_far_as: int | None = None) -> str:
        """`as_far_as` is a camp that the same twins must also enter."""
        camp, home = puzzle.camps[self.camp], puzzle.destinations[self.items[0]]
        places = {state[item] for item in self.items}
        if places == {home}:
            further = "" if as_far_as is None else f", and go as far as {puzzle.camps[as_far_as]}"
            return self._although_home(
                puzzle, telling, f"step out{further}" if self.target is None else f"go out to {camp}"
            )
        links = links_to_go(puzzle)[self.items[0]]
        if self.target is None:
            trip = (
                f"step out of {camp}, although that is home"
                if home in places
                else f"get home to {camp}, then leave again"
            )
        elif places == {self.camp}:
            trip = f"leave {camp} and come back"
        elif home is None:
            trip = f"go to {camp}"
        elif all(links[self.camp] > links[place] for place in places):
            trip = f"head away from home, to {camp}"
        else:
            trip = f"make a detour to {camp}"
        return telling.sentence(f"{_one_of(puzzle, self.items)} {telling.must} {trip}")

    def _although_home(self, puzzle: Puzzle, telling: Telling, trip: str) -> str:
        being, who = (telling.one_is, "it") if len(self.items) == 1 else (telling.many_are, "one of them")
        but = " ".join(filter(None, ["but", telling.way, who, telling.must, trip]))
        return f"{_capitalised(_all_of(puzzle, self.items))} {being} home already, {but}."


@dataclass(frozen=True)
class Precedence:
    """Some twins must all have left a camp before another item enters it."""

    leaving: Twins
    entering: Twins
    target: int

    @property
    def items(self) -> Twins:
        return self.entering + self.leaving

    def happens(self, swaps: SwapTable) -> Truths:
        return self._arrivals(swaps) & ~swaps.present(self.leaving, self.target)

    def broken(self, swaps: SwapTable) -> Truths:
        return self._arrivals(swaps) & swaps.present(self.leaving, self.target)

    def _arrivals(self, swaps: SwapTable) -> Truths:
        return _on_either_side(swaps.moving(self.entering) & swaps.entering(self.target))

    def sentence(self, puzzle: Puzzle, state: State, telling: Telling) -> str:
        there = tuple(item for item in self.leaving if state[item] == self.target)
        newcomer = _one_of(puzzle, self.entering)
        arrives = "came in" if telling is Telling.FOUND else "comes in"
        names = listed([puzzle.items[item].name for item in there])
        return telling.sentence(
            f"{names} {telling.must} be out of {puzzle.camps[self.target]} before {newcomer} {arrives}"
        )


@dataclass(frozen=True)
class Pairing:
    """An item of one group must swap with one of the other. The two may be the same group."""

    one: Twins
    other: Twins
    target = None

    @property
    def items(self) -> Twins:
        return self.one + self.other

    def happens(self, swaps: SwapTable) -> Truths:
        return _on_either_side(swaps.moving(self.one) & swaps.moving(self.other)[::-1])

    def sentence(self, puzzle: Puzzle, _state: State, telling: Telling) -> str:
        if self.one == self.other:
            who = f"two of {_all_of(puzzle, self.one)}" if len(self.one) > 2 else _all_of(puzzle, self.one)
            return telling.sentence(f"{who} {telling.must} swap with each other")
        return telling.sentence(f"{_one_of(puzzle, self.one)} {telling.must} swap with {_one_of(puzzle, self.other)}")


Lesson = Idea | Precedence | Pairing


def twin_groups(puzzle: Puzzle) -> list[Twins]:
    """By item: it and its twins."""
    return groups_by(twins_of(puzzle))


def groups_by(numbers: Sequence[int]) -> list[Twins]:
    """By item: the items that have its number."""
    return [tuple(item for item, number in enumerate(numbers) if number == own) for own in numbers]


def _on_either_side(sides: Truths) -> Truths:
    return sides[0] | sides[1]


def _one_of(puzzle: Puzzle, twins: Twins) -> str:
    if len(twins) > _MOST_NAMED:
        return f"one of {_all_of(puzzle, twins)}"
    return listed([puzzle.items[item].name for item in twins], "or")


def _all_of(puzzle: Puzzle, twins: Twins) -> str:
    if len(twins) > _MOST_NAMED:
        return f"the {len(twins)} cards like {puzzle.items[twins[0]].name}"
    return listed([puzzle.items[item].name for item in twins])


def _capitalised(clause: str) -> str:
    """Only words of our own: a name keeps its spelling."""
    return clause[0].upper() + clause[1:] if clause.startswith(("one of ", "two of ", "the ")) else clause
