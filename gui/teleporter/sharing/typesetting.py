"""Text and columns as blocks that stand one under another, for the PDF and the picture."""

import math
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QColor, QPainter, QTextLayout, QTextOption

from core.errors import printable
from gui.kit.theme import Theme
from gui.teleporter.board.art.fitted_text import unhinted
from gui.teleporter.board.art.primitives import pen

GUTTER = 22  # between columns
MOST_ROWS = 24  # of columns that are read downwards, so that they fit on a sheet


class Block(NamedTuple):
    height: float
    paint: Callable[[QPainter], object] = lambda _painter: None  # from the origin down
    with_next: bool = False  # a sheet should not end after it


def stack(painter: QPainter, blocks: Sequence[Block]) -> None:
    """Leaves the origin under the last."""
    for block in blocks:
        painter.save()
        block.paint(painter)
        painter.restore()
        painter.translate(0, block.height)


def height_of(blocks: Sequence[Block]) -> float:
    return sum(block.height for block in blocks)


def merged(blocks: Sequence[Block]) -> Block:
    return Block(height_of(blocks), partial(stack, blocks=blocks))


def with_next(blocks: Sequence[Block]) -> list[Block]:
    return [block._replace(with_next=True) for block in blocks]


def together(blocks: Sequence[Block]) -> list[Block]:
    """On one sheet, if one is high enough."""
    return [*with_next(blocks[:-1]), *blocks[-1:]]


def draw_line(painter: QPainter, left: float, right: float, y: float, colour: str, width: float = 0.7) -> None:
    painter.setPen(pen(colour, width))
    painter.drawLine(QLineF(left, y, right, y))


class Typesetter(NamedTuple):
    """Sets blocks of one width and style."""

    width: float
    style: Theme

    def paragraph(
        self, text: str, size: int = 13, *, bold: bool = False, muted: bool = False, before: float = 6
    ) -> list[Block]:
        """A block for each line."""
        ink = QColor(self.style.muted if muted else self.style.text)

        def paint(layout: QTextLayout, number: int, painter: QPainter) -> None:
            painter.setPen(ink)
            layout.lineAt(number).draw(painter, QPointF())

        # Each of the text's own lines has a direction of its own.
        layouts = [self._wrapped(line, size, bold) for line in text.strip().splitlines()]
        height = size * (1.45 if size < 20 else 1.3)
        lines = [Block(height, partial(paint, layout, k)) for layout in layouts for k in range(layout.lineCount())]
        return [Block(before, with_next=True), *lines] if lines else []

    def _wrapped(self, line: str, size: int, bold: bool) -> QTextLayout:
        layout, option = QTextLayout(printable(" ".join(line.split())), unhinted(size, bold)), QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.beginLayout()
        while (part := layout.createLine()).isValid():
            part.setLineWidth(self.width)
        layout.endLayout()
        return layout

    def title(self, text: str, above: str = "", size: int = 26) -> list[Block]:
        """With a line of small words above it, and a bold line under it."""
        underline = Block(12, lambda painter: draw_line(painter, 0, self.width, 7, self.style.accent, 2))
        words = [*self.paragraph(above, 11, muted=True, before=0), *self.paragraph(text, size, bold=True, before=0)]
        return with_next([*words, underline])

    def heading(self, text: str, before: float = 14) -> list[Block]:
        return with_next(self.paragraph(text, 15, bold=True, before=before))

    def column(self, across: int) -> "Typesetter":
        return self._replace(width=(self.width - GUTTER * (across - 1)) / across)

    def in_rows(self, cells: Sequence[Block], across: int) -> list[Block]:
        """The cells are as wide as `column(across)`, and are read row by row."""
        return [self._row(cells[first : first + across], across) for first in range(0, len(cells), across)]

    def in_columns(self, cells: Sequence[Block], across: int) -> list[Block]:
        """The same, but read downwards."""
        blocks = []
        for first in range(0, len(cells), MOST_ROWS * across):
            some = cells[first : first + MOST_ROWS * across]
            rows = math.ceil(len(some) / across)
            blocks += together([Block(16 if first else 4), *(self._row(some[k::rows], across) for k in range(rows))])
        return blocks

    def _row(self, cells: Sequence[Block], across: int) -> Block:
        def paint(painter: QPainter) -> None:
            for cell in cells:
                stack(painter, [cell])
                painter.translate(self.column(across).width + GUTTER, -cell.height)

        return Block(max(cell.height for cell in cells), paint)
