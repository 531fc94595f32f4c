import json
import re
from collections import Counter

import pytest

from tests.samples import PUZZLE_ANSWERS, ROOT, puzzle_path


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


def test_a_guard_is_measured_too(run):
    path = ROOT / "resources/puzzles/guards/half-time.toml"
    rules = json.loads(run("analyze", path, "--rules", "--json")[1])["rules"]
    assert [(rule["guard"]["moves"], rule["guard"]["idle"]) for rule in rules if "guard" in rule] == [(6, False)]
    assert re.search(r"5 -> 6 swaps +its guard", run("analyze", path, "--rules")[1])


def test_an_impossible_puzzle_has_all_its_faults_listed_and_no_idle_rule(run, tmp_path):
    (path := tmp_path / "crowded.toml").write_text(
        puzzle_path("manor").read_text().replace('n = "Kitchen', 'n = "Crypt')
    )
    status, out, _ = run("analyze", path, "--rules")
    assert (status, "has a conflict" in out, "overfills Crypt" in out, "idle" in out) == (1, True, True, False)
    assert {rule["idle"] for rule in json.loads(run("analyze", path, "--rules", "--json")[1])["rules"]} == {False}


def test_strips_spell_the_answer_along_a_shortest_solution(run, tmp_path):
    (path := tmp_path / "word.toml").write_text('answer = "Aria"\n' + puzzle_path("three-camps").read_text())
    report = json.loads(run("analyze", path, "--json")[1])
    trips = Counter(name for swap in json.loads(run("solve", path, "--json")[1])["swaps"] for name in swap)
    assert "".join(strip["letters"][trips[strip["item"]]] for strip in report["strips"]) == "ARIA"
    assert run("analyze", path)[1].endswith(f"  {report['strips'][-1]['item']}\n")
    assert "strips" not in json.loads(run("analyze", puzzle_path("three-camps"), "--json")[1])


def test_a_puzzle_that_cannot_carry_its_answer_is_still_analyzed(run, tmp_path):
    (path := tmp_path / "word.toml").write_text(f'answer = "{"A" * 19}"\n' + puzzle_path("three-camps").read_text())
    status, out, _ = run("analyze", path, "--json")
    assert (status, json.loads(out)["moves"], json.loads(out)["strips"]) == (0, 4, None)
    assert "hold at most 18" in json.loads(out)["why_no_strips"] in run("analyze", path)[1]
