import json

from tests.core.commands.running import PUZZLE
from tests.samples import ROOT, puzzle_path


def test_ideas_come_with_their_rules_and_the_crux_first(run):
    status, out, _ = run("explain", ROOT / "resources/puzzles/link-bans/weak-bridge.toml", "--json")
    report = json.loads(out)
    assert (status, report["cause"], len(report["ideas"])) == (0, None, 2)
    assert report["ideas"][0] == {
        "kind": "detour",
        "items": ["Elephant"],
        "camp": "Station",
        "rules": ["Heavy can't cross between Meadow and Big Top"],
        "text": "Elephant must make a detour to Station.",
    }
    assert "first:\n- Quantum Stirwand is home already, but it must step out. [1]" in run("explain", PUZZLE)[1]


def test_a_puzzle_without_ideas_is_told_its_order(run):
    assert "out of Ferry before Wolf comes in" in run("explain", ROOT / "resources/puzzles/links/ferry.toml")[1]


def test_an_impossible_puzzle_has_a_cause(run):
    status, out, _ = run("explain", puzzle_path("unsolvable"), "--json")
    cause = {"rules": ["Edible can't be with Loud"], "items": ["Item 7", "Item 6", "Item 8"]}
    assert (status, json.loads(out)["ideas"], json.loads(out)["cause"]) == (1, [], cause)
    assert "No swaps get Item 7 and Item 8 to Camp B" in run("explain", puzzle_path("unsolvable"))[1]


def test_what_is_out_of_reach_is_null(run):
    status, out, _ = run("explain", puzzle_path("8x4-all-0"), "--time-limit", 0.01, "--json")
    assert (status, json.loads(out)["ideas"], json.loads(out)["cause"]) == (3, None, None)
