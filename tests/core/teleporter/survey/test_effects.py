from dataclasses import replace

import pytest

from core.teleporter import analyze, parse_puzzle
from core.teleporter.design.findings.results import survey
from core.teleporter.model.faults import start_faults
from core.teleporter.model.file.writing import write_puzzle
from core.teleporter.model.rules import Conflict
from core.teleporter.search.budget import Budget
from core.teleporter.search.solution import Solution
from core.teleporter.survey import effects, plans
from core.teleporter.survey.effects import rule_effects
from tests.core.teleporter.reasons.puzzles import mixed_puzzle
from tests.samples import ROOT, puzzle_of
from tests.twins.teleporter import Oracle, small_puzzle


def measures(puzzle):
    oracle = Oracle(write_puzzle(puzzle))
    return oracle.analyze()["moves"], *oracle.measures().values()


def effects_of(puzzle, seconds=60):
    return list(rule_effects(puzzle, analyze(puzzle), Budget(seconds)))


@pytest.mark.parametrize("seed", range(1, 40, 2))
def test_equal_to_measuring_the_puzzle_without_each_rule(seed):
    puzzle = parse_puzzle(small_puzzle(seed))
    whole, found = measures(puzzle), effects_of(puzzle)
    assert tuple(effect.rule for effect in found) == puzzle.rules
    for effect in found[seed % 3 :: 3]:
        without = measures(replace(puzzle, rules=tuple(rule for rule in puzzle.rules if rule != effect.rule)))
        assert (effect.moves, effect.plans, effect.setbacks) == without
        assert effect.idle == (whole[0] is not None and without[:2] == whole[:2])


def test_a_guard_is_measured_by_the_plain_conflict_in_its_place():
    seen = set()
    levels = (ROOT / f"resources/puzzles/guards/{name}.toml" for name in ("half-time", "feeding-time", "guard-dog"))
    for puzzle in [*map(mixed_puzzle, (1, 10, 17, 22, 48)), *(parse_puzzle(path.read_text()) for path in levels)]:
        for effect in effects_of(puzzle):
            assert bool(effect.guard) == bool(effect.rule.guard)
            if guard := effect.guard:
                rules = (replace(rule, unless=None) if rule == effect.rule else rule for rule in puzzle.rules)
                plain, whole = replace(puzzle, rules=tuple(rules)), measures(puzzle)[:2]
                expected = (None, 0) if start_faults(plain) else measures(plain)[:2]
                assert (guard.moves, guard.plans, guard.idle) == (*expected, expected == whole != (None, 0))
                seen.add((guard.idle, guard.moves is None))
    assert seen == {(True, False), (False, False), (False, True)}


def test_measuring_briefly_finds_the_same_rules_idle():
    for puzzle in map(mixed_puzzle, (10, 17, 22, 48)):
        brief = rule_effects(puzzle, analyze(puzzle), Budget(), briefly=True)
        for short, full in zip(brief, effects_of(puzzle), strict=True):
            assert (short.idle, short.guard and short.guard.idle) == (full.idle, full.guard and full.guard.idle)


def test_past_the_most_plans_a_rule_is_idle_only_if_the_solutions_are_the_same(monkeypatch):
    for module in (plans, effects):
        monkeypatch.setattr(module, "MOST_PLANS", 2)
    manor = puzzle_of("manor")
    found = effects_of(replace(manor, rules=(*manor.rules, Conflict("Neutral", "Neutral"))))
    assert (found[-1].idle, found[-1].change) == (True, "no change")
    assert not any(effect.idle for effect in found[:-1])


def test_a_rule_that_is_not_settled_in_time_is_not_called_idle():
    found = effects_of(puzzle_of("manor"), seconds=1e-9)
    assert {(effect.moves, effect.idle, effect.change) for effect in found} == {(None, None, "not found in time")}


def test_the_effects_come_after_the_main_figures():
    manor = puzzle_of("manor")
    results = list(survey(manor))
    first = next(known for known in results if known.measures)
    assert (first.effects, first.measures.plans, first.shortest_solutions) == ((), 144, 15104)
    assert list(results[-1].effects) == effects_of(manor)


def test_a_shorter_solution_shows_that_a_rule_matters_even_if_it_is_not_proven_shortest(monkeypatch):
    unproven = Solution("gave_up", lower_bound=7, best_swaps=[("a", "b")] * 9)
    monkeypatch.setattr(effects, "solve", lambda *_, **__: unproven)
    effect = effects_of(puzzle_of("manor"))[0]
    assert (effect.moves, effect.idle, effect.change) == (None, False, "14 → between 7 and 9 swaps")


def test_the_findings_pass_on_solutions_before_they_are_proven():
    first = next(survey(puzzle_of("8x4-all-0")))
    assert first.solution.status == "searching"
    assert first.solution.lower_bound < first.solution.upper_bound
