"""Play mode: swaps, hints, playing a solution out, and the player's records."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from core.numbers import counted
from core.teleporter import Solution
from core.teleporter.model.game import Game
from core.teleporter.model.puzzle import Swap
from core.teleporter.model.rules import Rule
from core.teleporter.model.swaps import objection_to
from core.teleporter.survey.analysis import swaps_needed, verdict
from gui.kit.timers import repeating
from gui.services.settings import Settings
from gui.teleporter.board.feedback import Feedback, Mark, Spot
from gui.teleporter.play.advisor import Advisor
from gui.teleporter.play.history import GameHistory
from gui.teleporter.play.pointing import about_card, about_held, about_rule, hint_at, refusal
from gui.teleporter.records import Records

_PLAYBACK_MS = 800


class Play(QObject):
    changed = Signal()  # something other than the game itself

    def __init__(
        self, parent: QObject, games: GameHistory, advisor: Advisor, records: Records, settings: Settings
    ) -> None:
        super().__init__(parent)
        self.games, self.advisor, self._settings = games, advisor, settings
        self.records = records
        self.shows_swaps_to_go = settings.get("swaps_to_go", False)
        self._said = Feedback()
        self._said_of: Sequence[int] = ()  # the cards at which the pointer leaves what was said standing
        self._hint: Solution | None = None
        self._rule: Rule | None = None  # pointed at in the list
        self._script: Sequence[Swap] = ()  # what is left of a solution being played out
        self._caveat = ""  # about that solution
        self._scripted_move = False
        self._player = repeating(self, _PLAYBACK_MS, self._play_on)
        games.watch(self._follow)
        advisor.advised.connect(self._follow_advice)

    @property
    def game(self) -> Game:
        return self.games.value

    @property
    def playing(self) -> bool:
        return self._player.isActive()

    @property
    def paused(self) -> bool:
        return bool(self._script) and not self.playing

    def _follow(self) -> None:
        game = self.game
        self._said, self._said_of, self._hint = Feedback(), (), None
        if not self._scripted_move or game.won:
            self._player.stop()
            self._script, self._caveat = (), ""
        self.records.note(game)
        self.advisor.follow(game, patient=self.shows_swaps_to_go)

    def show_swaps_to_go(self, on: bool) -> None:
        self.shows_swaps_to_go = on
        self._settings.set("swaps_to_go", on)
        self.advisor.follow(self.game, patient=on)
        if on and self.game.swaps:
            self.note_aid()
        self.changed.emit()

    def point_at_rule(self, rule: Rule | None) -> None:
        self._rule = rule
        self.changed.emit()

    def restart(self) -> None:
        """A new attempt, which no earlier hint counts against."""
        if self.game.swaps:
            self.games.change(Game(self.game.puzzle))

    def hint(self) -> None:
        self.pause()
        self.advisor.ask(self._give_hint)

    def toggle_solve(self) -> None:
        if self.playing:
            self.pause()
        else:
            self._with_script(self._start_playing)

    def step(self) -> None:
        self.pause()
        self._with_script(self._play_on)

    def pause(self) -> None:
        self._player.stop()
        self.changed.emit()

    def jump(self, swaps: Sequence[Swap]) -> None:
        """To the state that these swaps reach from the start."""
        self.games.change(self.game.rewound(0).after(swaps, helped=bool(swaps)))

    def play_out(self, swaps: Sequence[Swap]) -> None:
        self.restart()
        self._script = swaps
        if swaps:
            self._player.start()
        self.changed.emit()

    def feedback(self, held: int | None, over: Spot | None) -> Feedback:
        puzzle, state, item = self.game.puzzle, self.game.state, over and over.item
        if held is not None:
            shown = about_held(puzzle, state, held, item)
            hinted = (card for card in self._said.cards if shown.cards[card] is Mark.PARTNER)
            return Feedback(dict.fromkeys(hinted if self._said.role == "gold" else (), Mark.HINT)).over(shown)
        if self._rule in puzzle.rules and self._rule:
            return about_rule(puzzle, self._rule)
        if self.game.won:
            return self._said
        if item is None or item in self._said_of:
            all_linked = puzzle.links is None and len(puzzle.camps) > 2
            advice = "Drag a card onto another to swap them." + " Every two camps are linked." * all_linked
            return self._said.over(Feedback(caption=self._caveat, role="gold").over(Feedback(caption=advice)))
        about = about_card(puzzle, state, item)
        return self._said.over(about) if self._said.role == "gold" else about

    def lift(self, _item: int) -> None:
        self.pause()
        if self._said.role == "bad":
            self._said, self._said_of = Feedback(), ()

    def click(self, _spot: Spot | None) -> bool:
        return True

    def drop(self, held: int, onto: Spot) -> None:
        if onto.item is None:
            return
        if objection := objection_to(self.game.puzzle, self.game.state, (held, onto.item)):
            self._said, self._said_of = refusal(objection), (onto.item,)
        else:
            aided = self.game.hinted or self.shows_swaps_to_go
            self.games.change(replace(self.game, hinted=aided).after([(held, onto.item)]))

    def note_aid(self) -> None:
        if not (self.game.won or self.game.hinted):
            self.games.note_hint()
            self.records.note(self.game)

    def _give_hint(self, way: Solution) -> None:
        if way.best_steps:
            # The second half of a hint completes the first, though a better way may have been found since.
            whole, self._hint = self._hint is not None, self._hint or way
            self._say_hint(self._hint, whole=whole)
            self.note_aid()
        else:
            self._say_why_not(way)
        self.changed.emit()

    def _say_hint(self, hint: Solution, *, whole: bool) -> None:
        best = self.advisor.way_on or hint
        shortest = best.moves == len(hint.best_steps)
        self._said = hint_at(self.game.puzzle, hint.best_steps[0], whole=whole, shortest=shortest)

    def _with_script(self, then: Callable[[], None]) -> None:
        def adopt(way: Solution) -> None:
            self._script = way.best_steps
            if not way.best_steps:
                self._say_why_not(way)
                self.changed.emit()
                return
            self._caveat = _caveat_about(way)
            then()

        if self._script:
            then()
        else:
            self.advisor.ask(adopt)

    def _follow_advice(self) -> None:
        """A solution being played out gives way to a better one, and a hint drops its caveat once it is proven."""
        if self._hint and self._said.role == "gold":
            self._say_hint(self._hint, whole=len(self._said.cards) > 1)
        way = self.advisor.way_on
        if self._caveat and way and 0 < len(way.best_steps) <= len(self._script):
            self._script, self._caveat = way.best_steps, _caveat_about(way)
        self.changed.emit()

    def _say_why_not(self, way: Solution) -> None:
        solved = way.status == "solved"
        self._said = Feedback(
            caption="Everything is home." if solved else verdict(way), role="good" if solved else "bad"
        )

    def _start_playing(self) -> None:
        self._player.start()
        self._play_on()

    def _play_on(self) -> None:
        swap, *self._script = self._script
        self.note_aid()
        self._scripted_move = True
        try:
            self.games.change(self.game.after([swap], helped=True))
        finally:
            self._scripted_move = False
        if self._caveat:
            self._follow_advice()


def _caveat_about(way: Solution) -> str:
    length = counted(len(way.best_steps), "more swap")
    return "" if way.settled else f"The best solution known has {length}. A shortest takes {swaps_needed(way)}."
