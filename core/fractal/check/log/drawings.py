"""Parting a log's lines into the grids that they draw and the words around those."""

import re
from collections.abc import Iterable, Iterator
from math import isqrt
from typing import NamedTuple

import numpy as np

from core.errors import InputError, excerpt
from core.files import MEGABYTE
from core.fractal.rules.patterns import Cells

UNWRITTEN = 2  # a cell that is neither on nor off
MAX_TEXT_BYTES = 2 * MEGABYTE  # of words. A row of cells, however long, counts as a few
LONGEST_WORDS = 10_000

_MOST_ROWS, _ROW_BYTES, _LONGEST_PREFIX = 20_000, 12, 300
_END = b""  # among rows: a bracket or a quote has closed the grid
_PUNCTUATION = b" \t\v,;_|/'\"[](){}"
_BRACKETS = bytes.maketrans(b"(){}", b"[][]")
_VALUES = bytes({"#": 1, "1": 1, ".": 0, "0": 0}.get(chr(code), UNWRITTEN) for code in range(256))
_DRAWING = re.compile(
    rb"""(?<![\w#.])[\[({'"]{0,8}+[ \[]{0,8}+(?=[#.]['", ]{0,4}[#.\\])(?:[#.\s,;|/'"\[\](){}]++|\\n)++(?<![\w#.]\w)"""
    rb"""|(?<![01\[])[\[({][\[({'"\s]{0,60}+[01](?![\])}])(?:(?:[01.\s,;/'"\[({]*+[\])}])++|[01.\s,'"]*+$)"""
    rb"""|(?<![\w.,:/-])(?:[01]{2,}+/[01/]++(?!\w)|(?<=')[01]{4,}+(?=')|[01](?:[01]{2,}+|[ ,]++[01]\b[01 ,]*+)\s*+$)"""
)
_BLOCK = re.compile(rb"(?<![#.\d])[#.01]{2,4}+(?:/[#.01]++)++|[\[(][01.,\s\[\]()]{4,}+")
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
    pile: list[tuple[bytes, TextLine]] = []
    after_gap, size = False, 0
    for number, text in lines:
        words, rows = _words_and_rows(text, pile[0][0] if pile and len(pile) < len(pile[0][0]) else b"")
        line = TextLine(number, text[: LONGEST_WORDS + 1], words)
        size += _ROW_BYTES * (len(rows) + 1) + min(len(words), LONGEST_WORDS)
        if size > MAX_TEXT_BYTES:
            limit = f"{MAX_TEXT_BYTES // MEGABYTE} MB of text besides large grids and repeated lines"
            raise InputError(f"The log is past the limit of {limit}. Print less of a trace.")
        if not rows and _RULED_LINE.fullmatch(line.text) and not (b"]" in text and pile):
            after_gap = True
            continue
        for row in rows or [_END]:
            if pile and not (row and _continues(pile, row, line, after_gap)):
                yield from _gathered(pile)
                pile = []
            pile += [(row, line)] * bool(row)
            after_gap = False
        if not any(rows):
            yield line
    yield from _gathered(pile) if pile else ()


def _words_and_rows(text: bytes, row_above: bytes) -> tuple[bytes, list[bytes]]:
    marks = text[:_LONGEST_PREFIX].translate(None, _PUNCTUATION)
    cells = b"#." if b".." in marks or b"#" in marks else b"01."
    if not marks.strip(cells) and not text.translate(None, _PUNCTUATION + cells):
        return b"", _rows(text)
    # A row with a slip in it.
    is_like_above = len(marks) == len(row_above) and 2 * len(marks.translate(None, row_above + b"01")) < len(marks)
    if is_like_above or (marks == text and b"#" in text and 3 * len(text.translate(None, b"#.")) <= len(text) < 99):
        return b"", [marks]
    found = _DRAWING.search(text, 0, _LONGEST_PREFIX)
    if not (found := found and _DRAWING.match(text, found.start())) or b"%" in text:
        return text, []
    before, after = text[: found.start()], text[found.end() : found.end() + LONGEST_WORDS + 1]
    if _DRAWING.search(after, 0, _LONGEST_PREFIX) and b"Error" not in before and len(found[0]) < 40:
        # A rule, a trace of one replacement, or a banner.
        return _BLOCK.sub(b" block ", text[: LONGEST_WORDS + 1]), []
    before += b":" * before.strip().isdigit()  # a number before a grid is its label
    stand_in = b" block " if b"/" in found[0][:5] and len(found[0]) < 24 else b" "
    return (before.replace(b" :", b":") + stand_in + after).strip(), _rows(found[0])


def _rows(drawing: bytes) -> list[bytes]:
    drawing = drawing.replace(b".0", b"").replace(b".", b"") if b"." in drawing and _in_bits(drawing) else drawing
    rows: list[bytes] = []
    pieces = (drawing.translate(_BRACKETS) if b"(" in drawing or b"{" in drawing else drawing).split(b"]", _MOST_ROWS)
    for k, piece in enumerate(pieces):
        _, bracket, content = piece.rpartition(b"[")
        quote = b"'" if b"'" in content else b'"'
        if not re.match(rb"""[\s'"|]*+[#.01][#.01\\]""", content):
            strings = [content]  # its cells stand apart
        elif quote in content:
            strings = content.split(quote, 2 * _MOST_ROWS)[content.lstrip()[:1] == quote :: 2]
        else:
            is_list = bracket or b"," in content or b"/" in content
            strings = content.replace(b",", b" ").split(None, _MOST_ROWS) if is_list else [content]
        if b"/" in content or (len(strings) == 1 and b"\\n" in content):
            for pattern in strings:
                parts = pattern.replace(b"\\n", b"/").split(b"/", _MOST_ROWS) if len(rows) <= _MOST_ROWS else []
                rows += [_END, *filter(None, (part.translate(None, _PUNCTUATION) for part in parts)), _END]
        elif len(strings) > 1:
            # A space or a line break in some of the strings is a cell that the program has by mistake.
            line_break = b"" if all(row.endswith(b"\\n") for row in strings) else b"?"
            rows += [_END, *(row.replace(b"\\n", line_break) for row in strings), _END]
        elif (row := content.translate(None, _PUNCTUATION)) or k + 1 < len(pieces):
            rows.append(row)
        if len(rows) > _MOST_ROWS:
            return []
    return rows


def _continues(pile: list[tuple[bytes, TextLine]], row: bytes, line: TextLine, after_gap: bool) -> bool:
    first, above = pile[0][0], pile[-1][1]
    if line is above:
        return True
    prefixes = {words.translate(None, b"0123456789 ") for words in (line.words, above.words)}
    if _in_bits(row) != _in_bits(first) or (len(prefixes) > 1 and line.words and b"]" not in line.text):
        return False
    if len(pile) % len(first) == 0:
        return len(row) == len(first) and not after_gap
    may_be_ragged = len(pile) > 2 if _in_bits(row) else len(pile) > 1 or (len({*first}) > 1 and not above.words)
    return len(row) == len(first) or (may_be_ragged and not after_gap and not _is_flat(pile))


def _in_bits(row: bytes) -> bool:
    return b"0" in row or b"1" in row


def _is_flat(pile: list[tuple[bytes, TextLine]]) -> bool:
    """A whole grid in one row, as against a banner or a count of 0s and 1s."""
    row, line = pile[0]
    is_square = len(pile) == 1 < len(row) == isqrt(len(row)) ** 2
    return is_square and (b"Error" in line.words or b"'" in line.text or (len(row) > 4 and bool(row.strip(row[:1]))))


def _gathered(pile: list[tuple[bytes, TextLine]]) -> Iterator[Drawing | TextLine]:
    rows, lines = [row for row, _ in pile], list({line.line: line for _, line in pile}.values())
    if _is_flat(pile):
        side = isqrt(len(rows[0]))
        rows = [rows[0][at : at + side] for at in range(0, side * side, side)]
    height, width, has_prefix = len(rows), len(rows[0]), len(lines) > 1 and all(line.words for line in lines)
    are_numbers = _in_bits(rows[0]) and len(lines) == height < 3 and b"]" not in lines[0].text
    is_filling = len({*rows}) > 3 and rows == sorted(rows, reverse=True)
    is_decoration = all(map(_BAR.fullmatch, rows)) and (height != width or is_filling or (has_prefix and width < 4))
    if height == 1 or not 1 < width < _MOST_ROWS or are_numbers or (is_decoration and len(lines) == height):
        yield from (line._replace(words=line.text) if _in_bits(rows[0]) else line for line in lines)
        return
    # Grids may follow each other with no gap. Small ones are more likely outputs that were not joined side by side.
    is_stack = height % width == 0 and len(lines) == height and (width > 4 or rows[width:] == rows[:-width])
    each = width if is_stack else height
    worded = [] if has_prefix else [line for line in lines if line.words]
    yield from (line for line in worded if line is lines[0])
    yield from (_drawing(pile[at][1].line, rows[at : at + each]) for at in range(0, height, each))
    yield from (line for line in worded if line is not lines[0])


def _drawing(line: int, rows: list[bytes]) -> Drawing:
    width = min(max(map(len, rows)), 2 * sum(map(len, rows)) // len(rows))
    values = b"".join(row[:width].ljust(width) for row in rows).translate(_VALUES)
    cells = np.frombuffer(values, np.uint8).reshape(len(rows), width)
    if width == 2 * len(rows) > 4 and np.array_equal(cells[:, ::2], cells[:, 1::2]):
        cells = cells[:, ::2]  # two characters make a cell look square
    for k, row in enumerate(rows if UNWRITTEN in values else (), 1):
        is_ragged, stray = len(row) != len(rows[0]), row.strip(b"#.01")[:4].decode(errors="replace")[:1]
        if stray or is_ragged:
            fault = f"has {len(row)} cells, and the first row has {len(rows[0])}"
            fault = f"has {excerpt(stray)} in it, which is not a cell" if stray else fault
            shown = excerpt(row[:99].decode(errors="replace"), 30)
            return Drawing(line, cells, f"Row {k} of the grid, {shown}, {fault}.", is_ragged)
    return Drawing(line, cells)
