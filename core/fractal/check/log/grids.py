"""Which iteration each drawing shows, and which drawings are only blocks."""

from collections.abc import Iterator
from itertools import groupby, pairwise
from math import isqrt, log

import numpy as np

from core.fractal.check.log.drawings import Drawing
from core.fractal.check.results import DRAWABLE, Result, UnreadLine
from core.fractal.check.step import drawn
from core.fractal.engine.fractal import CLASSIC_ITERATIONS, Fractal
from core.fractal.rules.blocks import orientations
from core.fractal.rules.patterns import Cells, to_cells
from core.fractal.rules.stepping import join

_LARGEST_OUTPUT = 4
_MOST_SMALL_GRIDS = 20  # so many are a trace of blocks
_EXAMPLE = to_cells("##.##./#..#../....../##.##./#..#../......")


def place_grids(fractal: Fractal, drawings: list[Drawing], last_line: int) -> list[Result | UnreadLine]:
    """`last_line` is that of the last number or crash."""
    drawings = _after_the_example(drawings) if fractal.rulebook.complete else drawings
    small = [drawing for drawing in drawings if max(drawing.cells.shape) <= _LARGEST_OUTPUT]
    large = [drawing for drawing in drawings if max(drawing.cells.shape) > _LARGEST_OUTPUT]
    if not small or _are_first_iterations(fractal, small[:_MOST_SMALL_GRIDS], large):
        return [*_GridPlacer(fractal, drawings).results(last_line)]
    return [*_GridPlacer(fractal, large).results(last_line), *_as_blocks(fractal, small, has_grids=bool(large))]


def _after_the_example(drawings: list[Drawing]) -> list[Drawing]:
    """Many programs run the puzzle's example first."""
    ends = (k + 1 for k, drawing in enumerate(drawings[:9]) if np.array_equal(drawing.cells, _EXAMPLE))
    return drawings[next(ends, 0) :]


def _are_first_iterations(fractal: Fractal, small: list[Drawing], large: list[Drawing]) -> bool:
    """Whether each has a label of its own, or they come first, one of each size. Else they are a trace or an echo."""
    labels = [drawing.label for drawing in (small[1:] if small[0].label is None else small)]
    if len(labels) > 1 and None not in labels and len(set(labels)) == len(labels):
        return True
    first_of = {drawn(drawing.cells): drawing for drawing in reversed(small)}
    in_rules = {pattern for rule in fractal.rulebook.rules.values() for pattern in (rule.block, rule.output)}
    echoes_rules = not large and len(first_of) > 1 and first_of.keys() <= in_rules - {fractal.start}
    if echoes_rules or len(small) == _MOST_SMALL_GRIDS:
        return False
    leading = [drawing for drawing in first_of.values() if not large or drawing.line < large[0].line]
    sides = {side for drawing in leading if (side := max(drawing.cells.shape)) >= fractal.side(0)}
    return len(sides) == len({drawing.line for drawing in leading}) == len(first_of)


def _nearest(sides: list[int], cells: int) -> int:
    """The iteration with about so many cells."""
    return min(DRAWABLE, key=lambda n: abs(log(sides[n] ** 2 / cells)))


class _GridPlacer:
    """Places each grid by its side, if that is right, and else by the grid before it."""

    def __init__(self, fractal: Fractal, drawings: list[Drawing]) -> None:
        self._fractal, self._drawings = fractal, drawings
        self._sides = [fractal.side(n) for n in DRAWABLE]
        self._placed: list[tuple[Drawing, int]] = []

    def results(self, last_line: int) -> Iterator[Result | UnreadLine]:
        for k, drawing in enumerate(self._drawings):
            (height, width), following = drawing.cells.shape, next(iter(self._drawings[k + 1 : k + 2]), None)
            # A log copied from a terminal may begin or end in the middle of a grid.
            is_at_an_end = k == 0 or (following is None and drawing.line > last_line)
            if len(self._drawings) > 1 and is_at_an_end and height < width and width in self._sides:
                yield UnreadLine(drawing.line, "This grid may be cut off, and was not checked.")
                continue
            n = min(self._iteration_of(k, following), DRAWABLE[-2])
            self._placed.append((drawing, n))
            is_sure = self._has_side_of(drawing, n) and not self._may_be_a_block(drawing, n, following)
            yield Result(n, drawing.line, drawing.cells, ragged=drawing.ragged, may_be_chatter=not is_sure)

    def _iteration_of(self, k: int, following: Drawing | None) -> int:
        drawing, is_one_of_few = self._drawings[k], len(self._drawings) < 3
        cells, label, by_size = drawing.cells, drawing.label, _nearest(self._sides, drawing.cells.size)
        if repeated := [n for other, n in self._placed[: DRAWABLE.stop] if np.array_equal(other.cells, cells)]:
            # Twice the same grid is an “after” and the next “before”. Three times, the program makes no headway.
            nearby = self._drawings[max(k - 2, 0) : k + 2]
            is_stuck = by_size < 5 and sum(np.array_equal(other.cells, cells) for other in nearby) > 2
            return self._placed[-1][1] + 1 if is_stuck else repeated[0]
        if not self._placed and label == 1 and following and following.cells.size <= cells.size:
            return 1  # the grids do not grow, so their size tells nothing
        if Result(by_size, cells=cells).is_right(self._fractal):
            is_one_off = label in CLASSIC_ITERATIONS and abs(label - by_size) == 1
            return label if label and is_one_off and is_one_of_few else by_size
        has_right_side = self._has_side_of(drawing, by_size)
        if self._placed:
            before, previous = self._placed[-1]
            if label is not None and before.label is not None and label > before.label:
                return previous + label - before.label
            if cells.size < 9 * before.cells.size and not (is_one_of_few and has_right_side):
                return previous + 1
        return by_size if has_right_side else label or max(by_size, 1)

    def _has_side_of(self, drawing: Drawing, n: int) -> bool:
        return drawing.cells.shape == (self._sides[n],) * 2 and not drawing.ragged

    def _may_be_a_block(self, drawing: Drawing, n: int, following: Drawing | None) -> bool:
        """A small one may, unless it has a label or the next iteration follows it."""
        if drawing.label is not None or len(drawing.cells) > _LARGEST_OUTPUT:
            return False
        leads_on = following is not None and len(following.cells) == self._sides[n + 1]
        return not leads_on or drawn(drawing.cells) in orientations(self._fractal.start)


def _as_blocks(fractal: Fractal, small: list[Drawing], *, has_grids: bool) -> Iterator[Result | UnreadLine]:
    """A square number of equal blocks in a row may be a grid that is kept as blocks."""
    sides, squares, last_read = [fractal.side(n) for n in DRAWABLE], list(_squares_of(small)), 0
    # A program that never joins its outputs has ever more of them, and not as many as a right one.
    joined_sides = [len(cells) for blocks, cells in squares if len(blocks) > 1]
    grows = len(joined_sides) > 2 and all(a < b <= 1.5 * a for a, b in pairwise(joined_sides))
    is_unjoined = grows and not has_grids and not set(joined_sides) <= set(sides)
    for k, (blocks, cells) in enumerate(squares if has_grids or joined_sides else ()):
        n, pieces = _nearest(sides, cells.size * 5 // 4), len(blocks) if is_unjoined else 1
        result = Result(n, blocks[0].line, cells, pieces=pieces, may_be_chatter=True)
        if pieces > 1 or ((len(blocks) > 1 or k < 2) and result.is_right(fractal)):
            last_read = blocks[-1].line
            yield result
    if small[-1].line > last_read:
        yield UnreadLine(small[-1].line, "These blocks were not read as a grid.")


def _squares_of(small: list[Drawing]) -> Iterator[tuple[list[Drawing], Cells]]:
    """Each run of equal blocks that can be joined into a square, with that square."""
    for (height, width), same in groupby(small, lambda drawing: drawing.cells.shape):
        blocks = list(same)
        across = isqrt(len(blocks))
        if across**2 == len(blocks) and height == width:
            yield blocks, join(np.array([block.cells for block in blocks]).reshape(across, across, width, width))
