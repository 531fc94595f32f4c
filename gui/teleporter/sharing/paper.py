"""A puzzle to print in black and white: the task, room to work, a mat with cards, and perhaps the solution."""

from core.progress import Progress, unwatched
from core.teleporter.exports.handouts import Handout
from gui.teleporter.board.art.primitives import PAPER
from gui.teleporter.sharing.cut_outs import mat_and_cards
from gui.teleporter.sharing.puzzle_blocks import board, key, rules
from gui.teleporter.sharing.sheets import Sheet, on_sheets, pdf_of, room_on
from gui.teleporter.sharing.typesetting import Typesetter, height_of
from gui.teleporter.sharing.worksheet import name_line, strips_and_boxes, swap_lines


def as_pdf(handout: Handout, with_solution: bool, *, progress: Progress = unwatched) -> bytes:
    title, typesetter = handout.puzzle.title, Typesetter(room_on().width(), PAPER)
    sheets = players_sheets(handout, title)
    if with_solution:
        sheets += on_sheets(title, [*typesetter.title(title, "Solution", 18), *key(typesetter, handout)])
    return pdf_of(title, sheets, progress)


def players_sheets(handout: Handout, title: str, chapter: str = "") -> list[Sheet]:
    """The board takes the room that the words leave. What is filled in goes on a second sheet if that is too little."""
    puzzle, page = handout.puzzle, room_on()
    typesetter = Typesetter(page.width(), PAPER)
    above = [*typesetter.title(title, chapter), *typesetter.paragraph(puzzle.description)]
    below = rules(typesetter, handout)
    work = [name_line(typesetter), *strips_and_boxes(typesetter, handout)]
    least, most = (share * page.height() for share in ((0.36, 0.56) if len(puzzle.items) <= 16 else (0.7, 0.8)))
    room = page.height() - height_of([*above, *below])
    beside_work = room - height_of([*work, *swap_lines(typesetter, handout.solution)])
    height = min(beside_work if beside_work >= least else max(room, least), most)
    task = [*above, board(typesetter, puzzle, height), *below]
    if beside_work >= least:
        sheets, work = [], [*task, *work]
    else:
        sheets, work = on_sheets(title, task), [*typesetter.title(title, "To fill in", 18), *work]
    lines = swap_lines(typesetter, handout.solution, page.height() - height_of(work))
    return [*sheets, *on_sheets(title, [*work, *lines]), *mat_and_cards(puzzle, title)]
