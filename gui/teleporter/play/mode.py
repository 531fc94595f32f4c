"""Play mode: swaps, hints, playing a solution out, and the player's records."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from PySide6.QtCore import QObject, Signal

from core.history import History
from core.teleporter import Solution
from core.teleporter.model.game import Game
from core.teleporter.model.puzzle import Swap
from core.teleporter.model.swaps import Objection, objection_to, partners
from core.teleporter.survey.verdict import verdict
from gui.kit.timers import repeating
from gui.services.settings import Settings
from gui.teleporter.board.gestures import Feedback
from gui.teleporter.board.pieces import Mark
from gui.teleporter.board.view import Spot
from gui.teleporter.play.advisor import Advisor
from gui.teleporter.records import Records

_PLAYBACK_MS = 750


class Play(QObject):
    changed = Signal()  # something other than the game itself

    def __init__(
        self, parent: QObject, games: History[Game], advisor: Advisor, records: Records, settings: Settings
    ) -> None:
        super().__init__(parent)
        self.games, self.advisor, self._settings = games, advisor, settings
        self.records = records
        self.shows_swaps_to_go = settings.get("swaps_to_go", False)
        self._said = Feedback()
        self._hints_given = 0
        self._script: Sequence[Swap] = ()  # what is left of a solution being played out
        self._scripted_move = False
        self._player = repeating(self, _PLAYBACK_MS, self._play_on)
        games.watch(self.follow)
        advisor.advised.connect(self.changed)

    @property
    def game(self) -> Game:
        return self.games.value

    @property
    def playing(self) -> bool:
        return self._player.isActive()

    @property
    def paused(self) -> bool:
        return bool(self._script) and not self.playing

    @property
    def best(self) -> int | None:
        return self.records.result(self.game.puzzle).best

    def follow(self) -> None:
        game = self.game
        self._said, self._hints_given = Feedback(), 0
        if not self._scripted_move or game.won:
            self._player.stop()
            self._script = ()
        self.records.note(game)
        self.advisor.follow(game, patient=self.shows_swaps_to_go)

    def show_swaps_to_go(self, on: bool) -> None:
        self.shows_swaps_to_go = on
        self._settings.set("swaps_to_go", on)
        self.advisor.follow(self.game, patient=on)
        self.changed.emit()

    def take_up(self, game: Game) -> None:
        """With a history in which Undo takes back one swap at a time."""
        self.games.retrace([game.rewound(swaps) for swaps in range(len(game.swaps) + 1)])

    def restart(self) -> None:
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
        self.games.change(Game(self.game.puzzle).after(swaps, helped=bool(swaps)))

    def play_out(self, swaps: Sequence[Swap]) -> None:
        self.restart()
        self._script = swaps
        if swaps:
            self._player.start()
        self.changed.emit()

    def line_of_play(self) -> tuple[Swap, ...]:
        """The swaps made, and after them those that Redo would make again."""
        swaps, steps = self.game.swaps, 1
        while (later := self.games.peek(steps)) and later.swaps and later.swaps[:-1] == swaps:
            swaps, steps = later.swaps, steps + 1
        return swaps

    def go_to_swap(self, number: int) -> None:
        """To just after so many swaps of `line_of_play`: through the history if it can, so that Redo still works."""
        swaps, steps = self.line_of_play()[:number], number - len(self.game.swaps)
        if (there := self.games.peek(steps)) and there.swaps == swaps:
            self.games.move(steps)
        else:
            self.games.change(self.game.rewound(number))

    def feedback(self, held: int | None, over: Spot | None) -> Feedback:
        game = self.game
        if held is None:
            advice = "Drag a card onto another to swap them." + (
                " Every two camps are linked." if game.puzzle.links is None else ""
            )
            return self._said if self._said.caption else Feedback(caption="" if game.won else advice)
        allowed = partners(game.puzzle, game.state, held)
        cards = {item: Mark.PARTNER if item in allowed else Mark.DIMMED for item in range(len(game.state))}
        cards |= {item: mark for item, mark in self._said.cards.items() if mark is Mark.HINT and item in allowed}
        cards[held], name = Mark.HELD, game.puzzle.items[held].name
        if over is None or over.item in (None, held):
            return Feedback(
                cards, caption=f"Swap {name} with a marked card." if allowed else f"{name} cannot be swapped now."
            )
        assert over.item is not None
        if objection := objection_to(game.puzzle, game.state, (held, over.item)):
            refusal = _refusal(objection)
            return replace(refusal, cards=cards | refusal.cards)
        return Feedback(
            cards | {over.item: Mark.TARGET},
            caption=f"Swap {name} with {game.puzzle.items[over.item].name}",
            role="good",
        )

    def lift(self, _item: int) -> None:
        self.pause()
        if self._said.role == "bad":
            self._said = Feedback()

    def click(self, _spot: Spot | None) -> bool:
        return True

    def drop(self, held: int, onto: Spot) -> None:
        if onto.item is None:
            return
        if objection := objection_to(self.game.puzzle, self.game.state, (held, onto.item)):
            self._said = _refusal(objection)
        else:
            self.games.change(self.game.after([(held, onto.item)]))

    def _give_hint(self, plan: Solution) -> None:
        if plan.steps:
            self._hints_given += 1
            one, other = (self.game.puzzle.items[item].name for item in plan.steps[0])
            first = self._hints_given == 1
            words = f"Move {one}. Ask again to see with what." if first else f"Swap {one} with {other}."
            self._said = Feedback(dict.fromkeys(plan.steps[0][: 1 if first else 2], Mark.HINT), {}, words, "gold")
        else:
            self._say_why_not(plan)
        self.changed.emit()

    def _with_script(self, then: Callable[[], None]) -> None:
        def adopt(plan: Solution) -> None:
            self._script = plan.steps
            if plan.steps:
                then()
            else:
                self._say_why_not(plan)
                self.changed.emit()

        if self._script:
            then()
        else:
            self.advisor.ask(adopt)

    def _say_why_not(self, plan: Solution) -> None:
        solved = plan.status == "solved"
        self._said = Feedback(
            caption="Everything is home." if solved else verdict(plan), role="good" if solved else "bad"
        )

    def _start_playing(self) -> None:
        self._player.start()
        self._play_on()

    def _play_on(self) -> None:
        swap, *self._script = self._script
        self._scripted_move = True
        try:
            self.games.change(self.game.after([swap], helped=True))
        finally:
            self._scripted_move = False


def _refusal(objection: Objection) -> Feedback:
    return Feedback(dict.fromkeys(objection.items, Mark.CLASH), caption=objection.reason, role="bad")
