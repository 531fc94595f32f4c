"""Knows, or finds out in the background, a shortest way on from where the player stands."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QObject, Signal

from core.teleporter import Puzzle, Solution, solve
from core.teleporter.model.game import Game
from core.teleporter.model.puzzle import State
from core.teleporter.model.swaps import swapped
from gui.services.jobs import Jobs

# Asked for after every swap, so that most hints are ready before anyone wants them.
_SECONDS_UNASKED = 1.0


class Advisor(QObject):
    advised = Signal()

    def __init__(self, parent: QObject, jobs: Jobs) -> None:
        super().__init__(parent)
        self.jobs = jobs
        self._puzzle: Puzzle | None = None
        self._state: State = ()
        self._known: dict[State, Solution] = {}
        self._waiting: Callable[[Solution], None] | None = None
        jobs.busy_changed.connect(self._forget_if_cancelled)

    @property
    def plan(self) -> Solution | None:
        return self._known.get(self._state)

    def follow(self, game: Game, *, patient: bool) -> None:
        if game.puzzle != self._puzzle:
            self._known = {}
        self._puzzle, self._state, self._waiting = game.puzzle, game.state, None
        if self.plan:
            self.jobs.cancel()
        else:
            self._search(patient=patient)

    def ask(self, then: Callable[[Solution], None]) -> None:
        """Calls `then` unless the player moves first."""
        if self.plan:
            then(self.plan)
        else:
            self._search(patient=True)
            self._waiting = then

    def learn(self, puzzle: Puzzle, state: State, solution: Solution) -> None:
        """Every state along a shortest solution has the rest of it as its own."""
        if puzzle != self._puzzle or solution.status == "gave_up":
            return
        self._known.setdefault(state, solution)
        for done, swap in enumerate(solution.steps, 1):
            state = swapped(state, swap)
            rest = replace(solution, steps=solution.steps[done:], swaps=(solution.swaps or [])[done:])
            self._known.setdefault(state, rest)
        self.advised.emit()

    def _search(self, *, patient: bool) -> None:
        search = solve if patient else partial(solve, time_limit=_SECONDS_UNASKED)
        self.jobs.start(search, self._puzzle, self._state, then=self._receive)

    def _receive(self, solution: Solution) -> None:
        waiting, self._waiting = self._waiting, None
        if self._puzzle:
            self.learn(self._puzzle, self._state, solution)
        if waiting:
            waiting(solution)

    def _forget_if_cancelled(self, busy: bool) -> None:
        if not busy:
            self._waiting = None
