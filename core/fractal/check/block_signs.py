"""The signs in a step's blocks. Each must hold for all the wrong ones, and the grid before must be right."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from core.fractal.check.signs import TRY_ALL_ORIENTATIONS, Sign, ways_to_match
from core.fractal.check.step import drawn
from core.fractal.engine.fractal import Fractal
from core.fractal.rules.blocks import ORIENTATIONS, SHAPE_OF, all_blocks
from core.fractal.rules.patterns import Cells, to_cells
from core.fractal.rules.stepping import block_side, codes_of, cut, turned


class WrongStep:
    """Blocks, right outputs and the program's outputs, each as [block row, block column, y, x]."""

    def __init__(self, fractal: Fractal, n: int, grid: Cells, *, start_seen: bool) -> None:
        self._rulebook, self._grid, self._right_grid = fractal.rulebook, grid, fractal.grid(n)
        self._may_be_start = n == 1 and not start_seen
        self._side = side = block_side(fractal.side(n - 1))
        self._blocks = cut(fractal.grid(n - 1), side)
        self._right, self._theirs = cut(self._right_grid, side + 1), cut(grid, side + 1)
        self._right_codes, self._their_codes = codes_of(self._right), codes_of(self._theirs & 1)
        self._wrong = (self._right != self._theirs).any(axis=(2, 3))
        # One of each kind of wrong replacement stands for all, so a large step takes no longer to read.
        kinds = codes_of(self._blocks)[self._wrong].astype(np.uint32) << 16 | self._their_codes[self._wrong]
        rows, columns = np.nonzero(self._wrong)
        firsts = np.sort(np.unique(kinds, return_index=True)[1])
        self._kinds = rows[firsts], columns[firsts]

    def signs(self) -> Iterator[Sign]:
        """The most telling first. The last few hold by chance too often to be named beside another."""
        telling = [self._blank(), self._rearranged(), self._turned(), self._overlapping(), self._other_rule()]
        telling += [self._kept(), self._cut_short(), self._other_cut()]
        yield from filter(None, telling if any(telling) else [self._scrambled() or self._cells_changed()])

    def _each(self, outputs: Cells) -> Cells:
        return outputs[self._kinds]

    def _untried(self) -> str:
        """What sets the wrong blocks apart from the right ones, if it is the orientation that they need."""
        ways = [ways_to_match(self._rulebook, drawn(block)) for block in self._each(self._blocks)[:512]]
        if all(way[0] >= 4 for way in ways):
            return f"Only a mirror image matches here. {TRY_ALL_ORIENTATIONS}"
        return (
            f"Only a turn or a mirror image matches here. {TRY_ALL_ORIENTATIONS}" if all(way[0] for way in ways) else ""
        )

    def _depends_on_place(self) -> bool:
        """Whether one block gets different outputs in different places, which no fault in matching would do."""
        blocks = codes_of(self._blocks).astype(np.uint32)
        return len(np.unique(blocks << 16 | self._their_codes)) > len(np.unique(blocks))

    def _blank(self) -> Sign | None:
        if (self._each(self._theirs) == 1).any():
            return None
        rows, columns = np.nonzero(self._wrong)
        last = len(self._wrong) - 1
        edges = [(rows == last) | (columns == last), (rows == 0) | (columns == 0), rows != columns]
        untried = self._untried()
        advice = f"Look for a block that finds no rule and is passed over. {untried}"
        if last and (not untried or self._wrong.sum() > last) and any(edge.all() for edge in edges):
            advice = (
                "Check that the loops reach every row and column of blocks, and that each output gets its own place."
            )
            advice += f" Or they found no rule. {untried}" if untried else ""
        elif not untried:
            advice = "Look for an output that is never written to the new grid, or for a rule that was not read."
        if not self._grid.any():
            advice += " All of it is blank, as it also is when one list serves as every row."
        return Sign("blank-output", f"{self._which()} left blank.", advice)

    def _turned(self) -> Sign | None:
        right, theirs = self._each(self._right), self._each(self._theirs)
        fits = np.array([(turned(right, k) == theirs).all(axis=(1, 2)) for k in range(8)])
        if not fits.any(axis=0).all():
            return None
        always = [k for k in range(8) if (turned(self._right, k) == self._theirs).all()]
        how = ORIENTATIONS[always[0]] if always else "turned or mirrored"
        advice = "Only the block is turned to find its rule: the output is written as it stands in the rulebook."
        if always:
            advice += " Look for an output that is turned with its block, or for x and y swapped or reversed."
        return Sign("turned-output", f"{self._which()} the right output, {how}.", advice)

    def _rearranged(self) -> Sign | None:
        right, theirs = self._right_codes, self._their_codes
        moved = theirs[self._wrong & (theirs != 0)]
        if not (moved.size and np.isin(moved, right).all()):
            return None
        if not np.isin(theirs[self._wrong], right).all():
            advice = "Other places are left blank. Look for an offset that is missing where the outputs are written."
        elif (theirs == right.T).all():
            advice = (
                "Rows and columns of blocks have changed places. Look for two indices swapped in the cut or the join."
            )
        elif (np.sort(theirs, axis=None) == np.sort(right, axis=None)).all():
            advice = "Check that the outputs are joined in the order in which the blocks were cut."
        elif (theirs == theirs[0]).all() or (theirs[:, 0] == theirs.T).all():
            advice = "The same outputs repeat along the grid. Look for an index or a buffer that is not moved on."
        elif self._depends_on_place():
            advice = "Look at the index by which a block is cut, or its output is fetched and placed."
        else:
            return None
        return Sign("misplaced-output", "The outputs are right ones, but in the wrong places.", advice)

    def _other_rule(self) -> Sign | None:
        writers = {rule.output: rule for rule in self._rulebook.rules.values()}
        theirs = self._each(self._theirs)
        if not all(drawn(output) in writers for output in theirs):
            return self._larger_rule()
        blocks = [drawn(block) for block in self._each(self._blocks)]
        others = [writers[drawn(output)] for output in theirs]
        own = self._rulebook.rules[SHAPE_OF[blocks[0]]]
        advice = (
            "Either the block is cut from the wrong cells, or it is matched wrongly. Print each block as it is cut."
        )
        if self._depends_on_place():
            advice = "Equal blocks get different outputs, so look at the cut and the join rather than at the matching."
        elif all(block.count("#") == other.block.count("#") for block, other in zip(blocks, others, strict=True)):
            advice = (
                "The two rules' blocks have equally many cells on. Look for a faulty turn or mirror, "
                "a match that compares less than every cell, or a cut that takes the cells in the wrong order."
            )
        if self._may_be_start:
            advice += f" It would also be right for the start “{others[0].block}”: check yours."
        first = f"“{blocks[0]}”, for one, got line {others[0].line}, not line {own.line}."
        return Sign("other-rule", f"{self._which()} the output of another rule. {first}", advice)

    def _larger_rule(self) -> Sign | None:
        """As a binary number, a 2×2 block is also a 3×3 one."""
        if self._side == 3:
            return None
        rules = [self._rulebook.rule_for(all_blocks(3)[code]) for code in codes_of(self._each(self._blocks))[:16]]
        for rule, theirs in zip(rules, self._each(self._theirs), strict=False):
            if rule is None or (to_cells(rule.output)[:3, :3] != theirs).any():
                return None
        seen = (
            f"{self._which()} part of the output of a rule for 3×3 blocks, such as line {rules[0] and rules[0].line}."
        )
        return Sign("other-rule", seen, "Keep the rules for 2×2 and for 3×3 apart: as numbers their keys collide.")

    def _overlapping(self) -> Sign | None:
        """Outputs written as far apart as the blocks were, or one cell apart, leave the far edges untouched."""
        across, output = len(self._wrong), self._side + 1
        for stride in (self._side, 1) if 1 < across <= 100 else ():
            for order, kept in ((1, 0), (-1, 0), (1, 1)):  # a set of cells keeps those that were on
                laid = np.zeros_like(self._grid)
                for row, column in list(np.ndindex(across, across))[::order]:
                    place = laid[row * stride :, column * stride :][:output, :output]
                    place[:] = place & kept | self._right[row, column]
                if (laid == self._grid & 1).all():
                    seen = f"The outputs are written {stride} apart, so they overlap and leave the far edges blank."
                    return Sign("overlapping-outputs", seen, f"In the new grid they are {output} cells apart.")
        return None

    def _kept(self) -> Sign | None:
        theirs, side = self._each(self._theirs) & 1, self._side
        padded = [np.pad(turned(self._each(self._blocks), k), ((0, 0), (0, 1), (0, 1))) for k in range(8)]
        if not (theirs.any() and (theirs == padded).all(axis=(2, 3)).any(axis=0).all()):
            return None
        advice = (
            f"Look for a block that finds no rule and is kept, or a rule's input used as its output. {self._untried()}"
        )
        return Sign("block-kept", f"{self._which()} the {side}×{side} block itself, not its output.", advice.strip())

    def _cut_short(self) -> Sign | None:
        theirs = self._each(self._theirs)
        differs: NDArray[np.bool_] = theirs != self._each(self._right)
        for edge, at, inside in (("last", -1, np.s_[:, :-1, :-1]), ("first", 0, np.s_[:, 1:, 1:])):
            bare = ((self._theirs.take(at, axis) != 1).all() for axis in (2, 3))  # in the right outputs too
            if theirs.any() and not differs[inside].any() and not (theirs[differs] == 1).any() and any(bare):
                advice = f"An output has side {self._side + 1}. Check the bounds of the loops that read and copy it."
                return Sign(
                    "clipped-output", f"Cells are missing from the {edge} row or column of the outputs.", advice
                )
        return None

    def _other_cut(self) -> Sign | None:
        """A side of 9 grows to 12 by either cut, if the odd row and column are dropped."""
        small = [codes_of(to_cells(rule.output)) for rule in self._rulebook.rules.values() if len(rule.block) == 5]
        if self._side == 2 or len(self._grid) % 3 or not np.isin(codes_of(cut(self._grid & 1, 3)), small).all():
            return None
        return Sign(
            "wrong-cut", "The grid is made of outputs for 2×2 blocks.", "A side that is odd is cut into 3×3 blocks."
        )

    def _scrambled(self) -> Sign | None:
        if np.count_nonzero(self._grid == 1) != np.count_nonzero(self._right_grid):
            return None
        advice = "The right rules seem to be found. Look at the order in which the outputs' rows and cells are written."
        return Sign("scrambled-cells", "The right number of cells is on, but in other places.", advice)

    def _cells_changed(self) -> Sign | None:
        theirs, right = self._each(self._theirs) == 1, self._each(self._right) == 1
        if (theirs >= right).all():
            advice = "Look for cells left over from the grid before, or for several outputs written to one place."
            return Sign("extra-cells", "Every cell that should be on is on, and some more.", advice)
        writers = [to_cells(rule.output) for rule in self._rulebook.rules.values()]
        known = {drawn(turned(output, k)) for output in writers if len(output) == self._side + 1 for k in range(8)}
        if any(drawn(output) in known for output in self._each(self._theirs)[:512]):
            return None
        advice = "Check how a rule's output is read from its line, and how it is copied into the new grid."
        return Sign("no-such-output", f"{self._which()} a pattern that no rule writes.", advice)

    def _which(self) -> str:
        """Without their number, which for a blank grid may give a hidden answer away."""
        return "The wrong block is" if self._wrong.sum() == 1 else "Each wrong block is"
