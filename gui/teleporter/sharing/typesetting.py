"""Title, board, rules and solution as full-width blocks, for the PDF and the picture. A page may end after any."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter, QTextLayout, QTextOption

from core.errors import printable
from core.teleporter.exports.wording import ICON_CREDIT, ICON_LICENCE, TAGS, TASK, par_sentence, solution_steps
from core.teleporter.looks.layout import lay_out
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.search.solution import Solution
from gui.kit.theme import Theme
from gui.teleporter.board.art.fitted_text import unhinted
from gui.teleporter.board.art.rules import RuleRow, draw_rule, rule_rows
from gui.teleporter.board.painting import paint_board

_RULES_WIDTH = 330  # the least of a column


class Block(NamedTuple):
    height: float
    paint: Callable[[QPainter], object] = lambda _painter: None  # from the origin down


def stack(painter: QPainter, blocks: Sequence[Block]) -> None:
    """Leaves the origin under the last."""
    for block in blocks:
        painter.save()
        block.paint(painter)
        painter.restore()
        painter.translate(0, block.height)


def height_of(blocks: Sequence[Block]) -> float:
    return sum(block.height for block in blocks)


class Typesetter(NamedTuple):
    """Sets a puzzle's parts for one width and style."""

    puzzle: Puzzle
    solution: Solution
    width: float
    style: Theme

    def paragraph(self, text: str, size: int = 13, *, bold: bool = False, before: float = 6) -> list[Block]:
        """A block for each line."""
        lines = "\u2028".join(printable(" ".join(line.split())) for line in text.strip().splitlines())
        layout, option = QTextLayout(lines, unhinted(size, bold)), QTextOption()
        option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
        layout.setTextOption(option)
        layout.beginLayout()
        while (line := layout.createLine()).isValid():
            line.setLineWidth(self.width)
        layout.endLayout()

        def paint(number: int, painter: QPainter) -> None:
            painter.setPen(QColor(self.style.text))
            layout.lineAt(number).draw(painter, QPointF())

        return [Block(before), *(Block(1.45 * size, partial(paint, k)) for k in range(layout.lineCount()))] * bool(
            lines
        )

    def heading(self, text: str) -> list[Block]:
        return self.paragraph(text, 16, bold=True, before=14)

    def opening(self) -> list[Block]:
        return [*self.paragraph(self.puzzle.title, 26, bold=True, before=0), *self.paragraph(self.puzzle.description)]

    def board(self, height: float) -> Block:
        return Block(height, lambda p: paint_board(p, QRectF(0, 0, self.width, height), self.puzzle, style=self.style))

    def rules(self) -> list[Block]:
        """With all else that a player must know."""
        linked = "Every two camps are linked." * lay_out(self.puzzle, self.width, self.width).all_linked
        blocks = [*self.heading("Rules"), *self.paragraph(f"{TASK} {TAGS} {linked} {par_sentence(self.solution)}")]
        columns = max(1, int(self.width // _RULES_WIDTH))
        rows = rule_rows(self.puzzle, self.width / columns)

        def block(line: Sequence[RuleRow]) -> Block:
            height = max(row.rect.height() for row in line)

            def paint(painter: QPainter) -> None:
                for row in line:
                    draw_rule(painter, row._replace(rect=QRectF(0, 0, row.rect.width(), height)), self.style)
                    painter.translate(self.width / columns, 0)

            return Block(height, paint)

        return [*blocks, Block(8), *(block(rows[first : first + columns]) for first in range(0, len(rows), columns))]

    def icon_credit(self) -> list[Block]:
        return self.paragraph(f"{ICON_CREDIT}: {ICON_LICENCE}", 9)

    def answer(self) -> list[Block]:
        steps = (f"{k}. {step}" for k, step in enumerate(solution_steps(self.puzzle, self.solution), 1))
        blocks = [*self.heading("Solution"), *self.paragraph(par_sentence(self.solution) or "None is known.")]
        blocks += self.paragraph("\n".join(steps), 14)
        if self.puzzle.closing.strip():
            blocks += [*self.heading("On winning"), *self.paragraph(self.puzzle.closing, 14)]
        return blocks
