import json

import pytest

from core.teleporter import parse_puzzle
from tests.samples import ROOT, puzzle_of, puzzle_path


def test_generate(run, tmp_path):
    out = tmp_path / "new.toml"
    status, _, message = run(
        "generate", "--camps", 2, "--capacity", 2, "--min-moves", 9, "--time-limit", 0.5, "-o", out
    )
    assert (status, out.exists(), "The nearest takes" in message) == (3, False, True)
    assert run("generate", "--camps", 3, "--capacity", 2, "--min-moves", 4, "--seed", 7, "-o", out)[0] == 0
    assert json.loads(run("solve", out, "--json")[1])["moves"] >= 4


def test_dealing_again(run, tmp_path):
    out, wishes = tmp_path / "new.toml", ("--min-moves", 10, "--max-plans", 1, "--min-setbacks", 2)
    status, _, message = run("generate", "--from", puzzle_path("manor"), *wishes, "--seed", 1, "-o", out)
    found = json.loads(run("analyze", out, "--json")[1])
    assert (status, found["moves"] >= 10, found["plans"], found["setbacks"] >= 2) == (0, True, 1, True)
    assert f"{found['moves']} swaps, 1 plan, {found['setbacks']} setbacks, seed 1." in message
    assert "Count Dracula" in out.read_text()


def test_the_advice_gives_the_nearest_deal_where_none_exists(run):
    cast = ("--from", puzzle_path("three-camps"), "-o", "-")
    status, out, message = run("generate", *cast, "--min-moves", 9, "--max-plans", 1, "--min-setbacks", 4)
    assert (status, out, "exists: every deal was tried" in message) == (3, "", True)
    assert run("generate", *cast, *message.split("For that, use ")[1].rstrip(".\n").split())[0] == 0


def test_further_rules(run):
    status, out, _ = run("generate", "--camps", 3, "--capacity", 3, "--with", "guards, Carrier", "--seed", 1, "-o", "-")
    assert (status, "unless =" in out, "carrier =" in out, "bans =" in out) == (0, True, True, False)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (("--camps", 3), "--capacity"),
        (("--from", puzzle_path("manor"), "--links", "ring"), "Leave out --links"),
        (("--camps", 3, "--capacity", 2, "--keep-goals"), "--keep-goals needs --from"),
        (("--from", puzzle_path("manor"), "--pin", "Igro"), "Did you mean “Igor”?"),
    ],
)
def test_a_puzzle_needs_sizes_or_a_cast_and_not_both(run, options, cause):
    status, _, message = run("generate", *options, "-o", "-")
    assert (status, cause in message) == (2, True)


def test_an_unfinished_design_can_be_dealt(run, tmp_path):
    out = tmp_path / "new.toml"
    assert run("generate", "--from", ROOT / "tests/stored/format-1/unfinished.toml", "-o", out)[0] == 0
    assert json.loads(run("solve", out, "--json")[1])["status"] == "solved"


def test_goals_and_pins_are_kept_and_the_grade_is_met(run, tmp_path):
    out, manor = tmp_path / "new.toml", puzzle_of("manor")
    kept = "--keep-goals", "--pin", "Igor", "--pin", "count dracula"
    status, _, message = run("generate", "--from", puzzle_path("manor"), *kept, "--grade", "Hard", "-o", out)
    dealt = parse_puzzle(out.read_text())
    assert (status, json.loads(run("analyze", out, "--json")[1])["grade"]) == (0, "hard")
    assert {(i.name, i.destination) for i in dealt.items} == {(i.name, i.destination) for i in manor.items}
    assert {item.name for item in set(dealt.items) & set(manor.items)} >= {"Igor", "Count Dracula"}
    assert ": hard, " in message and "has a crux." in message


def test_the_advice_names_the_nearest_grade(run):
    cast = ("--from", puzzle_path("three-camps"), "--keep-goals", "-o", "-")
    status, _, message = run("generate", *cast, "--grade", "fiendish")
    assert (status, "these goals and the grade fiendish exists" in message) == (3, True)
    assert run("generate", *cast, *message.split("For that, use ")[1].rstrip(".\n").split())[0] == 0


def test_hints_that_are_left_out_are_quoted(run):
    cast = ROOT / "resources/puzzles/conflicts/lost-post.toml"
    _, out, message = run("generate", "--from", cast, "--seed", 1, "-o", "-")
    assert ("hints" in out, parse_puzzle(cast.read_text("utf-8")).hints[0] in message) == (False, True)
