from dataclasses import replace

import pytest

from core.errors import InputError
from core.teleporter import parse_puzzle
from core.teleporter.design import editing
from core.teleporter.design.cast import with_cells
from core.teleporter.design.spreadsheet import Cell
from core.teleporter.model.faults import goal_faults
from core.teleporter.model.rules import LinkBan
from tests.samples import puzzle_of
from tests.twins.teleporter import random_puzzle


def test_removing_a_camp_mends_what_pointed_at_it():
    ring = puzzle_of("ring")
    smaller = editing.remove_camp(ring, 1)
    homes = {item.name: ring.camps[item.destination] for item in ring.items}
    assert smaller.linked == {(1, 2), (0, 2)}
    for item in smaller.items:
        assert homes[item.name] == ("Camp B" if item.destination is None else smaller.camps[item.destination])


def test_taking_a_link_away_and_giving_it_back_changes_nothing():
    puzzle = puzzle_of("three-camps")
    assert editing.set_links(editing.set_links(puzzle, puzzle.linked ^ {(0, 2)}), puzzle.linked) == puzzle


def test_a_new_camp_is_linked_to_all_where_all_were_linked():
    banned = replace(puzzle_of("three-camps"), rules=(LinkBan((0, 1), "Toxic"),))
    assert len(editing.add_camp(banned).linked) == 6
    assert editing.add_camp(puzzle_of("ring")).linked == puzzle_of("ring").linked


def test_moving_a_new_item_or_one_that_is_home_keeps_the_goal_possible():
    manor = puzzle_of("manor")
    added = with_cells(manor, [(None, {})])
    assert (added.items[2].name, manor.items[0].destination) == ("Item 1", 0)
    for camp in (1, 2, 3):
        assert goal_faults(editing.set_origin(added, 2, camp)) == []
    assert goal_faults(editing.set_origin(replace(manor, rules=()), 0, 1)) == []


def test_edits_that_would_break_the_file_are_refused():
    puzzle, full = puzzle_of("three-camps"), parse_puzzle(random_puzzle(0, [4] * 16))
    for edit, cause in [
        (lambda: editing.rename_camp(puzzle, 0, "beta"), "already"),
        (lambda: with_cells(puzzle, [(0, {"Item": Cell("Tinfoil Hat")})]), "already"),
        (lambda: with_cells(puzzle, [(0, {"Item": Cell(" ")})]), "needs a name"),
        (lambda: editing.within_file_limit(editing.rename_camp(puzzle, 0, "é" * 200_000)), "limit of 1 MB"),
        (lambda: editing.add_camp(full), "limit of 16"),
        (lambda: with_cells(full, [(None, {})]), "limit of 64"),
    ]:
        with pytest.raises(InputError, match=cause):
            edit()
