"""The symmetry of a rulebook, and edits that keep it.

If the output of every rule in use looks the same in some orientation, then so does all that grows from a block.
A 4×4 output need not be symmetric itself: it is enough that the nine blocks which it leads to are. Then every third
iteration is symmetric.
"""

from collections.abc import Iterable, Iterator
from functools import cache

import numpy as np
from numpy.typing import NDArray

from core.fractal.rules.blocks import ORIENTATIONS, SMALL_SHAPES
from core.fractal.rules.editing import with_output
from core.fractal.rules.patterns import side_of, to_cells, to_pattern, toggled
from core.fractal.rules.rulebook import Rule, Rulebook
from core.fractal.rules.stepping import Outputs, cut, join, match, turned

# The orientations, as indices into ORIENTATIONS, that leave a pattern as it is.
Symmetry = frozenset[int]

FULL = frozenset(range(len(ORIENTATIONS)))
NO_SYMMETRY = frozenset({0})


def symmetry_of(pattern: str) -> Symmetry:
    return _symmetry_of_array(to_cells(pattern))


def output_symmetries(rulebook: Rulebook, rules: Iterable[Rule]) -> Iterator[tuple[Rule, Symmetry]]:
    """Of what grows from each rule's output."""
    outputs = Outputs(rulebook)
    for rule in rules:
        cells = to_cells(rule.output)
        yield rule, _symmetry_of_array(match(cut(outputs.step(cells)[0], 2)) if len(cells) == 4 else cells)


def rulebook_symmetry(rulebook: Rulebook) -> Symmetry:
    return FULL.intersection(*(symmetry for _, symmetry in output_symmetries(rulebook, _rules_in_use(rulebook))))


@cache
def orbits(symmetry: Symmetry, side: int) -> NDArray[np.intp]:
    """Numbers a square's cells so that those which the symmetry exchanges are equal."""
    return np.unique(_places(side)[list(symmetry)].min(axis=0), return_inverse=True)[1].reshape(side, side)


def toggled_with_images(pattern: str, x: int, y: int, symmetry: Symmetry) -> str:
    """The cell is toggled, and those that the symmetry exchanges with it are made the same."""
    cells, orbit = to_cells(pattern), orbits(symmetry, side_of(pattern))
    return to_pattern(np.where(orbit == orbit[y, x], 1 - cells[y, x], cells))


def with_toggled_output(rulebook: Rulebook, rule: Rule, x: int, y: int, symmetry: Symmetry) -> Rulebook:
    """Other outputs that would break the symmetry after this edit, as one newly in use may, are given it too."""
    if symmetry <= symmetry_of(rule.output) or side_of(rule.output) == 3:
        output = toggled_with_images(rule.output, x, y, symmetry)
    else:
        output = _with_quarter_copied(toggled(rule.output, x, y), x // 2, y // 2, symmetry)
    rulebook = with_output(rulebook, rule.block, output)
    while odd := _first_without(rulebook, symmetry):
        cells, orbit = to_cells(odd.output), orbits(symmetry, side_of(odd.output))
        first_of_each = cells.ravel()[np.unique(orbit, return_index=True)[1]]
        rulebook = with_output(rulebook, odd.block, to_pattern(first_of_each[orbit]))
    return rulebook


def _first_without(rulebook: Rulebook, symmetry: Symmetry) -> Rule | None:
    """The 3×3 outputs first: a 4×4 one that is symmetric still leads to blocks that are not, until those are."""
    rules = sorted(_rules_in_use(rulebook), key=lambda rule: len(rule.output))
    return next((rule for rule, has in output_symmetries(rulebook, rules) if symmetry - has), None)


def _symmetry_of_array(square: NDArray) -> Symmetry:
    return frozenset(np.flatnonzero((square.take(_places(len(square))) == square).all(axis=(1, 2))).tolist())


@cache
def _places(side: int) -> NDArray[np.intp]:
    """[orientation, y, x]: a square's cells, numbered in reading order and then turned."""
    return np.array([turned(np.arange(side * side).reshape(side, side), k) for k in sorted(FULL)])


def _with_quarter_copied(output: str, column: int, row: int, symmetry: Symmetry) -> str:
    cells = to_cells(output)
    quarters, own = cut(cells, 2).copy(), np.arange(4).reshape(2, 2) == 2 * row + column
    # The quarter as it stands comes last, since another orientation may leave it in its place.
    for k in sorted(symmetry, reverse=True):
        quarters[turned(own, k)] = cut(turned(cells, k), 2)[turned(own, k)]
    return to_pattern(join(quarters))


def _rules_in_use(rulebook: Rulebook) -> list[Rule]:
    """At any iteration."""
    outputs, grid, used = Outputs(rulebook), to_cells(rulebook.start), set()
    while len(grid) % 2 == 0:
        grid, shapes = outputs.step(grid)
        used.update(np.unique(shapes).tolist())
    blocks = cut(grid, 3)
    # Three iterations on, all blocks are outputs of the 2×2 rules. Each round meets a new one, or none ever will.
    for _ in range(SMALL_SHAPES + 1):
        for _ in range(3):
            blocks, shapes = outputs.step(blocks)
            used.update(np.unique(shapes).tolist())
        blocks = outputs.small[np.unique(shapes)]
    return [rule for shape, rule in rulebook.rules.items() if shape in used]
