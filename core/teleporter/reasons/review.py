"""Where par was lost: what each swap of a game did to the swaps that were still needed."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import accumulate, pairwise

from core.progress import Progress, unwatched
from core.teleporter.model.game import Game
from core.teleporter.model.puzzle import State
from core.teleporter.model.swaps import swapped
from core.teleporter.reasons.shortest_ways import settled_solution
from core.teleporter.search.budget import Budget, OverBudget

_SECONDS = 10.0


def wasted_swaps(
    game: Game, *, seconds: float = _SECONDS, progress: Progress = unwatched
) -> Iterator[tuple[int | None, ...]]:
    """By swap: 0 if it was on course, 1 if it got no nearer, 2 if it led away, and None where that is not proven.

    Each result holds the one before. The last swaps come first, since states near the goal are the quickest to solve.
    """
    budget, needed = Budget(seconds, progress=progress), dict[State, int]()
    budget.doing = "Reviewing the game"

    def so_far() -> tuple[int | None, ...]:
        steps = pairwise(game.states)
        return tuple(needed[new] + 1 - needed[old] if old in needed and new in needed else None for old, new in steps)

    yield so_far()
    with suppress(OverBudget):
        for state in reversed(game.states):
            if state in needed:
                continue
            solution = settled_solution(game.puzzle, state, budget)
            if solution.moves is None:
                return
            for made, later in enumerate(accumulate(solution.steps, swapped, initial=state)):
                needed[later] = solution.moves - made
            yield so_far()
