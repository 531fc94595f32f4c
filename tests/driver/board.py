"""What a user does on the Teleporter page."""

from PySide6.QtCore import QPoint, QPointF
from PySide6.QtTest import QTest

from tests.driver.events import drag, until, wait

# A shortest solution of Three camps.
WIN = [("Quantum", "Sonic"), ("Squid", "Quantum"), ("Pointy", "Tinfoil"), ("Quantum", "Sonic")]


class TeleporterMoves:
    def card(self, name):
        """Where a card is on the board, by its number or the start of its name."""
        board = self.teleporter.board
        if isinstance(name, str):
            name = next(k for k, card in enumerate(board.cards) if card.face.name.startswith(name))
        return board.mapFromScene(board.seat_rect(name).center())

    def camp(self, name):
        board = self.teleporter.board
        rect = next(camp.rect for camp in board.camps if camp.name == name)
        return board.mapFromScene(QPointF(rect.center().x(), rect.top() + 12))

    def drag_card(self, one, other, release=True):
        drag(
            self.teleporter.board.viewport(),
            self.card(one),
            other if isinstance(other, QPoint) else self.card(other),
            release,
        )

    def point_at(self, name):
        QTest.mouseMove(self.teleporter.board.viewport(), self.card(name))
        wait()

    def steer_to(self, item):
        """With the arrow keys: straight at it or, from where that has been tried, another way."""
        cards, tried = self.teleporter.board.cards, set()
        while not cards[item].has_cursor:
            here = next(k for k, card in enumerate(cards) if card.has_cursor)
            way = cards[item].seat - cards[here].seat
            gains = {"Right": way.x(), "Left": -way.x(), "Down": way.y(), "Up": -way.y()}
            key = max((key for key in gains if (here, key) not in tried), key=gains.get)
            tried.add((here, key))
            self.keys(key)

    def marked(self, mark):
        return {card.face.name for card in self.teleporter.board.cards if card.mark is mark}

    def where(self, name):
        """The camp that a card is drawn in, once it has come to rest."""
        board = self.teleporter.board
        card = next(card for card in board.cards if card.face.name.startswith(name))
        until(lambda: not card.flight.running)
        return next(camp.name for camp in board.camps if camp.rect.contains(card.pos()))

    def swaps_listed(self):
        swaps = self.teleporter.play_panel.history
        return [swaps.item(k).text() for k in range(1, swaps.count())]

    def findings(self):
        until(lambda: not self.teleporter.surveyor.jobs.busy)
        return self.teleporter.surveyor.findings
