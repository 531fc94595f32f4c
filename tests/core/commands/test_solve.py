import json

from tests.core.commands.running import PUZZLE
from tests.samples import puzzle_path


def test_solve(run):
    status, out, _ = run("solve", PUZZLE)
    assert status == 0
    assert out.count("Gamma: ") == 5
    assert out.endswith("Gamma: Squid Ink, Pointy Rock Tied to a Stick\n")
    assert len(json.loads(run("solve", PUZZLE, "--json")[1])["swaps"]) == 4
    status, out, _ = run("solve", puzzle_path("6x3-ring-0"), "--time-limit", 1e-6, "--json")
    assert (status, json.loads(out)["status"]) == (3, "gave_up")
