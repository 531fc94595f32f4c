"""A puzzle as TOML that people like to edit: each rule and each item on a line of its own."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

import tomli_w

from core.teleporter.model.checks import start_faults
from core.teleporter.model.puzzle import Item, Puzzle, link_between
from core.teleporter.model.rules import CampBan, Carrier, Conflict, LinkBan


def write_puzzle(puzzle: Puzzle) -> str:
    lines = [f"title = {_quoted(puzzle.title)}"]
    lines += [f"{key} = {_quoted(text)}" for key in ("description", "closing") if (text := getattr(puzzle, key))]
    if start_faults(puzzle):
        lines.append("unfinished = true")
    lines.append(_array("conflicts", map(_conflict, puzzle.conflicts)))
    if puzzle.links is not None:
        lines.append(_array("links", _links(puzzle)))
    lines += [f"carrier = {_quoted(rule.attribute)}" for rule in puzzle.rules if isinstance(rule, Carrier)]
    if puzzle.icons:
        lines.append(f"icons = {{ {', '.join(f'{_quoted(name)} = {_quoted(icon)}' for name, icon in puzzle.icons)} }}")
    for camp, (name, look) in enumerate(zip(puzzle.camps, puzzle.camp_looks, strict=True)):
        lines += ["", "[[camps]]", f"name = {_quoted(name)}"]
        if look.icon:
            lines.append(f"icon = {_quoted(look.icon)}")
        if look.position:
            lines.append(f"position = {list(look.position)}")
        if bans := [rule.attribute for rule in puzzle.rules if isinstance(rule, CampBan) and rule.camp == camp]:
            lines.append(f"bans = {_names(bans)}")
        lines.append(_array("items", (_item(puzzle, item) for item in puzzle.items if item.origin == camp)))
    return "\n".join(lines) + "\n"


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


def _array(key: str, entries: Iterable[str]) -> str:
    body = "".join(f"  {entry},\n" for entry in entries)
    return f"{key} = [\n{body}]" if body else f"{key} = []"


def _names(names: Iterable[str]) -> str:
    return f"[{', '.join(map(_quoted, names))}]"


def _quoted(text: str) -> str:
    # Unescaped, U+FFFD is taken for the trace of a file that was not UTF-8.
    return tomli_w.dumps({"_": text}).removeprefix("_ = ").rstrip("\n").replace("\ufffd", r"\ufffd")
