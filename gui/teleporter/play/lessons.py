"""What there is to teach from each state, worked out before the player asks."""

from PySide6.QtCore import QObject, Signal

from core.teleporter.model.game import Game
from core.teleporter.model.puzzle import State
from core.teleporter.reasons.hints import Hint, hint_from
from gui.teleporter.play.advisor import Advisor

# With more arrangements than this, a lesson is given if it is there, but the swap does not wait for it.
_MOST_ARRANGEMENTS_AWAITED = 10**7


class Lessons(QObject):
    """It uses the advisor's process, which is idle once a shortest way is known."""

    changed = Signal()

    def __init__(self, parent: QObject, advisor: Advisor, game: Game) -> None:
        super().__init__(parent)
        self._advisor, self._game = advisor, game
        self._known: dict[State, Hint | None] = {}
        self._working = False
        advisor.advised.connect(self._work)
        advisor.jobs.busy_changed.connect(self._note_end)

    @property
    def current(self) -> Hint | None:
        """After a win, that of the start."""
        return self._known.get(self._state)

    @property
    def worth_waiting_for(self) -> bool:
        coming = self._state not in self._known and self._advisor.jobs.busy
        return coming and self._game.puzzle.arrangements <= _MOST_ARRANGEMENTS_AWAITED

    @property
    def _state(self) -> State:
        return self._game.puzzle.start if self._game.won else self._game.state

    def follow(self, game: Game, *, patient: bool) -> None:
        """The advisor follows too."""
        if game.puzzle != self._game.puzzle:
            self._known = {}
        self._game, self._working = game, False
        self._advisor.follow(game, patient=patient)
        self._work()

    def _work(self) -> None:
        way = self._advisor.par if self._game.won else self._advisor.way_on
        if way and way.moves and not self._working and self._state not in self._known:
            self._working = True
            self._advisor.jobs.start(hint_from, self._game.puzzle, self._state, then=self._receive)

    def _receive(self, lesson: Hint | None) -> None:
        self._known[self._state], self._working = lesson, False
        self.changed.emit()

    def _note_end(self, busy: bool) -> None:
        """Work that was cancelled, or failed, is not tried again."""
        if self._working and not busy:
            self._receive(None)
