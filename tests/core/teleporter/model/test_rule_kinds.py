"""What every kind of rule must do. A new kind needs an example here."""

import random
from collections import Counter
from dataclasses import replace

import pytest

from core.teleporter.design.editing import remove_camp
from core.teleporter.exports.web.tables import verdict_tables
from core.teleporter.looks.faces import faces_of
from core.teleporter.model.file.reading import parse_design
from core.teleporter.model.file.writing import write_puzzle
from core.teleporter.model.puzzle import Item, Puzzle
from core.teleporter.model.rules import RULE_KINDS, CampBan, Carrier, Conflict, LinkBan, Referee
from core.teleporter.model.verdicts import Verdicts

ATTRIBUTES = ("goat", "shepherd", "wolf")
CAST = Puzzle("", ("A", "B", "C"), tuple(Item(str(k), ATTRIBUTES[k % 3], k // 3) for k in range(9)))
EXAMPLES = [
    Conflict("Wolf", "Goat", "Shepherd"),
    Conflict("Wolf", "Wolf"),
    CampBan(1, "Wolf"),
    LinkBan((1, 2), "Goat"),
    Carrier("Shepherd"),
]
each_example = pytest.mark.parametrize("rule", EXAMPLES, ids=repr)


def test_every_kind_has_an_example():
    assert set(map(type, EXAMPLES)) == set(RULE_KINDS)


@each_example
def test_it_is_saved_drawn_and_part_of_the_identity(rule):
    puzzle = replace(CAST, rules=(rule,))
    assert parse_design(write_puzzle(puzzle)).rules == (rule,)
    assert puzzle.identity != CAST.identity
    assert faces_of(puzzle).pictogram(rule).icon == faces_of(puzzle).icons[rule.attributes[0].lower()]
    assert {reason["rule"] for reason in verdict_tables(puzzle)["reasons"]} == {None, 0}


@each_example
def test_it_says_the_same_after_another_camp_is_removed(rule):
    smaller = remove_camp(replace(CAST, rules=(rule,)), 0)
    assert [kept.sentence(smaller.camps) for kept in smaller.rules] == [rule.sentence(CAST.camps)]


@each_example
def test_the_verdict_tables_hold_all_that_the_referee_says_of_a_camp(rule):
    rng, referee, verdicts = random.Random(0), Referee([rule]), Verdicts((rule,), ATTRIBUTES)
    for _ in range(200):
        camp, held = rng.randrange(3), rng.choices(range(3), k=rng.randint(1, 7))
        clash = any(Counter(pair) <= Counter(held) and guard not in held for *pair, guard in verdicts.clashes)
        refused = clash or any(k in verdicts.barred.get(camp, ()) for k in held)
        assert refused == bool(referee.against_holding(camp, [ATTRIBUTES[k] for k in held]))


@pytest.mark.parametrize(
    "use", [lambda rules: replace(CAST, rules=rules), Referee, lambda rules: Verdicts(rules, ATTRIBUTES)]
)
def test_a_rule_of_an_unknown_kind_is_never_passed_over(use):
    class Crowd:
        file_form, camps = Carrier.file_form, ()

    with pytest.raises((AssertionError, ValueError)):
        use((Crowd(),))
