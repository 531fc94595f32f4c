"""A puzzle's items as the rows of a table, and rows as changes to a puzzle."""

import re
import unicodedata
from collections.abc import Container, Sequence
from dataclasses import replace

from core.errors import InputError, excerpt
from core.teleporter.design import editing
from core.teleporter.design.cast_reading import WITHOUT_HEADER, Cast, Row
from core.teleporter.design.headings import Column
from core.teleporter.design.names import CAMP_NAMES
from core.teleporter.design.rule_editing import known_attributes
from core.teleporter.design.spreadsheet import Cell
from core.teleporter.model.puzzle import CampLook, Item, Puzzle, check_limits
from core.teleporter.model.rules import fold
from core.teleporter.model.warnings import closest_name

_NOWHERE = {"", "-", "–", "—", "?", "*", "any", "anywhere", "free", "none", "n/a", "na", "null"}
_NO_CAMP: dict[Column, set[str]] = {"Start": {""}, "Goal": _NOWHERE}

Change = tuple[int | None, Row]  # an item, or None for a new one, and the cells to set


def cells_of(puzzle: Puzzle, item: Item) -> tuple[str, str, str, str]:
    """In the order of `COLUMNS`."""
    goal = "" if item.destination is None else puzzle.camps[item.destination]
    return item.name, item.attribute, puzzle.camps[item.origin], goal


def with_cast(puzzle: Puzzle, cast: Cast) -> Puzzle:
    """Rows that name one of the items update it, and the others join."""
    _check_cast(puzzle, cast)
    numbers = {item.name: k for k, item in enumerate(puzzle.items)}
    changed = with_cells(puzzle, [(numbers.get(row["Item"].text), row) for row in cast.rows])
    if not puzzle.items and "Start" in cast.rows[0]:
        changed = _without_camps(changed, _spare_camps(changed))
    return replace(changed, title=cast.title) if cast.title and puzzle.title == editing.UNTITLED else changed


def with_cells(puzzle: Puzzle, changes: Sequence[Change]) -> Puzzle:
    """A camp that is named for the first time is added."""
    check_limits(len(puzzle.camps), len(puzzle.items) + sum(number is None for number, _ in changes))
    before, items, numbers = puzzle, list(puzzle.items), []
    spellings = known_attributes(puzzle)
    named = _camps_named(changes)
    for cell in named.values():
        puzzle = _with_camp(puzzle, cell, named)
    camps = {fold(name): k for k, name in enumerate(puzzle.camps)}
    typed_names = [row["Item"].text for _, row in changes if "Item" in row]
    for number, row in changes:
        if number is None:
            number, row = len(items), {column: cell for column, cell in row.items() if cell.text.strip()}
            name = "" if "Item" in row else editing.spare_name([*(item.name for item in items), *typed_names])
            emptiest = min(camps.values(), key=[item.origin for item in items].count)
            items.append(Item(name, editing.NEUTRAL, emptiest))
        items[number] = _filled_in(items[number], row, camps, spellings)
        numbers.append(number)
    _check_names(items, numbers, changes)
    moved = {k for k, item in enumerate(before.items) if item.origin != items[k].origin}
    last_in_camp = [items[k] for k in numbers if k in moved or k >= len(before.items)]
    puzzle = editing.with_items(puzzle, [*(item for item in items if item not in last_in_camp), *last_in_camp])
    return _without_camps(puzzle, _abandoned_camps(before, puzzle, list(named)))


def _abandoned_camps(before: Puzzle, after: Puzzle, typed: Sequence[str]) -> set[int]:
    """Camps that the edit has left unused, and whose name was only a default or a typing mistake."""
    new_name = after.camps != before.camps
    return {
        camp
        for camp in _spare_camps(after) - _spare_camps(before)
        for name in [after.camps[camp]]
        if (new_name and name in CAMP_NAMES) or (closest_name(name, typed, 0.75) and not re.search(r"\d|\b\w$", name))
    }


def _camps_named(changes: Sequence[Change]) -> dict[str, Cell]:
    """By folded name, the first cell that has it."""
    named: dict[str, Cell] = {}
    for column, no_camp in _NO_CAMP.items():
        for _, row in changes:
            if column in row and fold(row[column].text) not in no_camp:
                named.setdefault(fold(row[column].text), row[column])
    return named


def _filled_in(item: Item, row: Row, camps: dict[str, int], spellings: dict[str, str]) -> Item:
    if cell := row.get("Item"):
        if not cell.text.strip():
            raise cell.refusal("an item needs a name.")
        item = replace(item, name=cell.text.strip())
    if cell := row.get("Attribute"):
        attribute = cell.text.strip() or editing.NEUTRAL
        item = replace(item, attribute=spellings.setdefault(fold(attribute), attribute))
    if cell := row.get("Start"):
        if not cell.text.strip():
            raise cell.refusal(f"{excerpt(item.name)} needs a camp to start in.")
        item = replace(item, origin=camps[fold(cell.text)])
    if cell := row.get("Goal"):
        item = replace(item, destination=camps.get(fold(cell.text)))
    return item


def _with_camp(puzzle: Puzzle, cell: Cell, named: Container[str]) -> Puzzle:
    """A new name goes to an unused camp that still has the name it was given, if there is one."""
    if fold(cell.text) in map(fold, puzzle.camps):
        return puzzle
    unnamed = [k for k in _spare_camps(puzzle) if puzzle.camps[k] in CAMP_NAMES and fold(puzzle.camps[k]) not in named]
    try:
        return editing.rename_camp(puzzle, min(unnamed), cell.text) if unnamed else editing.add_camp(puzzle, cell.text)
    except InputError as error:
        raise cell.refusal(f"{excerpt(cell.text)} would be a new camp. {error}") from None


def _spare_camps(puzzle: Puzzle) -> set[int]:
    """Camps that no item, rule, link, icon or position uses."""
    banning = (camp for rule in puzzle.rules for camp in rule.camps)
    used = {*puzzle.start, *puzzle.destinations, *banning, *(camp for link in puzzle.links or () for camp in link)}
    return {camp for camp, look in enumerate(puzzle.camp_looks) if camp not in used and look == CampLook()}


def _without_camps(puzzle: Puzzle, camps: set[int]) -> Puzzle:
    for camp in sorted(camps, reverse=True):
        puzzle = editing.remove_camp(puzzle, camp)
    return puzzle


def _check_names(items: list[Item], numbers: list[int], changes: Sequence[Change]) -> None:
    names = [item.name for item in items]
    for number, (_, row) in reversed(list(zip(numbers, changes, strict=True))):
        if "Item" in row and names.count(names[number]) > 1:
            raise row["Item"].refusal(f"there is already an item named {excerpt(names[number])}.")


def _check_cast(puzzle: Puzzle, cast: Cast) -> None:
    """Refuses what could be read in two ways."""
    if not (rows := cast.rows):
        raise InputError("There are no items in it.")
    _check_spellings(rows, "Attribute")
    _check_spellings(rows, "Start")
    camps = [*puzzle.camps, *(row["Start"].text for row in rows if "Start" in row)]
    known, seen = _NOWHERE.union(map(fold, camps)), dict[str, Cell]()
    order = "" if cast.has_header else f" {WITHOUT_HEADER}"
    otherwise = order or " Leave it empty if the item may end anywhere."
    for row in rows:
        name, start, goal = row["Item"], row.get("Start"), row.get("Goal")
        if not name.text:
            raise name.refusal("an item needs a name.")
        if (first := seen.setdefault(name.text, name)) != name:
            raise name.refusal(
                f"{excerpt(name.text)} is also in {_row_of(first)}. Each item needs its own name.{order}"
            )
        if start and not start.text:
            raise start.refusal(f"{excerpt(name.text)} needs a camp to start in.{order}")
        if start and goal and fold(goal.text) not in known:
            advice = f" Did you mean {excerpt(close)}?" if (close := closest_name(goal.text, camps)) else otherwise
            raise goal.refusal(f"no item starts at {excerpt(goal.text)}, so none can end there.{advice}")


def _check_spellings(rows: list[Row], column: Column) -> None:
    """Names that differ only in accents, spaces or a full stop may be one name or two."""
    seen: dict[str, Cell] = {}
    for cell in (row[column] for row in rows if column in row):
        bare = re.sub(r"[\u0300-\u036f\s]|[.,;:]+$", "", unicodedata.normalize("NFD", fold(cell.text)))
        if fold((first := seen.setdefault(bare, cell)).text) != fold(cell.text):
            twin = f"{excerpt(first.text)} in {_row_of(first)}"
            raise cell.refusal(f"{excerpt(cell.text)} is nearly {twin}. Spell them alike, or further apart.")


def _row_of(cell: Cell) -> str:
    return cell.place.partition(",")[0].lower()
