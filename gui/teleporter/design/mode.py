"""Design mode: what is selected, and what dragging a card changes."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QObject, Signal

from core.document import Document
from core.teleporter import Puzzle
from core.teleporter.design import editing
from core.teleporter.model.checks import goal_faults, start_faults
from gui.teleporter.board.gestures import Feedback
from gui.teleporter.board.pieces import Mark
from gui.teleporter.board.view import ANYWHERE, Spot


class Design(QObject):
    changed = Signal()  # the selection or the side shown
    added = Signal()

    def __init__(
        self, parent: QObject, puzzles: Document[Puzzle], attempt: Callable[[Callable[[], object]], bool]
    ) -> None:
        super().__init__(parent)
        self.puzzles, self._attempt = puzzles, attempt
        self.shows_goal = False
        self._camp = 0
        self._item_name: str | None = None  # by name, since edits renumber the items

    @property
    def puzzle(self) -> Puzzle:
        return self.puzzles.value

    @property
    def item(self) -> int | None:
        return next((k for k, item in enumerate(self.puzzle.items) if item.name == self._item_name), None)

    @property
    def camp(self) -> int:
        item = self.item
        return min(self._camp, len(self.puzzle.camps) - 1) if item is None else self.puzzle.items[item].origin

    def groups(self) -> list[list[int]]:
        anywhere = len(self.puzzle.camps)
        places = (
            [anywhere if home is None else home for home in self.puzzle.destinations]
            if self.shows_goal
            else self.puzzle.start
        )
        return [[item for item, at in enumerate(places) if at == camp] for camp in range(anywhere + self.shows_goal)]

    def show_goal(self, on: bool) -> None:
        self.shows_goal = on
        self.changed.emit()

    def select(self, camp: int, item: int | None = None) -> None:
        self._camp, self._item_name = camp, None if item is None else self.puzzle.items[item].name
        self.changed.emit()

    def edit(self, change: Callable[..., Puzzle], *arguments: Any) -> bool:
        done = self._attempt(lambda: self.puzzles.change(change(self.puzzle, *arguments)))
        if not done:
            self.changed.emit()
        return done

    def rename_item(self, name: str) -> None:
        if (item := self.item) is not None and self.edit(editing.rename_item, item, name):
            self.select(self.camp, item)

    def add_camp(self) -> None:
        if self.edit(editing.add_camp):
            self.select(len(self.puzzle.camps) - 1)
            self.added.emit()

    def add_item(self) -> None:
        camp = self.camp
        if self.edit(editing.add_item, camp):
            self.select(camp, max(k for k, origin in enumerate(self.puzzle.start) if origin == camp))
            self.added.emit()

    def remove_selected(self) -> None:
        self._camp = self.camp
        if self.item is None:
            self.edit(editing.remove_camp, self.camp)
        else:
            self.edit(editing.remove_item, self.item)

    def feedback(self, held: int | None, over: Spot | None) -> Feedback:
        puzzle = self.puzzle
        faults = (goal_faults if self.shows_goal else start_faults)(puzzle)
        cards = {item: Mark.CLASH for fault in faults for item in fault.items}
        verb = "end" if self.shows_goal else "start"
        if held is None:
            camps = {self.camp: Mark.HELD} if self.item is None else {}
            cards = ({} if self.item is None else {self.item: Mark.HELD}) | cards
            advice = f"Drag a card to where it should {verb}. Click a card or a camp to edit it."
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
        return False

    def drop(self, held: int, onto: Spot) -> None:
        self._item_name = self.puzzle.items[held].name
        if onto.item is not None:
            self.edit(editing.exchange_destinations if self.shows_goal else editing.exchange_origins, held, onto.item)
        elif self.shows_goal:
            self.edit(editing.set_destination, held, onto.camp if onto.camp < len(self.puzzle.camps) else None)
        else:
            self.edit(editing.set_origin, held, onto.camp)
        self.changed.emit()
