"""A grid with its block lines, or with its blocks lettered."""

from dataclasses import dataclass

from PySide6.QtCore import QLineF, QRectF
from PySide6.QtGui import QColor, QPainter, QPen

from core.fractal.rules.patterns import to_pattern
from core.fractal.rules.stepping import block_side
from core.fractal.view.block_tally import BlockTally, block_span, block_tally, lettered_blocks
from core.fractal.view.camera import Camera
from core.numbers import shorten
from gui.fractal.canvas.letters import draw_letters
from gui.fractal.exploration import Exploration
from gui.fractal.pattern_view import BLOCK_LINE, draw_cells
from gui.fractal.slides.slide import BESIDE, GRID, Slide, SlideStyle, write, write_paragraph
from gui.kit.text import RIGHT
from gui.kit.widgets import draw_box

# More than so many across cannot be told apart from the back of a room.
_MOST_BLOCKS, _MOST_LETTERED = 27, 9
_MOST_IN_KEY = 9


@dataclass(frozen=True)
class GridSlide(Slide):
    x: int  # the cells that are shown: all, or whole blocks about the middle of the view
    y: int
    side: int
    tally: BlockTally | None  # for letters

    @staticmethod
    def of(state: Exploration, camera: Camera, *, lettered: bool) -> "GridSlide":
        fractal, n = state.fractal, state.iteration
        whole = fractal.tiling(n).side
        tally = block_tally(fractal, n) if lettered else None
        span = block_span(fractal, n) if tally else block_side(whole)
        side = min(whole, span * (_MOST_LETTERED if tally else _MOST_BLOCKS))
        x, y = (max(0, min(at - side // 2, whole - side)) // span * span for at in camera.middle_cell(whole))
        return GridSlide(fractal, n, SlideStyle.of(state), x, y, side, tally)

    def words(self) -> str:
        whole = self.fractal.side(self.iteration)
        cut = block_side(whole)
        size = f"The side is {shorten(whole, 9)}" + f"; this part is {self.side}×{self.side}" * (self.side < whole)
        if self.tally is None:
            return f"{size}.\nIt is {'even' if cut == 2 else 'odd'}, so the next step cuts it into {cut}×{cut} blocks."
        if self.tally.cut_at == self.iteration:
            return f"{size}.\nEach 3×3 block has the letter of its kind."
        return f"{size}.\nEach lettered square has grown from one block of iteration\u00a0{self.tally.cut_at:,}."

    def draw(self, painter: QPainter) -> None:
        look, region = self.style.look, (self.x, self.y, self.side, self.side)
        draw_cells(painter, GRID, to_pattern(self.fractal.region(self.iteration, *region)), self.style.inks)
        title = QRectF(BESIDE.left(), BESIDE.top() - 6, BESIDE.width(), 60)
        write(painter, title, f"Iteration {self.iteration:,}", 48, look.text, bold=True)
        write_paragraph(
            painter, QRectF(title.left(), title.bottom() + 8, title.width(), 170), self.words(), 28, look.muted
        )
        if self.tally:
            blocks = lettered_blocks(self.fractal, self.iteration, self.tally, region)
            draw_letters(painter, GRID.topLeft(), GRID.width() / len(blocks.names), blocks)
            self._draw_key(painter, self.tally, {name for row in blocks.names for name in row})
        else:
            self._draw_block_lines(painter)
            self._draw_legend(painter)

    def _draw_block_lines(self, painter: QPainter) -> None:
        blocks = self.side // block_side(self.fractal.side(self.iteration))
        pitch = GRID.width() / blocks
        painter.setPen(QPen(QColor(BLOCK_LINE), min(8, 1.5 + pitch / 20)))
        for along in (GRID.left() + k * pitch for k in range(blocks + 1)):
            painter.drawLine(QLineF(along, GRID.top(), along, GRID.bottom()))
            painter.drawLine(QLineF(GRID.left(), along, GRID.right(), along))

    def _draw_legend(self, painter: QPainter) -> None:
        for k, name in enumerate(("on", "off", "a block")):
            swatch = QRectF(BESIDE.left() + 2 + k * 140, BESIDE.bottom() - 46, 44, 44)
            if k < 2:
                draw_cells(painter, swatch, "#."[k], self.style.inks)
            else:
                draw_box(painter, swatch, 1, None, BLOCK_LINE, 5)
            write(painter, QRectF(swatch.right() + 14, swatch.top(), 150, 44), name, 28, self.style.look.text)

    def _draw_key(self, painter: QPainter, tally: BlockTally, seen: set[str]) -> None:
        kinds = [kind for kind in tally.kinds if kind.name in seen]
        for k, kind in enumerate(kinds if len(kinds) <= _MOST_IN_KEY else ()):
            area = QRectF(BESIDE.left() + 36 + k % 3 * 184, BESIDE.top() + 256 + k // 3 * 136, 104, 104)
            draw_cells(painter, area, kind.stages[self.iteration - tally.cut_at], self.style.inks)
            name = QRectF(area.left() - 44, area.top(), 36, area.height())
            write(painter, name, kind.name, 36, self.style.look.text, RIGHT, bold=True)
