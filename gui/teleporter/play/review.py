"""Where par was lost: the player's swaps, judged in the background."""

from itertools import takewhile

from PySide6.QtCore import QObject, Signal

from core.teleporter.model.swaps import swap_in_prose
from core.teleporter.reasons.review import wasted_swaps
from gui.services.jobs import Jobs
from gui.teleporter.board.feedback import Feedback
from gui.teleporter.play.history import GameHistory
from gui.teleporter.play.note_card import Note

REVIEW_ICON, TRY_AGAIN = "clipboard-check-outline", "Try again from here"
_COSTS = {1: "It got no nearer, so one swap was wasted.", 2: "It led away, so two swaps were wasted."}


class Review(QObject):
    changed = Signal()

    def __init__(self, parent: QObject, jobs: Jobs, games: GameHistory) -> None:
        super().__init__(parent)
        self.jobs, self._games = jobs, games
        self.wasted: tuple[int | None, ...] = ()  # by swap of the line of play, as far as that was reviewed
        self.open = False  # whether it is about the game as it now stands
        self._game = games.value
        jobs.busy_changed.connect(self._tell)

    @property
    def first_slip(self) -> int | None:
        """How many swaps came before it. None unless a review is open and has ended."""
        slips = (made for made, wasted in enumerate(self.wasted) if wasted)
        return next(slips, None) if self.open and not self.jobs.busy else None

    @property
    def note(self) -> Note | None:
        """None after a win too, whose own card tells of the review."""
        if not self.open or self._game.won:
            return None
        onward = "" if self.first_slip is None else TRY_AGAIN
        return Note(Feedback(caption=self.words, role="gold"), REVIEW_ICON, onward, self.go_to_first_slip)

    @property
    def words(self) -> str:
        if not self.open:
            return ""
        if self.jobs.busy:
            return "Reviewing your swaps…"
        if (slip := self.first_slip) is None:
            if None in self.wasted:
                return "The review could not prove what each swap cost, and found no slip."
            return "Every swap so far is on course for par."
        swap = f"swap {slip + 1}, {swap_in_prose(self._game.puzzle, self._game.swaps[slip])}"
        cost = _COSTS[self.wasted[slip] or 1]
        if None in self.wasted[:slip]:
            return f"Earlier swaps could not be judged, but there was a slip at {swap}. {cost}"
        return f"Par was lost at {swap}. {cost}"

    def start(self) -> None:
        self._game, self.open = self._games.value, True
        self.wasted = (None,) * len(self._game.swaps)
        self.jobs.start(wasted_swaps, self._game, then=self._receive)

    def follow(self) -> None:
        """Swaps keep their marks while they are in the list, so a new attempt has none."""
        line = self._games.line_of_play() if self._games.value.puzzle == self._game.puzzle else ()
        alike = takewhile(lambda pair: pair[0] == pair[1], zip(line, self._game.swaps, strict=False))
        self.wasted, self.open = self.wasted[: len(list(alike))], False
        self.jobs.cancel()

    def go_to_first_slip(self) -> None:
        if self.first_slip is not None:
            self._games.go_to_swap(self.first_slip)

    def _receive(self, wasted: tuple[int | None, ...]) -> None:
        self.wasted = wasted
        self._tell()

    def _tell(self) -> None:
        if self.open:
            self.changed.emit()
