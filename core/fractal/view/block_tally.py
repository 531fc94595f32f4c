"""The kinds of 3×3 block that an iteration has grown from, and how many there are of each.

Every third iteration has an odd side and is cut into 3×3 blocks. Each of those grows to 4×4, 6×6 and then nine
blocks, whatever its neighbours are. So a tally of the blocks gives both the count and the next tally.
"""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.fractal.engine.fractal import CLASSIC_ITERATIONS, Fractal
from core.fractal.rules.blocks import SMALL_SHAPES
from core.fractal.rules.patterns import to_cells, to_pattern
from core.fractal.rules.stepping import codes_of, cut
from core.fractal.view.camera import Region

_SAME_DENSITY = 1e-12
_TABLE_COLUMNS = CLASSIC_ITERATIONS[-1] // 3 + 1


class BlockKind(NamedTuple):
    """All the blocks with the same cells."""

    name: str  # a letter for an output of a 2×2 rule, and S or a number for a block that only the first grid has
    times: int
    stages: tuple[str, ...]  # the block, and what it is one and two iterations later, as far as the rules go
    offspring: tuple[str, ...]  # the names of the nine that it becomes, in reading order; none if a rule is missing

    @property
    def block(self) -> str:
        return self.stages[0]

    @property
    def cells(self) -> list[int]:
        """How many are on at each stage."""
        return [stage.count("#") for stage in self.stages]


@dataclass(frozen=True)
class BlockTally:
    cut_at: int  # the iteration whose blocks these are: the one asked for, or one of the two before it
    kinds: list[BlockKind]  # with those that come later, so that the list keeps still from one iteration to the next

    def parents_of(self, name: str) -> list[tuple[int, BlockKind]]:
        """The kinds that grow into this one, each with how many of its nine do."""
        return [(many, kind) for kind in self.kinds if (many := kind.offspring.count(name))]

    def recurrence(self, name: str) -> str:
        """`B at 6 = 2A + 5B`"""
        terms = [
            kind.name if many == 1 else f"{many}{'×' * kind.name.isdigit()}{kind.name}"
            for many, kind in self.parents_of(name)
        ]
        return f"{name} at {self.cut_at + 3:,} = {' + '.join(terms) or 0}"


class LetteredBlocks(NamedTuple):
    """The 3×3 blocks that a region has grown from."""

    x: int  # the first one's top left cell, which may lie before the region
    y: int
    span: int  # the side that each has grown to
    names: list[list[str]]  # [row][column]


def block_tally(fractal: Fractal, iteration: int) -> BlockTally | None:
    """None while the side has never been odd."""
    fractal.tiling(iteration)
    if iteration < fractal.first_odd:
        return None
    level, phase = divmod(iteration - fractal.first_odd, 3)
    cut_at, substitution = iteration - phase, fractal.substitution
    blocks = [to_pattern(cells) for cells in fractal.symbols]
    times: Counter[str] = Counter()
    for block, many in zip(blocks, substitution.tally(level), strict=True):
        times[block] += int(many)

    levels = [k for k in range(1, SMALL_SHAPES + 1) if fractal.reaches(fractal.first_odd + 3 * k)]
    recurring = dict.fromkeys(blocks[symbol] for symbol in np.flatnonzero(sum(map(substitution.tally, levels))))
    others = [block for block in +times if block not in recurring]
    names = dict(zip(recurring, "ABCDEF", strict=False))
    names |= {block: str(k) if len(others) > 1 else "S" for k, block in enumerate(others, 1)}

    grown = [fractal.symbols, *(fractal.tiling(cut_at + k).cells for k in (1, 2) if fractal.reaches(cut_at + k))]
    kinds = []
    for block in [*others, *recurring]:
        symbol = blocks.index(block, SMALL_SHAPES if block in others else 0)
        # The rules for a block that is not there now may be the missing ones.
        known = bool(times[block]) or not fractal.gap
        children = substitution.children[symbol].ravel() if known and fractal.reaches(cut_at + 3) else ()
        offspring = tuple(names[blocks[child]] for child in children)
        stages = tuple(to_pattern(cells[symbol]) for cells in grown) if known else (block,)
        kinds.append(BlockKind(names[block], times[block], stages, offspring))
    return BlockTally(cut_at, kinds)


def first_tallies(fractal: Fractal) -> list[BlockTally]:
    """At 0, 3, …, 18 for the usual start, or as far as the rules go."""
    iterations = range(fractal.first_odd, fractal.first_odd + 3 * _TABLE_COLUMNS, 3)
    return [found for n in iterations if fractal.reaches(n) and (found := block_tally(fractal, n))]


def block_span(fractal: Fractal, iteration: int) -> int:
    """The side that each block of the last tally has grown to."""
    return (3, 4, 6)[(iteration - fractal.first_odd) % 3]


def lettered_blocks(fractal: Fractal, iteration: int, tally: BlockTally, region: Region) -> LetteredBlocks:
    span, (x, y, width, height) = block_span(fractal, iteration), region
    left, top, right, bottom = x // span, y // span, -(-(x + width) // span), -(-(y + height) // span)
    cells = fractal.region(tally.cut_at, 3 * left, 3 * top, 3 * (right - left), 3 * (bottom - top))
    blocks = cells.reshape(bottom - top, 3, right - left, 3).swapaxes(1, 2)
    name_of = {int(codes_of(to_cells(kind.block))): kind.name for kind in tally.kinds}
    return LetteredBlocks(
        left * span, top * span, span, [[name_of[code] for code in row] for row in codes_of(blocks).tolist()]
    )


def cells_grown_from(fractal: Fractal, iteration: int, block: str) -> NDArray[np.bool_] | None:
    """[symbol, y, x]: which cells of the iteration's tiling belong to one kind of block."""
    if iteration < fractal.first_odd:
        return None
    cells = fractal.tiling(iteration).cells
    blocks = fractal.symbols[:, None, None] if (iteration - fractal.first_odd) % 3 else cut(cells, 3)
    same: NDArray[np.bool_] = (blocks == to_cells(block)).all(axis=(-2, -1))
    span = cells.shape[-1] // same.shape[-1]
    return same.repeat(span, axis=1).repeat(span, axis=2)


def limiting_density(fractal: Fractal, iteration: int) -> float | None:
    """What the density tends to over this iteration and every third after it, unless it swings or a rule is missing."""
    if fractal.gap:
        return None
    cells = fractal.tiling(fractal.first_odd + 1 + (iteration - fractal.first_odd - 1) % 3).cells
    densities = fractal.substitution.limiting_shares @ cells[:SMALL_SHAPES].mean(axis=(1, 2))
    return float(densities[0]) if np.ptp(densities) < _SAME_DENSITY else None
