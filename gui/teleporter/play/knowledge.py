"""The best way home that is known from each state of one puzzle."""

from core.teleporter import Puzzle, Solution
from core.teleporter.model.puzzle import State, Swap
from core.teleporter.model.swaps import swapped
from core.teleporter.search.solution import named


class Knowledge:
    """A state's way always leads to a state with a shorter one, so that following hints cannot go in circles."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self._ways: dict[State, Solution] = {}
        self._dead_end: Solution | None = None  # every swap can be undone, so it holds for all states

    def way_from(self, state: State) -> Solution | None:
        return self._dead_end or self._ways.get(state)

    def learn(self, state: State, solution: Solution) -> None:
        if solution.status == "unsolvable":
            self._dead_end = solution
            return
        solution = self._keep(state, solution)
        for done, swap in enumerate(solution.best_steps, 1):
            state = swapped(state, swap)
            self._keep(state, solution.after(done))

    def learn_way(self, state: State, steps: tuple[Swap, ...], lower_bound: int = 0) -> None:
        self.learn(state, self._solution(steps, lower_bound))

    def learn_from_neighbour(self, state: State, swap: Swap) -> None:
        """One way home is to take the swap back."""
        if (there := self._ways.get(swapped(state, swap))) and there.best_swaps is not None:
            self.learn_way(state, (swap, *there.best_steps), max((there.lower_bound or 0) - 1, 0))

    def _keep(self, state: State, solution: Solution) -> Solution:
        old = self._ways.get(state, solution)
        least = max(old.lower_bound or 0, solution.lower_bound or 0)
        found = [each.best_steps for each in (old, solution) if each.best_swaps is not None]
        best = self._solution(min(found, key=len), least) if found else Solution("searching", lower_bound=least)
        self._ways[state] = best
        return best

    def _solution(self, steps: tuple[Swap, ...], lower_bound: int) -> Solution:
        swaps = named(self.puzzle, steps)
        if lower_bound >= len(steps):
            return Solution("solved", swaps, steps, len(steps), None, swaps, steps)
        return Solution("searching", None, (), lower_bound, None, swaps, steps)
