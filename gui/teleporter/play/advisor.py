"""Knows, or finds out in the background, the best way on from where the player stands."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QObject, Signal

from core.teleporter import Puzzle, Solution
from core.teleporter.model.game import Game
from core.teleporter.search.solver import solve_gradually
from gui.kit.timers import single_shot
from gui.services.jobs import Jobs
from gui.teleporter.play.knowledge import Knowledge

# Asked for after every swap, so that most hints are ready before anyone wants them.
_SECONDS_UNASKED = 1.0
# How long after a swap a hint may wait for a shortest way, before it makes do with the best known.
_WAIT_FOR_PROOF_MS = 600


class Advisor(QObject):
    advised = Signal()

    def __init__(self, parent: QObject, jobs: Jobs, game: Game) -> None:
        super().__init__(parent)
        self.jobs = jobs
        self._known, self._state = Knowledge(game.puzzle), game.state
        self._waiting: Callable[[Solution], None] | None = None
        self._asked = False  # about this state
        self._patient = False  # whether its last search had no short limit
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
    def wanted(self) -> bool:
        """Whether the player is interested in the search, and so should see its progress."""
        return self._asked or self._patient

    def follow(self, game: Game, *, patient: bool) -> None:
        if game.puzzle != self._known.puzzle:
            self._known = Knowledge(game.puzzle)
        self._state, self._waiting, self._asked, self._patient = game.state, None, False, False
        self._proof_awaited.stop()
        if game.won:
            self._known.learn_way(game.puzzle.start, game.swaps)
        elif not (self.way_on and self.way_on.best_steps):
            self._proof_awaited.start()
            if game.swaps:
                self._known.learn_from_neighbour(game.state, game.swaps[-1])
        if self.way_on and self.way_on.settled:
            self.jobs.cancel()
        else:
            self._search(patient=patient)

    def ask(self, then: Callable[[Solution], None]) -> None:
        """Calls `then` unless the player moves first. The search for a shorter way goes on after it."""
        way = self.way_on
        if not (self.jobs.busy or (way and (way.settled or (way.best_steps and self._patient)))):
            self._search(patient=True)
        self._waiting, self._asked = then, True
        self._answer()
        self.advised.emit()

    def learn_par(self, puzzle: Puzzle, solution: Solution) -> None:
        if puzzle == self._known.puzzle:
            self._known.learn(puzzle.start, solution)
            self._answer()
            self.advised.emit()

    def _search(self, *, patient: bool) -> None:
        self._patient = patient
        search = solve_gradually if patient else partial(solve_gradually, time_limit=_SECONDS_UNASKED)
        known = (self.way_on and self.way_on.best_steps) or None
        self.jobs.start(search, self._known.puzzle, self._state, known, then=self._receive)

    def _receive(self, solution: Solution) -> None:
        self._known.learn(self._state, solution)
        if solution.status == "gave_up" and self._asked and not self._patient:
            self._search(patient=True)
            self._answer()
        else:
            self._answer(solution if solution.status == "gave_up" else None)
        self.advised.emit()

    def _answer(self, given_up: Solution | None = None) -> None:
        way = self.way_on
        ready = way and (way.settled or (way.best_steps and (given_up or not self._proof_awaited.isActive())))
        if self._waiting and (answer := way if ready else given_up):
            waiting, self._waiting = self._waiting, None
            waiting(answer)

    def _search_ended(self, busy: bool) -> None:
        if not busy:
            self._waiting = None
