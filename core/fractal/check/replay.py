"""Runs an iteration as a wrong program does it: with one of its parts exchanged.

A block's *code* is its cells read as a binary number. One code more than blocks have stands for a blank output.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import Enum, auto
from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from core.fractal.engine.fractal import Fractal
from core.fractal.rules.patterns import Cells, to_cells
from core.fractal.rules.rulebook import Rulebook
from core.fractal.rules.stepping import block_side, codes_of, cut, join, turned

Orientations = tuple[int, ...]  # places in ORIENTATIONS
Codes = NDArray[np.uint16]  # [piece, block row, block column]

ALL_ORIENTATIONS: Orientations = tuple(range(8))


class Unmatched(Enum):
    """What is written for a block that finds no rule."""

    BLANK = auto()
    LAST_OF_THIS_ITERATION = auto()
    LAST_OF_ANY_ITERATION = auto()


class OutputTurn(Enum):
    NONE = auto()
    WITH_THE_RULE = auto()  # as the rule's input was turned, to make the block
    WITH_THE_BLOCK = auto()  # as the block was turned, to match the rule's input


def _join_by_rows(outputs: NDArray) -> NDArray:
    """As `join`, but quicker: it moves a row of an output at a time."""
    return join(outputs.view(f"V{outputs.shape[-1] * outputs.itemsize}")).view(outputs.dtype)


@dataclass(frozen=True)
class FaultyStep:
    """The defaults are right. `cut` and `join` get several grids at once, along the first axis."""

    id: str
    explanation: str
    block_side: Callable[[int], int] = block_side
    cut: Callable[[Cells, int], Cells] = cut
    join: Callable[[Cells], Cells] = _join_by_rows
    mixes_blocks: bool = False  # by these three, so that a 3×3 block no longer grows by itself
    orientations: Orientations = ALL_ORIENTATIONS  # in which each rule is entered; the last one wins
    output_turn: OutputTurn = OutputTurn.NONE
    unmatched: Unmatched = Unmatched.BLANK
    skips_last_row: bool = False
    skips_last_column: bool = False
    skips_a_lone_block: bool = True

    @property
    def cuts_and_joins_right(self) -> bool:
        return not self.mixes_blocks and self.join is _join_by_rows


def replayed_grids(fractal: Fractal, faulty: FaultyStep) -> Iterator[Cells]:
    """From the start on, until a rule is missing."""
    run = _Run(fractal, faulty)
    yield to_cells(fractal.start)
    while (codes := run.choose_outputs()) is not None:
        yield (pieces := run.written(codes))[0]
        run.cut_anew(pieces)


def replayed_counts(fractal: Fractal, faulty: FaultyStep, last: int) -> Iterator[int]:
    """Of iterations 0 to `last`, or until a rule is missing. Wherever it can, it tallies blocks and builds no grid."""
    run = _Run(fractal, faulty)
    yield fractal.start.count("#")
    for steps_left in range(last, 0, -1):
        if (codes := run.choose_outputs()) is None:
            return
        if run.blocks_grow_alone(steps_left):
            codes = run.one_of_each_kind(codes)
        yield run.cells_on(codes)
        if steps_left > 1:
            run.go_on(codes)


def is_worth_replaying(fractal: Fractal, faulty: FaultyStep, last: int) -> bool:
    """Not if, up to that iteration, it does just what a right program does, or the one before it in its family."""
    if not faulty.cuts_and_joins_right or faulty.skips_last_row or faulty.skips_last_column:
        return True
    if faulty.unmatched is Unmatched.LAST_OF_ANY_ITERATION and not _copies_across_iterations(fractal, faulty, last):
        return False
    for side, codes in _blocks_cut(fractal, last).items():
        own = _table(fractal.rulebook, side, faulty.orientations, faulty.output_turn)
        right = _table(fractal.rulebook, side, ALL_ORIENTATIONS, OutputTurn.NONE)
        if not (own.is_matched[codes].all() and (own.outputs[codes] == right.outputs[codes]).all()):
            return True
    return False


@lru_cache(maxsize=1)
def _blocks_cut(fractal: Fractal, last: int) -> dict[int, list[int]]:
    """By side: the codes of the blocks that a right program meets on its way to that iteration."""
    codes: dict[int, list[int]] = {2: [], 3: []}
    for n in range(last):
        blocks = fractal.blocks_of(n)
        codes[blocks.shape[-1]] += codes_of(blocks).tolist()
    return codes


def _copies_across_iterations(fractal: Fractal, faulty: FaultyStep, last: int) -> bool:
    """Only the first block can, and it always lies in the first output of the iteration before."""
    corner, side_before = to_cells(fractal.start), 0
    for n in range(last):
        side = block_side(fractal.side(n))
        table = _table(fractal.rulebook, side, faulty.orientations, faulty.output_turn)
        code = codes_of(corner[:side, :side])
        if side == side_before and not table.is_matched[code]:
            return True
        corner, side_before = table.outputs[code], side
    return False


class _ReplayTable(NamedTuple):
    """By a block's code."""

    outputs: Cells
    cells_on: NDArray[np.uint8]
    is_matched: NDArray[np.bool_]

    @property
    def blank(self) -> int:
        return len(self.outputs) - 1


class _Run:
    """A wrong program under way. Its grid is one piece at first, and later perhaps one piece of each kind."""

    def __init__(self, fractal: Fractal, faulty: FaultyStep) -> None:
        self._rulebook, self._faulty = fractal.rulebook, faulty
        self.cut_anew(to_cells(fractal.start)[None])
        # For each piece: how often it occurs, and whether it lies along an edge where the last blocks are skipped.
        self._times = np.ones(1, np.int64)
        self._at_bottom = np.array([faulty.skips_last_row])
        self._at_right = np.array([faulty.skips_last_column])
        self._is_whole = True
        self._last_code: dict[int, int] = {}  # by the blocks' side, if the step before had it too

    def cut_anew(self, pieces: Cells) -> None:
        self._side = self._faulty.block_side(pieces.shape[-1])
        self._blocks = codes_of(self._faulty.cut(pieces, self._side))

    def choose_outputs(self) -> Codes | None:
        """For each block, the code whose output it gets. None if the rulebook itself lacks a rule."""
        faulty, codes = self._faulty, self._blocks
        if not self._rulebook.complete:
            has_rule = _table(self._rulebook, self._side, ALL_ORIENTATIONS, OutputTurn.NONE).is_matched
            if not has_rule[codes].all():
                return None
        if faulty.unmatched is not Unmatched.BLANK:
            codes = self._repeating_the_last(codes)
        skips = faulty.skips_last_row or faulty.skips_last_column
        if skips and (faulty.skips_a_lone_block or not (self._is_whole and codes.size == 1)):
            codes[self._at_bottom, -1, :] = codes[self._at_right, :, -1] = self._table_for(self._side).blank
        return codes

    def blocks_grow_alone(self, steps_left: int) -> bool:
        if self._side == 2 or self._faulty.mixes_blocks:
            return False
        # A block without a match copies a neighbour, but the next two steps have only 2×2 blocks.
        no_more_copying = steps_left <= 3 and self._table_for(2).is_matched[:-1].all()
        return self._faulty.unmatched is Unmatched.BLANK or bool(no_more_copying)

    def one_of_each_kind(self, codes: Codes) -> Codes:
        """Makes a piece of each block. Those with one code, and along the same skipped edges, are one kind."""
        code_count = self._table_for(self._side).blank + 1
        kinds = codes.astype(np.intp)
        kinds[self._at_bottom, -1, :] += code_count
        kinds[self._at_right, :, -1] += 2 * code_count
        tally = np.bincount(kinds.ravel(), self._times.repeat(codes[0].size))
        present = np.flatnonzero(tally)
        edges, kept = np.divmod(present, code_count)
        self._times, self._at_bottom, self._at_right = tally[present].astype(np.int64), edges % 2 == 1, edges >= 2
        self._is_whole = False
        return kept.astype(np.uint16)[:, None, None]

    def cells_on(self, codes: Codes) -> int:
        return int(self._times @ self._table_for(self._side).cells_on.take(codes).sum(axis=(1, 2), dtype=np.uint32))

    def written(self, codes: Codes) -> Cells:
        return self._faulty.join(self._table_for(self._side).outputs.take(codes, axis=0))

    def go_on(self, codes: Codes) -> None:
        """As `cut_anew` of what is `written`. Where it can, it goes from codes to codes, which is far quicker."""
        if not self._faulty.cuts_and_joins_right:
            self.cut_anew(self.written(codes))
            return
        faulty, side = self._faulty, self._side
        self._side = block_side(codes.shape[-1] * (side + 1))
        shares = _shares_of_blocks(self._rulebook, side, faulty.orientations, faulty.output_turn, self._side)
        across = len(shares)
        parts = (shares[y, x].take(codes[:, y::across, x::across], axis=0) for y, x in np.ndindex(across, across))
        self._blocks = _join_by_rows(reduce(np.bitwise_or, parts))

    def _table_for(self, side: int) -> _ReplayTable:
        return _table(self._rulebook, side, self._faulty.orientations, self._faulty.output_turn)

    def _repeating_the_last(self, codes: Codes) -> Codes:
        """Gives each block without a match the code of the last one with a match, in reading order."""
        table = self._table_for(self._side)
        flat = np.append(np.uint16(self._last_code.get(self._side, table.blank)), codes)
        is_open = ~table.is_matched.take(flat)
        is_open[0] = False
        # Open blocks copy from 1, 2, 4, … places back, and stay open for as long as what they copy is.
        reach = 1
        while is_open.any():
            flat[reach:] += is_open[reach:] * (flat[:-reach] - flat[reach:])
            is_open[reach:] &= is_open[:-reach]
            reach *= 2
        if self._faulty.unmatched is Unmatched.LAST_OF_ANY_ITERATION:
            self._last_code = {self._side: int(flat[-1])}
        return flat[1:].reshape(codes.shape)


@lru_cache(maxsize=128)
def _table(rulebook: Rulebook, side: int, orientations: Orientations, turn: OutputTurn) -> _ReplayTable:
    codes, written = _turned_rules(rulebook, side)
    size = 2 ** (side * side) + 1
    outputs, is_matched = np.zeros((size, side + 1, side + 1), np.uint8), np.zeros(size, bool)
    for way in orientations:
        way_back = way if way >= 4 else -way % 4  # a mirror image undoes itself
        entered = codes[way_back if turn is OutputTurn.WITH_THE_BLOCK else way]
        outputs[entered] = written[0 if turn is OutputTurn.NONE else way]
        is_matched[entered] = True
    return _ReplayTable(outputs, outputs.sum(axis=(1, 2), dtype=np.uint8), is_matched)


@lru_cache(maxsize=3)
def _shares_of_blocks(
    rulebook: Rulebook, side: int, orientations: Orientations, turn: OutputTurn, cut_by: int
) -> Codes:
    """[y, x, code, block row, block column]: the bits that an output gives to the next blocks' codes.

    Those lie within one output, or else within a square of four, in which it stands at y, x.
    """
    outputs = _table(rulebook, side, orientations, turn).outputs
    across = 1 if (side + 1) % cut_by == 0 else 2
    squares = np.zeros((across, across, len(outputs), across, across, side + 1, side + 1), np.uint8)
    for y, x in np.ndindex(across, across):
        squares[y, x, :, y, x] = outputs
    return codes_of(cut(join(squares), cut_by))


@lru_cache(maxsize=2)
def _turned_rules(rulebook: Rulebook, side: int) -> tuple[list[Codes], list[Cells]]:
    """The codes of the rules' inputs, and their outputs, in each orientation."""
    rules = [rule for rule in rulebook.rules.values() if rule.block.count("/") == side - 1]
    blocks = np.array([to_cells(rule.block) for rule in rules], np.uint8).reshape(-1, side, side)
    outputs = np.array([to_cells(rule.output) for rule in rules], np.uint8).reshape(-1, side + 1, side + 1)
    codes = [codes_of(turned(blocks, way)) for way in ALL_ORIENTATIONS]
    return codes, [turned(outputs, way) for way in ALL_ORIENTATIONS]
