"""The list of rules beside the board. It highlights those that concern the card under the pointer."""

from PySide6.QtCore import QEvent, QRectF, Signal
from PySide6.QtGui import QColor, QMouseEvent, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.rules import Rule
from gui.kit.styling import scale_of
from gui.kit.theme import faded, theme
from gui.teleporter.board.art.primitives import rounded
from gui.teleporter.board.art.rules import RuleRow, draw_rule, rule_rows


class RuleLegend(QWidget):
    pointed = Signal(object)  # a rule, or None
    measured = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Rules")
        self.setMouseTracking(True)
        self.rows: list[RuleRow] = []
        self.lit: frozenset[Rule] = frozenset()
        self._broken = False
        self._puzzle: Puzzle | None = None
        self._pointed: Rule | None = None

    def show_puzzle(self, puzzle: Puzzle) -> None:
        if puzzle != self._puzzle:
            self._puzzle = puzzle
            self._measure()
            self.setAccessibleDescription(". ".join(row.sentence for row in self.rows))

    def light(self, rules: frozenset[Rule], *, broken: bool) -> int | None:
        """Highlights these rules. Returns the y of the first, to scroll to."""
        if (rules, broken) != (self.lit, self._broken):
            self.lit, self._broken = rules, broken
            self.update()
        return next((round(row.rect.center().y() * scale_of(self)) for row in self.rows if row.rule in rules), None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._measure()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.FontChange:
            self._measure()

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        point = event.position() * (1 / scale_of(self))
        self._point_at(next((row.rule for row in self.rows if row.rect.contains(point)), None))

    def leaveEvent(self, _event: QEvent) -> None:
        self._point_at(None)

    def paintEvent(self, event: QPaintEvent) -> None:
        style, scale = theme(), scale_of(self)
        top, bottom = event.rect().top() / scale, event.rect().bottom() / scale
        colour = style.bad if self._broken else style.accent
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.scale(scale, scale)
            for row in (row for row in self.rows if row.rect.bottom() >= top and row.rect.top() <= bottom):
                if row.rule in self.lit:
                    painter.fillPath(rounded(row.rect, 6), faded(colour, 0.15))
                    bar = QRectF(0, row.rect.top() + 5, 3, row.rect.height() - 10)
                    painter.fillPath(rounded(bar, 1.5), QColor(colour))
                draw_rule(painter, row, style)

    def _measure(self) -> None:
        self.rows = rule_rows(self._puzzle, self.width() / scale_of(self)) if self._puzzle else []
        self.setFixedHeight(round(self.rows[-1].rect.bottom() * scale_of(self)) if self.rows else 0)
        self.update()
        self.measured.emit()

    def _point_at(self, rule: Rule | None) -> None:
        if rule != self._pointed:
            self._pointed = rule
            self.pointed.emit(rule)
