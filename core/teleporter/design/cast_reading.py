"""Finding a cast in a spreadsheet's rows: its title, its header, and what each column holds."""

import re
from typing import NamedTuple

from core.errors import InputError, excerpt
from core.teleporter.design.headings import COLUMNS, Column, is_header, meanings_of
from core.teleporter.design.spreadsheet import MOST_TITLES, Cell, SheetRow, column_letters
from core.teleporter.model.swaps import listed

WITHOUT_HEADER = f"Without a header, the columns are {listed(list(COLUMNS))}."

_RULED_LINE = re.compile(r"[-:=]{3,}|```\w*")  # as Markdown has in and around a table

Row = dict[Column, Cell]


class Cast(NamedTuple):
    rows: list[Row]
    title: str = ""
    has_header: bool = False
    left_out: tuple[str, ...] = ()  # columns with something in them, as a message names them


def read_cast(sheet: list[SheetRow]) -> Cast:
    """Under a header the columns may stand in any order. Without one they are those of `COLUMNS`."""
    if any(row.width > 1 for row in sheet):
        sheet = [row for row in sheet if not all(map(_RULED_LINE.fullmatch, row.texts.values()))]
    if not sheet:
        raise InputError("It is empty: there are no items in it.")
    top, left_out = find_header(sheet), []
    if top is None:
        above, body = _split_titles(sheet)
        left = min(used := _used_columns(body))
        columns = {name: k for k, name in enumerate(COLUMNS, left) if k in used}
        _check_width(body, left + len(COLUMNS), WITHOUT_HEADER)
    else:
        above, header = sheet[:top], sheet[top]
        body = [row for row in sheet[top + 1 :] if row.texts != header.texts]
        if not body:
            raise InputError(f"Row {header.number} is a header, and there are no items under it.")
        columns = _read_header(header, body)
        unread = sorted(_used_columns(body).difference(columns.values()))
        left_out = [excerpt(header.texts[k]) if k in header.texts else column_letters(k) for k in unread]
    rows = [{name: row.cell(k) for name, k in columns.items()} for row in body]
    title = _first_cell(above[0]).text.lstrip("# ") if above else ""
    filled = [row for row in rows if any(cell.text for cell in row.values())]
    return Cast(filled, title, top is not None, tuple(left_out))


def find_header(sheet: list[SheetRow]) -> int | None:
    top = next((k for k, row in enumerate(sheet[:MOST_TITLES]) if is_header(row.texts.values())), None)
    if top is not None:
        return top
    widest = max((len(row.texts) for row in sheet), default=0)
    top = next((k for k, row in enumerate(sheet) if len(row.texts) >= min(widest, 2)), None)
    plain = {"item", "items", "name", "names", "item name"}
    return top if top is not None and plain & {text.casefold() for text in sheet[top].texts.values()} else None


def _read_header(header: SheetRow, body: list[SheetRow]) -> dict[Column, int]:
    columns: dict[Column, int] = {}
    unknown = []
    used = _used_columns(body)
    for k in sorted(used.union(header.texts)):
        cell = header.cell(k)
        meanings = meanings_of(cell.text)
        if meanings and (column := meanings[0]):
            if column in columns:
                first = excerpt(header.texts[columns[column]])
                raise cell.refusal(f"{excerpt(cell.text)} and {first} both mean {column}. Rename one to Notes.")
            columns[column] = k
        elif k in used and not (meanings and (cell.text or all(row.cell(k).text.isdigit() for row in body))):
            unknown.append(cell)
    missing = [name for name in COLUMNS if name not in columns]
    if missing and unknown:
        what = (
            f"the heading {excerpt(unknown[0].text)} is not known" if unknown[0].text else "the column has no heading"
        )
        raise unknown[0].refusal(f"{what}. Call it {' or '.join(missing)}, or Notes to leave it out.")
    if "Item" in missing:
        raise InputError(f"Row {header.number}: no column is headed Item or Name.")
    _check_width(body, header.width, "It is under no heading: a name with a separator in it needs quotes.")
    return columns


def _split_titles(sheet: list[SheetRow]) -> tuple[list[SheetRow], list[SheetRow]]:
    """Without a header, a title is a lone cell above rows that are wider."""
    top = next((k for k, row in enumerate(sheet) if len(row.texts) > 1), 0)
    above, body = sheet[:top], sheet[top:]
    set_apart = above and above[-1].number + 1 < body[0].number
    if above and not set_apart and max(len(row.texts) for row in body) < 3:
        lone = _first_cell(above[-1])
        raise lone.refusal(f"{excerpt(lone.text)} could be a title or an item. Add a header, or give it an attribute.")
    return above, body


def _check_width(rows: list[SheetRow], width: int, advice: str) -> None:
    for row in rows:
        if beyond := [k for k in row.texts if k >= width]:
            cell = row.cell(beyond[0])
            raise cell.refusal(f"{excerpt(cell.text)} is one cell too many. {advice}")


def _used_columns(rows: list[SheetRow]) -> set[int]:
    return {k for row in rows for k in row.texts}


def _first_cell(row: SheetRow) -> Cell:
    return row.cell(min(row.texts))
