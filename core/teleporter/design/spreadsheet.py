"""A spreadsheet's text as rows of cells, and back: a CSV or TSV file, or cells on the clipboard."""

import html
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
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
_QUOTED = re.compile(r' *"((?:[^"]++|"")*+)" *')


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
    if declared := re.match(r'"?sep=(.)"?\n', text):
        return _checked(_split(text[declared.end() :], declared[1]))
    return _checked(_split(text, _best_separator(text)))


def read_copied(text: str) -> list[SheetRow]:
    """Cells that were copied in a spreadsheet: only tabs separate them, and quotation marks belong to the names."""
    return _checked(_split(_trimmed(text, "\t"), "\t", copied=True))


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

    def written(text: str) -> str:
        return '"' + text.replace('"', '""') + '"' if re.search(r"[\t\r\n]", text) else text

    return "\n".join("\t".join(map(written, row)) for row in rows)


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


def _split(text: str, separator: str, *, copied: bool = False) -> Iterator[SheetRow]:
    """Not by the csv module, which drops the marks of "Lucky" Luke and joins the rows between two ditto marks."""
    bare, gap = re.compile(f"[^{re.escape(separator)}\n]*"), re.compile(f"{re.escape(separator)}*")
    position, column, number, texts = 0, 0, 1, {}
    for _ in range(_MOST_CELLS):
        if (quoted := _QUOTED.match(text, position)) and _is_quoted_cell(quoted, separator, copied=copied):
            cell, position = quoted[1].replace('""', '"'), quoted.end()
        else:
            cell = bare.match(text, position)[0]  # type: ignore[index]
            position += len(cell)
            if not copied and re.fullmatch(r' *" *+[^"]++', cell):
                raise SheetRow(number, {}, 0).cell(column).refusal("a quotation mark opens here and is never closed.")
        if len(cell) >= _LONGEST_CELL:
            break
        if cell := re.sub(r"[^\S ]+" if copied else r"\s+", " ", cell.replace("\u200b", "")).strip():
            texts[column] = cell
        skipped = len(gap.match(text, position)[0])  # type: ignore[index]
        position, column = position + skipped, column + skipped
        if text[position : position + 1] in ("", "\n"):
            if texts:
                yield SheetRow(number, texts, column + 1)
            if position >= len(text):
                return
            position, column, number, texts = position + 1, 0, number + 1, {}
    raise _too_large(number)


def _is_quoted_cell(quoted: re.Match[str], separator: str, *, copied: bool) -> bool:
    """Whether the two quotation marks wrap one cell. Otherwise they are text."""
    inside, ends = quoted[1], (separator, "\n")
    if quoted.string[quoted.end() : quoted.end() + 1] not in ("", *ends):
        return False
    ditto_marks = inside.startswith(ends) and inside.endswith(ends)
    if copied:  # only a tab or a line break is quoted; with both, the marks are in different rows of a block
        return ("\t" in inside) != ("\n" in inside) and not ditto_marks
    return not (ditto_marks and "\n" in inside)


def _checked(found: Iterator[SheetRow]) -> list[SheetRow]:
    if len(rows := list(islice(found, _MOST_ROWS + 1))) > _MOST_ROWS:
        raise InputError(f"It has more rows than the limit of {MAX_ITEMS} items. Use fewer items.")
    for row in rows:
        if damaged := [column for column, text in row.texts.items() if re.search("[\ufffd\ud800-\udfff]", text)]:
            why = "a character was lost when the sheet was saved. Retype it, and save the sheet as “CSV UTF-8”."
            raise row.cell(damaged[0]).refusal(why)
    return rows


def _best_separator(text: str) -> str:
    return max(_SEPARATORS, key=lambda separator: _fit(text[:_SAMPLE], separator))


def _fit(text: str, separator: str) -> tuple[bool, int, int]:
    """How well a separator splits the text: it shows a header, or it gives many rows of one width."""
    rows: list[SheetRow] = []
    with suppress(InputError):  # the rows up to a fault are evidence enough
        rows.extend(islice(_split(text, separator), _MOST_ROWS) if separator in text else ())
    widths = Counter(row.width for row in rows if row.width > 1)
    separated = widths.total()
    if 2 * separated < len(rows) and not re.search(r"[\t;|]|,\S", text):
        return False, 0, 0  # a list of names, some like "Smith, John"
    headed = any(is_header(row.texts.values()) for row in rows[:MOST_TITLES])
    return headed, separated * (1 + (separator == "\t")), -len(widths)  # a tab is never part of a name


def _too_large(row: int) -> InputError:
    return InputError(f"Near row {row} it is far too large to be a table of items.")
