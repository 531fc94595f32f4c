"""Design mode: what is selected, what is being typed, and what dragging a card or a camp changes."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Any, NamedTuple, Protocol

from PySide6.QtCore import QObject, Signal

from core.document import Document
from core.errors import InputError
from core.numbers import counted
from core.teleporter import Puzzle
from core.teleporter.design import editing
from core.teleporter.looks.faces import ANYWHERE
from core.teleporter.model.faults import goal_faults, start_faults
from core.teleporter.model.game import Game
from core.teleporter.model.puzzle import Swap
from core.teleporter.model.swaps import Objection, listed
from core.teleporter.reasons.cause import Cause
from gui.teleporter.board.feedback import Feedback, Mark, Spot
from gui.teleporter.surveyor import Surveyor

Edit = Callable[[Puzzle], Puzzle]


class TextInput(Protocol):
    """A control with text in it that the puzzle has not taken yet."""

    def typed_edit(self) -> Edit | None: ...

    def end_typing(self) -> None:
        """Its text has been taken, or given up."""


class Preview(NamedTuple):
    """A moment of a plan, an idea or a fault, shown on the board."""

    feedback: Feedback
    swaps: tuple[Swap, ...] = ()  # made from the start
    at_goal: bool = False  # the board shows the goal instead


class Fault(NamedTuple):
    """One that needs no search."""

    objection: Objection
    of_goal: bool

    def preview(self) -> Preview:
        cards = dict.fromkeys(self.objection.items, Mark.CLASH)
        return Preview(Feedback(cards, caption=self.objection.reason, role="bad"), at_goal=self.of_goal)


class Design(QObject):
    """Every edit goes through `apply`. One control at a time may hold text that is not applied yet."""

    changed = Signal()  # the selection, or what the board shows
    marked = Signal()  # only the marks on the board, so a gesture may go on
    picked = Signal()  # a card or a camp, on the board
    typed = Signal()
    plan_shown = Signal()
    notified = Signal(str, bool)  # what to say about an edit, if anything, and whether it was refused

    def __init__(self, parent: QObject, puzzles: Document[Puzzle], surveyor: Surveyor) -> None:
        super().__init__(parent)
        self.puzzles, self._surveyor = puzzles, surveyor
        self.shows_goal = False
        self.preview: Preview | None = None
        self._cause_shown: Cause | None = None
        self._lettered_by: tuple[Swap, ...] = ()
        self._input: TextInput | None = None
        self._opened = self._seen = puzzles.value
        self._camp: int | None = None
        self._item_name: str | None = None  # by name, since edits renumber the items
        puzzles.watch(self._follow_puzzle)
        surveyor.changed.connect(self._follow_findings)

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles.value

    @property
    def item(self) -> int | None:
        return next((k for k, item in enumerate(self.puzzle.items) if item.name == self._item_name), None)

    @property
    def camp(self) -> int | None:
        """The one that is selected, if no item is."""
        return self._camp if self._camp is not None and self._camp < len(self.puzzle.camps) else None

    @property
    def swaps_shown(self) -> tuple[Swap, ...]:
        """Those that lead to what the board shows, for the cards' letters. To the goal, a shortest solution does."""
        if self.preview:
            return self.preview.swaps
        known = self._surveyor.findings_for(self.puzzle)
        return tuple(known.solution.steps) if self.shows_goal and known and known.solution.status == "solved" else ()

    def faults(self) -> list[Fault]:
        known = self._surveyor.findings_for(self.puzzle)
        of_goal = known.faults if known else goal_faults(self.puzzle)
        return [Fault(each, False) for each in start_faults(self.puzzle)] + [Fault(each, True) for each in of_goal]

    def cause(self) -> Cause | None:
        known = self._surveyor.findings_for(self.puzzle)
        return known.blamed if known else None

    def groups(self) -> list[list[int]]:
        if self.preview and self.preview.swaps:
            return Game(self.puzzle, self.preview.swaps).groups()
        at_goal = self.preview.at_goal if self.preview else self.shows_goal
        anywhere = len(self.puzzle.camps)
        homes = [anywhere if home is None else home for home in self.puzzle.destinations]
        places = homes if at_goal else self.puzzle.start
        return [[item for item, at in enumerate(places) if at == camp] for camp in range(anywhere + at_goal)]

    def show_goal(self, on: bool) -> None:
        self.shows_goal, self.preview = on, None
        self.changed.emit()

    def show_preview(self, preview: Preview | None) -> None:
        if preview != self.preview:
            self.preview = preview
            self.changed.emit()

    def select(self, camp: int | None = None, item: int | None = None) -> None:
        selection = (camp, None) if item is None else (None, self.puzzle.items[item].name)
        if selection != (self._camp, self._item_name):
            self._camp, self._item_name = selection
            self.changed.emit()

    def apply(self, edit: Edit, notice: str = "") -> bool:
        """False if it was refused."""
        try:
            edited = editing.within_file_limit(edit(self.puzzle))
        except InputError as error:
            self.notified.emit(str(error), True)
            return False
        self.puzzles.change(edited)
        self.notified.emit(notice, False)
        return True

    def edit(self, change: Callable[..., Puzzle], *arguments: Any, **keywords: Any) -> bool:
        return self.apply(lambda puzzle: change(puzzle, *arguments, **keywords))

    def start_typing(self, control: TextInput) -> None:
        if control is not self._input:
            self.finish_typing()
            self._input = control

    def is_typing_in(self, control: TextInput) -> bool:
        return control is self._input

    def finish_typing(self, *, keep_if_refused: bool = False) -> bool:
        """Applies what is being typed. False if that was refused."""
        control, self._input = self._input, None
        edit = control.typed_edit() if control else None
        taken = edit is None or self.apply(edit)
        self._input = control
        if taken or not keep_if_refused:
            self.cancel_typing()
        return taken

    def cancel_typing(self) -> None:
        control, self._input = self._input, None
        if control:
            control.end_typing()

    def as_typed(self) -> Puzzle:
        if self._input and (edit := self._input.typed_edit()):
            with suppress(InputError):
                return editing.within_file_limit(edit(self.puzzle))
        return self.puzzle

    def remove_selected(self) -> None:
        if self.item is not None:
            self.edit(editing.remove_item, self.item)
        elif (camp := self.camp) is not None:
            held = self.puzzle.capacities[camp]
            notice = f"{self.puzzle.camps[camp]} is gone, with its items. Undo brings them back." if held else ""
            if self.apply(lambda puzzle: editing.remove_camp(puzzle, camp), notice):
                self.select()

    def feedback(self, held: int | None, over: Spot | None) -> Feedback:
        if self.preview:
            return self.preview.feedback
        if not (puzzle := self.puzzle).items:
            return Feedback(caption="Type the items into the table, paste them from a spreadsheet, or drop a CSV file.")
        faults = (goal_faults if self.shows_goal else start_faults)(puzzle)
        cards = {item: Mark.CLASH for fault in faults for item in fault.items}
        verb = "end" if self.shows_goal else "start"
        if held is None:
            camps = {self.camp: Mark.HELD} if self.camp is not None else {}
            cards = ({} if self.item is None else {self.item: Mark.HELD}) | cards
            advice = f"Drag a card to where it should {verb}, or a camp to where it should stand."
            if cause := self.cause():
                return Feedback(cards, camps, _about(cause), "bad", cause=cause)
            return Feedback(cards, camps, faults[0].reason, "bad") if faults else Feedback(cards, camps, advice)
        cards[held], name = Mark.HELD, puzzle.items[held].name
        if over is None or over.item == held:
            return Feedback(cards, caption=f"Drop {name} where it should {verb}.")
        if over.item is None:
            place = (*puzzle.camps, ANYWHERE.lower())[over.camp]
            return Feedback(cards, {over.camp: Mark.TARGET}, f"{name} will {verb} at {place}", "good")
        words = f"{name} and {puzzle.items[over.item].name} trade where they {verb}"
        return Feedback(cards | {over.item: Mark.TARGET}, {}, words, "good")

    def lift(self, _item: int) -> None:
        """Nothing changes until the drop."""

    def click(self, spot: Spot | None) -> bool:
        if spot and (spot.item is not None or spot.camp < len(self.puzzle.camps)):
            self.select(*spot)
            self.picked.emit()
        return False

    def drop(self, held: int, onto: Spot) -> None:
        self._camp, self._item_name = None, self.puzzle.items[held].name
        if onto.item is not None:
            self.edit(editing.exchange_destinations if self.shows_goal else editing.exchange_origins, held, onto.item)
        elif self.shows_goal:
            self.edit(editing.set_destination, held, onto.camp if onto.camp < len(self.puzzle.camps) else None)
        else:
            self.edit(editing.set_origin, held, onto.camp)
        self.changed.emit()

    def place_camps(self, positions: Sequence[tuple[float, float]]) -> None:
        self.edit(editing.place_camps, dict(enumerate(positions)))

    def _follow_findings(self) -> None:
        if (cause := self.cause()) != self._cause_shown:
            self._cause_shown = cause
            self.marked.emit()
        if self.shows_goal and self.puzzle.answer and self.swaps_shown != self._lettered_by:
            self._lettered_by = self.swaps_shown
            self.changed.emit()

    def _follow_puzzle(self) -> None:
        if (puzzle := self.puzzle) == self._seen:
            return
        self._seen, self.preview = puzzle, None
        self.cancel_typing()  # its cell may be another item's by now
        if not self.puzzles.edited and puzzle != self._opened:
            self._opened, self._camp, self._item_name = puzzle, None, None


def _about(cause: Cause) -> str:
    parts = [counted(len(each), name) for each, name in ((cause.items, "goal"), (cause.rules, "rule")) if each]
    return f"Impossible. The board shows only the cause: {listed(parts)}."
