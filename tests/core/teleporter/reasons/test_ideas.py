from dataclasses import replace
from itertools import pairwise

from core.teleporter import parse_puzzle, solve
from core.teleporter.reasons.explanation import explain
from core.teleporter.reasons.ideas import ranked_ideas
from core.teleporter.reasons.review import wasted_swaps
from core.teleporter.reasons.shortest_ways import ShortestWays
from core.teleporter.search.budget import Budget
from tests.core.teleporter.reasons.puzzles import mixed_puzzle, named_state, oracle_of, wandering
from tests.twins import reasons
from tests.twins.teleporter import random_puzzle


def named(puzzle, idea):
    return idea.kind, tuple(sorted(puzzle.items[item].name for item in idea.items)), puzzle.camps[idea.camp]


def test_ideas_their_rules_and_their_costs_are_the_twins_from_any_state():
    kinds, forcing, costs = set(), set(), set()
    for seed in range(120):
        puzzle = mixed_puzzle(seed)
        state = wandering(puzzle, seed, seed % 3).state
        if (moves := solve(puzzle, state).moves) is None:
            continue
        ways, oracle = ShortestWays(puzzle, state, moves, Budget()), oracle_of(puzzle, state)
        ideas = ranked_ideas(ways, Budget())
        assert sorted(named(puzzle, idea) for idea in ideas) == sorted(reasons.ideas(oracle)), seed
        if not ideas:
            continue
        left = {
            rule: reasons.ideas(oracle_of(replace(puzzle, rules=tuple({*puzzle.rules} - {rule})), state))
            for rule in puzzle.rules
        }
        for idea in ideas:
            cost = idea.extra_swaps
            assert set(idea.rules) == {rule for rule in left if named(puzzle, idea) not in left[rule]}, seed
            assert cost == min((reasons.fewest_swaps(oracle, avoiding=named(puzzle, idea)) or 99) - moves, 3), seed
            kinds.add(idea.kind)
            forcing |= {(type(rule), bool(rule.guard)) for rule in idea.rules}
            costs.add(cost)
    assert (len(kinds), len(forcing), costs) == (3, 5, {1, 2, 3})


def test_the_cause_is_impossible_by_itself_and_nothing_in_it_can_be_dropped():
    sizes = set()
    for seed in range(70):
        puzzle = mixed_puzzle(seed, solvable=False)
        cause = explain(puzzle).cause
        assert (cause is None) == (reasons.fewest_swaps(oracle_of(puzzle)) is not None)
        if cause:
            assert reasons.fewest_swaps(oracle_of(cause.applied_to(puzzle))) is None, seed
            smaller = [replace(cause, rules=tuple({*cause.rules} - {rule})) for rule in cause.rules]
            smaller += [replace(cause, items=tuple({*cause.items} - {item})) for item in cause.items]
            assert None not in [reasons.fewest_swaps(oracle_of(each.applied_to(puzzle))) for each in smaller], seed
            sizes.add((min(len(cause.rules), 2), min(len(cause.items), 2)))
    assert sizes >= {(0, 1), (1, 1), (2, 1), (2, 2)}


def test_what_is_out_of_reach_is_not_guessed():
    explanation = explain(parse_puzzle(random_puzzle(1, [4] * 12, "ring")), time_limit=0.05)
    assert (explanation.ideas, explanation.cause) == (None, None)


def test_a_review_counts_the_swaps_that_each_swap_wasted():
    marks = set()
    for seed in range(30):
        puzzle = mixed_puzzle(seed)
        game, oracle = wandering(puzzle, seed, 6), oracle_of(puzzle)
        needed = [reasons.fewest_swaps(oracle, named_state(puzzle, state)) for state in game.states]
        *_, wasted = wasted_swaps(game)
        assert list(wasted) == [None if old is None else new + 1 - old for old, new in pairwise(needed)], seed
        marks |= set(wasted)
    assert marks >= {0, 1, 2}
