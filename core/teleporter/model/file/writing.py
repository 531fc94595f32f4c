"""A puzzle as TOML that people like to edit: each rule and each item on a line of its own."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import tomli_w

from core.teleporter.model.checks import start_faults
from core.teleporter.model.file.comments import END, START, Line, commented
from core.teleporter.model.puzzle import Item, Path, Puzzle, link_between
from core.teleporter.model.rules import CampBan, Carrier, Conflict, LinkBan


def write_puzzle(puzzle: Puzzle) -> str:
    return "".join(commented(puzzle, _lines))


def _lines(puzzle: Puzzle) -> list[Line]:
    return [Line(START, ""), *_head(puzzle), *_camps(puzzle), Line(END, "")]


def _head(puzzle: Puzzle) -> Iterator[Line]:
    yield _value(("title",), _quoted(puzzle.title))
    for key, text in (("description", puzzle.description), ("closing", puzzle.closing)):
        if text:
            yield _value((key,), _quoted(text))
    if start_faults(puzzle):
        yield _value(("unfinished",), "true")
    yield from _array(("conflicts",), map(_conflict, puzzle.conflicts))
    if puzzle.links is not None:
        yield from _array(("links",), _links(puzzle))
    yield from (_value(("carrier",), _quoted(rule.attribute)) for rule in puzzle.rules if isinstance(rule, Carrier))
    if icons := ", ".join(f"{_quoted(name)} = {_quoted(icon)}" for name, icon in puzzle.icons):
        yield _value(("icons",), f"{{ {icons} }}")


def _camps(puzzle: Puzzle) -> Iterator[Line]:
    for camp, (name, look) in enumerate(zip(puzzle.camps, puzzle.camp_looks, strict=True)):
        path = "camps", camp
        yield Line(path, "[[camps]]")
        yield _value((*path, "name"), _quoted(name))
        if look.icon:
            yield _value((*path, "icon"), _quoted(look.icon))
        if look.position:
            yield _value((*path, "position"), str(list(map(float, look.position))))
        if bans := [rule.attribute for rule in puzzle.rules if isinstance(rule, CampBan) and rule.camp == camp]:
            yield _value((*path, "bans"), _names(bans))
        yield from _array((*path, "items"), (_item(puzzle, item) for item in puzzle.items if item.origin == camp))


def _conflict(rule: Conflict) -> str:
    pair = _names((rule.one, rule.other))
    return pair if rule.unless is None else f"{{ between = {pair}, unless = {_quoted(rule.unless)} }}"


def _links(puzzle: Puzzle) -> Iterator[str]:
    bans = defaultdict(list)
    for rule in puzzle.rules:
        if isinstance(rule, LinkBan):
            bans[rule.link].append(rule.attribute)
    for link in puzzle.links or ():
        # A link that is listed twice has its bans at the first.
        pair, banned = _names(puzzle.camps[camp] for camp in link), bans.pop(link_between(*link), None)
        yield f"{{ between = {pair}, bans = {_names(banned)} }}" if banned else pair


def _item(puzzle: Puzzle, item: Item) -> str:
    home = "" if item.destination is None else f", destination = {_quoted(puzzle.camps[item.destination])}"
    return f"{{ name = {_quoted(item.name)}, attribute = {_quoted(item.attribute)}{home} }}"


def _value(path: Path, value: str) -> Line:
    return Line(path, f"{path[-1]} = {value}")


def _array(path: Path, entries: Iterable[str]) -> list[Line]:
    lines = [Line((*path, k), f"  {entry},") for k, entry in enumerate(entries)]
    return [_value(path, "["), *lines, Line((*path, "end"), "]")] if lines else [_value(path, "[]")]


def _names(names: Iterable[str]) -> str:
    return f"[{', '.join(map(_quoted, names))}]"


def _quoted(text: str) -> str:
    # Unescaped, U+FFFD is taken for the trace of a file that was not UTF-8.
    return tomli_w.dumps({"_": text}).removeprefix("_ = ").rstrip("\n").replace("\ufffd", r"\ufffd")
