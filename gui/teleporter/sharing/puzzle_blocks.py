"""A puzzle's board, rules and key as blocks."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from core.teleporter.exports.handouts import Handout
from core.teleporter.exports.wording import TAGS, TASK, names_isolated, other_solutions, par_sentence, solution_steps
from core.teleporter.looks.faces import isolated
from core.teleporter.looks.layout import lay_out
from core.teleporter.model.puzzle import Puzzle
from gui.kit.text import RIGHT
from gui.teleporter.board.art.fitted_text import draw_name
from gui.teleporter.board.art.rules import draw_rule, rule_rows
from gui.teleporter.board.painting import paint_board
from gui.teleporter.sharing.typesetting import Block, Typesetter, merged, stack

_STEP_INDENT = 30


def board(typesetter: Typesetter, puzzle: Puzzle, height: float) -> Block:
    rect = QRectF(0, 0, typesetter.width, height)
    return Block(height, partial(paint_board, rect=rect, puzzle=puzzle, style=typesetter.style, numbered=True))


def rules(typesetter: Typesetter, handout: Handout) -> list[Block]:
    """With all else that a player must know."""
    puzzle, cells = handout.puzzle, []
    for row in rule_rows(puzzle, typesetter.column(2).width):
        sentence = f"\N{LEFT-TO-RIGHT MARK}{names_isolated(row.sentence, puzzle)}"
        placed = row._replace(rect=QRectF(0, 0, row.rect.width(), row.rect.height()), sentence=sentence)
        cells.append(Block(row.rect.height(), partial(draw_rule, row=placed, style=typesetter.style)))
    linked = "Every two camps are linked." * lay_out(puzzle, typesetter.width, typesetter.width).all_linked
    passing = "Items in conflict may pass each other in the teleporter." * bool(puzzle.conflicts)
    task = f"{TASK} {TAGS} {linked} {passing} {par_sentence(handout.solution)}"
    return [
        *typesetter.heading("Rules", 4),
        *typesetter.paragraph(task, before=3),
        Block(6),
        *typesetter.in_rows(cells, 2),
    ]


def key(typesetter: Typesetter, handout: Handout) -> list[Block]:
    """The solution, the answer and the closing message."""
    puzzle, solution, strips, measures = handout
    steps = solution_steps(puzzle, solution)
    note = f"{par_sentence(solution) or 'No solution is known.'} {other_solutions(puzzle, solution, measures)}"
    closing = "\n".join(map(isolated, puzzle.closing.strip().splitlines()))
    cells = [_step(typesetter.column(2), number, step) for number, step in enumerate(steps, 1)]
    return [
        *typesetter.paragraph(note, 12, muted=True, before=3),
        *typesetter.in_columns(cells, 2),
        *(typesetter.paragraph(f"The answer: {isolated(puzzle.answer.strip())}", 14, bold=True) if strips else []),
        *typesetter.paragraph(closing and f"On winning: {closing}"),
    ]


def _step(column: Typesetter, number: int, step: str) -> Block:
    words = merged(column._replace(width=column.width - _STEP_INDENT).paragraph(step, before=1))

    def paint(painter: QPainter) -> None:
        place = QRectF(0, 1, _STEP_INDENT - 6, 16)
        draw_name(painter, place, f"{number}.", range(8, 14), column.style.muted, RIGHT, bold=False)
        painter.translate(_STEP_INDENT, 0)
        stack(painter, [words])

    return Block(words.height, paint)
