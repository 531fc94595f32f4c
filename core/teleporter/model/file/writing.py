"""A puzzle as TOML that people like to edit: each rule and each item on a line of its own."""

from collections.abc import Iterable, Iterator
from functools import lru_cache

import tomli_w

from core.teleporter.model.faults import start_faults
from core.teleporter.model.file.comments import END, START, FileLine, commented
from core.teleporter.model.puzzle import Item, KeyPath, Puzzle, link_between
from core.teleporter.model.rules import Conflict, FileTable, kinds_in


def write_puzzle(puzzle: Puzzle) -> str:
    return "".join(commented(puzzle, _lines))


def _lines(puzzle: Puzzle) -> list[FileLine]:
    return [FileLine(START, ""), *_head(puzzle), *_camps(puzzle), FileLine(END, "")]


def _head(puzzle: Puzzle) -> Iterator[FileLine]:
    yield _value(("title",), puzzle.title)
    for key, text in (("description", puzzle.description), ("closing", puzzle.closing), ("answer", puzzle.answer)):
        if text:
            yield _value((key,), text)
    if puzzle.hints:
        yield from _array(("hints",), puzzle.hints)
    if start_faults(puzzle):
        yield _value(("unfinished",), True)
    top = _rules_in(puzzle, "top")
    # An empty list of conflicts shows whoever edits the file where they go.
    for key, entries in ({Conflict.file_form.key: []} | top).items():
        if isinstance(entries, list):
            yield from _array((key,), entries)
    if puzzle.links is not None:
        yield from _array(("links",), _links(puzzle))
    yield from (_value((key,), entry) for key, entry in top.items() if not isinstance(entry, list))
    if puzzle.icons:
        icons = ", ".join(f"{_toml(name)} = {_toml(icon)}" for name, icon in puzzle.icons)
        yield FileLine(("icons",), f"icons = {{ {icons} }}")
    if list(puzzle.table_order) != sorted(puzzle.table_order):
        yield _value(("item_order",), [puzzle.items[item].name for item in puzzle.table_order])


def _camps(puzzle: Puzzle) -> Iterator[FileLine]:
    for camp, (name, look) in enumerate(zip(puzzle.camps, puzzle.camp_looks, strict=True)):
        path = "camps", camp
        yield FileLine(path, "[[camps]]")
        yield _value((*path, "name"), name)
        if look.icon:
            yield _value((*path, "icon"), look.icon)
        if look.position:
            yield _value((*path, "position"), list(map(float, look.position)))
        yield from (_value((*path, key), value) for key, value in _rules_in(puzzle, "camps", (camp,)).items())
        yield from _array((*path, "items"), (_item(puzzle, item) for item in puzzle.items if item.origin == camp))


def _links(puzzle: Puzzle) -> Iterator[object]:
    seen = set()
    for link in puzzle.links or ():
        pair, ends = [puzzle.camps[camp] for camp in link], link_between(*link)
        # A link that is listed twice has its rules at the first.
        rules = {} if ends in seen else _rules_in(puzzle, "links", ends)
        seen.add(ends)
        yield {"between": pair, **rules} if rules else pair


def _rules_in(puzzle: Puzzle, table: FileTable, camps: tuple[int, ...] = ()) -> dict[str, object]:
    """The keys of one table that hold rules, with their values."""
    values: dict[str, object] = {}
    for kind in kinds_in(table):
        if entries := [rule.to_file() for rule in puzzle.rules_of(kind) if rule.camps == camps]:
            assert len(entries) == 1 or not kind.file_form.single
            values[kind.file_form.key] = entries[0] if kind.file_form.single else entries
    return values


def _item(puzzle: Puzzle, item: Item) -> dict[str, str]:
    home = {} if item.destination is None else {"destination": puzzle.camps[item.destination]}
    return {"name": item.name, "attribute": item.attribute, **home}


def _value(path: KeyPath, value: object) -> FileLine:
    return FileLine(path, f"{path[-1]} = {_toml(value)}")


def _array(path: KeyPath, entries: Iterable[object]) -> list[FileLine]:
    lines = [FileLine((*path, k), f"  {_toml(entry)},") for k, entry in enumerate(entries)]
    return [FileLine(path, f"{path[-1]} = ["), *lines, FileLine((*path, "end"), "]")] if lines else [_value(path, [])]


def _toml(value: object) -> str:
    """On one line, whereas tomli_w would spread lists and tables over many."""
    if isinstance(value, list):
        return f"[{', '.join(map(_toml, value))}]"
    if isinstance(value, dict):
        return f"{{ {', '.join(f'{key} = {_toml(entry)}' for key, entry in value.items())} }}"
    return _scalar(value)


@lru_cache(maxsize=512, typed=True)  # each edit writes the puzzle anew, and changes few of its words
def _scalar(value: object) -> str:
    # Unescaped, U+FFFD is taken for the trace of a file that was not UTF-8.
    return tomli_w.dumps({"_": value}).removeprefix("_ = ").rstrip("\n").replace("\ufffd", r"\ufffd")
