"""A spreadsheet's text as lines of cells, and back: CSV, TSV, or rows from the clipboard."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from core.errors import InputError
from core.files import check_size
from core.teleporter.design.headings import is_header
from core.teleporter.model.puzzle import MAX_ITEMS

_SEPARATORS = "\t;|,"
_MOST_ROWS = 2 * MAX_ITEMS  # room for titles and notes
MOST_TITLES = 12
_SAMPLE = 16_000  # characters, from which the separator is told


class Cell(NamedTuple):
    text: str
    place: str = ""  # as a message names it

    def refusal(self, cause: str) -> InputError:
        return InputError(f"{self.place}: {cause}" if self.place else cause[0].upper() + cause[1:])


class Line(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[int]:
        return [k for k, text in enumerate(self.cells) if text]

    def cell(self, column: int) -> Cell:
        letters = (chr(64 + column // 26 % 27) if column >= 26 else "") + chr(65 + column % 26)
        return Cell(self.cells[column] if column < len(self.cells) else "", f"Row {self.number}, column {letters}")


def read_cells(text: str) -> list[list[str]]:
    """A block to paste over cells. Empty rows count, and in a single line only a tab parts cells."""
    text = text.rstrip("\r\n")
    lines = read_lines(text, None if "\t" not in text and "\n" in text else "\t")
    found = {line.number: line.cells for line in lines}
    last = max(found, default=1)
    if last > _MOST_ROWS:
        raise _too_long()
    width = max((line.filled[-1] + 1 for line in lines), default=1)
    return [(found.get(number, []) + [""] * width)[:width] for number in range(1, last + 1)]


def seems_a_cast(text: str) -> bool:
    """Whether a text of unknown kind is meant as a table, valid or not."""
    if re.search(r"^\s*(?:(?!sep=)\w+ *=|[<{\[])", text[:_SAMPLE].lstrip(), re.MULTILINE) and "\t" not in text:
        return False
    headed, parted, _ = max(_fit(text[:_SAMPLE], separator) for separator in _SEPARATORS)
    return headed or parted > 1


def write_cells(rows: Iterable[Sequence[str]]) -> str:
    """As spreadsheets put them on the clipboard."""
    out = io.StringIO()
    csv.writer(out, "excel-tab", lineterminator="\n").writerows(rows)
    return out.getvalue().removesuffix("\n")


def read_lines(text: str, separator: str | None = None) -> list[Line]:
    """Those with something in them."""
    check_size(text)
    # A spreadsheet may save a great many empty rows after the last.
    text = text.removeprefix("\ufeff").rstrip(" \r\n\x1a" + (separator or _SEPARATORS))
    if declared := re.match(r'"?sep=(.)"?\r?\n', text):
        text, separator = text[declared.end() :], declared[1]
    separator = separator or max(_SEPARATORS, key=lambda each: _fit(text[:_SAMPLE], each))
    lines = list(islice(_split(text, separator, strict=True), _MOST_ROWS + 1))
    if len(lines) > _MOST_ROWS:
        raise _too_long()
    for line in lines:
        if damaged := [k for k in line.filled if re.search("[\ufffd\ud800-\udfff]", line.cells[k])]:
            why = "a character is not UTF-8, or once was not. Save the sheet as “CSV UTF-8”, or retype that character."
            raise line.cell(damaged[0]).refusal(why)
    return lines


def _split(text: str, separator: str, *, strict: bool = False) -> Iterator[Line]:
    number = 0
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        for number, cells in enumerate(reader, 1):
            if number > 16 * _MOST_ROWS or len(cells) > 16 * _MOST_ROWS:
                raise csv.Error
            if "".join(cells).strip():
                line = Line(number, [" ".join(cell.replace("\u200b", "").split()) for cell in cells])
                runaway = [k for k, cell in enumerate(cells) if "\n" in cell and separator in cell]
                if strict and runaway and text.count('"') % 2:
                    raise line.cell(runaway[0]).refusal("a quotation mark opens here and is never closed.")
                yield line
    except csv.Error:
        if strict:
            raise InputError(f"Near row {number} it is far too large to be a table of items.") from None


def _fit(text: str, separator: str) -> tuple[bool, int, int]:
    """How well a separator parts the text: it shows a header, or it gives many rows of one width."""
    lines = list(islice(_split(text, separator), _MOST_ROWS)) if separator in text else []
    widths = Counter(len(line.cells) for line in lines if len(line.cells) > 1)
    parted = sum(widths.values())
    if 2 * parted < len(lines) and not re.search(r"[\t;|]|,\S", text):
        return False, 0, 0  # a list of names, some like "Smith, John"
    # A tab is never part of a name, and commas may be.
    return any(is_header(line.cells) for line in lines[:MOST_TITLES]), parted * (1 + (separator == "\t")), -len(widths)


def _too_long() -> InputError:
    return InputError(f"It has more rows than the limit of {MAX_ITEMS} items. Use fewer items.")
