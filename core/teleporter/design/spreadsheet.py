"""A spreadsheet's text as rows of cells, and back: a CSV or TSV file, or cells on the clipboard."""

import csv
import html
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import compress, islice
from typing import NamedTuple

from core.errors import InputError
from core.files import check_size
from core.teleporter.design.headings import is_header
from core.teleporter.model.puzzle import MAX_ITEMS

_SEPARATORS = "\t;|,"
_MOST_ROWS = 2 * MAX_ITEMS  # room for titles and notes
_MOST_CELLS, _LONGEST_CELL = 100 * _MOST_ROWS, 2**17
MOST_TITLES = 12
_SAMPLE = 16_000  # characters, from which the separator is told
_QUOTED = '"(?:[^"]++|"")*+"'
_UNCLOSED = "\0"  # stands for a cell whose quotation mark is never closed; no text file has it


class Cell(NamedTuple):
    text: str
    place: str = ""  # as a message names it

    def refusal(self, cause: str) -> InputError:
        return InputError(f"{self.place}: {cause}" if self.place else cause[0].upper() + cause[1:])


class SheetRow(NamedTuple):
    number: int
    texts: dict[int, str]  # by column, of the cells that are not empty
    width: int  # with the empty cells

    def cell(self, column: int) -> Cell:
        return Cell(self.texts.get(column, ""), f"Row {self.number}, column {column_letters(column)}")


def column_letters(column: int) -> str:
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(65 + column % 26)


def read_csv(text: str) -> list[SheetRow]:
    """The rows of a file that have something in them."""
    text = _trimmed(text, _SEPARATORS)
    if declared := re.match(r'"?sep=([^"\n])"?\n', text):
        return _checked(_split_csv(text[declared.end() :], declared[1]))
    return _checked(_split_csv(text, _best_separator(text)))


def read_copied(text: str) -> list[SheetRow]:
    """Cells that were copied in a spreadsheet: only tabs separate them, and quotation marks belong to the names."""
    text = re.sub(f"(?<![^\t\n]){_QUOTED}(?![^\t\n])", _copied_cell, _trimmed(text, "\t"))
    return _checked(_filled_rows((line.split("\t") for line in text.split("\n")), blanks=r"[^\S ]+"))


def is_csv(text: str) -> bool:
    """Whether a pasted text is the contents of a CSV file, rather than one column of names such as "Smith, John"."""
    sample = _trimmed(text[:_SAMPLE], "")
    if "\t" in sample or not _fit(sample, separator := _best_separator(sample))[1]:
        return False
    packed = re.findall(rf"^.*?{re.escape(separator)}\S", sample, re.MULTILINE)  # prose has a space after a comma
    return _fit(sample, separator)[0] or sample.lstrip("`\n").startswith("|") or len(packed) > 1


def seems_a_cast(text: str) -> bool:
    """Whether a text of unknown kind is meant as a table, valid or not."""
    sample = _trimmed(text[:_SAMPLE], "")
    if re.search(r"^\s*(?:(?!sep=)\w+ *=|[<{\[])", sample.lstrip(), re.MULTILINE) and "\t" not in text:
        return False
    headed, separated, _ = _fit(sample, _best_separator(sample))
    return headed or separated > 1


def as_block(rows: list[SheetRow]) -> list[list[str]]:
    """A rectangle of texts, to paste over cells. Empty rows count, but not those at the end."""
    texts = {row.number: row.texts for row in rows}
    height, width = max(texts, default=1), max((max(row.texts) + 1 for row in rows), default=1)
    if height > _MOST_ROWS or height * width > _MOST_CELLS:
        raise _too_large(height)
    return [[texts.get(number, {}).get(column, "") for column in range(width)] for number in range(1, height + 1)]


def write_cells(rows: Iterable[Sequence[str]]) -> str:
    """As spreadsheets put them on the clipboard."""
    return "\n".join("\t".join(_quoted(text) if re.search(r"[\t\r\n]", text) else text for text in row) for row in rows)


def write_html(rows: Iterable[Sequence[str]]) -> str:
    """A table whose cells are formatted as text, so that a spreadsheet does not calculate =1+1 or shorten 007."""

    def written(text: str) -> str:
        escaped = re.sub("(?<= ) ", "&nbsp;", html.escape(text)).replace("\n", "<br>")
        # The first attribute is for LibreOffice, and the second for Excel.
        return f"""<td sdnum="1033;0;@" style='mso-number-format:"\\@"'>{escaped}</td>"""

    table = "".join(f"<tr>{''.join(map(written, row))}</tr>" for row in rows)
    return f"<html><body><table>{table}</table></body></html>".encode("ascii", "xmlcharrefreplace").decode()


def _trimmed(text: str, separators: str) -> str:
    """With one kind of line end, and without the great many empty rows that a spreadsheet may save after the last."""
    check_size(text)
    return text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n").rstrip(" \n\x1a" + separators)


def _split_csv(text: str, separator: str) -> Iterator[SheetRow]:
    reader = csv.reader(io.StringIO(_with_stray_marks_quoted(text, separator)), delimiter=separator)
    try:
        yield from _filled_rows(reader, blanks=r"\s+")
    except csv.Error:  # a cell past the module's limit
        raise _too_large(reader.line_num) from None


def _with_stray_marks_quoted(text: str, separator: str) -> str:
    """Typed by hand, "Lucky" Luke and ditto marks are not valid CSV: `csv` would drop the marks and join the rows."""
    ends = f"{re.escape(separator)}\n"
    ditto_marks = f'"(?=[{ends}])[^"\n]*+\n[^"]*+(?<=[{ends}])"'
    cell = f'(?<![^{ends}]) *+(?:(?!{ditto_marks})(?P<valid>{_QUOTED}) *+(?![^{ends}])|(?P<stray>"[^{ends}]*))'

    def valid(found: re.Match[str]) -> str:
        return found["valid"] or (_UNCLOSED if re.fullmatch('" *+[^"]++', found["stray"]) else _quoted(found["stray"]))

    return re.sub(cell, valid, text)


def _copied_cell(found: re.Match[str]) -> str:
    """A spreadsheet quotes a cell only for a tab or a line break. With both, the marks are in different rows."""
    inside, ends = found[0][1:-1], ("\t", "\n")
    if ("\t" in inside) == ("\n" in inside) or (inside.startswith(ends) and inside.endswith(ends)):
        return found[0]
    return re.sub("[\t\n]+", " ", inside.replace('""', '"'))


def _quoted(text: str) -> str:
    return '"' + text.replace('"', '""') + '"'


def _filled_rows(rows: Iterable[list[str]], blanks: str) -> Iterator[SheetRow]:
    """`blanks` matches what becomes one space."""
    cells_read = 0
    for number, cells in enumerate(rows, 1):
        filled = dict(compress(enumerate(cells), cells))
        cells_read += max(len(filled), 1)
        if cells_read > _MOST_CELLS or any(len(cell) >= _LONGEST_CELL for cell in filled.values()):
            raise _too_large(number)
        tidied = {column: re.sub(blanks, " ", cell.replace("\u200b", "")).strip() for column, cell in filled.items()}
        if texts := {column: text for column, text in tidied.items() if text}:
            yield SheetRow(number, texts, len(cells))


def _checked(found: Iterator[SheetRow]) -> list[SheetRow]:
    if len(rows := list(islice(found, _MOST_ROWS + 1))) > _MOST_ROWS:
        raise InputError(f"It has more rows than the limit of {MAX_ITEMS} items. Use fewer items.")
    for row in rows:
        for column, text in row.texts.items():
            if text == _UNCLOSED:
                raise row.cell(column).refusal("a quotation mark opens here and is never closed.")
            if re.search("[\ufffd\ud800-\udfff]", text):
                why = "a character was lost when the sheet was saved. Retype it, and save the sheet as “CSV UTF-8”."
                raise row.cell(column).refusal(why)
    return rows


def _best_separator(text: str) -> str:
    return max(_SEPARATORS, key=lambda separator: _fit(text[:_SAMPLE], separator))


def _fit(text: str, separator: str) -> tuple[bool, int, int]:
    """How well a separator splits the text: it shows a header, or it gives many rows of one width."""
    rows: list[SheetRow] = []
    with suppress(InputError):  # the rows up to a fault are evidence enough
        rows.extend(islice(_split_csv(text, separator), _MOST_ROWS) if separator in text else ())
    widths = Counter(row.width for row in rows if row.width > 1)
    separated = widths.total()
    if 2 * separated < len(rows) and not re.search(r"[\t;|]|,\S", text):
        return False, 0, 0  # a list of names, some like "Smith, John"
    headed = any(is_header(row.texts.values()) for row in rows[:MOST_TITLES])
    return headed, separated * (1 + (separator == "\t")), -len(widths)  # a tab is never part of a name


def _too_large(row: int) -> InputError:
    return InputError(f"Near row {row} it is far too large to be a table of items.")
