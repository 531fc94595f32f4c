"""Rules as rows of pictures."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRect, QRectF, QSignalBlocker, QSize, Qt
from PySide6.QtGui import QFocusEvent, QKeyEvent, QMouseEvent, QPainter
from PySide6.QtWidgets import QAbstractScrollArea, QListWidget, QStyledItemDelegate, QStyleOptionViewItem

from core.fractal.rules.blocks import SHAPE_OF
from core.fractal.rules.patterns import side_of
from core.fractal.view.explaining import RuleUse
from gui.fractal.exploration import Exploration
from gui.fractal.pattern_view import cell_under, draw_pattern
from gui.kit.styling import scale_of
from gui.kit.text import CENTRE, draw_text
from gui.kit.theme import font, theme
from gui.kit.widgets import PRESS_KEYS, draw_box

_ROW_HEIGHT = 62


def output_area(row_rect: QRect | QRectF) -> QRectF:
    scale = row_rect.height() / _ROW_HEIGHT
    return QRectF(row_rect.left() + 78 * scale, row_rect.top() + 7 * scale, 48 * scale, 48 * scale)


class RuleList(QListWidget):
    def __init__(self, exploration: Exploration) -> None:
        super().__init__()
        self._exploration = exploration
        self.uses: list[RuleUse] = []
        self.setAccessibleName("Rules")
        self.setUniformItemSizes(True)
        self.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.setItemDelegate(_RulePainter(self, exploration))
        self.currentRowChanged.connect(self._highlight)

    def show_uses(self, uses: list[RuleUse]) -> None:
        words = [f"{use.block} => {use.rule.output if use.rule else 'missing'}" for use in uses]
        shapes = [SHAPE_OF[use.block] for use in uses]
        with QSignalBlocker(self):
            if len(uses) != len(self.uses):
                self.clear()
                self.addItems(words)
            elif [use.rule or use.block for use in uses] != [use.rule or use.block for use in self.uses]:
                for k, text in enumerate(words):
                    self.item(k).setText(text)
            self.uses = uses
            if (highlight := self._exploration.highlight) in shapes:
                self.setCurrentRow(shapes.index(highlight))
            elif self.currentRow() >= 0 and uses[self.currentRow()].rule:
                self.setCurrentRow(-1)
        self.viewport().update()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        index, state = self.indexAt(event.position().toPoint()), self._exploration
        if not index.isValid():
            state.set(highlight=None)
            return
        use, area = self.uses[index.row()], output_area(self.visualRect(index))
        cell = cell_under(area, side_of(use.block) + 1, event.position())
        if use.rule is None and cell:
            state.add_rule(use.block)
        elif use.rule and cell and state.editing:
            state.toggle_output(use.rule, *cell)
        elif use.rule and state.highlight == SHAPE_OF[use.block]:
            state.set(highlight=None)
        else:
            self.setCurrentRow(index.row())

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def mouseMoveEvent(self, _event: QMouseEvent) -> None:
        """A slip of the hand while toggling a cell must not select rules."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        use = self.uses[self.currentRow()] if self.currentRow() >= 0 else None
        if event.key() == Qt.Key.Key_Escape:
            self._exploration.set(highlight=None)
        elif event.key() in PRESS_KEYS and use and use.rule is None:
            self._exploration.add_rule(use.block)
        else:
            super().keyPressEvent(event)

    def focusInEvent(self, event: QFocusEvent) -> None:
        # Qt would make the first rule current, and so highlight it unasked.
        QAbstractScrollArea.focusInEvent(self, event)

    def _highlight(self, number: int) -> None:
        use = self.uses[number] if number >= 0 else None
        self._exploration.set(highlight=SHAPE_OF[use.block] if use and use.rule else None)


class _RulePainter(QStyledItemDelegate):
    def __init__(self, rules: RuleList, exploration: Exploration) -> None:
        super().__init__(rules)
        self._rules, self._exploration = rules, exploration

    def sizeHint(self, _option: QStyleOptionViewItem, _index: QModelIndex | QPersistentModelIndex) -> QSize:
        return QSize(200, round(_ROW_HEIGHT * scale_of(self._rules)))

    def paint(
        self, painter: QPainter, _option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        rect = self._rules.visualRect(index)
        scale = rect.height() / _ROW_HEIGHT
        painter.save()
        painter.translate(rect.topLeft())
        painter.scale(scale, scale)
        self._draw_row(painter, QRectF(0, 0, rect.width() / scale, _ROW_HEIGHT), index.row())
        painter.restore()

    def _draw_row(self, painter: QPainter, rect: QRectF, number: int) -> None:
        use, state, look = self._rules.uses[number], self._exploration, theme()
        output = output_area(rect)
        if number == self._rules.currentRow():
            draw_box(painter, rect.adjusted(1, 1, -3, -1), 8, look.tint, look.accent)
        ink = look.accent if use.firings else look.faint
        draw_pattern(painter, QRectF(rect.left() + 10, rect.top() + 13, 36, 36), use.block, ink)
        draw_text(painter, QRectF(rect.left() + 48, rect.top(), 28, rect.height()), "⇒", font(14), look.muted, CENTRE)
        if use.rule:
            draw_pattern(painter, output, use.rule.output, ink)
            if state.editing:
                draw_box(painter, output.adjusted(-2, -2, 2, 2), 5, None, look.gold)
            title = f"Line {use.rule.line}"
            detail = f"fires {state.masked(use.firings, 11)} ×" if use.firings else "not used here"
        else:
            draw_box(painter, output.adjusted(0, 10, 0, -10), 7, look.accent)
            draw_text(painter, output, "Add", font(12, bold=True), look.on_accent, CENTRE)
            gap = state.fractal.gap
            title = "No rule"
            detail = f"needed at iteration {gap.iteration}" if gap and gap.block == use.block else use.block
        words = QRectF(output.right() + 14, rect.top() + 12, rect.right() - output.right() - 18, 19)
        draw_text(painter, words, title, font(13, bold=True), look.text)
        draw_text(painter, words.translated(0, 19), detail, font(12), look.muted)
