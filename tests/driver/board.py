"""What a user does on the Teleporter page."""

from PySide6.QtCore import QPoint, QPointF

from tests.driver.events import drag, until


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

    def findings(self):
        until(lambda: not self.teleporter.surveyor.jobs.busy)
        return self.teleporter.surveyor.findings
