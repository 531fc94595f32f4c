"""Edits of camps, links and items, each from a puzzle to a new one. They may leave it unfinished, but never malformed.

Every edit makes its values with `replace`, so that the comments of a file stay with what they were written about.
"""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import replace
from itertools import chain, combinations, count, pairwise

from core.errors import InputError, excerpt
from core.files import MAX_FILE_BYTES, MEGABYTE
from core.teleporter.design.names import CAMP_NAMES
from core.teleporter.model.file.writing import write_puzzle
from core.teleporter.model.puzzle import Item, Puzzle, check_limits, link_between, with_rows
from core.teleporter.model.rules import Link, fold

NEUTRAL, UNTITLED = "Neutral", "Untitled"
LINK_SHAPES = ("all", "ring", "line", "star")


def new_puzzle() -> Puzzle:
    return Puzzle(UNTITLED, CAMP_NAMES[:2], ())


def within_file_limit(puzzle: Puzzle) -> Puzzle:
    """Refuses a puzzle whose file could not be opened again."""
    if len(write_puzzle(puzzle).encode(errors="replace")) > MAX_FILE_BYTES:
        raise InputError(f"With that text the puzzle would pass the limit of {MAX_FILE_BYTES // MEGABYTE} MB.")
    return puzzle


def add_camp(puzzle: Puzzle, name: str | None = None) -> Puzzle:
    """Where all camps were linked, so is the new one."""
    new = len(puzzle.camps)
    check_limits(new + 1, len(puzzle.items))
    links = puzzle.links
    if links and _joins_all(links, new) and new > 2:
        links += tuple((camp, new) for camp in range(new))
    spare = spare_camp_name(puzzle)
    return rename_camp(replace(puzzle, camps=(*puzzle.camps, spare), links=links), new, name or spare)


def spare_camp_name(puzzle: Puzzle) -> str:
    return _unused(chain(CAMP_NAMES, _numbered("Camp")), puzzle.camps)


def rename_camp(puzzle: Puzzle, camp: int, name: str) -> Puzzle:
    name = filled(name, "A camp needs a name.")
    if any(fold(name) == fold(other) for k, other in enumerate(puzzle.camps) if k != camp):
        raise InputError(f"There is already a camp named {excerpt(name)}.")
    return replace(puzzle, camps=(*puzzle.camps[:camp], name, *puzzle.camps[camp + 1 :]))


def remove_camp(puzzle: Puzzle, camp: int) -> Puzzle:
    """Its items go with it, and items that were bound for it may end anywhere."""
    if len(puzzle.camps) == 1:
        raise InputError("A puzzle needs a camp. Add another before removing this one.")
    kept = [k for k in range(len(puzzle.camps)) if k != camp]
    number: dict[int | None, int] = {old: new for new, old in enumerate(kept)}
    items = [item for item in puzzle.items if item.origin != camp]
    return replace(
        puzzle,
        rules=tuple(rule.renumbered(number) for rule in puzzle.rules if camp not in rule.camps),
        camp_looks=tuple(puzzle.camp_looks[k] for k in kept),
        camps=tuple(puzzle.camps[k] for k in kept),
        items=tuple(
            replace(item, origin=number[item.origin], destination=number.get(item.destination)) for item in items
        ),
        links=puzzle.links and tuple((number[a], number[b]) for a, b in puzzle.links if camp not in (a, b)),
    )


def set_camp_icon(puzzle: Puzzle, camp: int, icon: str | None) -> Puzzle:
    looks = puzzle.camp_looks
    return replace(puzzle, camp_looks=(*looks[:camp], replace(looks[camp], icon=icon), *looks[camp + 1 :]))


def place_camps(puzzle: Puzzle, positions: Mapping[int, tuple[float, float]]) -> Puzzle:
    """Camps without a position are left to the board."""
    looks = (replace(look, position=positions.get(camp)) for camp, look in enumerate(puzzle.camp_looks))
    return replace(puzzle, camp_looks=tuple(looks))


def set_links(puzzle: Puzzle, wanted: Iterable[Link]) -> Puzzle:
    """Links that stay keep their order, and so do their bans. A link that goes takes its bans along."""
    links = {link_between(*link) for link in wanted}
    if _joins_all(links, len(puzzle.camps)) and not any(rule.file_form.table == "links" for rule in puzzle.rules):
        return replace(puzzle, links=None)
    kept = [link for link in puzzle.links or () if link_between(*link) in links]
    return replace(puzzle, links=(*kept, *sorted(links - {link_between(*link) for link in kept})))


def shaped_links(shape: str, camps: int) -> tuple[Link, ...]:
    """For one of `LINK_SHAPES`. The first camp is the middle of a star."""
    line = tuple(pairwise(range(camps)))
    ring = (*line, (0, camps - 1)) if camps > 2 else line
    star = tuple((0, camp) for camp in range(1, camps))
    return {"all": tuple(combinations(range(camps), 2)), "ring": ring, "line": line, "star": star}[shape]


def spare_name(taken: Iterable[str]) -> str:
    return _unused(_numbered("Item"), taken)


def remove_item(puzzle: Puzzle, *gone: int) -> Puzzle:
    return with_items(puzzle, (item for k, item in enumerate(puzzle.items) if k not in gone))


def set_origin(puzzle: Puzzle, item: int, camp: int) -> Puzzle:
    """An item that was home takes its destination along, if the camp that it leaves has no seat left for it."""
    origin, home = puzzle.items[item].origin, puzzle.items[item].destination
    if home == origin and puzzle.destinations.count(origin) >= puzzle.capacities[origin]:
        home = camp
    return _changed(puzzle, {item: replace(puzzle.items[item], origin=camp, destination=home)})


def set_destination(puzzle: Puzzle, item: int, camp: int | None) -> Puzzle:
    return _changed(puzzle, {item: replace(puzzle.items[item], destination=camp)})


def exchange_origins(puzzle: Puzzle, one: int, other: int) -> Puzzle:
    a, b = puzzle.items[one], puzzle.items[other]
    return _changed(puzzle, {one: replace(b, origin=a.origin), other: replace(a, origin=b.origin)})


def exchange_destinations(puzzle: Puzzle, one: int, other: int) -> Puzzle:
    homes = puzzle.destinations
    return set_destination(set_destination(puzzle, one, homes[other]), other, homes[one])


def _changed(puzzle: Puzzle, changes: dict[int, Item]) -> Puzzle:
    return with_items(puzzle, [changes.get(k, item) for k, item in enumerate(puzzle.items)])


def with_items(puzzle: Puzzle, items: Iterable[Item]) -> Puzzle:
    return replace(puzzle, items=tuple(sorted(with_rows(list(items)), key=lambda item: item.origin)))


def filled(text: str, complaint: str) -> str:
    if not text.strip():
        raise InputError(complaint)
    return text.strip()


def _joins_all(links: Collection[Link], camps: int) -> bool:
    return len(links) == camps * (camps - 1) // 2


def _numbered(stem: str) -> Iterable[str]:
    return (f"{stem} {k}" for k in count(1))


def _unused(candidates: Iterable[str], taken: Iterable[str]) -> str:
    folded = set(map(fold, taken))
    return next(name for name in candidates if fold(name) not in folded)
