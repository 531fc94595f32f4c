"""Finding a cast among a spreadsheet's lines: its title, its header, and what each column holds."""

import re
from typing import NamedTuple

from core.errors import InputError, excerpt
from core.teleporter.design.headings import COLUMNS, Column, is_header, meanings_of
from core.teleporter.design.spreadsheet import MOST_TITLES, Cell, Line, read_lines
from core.teleporter.model.words import listed

WITHOUT_HEADER = f"Without a header, the columns are {listed(list(COLUMNS))}."

_RULED_LINE = re.compile(r"[-:=]{3,}|```\w*|")  # as Markdown has in and around a table

Row = dict[Column, Cell]


class Cast(NamedTuple):
    rows: list[Row]
    title: str = ""
    has_header: bool = False


def read_cast(text: str) -> Cast:
    """Under a header the columns may stand in any order. Without one they are those of `COLUMNS`."""
    lines = [line for line in read_lines(text) if not all(map(_RULED_LINE.fullmatch, line.cells))]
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


def has_header(text: str) -> bool:
    return _find_header(read_lines(text)) is not None


def _find_header(lines: list[Line]) -> int | None:
    if (top := next((k for k, line in enumerate(lines[:MOST_TITLES]) if is_header(line.cells)), None)) is not None:
        return top
    widest = max((len(line.filled) for line in lines), default=0)
    top = next((k for k, line in enumerate(lines) if len(line.filled) >= min(widest, 2)), None)
    plain = {"item", "items", "name", "names", "item name"}
    return top if top is not None and plain & {text.casefold() for text in lines[top].cells} else None


def _read_header(header: Line, body: list[Line]) -> dict[Column, int]:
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


def _split_titles(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """Without a header, a title is a lone cell above rows that are wider."""
    top = next((k for k, line in enumerate(lines) if len(line.filled) > 1), 0)
    above, body = lines[:top], lines[top:]
    set_apart = above and above[-1].number + 1 < body[0].number
    if above and not set_apart and max(len(line.filled) for line in body) < 3:
        lone = above[-1].cell(above[-1].filled[0])
        raise lone.refusal(f"{excerpt(lone.text)} could be a title or an item. Add a header, or give it an attribute.")
    return above, body


def _check_width(lines: list[Line], width: int, advice: str) -> None:
    for line in lines:
        if beyond := [k for k in line.filled if k >= width]:
            cell = line.cell(beyond[0])
            raise cell.refusal(f"{excerpt(cell.text)} is one cell too many. {advice}")
