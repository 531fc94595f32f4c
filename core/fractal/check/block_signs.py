"""The signs in a step's blocks. Each must hold for all the wrong ones, and the grid before must be right."""

from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from core.fractal.check.signs import TRY_ALL_ORIENTATIONS, Sign, ways_to_match
from core.fractal.check.step import drawn
from core.fractal.engine.fractal import Fractal
from core.fractal.rules.blocks import ORIENTATIONS, SHAPE_OF, all_blocks
from core.fractal.rules.patterns import Cells, side_of, to_cells
from core.fractal.rules.stepping import block_side, codes_of, cut, turned

_FIRST_MIRRORED = 4  # in ORIENTATIONS
# So that a large step takes no longer to read.
_MOST_KINDS_READ = 512
_MOST_BLOCKS_LAID = 100  # across


def _pairs(blocks: NDArray[np.uint16], outputs: NDArray[np.uint16]) -> NDArray[np.integer]:
    """One number for each pair of codes."""
    return blocks.astype(np.uint32) << 16 | outputs


class WrongStep:
    """Blocks, right outputs and the program's outputs, each as [block row, block column, y, x].

    The program's cells may be 2, for neither on nor off: `& 1` takes those for off.
    """

    def __init__(self, fractal: Fractal, n: int, grid: Cells, *, start_seen: bool) -> None:
        self._rulebook, self._grid, self._right_grid = fractal.rulebook, grid, fractal.grid(n)
        self._may_be_start = n == 1 and not start_seen
        self._side = side = block_side(fractal.side(n - 1))
        self._blocks = cut(fractal.grid(n - 1), side)
        self._right, self._theirs = cut(self._right_grid, side + 1), cut(grid, side + 1)
        self._right_codes, self._their_codes = codes_of(self._right), codes_of(self._theirs & 1)
        self._wrong = codes_of(cut(grid != self._right_grid, side + 1)) > 0
        # One of each kind of wrong replacement stands for all, so a large step takes no longer to read.
        kinds = _pairs(codes_of(self._blocks)[self._wrong], self._their_codes[self._wrong])
        rows, columns = np.nonzero(self._wrong)
        firsts = np.sort(np.unique(kinds, return_index=True)[1])
        self._kinds = rows[firsts], columns[firsts]

    def signs(self) -> Iterator[Sign]:
        """The most telling first. The last two hold by chance too often to be named beside another."""
        telling = [
            self._blank_output(),
            self._misplaced_output(),
            self._turned_output(),
            self._overlapping_outputs(),
            self._other_rule(),
            self._block_kept(),
            self._clipped_output(),
            self._wrong_cut(),
        ]
        yield from filter(None, telling if any(telling) else [self._scrambled_cells() or self._cells_changed()])

    def _wrong_ones(self, blocks: Cells) -> Cells:
        """Those at the wrong places, one for each kind of wrong replacement."""
        return blocks[self._kinds]

    def _untried(self) -> str:
        """What sets the wrong blocks apart from the right ones, if it is the orientation that they need."""
        ways = [
            ways_to_match(self._rulebook, drawn(block)) for block in self._wrong_ones(self._blocks)[:_MOST_KINDS_READ]
        ]
        if all(way[0] >= _FIRST_MIRRORED for way in ways):
            return f"Only a mirror image matches here. {TRY_ALL_ORIENTATIONS}"
        if all(way[0] > 0 for way in ways):
            return f"Only a turn or a mirror image matches here. {TRY_ALL_ORIENTATIONS}"
        return ""

    def _depends_on_place(self) -> bool:
        """Whether one block gets different outputs in different places, which no fault in matching would do."""
        blocks = codes_of(self._blocks)
        return len(np.unique(_pairs(blocks, self._their_codes))) > len(np.unique(blocks))

    def _blank_output(self) -> Sign | None:
        if (self._wrong_ones(self._theirs) == 1).any():
            return None
        untried = self._untried()
        # A few blocks that lack a match may lie along an edge by chance.
        is_whole_row = self._wrong.sum() >= len(self._wrong)
        if self._is_missed_by_a_loop() and (is_whole_row or not untried):
            advice = (
                "Check that the loops reach every row and column of blocks, and that each output gets its own place."
            )
            advice += f" Or they found no rule. {untried}" if untried else ""
        elif untried:
            advice = f"Look for a block that finds no rule and is passed over. {untried}"
        else:
            advice = "Look for an output that is never written to the new grid, or for a rule that was not read."
        if not self._grid.any():
            advice += " All of it is blank, as it also is when one list serves as every row."
        return Sign("blank-output", f"{self._which()} left blank.", advice)

    def _is_missed_by_a_loop(self) -> bool:
        """Whether all wrong blocks lie along the far edges, along the near ones, or off the diagonal."""
        rows, columns = np.nonzero(self._wrong)
        last = len(self._wrong) - 1
        places = (rows == last) | (columns == last), (rows == 0) | (columns == 0), rows != columns
        return last > 0 and any(place.all() for place in places)

    def _turned_output(self) -> Sign | None:
        right, theirs = self._wrong_ones(self._right), self._wrong_ones(self._theirs)
        fits = np.array([(turned(right, k) == theirs).all(axis=(1, 2)) for k in range(8)])
        if not fits.any(axis=0).all():
            return None
        always = [k for k in range(8) if (turned(self._right, k) == self._theirs).all()]
        how = ORIENTATIONS[always[0]] if always else "turned or mirrored"
        advice = "Only the block is turned to find its rule: the output is written as it stands in the rulebook."
        if always:
            advice += " Look for an output that is turned with its block, or for x and y swapped or reversed."
        return Sign("turned-output", f"{self._which()} the right output, {how}.", advice)

    def _misplaced_output(self) -> Sign | None:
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
        theirs = self._wrong_ones(self._theirs)
        if not all(drawn(output) in writers for output in theirs):
            return self._larger_rule()
        blocks = [drawn(block) for block in self._wrong_ones(self._blocks)]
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
        lines = []
        for block, theirs in zip(self._wrong_ones(self._blocks)[:16], self._wrong_ones(self._theirs), strict=False):
            rule = self._rulebook.rule_for(all_blocks(3)[codes_of(block)])
            if rule is None or (to_cells(rule.output)[:3, :3] != theirs).any():
                return None
            lines.append(rule.line)
        seen = f"{self._which()} part of the output of a rule for 3×3 blocks, such as line {lines[0]}."
        return Sign("other-rule", seen, "Keep the rules for 2×2 and for 3×3 apart: as numbers their keys collide.")

    def _overlapping_outputs(self) -> Sign | None:
        """Outputs written as far apart as the blocks were, or one cell apart, leave the far edges untouched."""
        if not 1 < len(self._wrong) <= _MOST_BLOCKS_LAID:
            return None
        for stride in (self._side, 1):
            ways = self._laid(stride), self._laid(stride, backwards=True), self._laid(stride, keeps_on=True)
            if any((laid == self._grid & 1).all() for laid in ways):
                seen = f"The outputs are written {stride} apart, so they overlap and leave the far edges blank."
                return Sign("overlapping-outputs", seen, f"In the new grid they are {self._side + 1} cells apart.")
        return None

    def _laid(self, stride: int, *, backwards: bool = False, keeps_on: bool = False) -> Cells:
        """The right outputs, written over each other. A program with a set of cells keeps those that were on."""
        laid, output = np.zeros_like(self._grid), self._side + 1
        places = list(np.ndindex(self._wrong.shape))
        for row, column in reversed(places) if backwards else places:
            under = laid[row * stride :, column * stride :][:output, :output]
            under[:] = under | self._right[row, column] if keeps_on else self._right[row, column]
        return laid

    def _block_kept(self) -> Sign | None:
        theirs, blocks, side = self._wrong_ones(self._theirs) & 1, self._wrong_ones(self._blocks), self._side
        # [orientation, kind, y, x], with a blank last row and column to give them an output's size.
        padded = [np.pad(turned(blocks, k), ((0, 0), (0, 1), (0, 1))) for k in range(8)]
        is_copy = (theirs == padded).all(axis=(2, 3)).any(axis=0)
        if not (theirs.any() and is_copy.all()):
            return None
        advice = (
            f"Look for a block that finds no rule and is kept, or a rule's input used as its output. {self._untried()}"
        )
        return Sign("block-kept", f"{self._which()} the {side}×{side} block itself, not its output.", advice.strip())

    def _clipped_output(self) -> Sign | None:
        theirs = self._wrong_ones(self._theirs)
        differs: NDArray[np.bool_] = theirs != self._wrong_ones(self._right)
        has_extra_cells = (theirs[differs] == 1).any()
        if has_extra_cells or not theirs.any():
            return None
        for edge, at, inside in (("last", -1, np.s_[:, :-1, :-1]), ("first", 0, np.s_[:, 1:, 1:])):
            # In all of their outputs, the right ones too.
            is_edge_blank = (self._theirs[:, :, at, :] != 1).all() or (self._theirs[:, :, :, at] != 1).all()
            if is_edge_blank and not differs[inside].any():
                seen = f"Cells are missing from the {edge} row or column of the outputs."
                advice = f"An output has side {self._side + 1}. Check the bounds of the loops that read and copy it."
                return Sign("clipped-output", seen, advice)
        return None

    def _wrong_cut(self) -> Sign | None:
        """A side of 9 grows to 12 by either cut, if the odd row and column are dropped."""
        small = [codes_of(to_cells(rule.output)) for rule in self._rulebook.rules.values() if side_of(rule.block) == 2]
        if self._side == 2 or len(self._grid) % 3 or not np.isin(codes_of(cut(self._grid & 1, 3)), small).all():
            return None
        return Sign(
            "wrong-cut", "The grid is made of outputs for 2×2 blocks.", "A side that is odd is cut into 3×3 blocks."
        )

    def _scrambled_cells(self) -> Sign | None:
        if np.count_nonzero(self._grid == 1) != np.count_nonzero(self._right_grid):
            return None
        advice = "The right rules seem to be found. Look at the order in which the outputs' rows and cells are written."
        return Sign("scrambled-cells", "The right number of cells is on, but in other places.", advice)

    def _cells_changed(self) -> Sign | None:
        theirs, right = self._wrong_ones(self._theirs) == 1, self._wrong_ones(self._right) == 1
        if (theirs >= right).all():
            advice = "Look for cells left over from the grid before, or for several outputs written to one place."
            return Sign("extra-cells", "Every cell that should be on is on, and some more.", advice)
        writers = [to_cells(rule.output) for rule in self._rulebook.rules.values()]
        known = {drawn(turned(output, k)) for output in writers if len(output) == self._side + 1 for k in range(8)}
        if any(drawn(output) in known for output in self._wrong_ones(self._theirs)[:_MOST_KINDS_READ]):
            return None
        advice = "Check how a rule's output is read from its line, and how it is copied into the new grid."
        return Sign("no-such-output", f"{self._which()} a pattern that no rule writes.", advice)

    def _which(self) -> str:
        """Without their number, which for a blank grid may give a hidden answer away."""
        return "The wrong block is" if self._wrong.sum() == 1 else "Each wrong block is"
