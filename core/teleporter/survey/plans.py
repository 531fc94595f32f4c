"""A puzzle's plans and setbacks. A *plan* is a shortest solution with its order forgotten, and twins counted as one."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import pairwise

import numpy as np

from core.numbers import shorten
from core.teleporter.model.puzzle import Puzzle, State, Swap
from core.teleporter.model.swaps import swapped
from core.teleporter.search.budget import Budget, OverBudget
from core.teleporter.search.frontier import LayerSwaps
from core.teleporter.search.seats import Seatings
from core.teleporter.search.solution import check_solution
from core.teleporter.search.space import Space, position_in
from core.teleporter.survey.grades import Grade, grade_of
from core.teleporter.survey.plan_counting import PlanCounter, PlanRows, links_to_go, states_per_key, twins_of
from core.teleporter.survey.solution_graph import solution_layers

MOST_PLANS = 1000

_FEW_ARRANGEMENTS = 10**13
_BEAM_WIDTHS = (32, 256, 2048)
_WIDTH_PER_PLAN = 12  # a wider beam is of no use where only a few plans are counted

Step = tuple[tuple[int, int], ...]  # two camps, the lower first, each with the twins' number of the item that leaves


@dataclass(frozen=True)
class Plan:
    swaps: tuple[Swap, ...]  # one order in which it can be played from the start
    steps: tuple[Step, ...]  # the same swaps as plans count them
    setbacks: tuple[int, ...]  # places in `swaps`

    def not_in(self, other: "Plan") -> tuple[int, ...]:
        """The places in `swaps` of those that the other plan does not make, or makes less often."""
        spare, places = Counter(other.steps), []
        for place, step in enumerate(self.steps):
            spare[step] -= 1
            if spare[step] < 0:
                places.append(place)
        return tuple(places)


@dataclass(frozen=True)
class Measures:
    """The measures of a solvable puzzle."""

    moves: int
    plans: int  # MOST_PLANS stands for at least that many
    setbacks: int
    solutions: int | None  # the shortest ones, if they were all followed
    examples: tuple[Plan, ...] = ()  # those with the fewest setbacks first

    @property
    def grade(self) -> Grade:
        return grade_of(self.moves, self.plans, self.setbacks)


def shown_plans(plans: int) -> str:
    return f"{plans:,}" + "+" * (plans >= MOST_PLANS)


def plans_in_words(plans: int, solutions: int | None) -> str:
    if solutions == 1:
        return "There is just one shortest solution."
    sets = "one set of swaps" if plans == 1 else f"{shown_plans(plans)} sets of swaps"
    if solutions == plans < MOST_PLANS:
        return f"Its shortest solutions are {sets}, each in one order."
    return f"Its {f'{shorten(solutions, 9)} ' if solutions else ''}shortest solutions come down to {sets}."


def plan_space(puzzle: Puzzle, start: State | None = None) -> Space:
    # The bounds of a search from the goal aim at each item's own origin, so twins from two camps are kept apart.
    twins = twins_of(puzzle)
    return Space(puzzle, twins if None in puzzle.destinations else zip(twins, start or puzzle.start, strict=True))


def measures_of(puzzle: Puzzle, moves: int, budget: Budget, *, examples: int = 0, most: int | None = None) -> Measures:
    """`moves` must be the fewest swaps. Plans are counted up to `most`."""
    space, most = plan_space(puzzle), most or MOST_PLANS
    # In a large puzzle a few of the solutions often show that the plans are many, and that one needs no setback.
    for width in _BEAM_WIDTHS if puzzle.arrangements > _FEW_ARRANGEMENTS else ():
        if width > _WIDTH_PER_PLAN * most or not (layers := solution_layers(space, moves, budget, width)):
            continue
        sample = _measured(space, layers[::-1], most, examples, budget)
        if (sample.plans, sample.setbacks) == (most, 0):
            return replace(sample, solutions=None)
    return _measured(space, solution_layers(space, moves, budget)[::-1], most, examples, budget)


def _measured(space: Space, layers: list[Seatings], most: int, examples: int, budget: Budget) -> Measures:
    """The layers go from the goal to the start."""
    twins, moves = twins_of(space.puzzle), len(layers) - 1
    counter = PlanCounter(space, layers[0].shape[1], most=most, kept=max(examples, 1), budget=budget)
    trail, firsts, ways = [], [], states_per_key(space, layers[0]).astype(object)
    for nearer, farther in pairwise(layers):
        counter.advance(swaps := swaps_between(space, nearer, farther))
        ways = swaps.summed(ways)
        firsts.append(swaps.one_each())
        if counter.crowded.any():
            counter.most = 1  # the start is crowded too, so no state's count matters any more
        if examples:
            trail.append((swaps, counter.rows))
            if sum(rows.nbytes for _, rows in trail) > budget.memory / 2:
                raise budget.out_of_memory()
    count = len(counter.rows.state)
    plans = [_played(space, twins, _way_of(trail, row)) for row in range(min(count, examples))]
    if not plans:
        _played(space, twins, _any_way(firsts))  # so that no figure is given without the referee's consent
    solutions = ways[0] // int(states_per_key(space, layers[-1])[0])
    setbacks = int(counter.rows.setbacks[0])
    return Measures(moves, most if counter.crowded[0] else count, setbacks, solutions, tuple(plans))


def measures_within(puzzle: Puzzle, moves: int, budget: Budget, *, examples: int = 0) -> Measures | None:
    """None where the shortest solutions are out of the budget's reach."""
    budget.doing = "Counting the plans"
    try:
        return measures_of(puzzle, moves, budget, examples=examples)
    except (OverBudget, MemoryError):
        return None


def swaps_between(space: Space, nearer: Seatings, farther: Seatings) -> LayerSwaps:
    keys = space.keys(farther)
    order = keys.argsort()
    pairs, sources, reached = space.neighbours(nearer)
    places, present = position_in(keys.take(order), reached)
    chosen = np.flatnonzero(present)
    targets = order.take(places.take(chosen))
    by_target = targets.argsort(kind="stable")
    chosen = chosen.take(by_target)
    return LayerSwaps(nearer, pairs.take(chosen), sources.take(chosen), targets.take(by_target))


def _way_of(trail: Sequence[tuple[LayerSwaps, PlanRows]], row: int) -> Iterator[tuple[LayerSwaps, int]]:
    """The swaps of one of the start's plans, each by its layer and its number there."""
    for swaps, rows in reversed(trail):
        yield swaps, rows.swap[row]
        row = rows.rest[row]


def _any_way(firsts: Sequence[LayerSwaps]) -> Iterator[tuple[LayerSwaps, int]]:
    """The same, from layers that hold one swap for each state."""
    state = 0
    for swaps in reversed(firsts):
        yield swaps, state
        state = swaps.sources[state]


def _played(space: Space, twins: list[int], way: Iterable[tuple[LayerSwaps, int]]) -> Plan:
    """The way with the items that are in place, whichever twins the search moved, and replayed by the referee."""
    puzzle, state, links = space.puzzle, space.puzzle.start, links_to_go(space.puzzle)
    swaps, steps, setbacks = [], [], []
    for place, (layer, number) in enumerate(way):
        pair, after = layer.pairs[number], layer.seatings[:, layer.sources[number]]
        near, far = space.near[pair], space.far[pair]
        here, there = int(space.camp_of[near]), int(space.camp_of[far])
        steps.append(step := ((here, twins[after[far]]), (there, twins[after[near]])))
        one, other = map(list(zip(state, twins, strict=True)).index, step)
        if links[one, there] + links[other, here] > links[one, here] + links[other, there]:
            setbacks.append(place)
        swaps.append((one, other))
        state = swapped(state, (one, other))
    check_solution(puzzle, puzzle.start, swaps)
    return Plan(tuple(swaps), tuple(steps), tuple(setbacks))
