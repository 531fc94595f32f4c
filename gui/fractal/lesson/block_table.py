"""The blocks that an iteration is made of, laid out as a sum that can be done by hand."""

from PySide6.QtCore import QEvent, QRectF, Qt
from PySide6.QtGui import QFocusEvent, QHideEvent, QKeyEvent, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from core.fractal.view.block_tally import BlockKind, BlockTally
from gui.fractal.exploration import Exploration
from gui.fractal.pattern_view import cell_rect, draw_pattern, panel_width
from gui.kit.text import CENTRE, RIGHT, draw_text
from gui.kit.theme import font, theme
from gui.kit.widgets import ARROWS, draw_box

_HEAD, _FOOT = 16, 44
_NAME, _ROW_GAP = 20, 8
_CAPTIONS = 14, 21, 24  # room after each stage for the number of its cells
_SMALLEST_PATTERN, _MOST_GROWTH = 30, 32
_LONGEST_NUMBER = 9
_MOST_BY_HAND = 9999


class BlockTable(QWidget):
    """Pointing at a row, or reaching it with the arrow keys, lights its blocks on the heatmap."""

    def __init__(self, exploration: Exploration) -> None:
        super().__init__()
        self._state = exploration
        self._kinds: list[BlockKind] = []
        self._cut_at = 0
        self.setAccessibleName("Blocks of this iteration")
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_tally(self, block_tally: BlockTally | None) -> None:
        self._kinds, self._cut_at = (block_tally.kinds, block_tally.cut_at) if block_tally else ([], 0)
        self.setVisible(block_tally is not None)
        self._fit()
        if self._pointed is None:
            self._point_at(-1)
        self.setAccessibleDescription(
            "; ".join(f"{kind.name}: {' '.join(self.product(kind))}" for kind in self._kinds[:9])
        )
        self.update()

    def row_rect(self, place: int) -> QRectF:
        return QRectF(0, _HEAD + place * self._row_height, self.width(), self._row_height)

    def product(self, kind: BlockKind) -> tuple[str, str]:
        """How many there are times the cells that each has on now, and what that makes."""
        state = self._state
        if not kind.times and not state.hide_answers:
            return "none now", ""
        cells = kind.cells[min(self._phase, len(kind.stages) - 1)]
        times, total = (state.masked(number, _LONGEST_NUMBER) for number in (kind.times, kind.times * cells))
        return (times.replace(" ", ""), f"× {cells}") if "^" in total else (f"{times} × {cells}", f"= {total}")

    def recurrence(self) -> str:
        """How many of the pointed block there will be, in terms of how many there are of each now."""
        if (pointed := self._pointed) is None:
            return "Point at a row for its blocks and its next tally."
        if not any(kind.offspring for kind in self._kinds):
            return ""
        parents = [(many, kind) for kind in self._kinds if (many := kind.offspring.count(pointed.name))]
        terms = [kind.name if many == 1 else f"{many}{'×' * kind.name.isdigit()}{kind.name}" for many, kind in parents]
        words = f"{pointed.name} at {self._cut_at + 3:,} = {' + '.join(terms) or 0}"
        total = sum(many * kind.times for many, kind in parents)
        return f"{words} = {total:,}" if terms and total <= _MOST_BY_HAND and not self._state.hide_answers else words

    def paintEvent(self, event: QPaintEvent) -> None:
        state, look = self._state, theme()
        with QPainter(self) as painter:
            self._draw_head(painter)
            for place, kind in enumerate(self._kinds):
                if (rect := self.row_rect(place)).intersects(event.rect()):
                    self._draw_row(painter, rect, kind)
            foot = QRectF(6, self.height() - _FOOT + 4, self.width() - 12, 22)
            painter.fillRect(QRectF(0, foot.top() - 2, self.width(), 1), look.border)
            total = state.masked(state.fractal.count(state.iteration)) if state.viewable else ""
            draw_text(painter, foot, f"On at {state.iteration:,}", font(13, bold=True), look.text)
            draw_text(painter, foot, total, font(13, bold=True), look.text, RIGHT)
            ink = look.accent if self._pointed else look.muted
            draw_text(painter, foot.translated(0, 20), self.recurrence(), font(12), ink)

    def resizeEvent(self, _event: QEvent) -> None:
        self._fit()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self._point_at(int((event.position().y() - _HEAD) // self._row_height))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := ARROWS.get(Qt.Key(event.key()), (0, 0))[1]:
            place = self._kinds.index(self._pointed) + step if self._pointed else 0
            self._point_at(place % len(self._kinds))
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
        return self._state.iteration - self._cut_at

    @property
    def _growth(self) -> int:
        """Of a pattern, in pixels. None in the smallest window, where six rows and their total just fit."""
        return max(0, min((panel_width(self) - 335) // 7, _MOST_GROWTH))

    @property
    def _row_height(self) -> int:
        return _SMALLEST_PATTERN + _ROW_GAP + self._growth * 4 // 3

    @property
    def _pointed(self) -> BlockKind | None:
        return next((kind for kind in self._kinds if kind.block == self._state.pointed_block), None)

    def _fit(self) -> None:
        self.setFixedHeight(_HEAD + len(self._kinds) * self._row_height + _FOOT)

    def _point_at(self, place: int) -> None:
        block = self._kinds[place].block if 0 <= place < len(self._kinds) else None
        if block != self._state.pointed_block:
            self._state.set(pointed_block=block)

    def _stage_rect(self, row: QRectF, stage: int) -> QRectF:
        side = _SMALLEST_PATTERN + self._growth
        left = _NAME + stage * (side + self._growth // 3) + sum(_CAPTIONS[:stage])
        return QRectF(left, row.center().y() - side / 2, side, side)

    def _draw_head(self, painter: QPainter) -> None:
        look, face = theme(), font(10, bold=True)
        for stage in range(4):
            place = self._stage_rect(QRectF(), stage)
            ink = look.accent if stage == self._phase else look.muted
            rect = QRectF(place.left() - 8, 0, place.width() + 16, _HEAD)
            draw_text(painter, rect, f"{self._cut_at + stage:,}", face, ink, CENTRE)
        draw_text(painter, QRectF(0, 0, _NAME, _HEAD), "AT", face, look.muted)
        draw_text(painter, QRectF(0, 0, self.width() - 6, _HEAD), "TALLY × CELLS", face, look.muted, RIGHT)

    def _draw_row(self, painter: QPainter, rect: QRectF, kind: BlockKind) -> None:
        look, pointed = theme(), self._pointed
        present = kind.times or self._state.hide_answers
        if kind is pointed:
            draw_box(painter, rect.adjusted(1, 1, -1, -1), 8, look.tint, look.accent if self.hasFocus() else None)
        name = QRectF(0, rect.top(), _NAME, rect.height())
        draw_text(painter, name, kind.name, font(10 if kind.name.isdigit() else 13, bold=True), look.text, CENTRE)
        for stage, (pattern, cells) in enumerate(zip(kind.stages, kind.cells, strict=True)):
            area, now = self._stage_rect(rect, stage), stage == self._phase
            draw_pattern(painter, area, pattern, look.accent if now and present else look.faint)
            caption = QRectF(area.right() + 2, area.top(), _CAPTIONS[stage], area.height())
            draw_text(painter, caption, str(cells), font(11, bold=now), look.text if now else look.muted)
        nine = self._stage_rect(rect, 3).adjusted(-1, -1, 1, 1)
        face = font(round(3 + nine.width() * 0.18), bold=True)
        for k, child in enumerate(kind.offspring):
            cell, lit = cell_rect(nine, 3, (k % 3, k // 3)), pointed and child == pointed.name
            draw_box(painter, cell.adjusted(-0.5, -0.5, 0.5, 0.5), 2, look.accent if lit else look.hover)
            draw_text(painter, cell, child, face, look.on_accent if lit else look.text, CENTRE)
        factors, total = self.product(kind)
        words = QRectF(nine.right() + 2, rect.center().y() - 16, rect.width() - nine.right() - 8, 16)
        draw_text(painter, words if total else words.translated(0, 8), factors, font(12), look.muted, RIGHT)
        draw_text(painter, words.translated(0, 16), total, font(12, bold=True), look.text, RIGHT)
