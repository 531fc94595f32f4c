"""A puzzle file's comments, kept with what they are about while the puzzle is edited."""

import re
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from core.teleporter.model.puzzle import Comment, KeyPath, Puzzle
from core.teleporter.model.rules import kinds_in

if TYPE_CHECKING:
    from tomlkit.items import Array

START, END = ("start",), ("end",)
_GAP = re.compile(r"(?:[\s,]|#.*)*+")


class FileLine(NamedTuple):
    path: KeyPath
    text: str


class _FoundComment(NamedTuple):
    text: str
    trailing: bool


def with_comments_of(text: str, puzzle: Puzzle) -> Puzzle:
    """`puzzle` is what the text reads as."""
    if "#" not in text:
        return puzzle
    import tomlkit

    comments: list[Comment] = []
    above: list[str] = []
    path: KeyPath = START
    for found in (*_walk_body(tomlkit.parse(text), ()), END):
        if not isinstance(found, _FoundComment):
            comments += [Comment(said, False, START if path == START else found) for said in above]
            above, path = [], found
        elif found.trailing:
            comments.append(Comment(found.text, True, path))
        else:
            above.append(found.text)
    return replace(puzzle, commented=(puzzle, tuple(comments))) if comments else puzzle


def commented(puzzle: Puzzle, lines_of: Callable[[Puzzle], list[FileLine]]) -> Iterator[str]:
    """Its lines, with each comment at what it was about. Where that is gone, it stands at the end of its list."""
    lines = lines_of(puzzle)
    above: dict[KeyPath, list[str]] = defaultdict(list)
    after: dict[KeyPath, str] = {}
    if puzzle.commented:
        old, comments = puzzle.commented
        moved = _moves(_subjects(old, lines_of(old)), _subjects(puzzle, lines))
        for text, trailing, old_path in comments:
            # The keys of an item, a conflict or a link are written on one line.
            path, survived = next(
                (moved[old_path[:k]] for k in range(len(old_path), 0, -1) if old_path[:k] in moved), (END, False)
            )
            if trailing and survived and path not in after:
                after[path] = f"  {text}"
            else:
                above[path].append(text)
    for path, text in lines:
        indent = "  " if text.startswith(("  ", "]")) else ""
        yield "\n" * (text.startswith("[[") or (path == END and END in above))
        yield from (f"{indent}{comment}\n" for comment in above[path])
        yield text and f"{text}{after.get(path, '')}\n"


def comments_between_entries(array: "Array") -> Iterator[list[str]]:
    """For the gap before each entry, and the one before the closing bracket: each line's comment, or ""."""
    # tomlkit has no way to ask for them, but it gives the text of the array and of its entries.
    text, at = array.as_string(), 1
    for length in [*(len(entry.as_string()) for entry in array), 0]:
        gap = _GAP.match(text, at)
        assert gap is not None
        yield ["".join(line.partition("#")[1:]).strip() for line in gap[0].split("\n")]
        at = gap.end() + length


def _moves(old: dict[KeyPath, Hashable], new: dict[KeyPath, Hashable]) -> dict[KeyPath, tuple[KeyPath, bool]]:
    """For each old line, the new one to put its comments at, and whether that is about the same thing."""
    places, known = {subject: path for path, subject in reversed(new.items())}, set(old.values())
    moves = {}
    for path, subject in old.items():
        if subject in places:
            moves[path] = places[subject], True
        elif path in new and new[path] not in known:
            moves[path] = path, True  # renamed
        else:
            moves[path] = places.get(old.get((*path[:-1], "end")), END), False
    return moves


def _subjects(puzzle: Puzzle, lines: list[FileLine]) -> dict[KeyPath, Hashable]:
    """What each line is about, in terms that moving it leaves alone."""
    listed = {kind.file_form.key: puzzle.rules_of(kind) for kind in kinds_in("top")}

    def subject(path: KeyPath) -> Hashable:
        match path:
            case ("camps", int(camp), "items", int(k)):
                return "item", puzzle.items[puzzle.start.index(camp) + k].name
            case ("camps", int(camp), *rest):
                return "camp", puzzle.camps[camp], *rest
            case (str(key), int(k)) if key in listed:
                return listed[key][k].canonical(puzzle.camps)
            case ("links", int(k)):
                return frozenset(puzzle.camps[camp] for camp in (puzzle.links or ())[k])
        return path

    return {line.path: subject(line.path) for line in lines}


def _walk_body(container: Any, path: KeyPath) -> Iterator[KeyPath | _FoundComment]:
    for key, item in container.body:
        if key is not None:
            yield from _walk(item, (*path, key.key))
        elif (comment := item.as_string().strip()).startswith("#"):
            yield _FoundComment(comment, trailing=False)


def _walk(item: Any, path: KeyPath) -> Iterator[KeyPath | _FoundComment]:
    """Every entry's path and every comment, in the order of the file."""
    from tomlkit import items

    if isinstance(item, items.AoT):
        for k, table in enumerate(item.body):
            yield from _walk(table, (*path, k))
        return
    yield path
    if item.trivia.comment:
        yield _FoundComment(item.trivia.comment.strip(), trailing=True)
    if isinstance(item, items.AbstractTable):
        yield from _walk_body(item.value, path)
    elif isinstance(item, items.Array):
        entries = list(item)
        for k, (beside, *above) in enumerate(comments_between_entries(item)):
            if beside:
                yield _FoundComment(beside, trailing=True)
            yield from (_FoundComment(comment, trailing=False) for comment in above if comment)
            if k < len(item):
                yield from _walk(entries[k], (*path, k))
            elif above:
                yield (*path, "end")
