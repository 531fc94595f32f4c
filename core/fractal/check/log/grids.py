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
from core.fractal.rules.patterns import to_cells
from core.fractal.rules.stepping import join

_LARGEST_OUTPUT = 4
_EXAMPLE = to_cells("##.##./#..#../....../##.##./#..#../......")


def place_grids(fractal: Fractal, drawings: list[Drawing], last_line: int) -> list[Result | UnreadLine]:
    """`last_line` is that of the last number or crash."""
    example = [k + 1 for k, drawing in enumerate(drawings[:9]) if np.array_equal(drawing.cells, _EXAMPLE)]
    drawings = drawings[example[0] :] if example and fractal.rulebook.complete else drawings
    small = [drawing for drawing in drawings if max(drawing.cells.shape) <= _LARGEST_OUTPUT]
    large = [drawing for drawing in drawings if max(drawing.cells.shape) > _LARGEST_OUTPUT]
    if not small or _are_first_iterations(fractal, small[:20], large):
        return [*_placed(fractal, drawings, last_line)]
    return [*_placed(fractal, large, last_line), *_as_blocks(fractal, small, has_grids=bool(large))]


def _are_first_iterations(fractal: Fractal, small: list[Drawing], large: list[Drawing]) -> bool:
    """Whether each has a label of its own, or they come first, one of each size. Else they are a trace or an echo."""
    labels = [d.label for k, d in enumerate(small) if k or d.label is not None]
    first = {drawn(d.cells): d for d in reversed(small)}
    rules = {pattern for rule in fractal.rulebook.rules.values() for pattern in rule[:2]} - {fractal.start}
    is_echo = not large and len(first) > 1 and rules >= {*first}
    sides = {max(d.cells.shape) for d in first.values() if not large or d.line < large[0].line} - {
        *range(fractal.side(0))
    }
    is_one_of_each = len(sides) == len({d.line for d in first.values()}) == len(first) and len(small) < 20
    return (is_one_of_each and not is_echo) or len({*labels} - {None}) == len(labels) > 1


def _nearest(sides: list[int], cells: int) -> int:
    return min(DRAWABLE, key=lambda n: abs(log(sides[n] ** 2 / cells)))


def _placed(fractal: Fractal, drawings: list[Drawing], last_line: int) -> Iterator[Result | UnreadLine]:
    """By its side, if that is right, and else by the grid before it."""
    sides, placed = [fractal.side(n) for n in DRAWABLE], list[tuple[Drawing, int]]()
    for k, drawing in enumerate(drawings):
        (line, cells, _, ragged, label), (height, width) = drawing, drawing.cells.shape
        n, (before, previous) = _nearest(sides, cells.size), placed[-1] if placed else (drawing, -1)
        has_right_side, following = height == width == sides[n] and not ragged, drawings[k + 1 : k + 2]
        # A log copied from a terminal may begin or end in the middle of a grid.
        is_at_end = len(drawings) > 1 and (k == 0 or (not following and line > last_line))
        if is_at_end and height < width in sides:
            yield UnreadLine(line, "This grid may be cut off, and was not checked.")
            continue
        # Twice the same grid is an “after” and the next “before”. Three times, the program makes no headway.
        is_stuck = n < 5 and sum(np.array_equal(d.cells, cells) for d in drawings[max(k - 2, 0) : k + 2]) > 2
        same = [n for d, n in placed[: DRAWABLE.stop] if np.array_equal(d.cells, cells)]
        if is_stuck and same:
            n = previous + 1
        elif same or (not placed and label == 1 and any(d.cells.size <= cells.size for d in following)):
            n = same[0] if same else 1
        elif Result(n, cells=cells).is_right(fractal):
            n = label if label in CLASSIC_ITERATIONS and abs(label - n) == 1 and len(drawings) < 3 else n
        elif placed and label is not None and before.label is not None and label > before.label:
            n = previous + label - before.label
        elif placed and cells.size < 9 * before.cells.size and (len(drawings) > 2 or not has_right_side):
            n = previous + 1
        elif not has_right_side:
            n = label or max(n, 1)
        placed.append((drawing, n := min(n, DRAWABLE[-2])))
        # A small one may be a block, unless the next iteration follows it.
        leads_on = any(len(d.cells) == sides[n + 1] for d in following)
        is_whole = width > _LARGEST_OUTPUT or (leads_on and drawn(cells) not in orientations(fractal.start))
        is_sure = height == width == sides[n] and not ragged and (label is not None or is_whole)
        yield Result(n, line, cells, ragged=ragged, may_be_chatter=not is_sure)


def _as_blocks(fractal: Fractal, small: list[Drawing], *, has_grids: bool) -> Iterator[Result | UnreadLine]:
    """A square number of equal blocks in a row may be a grid that is kept as blocks."""
    sides, squares, last_read = [fractal.side(n) for n in DRAWABLE], [], 0
    for (height, width), same in groupby(small, lambda drawing: drawing.cells.shape):
        if (across := isqrt(len(run := [*same]))) ** 2 == len(run) and height == width:
            squares.append((run, join(np.array([d.cells for d in run]).reshape(across, across, width, width))))
    # A program that never joins its outputs has ever more of them, and not as many as a right one.
    grown = [len(cells) for run, cells in squares if len(run) > 1]
    is_unjoined = len(grown) > 2 and all(a < b <= 1.5 * a for a, b in pairwise(grown)) and not {*grown} <= {*sides}
    for k, (run, cells) in enumerate(squares if has_grids or grown else ()):
        n, pieces = _nearest(sides, cells.size * 5 // 4), len(run) if is_unjoined and not has_grids else 1
        result = Result(n, run[0].line, cells, pieces=pieces, may_be_chatter=True)
        if pieces > 1 or ((len(run) > 1 or k < 2) and result.is_right(fractal)):
            last_read = run[-1].line
            yield result
    yield from [UnreadLine(small[-1].line, "These blocks were not read as a grid.")] * (small[-1].line > last_read)
