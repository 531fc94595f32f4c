"""The order of the designer's item table and rule grid, which is not that of the camps."""

import random
from dataclasses import replace

import pytest

from core.teleporter.design import editing
from core.teleporter.design.generating import Request, generate
from core.teleporter.design.rule_editing import known_attributes, rename_attribute
from core.teleporter.model.file.reading import parse_design
from core.teleporter.model.file.writing import write_puzzle
from core.teleporter.model.puzzle import Item
from tests.samples import puzzle_of


def table(puzzle):
    return [puzzle.items[item].name for item in puzzle.table_order]


def grid(puzzle):
    return list(known_attributes(puzzle).values())


def reopened(puzzle):
    return parse_design(write_puzzle(puzzle))


def test_dealing_saving_and_reopening_reorder_nothing():
    cast = puzzle_of("three-camps")
    deal = generate(Request(cast, 2, 4, seed=1)).deals[0].puzzle
    assert [item.name for item in deal.items] != table(cast)
    assert (table(again := reopened(deal)), grid(again)) == (table(cast), grid(cast))
    assert again.identity == replace(deal, items=tuple(replace(item, row=None) for item in deal.items)).identity


@pytest.mark.parametrize("seed", range(10))
def test_rows_keep_their_places_through_edits_and_saves(seed):
    rng, puzzle = random.Random(seed), puzzle_of("three-camps")
    names = table(puzzle)
    for step in range(12):
        one, other = rng.sample(range(len(names)), 2)
        if step % 4 == 0:
            puzzle = editing.with_items(puzzle, [*puzzle.items, Item(f"New {step}", "Plain", rng.randrange(3))])
            names.append(f"New {step}")
        elif step % 4 == 1:
            names.remove(puzzle.items[one].name)
            puzzle = editing.remove_item(puzzle, one)
        else:
            puzzle = editing.set_origin(editing.exchange_origins(puzzle, one, other), one, rng.randrange(3))
        assert table(puzzle) == names
        if rng.random() < 0.5:
            puzzle = reopened(puzzle)


def test_a_renamed_attribute_keeps_its_place():
    first, *rest = grid(puzzle := puzzle_of("three-camps"))
    assert grid(rename_attribute(puzzle, first, "Zesty")) == ["Zesty", *rest]


def test_the_order_is_written_only_where_needed_and_may_be_out_of_date():
    text = write_puzzle(puzzle := puzzle_of("three-camps"))
    *others, last = table(puzzle)
    assert "item_order" not in text
    assert table(parse_design(f'item_order = ["Gone", "{last}", "{last}"]\n{text}')) == [last, *others]
