"""A collection to print: a booklet that opens with its contents, and its key."""

from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from core.errors import excerpt
from core.numbers import counted
from core.progress import Progress, unwatched
from core.teleporter.exports.handouts import CollectionHandouts, Handout
from core.teleporter.looks.faces import isolated
from gui.teleporter.board.art.fitted_text import draw_name
from gui.teleporter.board.art.primitives import PAPER, pen, rounded
from gui.teleporter.board.painting import paint_board
from gui.teleporter.sharing.paper import players_sheets
from gui.teleporter.sharing.puzzle_blocks import key
from gui.teleporter.sharing.sheets import Sheet, on_sheets, pdf_of, room_on
from gui.teleporter.sharing.typesetting import Block, Typesetter, draw_line, height_of, together, with_next
from gui.teleporter.sharing.worksheet import name_line

_MOST_ROWS_KEPT_TOGETHER = 2
_PRINTING = "Print it single-sided and all at one scale: each puzzle has a mat, and cards to cut out that fit it."


def as_booklet(collection: CollectionHandouts[Handout], *, progress: Progress = unwatched) -> bytes:
    sheets: list[Sheet] = []
    first_pages: dict[int, int] = {}
    contents = on_sheets(collection.title, _contents(collection, first_pages))
    total = len(collection.handouts)
    for chapter in collection.chapters:
        for number, handout in chapter.handouts.items():
            progress(f"Laying out {excerpt(handout.puzzle.title)}", number / total)
            first_pages[number] = len(contents) + len(sheets) + 1
            sheets += players_sheets(handout, _numbered(number, handout), chapter.title or collection.title)
    return pdf_of(collection.title, [*contents, *sheets], progress)


def as_key(collection: CollectionHandouts[Handout], *, progress: Progress = unwatched) -> bytes:
    """As many whole solutions on each sheet as fit."""
    page, title = room_on(), f"Key to {isolated(collection.title)}"
    typesetter = Typesetter(page.width(), PAPER)
    rule = Block(14, lambda painter: draw_line(painter, 0, page.width(), 14, PAPER.faint, 0.5))
    sheets: list[Sheet] = []
    blocks, titles = typesetter.title(collection.title, "Key: not for the players"), list[str]()
    for number, handout in collection.handouts.items():
        entry = [*typesetter.heading(_numbered(number, handout), 10), *key(typesetter, handout)]
        if titles and height_of([*blocks, rule, *entry]) > page.height():
            sheets += on_sheets(_from_to(titles), blocks)
            blocks, titles = [], []
        blocks += [rule, *entry] if titles else entry
        titles.append(_numbered(number, handout))
    return pdf_of(title, [*sheets, *on_sheets(_from_to(titles), blocks)], progress, icons=False)


def _numbered(number: int, handout: Handout) -> str:
    return f"{number}. {isolated(handout.puzzle.title)}"


def _from_to(titles: list[str]) -> str:
    return f"{titles[0]} – {titles[-1]}" if titles[1:] else titles[0]


def _contents(collection: CollectionHandouts[Handout], first_pages: dict[int, int]) -> list[Block]:
    """`first_pages` is read only when the blocks are painted."""
    typesetter, total = Typesetter(room_on().width(), PAPER), len(collection.handouts)
    across = 2 if total <= 4 else 3
    width = typesetter.column(across).width
    picture = QRectF(1, 12, width - 2, width * (0.62 if across == 2 else 0.5))

    def paint(number: int, handout: Handout, painter: QPainter) -> None:
        painter.strokePath(rounded(picture, 8), pen(PAPER.faint, 0.7))
        paint_board(painter, picture.adjusted(4, 4, -4, -4), handout.puzzle, style=PAPER, words=False)
        line, par = QRectF(1, picture.bottom() + 4, width - 2, 17), handout.solution.moves
        draw_name(painter, line, _numbered(number, handout), range(10, 14), PAPER.text)
        facts = f"Page {first_pages[number]}" if par is None else f"Par {par} · page {first_pages[number]}"
        draw_name(painter, line.translated(0, 16), facts, range(10, 12), PAPER.muted, bold=False)

    blocks = [
        Block(36),
        *typesetter.title(collection.title, counted(total, "puzzle"), 40),
        *typesetter.paragraph(collection.introduction, 15, before=8),
        *typesetter.paragraph(_PRINTING, 12, muted=True),
        name_line(typesetter),
        Block(8),
    ]
    for title, introduction, handouts in collection.chapters:
        cells = [Block(picture.bottom() + 38, partial(paint, *entry)) for entry in handouts.items()]
        blocks += typesetter.heading(title, 18)
        blocks += with_next(typesetter.paragraph(introduction, 12, muted=True, before=1))
        rows = typesetter.in_rows(cells, across)
        blocks += together(rows) if len(rows) <= _MOST_ROWS_KEPT_TOGETHER else rows
    return blocks
