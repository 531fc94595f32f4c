"""Explains a cell: the block, rule and orientation that wrote it, and the blocks before and after."""

from collections import Counter
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from core.fractal.engine.fractal import MAX_VIEWED, Fractal
from core.fractal.rules.blocks import ORIENTATIONS, SHAPE_OF, SHAPES, orientations
from core.fractal.rules.patterns import side_of, to_pattern
from core.fractal.rules.rulebook import Rule, Rulebook
from core.fractal.rules.stepping import block_side

LARGEST_WATCHED_SIDE = 18


class Match(NamedTuple):
    rule: Rule
    orientation: int  # index into ORIENTATIONS: what turns the block into the rule's input

    def __str__(self) -> str:
        return f"line {self.rule.line}, {ORIENTATIONS[self.orientation]}"


@dataclass(frozen=True)
class Origin:
    """One replacement: a block of the iteration before became an output in this one."""

    iteration: int
    column: int  # in blocks, so the same before and after
    row: int
    block: str
    match: Match

    @property
    def output_side(self) -> int:
        return side_of(self.block) + 1

    @property
    def corner(self) -> tuple[int, int]:
        """The output's top left cell."""
        return self.column * self.output_side, self.row * self.output_side


class RuleUse(NamedTuple):
    block: str
    rule: Rule | None
    firings: int


def look_up(rulebook: Rulebook, block: str) -> Match | None:
    rule = rulebook.rule_for(block)
    return rule and Match(rule, orientations(block).index(rule.block))


def origin_of(fractal: Fractal, iteration: int, x: int, y: int) -> Origin | None:
    """None at iteration 0, whose cells no rule wrote."""
    fractal.check_region(iteration, x, y, 1, 1)
    if iteration == 0:
        return None
    written = _side_read_by(fractal, iteration) + 1
    return _origin(fractal, iteration, x // written, y // written)


def replacements(fractal: Fractal, iteration: int) -> list[Origin]:
    """All that wrote a small iteration, in reading order."""
    across = range(fractal.side(iteration - 1) // _side_read_by(fractal, iteration))
    return _origins(fractal, iteration, across, across)


def watchable_steps(fractal: Fractal) -> list[int]:
    """The iterations that are small enough to watch becoming the next."""
    return [n for n in range(8) if fractal.side(n) <= LARGEST_WATCHED_SIDE and fractal.reaches(n + 1)]


def parents(fractal: Fractal, origin: Origin) -> list[Origin]:
    """The replacements that wrote the block: up to four, as cuts do not line up from one iteration to the next."""
    if origin.iteration == 1:
        return []
    side, written = side_of(origin.block), _side_read_by(fractal, origin.iteration - 1) + 1
    columns, rows = (_spanned(index * side, side, written) for index in (origin.column, origin.row))
    return _origins(fractal, origin.iteration - 1, columns, rows)


def children(fractal: Fractal, origin: Origin) -> list[Origin]:
    """The replacements of the next iteration that read part of the output."""
    iteration = origin.iteration + 1
    if iteration > MAX_VIEWED or not fractal.reaches(iteration):
        return []
    columns, rows = (_spanned(first, origin.output_side, _side_read_by(fractal, iteration)) for first in origin.corner)
    return _origins(fractal, iteration, columns, rows)


def firings(fractal: Fractal, iteration: int) -> Counter[int]:
    """By shape, how many blocks of this iteration each rule wrote."""
    tiling = fractal.tiling(iteration)
    fired: Counter[int] = Counter()
    if tiling.writers is not None:
        for writers, times in zip(tiling.writers, tiling.substitution.tally(tiling.level), strict=True):
            for shape, blocks in zip(*np.unique(writers, return_counts=True), strict=True):
                fired[int(shape)] += int(times) * int(blocks)
    return +fired


def rules_fired(fractal: Fractal, iteration: int) -> list[int]:
    """The shapes whose rules wrote the iteration, in the order of their lines."""
    fired = firings(fractal, iteration)
    return [shape for shape in fractal.rulebook.rules if shape in fired]


def rule_uses(fractal: Fractal, iteration: int) -> list[RuleUse]:
    """Every rule in the order of its lines, then every block without one, led by a block that is needed."""
    fired = firings(fractal, iteration) if fractal.reaches(iteration) else Counter()
    rules = fractal.rulebook.rules
    missing = [block for block in SHAPES if SHAPE_OF[block] not in rules]
    if fractal.gap:
        missing.remove(SHAPES[SHAPE_OF[fractal.gap.block]])
        missing.insert(0, fractal.gap.block)
    uses = [RuleUse(rule.block, rule, fired[shape]) for shape, rule in rules.items()]
    return uses + [RuleUse(block, None, 0) for block in missing]


def _origins(fractal: Fractal, iteration: int, columns: range, rows: range) -> list[Origin]:
    return [_origin(fractal, iteration, column, row) for row in rows for column in columns]


def _origin(fractal: Fractal, iteration: int, column: int, row: int) -> Origin:
    side = _side_read_by(fractal, iteration)
    block = to_pattern(fractal.region(iteration - 1, column * side, row * side, side, side))
    match = look_up(fractal.rulebook, block)
    assert match is not None
    return Origin(iteration, column, row, block, match)


def _side_read_by(fractal: Fractal, iteration: int) -> int:
    return block_side(fractal.side(iteration - 1))


def _spanned(first: int, length: int, side: int) -> range:
    """The blocks of a given side that a run of cells touches."""
    return range(first // side, (first + length - 1) // side + 1)
