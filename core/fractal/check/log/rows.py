"""Finds the rows of cells in one line of a log: bare, in strings, in lists, or parted by slashes."""

import re

LONGEST_WORDS = 10_000
MOST_ROWS = 20_000
END_OF_GRID = b""  # among rows: a bracket or a quote has closed the grid

_LONGEST_PREFIX = 300
_PUNCTUATION = b" \t\v,;_|/'\"[](){}"
_TO_SQUARE_BRACKETS = bytes.maketrans(b"(){}", b"[][]")
_ESCAPED_BREAK = b"\\n"
_IN_SYMBOLS = (
    rb"""(?<![\w#.])[\[({'"]{0,8}+[ \[]{0,8}+(?=[#.]['", ]{0,4}[#.\\])(?:[#.\s,;|/'"\[\](){}]++|\\n)++(?<![\w#.]\w)"""
)
_LISTS_OF_BITS = (
    rb"""(?<![01\[])[\[({][\[({'"\s]{0,60}+[01](?![\])}])(?:(?:[01.\s,;/'"\[({]*+[\])}])++|[01.\s,'"]*+$)"""
)
# With slashes, in quotes, or at the end of the line. Anywhere else they are numbers.
_BARE_BITS = (
    rb"(?<![\w.,:/-])(?:[01]{2,}+/[01/]++(?!\w)|(?<=')[01]{4,}+(?=')|[01](?:[01]{2,}+|[ ,]++[01]\b[01 ,]*+)\s*+$)"
)
_DRAWING = re.compile(b"|".join((_IN_SYMBOLS, _LISTS_OF_BITS, _BARE_BITS)))
_BLOCK = re.compile(rb"(?<![#.\d])[#.01]{2,4}+(?:/[#.01]++)++|[\[(][01.,\s\[\]()]{4,}+")
_CELLS_TOUCH = re.compile(rb"""[\s'"|]*+[#.01][#.01\\]""")


def words_and_rows(text: bytes, row_above: bytes) -> tuple[bytes, list[bytes]]:
    """A line's rows, and what is left without them. One that is much like `row_above` is a row with a slip in it."""
    marks = text[:_LONGEST_PREFIX].translate(None, _PUNCTUATION)
    cells = b"#." if b"#" in marks or b".." in marks else b"01."
    if not marks.translate(None, cells):
        between_cells = text.translate(None, cells)
        if text and not between_cells and cells == b"#.":
            return b"", [text]
        if not between_cells.translate(None, _PUNCTUATION):
            return b"", _rows(text)
    if _is_row_with_a_slip(text, marks, row_above):
        return b"", [marks]
    begun = _DRAWING.search(text, 0, _LONGEST_PREFIX)
    drawing = begun and _DRAWING.match(text, begun.start())
    if not drawing or b"%" in text:  # a bar that shows progress
        return text, []
    before, after = text[: drawing.start()], text[drawing.end() : drawing.end() + LONGEST_WORDS + 1]
    if _DRAWING.search(after, 0, _LONGEST_PREFIX) and b"Error" not in before and len(drawing[0]) < 40:
        # Two small drawings are a rule, a trace of one replacement, or a banner.
        return _BLOCK.sub(b" block ", text[: LONGEST_WORDS + 1]), []
    if before.strip().isdigit():
        before += b":"  # a number before a grid is its label
    stand_in = b" block " if b"/" in drawing[0][:5] and len(drawing[0]) < 24 else b" "
    return (before.replace(b" :", b":") + stand_in + after).strip(), _rows(drawing[0])


def in_bits(row: bytes) -> bool:
    return b"0" in row or b"1" in row


def _is_row_with_a_slip(text: bytes, marks: bytes, row_above: bytes) -> bool:
    if len(marks) == len(row_above) and 2 * len(marks.translate(None, row_above + b"01")) < len(marks):
        return True
    return marks == text and b"#" in text and 3 * len(text.translate(None, b"#.")) <= len(text) < 99


def _rows(drawing: bytes) -> list[bytes]:
    """Empty if they are too many."""
    if b"." in drawing and in_bits(drawing):
        drawing = drawing.replace(b".0", b"").replace(b".", b"")  # floats
    if b"(" in drawing or b"{" in drawing:
        drawing = drawing.translate(_TO_SQUARE_BRACKETS)
    rows: list[bytes] = []
    *closed, unclosed = drawing.split(b"]", MOST_ROWS)
    for piece in closed:
        rows += _rows_of_list(piece) or [END_OF_GRID]
        if len(rows) > MOST_ROWS:
            return []
    rows += _rows_of_list(unclosed) if unclosed else []
    return rows if len(rows) <= MOST_ROWS else []


def _rows_of_list(piece: bytes) -> list[bytes]:
    """An innermost list holds one row's cells, a grid's rows, or whole patterns."""
    _, bracket, content = piece.rpartition(b"[")
    strings = _strings_in(content, is_list=bool(bracket))
    has_escapes = b"\\" in content
    if b"/" in content or (has_escapes and len(strings) == 1 and _ESCAPED_BREAK in content):
        rows: list[bytes] = []
        for pattern in strings:
            parts = (pattern.replace(_ESCAPED_BREAK, b"/") if has_escapes else pattern).split(b"/", MOST_ROWS)
            rows += [END_OF_GRID, *filter(None, (part.translate(None, _PUNCTUATION) for part in parts)), END_OF_GRID]
            if len(rows) > MOST_ROWS:
                break
        return rows
    if len(strings) > 1:
        if has_escapes:
            # A line break in only some of the strings is a cell that the program has by mistake.
            line_break = b"" if all(row.endswith(_ESCAPED_BREAK) for row in strings) else b"?"
            strings = [row.replace(_ESCAPED_BREAK, line_break) for row in strings]
        return [END_OF_GRID, *strings, END_OF_GRID]
    return [row] if (row := content.translate(None, _PUNCTUATION)) else []


def _strings_in(content: bytes, *, is_list: bool) -> list[bytes]:
    """The whole as one, unless it is a list of several."""
    if not _CELLS_TOUCH.match(content):
        return [content]
    quote = b"'" if b"'" in content else b'"'
    if quote in content:
        begins_quoted = content.lstrip()[:1] == quote
        return content.split(quote, 2 * MOST_ROWS)[begins_quoted::2]
    if is_list or b"," in content or b"/" in content:
        return content.replace(b",", b" ").split(None, MOST_ROWS)
    return [content]
