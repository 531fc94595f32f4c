"""What can be told of the page without a browser. Its script is tested in tests/browser."""

import base64
import json
import re
from dataclasses import replace
from itertools import permutations

import pytest

from core.errors import InputError
from core.teleporter import parse_puzzle, solve
from core.teleporter.exports.formats import export
from core.teleporter.exports.web.tables import verdict_tables
from core.teleporter.model.puzzle import Item, Puzzle
from core.teleporter.model.rules import Conflict
from core.teleporter.model.swaps import objection_to, swapped
from core.teleporter.search.solution import Solution
from resources.levels import LEVELS
from tests.samples import puzzle_of
from tests.twins.teleporter import small_puzzle

UNKNOWN = Solution("gave_up", reason="Not searched")


def data_in(page):
    return json.loads(re.search(r'type="application/json">(.*?)</script>', page)[1])


def refused_by(tables, state, swap):
    def refuses(number, first, *others):
        letters, size, refused = tables["tables"][number].values()
        key = (letters[first] + "".join(sorted(letters[item] for item in others)))[:size]
        return any(key in keys.split(" ") for keys in refused.values())

    after = swapped(state, swap)
    return refuses(tables["crossings"][state[swap[0]]][state[swap[1]]], *swap) or any(
        refuses(number, item, *(k for k, camp in enumerate(after) if camp == after[item] and k != item))
        for item in swap
        for number in tables["holdings"][after[item]]
    )


@pytest.mark.parametrize("seed", range(60))
def test_the_tables_refuse_what_the_referee_does(seed):
    puzzle = parse_puzzle(small_puzzle(seed))
    tables, state = verdict_tables(puzzle), puzzle.start
    for swap in list(permutations(range(len(state)), 2)) * 4:
        forbidden = bool(objection_to(puzzle, state, swap))
        assert refused_by(tables, state, swap) == forbidden
        state = state if forbidden else swapped(state, swap)


def test_every_level_exports_as_one_small_file_with_all_its_icons():
    for level in LEVELS:
        page = export(parse_puzzle(level.text()), ".html", known=UNKNOWN).text
        data = data_in(page)
        used = {item["icon"] for item in data["items"]} | {camp["emblem"] for camp in data["camps"]}
        assert used <= set(re.findall(r'<symbol id="icon-([^"]+)" viewBox="[^"]+"><path d="M', page))
        assert len(page.encode()) < 150_000
        assert re.findall(r'(?:src|(?<!<a )href)="(?!#|data:)|@import|url\(', page) == []


def test_the_solution_is_in_the_page_only_if_asked_for():
    puzzle = puzzle_of("manor")
    first = "Swap {} with {}.".format(*solve(puzzle).swaps[0])
    without, asked = (data_in(export(puzzle, ".html", wanted).text) for wanted in (False, True))
    assert (without["solution"], without["par"], asked["solution"][0]) == ([], 14, first)
    assert without | {"solution": asked["solution"]} == asked


def test_the_closing_message_is_not_in_the_source_and_its_length_is_hidden():
    short, longer = (replace(puzzle_of("manor"), closing=text) for text in ("Nightshade", "Nightshade, twice"))
    page = export(short, ".html", known=UNKNOWN).text
    locked = [
        base64.b64decode(data_in(export(p, ".html", known=UNKNOWN).text)["closing"]["locked"]) for p in (short, longer)
    ]
    assert "night" not in page.lower()
    assert b"Night" not in locked[0]
    assert len(locked[0]) == len(locked[1])
    assert locked[0][:10] != locked[1][:10]
    assert page == export(short, ".html", known=UNKNOWN).text


def crowd(camps, seats, attributes):
    """Each attribute is in a conflict, which a guard in each camp settles."""
    kinds = ["Guard" if k % seats == 0 else f"Kind {k % attributes}" for k in range(camps * seats)]
    items = tuple(Item(f"Item {k}", kind, k // seats) for k, kind in enumerate(kinds))
    rules = tuple(Conflict(f"Kind {k}", f"Kind {k + 1}", "Guard") for k in range(attributes - 1))
    return Puzzle("Crowd", tuple(f"Camp {k}" for k in range(camps)), items, rules)


@pytest.mark.parametrize("puzzle", [crowd(2, 32, 61), crowd(16, 4, 29)], ids=["large camps", "many attributes"])
def test_too_many_ways_to_fill_a_camp_are_refused_before_any_search(puzzle):
    with pytest.raises(InputError, match="more than 50,000 ways"):
        export(puzzle, ".html", progress=lambda *_: pytest.fail("it searched"))


def test_a_page_of_a_megabyte_is_refused():
    with pytest.raises(InputError, match="under 1 MB"):
        export(replace(puzzle_of("three-camps"), description="鍵" * 200_000), ".html")
