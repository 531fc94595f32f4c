"""How the searches of a puzzle share the work. That decides how soon an answer comes, never whether it is right."""

from core.teleporter.model.puzzle import Puzzle, State
from core.teleporter.search.bracket import Bracket
from core.teleporter.search.budget import Budget
from core.teleporter.search.proving.abstractions import Abstractions
from core.teleporter.search.proving.deepening import HEAD_START, Deepening
from core.teleporter.search.turns import Steps, Task, in_turns

# In units of work, of which a second holds about ten million.
_IMPROVING_BEGINS = 4_000_000  # most puzzles that can be settled at all are settled sooner
_WAIT_PER_SECOND = 500_000  # of the time limit, so that a short one leaves time to find some solution
_IMPROVING_FADES = 50_000_000  # since it last found something


class Schedule:
    def __init__(self, puzzle: Puzzle, state: State, bracket: Bracket, budget: Budget) -> None:
        self._given, self._bracket = (puzzle, state, bracket, budget), bracket
        self._abstractions = Abstractions(*self._given)
        # Among so many states a proof is not worth waiting for, if the way is long or a beam meets no obstacle.
        self._is_large = puzzle.arrangements > 10**12 and (bracket.lower > 20 or not puzzle.rules)
        self._wait = min(_IMPROVING_BEGINS, budget.seconds * _WAIT_PER_SECOND)
        self._fruitless = 0  # the work since the best solution last changed

    def run(self) -> Steps[None]:
        """Until the bracket closes, or every search has run out of memory."""
        bracket, best = self._bracket, self._bracket.best
        for work in in_turns(
            Task(Deepening(*self._given, self._abstractions).run()),
            Task(self._abstractions.solve_each(), self._share_of_abstractions, HEAD_START),
            Task(self._improve(), self._share_of_improving, -HEAD_START if self._is_large else int(self._wait)),
            until=lambda: bracket.closed,
        ):
            self._fruitless, best = self._fruitless + work if best is bracket.best else 0, bracket.best
            yield work

    def _improve(self) -> Steps[None]:
        """Loads and builds the improver only when its turn comes."""
        from core.teleporter.search.finding.improving import Improver

        yield from Improver(*self._given).run()

    def _share_of_abstractions(self) -> float:
        may_be_unsolvable = self._is_large and self._bracket.best is None
        return 1 if self._abstractions.is_small or may_be_unsolvable else 1 / 4

    def _share_of_improving(self) -> float:
        """The wider the gap, the more there is to find, and the less hope of a proof."""
        best = self._bracket.best
        gap = 8 if best is None else min(max(len(best) - self._bracket.lower, 1), 32)
        return gap / (2 if self._is_large else 8) / max(self._fruitless / _IMPROVING_FADES, 1)
