from dataclasses import replace
from pathlib import Path

import pytest

from core.teleporter import parse_puzzle
from core.teleporter.model.game import Game
from core.teleporter.model.swaps import objection_to
from core.teleporter.reasons.hints import hint_from
from resources.levels import LEVELS, level_named
from tests.core.teleporter.reasons.puzzles import mixed_puzzle, oracle_of, wandering
from tests.twins import reasons
from tests.twins.teleporter import random_puzzle

# For each level: its title, its first hint, and the reason that the second gives, if there is one.
FIRST_HINTS = [
    entry.splitlines() for entry in Path(__file__).with_name("first-hints.txt").read_text("utf-8").split("\n\n")
]


def level(name):
    return parse_puzzle(level_named(name).text())


def hint_of(puzzle, state=None):
    return hint_from(puzzle, state or puzzle.start, seconds=60)


@pytest.mark.parametrize(
    ("bundled", "expected"), list(zip(LEVELS, FIRST_HINTS, strict=True)), ids=[e[0] for e in FIRST_HINTS]
)
def test_the_first_hints_of_each_level(bundled, expected):
    puzzle = parse_puzzle(bundled.text())
    hint = hint_of(puzzle)
    assert [puzzle.title, *puzzle.hints, *([hint.text, hint.why.text] if hint else [])] == expected


def test_a_hint_is_an_idea_and_its_tempting_way_is_legal_up_to_the_rule_that_it_blames():
    blamed = set()
    for seed in range(150):
        puzzle = mixed_puzzle(seed)
        game = wandering(puzzle, seed, 2)
        if game.state == puzzle.start or not (hint := hint_of(puzzle, game.state)):
            continue
        names = tuple(sorted(puzzle.items[item].name for item in hint.items))
        own = [idea for idea in reasons.ideas(oracle_of(puzzle, game.state)) if idea[1] == names]
        assert own and hint.target in [None, *(puzzle.camps.index(camp) for _, _, camp in own)], seed
        if hint.why and (way := hint.why.tempting):
            assert objection_to(puzzle, game.after(way.swaps).state, way.refused) == way.objection
            assert way.objection.rule in hint.why.rules, seed
            blamed.add(type(way.objection.rule))
    assert len(blamed) == 4


def test_a_seat_is_blamed_where_no_rule_is():
    hint = hint_of(replace(level("weak-bridge"), rules=(), links=((0, 2), (1, 2))))
    assert hint.text == "Suitcase is home already, but on the shortest way it will have to step out."
    assert (hint.why.text, hint.why.full_camp) == ("No rule is to blame: Station has only 1 seat.", 2)


def test_a_sliding_puzzle_of_ones_own_is_not_told_that_two_tiles_cannot_swap():
    why = hint_of(replace(level("tricky-six"), hints=())).why
    assert (why.tempting, [rule.sentence(()) for rule in why.rules]) == (None, ["Every swap must move Gap"])


def test_with_no_idea_left_there_is_no_hint():
    puzzle = level("weak-bridge")
    game = Game(puzzle).after_named([("Elephant", "Suitcase"), ("Elephant", "Picnic")])
    assert hint_of(puzzle, game.state) is None


def test_a_puzzle_whose_ideas_are_out_of_reach_has_no_hint():
    puzzle = parse_puzzle(random_puzzle(1, [4] * 12, "ring"))
    assert hint_from(puzzle, puzzle.start, seconds=0.05) is None


def test_a_win_at_par_is_told_what_it_found():
    assert hint_of(level("three-camps")).found == "Quantum Stirwand was home already, but it had to step out."
    assert hint_of(level("ferry")).found == "Second Goat and Goat had to be out of Ferry before Wolf came in."
