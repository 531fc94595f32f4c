"""The moment of winning."""

import math
import random
from collections.abc import Callable

from PySide6.QtCore import QRectF, Qt, QVariantAnimation
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from core.numbers import counted
from core.teleporter.model.game import Game
from gui.kit.icons import glyph_pixmap
from gui.kit.layouts import column, row
from gui.kit.text import Line, label
from gui.kit.theme import faded, theme
from gui.kit.widgets import button

_CONFETTI, _CONFETTI_MS = 90, 1700


class Confetti(QWidget):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._flight = QVariantAnimation(self)
        self._flight.setStartValue(0.0)
        self._flight.setEndValue(1.0)
        self._flight.setDuration(_CONFETTI_MS)
        self._flight.valueChanged.connect(self._advance)
        self._flight.finished.connect(self.hide)
        self.hide()

    def throw(self, area: QWidget) -> None:
        self.setGeometry(area.rect())
        self.show()
        self._flight.start()

    def paintEvent(self, _event: QPaintEvent) -> None:
        look, rng, time = theme(), random.Random(0), self._flight.currentValue()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for k in range(_CONFETTI):
                angle, speed = rng.uniform(-0.6, 0.6), rng.uniform(1.3, 2.7)
                x = self.width() * (0.5 + math.sin(angle) * speed * time * 0.55)
                y = self.height() * (1 - math.cos(angle) * speed * time + 1.9 * time * time)
                painter.resetTransform()
                painter.translate(x, y)
                painter.rotate(rng.uniform(-900, 900) * time)
                ink = (look.accent, look.gold, look.good, look.bad)[k % 4]
                painter.fillRect(QRectF(-5, -3, 10, 6), faded(ink, min(1, 3 * (1 - time))))

    def _advance(self, _time: float) -> None:
        self.update()


class Victory(QFrame):
    """Takes the caption's place under the board, so that it hides no card."""

    def __init__(self, board: QWidget, again: Callable[[], object], onward: Callable[[], object]) -> None:
        super().__init__()
        self._board, self._confetti = board, Confetti(board)
        self.setProperty("role", "floating")
        self._cup, self.headline, self.detail = QLabel(), label(role="title"), Line("muted")
        self._cup.setScaledContents(True)
        self._cup.setFixedSize(34, 34)
        self.next_button = button("Next puzzle", onward, "primary")
        layout = row(
            self._cup,
            column(self.headline, self.detail, spacing=0),
            button("Play again", again),
            self.next_button,
            margin=(14, 6),
            spacing=10,
        )
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self.hide()

    def show_game(self, game: Game | None, fewest: int | None) -> None:
        won = game is not None and game.won and bool(game.swaps)
        if game and won:
            perfect = len(game.swaps) == fewest
            self._cup.setPixmap(
                glyph_pixmap("trophy" if perfect else "check-decagram", theme().gold if perfect else theme().good)
            )
            self.headline.setText(f"Solved in {counted(len(game.swaps), 'swap')}")
            par = (
                ""
                if fewest is None
                else f"The fewest possible is {fewest}" + (": perfect!" if perfect and not game.helped else ".")
            )
            self.detail.setText(f"{par} Solved with help." if game.helped else par)
            if self.isHidden() and self._board.isVisible():
                self._confetti.throw(self._board)
        else:
            self._confetti.hide()
        self.setVisible(won)
