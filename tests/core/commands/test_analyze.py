import json

import pytest

from tests.samples import PUZZLE_ANSWERS, puzzle_path


@pytest.mark.parametrize("name", PUZZLE_ANSWERS)
def test_analyze(run, name):
    status, out, _ = run("analyze", puzzle_path(name), "--json")
    assert status == (PUZZLE_ANSWERS[name]["moves"] is None)
    assert json.loads(out).items() >= PUZZLE_ANSWERS[name].items()
    assert f"{PUZZLE_ANSWERS[name]['reachable']:,}" in run("analyze", puzzle_path(name))[1]


def test_plans_setbacks_and_grade_in_text(run):
    lines = [line.split() for line in run("analyze", puzzle_path("manor"))[1].splitlines()]
    assert lines[3:7] == [["Fewest", "swaps", "14"], ["Plans", "144"], ["Setbacks", "1"], ["Grade", "medium"]]


def test_rules(run):
    path = puzzle_path("manor")
    assert "rules" not in json.loads(run("analyze", path, "--json")[1])
    rules = json.loads(run("analyze", path, "--rules", "--json")[1])["rules"]
    lines = run("analyze", path, "--rules")[1].splitlines()[-len(rules) :]
    assert (len(rules), rules[0]["rule"]) == (5, "Garlic can't be with Vampire")
    for rule, line in zip(rules, lines, strict=True):
        assert line.endswith(rule["rule"])
        assert line.startswith(f"14 -> {rule['moves']} swaps") == (rule["moves"] < 14)
