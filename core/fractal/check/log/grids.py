"""Gathering a log's rows into grids."""

import re
from collections.abc import Iterable, Iterator
from math import isqrt
from typing import NamedTuple

import numpy as np

from core.errors import excerpt
from core.fractal.check.log.notation import END, Line, bare
from core.fractal.rules.patterns import Cells

UNWRITTEN = 2  # a cell that is neither on nor off

_DIVIDER = re.compile(r"[\s\-+=_|~*,\[\](){}─-╿]*+")
_VALUES = bytes({"#": 1, "1": 1, ".": 0, "0": 0}.get(chr(code), UNWRITTEN) for code in range(256))


class Drawing(NamedTuple):
    line: Line  # its first
    cells: Cells
    flaw: str  # why it is no proper grid, if it is not
    ragged: bool = False


def drawings_and_words(lines: Iterable[Line]) -> Iterator[Drawing | Line]:
    """In the order of the log. Rows that make no grid, such as the count 110, come back as lines."""
    pile = _Pile()
    for line in lines:
        line = line if line.rows else pile.as_row_with_a_slip(line)
        if not line.rows:
            if _DIVIDER.fullmatch(line.text):
                pile.parted = True
            else:
                yield from pile.emptied()
                yield line
        for row in line.rows:
            if row == END or not pile.takes(row, line):
                yield from pile.emptied(closed=row == END)
            if row != END:
                pile.add(row, line)
    yield from pile.emptied()


class _Pile:
    """Rows that may belong together."""

    def __init__(self) -> None:
        self._rows: list[str] = []
        self._lines: list[Line] = []
        self.parted = False  # by a blank or a ruled line, which may stand between grids or between blocks

    def add(self, row: str, line: Line) -> None:
        self._rows.append(row)
        self._lines.append(line)
        self.parted = False

    def takes(self, row: str, line: Line) -> bool:
        if not self._rows or line is self._lines[-1]:
            return True
        first, last, height = self._rows[0], self._lines[-1], len(self._rows)
        is_whole = height % len(first) == 0
        after_label = height == 1 and not line.words
        if line.in_bits != last.in_bits or not (after_label or END in line.rows or _frame(line) == _frame(last)):
            return False
        if len(row) == len(first):
            return not (self.parted and is_whole)
        if height == 1 and (line.in_bits or last.words or len(set(first)) == 1 or _flat_side(first) > 2):
            return False
        return not (self.parted or is_whole or (line.in_bits and len(first) < 4))

    def as_row_with_a_slip(self, line: Line) -> Line:
        if not self._rows or self.parted or len(self._rows) >= len(self._rows[0]):
            return line
        row, cells = bare(line.text), "01" if self._lines[0].in_bits else "#."
        fits = len(row) == len(self._rows[0]) and 2 * sum(map(row.count, cells)) > len(row)
        first = self._lines[0]
        return line._replace(words="", rows=[row], in_bits=first.in_bits) if fits and not first.words else line

    def emptied(self, *, closed: bool = False) -> Iterator[Drawing | Line]:
        rows, lines = self._rows, self._lines
        self._rows, self._lines = [], []
        if not rows:
            return
        width, height = len(rows[0]), len(rows)
        if height == 1 and (side := _flat_side(rows[0])) and _is_flat_grid(rows[0], lines[0]):
            yield _drawing([rows[0][at : at + side] for at in range(0, width, side)], lines[0])
        elif min(height, width) == 1 or _is_filling(rows) or (lines[0].in_bits and not closed and _are_numbers(rows)):
            yield from (line._replace(words=line.text) if line.in_bits else line for line in _distinct(lines))
        elif height % width == 0 and not closed and all(len(row) == width for row in rows):
            yield from (_drawing(rows[at : at + width], lines[at]) for at in range(0, height, width))
        elif height == width + 1 and lines[0].words and not lines[1].words:
            yield from (lines[0], _drawing(rows[1:], lines[1]))
        else:
            yield _drawing(rows, first := lines[0])
            if closed and (last := lines[-1]).words.strip() and (not first.words or _frame(last) != _frame(first)):
                yield last  # as from print(grid, grid.sum())


def _is_filling(rows: list[str]) -> bool:
    """As a progress bar does, from one line to the next."""
    filled = [len(row.rstrip(".")) for row in rows]
    is_rising = len(rows) > 3 and filled[0] < filled[1] < filled[-1] and filled == sorted(filled)
    return is_rising and not any("." in row[:end] for row, end in zip(rows, filled, strict=True))


def _are_numbers(rows: list[str]) -> bool:
    """Small counts of 0s and 1s, or a loop's counter on its way from 9 to 12."""
    return len(rows) != len(rows[0]) < 4 or rows == ["10", "11"]


def _frame(line: Line) -> str:
    """The prefix that a logger puts before every row, without what changes in it."""
    return re.sub(r"[\d\s]+", "", line.words) if line.words else ""


def _distinct(lines: list[Line]) -> Iterable[Line]:
    return {line.number: line for line in lines}.values()


def _flat_side(row: str) -> int:
    side = isqrt(len(row))
    return side if side > 1 and side * side == len(row) else 0


def _is_flat_grid(row: str, line: Line) -> bool:
    """As against a banner, or a count of 0s and 1s."""
    enclosed = any(mark in line.text for mark in "'\"") or "Error" in line.words
    return enclosed or (len(set(row)) > 1 and (len(row) > 4 or not line.in_bits))


def _drawing(rows: list[str], line: Line) -> Drawing:
    width = max(map(len, rows))
    joined = "".join(row.ljust(width) for row in rows).encode("ascii", "replace").translate(_VALUES)
    cells = np.frombuffer(joined, np.uint8).reshape(len(rows), width)
    if width == 2 * len(rows) > 4 and np.array_equal(cells[:, ::2], cells[:, 1::2]):
        cells = cells[:, ::2]  # two characters make a cell look square
    if bytes([UNWRITTEN]) in joined:
        for k, row in enumerate(rows, 1):
            where = f"Row {k} of the grid, {excerpt(row, 30)},"
            if len(row) != len(rows[0]):
                flaw = f"{where} has {len(row)} cells, and the first row has {len(rows[0])}."
                return Drawing(line, cells, flaw, ragged=True)
            if stray := row.strip("#.01"):
                return Drawing(line, cells, f"{where} has {excerpt(stray[0])} in it, which is not a cell.")
    return Drawing(line, cells, "")
