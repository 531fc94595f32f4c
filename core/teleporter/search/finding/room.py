"""A way out for a beam that is stuck.

Items in conflict get past each other only where there are harmless items to fill the camps between them. A beam has
sent those home by the time that it sticks, and to fetch them back looks too bad to it for too long.
"""

import numpy as np

from core.teleporter.model.puzzle import Puzzle, State, Swap
from core.teleporter.search.budget import Budget
from core.teleporter.search.finding.beam import Beam
from core.teleporter.search.finding.heuristics import Distances
from core.teleporter.search.finding.novelty import hindering
from core.teleporter.search.space import Space
from core.teleporter.search.turns import Steps

_WIDTH = 16
_MOST_SWAPS = 50
_CAMPFULS = 2, 6  # the least and the most to gather


def make_room(puzzle: Puzzle, state: State, camp: int, rng: np.random.Generator, budget: Budget) -> Steps[list[Swap]]:
    """Swaps that gather the nearest harmless items around a camp, wherever that leaves the others."""
    if not puzzle.verdicts.clashes or max(puzzle.capacities) == 1:
        return []
    harmless = np.flatnonzero(~hindering(puzzle))
    far = np.take(puzzle.distances[camp], np.take(state, harmless)) + 2 * rng.random(len(harmless))
    called = harmless[far.argsort()[: int(rng.uniform(*_CAMPFULS) * puzzle.capacities[camp])]]
    targets = [camp if item in called else None for item in range(len(state))]
    space = Space(puzzle, targets)
    heuristic = Distances(space, targets, np.ones(len(state)), convexity=0, toll=0)
    leg = yield from Beam(space, state, targets, heuristic, _WIDTH, rng).search(_MOST_SWAPS, budget)
    return leg.swaps
