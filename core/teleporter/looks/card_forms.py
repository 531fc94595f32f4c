"""The forms that cards can take, with their sizes and those of their camps, in a layout's units."""

import math
from typing import NamedTuple

from core.teleporter.looks.geometry import Box, Point


class CardForm(NamedTuple):
    name: str
    width: float
    widest: float  # spare room goes to the names
    height: float
    header: float
    padding: float  # around and between seats
    gap: float  # the least between linked camps
    appeal: float  # a factor on the size that it can be drawn at
    stub: float = 0  # on a puzzle with an answer a card is this much wider, for its number and letter at its left end
    largest_scale: float = 2.4

    def camp_size(self, seats: int, columns: int, card_width: float) -> Point:
        across, down = max(1, min(columns, seats)), max(1, math.ceil(seats / columns))
        step = card_width + self.padding, self.height + self.padding
        return across * step[0] + self.padding, self.header + down * step[1] + self.padding

    def seats_in(self, camp: Box, seats: int, columns: int, card_width: float) -> tuple[Box, ...]:
        """In reading order, the last row centred."""

        def seat(row: int, column: int) -> Box:
            x = (column - (min(columns, seats - row * columns) - 1) / 2) * (card_width + self.padding)
            y = self.header + self.padding + row * (self.height + self.padding)
            return Box(camp.centre[0] + x - card_width / 2, camp.y + y, card_width, self.height)

        return tuple(seat(*divmod(k, columns)) for k in range(seats))


ROW = CardForm("row", 188, 250, 48, 32, 7, 46, 1, 36)  # icon, name over attribute, tag
TILE = CardForm("tile", 96, 124, 92, 30, 7, 38, 0.93, 30)  # icon and tag over the name
SLIM = CardForm("slim", 136, 210, 24, 23, 3, 20, 0.7, 40)  # icon, name and tag on one line
WORDLESS = CardForm("mute", 98, 110, 44, 32, 6, 34, 1)  # icon and tag alone
SQUARE = CardForm("square", 92, 92, 72, 20, 4, 44, 1, 28, 3.4)  # a sliding puzzle's tile: all tag
