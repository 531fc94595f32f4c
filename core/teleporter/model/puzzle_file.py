"""Puzzles as TOML."""

import re
import tomllib
from collections.abc import Iterable
from typing import Any

import msgspec
import tomli_w

from core.document import Codec
from core.errors import InputError, excerpt, printable
from core.files import check_size
from core.kinds import check_kind
from core.teleporter.model.checks import nearest, start_faults
from core.teleporter.model.puzzle import Item, Puzzle, check_limits, fold

# tomllib takes time that grows with the square of a dotted key's depth.
_DEEP_KEY = re.compile(
    r"""(?:^[ \t\[]*+|[{,][ \t]*+)(?:(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.[ \t]*+){50}""", re.MULTILINE
)
_FENCED = re.compile(r"(\s*+)```\w*(.*)```\s*", re.DOTALL)
_STRING_OR_HARD_SPACE = re.compile(r"""("(?:\\.|[^"\\\n])*+"?|'[^'\n]*+'?)|\xa0""")


class _ItemTable(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    attribute: str
    destination: str | None = None


class _CampTable(msgspec.Struct, forbid_unknown_fields=True):
    name: str
    items: list[_ItemTable]


class _File(msgspec.Struct, forbid_unknown_fields=True):
    camps: list[_CampTable]
    title: str = "Untitled"
    description: str = ""
    conflicts: list[tuple[str, str]] = []
    links: list[tuple[str, str]] | None = None
    unfinished: bool = False


def parse_puzzle(text: str) -> Puzzle:
    """Raises InputError, naming the line or field, unless the text is a valid puzzle."""
    return _parse(text, allow_unfinished=False)


def parse_design(text: str) -> Puzzle:
    """Also takes what the designer saved as unfinished."""
    return _parse(text, allow_unfinished=True)


def write_puzzle(puzzle: Puzzle) -> str:
    head: dict[str, Any] = {"title": puzzle.title}
    if puzzle.description:
        head["description"] = puzzle.description
    if start_faults(puzzle):
        head["unfinished"] = True
    lines = [tomli_w.dumps(head).rstrip("\n"), _array("conflicts", map(_pair, puzzle.conflicts))]
    if puzzle.links is not None:
        lines.append(_array("links", (_pair(puzzle.camps[camp] for camp in link) for link in puzzle.links)))
    for camp, name in enumerate(puzzle.camps):
        items = (_inline(puzzle, item) for item in puzzle.items if item.origin == camp)
        lines += ["", "[[camps]]", f"name = {_quoted(name)}", _array("items", items)]
    return "\n".join(lines) + "\n"


PUZZLE_CODEC = Codec(parse_design, write_puzzle)


def _parse(text: str, *, allow_unfinished: bool) -> Puzzle:
    check_size(text)
    try:
        file = _validated(_tables(_unpasted(text)))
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


def _tables(text: str) -> dict[str, Any]:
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
        raise InputError(f"A character on line {line} is not UTF-8. Save the file as UTF-8.")
    return tables


def _validated(tables: dict[str, Any]) -> _File:
    try:
        return msgspec.convert(tables, _File)
    except msgspec.ValidationError as error:
        problem, _, path = str(error).partition(" - at `$.")
    field = path.rstrip("`")
    where = f" in {field}" if field else ""
    if unknown := re.fullmatch(r"Object contains unknown field `(.*)`", problem, re.DOTALL):
        table = _ItemTable if "items" in field else _CampTable if field else _File
        keys = table.__struct_fields__
        advice = f"Did you mean “{close}”?" if (close := nearest(unknown[1], keys)) else f"Known: {', '.join(keys)}."
        if field and unknown[1] in _File.__struct_fields__:
            advice = "It belongs above the first [[camps]]."
        raise InputError(f"Unknown key {excerpt(unknown[1])}{where}. {advice}")
    if missing := re.fullmatch(r"Object missing required field `(.*)`", problem):
        raise InputError(f"The key “{missing[1]}” is missing{where}.")
    raise InputError(f"Wrong kind of value{where}: {problem.lower().replace('`', '').replace('str', 'text')}.")


def _resolved(file: _File) -> Puzzle:
    check_limits(len(file.camps), sum(len(camp.items) for camp in file.camps))
    camps = tuple(_named(camp.name, f"camps[{k}].name") for k, camp in enumerate(file.camps))
    _check_unique("camps", camps, map(fold, camps))
    numbers = {fold(name): k for k, name in enumerate(camps)}

    def number(name: str, field: str) -> int:
        if fold(name) in numbers:
            return numbers[fold(name)]
        advice = f" Did you mean {excerpt(close)}?" if (close := nearest(name, camps)) else ""
        raise InputError(f"Unknown camp {excerpt(name)} in {field}.{advice}")

    items = []
    for origin, camp in enumerate(file.camps):
        for k, item in enumerate(camp.items):
            field = f"camps[{origin}].items[{k}]"
            name = _named(item.name, f"{field}.name")
            where = f"{field}.destination, of {excerpt(name)}"
            home = None if item.destination is None else number(item.destination, where)
            items.append(Item(name, _named(item.attribute, f"{field}.attribute"), origin, home))
    _check_unique("items", *[[item.name for item in items]] * 2)

    links = [(number(a, f"links[{k}]"), number(b, f"links[{k}]")) for k, (a, b) in enumerate(file.links or [])]
    for k, (a, b) in enumerate(links):
        if a == b:
            raise InputError(f"links[{k}] joins {excerpt(camps[a])} to itself. A link needs two camps.")
    conflicts = tuple((a.strip(), b.strip()) for a, b in file.conflicts)
    return Puzzle(
        file.title, camps, tuple(items), conflicts, None if file.links is None else tuple(links), file.description
    )


def _named(text: str, field: str) -> str:
    if not text.strip():
        raise InputError(f"{field} is empty.")
    return text.strip()


def _check_unique(what: str, names: Iterable[str], keys: Iterable[str]) -> None:
    seen = set()
    for name, key in zip(names, keys, strict=True):
        if key in seen:
            raise InputError(f"Two {what} have the name {excerpt(name)}. Rename one.")
        seen.add(key)


# tomli-w would spread every pair and item over several lines; people edit these files, so each gets one.
def _array(key: str, entries: Iterable[str]) -> str:
    body = "".join(f"  {entry},\n" for entry in entries)
    return f"{key} = [\n{body}]" if body else f"{key} = []"


def _pair(names: Iterable[str]) -> str:
    return f"[{', '.join(map(_quoted, names))}]"


def _inline(puzzle: Puzzle, item: Item) -> str:
    home = "" if item.destination is None else f", destination = {_quoted(puzzle.camps[item.destination])}"
    return f"{{ name = {_quoted(item.name)}, attribute = {_quoted(item.attribute)}{home} }}"


def _quoted(text: str) -> str:
    return tomli_w.dumps({"_": text}).removeprefix("_ = ").rstrip("\n")
