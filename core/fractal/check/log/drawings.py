"""Parting a log's lines into the grids that they draw and the words around those."""

import re
from collections.abc import Iterable, Iterator
from math import isqrt
from typing import NamedTuple

import numpy as np

from core.errors import InputError, excerpt
from core.files import MEGABYTE
from core.fractal.check.log.rows import END_OF_GRID, LONGEST_WORDS, MOST_ROWS, in_bits, words_and_rows
from core.fractal.rules.patterns import Cells

UNWRITTEN = 2  # a cell that is neither on nor off
MAX_TEXT_BYTES = 2 * MEGABYTE  # of words. A row of cells, however long, counts as a few
_ROW_BYTES = 12
_VALUES = bytes({"#": 1, "1": 1, ".": 0, "0": 0}.get(chr(code), UNWRITTEN) for code in range(256))
_RULED_LINE = re.compile(rb"[\s\-+=_|~*,\[\](){}]*+")
_BAR = re.compile(rb"#*+\.*+")  # of a banner, or showing progress


class Drawing(NamedTuple):
    line: int
    cells: Cells
    flaw: str = ""  # why it is no proper grid, if it is not
    ragged: bool = False
    label: int | None = None  # the program's own number for its iteration


class TextLine(NamedTuple):
    line: int
    text: bytes
    words: bytes  # what is left without its rows of cells


def drawings_and_words(lines: Iterable[tuple[int, bytes]]) -> Iterator[Drawing | TextLine]:
    """In the order of the log. Rows that make no grid, such as the count 110, come back as words."""
    run, after_gap, size = _RunOfRows(), False, 0
    for number, text in lines:
        words, rows = words_and_rows(text, run.row_to_resemble)
        line = TextLine(number, text[: LONGEST_WORDS + 1], words)
        size += _ROW_BYTES * (len(rows) + 1) + min(len(words), LONGEST_WORDS)
        if size > MAX_TEXT_BYTES:
            limit = f"{MAX_TEXT_BYTES // MEGABYTE} MB of text besides large grids and repeated lines"
            raise InputError(f"The log is past the limit of {limit}. Print less of a trace.")
        if not rows and _RULED_LINE.fullmatch(line.text) and not (b"]" in text and run.rows):
            after_gap = True
            continue
        for row in rows or [END_OF_GRID]:
            if run.rows and not (row and run.goes_on_with(row, line, after_gap=after_gap)):
                yield from run.read()
                run = _RunOfRows()
            if row:
                run.add(row, line)
            after_gap = False
        if not any(rows):
            yield line
    if run.rows:
        yield from run.read()


class _RunOfRows:
    """Rows that follow each other, and may make one grid, several or none."""

    def __init__(self) -> None:
        self.rows: list[bytes] = []
        self._lines: list[TextLine] = []  # by row
        self._in_bits = False

    def add(self, row: bytes, line: TextLine) -> None:
        if not self.rows:
            self._in_bits = in_bits(row)
        self.rows.append(row)
        self._lines.append(line)

    @property
    def row_to_resemble(self) -> bytes:
        """The first row, for as long as more are needed to make a square."""
        return self.rows[0] if self.rows and len(self.rows) < len(self.rows[0]) else b""

    def goes_on_with(self, row: bytes, line: TextLine, *, after_gap: bool) -> bool:
        first, above, height = self.rows[0], self._lines[-1], len(self.rows)
        if line is above:
            return True
        has_other_words = line.words and b"]" not in line.text and _letters(line.words) != _letters(above.words)
        if has_other_words or in_bits(row) != self._in_bits:
            return False
        if height % len(first) == 0:  # the rows so far make whole squares
            return len(row) == len(first) and not after_gap
        if len(row) == len(first):
            return True
        # A row of another length belongs only to what is plainly a grid already.
        is_plain_grid = height > 2 if self._in_bits else height > 1 or (len(set(first)) > 1 and not above.words)
        return is_plain_grid and not after_gap and not self._is_flat_grid()

    def read(self) -> Iterator[Drawing | TextLine]:
        rows, lines = self.rows, list({line.line: line for line in self._lines}.values())
        if self._is_flat_grid():
            side = isqrt(len(rows[0]))
            rows = [rows[0][at : at + side] for at in range(0, side * side, side)]
        has_prefix = len(lines) > 1 and all(line.words for line in lines)  # such as a logger's
        if _is_no_grid(rows, lines, has_prefix=has_prefix):
            yield from (line._replace(words=line.text) if in_bits(rows[0]) else line for line in lines)
            return
        # Grids may follow each other with no gap. Small ones are more likely outputs that were never joined.
        height, width = len(rows), len(rows[0])
        is_stack = height % width == 0 and len(lines) == height and (width > 4 or rows[width:] == rows[:-width])
        each = width if is_stack else height
        if lines[0].words and not has_prefix:
            yield lines[0]
        yield from (_drawing(self._lines[at].line, rows[at : at + each]) for at in range(0, height, each))
        yield from (line for line in lines[1:] if line.words and not has_prefix)

    def _is_flat_grid(self) -> bool:
        """A whole grid in one row, as against a banner or a count of 0s and 1s."""
        row, line = self.rows[0], self._lines[0]
        if len(self.rows) > 1 or len(row) == 1 or isqrt(len(row)) ** 2 != len(row):
            return False
        is_quoted, is_mixed = b"Error" in line.words or b"'" in line.text, bool(row.strip(row[:1]))
        return is_quoted or (is_mixed and len(row) > 4)


def _letters(words: bytes) -> bytes:
    return words.translate(None, b"0123456789 ")


def _is_no_grid(rows: list[bytes], lines: list[TextLine], *, has_prefix: bool) -> bool:
    height, width = len(rows), len(rows[0])
    if height == 1 or not 1 < width < MOST_ROWS:
        return True
    if len(lines) != height:  # a line with several rows is a list of them
        return False
    are_numbers = height == 2 and in_bits(rows[0]) and b"]" not in lines[0].text
    if are_numbers:
        return True
    if not all(map(_BAR.fullmatch, rows)):
        return False
    is_progress_bar = len(set(rows)) > 3 and rows == sorted(rows, reverse=True)
    return height != width or is_progress_bar or (has_prefix and width < 4)


def _drawing(line: int, rows: list[bytes]) -> Drawing:
    # One very long row must not make all the others as long.
    width = min(max(map(len, rows)), 2 * sum(map(len, rows)) // len(rows))
    values = b"".join(row[:width].ljust(width) for row in rows).translate(_VALUES)
    cells = np.frombuffer(values, np.uint8).reshape(len(rows), width)
    if width == 2 * len(rows) > 4 and np.array_equal(cells[:, ::2], cells[:, 1::2]):
        cells = cells[:, ::2]  # two characters make a cell look square
    for number, row in enumerate(rows if UNWRITTEN in values else (), 1):
        is_ragged, stray = len(row) != len(rows[0]), row.strip(b"#.01")[:4].decode(errors="replace")[:1]
        if stray:
            fault = f"has {excerpt(stray)} in it, which is not a cell"
        elif is_ragged:
            fault = f"has {len(row)} cells, and the first row has {len(rows[0])}"
        else:
            continue
        shown = excerpt(row[:99].decode(errors="replace"), 30)
        return Drawing(line, cells, f"Row {number} of the grid, {shown}, {fault}.", is_ragged)
    return Drawing(line, cells)
