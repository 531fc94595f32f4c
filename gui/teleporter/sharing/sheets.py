"""Blocks put on numbered sheets, and the sheets written as a PDF."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QLocale, QMarginsF, QRectF, QSizeF
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from core.progress import Progress
from core.teleporter.exports.wording import ICON_CREDIT, ICON_LICENCE
from gui.kit.painted_files import painted_pdf
from gui.kit.text import RIGHT
from gui.teleporter.board.art.fitted_text import draw_name
from gui.teleporter.board.art.primitives import PAPER
from gui.teleporter.sharing.typesetting import Block, draw_line, height_of, stack

UPRIGHT, SIDEWAYS = QPageLayout.Orientation.Portrait, QPageLayout.Orientation.Landscape

_DOTS_PER_INCH, _MARGIN_MM, _FOOT = 96, 14, 36


class Sheet(NamedTuple):
    title: str  # for its foot
    blocks: list[Block]
    orientation: QPageLayout.Orientation = UPRIGHT


def room_on(orientation: QPageLayout.Orientation = UPRIGHT) -> QSizeF:
    """Within the margins, and above the foot."""
    return QSizeF(_page_layout(orientation).paintRectPixels(_DOTS_PER_INCH).size()) - QSizeF(0, _FOOT)


def _page_layout(orientation: QPageLayout.Orientation) -> QPageLayout:
    uses_letter = QLocale().territory() in (QLocale.Country.UnitedStates, QLocale.Country.Canada)
    size = QPageSize(QPageSize.PageSizeId.Letter if uses_letter else QPageSize.PageSizeId.A4)
    return QPageLayout(size, orientation, QMarginsF(*[_MARGIN_MM] * 4), QPageLayout.Unit.Millimeter)


def on_sheets(title: str, blocks: Sequence[Block], orientation: QPageLayout.Orientation = UPRIGHT) -> list[Sheet]:
    """On as many as they need."""
    room, sheets, used = room_on(orientation).height() + 1, [Sheet(title, [], orientation)], 0.0
    for run in _runs(blocks):
        for part in [run] if height_of(run) <= room else ([block] for block in run):
            if used and used + height_of(part) > room:
                sheets.append(Sheet(title, [], orientation))
                used = 0
            sheets[-1].blocks.extend(part)
            used += height_of(part)
    return sheets


def _runs(blocks: Iterable[Block]) -> Iterator[list[Block]]:
    """Each should stay on one sheet."""
    run = []
    for block in blocks:
        run.append(block)
        if not block.with_next:
            yield run
            run = []
    yield run


def pdf_of(title: str, sheets: Sequence[Sheet], progress: Progress, *, icons: bool = True) -> bytes:
    def paint(writer: QPdfWriter) -> None:
        writer.setTitle(title)
        writer.setResolution(_DOTS_PER_INCH)
        writer.setPageLayout(_page_layout(sheets[0].orientation))
        with QPainter(writer) as painter:
            for number, sheet in enumerate(sheets, 1):
                progress(f"Drawing sheet {number} of {len(sheets)}", number / len(sheets))
                if number > 1:
                    writer.setPageOrientation(sheet.orientation)
                    writer.newPage()
                painter.resetTransform()
                stack(painter, sheet.blocks)
                painter.resetTransform()
                _draw_foot(painter, sheet, number, title, credit=icons and number == 1)

    return painted_pdf(paint)


def _draw_foot(painter: QPainter, sheet: Sheet, number: int, whole: str, *, credit: bool) -> None:
    room, sizes = room_on(sheet.orientation), range(8, 11)
    line = QRectF(0, room.height() + 11, room.width(), 14)
    draw_line(painter, 0, room.width(), line.top() - 2, PAPER.faint, 0.5)
    draw_name(painter, line.adjusted(0, 0, -0.4 * room.width(), 0), sheet.title, sizes, PAPER.text)
    if whole != sheet.title:
        draw_name(painter, line.adjusted(0.62 * room.width(), 0, -34, 0), whole, sizes, PAPER.muted, RIGHT, bold=False)
    draw_name(painter, line, str(number), sizes, PAPER.text, RIGHT)
    if credit:
        small = QRectF(0, line.bottom(), room.width(), 10)
        draw_name(painter, small, f"{ICON_CREDIT}: {ICON_LICENCE}", range(6, 9), PAPER.muted, bold=False)
