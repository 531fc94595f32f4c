"""The blocks that an iteration is made of, laid out as a sum that can be done by hand."""

from PySide6.QtCore import QEvent, QRectF, QSize, Qt
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.fractal.view.block_tally import BlockKind, BlockTally
from gui.fractal.exploration import Exploration
from gui.fractal.pattern_view import cell_inks, draw_cells, draw_offspring
from gui.kit.text import CENTRE, RIGHT, draw_text
from gui.kit.theme import font, theme
from gui.kit.widgets import ARROWS, draw_box

# In the smallest window. With more room, everything grows alike.
_WIDTH, _HEAD, _ROW, _FOOT = 290, 16, 36, 44
_NAME, _PATTERN = 20, 30
_CAPTIONS = 14, 21, 24  # room after each stage for the number of its cells
_USUAL_ROWS = 7
_LONGEST_NUMBER = 9
_MOST_BY_HAND = 9999


class BlockTable(QWidget):
    """Pointing at a row, or reaching it with the arrow keys, lights its blocks on the heatmap."""

    def __init__(self, exploration: Exploration) -> None:
        super().__init__()
        self._state = exploration
        self._tally = BlockTally(0, [])
        self.zoom = 1.0
        self.setAccessibleName("Blocks of this iteration")
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_tally(self, block_tally: BlockTally | None) -> None:
        self._tally = block_tally or BlockTally(0, [])
        self.setVisible(block_tally is not None)
        if self._pointed is None:
            self._point_at(-1)
        self.setAccessibleDescription(
            "; ".join(f"{kind.name}: {' '.join(self.product(kind))}" for kind in self._tally.kinds[:9])
        )
        self.update()

    def fit(self, room: QSize) -> None:
        """As large as it can be with its total in view."""
        rows = len(self._tally.kinds)
        self.zoom = max(1, min(room.width() / _WIDTH, room.height() / (_HEAD + min(rows, _USUAL_ROWS) * _ROW + _FOOT)))
        self.setFixedHeight(int((_HEAD + rows * _ROW + _FOOT) * self.zoom))

    def row_rect(self, place: int) -> QRectF:
        return QRectF(0, (_HEAD + place * _ROW) * self.zoom, self.width(), _ROW * self.zoom)

    def product(self, kind: BlockKind) -> tuple[str, str]:
        """How many there are times the cells that each has on now, and what that makes."""
        state = self._state
        if not kind.times and not state.hide_answers:
            return "none now", ""
        each = kind.cells[min(self._phase, len(kind.stages) - 1)]
        times, cells, total = (state.masked(n, _LONGEST_NUMBER) for n in (kind.times, each, kind.times * each))
        return (times.replace(" ", ""), f"× {cells}") if "^" in total else (f"{times} × {cells}", f"= {total}")

    def recurrence(self) -> str:
        """How many of the pointed block there will be, in terms of how many there are of each now."""
        if (pointed := self._pointed) is None:
            return "Point at a row for its next tally."
        if not any(kind.offspring for kind in self._tally.kinds):
            return ""
        words, parents = self._tally.recurrence(pointed.name), self._tally.parents_of(pointed.name)
        total = sum(many * kind.times for many, kind in parents)
        return f"{words} = {total:,}" if parents and total <= _MOST_BY_HAND and not self._state.hide_answers else words

    def paintEvent(self, event: QPaintEvent) -> None:
        state, look, kinds, width = self._state, theme(), self._tally.kinds, self.width() / self.zoom
        with QPainter(self) as painter:
            painter.scale(self.zoom, self.zoom)
            self._draw_head(painter, width)
            for place, kind in enumerate(kinds):
                if self.row_rect(place).intersects(event.rect()):
                    self._draw_row(painter, QRectF(0, _HEAD + place * _ROW, width, _ROW), kind)
            foot = QRectF(6, _HEAD + len(kinds) * _ROW + 4, width - 12, 22)
            painter.fillRect(QRectF(0, foot.top() - 2, width, 1), look.border)
            total = state.masked(state.fractal.count(state.iteration)) if state.viewable else ""
            draw_text(painter, foot, f"On at {state.iteration:,}", font(13, bold=True), look.text)
            draw_text(painter, foot, total, font(15, bold=True), look.text, RIGHT)
            ink = look.accent if self._pointed else look.muted
            draw_text(painter, foot.translated(0, 20), self.recurrence(), font(12), ink)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(int((event.position().y() / self.zoom - _HEAD) // _ROW))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := ARROWS.get(Qt.Key(event.key()), (0, 0))[1]:
            place = self._tally.kinds.index(self._pointed) + step if self._pointed else 0
            self._point_at(place % len(self._tally.kinds))
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, _event: QFocusEvent) -> None:
        self._point_at(0)

    def focusOutEvent(self, _event: QFocusEvent) -> None:
        self._point_at(-1)

    def leaveEvent(self, _event: QEvent) -> None:
        self._point_at(-1)

    def hideEvent(self, _event: QHideEvent) -> None:
        self._point_at(-1)

    @property
    def _phase(self) -> int:
        return self._state.iteration - self._tally.cut_at

    @property
    def _pointed(self) -> BlockKind | None:
        return next((kind for kind in self._tally.kinds if kind.block == self._state.pointed_block), None)

    def _point_at(self, place: int) -> None:
        block = self._tally.kinds[place].block if 0 <= place < len(self._tally.kinds) else None
        if block != self._state.pointed_block:
            self._state.set(pointed_block=block)

    @staticmethod
    def _stage_rect(row: QRectF, stage: int) -> QRectF:
        left = _NAME + stage * (_PATTERN + (row.width() - _WIDTH) / 5) + sum(_CAPTIONS[:stage])
        return QRectF(left, row.center().y() - _PATTERN / 2, _PATTERN, _PATTERN)

    def _draw_head(self, painter: QPainter, width: float) -> None:
        look, face, head = theme(), font(10, bold=True), QRectF(0, 0, width, _HEAD)
        for stage in range(4):
            ink = look.accent if stage == self._phase else look.muted
            rect = self._stage_rect(head, stage).adjusted(-8, 0, 8, 0)
            draw_text(painter, rect, f"{self._tally.cut_at + stage:,}", face, ink, CENTRE)
        draw_text(painter, head, "AT", face, look.muted)
        draw_text(painter, head.adjusted(0, 0, -6, 0), "TALLY × CELLS", face, look.muted, RIGHT)

    def _draw_row(self, painter: QPainter, rect: QRectF, kind: BlockKind) -> None:
        look, pointed, state = theme(), self._pointed, self._state
        if kind is pointed:
            draw_box(painter, rect.adjusted(1, 1, -1, -1), 8, look.tint, look.accent if self.hasFocus() else None)
        name = QRectF(0, rect.top(), _NAME, rect.height())
        draw_text(painter, name, kind.name, font(10 if kind.name.isdigit() else 13, bold=True), look.text, CENTRE)
        for stage, (pattern, cells) in enumerate(zip(kind.stages, kind.cells, strict=True)):
            area, now = self._stage_rect(rect, stage), stage == self._phase
            draw_cells(painter, area, pattern, cell_inks(state.colours))
            # Iteration 5 is nine of these squares, so their numbers add up to its answer.
            if not state.hide_answers:
                caption = QRectF(area.right() + 3, area.top(), _CAPTIONS[stage], area.height())
                draw_text(painter, caption, str(cells), font(11, bold=now), look.accent if now else look.muted)
        nine = self._stage_rect(rect, 3).adjusted(-1, -1, 1, 1)
        draw_offspring(painter, nine, kind.offspring, pointed.name if pointed else "", look)
        factors, total = self.product(kind)
        words = QRectF(nine.right() + 2, rect.center().y() - 16, rect.width() - nine.right() - 8, 16)
        draw_text(painter, words if total else words.translated(0, 8), factors, font(12), look.muted, RIGHT)
        draw_text(painter, words.translated(0, 16), total, font(12, bold=True), look.text, RIGHT)
