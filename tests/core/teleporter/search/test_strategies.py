"""Each search alone against the slow twin. The counts show that it had real work to do."""

import random
from collections import Counter
from functools import reduce

import numpy as np
import pytest

from core.teleporter import solve
from core.teleporter.model.swaps import objection_to, swapped
from core.teleporter.search.bidirectional import goal_of, meet
from core.teleporter.search.bounds.inversions import half_swaps, kept_apart, track_of
from core.teleporter.search.bounds.pattern_database import PatternDatabase
from core.teleporter.search.budget import Budget
from core.teleporter.search.finding.annealing import Annealer
from core.teleporter.search.finding.beam import Beam
from core.teleporter.search.finding.heuristics import Distances, Inversions
from core.teleporter.search.finding.improving import Improver, make_room
from core.teleporter.search.finding.novelty import hindering
from core.teleporter.search.frontier import Frontier
from core.teleporter.search.proving import abstractions, deepening
from core.teleporter.search.proving.abstractions import Abstractions
from core.teleporter.search.proving.deepening import Deepening
from core.teleporter.search.seats import seating_of
from core.teleporter.search.solution import SearchBounds
from core.teleporter.search.solver import solve_gradually
from core.teleporter.search.space import Space
from core.teleporter.search.turns import Task, finish, in_turns
from tests.core.teleporter.search.cases import Case, large_text, searched_cases


def solvable_cases():
    return [case for case in searched_cases() if case.fewest]


def given(case):
    return case.puzzle, case.puzzle.start, SearchBounds(), Budget()


def asked(case, strategy, swaps):
    """What one strategy makes of the question whether so many swaps are enough."""
    *_, bounds, _ = arguments = given(case)
    finish(strategy(Deepening(*arguments, Abstractions(*arguments)), [PatternDatabase(swaps), PatternDatabase(swaps)]))
    return bounds


def test_the_cases_mix_all_rules():
    kinds = Counter(
        kind
        for case in solvable_cases()
        for kind in {"Guard" if getattr(rule, "unless", None) else type(rule).__name__ for rule in case.puzzle.rules}
    )
    assert min(kinds[kind] for kind in ("Conflict", "Guard", "CampBan", "LinkBan", "Carrier")) >= 8
    assert sum(goal_of(case.puzzle) is None for case in solvable_cases()) >= 8


@pytest.mark.parametrize("strategy", [Deepening.exhaust, Deepening.probe])
def test_deepening_rules_out_one_swap_too_few_and_finds_enough(strategy):
    for case in solvable_cases():
        too_few, enough = (asked(case, strategy, swaps) for swaps in (case.fewest - 1, case.fewest))
        assert (too_few.lower, too_few.best) == (case.fewest, None)
        assert (enough.lower, len(enough.best), case.is_solved_by(enough.best)) == (0, case.fewest, True)


def test_a_probe_that_dropped_states_rules_nothing_out(monkeypatch):
    monkeypatch.setattr(deepening, "_WIDTHS", (1,))
    results = [asked(case, Deepening.probe, case.fewest) for case in solvable_cases()]
    assert {result.lower for result in results} == {0}
    assert sum(bounds.best is None for bounds in results) >= 3


def test_abstractions_bound_from_below_and_the_finest_settles(monkeypatch):
    monkeypatch.setattr(abstractions, "_FEW_ARRANGEMENTS", 0)
    partial_bounds = unsolvable = 0
    for case in searched_cases():
        *_, bounds, _ = arguments = given(case)
        lowers = {bounds.lower for _ in Abstractions(*arguments).solve_each()}
        assert bounds.unsolvable == (case.fewest is None)
        if case.fewest:
            assert (bounds.lower, len(bounds.best), case.is_solved_by(bounds.best)) == (case.fewest,) * 2 + (True,)
            partial_bounds += any(0 < bound < case.fewest for bound in lowers)
        unsolvable += bounds.unsolvable
    assert min(partial_bounds, unsolvable) > 10


def test_pattern_databases_drop_much_but_no_state_of_a_shortest_solution():
    def filled(case, swaps):
        *_, bounds, _ = arguments = given(case)
        finish(Abstractions(*arguments).fill(databases := [PatternDatabase(swaps), PatternDatabase(swaps)]))
        return databases, bounds.lower

    ruled_out = dropped = 0
    for case in (case for case in solvable_cases() if goal_of(case.puzzle)):
        ruled_out += filled(case, case.fewest - 1)[1] == case.fewest
        databases, lower = filled(case, case.fewest)
        assert lower == 0
        for done, states in enumerate(case.on_the_way):
            seatings = np.hstack([seating_of(state) for state in states])
            for database, depth in zip(databases, (done, case.fewest - done), strict=True):
                assert database.passes(seatings, depth).all()
        space, start = Space(case.puzzle, case.puzzle.destinations), seating_of(case.puzzle.start)
        pruned, plain = (Frontier(space, start, Budget(), database=database) for database in (databases[0], None))
        assert [finish(meet(frontier)).length for frontier in (pruned, plain)] == [case.fewest] * 2
        dropped += sum(map(len, pruned.layers)) < sum(map(len, plain.layers)) / 2
    assert min(ruled_out, dropped) > 20


def test_the_improver_alone_reaches_the_fewest_swaps():
    for case in solvable_cases():
        *_, bounds, _ = arguments = given(case)
        bounds.at_least(case.fewest)
        finish(in_turns(Task(Improver(*arguments).run()), until=lambda bounds=bounds: bounds.settled))
        assert (len(bounds.best), case.is_solved_by(bounds.best)) == (case.fewest, True)


@pytest.mark.parametrize("on_a_track", [False, True])
def test_a_narrow_beam_makes_only_legal_swaps_and_knows_whether_it_arrived(on_a_track):
    arrivals = Counter()
    for case in searched_cases():
        puzzle, homes, track = case.puzzle, case.puzzle.destinations, track_of(case.puzzle)
        space, weights = Space(puzzle, homes), np.ones(len(homes), np.float32)
        if not on_a_track:
            heuristic = Distances(space, homes, weights, 0.3, 0.3)
        elif track:
            heuristic = Inversions(space, track, puzzle.start, homes, track.trips(puzzle.start, homes), weights, 0.1)
        else:
            continue
        leg = finish(Beam(space, puzzle.start, homes, heuristic, 2, np.random.default_rng(0)).search(12, Budget()))
        for done, swap in enumerate(leg.swaps):
            assert not objection_to(puzzle, reduce(swapped, leg.swaps[:done], puzzle.start), swap)
        assert leg.arrived == case.is_solved_by(leg.swaps)
        arrivals[leg.arrived] += 1
    assert min(arrivals[True], arrivals[False]) > 5


@pytest.mark.parametrize("links", ["line", "ring"])
def test_the_inversion_heuristic_keeps_count_of_its_bound(links):
    puzzle, rng = Case(large_text(1, 6, 3, links, conflicts=True)).puzzle, np.random.default_rng(0)
    space, track, apart, state = Space(puzzle, puzzle.destinations), track_of(puzzle), kept_apart(puzzle), puzzle.start
    trips, seating = track.trips(state, puzzle.destinations), seating_of(state)
    heuristic = Inversions(space, track, state, puzzle.destinations, trips, np.ones(len(state)), convexity=0)
    score, notes = half_swaps(trips, track.passes(state, trips, apart)), heuristic.notes
    for _ in range(100):
        pairs, states = rng.choice(np.flatnonzero(space.legal(seating)), 1), np.zeros(1, int)
        score += heuristic.changes(seating, notes)[pairs[0], 0]
        seating = space.seats.exchanged(seating, pairs, states)
        notes = heuristic.notes_after(seating, notes, pairs, states)
        trips[seating] = notes[0]
        assert score == half_swaps(trips, track.passes(space.states(seating)[0], trips, apart))


@pytest.mark.parametrize("links", ["line", "ring", "grid"])
def test_making_room_gathers_harmless_items(links):
    puzzle = Case(large_text(2, 12, 3, links, conflicts=True)).puzzle
    state = puzzle.start
    for swap in finish(make_room(puzzle, state, 5, np.random.default_rng(0), Budget())):
        assert not objection_to(puzzle, state, swap)
        state = swapped(state, swap)
    before, after = (np.take(puzzle.distances[5], each)[~hindering(puzzle)].sum() for each in (puzzle.start, state))
    assert after < before


def test_trades_break_no_rule():
    changes = Counter()
    for case in solvable_cases():
        annealer = Annealer(case.puzzle, case.puzzle.start, solve(case.puzzle).steps, random.Random(0))
        for heat in [0.5] * 15 + [0] * 5:
            before = annealer.solution
            annealer.sweep(heat)
            assert case.is_solved_by(annealer.solution)
            assert heat or len(annealer.solution) <= len(before)
            changes[np.sign(len(annealer.solution) - len(before))] += annealer.solution != before
    assert min(changes[-1], changes[0], changes[1]) > 50


def test_trades_alone_shorten_a_first_solution():
    case = Case(large_text(100, 16, 4, "grid", conflicts=True))
    first = next(solve_gradually(case.puzzle))
    annealer = Annealer(case.puzzle, case.puzzle.start, first.best_steps, random.Random(0))
    for _ in range(60):
        annealer.sweep(0)
    assert case.is_solved_by(annealer.solution)
    assert len(annealer.solution) < min(first.upper_bound, 1.4 * first.lower_bound)


def test_annealing_alone_removes_detours():
    for case in solvable_cases()[:30]:
        puzzle, _, bounds, _ = arguments = given(case)
        first, *rest = solve(puzzle).steps
        bounds.offer([first, first, first, *rest])
        bounds.at_least(case.fewest)
        finish(in_turns(Task(Improver(*arguments).anneal()), until=lambda bounds=bounds: bounds.settled))
        assert (len(bounds.best), case.is_solved_by(bounds.best)) == (case.fewest, True)
