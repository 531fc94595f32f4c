"""The first wrong step: the program's grid beside the right one, and the rule behind any of its blocks."""

from PySide6.QtCore import QPointF, QRectF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QKeyEvent, QMouseEvent, QPainter, QPaintEvent, QPen
from PySide6.QtWidgets import QSizePolicy, QWidget

from core.fractal.check.step import Comparison, Replacement
from core.fractal.rules.patterns import Cells
from gui.fractal.pattern_view import PatternView
from gui.kit.layouts import STRETCH, column, frame, row
from gui.kit.styling import scale_of
from gui.kit.text import CENTRE, draw_text, label
from gui.kit.theme import font, theme
from gui.kit.widgets import ARROWS, draw_box

_TITLE, _BETWEEN, _EDGE = 20, 16, 3
_BLOCK_GAP = 0.55  # in cells
_LARGEST_CELL = 22


class GridPair(QWidget):
    """Wrong cells are crossed, and their blocks outlined. A click or the arrow keys choose a block."""

    chosen = Signal(int)

    def __init__(self, comparison: Comparison) -> None:
        super().__init__()
        self._comparison = comparison
        replacements = comparison.replacements
        self._side = max(*comparison.theirs.shape, len(comparison.right))
        self._output = replacements[0].origin.output_side if replacements else self._side
        self._across = self._side // self._output
        self.current = replacements.index(comparison.wrong[0]) if replacements else 0
        self.setAccessibleName("Your grid beside the right one")
        policy = QSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Preferred)
        policy.setHeightForWidth(True)
        self.setSizePolicy(policy)
        if self._across > 1:
            self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
            self.setCursor(Qt.CursorShape.PointingHandCursor)

    def sizeHint(self) -> QSize:
        return QSize(200, self.heightForWidth(200))

    def heightForWidth(self, width: int) -> int:
        return round(_TITLE * scale_of(self) + self._pitch(width) * self._cells_across + _EDGE)

    def block_rect(self, grid: int, block: int) -> QRectF:
        row_, column_ = (index * self._output for index in divmod(block, self._across))
        return self._cell(grid, column_, row_).united(
            self._cell(grid, column_ + self._output - 1, row_ + self._output - 1)
        )

    def paintEvent(self, _event: QPaintEvent) -> None:
        comparison, look = self._comparison, theme()
        with QPainter(self) as painter:
            for grid, (title, cells) in enumerate((("YOURS", comparison.theirs), ("RIGHT", comparison.right))):
                left = self._cell(grid, 0, 0).left()
                area = QRectF(left, 0, 120, (_TITLE - 5) * scale_of(self))
                draw_text(painter, area, title, font(round(11 * scale_of(self)), bold=True), look.muted)
                self._draw_cells(painter, grid, cells)
                for block, replacement in enumerate(comparison.replacements if self._across > 1 else ()):
                    outline = self.block_rect(grid, block).adjusted(-1, -1, 1, 1)
                    if block == self.current:
                        draw_box(painter, outline, 3, None, look.gold if self.hasFocus() else look.text, 2)
                    elif grid == 0 and not replacement.is_right:
                        draw_box(painter, outline, 3, None, look.bad)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        for block in range(len(self._comparison.replacements)):
            if any(self.block_rect(grid, block).contains(event.position()) for grid in (0, 1)):
                self._choose(block)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if step := ARROWS.get(Qt.Key(event.key())):
            self._choose((self.current + step[0] + step[1] * self._across) % self._across**2)
        else:
            super().keyPressEvent(event)

    def _choose(self, block: int) -> None:
        self.current = block
        self.update()
        self.chosen.emit(block)

    @property
    def _cells_across(self) -> float:
        return self._side + (self._across - 1) * _BLOCK_GAP

    def _pitch(self, width: int) -> float:
        return min(((width - _BETWEEN) / 2 - _EDGE) / self._cells_across, _LARGEST_CELL * scale_of(self))

    def _cell(self, grid: int, x: int, y: int) -> QRectF:
        pitch = self._pitch(self.width())
        left, top = ((place + place // self._output * _BLOCK_GAP) * pitch for place in (x, y))
        gap = min(1.5, pitch * 0.07)
        corner = QPointF(_EDGE + grid * (pitch * self._cells_across + _BETWEEN) + left, _TITLE * scale_of(self) + top)
        return QRectF(corner.x(), corner.y(), pitch, pitch).adjusted(gap, gap, -gap, -gap)

    def _draw_cells(self, painter: QPainter, grid: int, cells: Cells) -> None:
        look, right = theme(), self._comparison.right
        is_judged = grid == 0 and self._comparison.wrong_cells is not None
        for y, values in enumerate(cells.tolist()):
            for x, value in enumerate(values):
                area, is_wrong = self._cell(grid, x, y), is_judged and value != right[y, x]
                fill = (look.border, look.bad if is_wrong else look.accent, None)[value]
                draw_box(painter, area, min(4, area.width() * 0.18), fill)
                if is_wrong:
                    inset = area.width() * 0.3
                    cross = area.adjusted(inset, inset, -inset, -inset)
                    painter.setPen(QPen(QColor(look.panel if value == 1 else look.bad), max(1, area.width() / 11)))
                    painter.drawLine(cross.topLeft(), cross.bottomRight())
                    painter.drawLine(cross.topRight(), cross.bottomLeft())


class WrongStepView(QWidget):
    block_chosen = Signal(object)  # its top left cell

    def __init__(self, comparison: Comparison) -> None:
        super().__init__()
        self._replacements = comparison.replacements
        self.grids, self.caption = GridPair(comparison), label(wrap=True)
        self._views = [PatternView(name, 40) for name in ("Block", "Rule", "Output")]
        block, rule, output = (
            column(row(STRETCH, view, STRETCH, spacing=0), _caption(view.accessibleName()), spacing=0)
            for view in self._views
        )
        chain = row(block, _arrow("≅"), rule, _arrow("→"), output, STRETCH, spacing=6)
        card = frame(column(self.caption, chain, margin=10, spacing=6), "card")
        self.setLayout(column(self.grids, card))
        self.grids.chosen.connect(self._choose)
        if self._replacements:
            self._explain(self._replacements[self.grids.current])
        else:
            card.hide()

    def _choose(self, block: int) -> None:
        self._explain(self._replacements[block])
        self.block_chosen.emit(self._replacements[block].origin.corner)

    def _explain(self, replacement: Replacement) -> None:
        origin, (x, y) = replacement.origin, replacement.origin.corner
        self.caption.setText(
            f"The block at x {x}, y {y} is {'right' if replacement.is_right else 'wrong'}. It takes {origin.match}."
        )
        for view, pattern in zip(self._views, (origin.block, *origin.match.rule[:2]), strict=True):
            view.show_pattern(pattern)


def _caption(text: str) -> QWidget:
    made = label(text, "muted")
    made.setAlignment(CENTRE)
    return made


def _arrow(text: str) -> QWidget:
    made = _caption(text)
    made.setContentsMargins(0, 0, 0, 16)
    return made
