"""One dialog for dealing the setter's cast again and for generating a new one. It shows the best few as they come."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.errors import InputError
from core.teleporter import Puzzle
from core.teleporter.design.generating import Deal, Offer, Request, search_deals, shortfall
from gui.kit.dialogs import Dialog, close_then
from gui.kit.layouts import column, row, set_role
from gui.kit.text import label
from gui.kit.theme import theme
from gui.kit.widgets import button, draw_box
from gui.services.jobs import Jobs
from gui.teleporter.board.painting import paint_board
from gui.teleporter.design.dealing.form import GenerateForm
from gui.teleporter.design.table.cells import CellLook
from gui.teleporter.design.table.view import CellTable

_ROW_HEIGHT, _ROWS = 28, 5
_FIGURES_WIDTH = 268


class DealList(CellTable):
    whole_rows = True

    def __init__(self, take: Callable[[], object]) -> None:
        super().__init__("The best so far", _ROW_HEIGHT, headed=False)
        self._take = take
        self.deals: tuple[Deal, ...] = ()
        self.searching = False
        self.show_size(0, 2)
        self.stretch(1)
        self.setFixedHeight(_ROW_HEIGHT * _ROWS)
        self.doubleClicked.connect(take)

    @property
    def chosen(self) -> Deal | None:
        return self.deals[self.place[0]] if self.deals else None

    def show_deals(self, deals: tuple[Deal, ...]) -> None:
        """Once the setter has turned to the list, the deal that they chose stays chosen, even if it is outdone."""
        chosen = self.chosen if deals and (self.place[0] or self.hasFocus()) else None
        puzzles = [deal.puzzle for deal in deals]  # a deal comes again once its merits are known
        self.deals = deals if chosen is None or chosen.puzzle in puzzles else (*deals[: _ROWS - 1], chosen)
        self.show_size(len(self.deals), 2)
        self.go_to([deal.puzzle for deal in self.deals].index(chosen.puzzle) if chosen else 0, 0, quietly=True)

    def widths(self) -> dict[int, float]:
        return {0: _FIGURES_WIDTH}

    def cell(self, row: int, column: int) -> CellLook:
        if row >= len(self.deals):
            return CellLook()
        deal = self.deals[row]
        if column:
            return _merits_look(deal, self.searching)._replace(tag=deal.measures.grade.upper() if deal.measures else "")
        words = ", ".join(deal.figures)
        return CellLook(words, "check") if deal.fits else CellLook(words, "approximately-equal", "muted")

    def activate(self, _row: int, _column: int) -> None:
        self._take()

    def shows_selection(self) -> bool:
        return True


def _merits_look(deal: Deal, searching: bool) -> CellLook:
    if not deal.fits:
        return CellLook("Near, but not as asked", ink="muted")
    if not deal.is_new:
        return CellLook("Plays just like the present puzzle", ink="muted")
    if not deal.merits:
        return CellLook("" if searching else "Rules and crux not checked", ink="faint")
    words = deal.merits.words(deal.puzzle).capitalize()
    idle = "A rule or guard is idle if the fewest swaps and the plans are the same without it."
    crux = "A crux is a swap that every shortest solution needs, although it brings an item no nearer home."
    return CellLook(words, ink="good" if deal.is_flawless else "muted", tip=f"{words}. {idle} {crux}")


class DealPicture(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("The start of the chosen deal")
        self.setMinimumSize(620, 154)
        self._puzzle: Puzzle | None = None

    def show_puzzle(self, puzzle: Puzzle | None) -> None:
        if puzzle != self._puzzle:
            self._puzzle = puzzle
            self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_box(painter, QRectF(self.rect()), 9, theme().canvas)
            if self._puzzle:
                paint_board(painter, QRectF(self.rect()), self._puzzle, words=len(self._puzzle.items) <= 18)


class GenerateDialog(Dialog):
    """`use` gets the puzzle that is taken, and whether it is a deal of the present cast."""

    def __init__(self, parent: QWidget, jobs: Jobs, form: GenerateForm, use: Callable[[Puzzle, bool], object]) -> None:
        super().__init__(parent, "Deal or generate")
        self._jobs, self.form, self._use = jobs, form, use
        self._request: Request | None = None
        self._offer = Offer()
        self._stopped = False
        self.list, self._picture, self.status = DealList(self._take), DealPicture(), label(wrap=True)
        self.status.setFixedHeight(3 * self.status.fontMetrics().lineSpacing() + 4)
        self.go, self.take = button("Search again", self._search), button("Take it", self._take, "primary")
        self._stop = button("Stop", self._stop_search)
        results = column(self._picture, self.list, self.status, spacing=6)
        results.setStretch(0, 1)
        body = row(form, results, spacing=22)
        body.setStretch(1, 1)
        self.lay_out(body, buttons=[self.go, self._stop], main=self.take)
        self.go.setDefault(True)
        self.resize(self.sizeHint().expandedTo((parent.window().size() * 0.85).boundedTo(self.sizeHint() * 1.5)))
        self.list.moved.connect(self._show)
        form.changed.connect(self._search)
        form.more_toggled.connect(self._show)
        jobs.busy_changed.connect(self._show)
        self.finished.connect(self._leave)
        form.setFocus(Qt.FocusReason.TabFocusReason)
        self._search()

    def _search(self) -> None:
        self._offer, self._stopped = Offer(), False
        self.list.show_deals(())
        try:
            self._request = self.form.request()
        except InputError as error:
            self._request = None
            self._jobs.cancel()
            self._show()
            self._say(str(error), "bad")
        else:
            self._jobs.start(partial(search_deals, time_limit=self.form.seconds), self._request, then=self._receive)

    def _stop_search(self) -> None:
        self._stopped = True
        self._jobs.cancel()

    def _leave(self) -> None:
        self.form.changed.disconnect()  # a half-typed number is taken as its box loses the focus
        self._jobs.cancel()

    def _receive(self, offer: Offer) -> None:
        self._offer = offer
        self.list.show_deals(offer.deals)
        self._show()

    def _show(self) -> None:
        chosen, offer, busy = self.list.chosen, self._offer, self._jobs.busy
        self._picture.show_puzzle(chosen.puzzle if chosen else None)
        self.take.setEnabled(chosen is not None)
        self.take.setText("Take the nearest" if chosen and not chosen.fits else "Take it")
        self._stop.setEnabled(busy)
        self.list.searching = busy
        self.list.viewport().update()
        if self._request is None:
            return
        if busy:
            self._say("Looking for better ones…" if offer.fits else "Searching…", "muted")
        elif offer.fits:
            tried = "Every deal was tried." if offer.exhausted else "Search again for others."
            self._say(tried + f" The seed was {self._request.seed}." * self.form.shows_more, "muted")
        else:
            missed = shortfall(self._request, Offer(exhausted=offer.exhausted))  # the list has the nearest
            self._say("Stopped before one fitted." if self._stopped else missed, "gold")

    def _say(self, words: str, role: str) -> None:
        self.status.setText(words)
        set_role(self.status, role)

    def _take(self) -> None:
        if (deal := self.list.chosen) and self._request:
            puzzle = self.form.taken(deal.puzzle, self._request)
            close_then(self, partial(self._use, puzzle, isinstance(self._request.source, Puzzle)))
