"""Play mode: swaps, hints, reviews, playing a solution out, and the player's records."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from core.numbers import counted
from core.teleporter import Solution
from core.teleporter.model.game import Game
from core.teleporter.model.puzzle import Swap
from core.teleporter.model.rules import Rule
from core.teleporter.model.swaps import objection_to
from core.teleporter.reasons.hints import advice_from
from core.teleporter.reasons.review import wasted_swaps
from core.teleporter.survey.analysis import swaps_needed, verdict
from gui.kit.timers import repeating
from gui.services.page_services import PageServices
from gui.teleporter.board.feedback import Feedback, Mark, Spot
from gui.teleporter.play.advisor import Advisor
from gui.teleporter.play.hints import Hints
from gui.teleporter.play.history import GameHistory
from gui.teleporter.play.note_card import Note
from gui.teleporter.play.pointing import about_card, about_held, about_rule, refusal
from gui.teleporter.play.review import Review
from gui.teleporter.records import Records

_PLAYBACK_MS = 800


class Play(QObject):
    changed = Signal()  # something other than the game itself

    def __init__(self, services: PageServices, games: GameHistory, records: Records) -> None:
        super().__init__(services)
        self.games, self.records, self._settings = games, records, services.settings
        self.advisor = Advisor(self, services.new_jobs(advice_from.__module__, grace_ms=250), games.value)
        self.review = Review(self, services.new_jobs(wasted_swaps.__module__, grace_ms=250), games)
        self._hints = Hints(self, self.advisor, games.value)
        self.shows_swaps_to_go = self._settings.get("swaps_to_go", False)
        self._said = Feedback()  # why a swap was refused, or why there is no hint
        self._refused_card: int | None = None  # the pointer is still on it, which must not hide the refusal
        self._rule: Rule | None = None  # pointed at in the list
        self._script: Sequence[Swap] = ()  # what is left of a solution being played out
        self._caveat = ""  # about that solution
        self._scripted_move = False
        self._playback = repeating(self, _PLAYBACK_MS, self._play_on)
        games.watch(self._follow)
        self.advisor.advised.connect(self._follow_advice)
        self.review.changed.connect(self._follow_review)
        self._hints.given.connect(self._show_hint)
        self._hints.no_way.connect(self._say_why_not)

    @property
    def game(self) -> Game:
        return self.games.value

    @property
    def playing(self) -> bool:
        return self._playback.isActive()

    @property
    def paused(self) -> bool:
        return bool(self._script) and not self.playing

    @property
    def note(self) -> Note | None:
        """The hint or the review that was asked for last."""
        return self._hints.note or self.review.note

    def _follow(self) -> None:
        game = self.game
        self._say(Feedback())
        if not self._scripted_move or game.won:
            self._playback.stop()
            self._script, self._caveat = (), ""
        self.records.note(game)
        self._hints.follow(game)
        self.review.follow()
        self.advisor.follow(game, patient=self.shows_swaps_to_go)
        self._review_if_above_par()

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
        if self._said.caption and self._hints.note:
            self._show_hint()  # a refusal stood in its place
        else:
            self._hints.ask()

    def ask_for_review(self) -> None:
        self._say(Feedback())
        self._hints.put_away()
        self.review.start()
        self.pause()

    def toggle_solve(self) -> None:
        if self.playing:
            self.pause()
        else:
            self._with_script(self._start_playing)

    def step(self) -> None:
        self.pause()
        self._with_script(self._play_on)

    def pause(self) -> None:
        """A hint or a solution that is still on its way is dropped too."""
        self._playback.stop()
        self.advisor.drop_question()
        self.changed.emit()

    def jump(self, swaps: Sequence[Swap]) -> None:
        """To the state that these swaps reach from the start."""
        self.games.change(self.game.rewound(0).after(swaps, helped=bool(swaps)))

    def play_out(self, swaps: Sequence[Swap]) -> None:
        self.restart()
        self._script = swaps
        if swaps:
            self._playback.start()
        self.changed.emit()

    def feedback(self, held: int | None, over: Spot | None) -> Feedback:
        puzzle, state, item = self.game.puzzle, self.game.state, over and over.item
        noted = note.shown if (note := self.note) else Feedback()
        if held is not None:
            shown = about_held(puzzle, state, held, item)
            hinted = (k for k, mark in noted.cards.items() if mark is Mark.HINT and shown.cards[k] is Mark.PARTNER)
            return Feedback(dict.fromkeys(hinted, Mark.HINT), ghost=noted.ghost).over(shown)
        if self._rule in puzzle.rules and self._rule:
            return about_rule(puzzle, self._rule)
        if self.game.won:
            return self._said
        if item is not None and item != self._refused_card:
            return noted if noted.tempting else noted.over(about_card(puzzle, state, item))
        if self._said.caption:
            return self._said
        all_linked = puzzle.links is None and len(puzzle.camps) > 2
        advice = "Drag a card onto another to swap them." + " Every two camps are linked." * all_linked
        return noted.over(Feedback(caption=self._caveat, role="gold").over(Feedback(caption=advice)))

    def lift(self, _item: int) -> None:
        self._say(Feedback())
        self.pause()

    def click(self, _spot: Spot | None) -> bool:
        return True

    def drop(self, held: int, onto: Spot) -> None:
        if onto.item is None:
            return
        if objection := objection_to(self.game.puzzle, self.game.state, (held, onto.item)):
            self._say(refusal(objection), onto.item)
        else:
            aided = self.game.hinted or self.shows_swaps_to_go
            self.games.change(replace(self.game, hinted=aided).after([(held, onto.item)]))

    def note_aid(self) -> None:
        if not (self.game.won or self.game.hinted):
            self.games.note_hint()
            self.records.note(self.game)

    def _say(self, said: Feedback, refused_card: int | None = None) -> None:
        self._said, self._refused_card = said, refused_card

    def _show_hint(self) -> None:
        self._say(Feedback())
        self.note_aid()
        self.changed.emit()

    def _review_if_above_par(self) -> None:
        par, made = self.advisor.par, len(self.game.swaps)
        if par and par.moves and not self.review.open:
            if self.game.won and made > par.moves:
                self.review.start()
            elif not self.game.won and made >= par.moves:
                self.review.jobs.warm_up()

    def _follow_review(self) -> None:
        if self.review.open and any(wasted is not None for wasted in self.review.wasted):
            self.games.note_hint()  # after a win too, for playing on from before it
            self.records.note(self.game)
        self.changed.emit()

    def _with_script(self, then: Callable[[], None]) -> None:
        def adopt(way: Solution) -> None:
            self._script = way.best_steps
            if not way.best_steps:
                self._say_why_not(way)
                return
            self._caveat = _caveat_about(way)
            then()

        if self._script:
            then()
        else:
            self.advisor.ask(adopt)

    def _follow_advice(self) -> None:
        """A solution being played out gives way to a better one."""
        self._review_if_above_par()
        way = self.advisor.way_on
        if self._caveat and way and 0 < len(way.best_steps) <= len(self._script):
            self._script, self._caveat = way.best_steps, _caveat_about(way)
        self.changed.emit()

    def _say_why_not(self, way: Solution) -> None:
        words, role = ("Everything is home.", "good") if way.status == "solved" else (verdict(way), "bad")
        self._say(Feedback(caption=words, role=role))
        self.changed.emit()

    def _start_playing(self) -> None:
        self._playback.start()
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
