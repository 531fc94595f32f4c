"""What can be told of the page without a browser. Its script is tested in tests/browser."""

import base64
import json
import re
from dataclasses import replace
from itertools import permutations

import pytest

from core.errors import InputError
from core.teleporter import parse_puzzle, solve
from core.teleporter.collection import read_collection
from core.teleporter.exports.formats import export
from core.teleporter.exports.web.tables import verdict_tables
from core.teleporter.model.file.writing import write_puzzle
from core.teleporter.model.puzzle import Item, Puzzle
from core.teleporter.model.rules import Conflict
from core.teleporter.model.swaps import objection_to, swapped
from core.teleporter.search.solution import Solution
from resources.levels import BUNDLED, level_named
from tests.rounds import answered, holds_answer, write_round
from tests.samples import puzzle_of
from tests.twins.teleporter import small_puzzle

UNKNOWN = Solution("gave_up", reason="Not searched")


def all_data_in(page):
    return [json.loads(script) for script in re.findall(r'type="application/json">(.*?)</script>', page)]


def data_in(page):
    return all_data_in(page)[0]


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


def test_all_levels_are_one_small_file_with_all_their_icons():
    page, caveat = export(BUNDLED, ".html")
    *puzzles, index = all_data_in(page)
    assert ([(data["title"], data["par"]) for data in puzzles], caveat) == (
        [(it.title, it.par) for it in BUNDLED.levels],
        "",
    )
    assert [number for chapter in index["chapters"] for number in chapter["puzzles"]] == list(range(len(puzzles)))
    used = set(re.findall(r'"(?:icon|emblem)":"([^"]+)"', page)) | set(
        re.findall(r'(?:#icon-|icon\(")([a-z-]+)"', page)
    )
    assert used <= set(re.findall(r'<symbol id="icon-([^"]+)" viewBox="[^"]+"><path d="M', page))
    assert len(page.encode()) < 1_500_000
    assert re.findall(r'(?:src|(?<!<a )href)="(?!#|data:)|@import|url\(', page) == []


def test_an_answer_adds_only_strips_to_the_page():
    puzzle = answered("three-camps", closing="It is the night owl.")
    page = export(puzzle, ".html", with_hints=True).text
    ours, other = data_in(page), data_in(export(replace(puzzle, answer="Daybreak"), ".html", with_hints=True).text)
    assert not holds_answer(page)
    assert {key for key in ours if ours[key] != other[key]} == {"strips", "closing"}
    assert ours.keys() == data_in(export(puzzle_of("three-camps"), ".html").text).keys()


def test_hints_are_in_the_page_only_if_asked_for():
    puzzle = replace(puzzle_of("three-camps"), hints=("Mind the ink.",))
    without, asked = (export(puzzle, ".html", with_hints=wanted).text for wanted in (False, True))
    assert (data_in(without)["hints"], len(data_in(asked)["hints"]), "Mind the ink" in without) == ([], 3, False)


def test_where_there_is_no_idea_the_hints_give_the_first_swap():
    puzzle = replace(level_named("lost-post").puzzle, hints=())
    first = solve(puzzle).steps[0]
    hints = data_in(export(puzzle, ".html", with_hints=True).text)["hints"]
    assert [tuple(hint["items"]) for hint in hints] == [first[:1], first]
    assert data_in(export(puzzle, ".html", known=UNKNOWN, with_hints=True).text)["hints"] == []


def test_a_puzzle_that_is_too_large_is_named_and_the_rest_of_its_collection_is_written(tmp_path):
    wordy = replace(puzzle_of("three-camps"), title="Wordy", description="鍵" * 200_000)
    (write_round(tmp_path, broken=True) / "0 wordy.toml").write_text(write_puzzle(wordy), "utf-8")
    page, caveat = export(read_collection(tmp_path), ".html")
    *puzzles, index = all_data_in(page)
    assert [data["title"] for data in puzzles] == ["First", "Second", "Third"]
    assert [chapter["puzzles"] for chapter in index["chapters"]] == [[0, 1], [2]]
    left_out = [line.partition(":")[0].removeprefix("Left out ") for line in caveat.splitlines()]
    assert left_out == ["2 torn.toml", "“Wordy”", "“Stuck”"]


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
