"""Every start for one goal, a layer at a time.

Twins and distances hang on the goal alone, so one search outward from it measures every start at once.
"""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.teleporter.design.generating.request import Request
from core.teleporter.model.puzzle import State
from core.teleporter.search.budget import Budget
from core.teleporter.search.space import Indices, Keys, Seatings, Space, position_in, seating_of
from core.teleporter.survey.plan_counting import LayerSwaps, PlanCounter, states_per_key


class Layer(NamedTuple):
    """The starts that take so many `moves`. Plans go up to the request's `plans_told_apart`."""

    moves: int
    seatings: Seatings
    eligible: Indices  # all, or those with one shortest solution if that is asked
    plans: NDArray
    setbacks: NDArray


def sweep(space: Space, solved: list[State], request: Request, budget: Budget, *, tallied: bool) -> Iterator[Layer]:
    """Ends where no farther start could fit. Unless `tallied`, every start is given one plan and no setback."""
    seatings = np.concatenate([seating_of(state) for state in solved], axis=1)
    keys, firsts = np.unique(space.keys(seatings), return_index=True)
    seatings, inner = seatings[:, firsts], keys[:0]
    most, kept = request.plans_told_apart, 0 if request.max_plans else 1
    counter = PlanCounter(space, len(keys), most=most, kept=kept, budget=budget) if tallied else None
    ways = states_per_key(space, seatings).astype(float) if request.unique else None
    moves = 0
    while moves != request.max_moves:
        budget.check()
        swaps, seatings, outer = _next_layer(space, seatings, keys, inner)
        moves, inner, keys = moves + 1, keys, outer
        if not len(keys):
            return
        eligible, plans, setbacks = np.arange(len(keys)), np.ones(len(keys), np.intp), np.zeros(len(keys), np.intp)
        if ways is not None:
            ways = swaps.summed(ways)
            eligible = np.flatnonzero(ways < 1.5 * states_per_key(space, seatings).astype(float))
        if counter:
            counter.advance(swaps)
            plans, setbacks = np.where(counter.crowded, most, counter.counts), counter.fewest_setbacks
        # A state has at least the solutions and plans of each on its way, so none farther out would do either.
        if not len(eligible):
            return
        yield Layer(moves, seatings, eligible, plans, setbacks)
        if counter and request.max_plans and counter.crowded.all():
            return


def _next_layer(space: Space, seatings: Seatings, keys: Keys, inner: Keys) -> tuple[LayerSwaps, Seatings, Keys]:
    """The swaps that lead outward from a layer, and the seatings and sorted keys that they reach."""
    pairs, sources = np.divmod(np.flatnonzero(space.legal(seatings)), len(keys))
    reached = space.keys_after(seatings, keys, pairs, sources)
    order = reached.argsort()
    reached = reached.take(order)
    firsts = np.flatnonzero(np.append(len(reached) > 0, reached[1:] != reached[:-1]))
    outer, sizes = reached.take(firsts), np.diff(firsts, append=len(reached))
    new = ~(position_in(keys, outer)[1] | position_in(inner, outer)[1])
    # The first swap to each, so that the result does not hang on how the sort breaks ties.
    chosen, outward = np.minimum.reduceat(order, firsts)[new], order[new.repeat(sizes)]
    targets = np.arange(len(chosen)).repeat(sizes[new])
    swaps = LayerSwaps(seatings, pairs.take(outward), sources.take(outward), targets)
    return swaps, space.seatings_after(seatings, pairs.take(chosen), sources.take(chosen)), outer[new]
