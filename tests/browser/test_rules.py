"""The page against `core`."""

import random
from dataclasses import replace

import pytest

from core.teleporter import parse_puzzle, solve
from core.teleporter.model.swaps import objection_to, objections_to_holding, swapped
from core.teleporter.search.solution import Solution
from resources.levels import CHAPTERS
from tests.samples import puzzle_of
from tests.twins.teleporter import random_puzzle, small_puzzle, with_random_rules

UNKNOWN = Solution("gave_up", reason="Not searched")
PUZZLES = {name: puzzle_of(name) for name in ("manor", "guard", "camp-ban", "link-ban", "carrier", "eight-hardest")}
PUZZLES["largest"] = parse_puzzle(with_random_rules(random_puzzle(1, [4] * 16, "ring"), 1))


def random_walk(puzzle, seed, length):
    """Swaps, half of them legal where any is, each with the state before it."""
    rng, state = random.Random(seed), puzzle.start
    for _ in range(length):
        tries = [tuple(rng.sample(range(len(state)), 2)) for _ in range(rng.choice([1, 60]))]
        swap = next((swap for swap in tries if not objection_to(puzzle, state, swap)), tries[0])
        yield state, swap
        state = state if objection_to(puzzle, state, swap) else swapped(state, swap)


def true_reasons(puzzle, state, swap):
    """A swap may break several rules, and a rule may be broken by several items."""
    after, reasons = swapped(state, swap), {objection_to(puzzle, state, swap).reason}
    for arriving in swap:
        others = [item for item, camp in enumerate(after) if camp == after[arriving] and item != arriving]
        for k in range(max(len(others), 1)):
            held = [arriving, *others[k:], *others[:k]]
            reasons |= {objection.reason for objection in objections_to_holding(puzzle, after[arriving], held)}
    return {f"{reason}." for reason in reasons}


def check(puzzle, state, swap, status):
    """Gives the state after the swap."""
    if objection_to(puzzle, state, swap):
        assert status in true_reasons(puzzle, state, swap)
        return state
    assert status.startswith("Solved" if puzzle.is_solved(swapped(state, swap)) else "Swapped")
    return swapped(state, swap)


@pytest.mark.parametrize("name", PUZZLES)
def test_random_clicks_do_what_core_does(visit, name):
    visitor = visit(puzzle := PUZZLES[name], known=UNKNOWN)
    for state, swap in random_walk(puzzle, name, 12):
        visitor.swap(swap)
        assert visitor.state == check(puzzle, state, swap, visitor.status)


@pytest.mark.parametrize("seeds", [range(1, 20, 2), range(21, 40, 2)], ids=str)
def test_long_walks_under_all_rules_mixed(visit, seeds):
    visitor = visit(PUZZLES["guard"], known=UNKNOWN)
    for seed in seeds:
        visitor.open(puzzle := parse_puzzle(small_puzzle(seed)), known=UNKNOWN)
        walk = list(random_walk(puzzle, seed, 150))
        statuses = visitor.swap_quickly(swap for _, swap in walk)
        *_, last = (check(puzzle, *step, status) for step, status in zip(walk, statuses, strict=True))
        assert visitor.state == last, seed


def test_a_level_of_each_chapter_is_won_at_par(visit):
    visitor = visit(PUZZLES["guard"], known=UNKNOWN)
    for level in (chapter.levels[0] for chapter in CHAPTERS):
        visitor.open(puzzle := parse_puzzle(level.text()))
        visitor.swap_quickly(solve(puzzle).steps)
        assert visitor.status.startswith(f"Solved in {level.par} swap"), level.name
        assert "that is par" in visitor.status


@pytest.mark.parametrize("name", ["manor", "free-items", "link-ban"])
def test_any_way_of_winning_unlocks_the_closing_message(visit, name):
    message = "Die Lösung: 鍵 </script><b>"
    visitor = visit(puzzle := replace(puzzle_of(name), closing=message))
    *steps, (state, _) = random_walk(puzzle, name, 40)
    *way, last = [*(swap for _, swap in steps), *solve(puzzle, state).steps]
    visitor.swap_quickly(way)
    assert "Lösung" not in visitor.page.content()
    visitor.swap(last)
    assert visitor.status.startswith("Solved")
    assert visitor.status.endswith(message)
    visitor.page.reload()
    assert visitor.status.endswith(message)


def test_calling_the_start_a_win_does_not_unlock_it(visit):
    visitor = visit(replace(puzzle_of("manor"), closing="Nightshade"))
    source = visitor.path.read_text("utf-8")
    visitor.path.write_text(source.replace("get won() {", "get won() { return true;"), "utf-8")
    visitor.page.reload()
    assert visitor.status.startswith("Solved")
    assert "Night" not in visitor.status
