"""The whole argument on one slide: the kinds of block, their tallies at 0, 3, …, 18, and the sum."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from core.errors import InputError
from core.fractal import Fractal, MissingRule
from core.fractal.view.block_tally import BlockKind, BlockTally, first_tallies
from core.numbers import counted
from gui.fractal.exploration import MASK, Exploration
from gui.fractal.pattern_view import draw_cells, draw_offspring
from gui.fractal.slides.slide import HEIGHT, MARGIN, WIDTH, Slide, SlideStyle, text_width, write
from gui.kit.text import CENTRE, RIGHT
from gui.kit.widgets import draw_box

_MOST_ROWS = 7
_TOP, _BOTTOM = 150, 598
_SUM_HEIGHT = 52
_TALLIES_LEFT, _TALLIES_RIGHT = 232, 920
_NUMBER_SIZE, _COLUMN_GAP = 26, 26
_RIGHT = WIDTH - MARGIN


class TallyRow(NamedTuple):
    name: str
    kind: BlockKind | None  # None for a large start's blocks, which are too many to list and share a row
    times: list[int]  # in each column


@lru_cache(maxsize=1)
def _table(fractal: Fractal) -> tuple[list[BlockTally], list[TallyRow]]:
    tallies = first_tallies(fractal)
    rows = []
    for kind in tallies[0].kinds if tallies else ():
        same = [next((each for each in tally.kinds if each.block == kind.block), None) for tally in tallies]
        # With a rule missing, what a block becomes is known only where it occurs.
        fullest = max(filter(None, same), key=lambda each: len(each.stages) + len(each.offspring))
        rows.append(TallyRow(kind.name, fullest, [each.times if each else 0 for each in same]))
    if len(rows) > _MOST_ROWS:
        first_only = sum(row.times[0] for row in rows if row.name.isdigit())
        shared = TallyRow("S", None, [first_only] + [0] * (len(tallies) - 1))
        rows = [shared, *(row for row in rows if not row.name.isdigit())]
    return tallies, rows


@dataclass(frozen=True)
class TallySlide(Slide):
    """Its iteration is the one that the sum is done for."""

    hidden: bool = False
    pointed: int | None = None  # a row

    @staticmethod
    def of(state: Exploration) -> "TallySlide":
        fractal = state.fractal
        if not (tallies := _table(fractal)[0]):
            raise InputError(f"There is no tally yet. {state.gap_words}")
        first, last = tallies[0].cut_at, tallies[-1].cut_at
        n = max(first, state.iteration)
        return TallySlide(
            fractal, n if n < last + 3 and fractal.reaches(n) else last, SlideStyle.of(state), state.hide_answers
        )

    @property
    def columns(self) -> list[int]:
        return [tally.cut_at for tally in _table(self.fractal)[0]]

    @property
    def rows(self) -> list[TallyRow]:
        return _table(self.fractal)[1]

    @property
    def column(self) -> int:
        return (self.iteration - self.columns[0]) // 3

    def row_rect(self, place: int) -> QRectF:
        height = min((_BOTTOM - _TOP) / len(self.rows), 84)
        return QRectF(MARGIN - 12, _TOP + place * height, WIDTH - 2 * MARGIN + 24, height)

    def column_rects(self) -> tuple[list[QRectF], int]:
        """Each as wide as its numbers need, and the size of text at which all fit."""
        needs = [
            text_width(max("00", self._number(self.fractal.count(n)), *cells, key=len), _NUMBER_SIZE, bold=True)
            + _COLUMN_GAP
            for n, *cells in zip(self.columns, *(map(self._number, row.times) for row in self.rows), strict=True)
        ]
        stretch = min((_TALLIES_RIGHT - _TALLIES_LEFT) / sum(needs), 2)
        top, bottom = _TOP - 38, self._sum_rect.bottom()
        rects = [
            QRectF(_TALLIES_LEFT + sum(needs[:k]) * stretch, top, need * stretch, bottom - top)
            for k, need in enumerate(needs)
        ]
        return rects, int(_NUMBER_SIZE * min(1, stretch))

    def place_at(self, point: QPointF) -> tuple[int | None, int | None]:
        """The row, and the iteration of the column."""
        row = next((k for k in range(len(self.rows)) if self.row_rect(k).contains(point)), None)
        columns = zip(self.columns, self.column_rects()[0], strict=True)
        return row, next((n for n, rect in columns if rect.contains(point)), None)

    def product(self, row: TallyRow) -> tuple[str, str]:
        """The cells that one block has on at this iteration, and all of them together."""
        phase = self.iteration - self.columns[self.column]
        if row.kind is None:
            kinds = _table(self.fractal)[0][self.column].kinds
            return "", self._number(sum(kind.times * kind.cells[phase] for kind in kinds if kind.name.isdigit()))
        if phase >= len(row.kind.stages):
            return "", self._number(0)
        cells = row.kind.cells[phase]
        return self._number(cells), self._number(cells * row.times[self.column])

    def footnote(self) -> str:
        if self.pointed is not None and (row := self.rows[self.pointed]).kind:
            return self._derivation(row)
        if self.hidden:
            return "The numbers are hidden, since they give the answers away."
        if self.fractal.gap:
            return str(MissingRule(*self.fractal.gap))
        cut_at, count = self.columns[self.column], self.fractal.count(self.iteration)
        blocks = sum(row.times[self.column] for row in self.rows)
        if self.iteration != cut_at:
            return f"By iteration {self.iteration}, the blocks of iteration {cut_at} have grown to {count:,} cells on."
        return f"Iteration {cut_at} has {counted(blocks, 'block')}, and {count:,} cells on."

    def words(self) -> str:
        rows = "; ".join(f"{row.name}: {' '.join(map(self._number, row.times))}" for row in self.rows)
        return f"Tallies at {', '.join(map(str, self.columns))}. {rows}. {self.footnote()}"

    def draw(self, painter: QPainter) -> None:
        look, (columns, size) = self.style.look, self.column_rects()
        title = QRectF(MARGIN, 16, WIDTH - 2 * MARGIN, 52)
        write(painter, title, "Why the count needs no grid", 36, look.text, bold=True)
        about = "Each 3×3 block grows alone, and three iterations later it is nine blocks. So a tally is enough."
        write(painter, QRectF(MARGIN, 66, title.width(), 32), about, 23, look.muted)
        if self.pointed is not None:
            draw_box(painter, self.row_rect(self.pointed), 12, look.raised, look.accent, 2)
        draw_box(painter, columns[self.column], 12, look.tint)
        self._draw_head(painter, columns, size)
        for place, row in enumerate(self.rows):
            self._draw_row(painter, self.row_rect(place), row, columns, size)
        self._draw_sums(painter, columns, size)
        foot = QRectF(MARGIN, HEIGHT - 58, title.width(), 40)
        write(painter, foot, self.footnote(), 25, look.muted if self.pointed is None else look.accent)

    @property
    def _sum_rect(self) -> QRectF:
        return QRectF(MARGIN, self.row_rect(len(self.rows)).top() + 4, WIDTH - 2 * MARGIN, _SUM_HEIGHT)

    def _number(self, number: int) -> str:
        return MASK if self.hidden else f"{number:,}"

    def _derivation(self, row: TallyRow) -> str:
        """How the chosen column's number comes from the column before. The first has none, so it tells of the next."""
        tallies = _table(self.fractal)[0]
        before = tallies[max(self.column - 1, 0)]
        if len(tallies) == 1:
            return ""
        words, parents = before.recurrence(row.name), before.parents_of(row.name)
        total = self._number(sum(many * kind.times for many, kind in parents))
        if len(parents) > _MOST_ROWS:
            return f"{row.name} at {before.cut_at + 3} = {total}"
        words = f"From the tallies at {before.cut_at}:  {words}"
        if self.hidden or not parents:
            return words
        return f"{words} = {' + '.join(f'{many}×{kind.times:,}' for many, kind in parents)} = {total}"

    def _draw_head(self, painter: QPainter, columns: list[QRectF], size: int) -> None:
        look, top = self.style.look, columns[0].top()
        write(painter, QRectF(MARGIN, top, 84, 38), "Block", 20, look.muted, RIGHT)
        write(painter, QRectF(132, top, 96, 38), "becomes", 20, look.muted, CENTRE)
        for k, (n, rect) in enumerate(zip(self.columns, columns, strict=True)):
            ink = look.accent if k == self.column else look.muted
            write(painter, _cell(rect, QRectF(0, top, 0, 38)), f"at {n}", min(size, 20), ink, RIGHT, bold=True)
        heading = QRectF(_TALLIES_RIGHT + 20, top, _RIGHT - _TALLIES_RIGHT - 20, 38)
        write(painter, heading, f"× cells on at {self.iteration}", 20, look.accent, bold=True)

    def _draw_row(self, painter: QPainter, rect: QRectF, row: TallyRow, columns: list[QRectF], size: int) -> None:
        look, inks, side = self.style.look, self.style.inks, min(rect.height() - 8, 60)

        def square(middle: float) -> QRectF:
            return QRectF(middle - side / 2, rect.center().y() - side / 2, side, side)

        def slot(left: float, right: float) -> QRectF:
            return QRectF(left, rect.top(), right - left, rect.height())

        write(painter, slot(MARGIN, MARGIN + 26), row.name, 30, look.text, bold=True)
        if row.kind:
            draw_cells(painter, square(100), row.kind.block, inks)
            lit = "" if self.pointed is None else self.rows[self.pointed].name
            draw_offspring(painter, square(180), row.kind.offspring, lit, look)
            if stage := row.kind.stages[self.iteration - self.columns[self.column] :]:
                draw_cells(painter, square(_TALLIES_RIGHT + 50), stage[0], inks)
        else:
            write(painter, slot(70, _TALLIES_LEFT - 8), "start's own", 20, look.muted)
        for k, (times, column) in enumerate(zip(row.times, columns, strict=True)):
            ink = look.text if times or self.hidden else look.muted
            write(painter, _cell(column, rect), self._number(times), size, ink, RIGHT, bold=k == self.column)
        cells, product = self.product(row)
        write(painter, slot(_TALLIES_RIGHT + 90, _TALLIES_RIGHT + 156), cells and f"× {cells}", _NUMBER_SIZE, look.text)
        write(painter, slot(_TALLIES_RIGHT + 156, _TALLIES_RIGHT + 176), "=", _NUMBER_SIZE, look.muted)
        write(painter, slot(_TALLIES_RIGHT + 178, _RIGHT), product, _NUMBER_SIZE, look.text, RIGHT)

    def _draw_sums(self, painter: QPainter, columns: list[QRectF], size: int) -> None:
        look, line = self.style.look, self._sum_rect
        painter.fillRect(QRectF(line.left(), line.top() - 1, line.width(), 2), QColor(look.faint))
        write(painter, line, "Cells on", 26, look.text, bold=True)
        for n, column in zip(self.columns, columns, strict=True):
            write(painter, _cell(column, line), self._number(self.fractal.count(n)), size, look.text, RIGHT, bold=True)
        total = QRectF(_TALLIES_RIGHT + 20, line.top(), _RIGHT - _TALLIES_RIGHT - 20, line.height())
        write(painter, total, self._number(self.fractal.count(self.iteration)), 38, look.accent, RIGHT, bold=True)


def _cell(column: QRectF, row: QRectF) -> QRectF:
    return QRectF(column.left() + 4, row.top(), column.width() - 14, row.height())
