"""A log's lines, with every cell spelled as `#.` or `10`, and without the bulk of a long trace."""

import re
from collections import Counter
from collections.abc import Iterator
from itertools import compress, groupby

from core.errors import InputError
from core.files import MEGABYTE, check_size
from core.progress import Progress

MAX_LOG_BYTES, MAX_LINE_BYTES, MAX_LINES = 128 * MEGABYTE, 64 * MEGABYTE, 10_000_000
SHORTENED = "numpy has shortened this grid. Print it again after np.set_printoptions(threshold=sys.maxsize)."

_CHUNK, _MOST_ALIKE = 32_768, 50
_FORM = bytes.maketrans(b"#0123456789", b".0000000000")
_BY_INK = b"#@X*xO1+o0-_. "
_CHARACTERS = {"#": "█■▓●⬜", ".": "·░□○⬛", "|": "│┃║", "-": "─━═┼", "'": "‘’“”", " ": "\xa0\u202f\ufeff", "...": "…"}
_WORDS = {b"1": b"np.True_ True true TRUE \\x01", b"0": b"np.False_ False false FALSE \\x00"}
# Each pattern is tried only where the byte before it occurs.
_REWRITES = [
    (b"\x1b", re.compile(rb"\x1b\[[0-9;?]*+[A-Za-z]"), b""),
    (b"\\", re.compile(rb"b'(?:\\x0[01](?:\\x00){7}){4,9}'"), lambda key: b"'%b'" % key[0][5::32]),
    (b"_", re.compile(rb"np\.str_"), b""),
    (b"(", re.compile(rb"\(([01]|'[#.]')(?:\.0)?\)"), rb"\1"),
    (b"p", re.compile(rb"np\.(?:u?int|float)(?:8|16|32|64)"), b""),
    (b"=", re.compile(rb",\s{1,20}(?:dtype=[\w'<|]++|shape=\([\d, ]*+\))"), b""),
    (b"(", re.compile(rb"(?:array|matrix|tensor)\(|(?:List|Vector)(?=\()|(?<=\])\)"), b""),
    (b":", re.compile(rb"'(?:(#)|\.)': "), lambda key: b"on: " if key[1] else b"off: "),  # a Counter of cells
    (b"[", re.compile(rb"\[(?:\d++,|,\d++)\]"), b""),  # R's margins
    (b"+", re.compile(rb"\.0{18}e\+00"), b""),
]
_SHORTENED = re.compile(rb"\[\[[^\[\]]{3,60}? \.\.\.,?\s[^\]]{3,99}+\](?:[^\]]{0,200}+\]){1,8}?\]")
_WRAPPED_LIST = re.compile(rb"\[[01#.,'\" ]*+\n[01#.,'\"\s]*+\]")
_END_OF_WRAPPED_LIST = re.compile(rb"\n[01#.,'\" \t]*+\]")  # quicker to rule out


def lines_of(text: str, progress: Progress) -> Iterator[tuple[int, bytes]]:
    """Each with its number. Between the log's two ends, lines in a form that has come too often are left out."""
    check_size(text, MAX_LOG_BYTES)
    data, seen, number, at = text.encode(errors="replace"), Counter[bytes](), 1, 0
    if b"\r" in data:
        data = data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if sum(data.count(mark) for mark in b"\n[(" if mark in data) > MAX_LINES:
        raise InputError(f"The log is past the limit of {MAX_LINES:,} lines and brackets. Print less of a trace.")
    characters = [(c.encode(), plain.encode()) for plain, some in _CHARACTERS.items() for c in some if c in text]
    alphabet = _other_alphabet(data[:_CHUNK])
    while at < len(data):
        progress("Reading the log", at / len(data))
        end = _chunk_end(data, at)
        chunk = _respelled(data[at:end], characters)
        lines = chunk.split(b"\n")
        kept: Iterator[tuple[int, bytes]] = enumerate(lines)
        if at and end < len(data) - _CHUNK and len(chunk) < 1000 * len(lines):
            seen.update(alike := Counter(forms := chunk.translate(_FORM).split(b"\n")))
            # A grid has as many rows as cells in a row, and may be printed a few times.
            rare = {form for form in alike if seen[form] < _MOST_ALIKE + 4 * (form.count(b".") + form.count(b"0"))}
            kept = compress(kept, map(rare.__contains__, forms if rare else ()))
        wrapped = 0
        for k, line in kept:
            is_drawn = alphabet and len(line) > 2 and not line.strip(alphabet)
            yield number + k + wrapped, line.translate(bytes.maketrans(alphabet, b"#.")) if is_drawn else line
            wrapped += line.count(b"\v") if b"\v" in line else 0
        number, at = number + data.count(b"\n", at, end) + 1, end + 1


def _chunk_end(data: bytes, at: int) -> int:
    """At the end of a line, and not within a list."""
    end = data.find(b"\n", at + _CHUNK) % (len(data) + 1)
    if data.rfind(b"[", at, end) > data.rfind(b"]", at, end) and (closed := data.find(b"]", end, end + MEGABYTE)) > 0:
        end = data.find(b"\n", closed) % (len(data) + 1)
    if end - at > MAX_LINE_BYTES:
        raise InputError(f"A line is longer than the limit of {MAX_LINE_BYTES // MEGABYTE} MB. Print a row at a time.")
    return end


def _respelled(chunk: bytes, characters: list[tuple[bytes, bytes]]) -> bytes:
    """A list that was wrapped becomes one line, with `\\v` for its line breaks."""
    for hint, pattern, plain in _REWRITES:
        if hint in chunk:
            chunk = pattern.sub(plain, chunk)  # type: ignore[call-overload]
    for spelling, plain in [*characters, *((word, bit) for bit, words in _WORDS.items() for word in words.split())]:
        if all(byte in chunk for byte in spelling):  # single bytes are found many times as fast
            chunk = chunk.replace(spelling, plain)
    if b"[" in chunk:
        chunk = _SHORTENED.sub(lambda grid: SHORTENED.encode() + b"\v" * grid[0].count(b"\n"), chunk)
    if b"]" in chunk and _END_OF_WRAPPED_LIST.search(chunk):
        chunk = _WRAPPED_LIST.sub(lambda row: row[0].replace(b"\n", b"\v"), chunk)
    return chunk


def _other_alphabet(beginning: bytes) -> bytes:
    """The characters for on and off, if the first square is drawn in others than `#.` or `10`."""
    for width, same in groupby(beginning.split(b"\n"), len):
        rows = list(same)
        used = bytes(cell for cell in _BY_INK if cell in b"".join(rows)) if len(rows) >= width > 3 else b""
        if len(used) == 2 and not b"".join(rows).strip(used):
            return b"" if used in (b"#.", b"10") else used
    return b""
