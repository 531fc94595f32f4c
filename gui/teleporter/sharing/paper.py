"""A puzzle to print in black and white: the task, a mat to play on, cards to cut out, and perhaps the solution."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QBuffer, QLocale, QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from core.teleporter.looks.faces import faces_of
from core.teleporter.looks.geometry import Box
from core.teleporter.looks.layout import Layout, lay_out
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.search.solution import Solution
from gui.teleporter.board.art.camps_and_links import draw_camp
from gui.teleporter.board.art.cards import draw_card
from gui.teleporter.board.art.primitives import PAPER, pen
from gui.teleporter.board.painting import paint_layout
from gui.teleporter.sharing.typesetting import Block, Typesetter, height_of, stack

_DOTS_PER_INCH, _MARGIN_MM = 96, 14
_LEAST_CARD = 34  # 9 mm: a thinner one is hard to cut out and pick up
_ROOM_FOR_LOOSE_CAMPS = (2400, 1800)
_CUT_MARGIN = 3
_UPRIGHT, _SIDEWAYS = QPageLayout.Orientation.Portrait, QPageLayout.Orientation.Landscape


class Section(NamedTuple):
    """A part of the PDF. It starts on a new page, and takes as many pages as it needs."""

    blocks: list[Block]
    orientation: QPageLayout.Orientation = _UPRIGHT


class CutOut(NamedTuple):
    box: Box
    paint: Callable[[QPainter], object]  # in its box, in board units


def as_pdf(puzzle: Puzzle, solution: Solution, with_solution: bool) -> bytes:
    buffer = QBuffer()
    buffer.open(QBuffer.OpenModeFlag.WriteOnly)
    writer = QPdfWriter(buffer)
    writer.setTitle(puzzle.title)
    writer.setCreator("Puzzlescope")
    writer.setResolution(_DOTS_PER_INCH)
    uses_letter = QLocale().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.Letter if uses_letter else QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(*[_MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)
    page = QSizeF(writer.width(), writer.height())
    typesetter = Typesetter(puzzle, solution, page.width(), PAPER)
    sections = [_task(typesetter, page), *_to_play_with(typesetter, page)]
    if with_solution:
        sections.append(Section([*typesetter.paragraph(puzzle.title, 26, bold=True, before=0), *typesetter.answer()]))
    with QPainter(writer) as painter:
        for number, (blocks, orientation) in enumerate(each for section in sections for each in _pages(section, page)):
            if number:
                writer.setPageOrientation(orientation)
                writer.newPage()
            painter.resetTransform()
            stack(painter, blocks)
    # Qt 6.8.0 ends the file's information with "2" for ">>". The mend keeps the length, and so all offsets.
    return bytes(buffer.data().data()).replace(b"/Trapped /False\n2\n", b"/Trapped/False\n>>\n", 1)


def _pages(section: Section, page: QSizeF) -> Iterator[Section]:
    room, first, used = page.height() if section.orientation == _UPRIGHT else page.width(), 0, 0.0
    for k, block in enumerate(section.blocks):
        if used and used + block.height > room + 1:
            yield Section(section.blocks[first:k], section.orientation)
            first, used = k, 0
        used += block.height
    yield Section(section.blocks[first:], section.orientation)


def _task(typesetter: Typesetter, page: QSizeF) -> Section:
    """The board takes the room that the words leave, and a large one more."""
    opening, rules = typesetter.opening(), [*typesetter.rules(), *typesetter.icon_credit()]
    least, most = (0.42, 0.6) if len(typesetter.puzzle.items) <= 16 else (0.7, 0.8)
    height = min(max(page.height() - height_of([*opening, *rules]), least * page.height()), most * page.height())
    return Section([*opening, typesetter.board(height), *rules])


def _to_play_with(typesetter: Typesetter, page: QSizeF) -> list[Section]:
    """The cards fit the mat's seats. Where one sheet would make them too small, each camp is a mat to cut out."""
    puzzle, faces = typesetter.puzzle, faces_of(typesetter.puzzle)
    heading = typesetter.heading("The mat to play on")
    above = QSizeF(0, height_of(heading))
    rooms = {_UPRIGHT: page - above, _SIDEWAYS: page.transposed() - above}
    layouts = {way: lay_out(puzzle, room.width(), room.height()) for way, room in rooms.items()}
    way = max(layouts, key=lambda way: layouts[way].scale * layouts[way].form.height ** 0.5)
    layout, whole = layouts[way], QRectF(0, 0, rooms[way].width(), rooms[way].height())
    if (scale := layout.scale) * layout.form.height >= _LEAST_CARD:
        paint = partial(paint_layout, rect=whole, puzzle=puzzle, layout=layout, groups=[()] * len(puzzle.camps))
        mat = Section([*heading, Block(whole.height(), partial(paint, style=PAPER))], way)
    else:
        layout = lay_out(puzzle, *_ROOM_FOR_LOOSE_CAMPS)
        scale = min(1, *(0.85 * min(page.width() / box.width, page.height() / box.height) for box in layout.camps))
        camps = [CutOut(box, partial(_draw_camp, puzzle, layout, camp)) for camp, box in enumerate(layout.camps)]
        mat = Section(
            [*typesetter.heading("Camps to cut out, and lay out as on the first page"), *_cut_outs(camps, scale, page)]
        )
    seat = next(seat for seats in layout.seats for seat in seats)
    draw = partial(draw_card, rect=QRectF(*seat), form=layout.form, style=PAPER)
    cards = _cut_outs([CutOut(seat, partial(draw, face=face)) for face in faces.cards], scale, page)
    return [mat, Section([*typesetter.heading("Cards to cut out, and lay out as on the first page"), *cards])]


def _draw_camp(puzzle: Puzzle, layout: Layout, camp: int, painter: QPainter) -> None:
    seats = [QRectF(*seat) for seat in layout.seats[camp]]
    draw_camp(painter, QRectF(*layout.camps[camp]), seats, faces_of(puzzle).camps[camp], layout.form, PAPER)


def _cut_outs(pieces: Sequence[CutOut], scale: float, page: QSizeF) -> list[Block]:
    """In a grid of dashed lines, so that one cut parts two rows."""
    width, height = (max(piece.box[k] for piece in pieces) + 2 * _CUT_MARGIN for k in (2, 3))
    across = max(1, int(page.width() // (width * scale)))

    def paint(row: Sequence[CutOut], painter: QPainter) -> None:
        painter.scale(scale, scale)
        for box, paint_piece in row:
            painter.setPen(pen(PAPER.faint, 0.6 / scale, Qt.PenStyle.DashLine))
            painter.drawRect(QRectF(0, 0, width, height))
            painter.save()
            painter.translate(_CUT_MARGIN - box.x, _CUT_MARGIN - box.y)
            paint_piece(painter)
            painter.restore()
            painter.translate(width, 0)

    rows = (pieces[first : first + across] for first in range(0, len(pieces), across))
    return [Block(10), *(Block(height * scale, partial(paint, row)) for row in rows)]
