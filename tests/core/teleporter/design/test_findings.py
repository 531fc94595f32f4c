from dataclasses import replace

import pytest

from core.teleporter.design.findings.skips import Skip, skips, skips_in_brief
from core.teleporter.model.puzzle import Item, Puzzle
from core.teleporter.model.rules import CampBan, Conflict, LinkBan
from core.teleporter.reasons.explanation import explain
from core.teleporter.search.solution import faults_without_search
from core.teleporter.survey.effects import RuleEffect
from core.teleporter.survey.plans import plans_in_words
from tests.core.teleporter.reasons.puzzles import mixed_puzzle, oracle_of
from tests.samples import puzzle_of
from tests.twins.reasons import fewest_swaps

GUARDED = Conflict("Cat", "Bird", "Dog"), Conflict("Fox", "Hen", "Dog")


def test_what_is_said_of_skipping_the_crux_is_true():
    seen = set()
    for puzzle in map(mixed_puzzle, range(60)):
        known = explain(puzzle)
        for crux in (known.ideas or ())[:1]:
            names = tuple(sorted(puzzle.items[item].name for item in crux.items))
            fewest = fewest_swaps(oracle_of(puzzle), avoiding=(crux.kind, names, puzzle.camps[crux.camp]))
            extra = None if fewest is None or fewest > known.solution.moves + 2 else fewest - known.solution.moves
            assert skips(known.solution.moves, known.ideas, ()) == [Skip(None, extra)]
            seen.add(extra)
    assert seen >= {1, None}


@pytest.mark.parametrize(
    ("without_guards", "words"),
    [
        ([(9, 2)], "In 9 swaps it can be won without the guard."),
        ([(8, 1)], "At par it can be won without the guard."),
        ([(None, 0), (10, 1)], "In 10 swaps it can be won without one of the guards."),
        ([(None, 0), (11, 1)], "Every win within 2 swaps of par uses every guard."),
        ([(None, 0), (None, None)], ""),
    ],
)
def test_guards_just_above_par_only_as_far_as_is_proven(without_guards, words):
    effects = [
        RuleEffect(rule, 5, 1, 0, False, "", RuleEffect(rule, *figures, None, None, ""))
        for rule, figures in zip(GUARDED, without_guards, strict=False)
    ]
    puzzle = replace(puzzle_of("manor"), rules=GUARDED[: len(effects)])
    assert skips_in_brief(puzzle, 8, skips(8, (), effects)) == words


@pytest.mark.parametrize(
    ("plans", "solutions", "words"),
    [
        (1, 1, "There is just one shortest solution."),
        (1, 144, "Its 144 shortest solutions come down to one set of swaps."),
        (3, 3, "Its shortest solutions are 3 sets of swaps, each in one order."),
        (1000, None, "Its shortest solutions come down to 1,000+ sets of swaps."),
    ],
)
def test_plans_and_solutions_in_words(plans, solutions, words):
    assert plans_in_words(plans, solutions) == words


def test_each_fault_that_needs_no_search_is_listed_once():
    items = Item("Ox", "Heavy", 0, 1), Item("Cat", "Pet", 0, 1), Item("Hen", "Bird", 1, 2), Item("Elk", "Wild", 2, 2)
    puzzle = Puzzle("", ("A", "B", "C"), items, (LinkBan((0, 1), "Heavy"), CampBan(1, "Pet")), ((0, 1),))
    assert [fault.reason for fault in faults_without_search(puzzle)] == [
        "The goal breaks a ban: Cat (Pet) is not allowed at B",
        "The goal overfills B: it is the destination of 2 items and holds 1",
        "The goal overfills C: it is the destination of 2 items and holds 1",
        "No chain of links takes Hen from B to C",
        "A ban closes every way that would take Ox to B",
    ]
