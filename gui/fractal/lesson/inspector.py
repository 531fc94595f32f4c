"""The Inspector: where the pinned cell came from, and what becomes of it."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QAction, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QAbstractButton, QBoxLayout, QLabel

from core.fractal.view.explaining import Origin, children, origin_of, parents
from core.numbers import digits
from gui.fractal.canvas.readout import cell_words
from gui.fractal.exploration import Exploration
from gui.fractal.pattern_view import CellInks, PatternView, cell_inks, draw_cells, scroll_area_of
from gui.kit.actions import Actions
from gui.kit.layouts import STRETCH, column, frame, row
from gui.kit.styling import scale_of
from gui.kit.text import CENTRE, ElidedLabel, draw_text, heading, label
from gui.kit.theme import font, theme
from gui.kit.widgets import LazyPanel, button, draw_box, tool

_MOST_RELATIVES = 4
_RELATIVE = 52  # its side in the smallest window
_WORDS_HEIGHT = 240  # all but the three rows of pictures
_WORDS_HEIGHT_IF_LOW = 165  # with the headings beside their rows
_HEADING_WIDTH = 76


class RelativeButton(QAbstractButton):
    """A neighbouring replacement, drawn as its output."""

    def __init__(self) -> None:
        super().__init__()
        self.origin: Origin | None = None
        self.inks = CellInks("", "")
        self.setFixedSize(_RELATIVE, _RELATIVE)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setCursor(Qt.CursorShape.PointingHandCursor)

    def show_origin(self, origin: Origin | None) -> None:
        self.origin = origin
        self.setVisible(origin is not None)
        if origin:
            self.setAccessibleName(f"Block written by line {origin.match.rule.line} at iteration {origin.iteration}")
            self.update()

    def paintEvent(self, _event: QPaintEvent) -> None:
        if self.origin is None:
            return
        look, rule = theme(), self.origin.match.rule
        with QPainter(self) as painter:
            fill, edge = look.hover if self.underMouse() else look.raised, look.accent if self.hasFocus() else None
            draw_box(painter, QRectF(self.rect()).adjusted(1, 1, -1, -1), 8, fill, edge)
            scale = scale_of(self)
            side, face = self.width() - 28 * scale, font(round(11 * scale))
            draw_cells(painter, QRectF(14 * scale, 7 * scale, side, side), rule.output, self.inks)
            caption = QRectF(0, side + 9 * scale, self.width(), 16 * scale)
            draw_text(painter, caption, f"line {rule.line}", face, look.muted, CENTRE)


class Inspector(LazyPanel):
    def __init__(
        self, exploration: Exploration, make: Actions, copy: Callable[[str, str], None], watch: QAction
    ) -> None:
        super().__init__()
        self._exploration = exploration
        self.walks = [
            make.plain("Up to where the block came from", lambda: self.walk(up=True), "Alt+Up"),
            make.plain("Down to what it becomes", lambda: self.walk(up=False), "Alt+Down"),
        ]
        self._origin: Origin | None = None
        self.cell, self.match = ElidedLabel("strong"), label(wrap=True)
        self.match.setAlignment(CENTRE)
        self._hint = label("Click any cell of the picture to explain it.", "muted", wrap=True)
        self.block, self.rule_input, self.output = (PatternView(name, 60) for name in ("Block", "Rule input", "Output"))
        self.output.toggled.connect(self._toggle_output)
        steps = row(spacing=0)
        for view, name, arrow in (
            (self.block, "block", "→"),
            (self.rule_input, "rule in", "⇒"),
            (self.output, "rule out", ""),
        ):
            caption = label(name, "muted")
            caption.setAlignment(CENTRE)
            steps.addLayout(column(caption, view, spacing=3))
            if arrow:
                steps.addLayout(row(STRETCH, column(18, label(arrow, "muted")), STRETCH), 1)
        self._card = frame(column(steps, self.match, margin=(12, 9), spacing=5), "card")
        self.parents, self.descendants = ([RelativeButton() for _ in range(_MOST_RELATIVES)] for _ in range(2))
        for relative in self.parents + self.descendants:
            relative.clicked.connect(partial(self._walk_to, relative))
        self._above, self._below = heading(""), heading("")
        self._is_low = False
        self._headed_rows = [
            column(title, row(*relatives, STRETCH, spacing=6), spacing=6)
            for title, relatives in ((self._above, self.parents), (self._below, self.descendants))
        ]
        self._watch, self._watch_if_low = tool(watch, text=True), tool(watch)
        copy_cell = button(
            "Copy", lambda: copy(", ".join(map(digits, exploration.pinned)), "the cell's place"), "quiet"
        )
        self.setLayout(
            column(
                row(self.cell, copy_cell, self._watch_if_low, spacing=2),
                self._hint,
                self._card,
                *self._headed_rows,
                row(self._watch, STRETCH, spacing=0),
                STRETCH,
                margin=(12, 8),
                spacing=6,
            )
        )
        # Or grown pictures would keep the panel from shrinking again.
        self.setMinimumWidth(1)
        exploration.settled.connect(self.invalidate)

    def walk(self, up: bool) -> None:
        self.refresh()
        self._walk_to((self.parents if up else self.descendants)[0])

    def refresh(self) -> None:
        state = self._exploration
        fractal, n = state.fractal, state.iteration
        self._origin = origin = origin_of(fractal, n, *state.pinned) if state.viewable else None
        self._card.setVisible(origin is not None)
        self.block.inks = self.rule_input.inks = self.output.inks = inks = cell_inks(state.colours)
        for relative in self.parents + self.descendants:
            relative.inks = inks
        if state.viewable:
            self.cell.setText(
                f"{cell_words(state.pinned)} is {'on' if fractal.region(n, *state.pinned, 1, 1)[0, 0] else 'off'}"
            )
            hint = "Click any cell of the picture to explain it." if n else "This is the start: no rule wrote it."
        else:
            self.cell.setText("Nothing to inspect")
            hint = state.gap_words
        self._hint.setText(hint)
        self._hint.setVisible(origin is None or not state.pin_shown)
        if origin:
            (x, y), (left, top) = state.pinned, origin.corner
            self.block.show_pattern(origin.block)
            self.rule_input.show_pattern(origin.match.rule.block)
            self.output.show_pattern(origin.match.rule.output, editable=state.editing, ringed=(x - left, y - top))
            self.match.setText(str(origin.match))
        above, below = (parents(fractal, origin), children(fractal, origin)) if origin else ([], [])
        self._list(self._above, "Came from", n - 1, self.parents, above)
        self._list(self._below, "Becomes", n + 1, self.descendants, below)

    def _list(self, title: QLabel, verb: str, n: int, relatives: list[RelativeButton], origins: list[Origin]) -> None:
        title.setText((f"{verb}\nat {n:,}" if self._is_low else f"{verb}, at iteration {n:,}").upper())
        title.setVisible(bool(origins))
        for k, relative in enumerate(relatives):
            relative.show_origin(origins[k] if k < len(origins) else None)

    def resizeEvent(self, _event: QResizeEvent) -> None:
        """The pictures grow with the panel. In a low one, the words move aside so that all of it shows."""
        room, scale = scroll_area_of(self).size(), scale_of(self)
        heading_width = round(_HEADING_WIDTH * scale)

        def fitting_side(beside: int, words_height: int) -> int:
            return min((room.width() - 66 - beside) // _MOST_RELATIVES, int(room.height() - words_height * scale) // 3)

        usual, if_low = fitting_side(0, _WORDS_HEIGHT), fitting_side(heading_width, _WORDS_HEIGHT_IF_LOW)
        is_low, side = if_low > usual, max(_RELATIVE, usual, if_low)
        for layout, title in zip(self._headed_rows, (self._above, self._below), strict=True):
            layout.setDirection(QBoxLayout.Direction.LeftToRight if is_low else QBoxLayout.Direction.TopToBottom)
            title.setMinimumWidth(heading_width if is_low else 0)
        self._watch.setVisible(not is_low)
        self._watch_if_low.setVisible(is_low)
        if is_low != self._is_low:
            self._is_low = is_low
            self.invalidate()
        for relative in self.parents + self.descendants:
            relative.setFixedSize(side, side)
        for view in (self.block, self.rule_input, self.output):
            view.set_size(side - 4)

    def _walk_to(self, relative: RelativeButton, _checked: bool = False) -> None:
        if origin := relative.origin:
            x, y = (place + 1 for place in origin.corner)
            self._exploration.go_to(origin.iteration, (x, y))
            self._exploration.reveal_requested.emit((x, y))

    def _toggle_output(self, x: int, y: int) -> None:
        if self._origin:
            self._exploration.toggle_output(self._origin.match.rule, x, y)
