"""Reading a puzzle from TOML, as people save and paste it."""

import re
import tomllib
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, get_args

import msgspec

from core.document import Codec
from core.errors import InputError, excerpt, printable
from core.files import check_size
from core.kinds import check_kind
from core.teleporter.model.faults import start_faults
from core.teleporter.model.file.comments import with_comments_of
from core.teleporter.model.file.writing import write_puzzle
from core.teleporter.model.puzzle import CampLook, Item, Puzzle, check_limits, link_between
from core.teleporter.model.rules import RULE_KINDS, FileTable, Rule, fold, kinds_in, required_name
from core.teleporter.model.warnings import closest_name

# tomllib takes time that grows with the square of a dotted key's depth.
_DEEP_KEY = re.compile(
    r"""(?:^[ \t\[]*+|[{,][ \t]*+)(?:(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){50}""", re.MULTILINE
)
_FENCED = re.compile(r"(\s*+)```\w*(.*)```\s*", re.DOTALL)
_STRING_OR_HARD_SPACE = re.compile(r"""("(?:\\.|[^"\\\n])*+"?|'[^'\n]*+'?)|\xa0""")


_Coordinate = Annotated[float, msgspec.Meta(ge=-1e6, le=1e6)]


def _rule_keys(table: FileTable) -> Any:
    """A base class with an optional field for each kind of rule that stands in such a table."""
    fields: list[Any] = [
        (key, entry | None, None) if single else (key, list[entry], [])  # type: ignore[valid-type]
        for _, key, entry, single in (kind.file_form for kind in kinds_in(table))
    ]
    return msgspec.defstruct("RuleKeys", fields, kw_only=True, forbid_unknown_fields=True)


_CampRules: Any = _rule_keys("camps")
_LinkRules: Any = _rule_keys("links")
_TopRules: Any = _rule_keys("top")


class _ItemTable(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    attribute: str
    destination: str | None = None


class _CampTable(_CampRules):
    name: str
    items: list[_ItemTable]
    icon: str | None = None
    position: tuple[_Coordinate, _Coordinate] | None = None


class _LinkTable(_LinkRules):
    between: tuple[str, str]


class _File(_TopRules):
    camps: list[_CampTable]
    title: str = "Untitled"
    description: str = ""
    closing: str = ""
    hints: tuple[str, ...] = ()
    answer: str = ""
    links: list[tuple[str, str] | _LinkTable] | None = None
    icons: dict[str, str] = msgspec.field(default_factory=dict)
    item_order: tuple[str, ...] = ()
    unfinished: bool = False


def parse_puzzle(text: str) -> Puzzle:
    """Raises InputError, naming the line or field, unless the text is a valid puzzle."""
    return _parse(text, allow_unfinished=False)


def parse_design(text: str) -> Puzzle:
    """Also takes what the designer saved as unfinished, and keeps the comments for saving."""
    puzzle = _parse(text, allow_unfinished=True)
    return with_comments_of(_unpasted(text), puzzle)


PUZZLE_CODEC = Codec(parse_design, write_puzzle)


def _parse(text: str, *, allow_unfinished: bool) -> Puzzle:
    check_size(text)
    try:
        file = _validated(read_tables(text))
    except InputError:
        check_kind(text, "puzzle")
        raise
    puzzle = _resolved(file)
    if not (allow_unfinished and file.unfinished) and (faults := start_faults(puzzle)):
        raise InputError(f"{printable(faults[0].reason)}.")
    return puzzle


def _unpasted(text: str) -> str:
    """Undoes what chats and web pages do to TOML, and keeps the line numbers."""
    text = re.sub(r"\r\n?", "\n", text.removeprefix("\ufeff"))
    if fenced := _FENCED.fullmatch(text):
        text = fenced[1] + fenced[2]
    return _STRING_OR_HARD_SPACE.sub(lambda found: found[1] or " ", text) if "\xa0" in text else text


def read_tables(text: str) -> dict[str, Any]:
    """Any TOML, as people save and paste it."""
    text = _unpasted(text)
    try:
        if _DEEP_KEY.search(text):
            raise RecursionError
        tables = tomllib.loads(text)
    except RecursionError:
        raise InputError("It is nested far too deeply to be a puzzle.") from None
    except ValueError as error:
        curly = " TOML needs straight quotes, and this has curly ones." if re.search("[=[,] *[“‘]", text) else ""
        raise InputError(f"It is not valid TOML: {printable(str(error)[:200])}.{curly}") from None
    if damaged := re.search("^(?![ \t]*#).*?[\ufffd\ud800-\udfff]", text, re.MULTILINE):
        line = text.count("\n", 0, damaged.end()) + 1
        raise InputError(f"A character on line {line} is not UTF-8, or once was not. Retype it, and save as UTF-8.")
    return tables


def _validated(tables: dict[str, Any]) -> _File:
    try:
        return msgspec.convert(tables, _File)
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at `$.")
    field = path.rstrip("`")
    where = f" in {field}" if field else ""
    if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", problem, re.DOTALL):
        table = _table_at(field)
        keys = table.__struct_fields__
        advice = (
            f"Did you mean “{close}”?" if (close := closest_name(unknown[1], keys)) else f"Known: {', '.join(keys)}."
        )
        if table is _CampTable and unknown[1] in _File.__struct_fields__:
            advice = "It belongs above the first [[camps]]."
        raise InputError(f"Unknown key {excerpt(unknown[1])}{where}. {advice}")
    if missing := re.fullmatch(r"Object missing required field `(.*)`", problem):
        raise InputError(f"The key “{missing[1]}” is missing{where}.")
    raise InputError(f"Wrong kind of value{where}: {problem.lower().replace('`', '').replace('str', 'text')}.")


def _table_at(field: str) -> Any:
    """The struct that describes the table at a path such as `camps[0].items[1]`."""
    tables = {"": _File, "camps": _CampTable, "items": _ItemTable, "links": _LinkTable}
    for _, key, entry, _ in (kind.file_form for kind in RULE_KINDS):
        for option in (entry, *get_args(entry)):
            if hasattr(option, "__struct_fields__"):
                tables[key] = option
    return tables[field.rpartition(".")[2].partition("[")[0]]


def _resolved(file: _File) -> Puzzle:
    check_limits(len(file.camps), sum(len(camp.items) for camp in file.camps))
    camps = tuple(required_name(camp.name, f"camps[{k}].name") for k, camp in enumerate(file.camps))
    _check_unique("camps", camps, map(fold, camps))
    numbers = {fold(name): k for k, name in enumerate(camps)}

    def number(name: str, field: str) -> int:
        if fold(name) in numbers:
            return numbers[fold(name)]
        advice = f" Did you mean {excerpt(close)}?" if (close := closest_name(name, camps)) else ""
        raise InputError(f"Unknown camp {excerpt(name)} in {field}.{advice}")

    # A name that is no longer an item's does no harm, so that the file can be edited without minding this list.
    items, rows = [], {name.strip(): row for row, name in enumerate(file.item_order)}
    for origin, camp in enumerate(file.camps):
        for k, item in enumerate(camp.items):
            field = f"camps[{origin}].items[{k}]"
            name = required_name(item.name, f"{field}.name")
            where = f"{field}.destination, of {excerpt(name)}"
            home = None if item.destination is None else number(item.destination, where)
            items.append(Item(name, required_name(item.attribute, f"{field}.attribute"), origin, home, rows.get(name)))
    _check_unique("items", *[[item.name for item in items]] * 2)

    rules, links = list(_rules_in(file, "top", (), "")), []
    for k, entry in enumerate(file.links or []):
        link, field = entry if isinstance(entry, _LinkTable) else _LinkTable(entry), f"links[{k}]"
        one, other = (number(name, field) for name in link.between)
        if one == other:
            raise InputError(f"{field} joins {excerpt(camps[one])} to itself. A link needs two camps.")
        links.append((one, other))
        rules += _rules_in(link, "links", link_between(one, other), f"{field}.")
    for k, camp in enumerate(file.camps):
        rules += _rules_in(camp, "camps", (k,), f"camps[{k}].")
    return Puzzle(
        file.title,
        camps,
        tuple(items),
        tuple(rules),
        None if file.links is None else tuple(links),
        file.description,
        tuple(CampLook(camp.icon or None, camp.position) for camp in file.camps),
        tuple(file.icons.items()),
        file.closing,
        file.hints,
        file.answer,
    )


def _rules_in(values: object, table: FileTable, camps: tuple[int, ...], path: str) -> Iterator[Rule]:
    for kind in kinds_in(table):
        value, field = getattr(values, kind.file_form.key), path + kind.file_form.key
        if not kind.file_form.single:
            yield from (kind.from_file(entry, camps, f"{field}[{k}]") for k, entry in enumerate(value))
        elif value is not None:
            yield kind.from_file(value, camps, field)


def _check_unique(what: str, names: Iterable[str], keys: Iterable[str]) -> None:
    seen = set()
    for name, key in zip(names, keys, strict=True):
        if key in seen:
            raise InputError(f"Two {what} have the name {excerpt(name)}. Rename one.")
        seen.add(key)
