from dataclasses import replace

import pytest

from core.errors import InputError
from core.teleporter import solve
from core.teleporter.design import editing
from core.teleporter.design import rule_editing as rules
from core.teleporter.design.cast import with_cells
from core.teleporter.design.spreadsheet import Cell
from core.teleporter.model.file.reading import parse_design
from core.teleporter.model.file.writing import write_puzzle
from core.teleporter.model.rules import CampBan, Carrier, Conflict, LinkBan
from tests.samples import puzzle_of, puzzle_path

MIXED = (
    Conflict("Hunter", "Vampire", "Neutral"),
    Conflict("Silver", "Werewolf"),
    LinkBan((2, 3), "Garlic"),
    LinkBan((0, 1), "Vampire"),
    Carrier("Silver"),
    CampBan(0, "Vampire"),
)


@pytest.fixture
def manor():
    links = ((2, 3), (1, 0), (1, 2))
    return replace(puzzle_of("manor"), rules=MIXED, links=links, icons=(("vampire", "bat"), ("Garlic", "leaf")))


def test_each_edit_leaves_the_other_rules_as_they_were_and_in_order(manor):
    for edited in (
        rules.toggle_conflict(manor, "Garlic", "Vampire"),
        rules.add_rule(manor, Conflict("Hunter", "Vampire", "Garlic")),
        rules.add_rule(manor, LinkBan((1, 2), "Silver")),
        editing.set_links(manor, manor.linked ^ {(0, 3)}),
        editing.set_links(manor, manor.linked ^ {(1, 2)}),
        editing.set_links(manor, [(a, b) for a in range(4) for b in range(a)]),
        editing.add_camp(manor),
        editing.exchange_origins(manor, 0, 9),
        editing.remove_item(manor, 0, 7, 8),
    ):
        assert tuple(rule for rule in edited.rules if rule in MIXED) == MIXED
    for k in range(len(MIXED)):
        assert rules.remove_rule(manor, k).rules == MIXED[:k] + MIXED[k + 1 :]
    assert rules.change_rule(manor, 1, unless="Hunter").rules == (
        MIXED[0],
        replace(MIXED[1], unless="Hunter"),
        *MIXED[2:],
    )


def test_a_tick_undoes_itself_and_never_takes_two_rules(manor):
    assert rules.toggle_conflict(rules.toggle_conflict(manor, "Garlic", "Garlic"), "garlic", "GARLIC") == manor
    with pytest.raises(InputError, match="one at a time"):
        rules.toggle_conflict(rules.add_rule(manor, Conflict("Vampire", "Hunter", "Garlic")), "Hunter", "Vampire")


def test_rules_that_could_not_be_saved_or_are_there_already_are_refused(manor):
    for edit, cause in [
        (lambda: rules.change_rule(manor, 0, unless="hunter"), "its own pair"),
        (lambda: rules.add_rule(manor, Conflict("werewolf", "Silver")), "already"),
        (lambda: rules.add_rule(manor, Carrier("Garlic")), "one carrier"),
        (lambda: rules.add_rule(manor, LinkBan((0, 3), "Garlic")), "not linked"),
        (lambda: rules.rename_attribute(manor, "Silver", "werewolf"), "cannot become one"),
        (lambda: rules.rename_attribute(manor, "Silver", " "), "needs a name"),
    ]:
        with pytest.raises(InputError, match=cause):
            edit()


def test_renaming_an_attribute_reaches_items_rules_and_icons(manor):
    renamed = rules.rename_attribute(manor, "Vampire", "Undead")
    assert "vampire" not in repr(renamed).lower()
    assert (repr(renamed).count("Undead"), renamed.icons[0]) == (6, ("Undead", "bat"))
    assert solve(rules.rename_attribute(puzzle_of("guard"), puzzle_of("guard").conflicts[0].unless, "X")).moves == (
        solve(puzzle_of("guard")).moves
    )


def test_renaming_onto_another_attribute_joins_them(manor):
    joined = rules.rename_attribute(manor, "Garlic", "VAMPIRE")
    assert [item.attribute for item in joined.items].count("Vampire") == 4
    assert (joined.icons, len(joined.rules)) == ((("vampire", "bat"),), len(MIXED))


def test_choosing_an_icon_changes_no_other(manor):
    assert rules.set_attribute_icon(manor, "Vampire", "coffin").icons == (("Vampire", "coffin"), ("Garlic", "leaf"))
    assert rules.set_attribute_icon(manor, "Vampire", None).icons == (("Garlic", "leaf"),)


def test_comments_follow_what_is_renamed_or_changed():
    text = puzzle_path("manor").read_text().replace('["Silver", "Werewolf"],', '["Silver", "Werewolf"],  # folklore')
    puzzle = parse_design(text.replace('destination = "Crypt" },', 'destination = "Crypt" },  # the hero', 1))
    puzzle = rules.change_rule(rules.rename_attribute(puzzle, "Silver", "Zinc"), 4, unless="Neutral")
    puzzle = with_cells(puzzle, [(0, {"Item": Cell("Abraham"), "Goal": Cell("Attic")})])
    commented = [line for line in write_puzzle(puzzle).splitlines() if "#" in line]
    assert ["Zinc" in commented[0], "Abraham" in commented[1], len(commented)] == [True, True, 2]
