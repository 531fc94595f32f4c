"""Paints any puzzle on any painter: for pictures, thumbnails and paper."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from core.teleporter.looks.faces import Letters, faces_of
from core.teleporter.looks.layout import Layout, lay_out
from core.teleporter.model.puzzle import Puzzle
from gui.kit.theme import Theme, theme
from gui.teleporter.board.art.camps_and_links import draw_camp, draw_ground, draw_link, draw_link_bans, link_path
from gui.teleporter.board.art.cards import draw_card

_ROOM = 760 * 470  # a board is arranged as for a room of this area, whatever the painter's unit


def paint_board(
    painter: QPainter,
    rect: QRectF,
    puzzle: Puzzle,
    *,
    style: Theme | None = None,
    words: bool = True,
    letters: Letters | None = None,
    numbered: bool = False,
) -> None:
    """At its start, and with the background left as it is. Without `words` it is a thumbnail."""
    groups = [[item for item, at in enumerate(puzzle.start) if at == camp] for camp in range(len(puzzle.camps))]
    aspect = max(rect.width(), 1) / max(rect.height(), 1)
    layout = lay_out(puzzle, (_ROOM * aspect) ** 0.5, (_ROOM / aspect) ** 0.5, words=words)
    paint_layout(
        painter, rect, puzzle, layout, groups, style or theme(), words=words, letters=letters, numbered=numbered
    )


def paint_layout(
    painter: QPainter,
    rect: QRectF,
    puzzle: Puzzle,
    layout: Layout,
    groups: Sequence[Sequence[int]],
    style: Theme,
    *,
    words: bool = True,
    letters: Letters | None = None,
    numbered: bool = False,
) -> None:
    """`groups` lists each camp's items by seat."""
    faces = faces_of(puzzle)
    cards = faces.lettered(letters, numbered=numbered) if layout.stub else faces.cards
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.translate(rect.topLeft())
    painter.scale(rect.width() / layout.width, rect.width() / layout.width)
    draw_ground(painter, layout, len(puzzle.camps), style)
    for route in layout.links.values():
        draw_link(painter, link_path(route), layout.link_width, style)
    for camp, box in enumerate(layout.camps):
        seats = [QRectF(*seat) for seat in layout.seats[camp]]
        draw_camp(painter, QRectF(*box), seats, faces.camps[camp], layout.form, style, words=words)
        for seat, item in zip(seats, groups[camp], strict=False):
            draw_card(painter, seat, cards[item].at(camp), layout.form, style, words=words)
    for link, box in layout.bans.items():
        draw_link_bans(painter, box, faces.link_bans[link], style)
    painter.restore()
