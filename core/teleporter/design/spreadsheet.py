"""Reading a cast from a spreadsheet's text: CSV, TSV, or rows from the clipboard."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import islice
from typing import NamedTuple

from core.errors import InputError, excerpt
from core.files import check_size
from core.teleporter.design.headings import COLUMNS, Column, is_header, meanings_of
from core.teleporter.model.puzzle import MAX_ITEMS
from core.teleporter.model.words import listed

WITHOUT_HEADER = f"Without a header, the columns are {listed(list(COLUMNS))}."

_SEPARATORS = "\t;|,"
_MOST_ROWS = 2 * MAX_ITEMS  # room for titles and notes
_MOST_TITLES = 12
_SAMPLE = 16_000  # characters, from which the separator is told
_RULED_LINE = re.compile(r"[-:=]{3,}|```\w*|")  # as Markdown has in and around a table


class Cell(NamedTuple):
    text: str
    place: str = ""  # as a message names it

    def refusal(self, cause: str) -> InputError:
        return InputError(f"{self.place}: {cause}" if self.place else cause[0].upper() + cause[1:])


Row = dict[Column, Cell]


class Cast(NamedTuple):
    rows: list[Row]
    title: str = ""
    has_header: bool = False


class _Line(NamedTuple):
    number: int
    cells: list[str]

    @property
    def filled(self) -> list[int]:
        return [k for k, text in enumerate(self.cells) if text]

    def cell(self, column: int) -> Cell:
        letters = (chr(64 + column // 26 % 27) if column >= 26 else "") + chr(65 + column % 26)
        return Cell(self.cells[column] if column < len(self.cells) else "", f"Row {self.number}, column {letters}")


def read_cast(text: str) -> Cast:
    """Under a header the columns may stand in any order. Without one they are those of `COLUMNS`."""
    lines = [line for line in _lines(text) if not all(map(_RULED_LINE.fullmatch, line.cells))]
    if not lines:
        raise InputError("It is empty: there are no items in it.")
    top = _find_header(lines)
    if top is None:
        above, body = _split_titles(lines)
        left = min(line.filled[0] for line in body)
        columns = {name: left + k for k, name in enumerate(COLUMNS) if any(line.cell(left + k).text for line in body)}
        _check_width(body, left + len(COLUMNS), WITHOUT_HEADER)
    else:
        above, header = lines[:top], lines[top]
        body = [line for line in lines[top + 1 :] if line.cells != header.cells]
        if not body:
            raise InputError(f"Row {header.number} is a header, and there are no items under it.")
        columns = _read_header(header, body)
    rows = [{name: line.cell(k) for name, k in columns.items()} for line in body]
    title = above[0].cells[above[0].filled[0]].lstrip("# ") if above else ""
    return Cast([row for row in rows if any(cell.text for cell in row.values())], title, top is not None)


def read_cells(text: str) -> list[list[str]]:
    """A block to paste over cells. Empty rows count, and in a single line only a tab parts cells."""
    text = text.rstrip("\r\n")
    lines = _lines(text, None if "\t" not in text and "\n" in text else "\t")
    found = {line.number: line.cells for line in lines}
    last = max(found, default=1)
    if last > _MOST_ROWS:
        raise _too_long()
    width = max((line.filled[-1] + 1 for line in lines), default=1)
    return [(found.get(number, []) + [""] * width)[:width] for number in range(1, last + 1)]


def has_header(text: str) -> bool:
    return _find_header(_lines(text)) is not None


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


def _lines(text: str, separator: str | None = None) -> list[_Line]:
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
            raise line.cell(damaged[0]).refusal("a character is not UTF-8. Save the sheet as “CSV UTF-8”, or paste it.")
    return lines


def _split(text: str, separator: str, *, strict: bool = False) -> Iterator[_Line]:
    number = 0
    reader = csv.reader(io.StringIO(text, newline=""), delimiter=separator, skipinitialspace=True)
    try:
        for number, cells in enumerate(reader, 1):
            if number > 16 * _MOST_ROWS or len(cells) > 16 * _MOST_ROWS:
                raise csv.Error
            if "".join(cells).strip():
                line = _Line(number, [" ".join(cell.replace("\u200b", "").split()) for cell in cells])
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
    return any(is_header(line.cells) for line in lines[:_MOST_TITLES]), parted * (1 + (separator == "\t")), -len(widths)


def _too_long() -> InputError:
    return InputError(f"It has more rows than the limit of {MAX_ITEMS} items. Use fewer items.")


def _find_header(lines: list[_Line]) -> int | None:
    if (top := next((k for k, line in enumerate(lines[:_MOST_TITLES]) if is_header(line.cells)), None)) is not None:
        return top
    widest = max((len(line.filled) for line in lines), default=0)
    top = next((k for k, line in enumerate(lines) if len(line.filled) >= min(widest, 2)), None)
    plain = {"item", "items", "name", "names", "item name"}
    return top if top is not None and plain & {text.casefold() for text in lines[top].cells} else None


def _read_header(header: _Line, body: list[_Line]) -> dict[Column, int]:
    columns: dict[Column, int] = {}
    unknown = []
    used = {k for line in body for k in line.filled}
    for k in sorted(used.union(header.filled)):
        cell = header.cell(k)
        meanings = meanings_of(cell.text)
        if meanings and (column := meanings[0]):
            if column in columns:
                first = excerpt(header.cells[columns[column]])
                raise cell.refusal(f"{excerpt(cell.text)} and {first} both mean {column}. Rename one to Notes.")
            columns[column] = k
        elif k in used and not (meanings and (cell.text or all(line.cell(k).text.isdigit() for line in body))):
            unknown.append(cell)
    missing = [name for name in COLUMNS if name not in columns]
    if missing and unknown:
        what = (
            f"the heading {excerpt(unknown[0].text)} is not known" if unknown[0].text else "the column has no heading"
        )
        raise unknown[0].refusal(f"{what}. Call it {' or '.join(missing)}, or Notes to leave it out.")
    if "Item" in missing:
        raise InputError(f"Row {header.number}: no column is headed Item or Name.")
    _check_width(body, len(header.cells), "It is under no heading: a name with a separator in it needs quotes.")
    return columns


def _split_titles(lines: list[_Line]) -> tuple[list[_Line], list[_Line]]:
    """Without a header, a title is a lone cell above rows that are wider."""
    top = next((k for k, line in enumerate(lines) if len(line.filled) > 1), 0)
    above, body = lines[:top], lines[top:]
    set_apart = above and above[-1].number + 1 < body[0].number
    if above and not set_apart and max(len(line.filled) for line in body) < 3:
        lone = above[-1].cell(above[-1].filled[0])
        raise lone.refusal(f"{excerpt(lone.text)} could be a title or an item. Add a header, or give it an attribute.")
    return above, body


def _check_width(lines: list[_Line], width: int, advice: str) -> None:
    for line in lines:
        if beyond := [k for k in line.filled if k >= width]:
            cell = line.cell(beyond[0])
            raise cell.refusal(f"{excerpt(cell.text)} is one cell too many. {advice}")
