"""Rules, each as a pictogram and a sentence."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetricsF, QPainter

from core.errors import printable
from core.teleporter.looks.faces import RuleFace, faces_of
from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.rules import Rule
from gui.kit.text import LEFT, clipped
from gui.kit.theme import Theme
from gui.teleporter.board.art.fitted_text import unhinted
from gui.teleporter.board.art.primitives import colour_of, draw_icon, rounded, square

_INDENT, _LINE, _ICON = 76, 27, 17
_WRAPPED = LEFT | Qt.TextFlag.TextWordWrap


class RuleRow(NamedTuple):
    rule: Rule
    rect: QRectF
    pictogram: RuleFace
    sentence: str


def rule_rows(puzzle: Puzzle, width: float) -> list[RuleRow]:
    """In the order of the file, whatever the state."""
    rows, top, faces, metrics = [], 0.0, faces_of(puzzle), QFontMetricsF(unhinted(13))
    for rule in puzzle.rules:
        sentence, pictogram = printable(clipped(rule.sentence(puzzle.camps), 140, 20)), faces.pictogram(rule)
        words = metrics.boundingRect(QRectF(0, 0, max(width - _INDENT - 4, 60), 0), _WRAPPED, sentence).height()
        height = round(max(words + 10, _LINE + 19 * bool(pictogram.guard)))
        rows.append(RuleRow(rule, QRectF(0, top, width, height), pictogram, sentence))
        top += height + 1
    return rows


def draw_rule(painter: QPainter, row: RuleRow, style: Theme) -> None:
    icon, foe, guard, camps = row.pictogram
    y = row.rect.center().y() - 10 * bool(guard)
    left, middle, right = (QPointF(x, y) for x in (15, 35, 56))
    draw_icon(painter, left, _ICON, icon, style.text)
    if foe or camps:
        draw_icon(painter, middle, 9, "close-thick", style.bad)
    else:
        draw_icon(painter, (middle + right) * 0.5, _ICON, "swap-horizontal-bold", style.muted)
    if foe:
        draw_icon(painter, right, _ICON, foe, style.text)
    if guard:
        draw_icon(painter, middle + QPointF(-9, 21), 11, "shield", style.muted)
        draw_icon(painter, middle + QPointF(7, 21), _ICON - 2, guard, style.text)
    for k, camp in enumerate(camps):
        side, colour = 20 if len(camps) == 1 else 14, colour_of(camp.number, style)
        centre = right + QPointF(12, 12) * (k - (len(camps) - 1) / 2)
        painter.fillPath(rounded(square(centre, side), side / 4), QColor(colour.solid))
        draw_icon(painter, centre, side * 0.66, camp.emblem, colour.ink)
    painter.setFont(unhinted(13))
    painter.setPen(QColor(style.text))
    painter.drawText(row.rect.adjusted(_INDENT, 0, -4, 0), _WRAPPED | Qt.AlignmentFlag.AlignAbsolute, row.sentence)
