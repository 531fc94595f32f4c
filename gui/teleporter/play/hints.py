"""Hints, press by press: the setter's own, the crux, why it is so, the card to move, and its partner."""

from collections.abc import Hashable
from typing import NamedTuple

from PySide6.QtCore import QObject, Signal

from core.teleporter import Solution
from core.teleporter.model.game import Game
from core.teleporter.model.puzzle import Puzzle, State, Swap
from core.teleporter.reasons.hints import Hint, Why
from gui.teleporter.board.feedback import Feedback, Ghost, Mark
from gui.teleporter.play.advisor import Advisor
from gui.teleporter.play.note_card import Note
from gui.teleporter.play.pointing import refusal

_MORE = "Tell me more"


class HintStep(NamedTuple):
    shown: Feedback
    question: str  # on the button that leads to it
    topic: Hashable | None = None  # a step is skipped once its topic has been heard


class Hints(QObject):
    given = Signal()
    no_way = Signal(Solution)

    def __init__(self, parent: QObject, advisor: Advisor, game: Game) -> None:
        super().__init__(parent)
        self._advisor, self._game = advisor, game
        self._heard: set[Hashable] = set()
        # Both are kept until the next swap: later steps complete the earlier, whatever has been found since.
        self._way: Solution | None = None
        self._lesson: Hint | None = None
        self._place: int | None = None

    @property
    def note(self) -> Note | None:
        if self._place is None:
            return None
        steps, later = self._steps(), self._place + 1
        question = steps[later].question if later < len(steps) else "" if self._way else _MORE
        back = self._step_back if self._place else None
        return Note(steps[self._place].shown, "lightbulb-on-outline", question, self.ask, back)

    def follow(self, game: Game) -> None:
        if game.puzzle != self._game.puzzle or not game.hinted:
            self._heard.clear()
        self._game, self._way, self._lesson = game, None, None
        self.put_away()

    def put_away(self) -> None:
        self._place = None

    def ask(self) -> None:
        steps = self._steps()
        unheard = (k for k, step in enumerate(steps) if step.topic not in self._heard)
        place = next(unheard, len(steps)) if self._place is None else self._place + 1
        if place < len(steps) and not self._game.won:
            self._show(place)
        elif self._way:
            self._show(len(steps) - 1)
        else:
            self._advisor.ask(self._take, with_lesson=True)

    def _take(self, way: Solution) -> None:
        if way.best_steps:
            self._way, self._lesson = way, self._advisor.lesson
            self.ask()
        else:
            self.no_way.emit(way)

    def _step_back(self) -> None:
        if self._place:
            self._show(self._place - 1)

    def _show(self, place: int) -> None:
        self._place = place
        if topic := self._steps()[place].topic:
            self._heard.add(topic)
        self.given.emit()

    def _steps(self) -> list[HintStep]:
        puzzle, state, lesson = self._game.puzzle, self._game.state, self._lesson
        steps = [HintStep(Feedback(caption=text, role="gold"), _MORE, text) for text in puzzle.hints]
        if lesson:
            crux = lesson.items, lesson.target
            steps.append(HintStep(_crux(state, lesson), _MORE, crux))
            if lesson.why:
                steps.append(HintStep(_why(state, lesson, lesson.why), "Why?", ("why", crux)))
        if self._way:
            shortest = (self._advisor.way_on or self._way).moves == len(self._way.best_steps)
            steps += _steps_of_swap(puzzle, self._way.best_steps[0], shortest=shortest)
        return steps


def _crux(state: State, lesson: Hint) -> Feedback:
    """The ghost is of the first card that is not in the target already, if there is one."""
    lit = Feedback(dict.fromkeys(lesson.items, Mark.HINT), caption=lesson.text, role="gold")
    if lesson.target is None:
        return lit
    movers = [item for item in lesson.items if state[item] != lesson.target]
    return Feedback(ghost=Ghost(movers[0], lesson.target)).over(lit) if movers else lit


def _why(state: State, lesson: Hint, why: Why) -> Feedback:
    camps = why.missing_link or (() if why.full_camp is None else (why.full_camp,))
    rules = frozenset(why.rules)
    said = Feedback({}, dict.fromkeys(camps, Mark.FOE), why.text, "gold", rules=rules, tempting=why.tempting)
    return said.over(refusal(why.tempting.objection) if why.tempting else Feedback()).over(_crux(state, lesson))


def _steps_of_swap(puzzle: Puzzle, swap: Swap, *, shortest: bool) -> list[HintStep]:
    one, other = (puzzle.items[item].name for item in swap)
    caveat = "" if shortest else " This is on the best way known, which may not be the shortest."
    return [
        HintStep(Feedback(dict.fromkeys(cards, Mark.HINT), {}, words + caveat, "gold"), question)
        for cards, words, question in (
            (swap[:1], f"Move {one} next.", "Which card now?"),
            (swap, f"Swap {one} with {other}.", "With what?"),
        )
    ]
