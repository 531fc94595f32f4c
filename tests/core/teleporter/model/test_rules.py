import random
from dataclasses import replace
from itertools import combinations, combinations_with_replacement

import pytest

from core.errors import InputError
from core.teleporter import parse_puzzle, solve
from core.teleporter.model.faults import goal_faults
from core.teleporter.model.file.writing import write_puzzle
from core.teleporter.model.game import Game
from core.teleporter.model.puzzle import CampLook
from core.teleporter.model.swaps import objection_to, swapped
from core.teleporter.model.warnings import warnings_about
from tests.samples import puzzle_of, puzzle_path
from tests.twins.teleporter import Oracle, random_puzzle, with_random_rules

FARM = """
conflicts = [{ between = ["Wolf", "Goat"], unless = "Shepherd" }]
links = [["Pen", "Field"], { between = ["Field", "Library"], bans = ["Heavy"] }]
[[camps]]
name = "Pen"
items = [
  { name = "Grey", attribute = "Wolf" },
  { name = "Billy", attribute = "Goat" },
  { name = "Shepherd", attribute = "Shepherd" },
]
[[camps]]
name = "Field"
items = [{ name = "Anvil", attribute = "Heavy" }, { name = "Drum", attribute = "Loud" }]
[[camps]]
name = "Library"
bans = ["Loud"]
items = [{ name = "Atlas", attribute = "Book" }]
"""
THREE_CAMPS = puzzle_path("three-camps").read_text()


@pytest.mark.parametrize(
    ("head", "swap", "reason", "items"),
    [
        ("", (2, 3), "Grey (Wolf) can't be with Billy (Goat) at Pen unless Shepherd is there", (0, 1)),
        ("", (3, 5), "Anvil (Heavy) can't cross between Field and Library", (3,)),
        ("", (4, 5), "Drum (Loud) is not allowed at Library", (4,)),
        ('carrier = "Book"', (0, 3), "Every swap must move Book", (0, 3)),
    ],
)
def test_each_rule_gives_its_reason(head, swap, reason, items):
    puzzle = parse_puzzle(head + FARM)
    objection = objection_to(puzzle, puzzle.start, swap)
    assert (objection.reason, objection.items, objection.rule in puzzle.rules) == (reason, items, True)


@pytest.mark.parametrize("seed", range(60))
def test_the_referee_equals_the_twin_and_roles_hide_nothing(seed):
    rng = random.Random(seed)
    text = with_random_rules(random_puzzle(seed, (3, 3, 2, 4), "ring", 0.15, self_clash=0.2), seed)
    puzzle, oracle = parse_puzzle(text), Oracle(text)
    state, twin = puzzle.start, oracle.start
    for _ in range(200):
        swap = tuple(rng.sample(range(len(state)), 2))
        after = oracle.swap(twin, *(puzzle.items[item].name for item in swap))
        assert (objection_to(puzzle, state, swap) is None) == (after is not None)
        state, twin = (swapped(state, swap), after) if after else (state, twin)

    names, ask = puzzle.verdicts.attributes, puzzle.referee
    for one, other in combinations(names, 2):
        if puzzle.verdicts.roles[names.index(one)] == puzzle.verdicts.roles[names.index(other)]:
            for camp, company in ((c, held) for c in range(4) for held in combinations_with_replacement(names, 2)):
                assert bool(ask.against_holding(camp, [one, *company])) == bool(
                    ask.against_holding(camp, [other, *company])
                )
            for link, partner in ((link, name) for link in puzzle.linked for name in names):
                assert bool(ask.against_crossing(link, one, partner)) == bool(
                    ask.against_crossing(link, other, partner)
                )
    assert parse_puzzle(write_puzzle(puzzle)) == puzzle


def test_a_guard_is_not_merged_with_neutral_items():
    roles = parse_puzzle(FARM).roles
    assert roles[2] != roles[5]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('unless = "Shepherd"', 'unless = "wolf"', r"conflicts\[0\].*guards its own pair"),
        ("unless", "unles", r"conflicts\[0\]. Did you mean “unless”"),
        ('bans = ["Heavy"]', 'ban = ["Heavy"]', r"links\[1\]. Did you mean “bans”"),
        ('bans = ["Loud"]', 'bans = "Loud"', r"camps\[2\].bans"),
        ('bans = ["Loud"]', 'bans = ["Book"]', r"start breaks a ban: Atlas \(Book\) is not allowed at Library"),
        ('attribute = "Shepherd"', 'attribute = "Dog"', "start has a conflict: .* unless Shepherd"),
        ('bans = ["Loud"]', "position = [nan, 1]", r"camps\[2\].position"),
        ('bans = ["Loud"]', 'carrier = "Loud"', "above the first"),
    ],
)
def test_bad_rules_name_their_field(old, new, message):
    with pytest.raises(InputError, match=message):
        parse_puzzle(FARM.replace(old, new))


def test_a_goal_that_breaks_a_rule_says_why_unless_a_free_guard_could_mend_it():
    def bound(**homes):
        text = FARM
        for attribute, camp in homes.items():
            text = text.replace(f'attribute = "{attribute}"', f'attribute = "{attribute}", destination = "{camp}"')
        return parse_puzzle(text)

    assert "breaks a ban: Drum" in solve(bound(Loud="Library")).reason
    assert "has a conflict: Grey" in solve(bound(Wolf="Field", Goat="Field")).reason
    assert goal_faults(bound(Wolf="Pen", Goat="Pen")) == []


@pytest.mark.parametrize(
    ("text", "doubt"),
    [
        (
            THREE_CAMPS.replace('attribute = "Helpful"', 'attribute = "Helpful, Edible"'),
            "did you mean “Helpful” or “Edible”",
        ),
        (THREE_CAMPS.replace('["Toxic", "Edible"]', '["Toxic", "Edibel"]'), "Did you mean “Edible”"),
        (THREE_CAMPS.replace('["Toxic", "Edible"]', '["Toxic", "Loud"]'), "can never apply: no item is “Loud”"),
        (THREE_CAMPS.replace('["Toxic", "Edible"]', '["Toxic", "toxic"]'), "only one item"),
        (THREE_CAMPS.replace('"Placebo"', '"Edibel"'), "“Quantum Stirwand”, which is “Edibel”. Did you mean “Edible”"),
        (FARM.replace('"Goat"], unless = "Shepherd"', '"Book"], unless = "Dog"'), "The guard of"),
        (FARM.replace('["Heavy"]', '["Hevy"]'), "Did you mean “Heavy”"),
        ('carrier = "Courier"' + FARM, "No swap is possible"),
    ],
    ids=lambda text: text[-20:],
)
def test_a_rule_that_can_never_apply_is_pointed_out(text, doubt):
    assert doubt in warnings_about(parse_puzzle(text))[0]


def test_sound_puzzles_raise_no_warning():
    assert not any(map(warnings_about, (parse_puzzle(FARM), puzzle_of("manor"), puzzle_of("eight-hardest"))))


def test_looks_and_odd_characters_are_saved_and_reopened():
    puzzle = replace(
        parse_puzzle(FARM),
        title="a\ufffdb",
        closing="\ufffd",
        camp_looks=(CampLook("barn", (1e-7, -2.5)),),
        icons=(("Wolf \ufffd", "paw"),),
    )
    assert parse_puzzle(write_puzzle(puzzle)) == puzzle


def test_identity_is_what_the_puzzle_is():
    puzzle = parse_puzzle(FARM)
    head, *camps = FARM.split("[[camps]]")
    shuffled = "[[camps]]".join([head.replace('"Wolf", "Goat"', '"goat", "WOLF"'), *reversed(camps)])
    same = parse_puzzle(shuffled), replace(puzzle, title="x", closing="y", camp_looks=(CampLook("barn"),))
    assert {each.identity for each in same} == {puzzle.identity}
    others = [replace(puzzle, rules=puzzle.rules[:k] + puzzle.rules[k + 1 :]) for k in range(3)]
    others += [replace(puzzle, links=None), parse_puzzle(FARM.replace('"Book"', '"Book", destination = "Pen"'))]
    assert len({each.identity for each in [puzzle, *others]}) == 6
    # Results are stored by it, so it may never change.
    assert puzzle_of("three-camps").identity == "de3fc4d7edc0a6b54fad"
    assert Game(same[0]).after_named(Game(puzzle).after([(0, 3)]).named_swaps).named_swaps == [("Grey", "Anvil")]
