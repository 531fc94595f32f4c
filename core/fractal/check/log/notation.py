"""One line of a log, parted into its words and the rows of cells that it draws."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

SHORTENED = "\0shortened"
END = ""  # among rows: a bracket or a quote has closed the grid

_ON, _OFF, _BARS = "█■▓●⬜", "·░□○⬛", "│┃║"
_BY_INK = "#@X*x1O+o0-_. "
_GLANCE = 20_000
# More short lines in the same words than this are a trace: grids with so many rows have longer ones.
_MOST_ALIKE, _SHORT_LINE = 2000, 120
_NO_VALUES = str.maketrans("", "", "0123456789#./, ")
_PUNCTUATION = " \t\r\n,;_|/'\"[](){}"
_NOT_SYMBOLS = str.maketrans("", "", f"#.?{_PUNCTUATION}")
_NOT_BITS = str.maketrans("", "", f"01.{_PUNCTUATION}")
_BARE = str.maketrans("", "", _PUNCTUATION)
_SQUARE_BRACKETS = str.maketrans("(){}", "[][]")
_AS_SPACES = str.maketrans(",;|'\"", "     ")

_COLOURS = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_WRAPPED_CELL = re.compile(r"np\.\w+\('?([01#.])(?:\.0)?'?\)")
_ARRAY_DETAILS = re.compile(r"\](?:,\s*+(?:dtype=[\w'<|]++|shape=\([\d, ]*+\)))++")
_WIDE_BYTES = re.compile(r"(?<=b')(?:\\x0[01](?:\\x00){7}){4,9}(?=')")
_TALLY_OF_OFF = re.compile(r"""(?:, )?["']\.["']: \d++(?:, )?""")
_QUOTED_CELLS = re.compile(r"""[\[(]["'][#.\\n"', ]++[\])]""")
_SHORTENED = re.compile(r"""\[\[[^\[\]]{3,60}?[01'],?\.?,? +\.\.\.,?\s[^\]]*+\](?:[^\]]*+\]){1,8}?\]""")
_SYMBOLS = re.compile(r"""(?<![\w#.])[\[({'"]{0,8}+[ \[]{0,8}+[#.?][#.?\s,;|/'"\[\](){}]*(?<![\s\[({])(?![\w#.?])""")
_BITS = re.compile(
    r"""[\[({][\[({'"\s]{0,60}+[01][01.\s,;/'"\[\](){}]*(?<=[\])}])"""
    r"""|(?<![\w./:-])[01]{3,}+(?:/[01]{3,}+)++(?![\w/])"""
    r"""|(?<=')[01/]{4,}+(?=')"""
    r"""|(?<![\w.,:/-])(?:[01]{3,}+|[01](?:[ ,]++[01]){2,}+)(?=\s*+$)"""
    r"""|[\[({]?[01](?:[\[({ ,]++[01]){200,}+"""  # too long to be anything else, or to be tried again from each cell
)
_TWO_PATTERNS = re.compile(r"\s*+(?:[#.]{2,4}+/){1,3}+[#.]++\s++[#.]++/")
_QUOTED_ROW = re.compile(r"""["']( ?[#.?01]++ ?)["']""")
_SEVERAL_CELLS = re.compile(r"""[\s'"|]*+(?:[#.?]{2}|[01]{2})""")
_SLIPPED = re.compile(r"\s*+(?=\S*#)[^\s:=\"']{3,}\s*+")


class Line(NamedTuple):
    number: int
    text: str
    words: str  # what is left without the rows
    rows: list[str]
    in_bits: bool = False


def as_shown(text: str) -> str:
    """Without what only steers a terminal."""
    if "\x1b" in text:
        text = _COLOURS.sub("", text)
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text


def lines_of(text: str) -> Iterator[tuple[Line, float]]:
    """Each line with the share of the text that is done. Of a long trace, only the last before any other line."""
    text = _plain(text)
    alphabet = _other_alphabet(text[:_GLANCE].split("\n"))
    alike, held = Counter[str](), []
    for number, line, share in _unwrapped(text):
        if alphabet and len(line) > 2 and not line.strip(alphabet):
            line = line.translate(str.maketrans(alphabet, "#."))
        if len(line) < _SHORT_LINE and (form := line.translate(_NO_VALUES)):
            alike[form] += 1
            if alike[form] > _MOST_ALIKE and form.lower() != form.upper():
                held = [(number, line)]
                continue
        for numbered in (*held, (number, line)):
            yield _parted(*numbered), share
        held = []
    yield from ((_parted(*numbered), 1) for numbered in held)


def _unwrapped(text: str) -> Iterator[tuple[int, str, float]]:
    """A list that was wrapped comes as one line."""
    at, number = 0, 1
    while at < len(text):
        end = _line_end(text, at)
        opened = text.rfind("[", at, end)
        if opened > text.rfind("]", at, end) and _is_drawing(text[opened:end]):
            closed = text.find("]", end, end + 2**20)
            if closed > 0 and _is_drawing(text[opened:closed]):
                end = _line_end(text, closed)
        yield number, (line := text[at:end]), end / len(text)
        at, number = end + 1, number + 1 + line.count("\n")


def bare(text: str) -> str:
    return text.translate(_BARE)


def _other_alphabet(lines: list[str]) -> str:
    """The characters for on and off, if the first square is drawn in others than `#.` or `10`."""
    for width, same in groupby(lines, len):
        rows = list(same)
        used = set("".join(rows))
        if len(rows) >= width > 3 and len(used) == 2 and used <= set(_BY_INK):
            return "" if used in ({"#", "."}, {"1", "0"}) else "".join(sorted(used, key=_BY_INK.index))
    return ""


def _line_end(text: str, at: int) -> int:
    return end if (end := text.find("\n", at)) >= 0 else len(text)


def _is_drawing(text: str) -> bool:
    return not text.translate(_NOT_BITS) or not text.translate(_NOT_SYMBOLS)


def _plain(text: str) -> str:
    """The many ways to print a cell, brought down to `#.` and `10`. Whole-text replacements keep it quick."""
    if not text.isascii():
        for characters, plain in ((_ON, "#"), (_OFF, "."), (_BARS, "|"), ("‘’“”", "'"), ("\ufeff\u200b", "")):
            for character in characters:
                text = text.replace(character, plain)
        text = unicodedata.normalize("NFKC", text)
    if "\\" in text:
        text = _WIDE_BYTES.sub(lambda cells: cells[0][3::32], text)
        text = _QUOTED_CELLS.sub(_with_stray_line_breaks, text)
        text = text.replace("\\n", "/").replace("\\x00", "0").replace("\\x01", "1")
    if "_" in text or "(" in text:
        text = text.replace("np.True_", "1").replace("np.False_", "0")
        while wrapped := _WRAPPED_CELL.search(text):
            text = text.replace(wrapped[0], wrapped[1])
        text = text.replace("matrix(", "array(").replace("tensor(", "array(")
        if "array(" in text:
            text = _ARRAY_DETAILS.sub("]", text).replace("array(", "").replace("])", "]")
        text = text.replace("List(", "(").replace("Vector(", "(")
    for word, bit in (("True", "1"), ("False", "0"), ("true", "1"), ("false", "0"), ("TRUE", "1"), ("FALSE", "0")):
        if word[0] in text:
            text = text.replace(word, bit)
    for key in ("'#': ", '"#": '):  # a Counter puts the commoner cell first
        if key[0] in text and key in text:
            text = _TALLY_OF_OFF.sub("", text.replace(key, "on: "))
    if "[,1]" in text:
        text = re.sub(r"\[(?:\d+,|,\d+)\]", "", text)
    if "+" in text:
        text = text.replace(".000000000000000000e+00", "")
    if "[" in text:
        text = _SHORTENED.sub(lambda found: SHORTENED + "\n" * found[0].count("\n"), text)
    return text


def _with_stray_line_breaks(listed: re.Match[str]) -> str:
    """A line break parts rows, unless other strings of the list have none: then it came in with a rule."""
    return listed[0].replace("\\n", "?") if _QUOTED_ROW.search(listed[0]) else listed[0].replace("\\n'", "'")


def _parted(number: int, line: str) -> Line:
    if not line.translate(_NOT_SYMBOLS):
        return Line(number, line, "", [] if _TWO_PATTERNS.match(line) else _rows(line))
    if not line.translate(_NOT_BITS) and ".." not in line and "]] " not in line[-_SHORT_LINE:]:
        return Line(number, line, "", _rows(_without_decimals(line)), in_bits=True)
    for pattern in (_SYMBOLS, _BITS):
        in_bits = pattern is _BITS
        found = [part for part in pattern.finditer(line) if len(bare(part[0][:200])) >= 2 + in_bits]
        if found:
            longest = max(found, key=lambda part: part.end() - part.start())
            words = pattern.sub(" ", line) if len(found) > 1 else f"{line[: longest.start()]} {line[longest.end() :]}"
            if _SLIPPED.fullmatch(line) and len(bare(words)) * 2 < len(bare(line)) and "/" not in line:
                break
            rows = _rows(_without_decimals(longest[0]) if in_bits else longest[0])
            # Several small drawings on a line are a banner, a rule or a trace of one replacement.
            is_one = len(found) == 1 or (END in rows and sum(map(len, rows)) > 16) or "Error" in words
            is_progress_bar = len(rows) <= 2 and "%" in words
            return Line(number, line, words, rows if is_one and not is_progress_bar else [], in_bits)
    cells = line.count("#") + line.count(".")
    if 2 * cells > len(line.strip()) and _SLIPPED.fullmatch(line):
        return Line(number, line, "", [line.strip()])
    return Line(number, line, line, [])


def _without_decimals(bits: str) -> str:
    return bits.replace(".0", "").replace(".", "") if "." in bits else bits


def _rows(drawing: str) -> list[str]:
    if "(" in drawing or "{" in drawing:
        drawing = drawing.translate(_SQUARE_BRACKETS)
    rows: list[str] = []
    pieces = drawing.split("]")
    for k, piece in enumerate(pieces):
        _, bracket, content = piece.rpartition("[")
        if not (cells := bare(content)):
            rows += [END] * (k + 1 < len(pieces))
        elif "/" in content:
            for pattern in content.split(",") if "'" in content or '"' in content else [content]:
                rows += [END, *filter(None, map(bare, pattern.split("/"))), END]
        elif _SEVERAL_CELLS.match(content) and (bracket or "," in content):
            # A space at either end of a quoted row is a cell that the program has by mistake.
            strings = _QUOTED_ROW.findall(content) or content.translate(_AS_SPACES).split()
            rows += [END, *strings, END] if len(strings) > 1 else strings
        else:
            rows.append(cells)
    return rows
