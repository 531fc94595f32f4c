"""The list of the player's swaps, each with a review's verdict at the end of its row."""

from PySide6.QtCore import QModelIndex, QPersistentModelIndex, QRectF, QSignalBlocker, Qt
from PySide6.QtGui import QFont, QPainter
from PySide6.QtWidgets import QListWidget, QListWidgetItem, QStyledItemDelegate, QStyleOptionViewItem

from core.errors import printable
from core.teleporter.model.swaps import swap_words
from gui.kit.icons import draw_glyph
from gui.kit.text import RIGHT, as_tooltip, draw_text
from gui.kit.theme import theme
from gui.teleporter.play.history import GameHistory
from gui.teleporter.play.review import Review

VERDICT_ROLE = Qt.ItemDataRole.AccessibleDescriptionRole
# Both by the swaps wasted.
_VERDICTS = "on course", "1 wasted", "2 wasted"
_LOOKS = ("check-bold", "good"), ("equal", "gold"), ("arrow-u-left-top-bold", "bad")


class SwapList(QListWidget):
    """Row 0 is the start. Choosing a row goes back, or forward, to just after that swap."""

    def __init__(self, games: GameHistory, review: Review) -> None:
        super().__init__()
        self._games, self._review = games, review
        self._slip_shown: int | None = None
        self.setAccessibleName("Swaps made")
        self.setUniformItemSizes(True)
        self.setMinimumHeight(56)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)
        self.setItemDelegate(VerdictDelegate(self))
        self.currentRowChanged.connect(games.go_to_swap, Qt.ConnectionType.QueuedConnection)

    def refresh(self) -> None:
        puzzle, made = self._games.value.puzzle, len(self._games.value.swaps)
        swaps = (f"{k}   {swap_words(puzzle, swap)}" for k, swap in enumerate(self._games.line_of_play(), 1))
        lines = ["Start", *map(printable, swaps)]
        verdicts = {k: _VERDICTS[cost] for k, cost in enumerate(self._review.wasted, 1) if cost is not None}
        taken_back = QFont()
        taken_back.setStrikeOut(True)
        with QSignalBlocker(self):
            while self.count() > len(lines):
                self.takeItem(self.count() - 1)
            for k, line in enumerate(lines):
                item = self.item(k) or QListWidgetItem(self)
                if item.text() != line:
                    item.setText(line)
                    item.setToolTip(as_tooltip(line))
                item.setData(Qt.ItemDataRole.FontRole, taken_back if k > made else None)
                item.setData(VERDICT_ROLE, verdicts.get(k))
            if self.currentRow() != made:
                self.setCurrentRow(made)
                self.scrollToItem(self.currentItem())
        slip = self._review.first_slip
        if slip is not None and slip != self._slip_shown:
            self.scrollToItem(self.item(slip + 1), QListWidget.ScrollHint.PositionAtCenter)
        self._slip_shown = slip


class VerdictDelegate(QStyledItemDelegate):
    def paint(
        self, painter: QPainter, option: QStyleOptionViewItem, index: QModelIndex | QPersistentModelIndex
    ) -> None:
        verdict = index.data(VERDICT_ROLE)
        if verdict is None:
            super().paint(painter, option, index)
            return
        whole, metrics, face = option.rect, option.fontMetrics, option.font  # type: ignore[attr-defined]
        row, side, words = QRectF(whole), metrics.height(), "" if verdict == _VERDICTS[0] else verdict
        narrower = QStyleOptionViewItem(option)
        narrower.rect = whole.adjusted(0, 0, -metrics.horizontalAdvance(words) - side - 10, 0)  # type: ignore[attr-defined]
        super().paint(painter, narrower, index)
        icon, colour = _LOOKS[_VERDICTS.index(verdict)]
        ink = getattr(theme(), colour)
        painter.save()
        draw_text(painter, row.adjusted(0, 0, -side - 8, 0), words, face, ink, RIGHT)
        draw_glyph(painter, QRectF(row.right() - side - 4, row.top(), side, row.height()), icon, ink)
        painter.restore()
