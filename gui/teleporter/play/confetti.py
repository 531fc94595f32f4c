"""The confetti of a win: copies of each camp's emblem that burst out of it."""

import math
import random

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from gui.kit.theme import faded, theme
from gui.teleporter.board.art.primitives import colour_of, draw_icon
from gui.teleporter.board.motion import Tween
from gui.teleporter.board.view import Board

_FLIGHT_MS, _LAST_START = 2000, 0.3


class Confetti(QWidget):
    def __init__(self, board: Board) -> None:
        super().__init__(board)
        self.setAttribute(Qt.WidgetAttribute.WA_TransparentForMouseEvents)
        self._board, self._pieces = board, 0
        self._flight = Tween(self, _FLIGHT_MS, lambda _time: self.update(), self.hide)
        self.hide()

    def throw(self, pieces: int) -> None:
        self._pieces = pieces
        self.setGeometry(self._board.rect())
        self.show()
        self._flight.stop()
        self._flight.start()

    def paintEvent(self, _event: QPaintEvent) -> None:
        board, rng, reach = self._board, random.Random(0), self.height()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for k in range(self._pieces):
                turn = k % len(board.camps)
                angle, speed, spin = rng.uniform(-2.2, 2.2), rng.uniform(0.35, 1.5), rng.uniform(-500, 500)
                side, plain = rng.uniform(0.02, 0.05) * reach, rng.random()
                time = (self._flight.time - _LAST_START * (turn + 1) / len(board.camps)) / (1 - _LAST_START)
                if 0 < time < 1:
                    camp, thrown = board.camps[turn], speed * (1 - (1 - time) ** 3) * 0.5
                    offset = QPointF(math.sin(angle) * thrown, 0.45 * time * time - math.cos(angle) * thrown)
                    painter.resetTransform()
                    painter.translate(QPointF(board.mapFromScene(camp.rect.center())) + offset * reach)
                    painter.rotate(spin * time)
                    colour = faded(colour_of(camp.face.number, theme()).solid, min(1, 3 * (1 - time)))
                    icon, size = (camp.face.emblem, side) if plain > 0.55 else ("star-four-points", side * 0.7)
                    draw_icon(painter, QPointF(), size * min(1, 12 * time), icon, colour)
