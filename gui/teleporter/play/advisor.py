"""Solutions and lessons from the player's state, for hints and Solve: remembered, or worked out in the background."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from core.teleporter import Puzzle, Solution
from core.teleporter.model.game import Game
from core.teleporter.model.puzzle import State, Swap
from core.teleporter.model.swaps import swapped
from core.teleporter.reasons.hints import Hint, advice_from, hint_from
from core.teleporter.search.solution import named
from gui.kit.timers import single_shot
from gui.services.jobs import Jobs

# Asked for after every swap, so that most hints are ready before anyone wants them.
_SECONDS_UNASKED = 1.0
# How long after a swap a hint may wait for a shortest way, before it makes do with the best known.
_WAIT_FOR_PROOF_MS = 600
# With more arrangements than this, a lesson is given if it is there, but a hint does not wait for it.
_MOST_ARRANGEMENTS_FOR_WAITING = 10**7


class KnownSolutions:
    """The best solution known from each state of one puzzle.

    Its first swap always leads to a state with a shorter one, so following hints cannot go in circles.
    """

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
            return Solution("solved", len(steps), None, swaps, steps)
        return Solution("searching", lower_bound, None, swaps, steps)


class Advisor(QObject):
    advised = Signal()

    def __init__(self, parent: QObject, jobs: Jobs, game: Game) -> None:
        super().__init__(parent)
        self.jobs = jobs
        self._known, self._state = KnownSolutions(game.puzzle), game.state
        self._lessons: dict[State, Hint | None] = {}
        self._waiting: Callable[[Solution], None] | None = None
        self._waits_for_lesson = False
        self._asked = False  # about this state
        self._patient = False  # whether its last search had no short limit
        self._begun = False
        self._proof_awaited = single_shot(self, _WAIT_FOR_PROOF_MS, self._answer)
        jobs.busy_changed.connect(self._search_ended)

    @property
    def way_on(self) -> Solution | None:
        return self._known.way_from(self._state)

    @property
    def par(self) -> Solution | None:
        """None until a search has had its say: a player's own win gives no lower bound."""
        way = self._known.way_from(self._known.puzzle.start)
        return way if way and (way.settled or way.lower_bound) else None

    @property
    def lesson(self) -> Hint | None:
        """After a win, that of the start."""
        return self._lessons.get(self._taught_state)

    @property
    def _taught_state(self) -> State:
        puzzle = self._known.puzzle
        return puzzle.start if puzzle.is_solved(self._state) else self._state

    @property
    def wanted(self) -> bool:
        """Whether the player is interested in the search, and so should see its progress."""
        return self._asked or self._patient

    def follow(self, game: Game, *, patient: bool) -> None:
        if game.puzzle != self._known.puzzle:
            self._known, self._lessons = KnownSolutions(game.puzzle), {}
        self._state, self._waiting, self._asked, self._patient = game.state, None, False, False
        self._proof_awaited.stop()
        if game.won:
            self._known.learn_way(game.puzzle.start, game.swaps)
        elif not (self.way_on and self.way_on.best_steps):
            self._proof_awaited.start()
            if game.swaps:
                self._known.learn_from_neighbour(game.state, game.swaps[-1])
        self._begun |= patient or bool(game.swaps)
        self._look_ahead(patient=patient)

    def begin(self) -> None:
        """Until this or a swap, it starts no process: whoever stays on the Fractal page or in Design needs none."""
        if not self._begun:
            self._begun = True
            self._look_ahead(patient=False)

    def ask(self, then: Callable[[Solution], None], *, with_lesson: bool = False) -> None:
        """Calls `then` unless the player moves first. The search for a shorter way goes on after it."""
        self.begin()
        way = self.way_on
        searched_enough = way and (way.settled or (way.best_steps and self._patient))
        if not (self.jobs.busy or searched_enough):
            self._search(patient=True)
        self._waiting, self._waits_for_lesson, self._asked = then, with_lesson, True
        self._answer()
        self.advised.emit()

    def drop_question(self) -> None:
        self._waiting = None

    def learn_par(self, puzzle: Puzzle, solution: Solution) -> None:
        if puzzle == self._known.puzzle:
            self._known.learn(puzzle.start, solution)
            if self._begun and not self.jobs.busy:
                self._seek_lesson_alone()
            self._answer()
            self.advised.emit()

    def _look_ahead(self, *, patient: bool) -> None:
        if not self._begun:
            return
        if self.way_on and self.way_on.settled:
            self._seek_lesson_alone()
        else:
            self._search(patient=patient)

    def _search(self, *, patient: bool) -> None:
        self._patient = patient
        search = advice_from if patient else partial(advice_from, time_limit=_SECONDS_UNASKED)
        known = (self.way_on and self.way_on.best_steps) or None
        self.jobs.start(search, self._known.puzzle, self._state, known, then=self._receive)

    def _seek_lesson_alone(self) -> None:
        way = self._known.way_from(state := self._taught_state)
        if way and way.moves and state not in self._lessons:
            self.jobs.start(hint_from, self._known.puzzle, state, then=self._receive)
        else:
            self.jobs.cancel()

    def _receive(self, found: Solution | Hint | None) -> None:
        if isinstance(found, Solution):
            self._receive_solution(found)
        else:
            self._lessons[self._taught_state] = found
            self._answer()
        self.advised.emit()

    def _receive_solution(self, solution: Solution) -> None:
        self._known.learn(self._state, solution)
        if solution.status == "gave_up" and self._asked and not self._patient:
            self._search(patient=True)
            self._answer()
        else:
            self._answer(solution if solution.status == "gave_up" else None)

    def _answer(self, given_up: Solution | None = None) -> None:
        if self._waits_for_lesson and self._lesson_is_near() and not given_up:
            return
        way = self.way_on
        ready = way and (way.settled or (way.best_steps and (given_up or not self._proof_awaited.isActive())))
        if self._waiting and (answer := way if ready else given_up):
            waiting, self._waiting = self._waiting, None
            waiting(answer)

    def _lesson_is_near(self) -> bool:
        coming = self.jobs.busy and self._taught_state not in self._lessons
        return coming and self._known.puzzle.arrangements <= _MOST_ARRANGEMENTS_FOR_WAITING

    def _search_ended(self, busy: bool) -> None:
        if not busy:
            self.drop_question()
