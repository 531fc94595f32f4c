"""Bringing rows from a spreadsheet into the design."""

from core.numbers import counted
from core.teleporter.design.cast import with_cast
from core.teleporter.design.cast_reading import Cast
from core.teleporter.model.words import listed
from gui.teleporter.design.mode import Design


def add_cast(design: Design, cast: Cast) -> None:
    """As one step that can be undone. Raises InputError if the rows are ambiguous."""
    before = design.puzzle
    puzzle, names = with_cast(before, cast)
    known = {item.name for item in before.items}
    new_items = [name for name in names if name not in known]
    new_camps = [name for name in puzzle.camps if name not in before.camps]
    design.item_order.put_all((name, None) for name in new_items)
    added = listed([counted(len(new), what) for new, what in ((new_items, "item"), (new_camps, "camp")) if new])
    updated = len(names) - len(new_items)
    remarks = [f"Added {added}."] * bool(added) + [f"Updated {counted(updated, 'item')}."] * bool(updated)
    design.apply(lambda _: puzzle, " ".join(remarks))
