import pytest

from core.errors import InputError
from core.teleporter import parse_puzzle
from core.teleporter.design import editing
from tests.samples import puzzle_of
from tests.twins.teleporter import random_puzzle


def test_removing_a_camp_mends_what_pointed_at_it():
    ring = puzzle_of("ring")
    smaller = editing.remove_camp(ring, 1)
    homes = {item.name: ring.camps[item.destination] for item in ring.items}
    assert smaller.linked == {(1, 2), (0, 2)}
    for item in smaller.items:
        assert homes[item.name] == ("Camp B" if item.destination is None else smaller.camps[item.destination])


def test_toggling_twice_changes_nothing():
    puzzle = puzzle_of("three-camps")
    assert editing.toggle_link(editing.toggle_link(puzzle, 2, 0), 0, 2) == puzzle
    assert editing.toggle_conflict(editing.toggle_conflict(puzzle, "Toxic", "Toxic"), "toxic", "TOXIC") == puzzle


def test_edits_that_would_break_the_file_are_refused():
    puzzle, full = puzzle_of("three-camps"), parse_puzzle(random_puzzle(0, [4] * 16))
    for edit, cause in [
        (lambda: editing.rename_camp(puzzle, 0, "beta"), "already"),
        (lambda: editing.rename_item(puzzle, 0, "Tinfoil Hat"), "already"),
        (lambda: editing.set_attribute(puzzle, 0, " "), "needs an attribute"),
        (lambda: editing.add_camp(full), "limit of 16"),
        (lambda: editing.add_item(full, 0), "limit of 64"),
    ]:
        with pytest.raises(InputError, match=cause):
            edit()
