"""Finds the ideas from a state, the rules that force each, and the crux among them."""

import math
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace

import numpy as np

from core.teleporter.model.puzzle import Puzzle, State, Swap
from core.teleporter.model.rules import Carrier, Rule, fold
from core.teleporter.model.swaps import swapped
from core.teleporter.reasons.lessons import Idea, Twins, twin_groups
from core.teleporter.reasons.shortest_ways import (
    ShortestWays,
    SwapEvent,
    SwapTable,
    Truths,
    settled_solution,
    table_of_way,
)
from core.teleporter.search.bounds.links import LinkBound
from core.teleporter.search.budget import Budget, OverBudget
from core.teleporter.search.packed_rules import passengers
from core.teleporter.search.seats import places_of, seating_of
from core.teleporter.search.space import Space
from core.teleporter.survey.plan_counting import links_to_go, twins_of

_WEIGHT_OF_RULED_ITEM = 1.5
MOST_EXTRA_SWAPS = 2  # an idea that costs more than this to avoid counts as costing one more
_MOST_SWAPS_TRIED = 60_000  # in looking for ways round the ideas; past it, what the rest cost is not known


def ideas_of(ways: ShortestWays) -> list[Idea]:
    return ways.in_every_solution(list(dict.fromkeys(_ideas_along(ways.puzzle, ways.state, ways.first_solution()))))


def is_obvious(puzzle: Puzzle, idea: Idea) -> bool:
    """Nobody needs to be told that a gap has to get about."""
    return idea.kind == "errand" and _is_carrier(puzzle, idea.items[0])


def ranked_ideas(ways: ShortestWays, budget: Budget) -> list[Idea]:
    """The crux first, then the other ideas about its item, then the rest as they come.

    Their `rules` and `extra_swaps` are None if the budget runs out.
    """
    ideas = sorted(ideas_of(ways), key=ways.earliest)
    if not ideas:
        return []
    with suppress(OverBudget, MemoryError):
        costs = costs_of_avoiding(ways, ideas, budget)
        ideas = [replace(idea, extra_swaps=cost) for idea, cost in zip(ideas, costs, strict=True)]
        ideas = [replace(idea, rules=by) for idea, by in zip(ideas, forcing_rules(ways, ideas, budget), strict=True)]
    about_crux = _about_the_crux(ways, ideas)
    return [*about_crux, *(idea for idea in ideas if idea not in about_crux)]


def _about_the_crux(ways: ShortestWays, ideas: Sequence[Idea]) -> list[Idea]:
    """The ideas of the item that a player most needs to hear of, the most telling first. Ties go to the earliest.

    An idea weighs more the more it costs to avoid, the farther it takes its item, and the sooner it comes.
    """
    puzzle, state = ways.puzzle, ways.state

    def links_astray(idea: Idea) -> int:
        """How far its camp lies off the item's way home."""
        to_home = links_to_go(puzzle)[idea.items[0]]
        longer = (puzzle.distances[state[k]][idea.camp] + to_home[idea.camp] - to_home[state[k]] for k in idea.items)
        return max(math.ceil(min(longer) / 2), 1)

    def teaches(idea: Idea) -> tuple[bool, bool]:
        return bool(besides_the_carrier(idea.rules or ())), bool(idea.rules)

    costs = {idea: idea.extra_swaps or MOST_EXTRA_SWAPS + 1 for idea in ideas}
    weights = {idea: costs[idea] * links_astray(idea) * (ways.moves - ways.earliest(idea)) for idea in ideas}

    def need(twins: Twins) -> tuple[object, ...]:
        """A player expects a carrier to move, and learns more of an item that a rule names, or that has no twin."""
        own = [idea for idea in ideas if idea.items == twins]
        weight = sum(map(weights.__getitem__, own)) / math.sqrt(len(twins))
        if fold(puzzle.items[twins[0]].attribute) in puzzle.ruled_attributes:
            weight *= _WEIGHT_OF_RULED_ITEM
        return not _is_carrier(puzzle, twins[0]), max(map(teaches, own)), weight

    twins = max((idea.items for idea in ideas), key=need)
    at_home = all(state[item] == puzzle.destinations[item] for item in twins)
    return sorted(
        (idea for idea in ideas if idea.items == twins),
        key=lambda idea: (teaches(idea), at_home and idea.kind == "leaves-home", weights[idea]),
        reverse=True,
    )


def besides_the_carrier(rules: Sequence[Rule]) -> list[Rule]:
    """Nearly everything in a puzzle with a carrier is the carrier's doing, so its other rules say more."""
    return [rule for rule in rules if not isinstance(rule, Carrier)]


def _is_carrier(puzzle: Puzzle, item: int) -> bool:
    carried = passengers(puzzle)
    return any(carried) and not carried[item]


def _ideas_along(puzzle: Puzzle, state: State, swaps: Sequence[Swap]) -> Iterator[Idea]:
    """All that these swaps do which brings an item no nearer home. Another shortest solution may avoid some."""
    twins, links = twin_groups(puzzle), links_to_go(puzzle)
    for swap in swaps:
        for item, partner in (swap, swap[::-1]):
            here, there, home = state[item], state[partner], puzzle.destinations[item]
            if here == home:
                yield Idea("leaves-home", twins[item], here, (here,))
            no_farther = tuple(np.flatnonzero(links[item] <= links[item, there]).tolist())
            if here in no_farther:
                yield Idea("errand" if home is None else "detour", twins[item], there, no_farther)
        state = swapped(state, swap)


def without(puzzle: Puzzle, rules: Sequence[Rule]) -> Puzzle:
    return replace(puzzle, rules=tuple(rule for rule in puzzle.rules if rule not in rules))


def forcing_rules(ways: ShortestWays, events: Sequence[SwapEvent], budget: Budget) -> list[tuple[Rule, ...]]:
    """By event: the rules without which, one at a time, some shortest solution avoids it."""
    rules = list(dict.fromkeys(ways.puzzle.rules))
    forced = [still_forced(without(ways.puzzle, [rule]), ways.state, events, budget) for rule in rules]
    return [tuple(rule for rule, kept in zip(rules, forced, strict=True) if not kept[k]) for k in range(len(events))]


def still_forced(loosened: Puzzle, state: State, events: Sequence[SwapEvent], budget: Budget) -> Truths:
    """By event: whether every shortest solution of an easier puzzle has it too."""
    steps = settled_solution(loosened, state, budget).steps
    # An easier puzzle may have too many solutions to list, and the first is often enough.
    one_way = table_of_way(state, steps)
    if not any(event.happens(one_way).any() for event in events):
        return np.zeros(len(events), bool)
    return ShortestWays(loosened, state, len(steps), budget).unavoidable(events)[0]


def costs_of_avoiding(ways: ShortestWays, ideas: Sequence[Idea], budget: Budget) -> list[int | None]:
    """By idea: the extra swaps of the shortest solution without it, or None if that was not found out.

    One breadth-first search serves them all.
    """
    puzzle, longest = ways.puzzle, ways.moves + MOST_EXTRA_SWAPS
    space, seatings = Space(puzzle, twins_of(puzzle)), seating_of(ways.state)
    bound = LinkBound(puzzle, space.seats, ways.state, puzzle.destinations)
    costs, tried = np.full(len(ideas), MOST_EXTRA_SWAPS + 1), 0
    keys = space.keys(seatings)
    avoided = np.ones((1, len(ideas)), bool)  # [state, idea]: whether it is newly reached by a way without the idea
    met_keys, met = keys, avoided
    for made in range(1, longest + 1):
        budget.check()
        allowed = space.legal(seatings) & bound.within_after(seatings, longest - made)
        pairs, states = places_of(np.flatnonzero(allowed), len(keys))
        if not len(pairs):
            break
        if (tried := tried + len(pairs)) > _MOST_SWAPS_TRIED:
            return [cost if cost <= MOST_EXTRA_SWAPS else None for cost in costs.tolist()]
        swaps = SwapTable.of(space, seatings, pairs, states)
        avoided = avoided[states] & ~np.column_stack([idea.happens(swaps) for idea in ideas])
        reached = space.keys_after(seatings, keys, pairs, states)
        all_keys, numbers = np.unique(np.concatenate([met_keys, reached]), return_inverse=True)
        before, now = np.zeros((2, len(all_keys), len(ideas)), bool)
        before[numbers[: len(met)]], numbers = met, numbers[len(met) :]
        rows, columns = avoided.nonzero()
        now[numbers[rows], columns] = True
        met_keys, met, now = all_keys, before | now, now & ~before
        swap_to = np.zeros(len(all_keys), np.intp)
        swap_to[numbers] = np.arange(len(numbers))
        new = np.flatnonzero(now.any(axis=1))
        keys, avoided = all_keys[new], now[new]
        if not len(new):
            break
        seatings = space.seats.exchanged(seatings, pairs[swap_to[new]], states[swap_to[new]])
        costs[avoided[space.at_goal(seatings)].any(axis=0) & (costs > MOST_EXTRA_SWAPS)] = made - ways.moves
    return costs.tolist()
