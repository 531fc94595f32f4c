"""The conflict rules, each attribute with its icon."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QFontMetrics, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from core.teleporter.model.puzzle import Puzzle
from core.teleporter.model.rules import fold
from gui.kit.icons import draw_glyph
from gui.kit.text import draw_text
from gui.kit.theme import faded, font, theme
from gui.kit.widgets import draw_box
from gui.teleporter.board.looks import Look, looks_of

_HEIGHT, _LINE, _WIDEST_NAME = 24, 29, 96


def grouped_conflicts(puzzle: Puzzle) -> list[tuple[str, list[str]]]:
    """Each conflict between items' attributes once, under the attribute that has most of those left."""
    names = puzzle.attributes
    foes = {name: [other for other in names if puzzle.in_conflict(name, other)] for name in names}
    groups = []
    while any(foes.values()):
        name = max(foes, key=lambda each: len(foes[each]))
        groups.append((name, foes.pop(name)))
        foes = {each: [foe for foe in others if foe != name] for each, others in foes.items()}
    return groups


class ConflictList(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName("Conflicts")
        self._groups: list[tuple[str, list[str]]] = []
        self._looks: dict[str, Look] = {}
        self._chips: list[tuple[QRectF, str | None]] = []  # None is the cross

    def show_puzzle(self, puzzle: Puzzle) -> None:
        self._groups, self._looks = grouped_conflicts(puzzle), looks_of(puzzle)
        self.setAccessibleDescription("; ".join(f"{name} with {', '.join(foes)}" for name, foes in self._groups))
        self._flow()

    def resizeEvent(self, _event: QResizeEvent) -> None:
        self._flow()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            if not self._groups:
                draw_text(painter, QRectF(self.rect()), "None: any items may share a camp.", font(13), theme().muted)
            for rect, name in self._chips:
                if not rect.intersects(QRectF(event.rect())):
                    continue
                if name is None:
                    draw_glyph(painter, rect, "close-thick", theme().bad)
                    continue
                look = self._looks[fold(name)]
                draw_box(painter, rect, 7, faded(look.colour, 0.15))
                draw_glyph(painter, QRectF(rect.left() + 5, rect.top() + 4, 16, 16), look.glyph, look.colour)
                draw_text(painter, rect.adjusted(25, 0, -4, 0), name, font(12), theme().text)

    def _flow(self) -> None:
        metrics, self._chips, at = QFontMetrics(font(12)), [], QPointF(0, -_LINE)
        for name, foes in self._groups:
            at, indent = QPointF(0, at.y() + _LINE), 0.0
            for text in (name, None, *foes):
                width = 14 if text is None else min(metrics.horizontalAdvance(text[:40]), _WIDEST_NAME) + 33
                if at.x() + width > self.width() and at.x() > indent > 0:
                    at = QPointF(indent, at.y() + _LINE)
                self._chips.append((QRectF(at.x(), at.y(), width, _HEIGHT), text))
                at += QPointF(width + 4, 0)
                indent = at.x() if text is None else indent
        self.setFixedHeight(round(max(at.y(), 0)) + _HEIGHT)
        self.update()
